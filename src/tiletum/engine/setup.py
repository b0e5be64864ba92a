"""Setting a game up, and dealing again all that is hidden in one."""

from tiletum.engine.chance import RandomStream
from tiletum.engine.components import Pack
from tiletum.engine.native import i64
from tiletum.engine.options import Setup
from tiletum.engine.phases import begin_round, refill_bonus_tiles
from tiletum.engine.pieces import FEWEST_PLAYERS, Tile
from tiletum.engine.piles import refill
from tiletum.engine.state import Building, Event, Fair, Player, Site, State
from tiletum.engine.terms import (
    FACES,
    FROM_START,
    NONE,
    OFFER_SIZE,
    PASSES,
    RESOURCE_KINDS,
    ROUNDS,
    VP_SOURCES,
)


def new_state(setup: Setup, listener: list[Event] | None) -> State:
    pack = setup.pack
    players: i64 = setup.players
    seed_label = f"game {setup.seed}"
    table = RandomStream(seed_label, "table", 0)
    first = table.below(players)
    buildings = [Building([None] * printed.rooms, None) for printed in pack.buildings]
    seated = [_player(setup, seat, (seat - first) % players, buildings) for seat in range(players)]
    state = State(setup, pack, seed_label, seated, seated[first])
    state.events = listener
    state.turn_order = [(first + place) % players for place in range(players)]
    state.king_ranking = state.turn_order
    state.wheel = table.shuffled(list(range(FACES)))
    state.fairs = _fairs(pack, table)
    state.sites = _sites(pack, players, table)
    state.bonus_pile = pack.bonus_piles[players]
    state.contract_pile = pack.contract_piles[players]
    state.character_pile = pack.character_piles[players]
    _shuffle_piles(state)
    _lay_tiles(state)
    begin_round(state)
    return state


def _player(setup: Setup, seat: i64, place: i64, buildings: list[Building]) -> Player:
    pack = setup.pack
    player = Player(seat, buildings, [0] * len(VP_SOURCES))
    player.vp = pack.start_vp
    if setup.options.even_start:
        player.vp += pack.even_start[setup.players - FEWEST_PLAYERS][place]
    player.vp_by_source[FROM_START] = player.vp
    for resource in range(RESOURCE_KINDS):
        player.add(resource, pack.start_goods.amounts[resource])
    player.gold += pack.start_gold[place]
    player.architect = pack.start_town
    player.merchant = pack.start_town
    player.houses_built = 1
    player.houses_in_supply = pack.start_houses
    player.pillars_in_supply = pack.start_pillars
    return player


def _fairs(pack: Pack, stream: RandomStream) -> list[Fair]:
    towns = [pack.start_town, *stream.drawn(pack.fair_towns, ROUNDS - 1)]
    tiles = stream.drawn(pack.fair_tiles, ROUNDS)
    return [Fair(towns[at], tiles[at][0], tiles[at][1], pack.fair_bonus[at]) for at in range(ROUNDS)]


def _sites(pack: Pack, players: i64, stream: RandomStream) -> list[Site]:
    costs = stream.shuffled(pack.cathedral_costs)
    sites: list[Site] = []
    for town in pack.towns:
        site = Site()
        site.free_house_spaces = len(town.house_spaces[players])
        if town.pillar_spaces[players] > 0:
            stone, vp = costs.pop()
            site.closed = stone == NONE
            if not site.closed:
                site.stone = stone
                site.stone_vp = vp
                site.free_pillar_spaces = town.pillar_spaces[players]
                site.cathedral_tiles = town.cathedral_tiles
        sites.append(site)
    start = sites[pack.start_town]
    start.houses = list(range(players))
    start.house_seats = (1 << players) - 1
    return sites


def _shuffle_piles(state: State) -> None:
    state.bonus_pile = RandomStream(state.seed_label, "bonus", 0).shuffled(state.bonus_pile)
    state.contract_pile = RandomStream(state.seed_label, "contract", 0).shuffled(state.contract_pile)
    state.character_pile = RandomStream(state.seed_label, "character", 0).shuffled(state.character_pile)


def _lay_tiles(state: State) -> None:
    state.wheel_tiles = [None] * FACES
    refill_bonus_tiles(state)
    for town in state.pack.towns:
        if town.tile_from <= len(state.players) and len(state.bonus_pile) > 0:
            state.sites[town.index].tile = state.bonus_pile.pop()
    state.contract_offer = [None] * OFFER_SIZE
    state.contract_pile = refill(state.contract_offer, state.contract_pile)
    state.character_offer = [None] * OFFER_SIZE
    state.character_pile = refill(state.character_offer, state.character_pile)


def redealt(original: State, seed: int) -> State:
    """A copy whose hidden parts depend on the public ones and the seed alone."""
    state = original.copy()
    state.setup = Setup(state.pack, len(state.players), None, state.setup.options)
    state.seed_label = f"redeal {seed}"  # a label of its own, so that this is not the future of game `seed`
    state.refreshes = 0
    state.bonus_pile = _in_order(state.pack, state.bonus_pile)
    state.contract_pile = _in_order(state.pack, state.contract_pile)
    state.character_pile = _in_order(state.pack, state.character_pile)
    _shuffle_piles(state)
    shown = state.corruption[: state.pass_number]
    stream = RandomStream(state.seed_label, "corruption", state.round)
    state.corruption = shown + stream.drawn(unseen_corruption(state), PASSES - state.pass_number)
    return state


def unseen_corruption(state: State) -> list[int]:
    """The tokens not yet turned up this round, lowest first."""
    tokens = state.pack.corruption.copy()
    for value in state.corruption[: state.pass_number]:
        tokens.remove(value)
    return tokens


def _in_order(pack: Pack, pile: list[Tile]) -> list[Tile]:
    indexes: list[int] = [tile.index for tile in pile]
    indexes.sort()
    return [pack.tiles[index] for index in indexes]
