"""The game's fixed vocabulary, as small integers and the ids that stand for them in data."""

from typing import Final

ROUNDS: Final = 4
PASSES: Final = 3
FACES: Final = 6
OFFER_SIZE: Final = 5
GOLD_PER_STEP: Final = 2
GOLD_PER_RESOURCE: Final = 2
RESOURCES_PER_VP: Final = 4
NONE: Final = -1

RESOURCES: Final = ("gold", "food", "wool", "stone", "iron")
GOLD: Final = 0
FOOD: Final = 1
WOOL: Final = 2
STONE: Final = 3
IRON: Final = 4
RESOURCE_KINDS: Final = 5

ACTIONS: Final = ("architect", "merchant", "character", "contract", "king", "joker")
ARCHITECT: Final = 0
MERCHANT: Final = 1
CHARACTER: Final = 2
CONTRACT: Final = 3
KING: Final = 4
JOKER: Final = 5

TILE_KINDS: Final = ("character", "contract", "crest", "helper")
CHARACTER_TILE: Final = 0
CONTRACT_TILE: Final = 1
CREST_TILE: Final = 2
HELPER_TILE: Final = 3

PHASES: Final = ("action", "king", "over")
ACTION_PHASE: Final = 0
KING_PHASE: Final = 1
OVER: Final = 2

# A reward's special effect, and what opened a choice. An effect that asks something serves as both.
CAUSES: Final = (
    "plain",
    "joker",
    "recolour",
    "repeat",
    "jump-architect",
    "jump-merchant",
    "house",
    "boost",
    "repeat-all",
    "joker-die",
    "reward",
    "trade",
    "pillar",
    "wheel-tile",
)
PLAIN: Final = 0
JOKER_REWARD: Final = 1
RECOLOUR: Final = 2
REPEAT: Final = 3
JUMP_ARCHITECT: Final = 4
JUMP_MERCHANT: Final = 5
FREE_HOUSE: Final = 6
BOOST: Final = 7
REPEAT_ALL: Final = 8
JOKER_DIE: Final = 9
ANY_RESOURCE: Final = 10
FIRST_TRADE: Final = 11
FREE_PILLAR: Final = 12
WHEEL_TILE: Final = 13

VP_SOURCES: Final = (
    "start",
    "contracts",
    "cathedrals",
    "rewards",
    "king",
    "fairs",
    "map",
    "buildings",
    "resources",
)
FROM_START: Final = 0
FROM_CONTRACTS: Final = 1
FROM_CATHEDRALS: Final = 2
FROM_REWARDS: Final = 3
FROM_KING: Final = 4
FROM_FAIRS: Final = 5
FROM_MAP: Final = 6
FROM_BUILDINGS: Final = 7
FROM_RESOURCES: Final = 8

CONDITIONS: Final = (
    "houses",
    "pillars",
    "house-and-pillar",
    "contracts",
    "crests",
    "cathedrals",
    "contract-and-crest",
    "contract-and-cathedral",
    "upper-characters",
    "buildings",
    "king",
)
COUNT_HOUSES: Final = 0
COUNT_PILLARS: Final = 1
COUNT_HOUSE_AND_PILLAR: Final = 2
COUNT_CONTRACTS: Final = 3
COUNT_CRESTS: Final = 4
COUNT_CATHEDRALS: Final = 5
COUNT_CONTRACT_AND_CREST: Final = 6
COUNT_CONTRACT_AND_CATHEDRAL: Final = 7
COUNT_UPPER_CHARACTERS: Final = 8
COUNT_BUILDINGS: Final = 9
COUNT_KING: Final = 10
