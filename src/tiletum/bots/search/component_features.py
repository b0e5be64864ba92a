"""The network's inputs that describe the components at hand, so that it need not know the pack."""

from typing import Final

from tiletum.bots.search.context import Projects, TurnContext, crest_bit, has_room
from tiletum.bots.search.feature_writer import FeatureWriter
from tiletum.bots.search.sizes import reward_size, tile_size
from tiletum.engine import scoring
from tiletum.engine.actions.merchant import next_house_reward
from tiletum.engine.dice import die_ap
from tiletum.engine.native import i64
from tiletum.engine.pieces import Tile
from tiletum.engine.state import Player, State
from tiletum.engine.terms import (
    ARCHITECT,
    BOOST,
    CHARACTER_TILE,
    CONTRACT,
    CONTRACT_TILE,
    COUNT_BUILDINGS,
    COUNT_CATHEDRALS,
    COUNT_CONTRACT_AND_CATHEDRAL,
    COUNT_CONTRACT_AND_CREST,
    COUNT_CONTRACTS,
    COUNT_CRESTS,
    COUNT_HOUSE_AND_PILLAR,
    COUNT_HOUSES,
    COUNT_PILLARS,
    COUNT_UPPER_CHARACTERS,
    CREST_TILE,
    FACES,
    FREE_HOUSE,
    FREE_PILLAR,
    GOLD_PER_RESOURCE,
    JOKER,
    JUMP_ARCHITECT,
    JUMP_MERCHANT,
    OFFER_SIZE,
    RESOURCE_KINDS,
    ROUNDS,
)

DEAR: Final = 10  # more food, AP or goods than anything is likely to cost


def surroundings(
    features: FeatureWriter, state: State, player: Player, context: TurnContext, crests: i64, action: i64
) -> None:
    """What the architect or the merchant would find at each distance."""
    for ring in context.paths.rings[player.architect if action == ARCHITECT else player.merchant]:
        spaces: i64 = 0
        best: i64 = 0
        tiles: i64 = 0
        new_crests: i64 = 0
        for each in ring:
            town: i64 = each
            site = state.sites[town]
            tile = site.tile
            if tile is not None and tile.kind != CREST_TILE:
                tiles = max(tiles, tile_size(tile))
            elif tile is not None and crests & crest_bit(tile) == 0:
                new_crests += 1
            if action == ARCHITECT:
                if site.free_pillar_spaces > 0 and not site.has_pillar_of(player.seat):
                    spaces += 1
                    best = max(best, scoring.cathedral_vp(site) - site.stone)
            elif site.free_house_spaces > 0 and not site.has_house_of(player.seat):
                spaces += 1
                best = max(best, reward_size(next_house_reward(state, town)))
        features.put("spaces to build on", spaces)
        features.put("the best of them", best)
        features.put("the best tile", tiles)
        features.put("crests", new_crests)


def board(features: FeatureWriter, state: State, player: Player) -> None:
    """What the crest spaces left would cost and give, and what the lodgers would give again."""
    cheapness: i64 = 0
    completing: i64 = 0
    marker: i64 = 0
    specials: i64 = 0
    plain: i64 = 0
    repeat: i64 = 0
    placements: i64 = 0
    one_short: i64 = 0
    for number in range(len(player.buildings)):
        building, printed = player.buildings[number], state.pack.buildings[number]
        if building.crest is None:
            cheapness = max(cheapness, DEAR - printed.food)
            specials |= 1 << printed.reward.special
            plain = max(plain, printed.reward.vp + printed.reward.goods.total)
            if building.empty_rooms == 0 and building.lodgers > marker:
                completing, marker = DEAR - printed.food, building.lodgers
        if building.lodgers > 0:
            size: i64 = 0
            for tile in building.rooms:
                if tile is not None:
                    size += reward_size(tile.reward)
                    placements += tile.reward.total_placements
            repeat = max(repeat, size)
            if building.empty_rooms == 1:
                one_short += 1
    features.put("cheapness of a crest space", cheapness)
    features.put("cheapness of the best marker", completing)
    features.put("that marker", marker)
    features.put("a crest space builds a house", specials >> FREE_HOUSE & 1)
    features.put("a crest space raises a pillar", specials >> FREE_PILLAR & 1)
    features.put("a crest space moves the architect", specials >> JUMP_ARCHITECT & 1)
    features.put("a crest space moves the merchant", specials >> JUMP_MERCHANT & 1)
    features.put("a crest space pays", plain)
    features.put("the best building to repeat", repeat)
    features.put("placements to repeat", placements)
    features.put("buildings one lodger short", one_short)


def tiles_at_hand(features: FeatureWriter, state: State, player: Player, projects: Projects) -> None:
    """The warehouse and the character offer, whatever the goods."""
    boosts: i64 = 0
    contract_ap: i64 = 0
    held: i64 = 0
    neighbours: i64 = 0
    for tile in player.warehouse:
        if tile.kind == CHARACTER_TILE:
            held += reward_size(tile.reward)
            neighbours += 1 if has_room(player, tile, 0) else 0
        elif tile.kind != CONTRACT_TILE:
            boosts += tile.reward.amount if tile.reward.special == BOOST else 0
            contract_ap += tile.reward.ap[CONTRACT]
    welcome: i64 = 0
    offered: i64 = 0
    for character in state.character_offer:
        if character is not None and has_room(player, character, projects.empty_buildings):
            welcome += 1
            offered = max(offered, reward_size(character.reward))
    pack, fulfilled = state.pack, len(player.contracts)
    spaces: i64 = len(pack.contract_space_vp) - fulfilled
    features.put("boosts", boosts)
    features.put("helper contract AP", contract_ap)
    features.put("rewards of the characters held", held)
    features.put("lodgers' kind held", neighbours)
    features.put("characters on offer with a room", welcome)
    features.put("the best of them", offered)
    features.put("contract spaces left", spaces - projects.contracts)
    features.put("next contract space's VP", pack.contract_space_vp[fulfilled] if spaces > 0 else 0)
    features.flag("it frees a pillar", spaces > 0 and pack.contract_space_pillar[fulfilled])


def within_means(features: FeatureWriter, state: State, player: Player, projects: Projects) -> None:
    """How near the goods in hand come to the contracts, held or on offer, and to the cathedrals."""
    nearest: i64 = 0
    its_vp: i64 = 0
    payable: i64 = 0
    can_buy = player.gold // GOLD_PER_RESOURCE
    for tile in player.warehouse:
        if tile.kind == CONTRACT_TILE and projects.contracts > 0:
            nearness = DEAR - _lacking(player, tile)
            if DEAR - nearness <= can_buy:
                payable = max(payable, tile.vp + 2 + 2 * (nearness - DEAR))
            if nearness > nearest:
                nearest, its_vp = nearness, tile.vp
    features.put("nearness of a contract held", nearest)
    features.put("its VP", its_vp)
    features.put("the best that can be paid for now", payable)

    best: i64 = 0
    best_cheap: i64 = 0
    crest: i64 = 0
    for place in range(OFFER_SIZE):
        offered = state.contract_offer[place]
        if offered is not None:
            ap: i64 = state.pack.contract_costs[place]
            if offered.kind == CONTRACT_TILE:
                net = 6 + offered.vp - 2 * _lacking(player, offered)
                best, best_cheap = max(best, net), max(best_cheap, net - 2 * ap)
            elif projects.crest_bits & crest_bit(offered) == 0:
                crest = max(crest, 6 - ap)
    features.put("the best contract on offer", best)
    features.put("the best for its AP", best_cheap)
    features.put("cheapness of a crest on offer", crest)

    nearest = 0
    its_vp = 0
    payable = 0
    for town in player.pillar_towns:
        site = state.sites[town]
        if not site.has_cathedral_of(player.seat) and len(site.cathedral_tiles) > 0:
            lacking = max(site.stone - player.stone, 0)
            if DEAR - lacking > nearest:
                nearest, its_vp = DEAR - lacking, scoring.cathedral_vp(site)
            if lacking <= can_buy:
                payable = max(payable, scoring.cathedral_vp(site) - 2 * lacking)
    features.put("nearness of a cathedral", nearest)
    features.put("its VP", its_vp)
    features.put("the best that can be paid for now", payable)

    spaces: i64 = 0
    marker: i64 = 0
    for number in range(len(player.buildings)):
        building = player.buildings[number]
        if building.crest is None and state.pack.buildings[number].food <= player.food + can_buy:
            spaces += 1
            marker = max(marker, building.lodgers + 1 if building.empty_rooms == 0 else 0)
    features.put("crest spaces that can be paid for", spaces)
    features.put("those with a crest in hand", spaces if projects.crests > 0 else 0)
    features.put("the best marker that it would earn", marker if projects.crests > 0 else 0)
    features.put("the largest pile of goods", _largest_pile(player))
    features.flag("gold for a step", player.gold >= 2)


def _largest_pile(player: Player) -> i64:
    return max(max(player.gold, player.food), max(player.wool, max(player.stone, player.iron)))


def _lacking(player: Player, tile: Tile) -> i64:
    cost = tile.cost
    wool, iron = player.wool - cost.wool, player.iron - cost.iron
    gold, food, stone = player.gold - cost.gold, player.food - cost.food, player.stone - cost.stone
    spare = max(max(max(wool, iron), max(gold, 0)), max(food, stone))
    short = min(wool, 0) + min(iron, 0) + min(gold, 0) + min(food, 0) + min(stone, 0)
    return max(tile.same - spare, 0) - short


def fair_margins(features: FeatureWriter, state: State, player: Player, context: TurnContext) -> None:
    """What one more of each thing would earn at the fairs still to prepare for; double where they attend."""
    houses: i64 = 0
    pillars: i64 = 0
    contracts: i64 = 0
    crests: i64 = 0
    cathedrals: i64 = 0
    characters: i64 = 0
    for number in range(state.round - (1 if context.turns_in_round > 0 else 0), ROUNDS):
        fair = state.fairs[number]
        counts, vp = fair.counts, fair.value * (2 if scoring.attends(state, player, fair) else 1)
        fulfilled: i64 = len(player.contracts)
        if counts == COUNT_HOUSES:
            houses += vp
        elif counts == COUNT_PILLARS:
            pillars += vp
        elif counts == COUNT_CONTRACTS:
            contracts += vp
        elif counts == COUNT_CRESTS:
            crests += vp
        elif counts == COUNT_CATHEDRALS:
            cathedrals += vp
        elif counts == COUNT_UPPER_CHARACTERS or counts == COUNT_BUILDINGS:
            characters += vp
        elif counts == COUNT_HOUSE_AND_PILLAR:
            houses += _half_of_a_pair(vp, player.houses_built, len(player.pillar_towns))
            pillars += _half_of_a_pair(vp, len(player.pillar_towns), player.houses_built)
        elif counts == COUNT_CONTRACT_AND_CREST:
            owned = scoring.fair_crests(state, player)
            contracts += _half_of_a_pair(vp, fulfilled, owned)
            crests += _half_of_a_pair(vp, owned, fulfilled)
        elif counts == COUNT_CONTRACT_AND_CATHEDRAL:
            contracts += _half_of_a_pair(vp, fulfilled, len(player.cathedrals))
            cathedrals += _half_of_a_pair(vp, len(player.cathedrals), fulfilled)
    features.put("fair VP for a house", houses)
    features.put("fair VP for a pillar", pillars)
    features.put("fair VP for a contract", contracts)
    features.put("fair VP for a crest", crests)
    features.put("fair VP for a cathedral", cathedrals)
    features.put("fair VP for a character", characters)
    for ahead in range(1, ROUNDS):
        number = state.round - 1 + ahead
        features.put("plots at the fair", _plots(state, player, number) if number < ROUNDS else 0)


def _half_of_a_pair(vp: i64, these: i64, others: i64) -> i64:
    return vp if these < others else vp // 2 if these == others else 0


def _plots(state: State, player: Player, number: i64) -> i64:
    site = state.sites[state.fairs[number].town]
    return 0 if site.has_house_of(player.seat) else site.free_house_spaces


def king_track(features: FeatureWriter, state: State, player: Player, context: TurnContext) -> None:
    """What lies ahead of the marker, and the place in the turn order that it would earn."""
    pack = state.pack
    space, end = player.king - pack.king_start, pack.king_end - pack.king_start
    here: i64 = context.king_now[space] + context.king_later[space]
    for spaces in range(2, 8, 2):
        there = min(space + spaces, end)
        vp: i64 = context.king_now[there] + context.king_later[there]
        features.put("king VP ahead", vp - here)
    features.put("king spaces left", min(end - space, 8))
    features.put("king VP of the space", context.king_now[space] + DEAR)
    features.put("king VP of later rounds", context.king_later[space] + 2 * DEAR)
    rank: i64 = state.king_ranking.index(player.seat)
    last: i64 = len(state.players) - 1
    features.put("rivals ahead with the king", rank)
    features.put("spaces behind", state.players[state.king_ranking[max(rank - 1, 0)]].king - player.king)
    features.put(
        "spaces ahead", min(player.king - state.players[state.king_ranking[min(rank + 1, last)]].king, 8)
    )
    waiting = context.turns_to_wait if context.turns_in_round > 0 else last - state.place + rank
    features.put("turns before their next", waiting)


def dice_left(
    features: FeatureWriter, state: State, player: Player, context: TurnContext, crests: i64
) -> None:
    """Each action's dice and tile, as they would serve this player."""
    same_round = context.turns_in_round > 0
    colours: i64 = 0  # a bit for each die code
    if same_round:
        for each in state.dice:
            die: i64 = each
            colours |= 1 << die
    for action in range(FACES):
        face: i64 = context.faces[action]
        dice: i64 = 0
        for colour in range(RESOURCE_KINDS):
            there = colours >> (colour * FACES + face) & 1
            features.put("goods with the action", there * (face + 1))
            dice += there
        ap = die_ap(face + 1) + (player.marker(action) if action != JOKER else 0)
        tile = state.wheel_tiles[action]
        features.put("AP within reach", ap if dice > 0 else 0)
        features.put("size of its tile", tile_size(tile))
        features.flag(
            "a new crest", tile is not None and tile.kind == CREST_TILE and crests & crest_bit(tile) == 0
        )
