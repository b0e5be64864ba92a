// What the server sends. Made by scripts/page_types.py from the Python types: do not edit it.

/**
 * @typedef {object} Update
 * @property {Frame[]} frames
 * @property {LogEntry[]} log
 * @property {boolean} reseated
 * @property {PageTable} table
 * @property {string | null} since the cursor that this follows; None if it stands alone; empty in a mere notice
 * @property {string} cursor
 * @property {Scene | null} scene None if `changes` lead to it
 * @property {any[][]} changes each a path and its new value; with no value, that key goes
 */

/**
 * What a token holds at a table.
 * @typedef {object} Rights
 * @property {number[]} seats
 * @property {boolean} host
 * @property {string | null} invite
 * @property {number | null} lost_seat one that the host has taken away
 * @property {number[]} reopenable for the host: the seats that can be opened again
 * @property {boolean} can_export
 * @property {boolean} newer the table was made by a later release
 * @property {Origin | null} practice told only to the host: it is the link to another table
 */

/**
 * @typedef {object} Group
 * @property {ChatLine[]} chat after the last that the page has
 * @property {Claim[]} claims
 * @property {number[]} notified the seats that take notices on some device; told only to players
 * @property {number} now deadlines go by the server's clock
 */

/**
 * What a player brings to a table.
 * @typedef {object} Arrival
 * @property {string | null} token
 * @property {string} joining_key
 * @property {number} chat_read
 * @property {number} seen_version
 */

/**
 * @typedef {object} ListedGame
 * @property {string} id
 * @property {string | null} title
 * @property {string} status
 * @property {PublicSeat[]} seats
 * @property {number[]} mine
 * @property {boolean} host
 * @property {boolean} unseated their seat was taken away
 * @property {boolean} your_turn
 * @property {number | null} deadline
 * @property {number} unread
 * @property {string | null} rematch one that is on offer, and that they have not sat down to
 * @property {boolean} hidden
 * @property {boolean} practice
 * @property {number} updated
 * @property {number | null} to_move
 * @property {number | null} round
 * @property {number[] | null} scores
 * @property {number | null} winner
 */

/**
 * @typedef {object} Profile
 * @property {string | null} name in their latest game
 * @property {number} played
 * @property {number} won
 * @property {BestScore | null} best
 * @property {number | null} mean_vp
 * @property {HeadToHead[]} records
 * @property {SourceMeans[]} sources
 * @property {RatingPoint[]} ratings
 * @property {Record<string, number>} bots their ratings
 * @property {string} fair_bot
 * @property {PadGame[]} pad_games
 */

/**
 * @typedef {object} Standings
 * @property {number} games
 * @property {Standing[]} rows the leader first
 */

/**
 * What a device's service worker is sent.
 * @typedef {object} Notice
 * @property {string} title
 * @property {string} body
 * @property {string} lang
 * @property {string} tag the same if it is sent again, so that it takes the place of the first
 * @property {string} table
 * @property {number} version
 */

/**
 * The pack, as it is in play at this table size.
 * @typedef {object} Components
 * @property {number} players
 * @property {number} rounds
 * @property {number} passes
 * @property {number[]} die_ap by die value
 * @property {string} start
 * @property {"standard" | "base"} landscape
 * @property {[string, string][]} roads
 * @property {number} warehouse
 * @property {number[]} contract_costs
 * @property {Record<string, PrintedTown>} towns
 * @property {Record<string, PrintedTile>} tiles
 * @property {PrintedBuilding[]} buildings
 * @property {ContractSpace[]} contract_spaces
 * @property {KingSpace[]} king
 * @property {number[]} building_vp
 * @property {Record<string, string>} names
 * @property {Record<string, string>} actions
 */

/**
 * @typedef {object} Hint
 * @property {string[]} after what `Play.made` was
 * @property {RatedPlan[]} plans the best first
 */

/**
 * @typedef {object} Lesson
 * @property {number} progress from 0 to 1
 * @property {Idea[]} notes to read first
 * @property {Idea | null} idea what the step teaches
 * @property {Step | null} step
 * @property {boolean} astray restarting the turn would bring back the scripted one
 */

/**
 * A way to play a turn.
 * @typedef {object} Plan
 * @property {Step[]} steps
 * @property {Rich[]} outcome
 */

/**
 * @typedef {object} Review
 * @property {string[]} names
 * @property {boolean} finished
 * @property {number} opening everyone's prospects before the first turn
 * @property {ReviewedTurn[]} turns
 * @property {number[]} costliest places in `turns`, the worst first
 * @property {number[][]} costliest_by_seat
 * @property {(Habit | null)[]} habits by seat
 */

/**
 * A turn to try again.
 * @typedef {object} Exercise
 * @property {ReviewedTurn} turn
 * @property {RatedPlan | null} best None if it needs a character that only the real game turned up
 * @property {number | null} next the number of that player's next costliest turn
 */

/**
 * A try so far. Once it has ended, the scene is the last before play would pass on.
 * @typedef {object} Tried
 * @property {PageTable} table
 * @property {Scene} scene
 * @property {Frame[]} frames
 * @property {LogEntry[]} log
 * @property {string[]} moves with each `done` that the table plays by itself
 */

/**
 * @typedef {object} TryVerdict
 * @property {string} title
 * @property {number} first VP short of the best turn: the turn played
 * @property {number} now and this try
 * @property {string} why may be empty
 */

/**
 * @typedef {object} Book
 * @property {BookChapter[]} chapters
 * @property {BookAnswer[]} answers
 * @property {number} max_question
 * @property {BookTable | null} table
 */

/**
 * @typedef {object} Editor
 * @property {StoredDraft} draft
 * @property {Field} name
 * @property {EditorStep[]} steps
 * @property {Record<string, MenuEntry[]>} menus
 * @property {Printed} printed
 * @property {Difference[]} differences
 * @property {boolean} is_playable
 */

/**
 * @typedef {object} OpenedDraft
 * @property {StoredDraft} draft
 * @property {boolean} was_older the file was for the first edition's rules
 */

/**
 * A pack, with what the form for a new table needs to know of it.
 * @typedef {object} OpenedPack
 * @property {Record<string, any>} pack
 * @property {string} name
 * @property {number} rules
 * @property {number[][]} even_start
 * @property {Record<string, string>} notices by bot
 */

/**
 * @typedef {object} OwnBox
 * @property {Record<string, any>} pack
 * @property {string} name
 * @property {number} rules
 * @property {number[][]} even_start
 * @property {Record<string, string>} notices
 * @property {string[]} checked the editor's pages
 * @property {boolean} in_use
 * @property {number} saved_at
 */

/**
 * @typedef {object} PadSetup
 * @property {Printed} printed
 * @property {Task[]} tasks
 * @property {number[]} gold by place in the turn order
 * @property {string[][]} clean_up after each round but the last
 * @property {Lots | null} lots
 */

/**
 * @typedef {object} PadSheets
 * @property {RoundSheet[]} rounds
 * @property {FinalSheet} final
 */

/**
 * One move, for the page to animate.
 * @typedef {object} Frame
 * @property {string} move
 * @property {number} seat
 * @property {Operands} operands
 * @property {View} view after it
 * @property {Event[]} events
 * @property {Rich[]} lines
 */

/**
 * A turn, or what happens between turns.
 * @typedef {object} LogEntry
 * @property {number} index
 * @property {"turn" | "round" | "summary" | "final"} kind
 * @property {number | null} round
 * @property {number | null} seat
 * @property {number} move how many were played before it
 * @property {Rich} title
 * @property {Rich[]} lines
 * @property {Summary} [summary]
 * @property {boolean} [overdue] a bot finished this turn for someone whose time ran out
 */

/**
 * @typedef {object} PageTable
 * @property {string} id
 * @property {number} version
 * @property {string} status
 * @property {PublicSeat[]} seats
 * @property {number} rules
 * @property {number} wrap_steps
 * @property {boolean} even_start
 * @property {boolean} hints
 * @property {boolean} guided
 * @property {boolean} invited
 * @property {string | null} title
 * @property {number | null} turn_seconds
 * @property {string | null} rematch
 * @property {boolean} started until then there is no scene
 * @property {boolean} group it is played from more than one screen
 * @property {boolean} edited its pack is none of the built-in ones
 * @property {boolean} rated
 * @property {number | null} deadline
 * @property {boolean} overdue a bot is finishing this turn
 * @property {number} turn_version
 * @property {number} asides rises with chat, claims and a rematch, which leave the version alone
 */

/**
 * A position, with all that the page needs to draw it.
 * @typedef {object} Scene
 * @property {number} version
 * @property {number} moves
 * @property {string[]} names by seat
 * @property {View} view
 * @property {Rich} prompt
 * @property {Figures} figures
 * @property {Result | null} result
 * @property {Play | null} play only for the seat to move
 */

/**
 * The turn of a review that a practice table goes on from.
 * @typedef {object} Origin
 * @property {string} table
 * @property {number} turn from 1
 */

/**
 * @typedef {object} ChatLine
 * @property {number} number from 1
 * @property {number} seat
 * @property {string} text
 * @property {number} at
 */

/**
 * @typedef {object} Claim
 * @property {string} id
 * @property {number} seat
 * @property {string} code shown on both screens, so that the host can ask their friend for it
 * @property {boolean} mine
 */

/**
 * @typedef {object} PublicSeat
 * @property {string | null} name
 * @property {string | null} bot
 * @property {boolean} open
 * @property {string} colour
 */

/**
 * @typedef {object} BestScore
 * @property {number} vp
 * @property {string | null} table none for a game on a real table
 */

/**
 * Against one friend or one bot.
 * @typedef {object} HeadToHead
 * @property {string | null} name
 * @property {string | null} bot
 * @property {number} won
 * @property {number} lost
 */

/**
 * @typedef {object} SourceMeans
 * @property {string} label
 * @property {string} icon
 * @property {number} mine
 * @property {number} winners
 */

/**
 * @typedef {object} RatingPoint
 * @property {number | null} at None before the first game
 * @property {number} mean
 * @property {number} doubt
 */

/**
 * @typedef {object} PadGame
 * @property {string} id
 * @property {number} at
 * @property {string[]} names the winner first
 * @property {number[]} scores
 * @property {number} mine the player's place among them
 */

/**
 * @typedef {object} Standing
 * @property {number} seat
 * @property {number} won
 * @property {number} mean_vp
 * @property {number} best
 */

/**
 * @typedef {object} PrintedTown
 * @property {string} name
 * @property {[number, number]} at
 * @property {boolean} road
 * @property {boolean} tile
 * @property {HouseSpace[]} houses
 * @property {number} pillars
 * @property {boolean} cathedral
 */

/**
 * @typedef {object} PrintedTile
 * @property {string} kind crest, contract, helper or character
 * @property {string} name
 * @property {string} text
 * @property {Amount[]} cost
 * @property {Amount[]} reward
 * @property {string | null} action
 * @property {number | null} crest
 * @property {number | null} face a character's place among those of its action
 */

/**
 * @typedef {object} PrintedBuilding
 * @property {number} rooms
 * @property {number} food
 * @property {Amount[]} reward
 * @property {number} marker
 * @property {string} text
 */

/**
 * @typedef {object} ContractSpace
 * @property {number} vp
 * @property {boolean} pillar
 */

/**
 * @typedef {object} KingSpace
 * @property {number} space
 * @property {number} vp
 */

/**
 * @typedef {object} RatedPlan
 * @property {Step[]} steps
 * @property {Rich[]} outcome
 * @property {string} verdict
 * @property {string} why may be empty
 * @property {Reply | null} reply
 */

/**
 * @typedef {object} Idea
 * @property {string} id
 * @property {string} rule
 * @property {string[]} spots
 * @property {string} title
 * @property {Rich} text
 */

/**
 * With enough of the position before it to find its place on the board, and nothing that is turned up.
 * @typedef {object} Step
 * @property {string[]} moves
 * @property {Operands[]} operands for each move
 * @property {Rich} label
 * @property {TurnView} turn
 * @property {Record<string, string>} pieces where the architect and the merchant stand
 */

/**
 * @typedef {(string | Amount | SeatName | TownName | TileName | DieName)[]} Rich
 */

/**
 * @typedef {object} ReviewedTurn
 * @property {number} seat
 * @property {number} round
 * @property {number} start how many moves were played before it
 * @property {number} end and by its end
 * @property {number[]} prospects each seat's expected final score afterwards
 * @property {number[]} chances of winning
 * @property {Rich} title
 * @property {string} cost
 * @property {string} why may be empty
 * @property {HeadedPlan} played
 * @property {HeadedPlan | null} better
 * @property {Reply | null} reply
 */

/**
 * @typedef {object} Habit
 * @property {string} advice
 * @property {string} evidence
 */

/**
 * @typedef {object} BookChapter
 * @property {string} id
 * @property {string} part
 * @property {string} icon
 * @property {string} title
 * @property {string} html
 */

/**
 * @typedef {object} BookAnswer
 * @property {string} id
 * @property {string} topic
 * @property {string} title
 * @property {string} text
 * @property {string[]} notes
 */

/**
 * The table whose rules the book gives.
 * @typedef {object} BookTable
 * @property {string} id
 * @property {string[]} players
 * @property {string} pack in words
 * @property {boolean} earlier_rules
 * @property {number} wrap_gold
 * @property {boolean} even_start
 */

/**
 * All that the page keeps, and sends back with each edit.
 * @typedef {object} StoredDraft
 * @property {Record<string, any>} pack
 * @property {string[]} checked the pages that the owner has compared with the box
 */

/**
 * @typedef {object} Field
 * @property {string} id
 * @property {"number" | "count" | "text" | "choice" | "switch" | "button" | "new" | "place"} kind
 * @property {string} label
 * @property {any} [value]
 * @property {number} [low]
 * @property {number} [high]
 * @property {string} [menu] a choice's options, by their name in the editor's `menus`
 * @property {string} [icon]
 * @property {string} [tile]
 * @property {string} [town]
 * @property {string} [remove] the id of the edit that takes it away
 * @property {string} [was] its value in the standard pack, if that is another
 * @property {string[]} [faults]
 */

/**
 * @typedef {object} EditorStep
 * @property {string} id
 * @property {string} icon
 * @property {string} title
 * @property {string} about
 * @property {EditorPage[]} pages
 */

/**
 * @typedef {object} MenuEntry
 * @property {string} value
 * @property {string} label
 */

/**
 * @typedef {object} Printed
 * @property {Components} components
 * @property {Record<string, number[]>} cathedrals the tiles of each, top first
 * @property {CostTile[]} cost_tiles
 * @property {number[]} corruption
 * @property {string[]} fair_towns
 * @property {FairTile[]} fair_tiles
 * @property {number[]} fair_bonus
 */

/**
 * @typedef {object} Difference
 * @property {string} step
 * @property {string} what
 * @property {string} standard
 * @property {string} here
 */

/**
 * @typedef {object} Task
 * @property {string} icon no two have the same
 * @property {string} text
 */

/**
 * The parts of the set-up that are left to chance.
 * @typedef {object} Lots
 * @property {string[]} wheel the actions, by die value
 * @property {DrawnFair[]} fairs
 * @property {Record<string, CostTile>} cost_tiles by town
 * @property {number[]} turn_order
 */

/**
 * @typedef {object} RoundSheet
 * @property {string | null} fair what its tile pays
 * @property {boolean} everyone_attends
 * @property {Asked} score
 * @property {Asked[]} counts
 * @property {Tie[]} ties
 * @property {number[] | null} ranking which is the next turn order
 * @property {number} leader_vp
 * @property {RoundScore[] | null} scores by seat, once all is known
 */

/**
 * @typedef {object} FinalSheet
 * @property {Asked[]} counts
 * @property {(number | null)[]} carried by seat: the score after the last fair, if the pad knows it
 * @property {FinalSource[]} sources
 * @property {(FinalScore | null)[]} scores by seat
 * @property {Tie[]} ties
 * @property {number[] | null} ranking the winner first, once all is known
 */

/**
 * A move's verb and operands, as `engine/operands.py` gives them.
 * @typedef {object} Operands
 * @property {string} verb
 * @property {string} [town]
 * @property {string} [tile]
 * @property {string} [colour]
 * @property {number} [rolled]
 * @property {number} [value]
 * @property {number} [building]
 * @property {number} [floor]
 * @property {number} [place]
 * @property {string} [given]
 * @property {string} [got]
 * @property {string | null} [resource]
 * @property {string} [action]
 */

/**
 * The engine's public state.
 * @typedef {object} View
 * @property {number} pass
 * @property {number} rules
 * @property {number} round
 * @property {string} phase
 * @property {number | null} to_move
 * @property {number | null} winner
 * @property {number[]} turn_order
 * @property {number[]} king_ranking
 * @property {TurnView} turn
 * @property {SectorView[]} wheel
 * @property {number[]} corruption
 * @property {number[]} unseen_corruption
 * @property {string | null} king_tile
 * @property {(string | null)[]} contract_offer
 * @property {(string | null)[]} character_offer
 * @property {Record<string, number>} piles
 * @property {FairView[]} fairs
 * @property {Record<string, TownView>} towns
 * @property {PlayerView[]} players
 */

/**
 * Only the keys that the page reads. `engine/events.py` has them all, and says which kinds have which.
 * @typedef {object} Event
 * @property {string} type
 * @property {number} [seat]
 * @property {string} [piece]
 * @property {string} [town]
 * @property {string | number} [to] a town, or a space of the king track
 * @property {string | null} [resource]
 * @property {number} [amount]
 * @property {number} [vp]
 */

/**
 * How a round ended.
 * @typedef {object} Summary
 * @property {number} round
 * @property {SummaryPrize} king_tile
 * @property {SummaryRow[]} rows in the new turn order
 * @property {SummaryFair} fair
 * @property {string[] | null} wheel the next round's actions, by die value
 */

/**
 * @typedef {object} Figures
 * @property {PlayerFigures[]} players
 * @property {VpSource[]} sources
 * @property {Record<string, Record<string, number>>} piles how many of each tile are left
 * @property {(ContractFigures | null)[]} contract_offer
 * @property {Record<string, CathedralFigures>} cathedrals
 * @property {Record<string, TownFigures>} towns
 * @property {Fair[]} fairs
 * @property {number} king_prize the VP for leading the king track, in a round that has no tile
 * @property {Corruption} corruption
 * @property {string[] | null} next_wheel
 * @property {Amount[]} ap
 */

/**
 * @typedef {object} Result
 * @property {number[]} ranking seats, the winner first
 * @property {number[]} scores
 * @property {boolean} tie the king ranking decided between equal scores
 * @property {ChartPoint[]} chart
 */

/**
 * @typedef {object} Play
 * @property {number} seat
 * @property {Rich} prompt
 * @property {string[]} tips
 * @property {string[]} made the moves since a turn last ended
 * @property {boolean} can_undo
 * @property {Choice | null} choice
 * @property {Spot} end
 * @property {Spot | null} finish closes the extra action in play
 * @property {ListedMove[]} all
 * @property {Record<string, Spot>} spots
 */

/**
 * @typedef {object} HouseSpace
 * @property {Amount[]} reward
 */

/**
 * @typedef {object} Amount
 * @property {string} icon
 * @property {number | null} n
 * @property {string} text
 */

/**
 * The next rival's best turn.
 * @typedef {object} Reply
 * @property {Step[]} steps
 * @property {Rich[]} outcome
 * @property {Rich} headline
 * @property {number} seat
 * @property {Rich} opening leads up to the headline
 */

/**
 * @typedef {object} TurnView
 * @property {DieView | null} die
 * @property {Record<string, number>} ap
 * @property {ExtraView[]} extras
 * @property {string | null} action
 * @property {string | null} recolour
 * @property {boolean} traded
 * @property {string | null} choice
 * @property {string | null} choice_cause
 * @property {number} choice_amount
 */

/**
 * @typedef {object} SeatName
 * @property {number} seat
 * @property {string} text
 */

/**
 * @typedef {object} TownName
 * @property {string} town
 * @property {string} text
 */

/**
 * @typedef {object} TileName
 * @property {string} tile
 * @property {string} text
 * @property {(string | Amount)[]} parts
 */

/**
 * @typedef {object} DieName
 * @property {string} die
 * @property {number} value
 * @property {string} text
 */

/**
 * @typedef {object} HeadedPlan
 * @property {Step[]} steps
 * @property {Rich[]} outcome
 * @property {Rich} headline
 */

/**
 * @typedef {object} EditorPage
 * @property {string} id
 * @property {string} title
 * @property {FieldGroup} fields
 * @property {boolean | null} checked none where there is nothing to check
 * @property {string[]} faults each with its place in words
 */

/**
 * @typedef {object} CostTile
 * @property {number | null} stone none on the closed one
 * @property {number} vp
 */

/**
 * @typedef {object} FairTile
 * @property {string[]} icons
 * @property {number} vp
 * @property {string} text
 */

/**
 * @typedef {object} DrawnFair
 * @property {string} town
 * @property {number} tile its place among the printed fair tiles
 */

/**
 * Something that each player counts.
 * @typedef {object} Asked
 * @property {string} thing
 * @property {string} icon
 * @property {string} label
 * @property {number} low
 * @property {number} high
 * @property {(string | null)[]} faults by seat
 */

/**
 * Players of whom the pad must be told who is ahead on the king track.
 * @typedef {object} Tie
 * @property {number[]} seats
 * @property {boolean} is_settled
 */

/**
 * @typedef {object} RoundScore
 * @property {number} king
 * @property {number} fair
 * @property {string | null} fair_sum none for someone who is not there
 * @property {number | null} total none if their score was not given
 */

/**
 * @typedef {object} FinalSource
 * @property {string} icon
 * @property {string} label
 */

/**
 * @typedef {object} FinalScore
 * @property {number[]} vp one for each of the sheet's `sources`
 * @property {number} total
 */

/**
 * @typedef {object} SectorView
 * @property {number} value
 * @property {string} action
 * @property {string | null} tile
 * @property {string[]} dice
 */

/**
 * @typedef {object} FairView
 * @property {string} town
 * @property {string} counts
 * @property {number} vp
 * @property {number} bonus
 * @property {FairStanding[]} standings
 */

/**
 * @typedef {object} TownView
 * @property {string | null} tile
 * @property {number[]} houses
 * @property {number[]} pillars
 * @property {number} free_houses
 * @property {number} free_pillars
 * @property {CathedralView | null} cathedral
 * @property {boolean} closed
 */

/**
 * @typedef {object} PlayerView
 * @property {number} vp
 * @property {Record<string, number>} vp_by_source
 * @property {Record<string, number>} final_scoring
 * @property {number} king
 * @property {Record<string, number>} resources
 * @property {string} architect
 * @property {string} merchant
 * @property {number} houses
 * @property {number} pillars
 * @property {number} houses_built
 * @property {number} pillars_built
 * @property {string[]} warehouse
 * @property {string[]} contracts
 * @property {string[]} cathedrals
 * @property {BuildingView[]} buildings
 * @property {Record<string, number>} markers
 */

/**
 * @typedef {object} SummaryPrize
 * @property {number | null} seat
 * @property {string | null} tile
 * @property {number | null} prize
 * @property {Rich} line
 */

/**
 * @typedef {object} SummaryRow
 * @property {number} seat
 * @property {number} king_vp
 * @property {number} lead_vp
 * @property {boolean} attends
 * @property {number} fair_vp
 * @property {string} fair_sum
 * @property {number} vp
 */

/**
 * @typedef {object} SummaryFair
 * @property {string} town
 * @property {string[]} icons
 * @property {string} text
 */

/**
 * @typedef {object} PlayerFigures
 * @property {number} final_vp if the game ended now
 * @property {KingPlace} king
 * @property {ContractSpace | null} next_contract none once no more can be fulfilled
 * @property {boolean[]} locked_houses
 * @property {boolean[]} complete
 * @property {(string | null)[]} building_actions
 */

/**
 * @typedef {object} VpSource
 * @property {string} source
 * @property {string} icon
 * @property {string} label
 * @property {boolean} final it is scored at the end; until then, `vp` is as if the game ended now
 * @property {number[]} vp by seat
 * @property {string[]} counts what lies behind each: a sum, how many of `icon`, or nothing
 */

/**
 * @typedef {object} ContractFigures
 * @property {number} ap
 * @property {number | null} vp
 * @property {string} text
 */

/**
 * @typedef {object} CathedralFigures
 * @property {number} stone
 * @property {number | null} vp
 * @property {string} text
 */

/**
 * @typedef {object} TownFigures
 * @property {number} free_houses
 * @property {number} free_pillars
 * @property {string} text
 */

/**
 * @typedef {object} Fair
 * @property {string} town
 * @property {string[]} icons
 * @property {number} vp
 * @property {string} text
 * @property {boolean} held
 * @property {Attendance[]} players
 */

/**
 * @typedef {object} Corruption
 * @property {number[]} unseen
 * @property {number} face_down
 * @property {string} text
 */

/**
 * @typedef {object} ChartPoint
 * @property {number | null} round none for final scoring
 * @property {number[]} scores
 */

/**
 * @typedef {object} Choice
 * @property {string} kind resource, action, town, building, tile or king-tile
 * @property {number} count
 * @property {Option[]} options
 * @property {Offer | null} skip
 */

/**
 * A thing that can be clicked: what it offers, or why it offers nothing.
 * @typedef {object} Spot
 * @property {Offer[]} offers
 * @property {Reason | null} reason
 * @property {TooDear[]} [too_dear]
 */

/**
 * @typedef {object} ListedMove
 * @property {string} move
 * @property {string} group
 * @property {boolean} ends_turn
 * @property {string} label
 * @property {string | null} warning
 * @property {boolean} final
 */

/**
 * @typedef {object} DieView
 * @property {string} colour
 * @property {number} value
 */

/**
 * An open extra action.
 * @typedef {object} ExtraView
 * @property {string} action
 * @property {number} ap
 * @property {number} steps
 * @property {number} placements
 * @property {boolean} must_spend
 */

/**
 * @typedef {object} FieldGroup
 * @property {string} id
 * @property {"group"} kind
 * @property {"rows" | "cells" | "chips" | "cards" | "tiles" | "by-town"} look
 * @property {(Field | FieldGroup)[]} items
 * @property {string} [title]
 * @property {string} [tile]
 * @property {string} [town]
 * @property {string} [remove]
 * @property {string[]} [faults]
 */

/**
 * @typedef {object} FairStanding
 * @property {boolean} attends
 * @property {number} count
 * @property {number} vp
 */

/**
 * @typedef {object} CathedralView
 * @property {number} stone
 * @property {number} vp
 * @property {number[]} tiles
 * @property {number} next_vp
 */

/**
 * @typedef {object} BuildingView
 * @property {(string | null)[]} rooms
 * @property {string | null} crest
 * @property {boolean} complete
 */

/**
 * @typedef {object} KingPlace
 * @property {number} space
 * @property {number} vp
 * @property {number} rank
 */

/**
 * @typedef {object} Attendance
 * @property {boolean} attends
 * @property {number} vp
 * @property {string} sum how the VP come about
 */

/**
 * @typedef {object} Option
 * @property {string} id
 * @property {string | null} icon
 * @property {Offer} offer
 */

/**
 * One move, or a shortcut of several that is sent and undone as one.
 * @typedef {object} Offer
 * @property {number} [value]
 * @property {string} [action]
 * @property {string | null} [tile]
 * @property {boolean} [takes_tile]
 * @property {boolean} [ends_turn]
 * @property {string} [piece]
 * @property {string[]} [path]
 * @property {string} [target]
 * @property {string[]} moves
 * @property {string} label
 * @property {string | null} brief for the label, under a heading that names the thing
 * @property {Amount[]} cost
 * @property {Amount[]} gain
 * @property {string[]} notes
 * @property {string | null} warning ask this first
 * @property {boolean} final it cannot be undone
 */

/**
 * @typedef {object} Reason
 * @property {string} text
 * @property {string} rule the rule book's topic
 */

/**
 * A value of a die that the player lacks the gold for.
 * @typedef {object} TooDear
 * @property {number} value
 * @property {string} action
 * @property {number} gold
 */

export {};
