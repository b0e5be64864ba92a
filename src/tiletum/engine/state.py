"""The whole position, between any two moves.

A copy is cheap because it shares every list, site and building with its original. So the rules never change
one of those in place: they put a changed copy in its stead. Only `State` and `Player` are changed directly.
"""

from typing import Final

from tiletum.engine.components import Pack
from tiletum.engine.native import i64, mypyc_attr
from tiletum.engine.options import Setup
from tiletum.engine.pieces import Goods, Tile
from tiletum.engine.terms import (
    ACTION_PHASE,
    ARCHITECT,
    CHARACTER,
    CONTRACT,
    FACES,
    FOOD,
    GOLD,
    MERCHANT,
    NONE,
    STONE,
    WOOL,
)

Event = dict[str, object]

NO_NUMBERS: Final[list[int]] = []
NO_TILES: Final[list[Tile]] = []
NO_SPACES: Final[list[Tile | None]] = []


def die_code(colour: i64, value: i64) -> i64:
    return colour * FACES + value - 1


@mypyc_attr(acyclic=True)
class Site:
    """What stands in a town. Sets of seats are bit masks."""

    def __init__(self) -> None:
        self.tile: Tile | None = None
        self.houses = NO_NUMBERS  # seats, in the order built
        self.pillars = NO_NUMBERS
        self.house_seats: i64 = 0
        self.pillar_seats: i64 = 0
        self.cathedral_seats: i64 = 0
        self.free_house_spaces: i64 = 0
        self.free_pillar_spaces: i64 = 0
        self.stone: i64 = NONE  # the cost tile; NONE where no cathedral is in play
        self.stone_vp: i64 = 0
        self.closed = False  # its cost tile took the cathedral out of the game
        self.cathedral_tiles = NO_NUMBERS  # top first

    def copy(self) -> "Site":
        site = Site()
        site.tile = self.tile
        site.houses = self.houses
        site.pillars = self.pillars
        site.house_seats = self.house_seats
        site.pillar_seats = self.pillar_seats
        site.cathedral_seats = self.cathedral_seats
        site.free_house_spaces = self.free_house_spaces
        site.free_pillar_spaces = self.free_pillar_spaces
        site.stone = self.stone
        site.stone_vp = self.stone_vp
        site.closed = self.closed
        site.cathedral_tiles = self.cathedral_tiles
        return site

    def has_house_of(self, seat: i64) -> bool:
        return self.house_seats >> seat & 1 == 1

    def has_pillar_of(self, seat: i64) -> bool:
        return self.pillar_seats >> seat & 1 == 1

    def has_cathedral_of(self, seat: i64) -> bool:
        return self.cathedral_seats >> seat & 1 == 1


@mypyc_attr(acyclic=True)
class Building:
    def __init__(self, rooms: list[Tile | None], crest: Tile | None) -> None:
        action: i64 = NONE
        lodgers: i64 = 0
        for tile in rooms:
            if tile is not None:
                action = tile.action
                lodgers += 1
        size: i64 = len(rooms)
        self.rooms = rooms  # from floor 1 up
        self.crest = crest
        self.action = action
        self.lodgers = lodgers
        self.empty_rooms = size - lodgers

    def is_complete(self) -> bool:
        return self.empty_rooms == 0 and self.crest is not None


@mypyc_attr(acyclic=True)
class Fair:
    def __init__(self, town: i64, counts: i64, vp: i64, bonus: i64) -> None:
        self.town = town
        self.counts = counts
        self.vp = vp  # the tile's
        self.bonus = bonus  # the round's
        self.value: i64 = vp + bonus


class Extra:
    """An open extra action, at the head of the line of those that wait. It is never changed."""

    def __init__(
        self, action: i64, ap: i64, steps: i64, placements: i64, must_spend: bool, waiting: "Extra | None"
    ) -> None:
        self.action = action
        self.ap = ap
        self.steps = steps
        self.placements = placements
        self.must_spend = must_spend  # a helper opened it, and it has paid for nothing yet
        self.waiting = waiting


NO_SITES: Final[list[Site]] = []
NO_FAIRS: Final[list[Fair]] = []


@mypyc_attr(acyclic=True)
class Player:
    def __init__(self, seat: i64, buildings: list[Building], vp_by_source: list[int]) -> None:
        self.seat = seat
        self.vp: i64 = 0
        self.vp_by_source = vp_by_source
        self.king: i64 = 0
        self.gold: i64 = 0
        self.food: i64 = 0
        self.wool: i64 = 0
        self.stone: i64 = 0
        self.iron: i64 = 0
        self.architect: i64 = 0
        self.merchant: i64 = 0
        self.houses_in_supply: i64 = 0
        self.pillars_in_supply: i64 = 0
        self.houses_built: i64 = 0
        self.pillar_towns = NO_NUMBERS  # rising
        self.cathedrals = NO_NUMBERS  # towns, in the order built
        self.warehouse = NO_TILES  # by rising index
        self.contracts = NO_TILES
        self.buildings = buildings

    def copy(self) -> "Player":
        player = Player(self.seat, self.buildings, self.vp_by_source)
        player.vp = self.vp
        player.king = self.king
        player.gold = self.gold
        player.food = self.food
        player.wool = self.wool
        player.stone = self.stone
        player.iron = self.iron
        player.architect = self.architect
        player.merchant = self.merchant
        player.houses_in_supply = self.houses_in_supply
        player.pillars_in_supply = self.pillars_in_supply
        player.houses_built = self.houses_built
        player.pillar_towns = self.pillar_towns
        player.cathedrals = self.cathedrals
        player.warehouse = self.warehouse
        player.contracts = self.contracts
        return player

    def amount(self, resource: i64) -> i64:
        if resource == GOLD:
            return self.gold
        if resource == FOOD:
            return self.food
        if resource == WOOL:
            return self.wool
        return self.stone if resource == STONE else self.iron

    def add(self, resource: i64, amount: i64) -> None:
        if resource == GOLD:
            self.gold += amount
        elif resource == FOOD:
            self.food += amount
        elif resource == WOOL:
            self.wool += amount
        elif resource == STONE:
            self.stone += amount
        else:
            self.iron += amount

    def can_pay(self, cost: Goods) -> bool:
        return (
            self.wool >= cost.wool
            and self.iron >= cost.iron
            and self.gold >= cost.gold
            and self.food >= cost.food
            and self.stone >= cost.stone
        )

    def marker(self, action: i64) -> i64:
        """The AP of their bonus marker on that action, or 0."""
        for building in self.buildings:
            if building.action == action and building.is_complete():
                return building.lodgers
        return 0

    def rebuild(self, number: i64, building: Building) -> None:
        self.buildings = self.buildings.copy()
        self.buildings[number] = building


@mypyc_attr(acyclic=True)
class State:
    def __init__(
        self, setup: Setup, pack: Pack, seed_label: str, players: list[Player], player: Player
    ) -> None:
        self.setup = setup  # its seed is hidden
        self.pack = pack  # the set-up's, kept at hand for speed
        self.players = players
        self.player = player  # the one to move
        self.events: list[Event] | None = None  # a list while someone listens

        self.round: i64 = 1
        self.pass_number: i64 = 1
        self.place: i64 = 0  # of the player to move, in the turn order
        self.phase: i64 = ACTION_PHASE
        self.turn_order = NO_NUMBERS
        self.king_ranking = NO_NUMBERS

        self.wheel = NO_NUMBERS  # actions, by die value
        self.wheel_tiles = NO_SPACES  # by action
        self.dice = NO_NUMBERS  # rising `die_code`s
        self.king_tile: Tile | None = None
        self.contract_offer = NO_SPACES
        self.character_offer = NO_SPACES
        self.fairs = NO_FAIRS
        self.sites = NO_SITES

        # Hidden: the seed's label, the tokens beyond this pass's, and the order of the piles (top last).
        self.seed_label = seed_label
        self.refreshes: i64 = 0
        self.corruption = NO_NUMBERS
        self.bonus_pile = NO_TILES
        self.contract_pile = NO_TILES
        self.character_pile = NO_TILES

        # This turn.
        self.die_colour: i64 = NONE
        self.die_value: i64 = 0  # 0 until the die is taken
        self.action: i64 = NONE
        self.recolour: i64 = NONE
        self.traded = False
        self.architect_ap: i64 = 0  # these four leave out the extra actions' AP
        self.merchant_ap: i64 = 0
        self.character_ap: i64 = 0
        self.contract_ap: i64 = 0
        self.extra: Extra | None = None  # the one in play
        self.choice: i64 = NONE  # its cause
        self.choice_amount: i64 = 0  # resources still to pick, or the AP to give
        self.choice_from_helper = False

    def copy(self) -> "State":
        players = [player.copy() for player in self.players]
        return self._with(players, players[self.player.seat])

    def fork(self) -> "State":
        """A quicker copy that shares the other players, and so is good only until the turn ends."""
        player = self.player.copy()
        players = self.players.copy()
        players[player.seat] = player
        return self._with(players, player)

    def _with(self, players: list[Player], player: Player) -> "State":
        state = State(self.setup, self.pack, self.seed_label, players, player)
        state.round = self.round
        state.pass_number = self.pass_number
        state.place = self.place
        state.phase = self.phase
        state.turn_order = self.turn_order
        state.king_ranking = self.king_ranking
        state.wheel = self.wheel
        state.wheel_tiles = self.wheel_tiles
        state.dice = self.dice
        state.king_tile = self.king_tile
        state.contract_offer = self.contract_offer
        state.character_offer = self.character_offer
        state.fairs = self.fairs
        state.sites = self.sites
        state.refreshes = self.refreshes
        state.corruption = self.corruption
        state.bonus_pile = self.bonus_pile
        state.contract_pile = self.contract_pile
        state.character_pile = self.character_pile
        state.die_colour = self.die_colour
        state.die_value = self.die_value
        state.action = self.action
        state.recolour = self.recolour
        state.traded = self.traded
        state.architect_ap = self.architect_ap
        state.merchant_ap = self.merchant_ap
        state.character_ap = self.character_ap
        state.contract_ap = self.contract_ap
        state.extra = self.extra
        state.choice = self.choice
        state.choice_amount = self.choice_amount
        state.choice_from_helper = self.choice_from_helper
        return state

    def ap(self, action: i64) -> i64:
        """The AP of that action that can be spent right now."""
        extra = self.extra
        if extra is None:
            return self.held_ap(action)
        return extra.ap if extra.action == action else 0

    def steps(self, action: i64) -> i64:
        extra = self.extra
        return extra.steps if extra is not None and extra.action == action else 0

    def placements(self, action: i64) -> i64:
        extra = self.extra
        return extra.placements if extra is not None and extra.action == action else 0

    def held_ap(self, action: i64) -> i64:
        """The turn's own AP, which wait while an extra action is open. King AP are never held."""
        if action == ARCHITECT:
            return self.architect_ap
        if action == MERCHANT:
            return self.merchant_ap
        if action == CHARACTER:
            return self.character_ap
        return self.contract_ap if action == CONTRACT else 0

    def add_ap(self, action: i64, amount: i64) -> None:
        if action == ARCHITECT:
            self.architect_ap += amount
        elif action == MERCHANT:
            self.merchant_ap += amount
        elif action == CHARACTER:
            self.character_ap += amount
        else:
            self.contract_ap += amount

    def edit_site(self, town: i64) -> Site:
        """That town's site, safe to change."""
        site = self.sites[town].copy()
        self.sites = self.sites.copy()
        self.sites[town] = site
        return site
