"""A small builder of positions, and short ways to play and read them.

    game = position(dice=["wool 3"], gold=4, warehouse=["lion"], others={1: {"king": 2}})

A position holds only what the test names. Seat 0 is to move, with 10 VP and no resources. No tile is laid
out, and nobody is in this round's fair town. The game has no history and no record.
"""

import copy

from tiletum import Game
from tiletum.engine.state import Building, Fair, die_code
from tiletum.engine.terms import ACTIONS, CONDITIONS, FROM_START, NONE, OFFER_SIZE, PASSES, RESOURCES
from tiletum.formats.pack import built_in, pack_from_data


def position(
    *,
    players=2,
    seed=1,
    pack=None,
    wrap_steps=2,
    round=1,
    pass_number=1,
    turn_order=None,  # seats; by default from 0 up
    last_turn=False,  # `end` will close the Action phase
    wheel=ACTIONS,  # by die value: architect at 1, merchant, character, contract, king, and joker at 6
    dice=None,  # such as ["wool 3"]; by default the seed's
    die=None,  # already taken, but it paid nothing: give `ap` and resources yourself
    ap=None,  # {"architect": 2}
    corruption=None,  # this round's three tokens; by default the lowest (0, 0, 1)
    wheel_tiles=None,  # {"architect": "lion"}
    town_tiles=None,  # {"paris": "lion"}
    king_tile=None,
    contract_offer=(),
    character_offer=(),
    piles=None,  # {"bonus": ["lion"]}, top first; by default the seed's
    cathedral_costs=None,  # {"paris": (stone, vp)}, or None for the closed tile
    fair=None,  # this round's, as ("houses", "paris")
    others=None,  # {1: {"gold": 3}}: other seats, in the same terms as seat 0
    **player,  # seat 0: see `_furnish`
):
    state = Game(players, seed, pack, wrap_steps).state.copy()
    if last_turn:
        pass_number, turn_order, die = PASSES, [*range(1, players), 0], die or "wool 1"
    state.round, state.pass_number = round, pass_number
    state.turn_order = list(turn_order or range(players))
    state.player, state.place = state.players[0], state.turn_order.index(0)
    state.corruption = list(corruption or state.pack.corruption[:PASSES])
    _set_dice(state, wheel, dice, die)
    for action, amount in (ap or {}).items():
        state.add_ap(ACTIONS.index(action), amount)
    _lay_tiles(state, wheel_tiles or {}, town_tiles or {}, king_tile, contract_offer, character_offer)
    for name, tiles in (piles or {}).items():
        setattr(state, f"{name}_pile", _tiles(state, reversed(tiles)))
    for town, cost in (cathedral_costs or {}).items():
        _set_cathedral(state, _town(state, town), cost)
    for seat in range(players):
        _furnish(state, state.players[seat], **(others or {}).get(seat, {}) if seat else player)
    state.king_ranking = sorted(range(players), key=lambda seat: -state.players[seat].king)
    _set_fair(state, fair)
    state.setup = state.setup._replace(seed=None)
    return Game.from_state(state)


def edited(pack, path, value):
    """A built-in pack with another value at a dotted path."""
    data = part = copy.deepcopy(built_in(pack).data)
    *above, key = path.split(".")
    for step in above:
        part = part[step]
    part[key] = value
    return pack_from_data(data)


def play(game, *moves):
    for move in moves:
        game.play(move)


def legal(game, notation):
    """Whether a move is legal now. A misspelt one fails the test, rather than passing as illegal."""
    move = game.pack.move(notation)
    assert move is not None or notation in NEVER_MOVES, f"{notation!r} is no move of this pack"
    return move in game.legal_moves()


NEVER_MOVES = {"buy gold", *(f"trade {resource} {resource}" for resource in RESOURCES)}


def me(game, seat=0):
    return game.view()["players"][seat]


def resources(game, seat=0):
    """Those that the player has any of."""
    return {name: amount for name, amount in me(game, seat)["resources"].items() if amount}


def ap(game):
    return {action: amount for action, amount in game.view()["turn"]["ap"].items() if amount}


def extras(game):
    """Each open extra action, the one in play first, as (action, AP, steps, placements)."""
    line = game.view()["turn"]["extras"]
    return [(each["action"], each["ap"], each["steps"], each["placements"]) for each in line]


def pass_turn(game):
    """Take a die as it lies, do nothing with it, and end the turn."""
    game.play(
        next(move for move in map(str, game.legal_moves()) if move[:4] == "die " and " as " not in move)
    )
    if game.view()["turn"]["choice"] == "tile":
        game.play("skip")
    if game.view()["turn"]["choice"]:
        game.play("choose architect")
    game.play("end")


def finish_round(game):
    number = game.view()["round"]
    while not game.is_over and game.view()["round"] == number:
        game.play("skip") if game.view()["phase"] == "king" else pass_turn(game)


def _furnish(
    state,
    player,
    vp=10,
    king=0,
    architect=None,
    merchant=None,
    houses=None,  # in supply
    pillars=None,
    houses_in=(),  # towns, besides the first house; the supply stays as it is
    pillars_in=(),
    cathedrals=(),
    warehouse=(),
    contracts=(),  # fulfilled
    rooms=None,  # {1: ["mason-vp", None, None]}, by building
    crests=None,  # {1: "lion"}
    markers=None,  # {"merchant": 2}: completes a building of that size
    **resources,
):
    assert set(resources) <= set(RESOURCES), f"unknown settings among {list(resources)}"
    for name in RESOURCES:
        setattr(player, name, resources.get(name, 0))
    player.vp, player.king = vp, king
    player.vp_by_source = [vp if source == FROM_START else 0 for source in range(len(player.vp_by_source))]
    player.architect = _town(state, architect) if architect else player.architect
    player.merchant = _town(state, merchant) if merchant else player.merchant
    player.houses_in_supply = player.houses_in_supply if houses is None else houses
    player.pillars_in_supply = player.pillars_in_supply if pillars is None else pillars
    player.warehouse = sorted(_tiles(state, warehouse), key=lambda tile: tile.index)
    player.contracts = _tiles(state, contracts)
    _build_on_map(state, player, houses_in, pillars_in, cathedrals)
    _fill_buildings(state, player, dict(rooms or {}), dict(crests or {}), markers or {})


def _build_on_map(state, player, houses_in, pillars_in, cathedrals):
    bit = 1 << player.seat
    for town in houses_in:
        site = state.edit_site(_town(state, town))
        site.houses, site.house_seats = [*site.houses, player.seat], site.house_seats | bit
        site.free_house_spaces -= 1
        assert site.free_house_spaces >= 0, f"no house space in {town}"
    for town in pillars_in:
        site = state.edit_site(_town(state, town))
        site.pillars, site.pillar_seats = [*site.pillars, player.seat], site.pillar_seats | bit
        site.free_pillar_spaces -= 1
        assert site.free_pillar_spaces >= 0, f"no pillar space in {town}"
    for town in cathedrals:
        site = state.edit_site(_town(state, town))
        site.cathedral_tiles, site.cathedral_seats = site.cathedral_tiles[1:], site.cathedral_seats | bit
    player.houses_built += len(houses_in)
    player.pillar_towns = sorted(_town(state, town) for town in pillars_in)
    player.cathedrals = [_town(state, town) for town in cathedrals]


def _fill_buildings(state, player, rooms, crests, markers):
    sizes = {number: printed.rooms for number, printed in enumerate(state.pack.buildings, 1)}
    tiles = state.pack.data["tiles"]
    for action, worth in markers.items():
        number = next(number for number, size in sizes.items() if size == worth and number not in rooms)
        rooms[number] = [name for name, each in tiles["characters"].items() if each["action"] == action][
            :worth
        ]
        crests[number] = next(crest for crest in tiles["crests"] if crest not in crests.values())
    assert all(len(lodgers) == sizes[number] for number, lodgers in rooms.items()), "list every room"
    player.buildings = [
        Building(_tiles(state, rooms.get(number, [None] * size)), _tile(state, crests.get(number)))
        for number, size in sizes.items()
    ]


def _set_dice(state, wheel, dice, taken):
    def read(die):
        colour, value = die.split()
        return RESOURCES.index(colour), int(value)

    state.wheel = [ACTIONS.index(action) for action in wheel]
    if dice is not None:
        state.dice = sorted(die_code(*read(die)) for die in dice)
    if taken:
        state.die_colour, state.die_value = read(taken)
        state.action = state.wheel[state.die_value - 1]
        assert ACTIONS[state.action] != "joker", "play a joker die instead, and choose its action"


def _lay_tiles(state, on_wheel, in_towns, king_tile, contract_offer, character_offer):
    state.wheel_tiles = _tiles(state, map(on_wheel.get, ACTIONS))
    state.king_tile = _tile(state, king_tile)
    for town in state.pack.towns:
        state.edit_site(town.index).tile = _tile(state, in_towns.get(town.id))
    state.contract_offer = _tiles(state, [*contract_offer, *[None] * OFFER_SIZE][:OFFER_SIZE])
    state.character_offer = _tiles(state, [*character_offer, *[None] * OFFER_SIZE][:OFFER_SIZE])


def _set_cathedral(state, town, cost):
    site, printed = state.edit_site(town), state.pack.towns[town]
    site.closed = cost is None
    site.stone, site.stone_vp = cost or (NONE, 0)
    site.free_pillar_spaces = printed.pillar_spaces[len(state.players)] if cost else 0
    site.cathedral_tiles = printed.cathedral_tiles if cost else []


def _set_fair(state, fair):
    state.fairs = list(state.fairs)
    held = state.fairs[state.round - 1]
    if fair:
        counts = CONDITIONS.index(fair[0])
        held = Fair(_town(state, fair[1]), counts, dict(state.pack.fair_tiles)[counts], held.bonus)
    else:
        visited = {player.merchant for player in state.players}
        empty = [town for town, site in enumerate(state.sites) if not site.houses and town not in visited]
        held = Fair(empty[-1], held.counts, held.vp, held.bonus)
    state.fairs[state.round - 1] = held


def _town(state, town):
    return state.pack.town_by_id[town].index


def _tile(state, tile):
    return tile and state.pack.tile_by_id[tile]


def _tiles(state, tiles):
    return [_tile(state, tile) for tile in tiles]
