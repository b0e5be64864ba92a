"""What happens, as JSON data, for whoever listens. This module defines every event and its fields.

Each event but those of the table as a whole has the `seat` that it concerns. None holds anything hidden.
"""

from tiletum.engine.moves import Move
from tiletum.engine.native import i64
from tiletum.engine.operands import described
from tiletum.engine.pieces import Tile
from tiletum.engine.state import Event, Fair, Player, State
from tiletum.engine.terms import ACTIONS, CAUSES, CONDITIONS, FACES, NONE, RESOURCES, VP_SOURCES


def _tell(state: State, kind: str, seat: i64, fields: Event) -> None:
    if state.events is not None:
        event: Event = {"type": kind} if seat == NONE else {"type": kind, "seat": seat}
        event.update(fields)
        state.events.append(event)


def _mover(state: State, kind: str, fields: Event) -> None:
    _tell(state, kind, state.player.seat, fields)


def tile_id(tile: Tile | None) -> str | None:
    return None if tile is None else tile.id


def wheel(state: State) -> list[Event]:
    return [
        {
            "value": face + 1,
            "action": ACTIONS[action],
            "tile": tile_id(state.wheel_tiles[action]),
            "dice": [RESOURCES[die // FACES] for die in state.dice if die % FACES == face],
        }
        for face, action in enumerate(state.wheel)
    ]


def round_began(state: State) -> None:
    if state.events is not None:
        fields: Event = {"round": state.round, "wheel": wheel(state), "king_tile": tile_id(state.king_tile)}
        _tell(state, "round", NONE, fields)


def corruption(state: State, value: i64) -> None:
    if state.events is not None:
        spaces = [player.king for player in state.players]
        fields: Event = {"round": state.round, "pass": state.pass_number, "value": value, "spaces": spaces}
        _tell(state, "corruption", NONE, fields)


def turn_began(state: State) -> None:
    if state.events is not None:
        _mover(state, "turn", {"round": state.round, "pass": state.pass_number})


def move(state: State, played: Move) -> None:
    """`move` is the notation. `operands.py` lists the values of `verb`, and the fields that go with each.

    A move that answers a choice has that choice's `cause`.
    """
    if state.events is not None:
        fields: Event = {"move": str(played)}
        if state.choice != NONE:
            fields["cause"] = CAUSES[state.choice]
        _mover(state, "move", fields | described(state.pack, played))


def die(state: State, rolled: i64) -> None:
    if state.events is not None:
        colour, value = RESOURCES[state.die_colour], state.die_value
        action = ACTIONS[state.wheel[value - 1]]
        _mover(state, "die", {"colour": colour, "rolled": rolled, "value": value, "action": action})


def resource(state: State, kind: i64, change: i64) -> None:
    if state.events is not None and change != 0:
        fields: Event = {"resource": RESOURCES[kind], "amount": change if change > 0 else -change}
        _mover(state, "gained" if change > 0 else "paid", fields)


def ap(state: State, action: i64, amount: i64, marker: i64) -> None:
    """`amount` includes the AP of the `marker`."""
    if state.events is not None:
        _mover(state, "ap", {"action": ACTIONS[action], "amount": amount, "marker": marker})


def extra(state: State, kind: str, action: i64, ap: i64, steps: i64, placements: i64) -> None:
    """An `extra` action opens with so much. `extra_closed` is what `done` gives up."""
    if state.events is not None and ap + steps + placements > 0:
        _mover(state, kind, {"action": ACTIONS[action], "ap": ap, "steps": steps, "placements": placements})


def scored(state: State, player: Player, source: i64, due: i64, change: i64) -> None:
    """`vp` differs from `due` when a loss stops at 0."""
    if state.events is not None:
        fields: Event = {"source": VP_SOURCES[source], "vp": change, "due": due, "total": player.vp}
        _tell(state, "scored", player.seat, fields)


def moved(state: State, piece: str, origin: i64, town: i64, jump: bool) -> None:
    if state.events is not None:
        towns = state.pack.towns
        _mover(state, "moved", {"piece": piece, "from": towns[origin].id, "to": towns[town].id, "jump": jump})


def built(state: State, piece: str, town: i64) -> None:
    """`piece` is house, pillar or cathedral."""
    if state.events is not None:
        _mover(state, "built", {"piece": piece, "town": state.pack.towns[town].id})


def took(state: State, tile: Tile, source: str, at: i64) -> None:
    """`from` is wheel (`at` an action), town (a town), king, contract_offer or character_offer (a place)."""
    if state.events is not None:
        where: object = None if at == NONE else at + 1
        if source == "wheel":
            where = ACTIONS[at]
        elif source == "town":
            where = state.pack.towns[at].id
        _mover(state, "took", {"tile": tile.id, "from": source, "at": where})


def offer(state: State, name: str, tiles: list[Tile | None]) -> None:
    if state.events is not None:
        _tell(state, "offer", NONE, {"offer": name, "tiles": [tile_id(tile) for tile in tiles]})


def lodged(state: State, tile: Tile, building: i64, floor: i64) -> None:
    if state.events is not None:
        _mover(state, "lodged", {"tile": tile.id, "building": building + 1, "floor": floor})


def crest(state: State, tile: Tile, building: i64) -> None:
    if state.events is not None:
        _mover(state, "crest", {"tile": tile.id, "building": building + 1})


def completed(state: State, building: i64, action: i64, marker: i64) -> None:
    if state.events is not None:
        name = None if action == NONE else ACTIONS[action]
        _mover(state, "completed", {"building": building + 1, "action": name, "marker": marker})


def unlocked(state: State, piece: str) -> None:
    if state.events is not None:
        _mover(state, "unlocked", {"piece": piece})


def spent(state: State, kind: str, tile: Tile) -> None:
    """A contract is `fulfilled`, a helper `used`."""
    if state.events is not None:
        _mover(state, kind, {"tile": tile.id})


def king(state: State, origin: i64) -> None:
    if state.events is not None:
        _mover(state, "king", {"from": origin, "to": state.player.king, "ranking": state.king_ranking})


def choice(state: State) -> None:
    if state.events is not None:
        _mover(state, "choice", {"cause": CAUSES[state.choice], "amount": state.choice_amount})


def recoloured(state: State) -> None:
    if state.events is not None:
        _mover(state, "recoloured", {"resource": RESOURCES[state.recolour]})


def king_phase(state: State) -> None:
    if state.events is not None:
        spaces = [player.king for player in state.players]
        fields: Event = {"round": state.round, "ranking": state.king_ranking, "spaces": spaces}
        _tell(state, "king_phase", NONE, fields | {"tile": tile_id(state.king_tile)})


def king_leader(state: State) -> None:
    """The next event scores what the last King phase pays its leader, in place of a tile."""
    if state.events is not None:
        _mover(state, "king_leader", {})


def king_tile_lost(state: State, tile: Tile) -> None:
    if state.events is not None:
        _tell(state, "king_tile_lost", NONE, {"tile": tile.id})


def turn_order(state: State) -> None:
    """`spaces` are those of the king track after the reset."""
    if state.events is not None:
        spaces = [max(player.king, 0) for player in state.players]
        _tell(state, "turn_order", NONE, {"order": state.turn_order, "spaces": spaces})


def fair(state: State, held: Fair, standings: list[Event]) -> None:
    town, counts = state.pack.towns[held.town].id, CONDITIONS[held.counts]
    fields: Event = {"round": state.round, "town": town, "counts": counts, "vp": held.vp, "bonus": held.bonus}
    _tell(state, "fair", NONE, fields | {"standings": standings})


def final_scoring(state: State, counts: list[dict[str, int]]) -> None:
    _tell(state, "final_scoring", NONE, {"counts": counts})


def over(state: State, winner: i64) -> None:
    if state.events is not None:
        _tell(state, "over", NONE, {"winner": winner, "scores": [player.vp for player in state.players]})
