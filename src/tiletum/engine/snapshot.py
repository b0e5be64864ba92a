"""A state as plain Python data and back, for pickling. It is no storage format: records are."""

from collections.abc import Callable
from typing import Any

from tiletum.engine.components import Pack
from tiletum.engine.options import Setup
from tiletum.engine.pieces import Tile
from tiletum.engine.state import Building, Extra, Fair, Player, Site, State

BLANKS: dict[str, Callable[[], object]] = {
    "Site": Site,
    "Building": lambda: Building([], None),
    "Fair": lambda: Fair(0, 0, 0, 0),
    "Extra": lambda: Extra(0, 0, 0, 0, False, None),
    "Player": lambda: Player(0, [], []),
}


def snapshot(state: State) -> dict[str, Any]:
    """Every field but the set-up, so at one table equal snapshots mean equal games, hidden parts and all."""
    return _fields(state, skip=("setup", "pack", "events", "player")) | {"player": state.player.seat}


def restore(setup: Setup, data: dict[str, Any]) -> State:
    pack = setup.pack
    fields = {name: _thaw(pack, value) for name, value in data.items()}
    player = fields["players"][fields.pop("player")]
    state = State(setup, pack, "", [], player)
    for name, value in fields.items():
        setattr(state, name, value)
    return state


def _fields(part: object, skip: tuple[str, ...] = ()) -> dict[str, Any]:
    names = getattr(part, "__mypyc_attrs__", None) or vars(part)
    return {name: _freeze(getattr(part, name)) for name in names if name not in skip}


def _freeze(value: object) -> object:
    if isinstance(value, list):
        return [_freeze(each) for each in value]
    if isinstance(value, Tile):
        return ("Tile", value.id)
    kind = type(value).__name__
    return (kind, _fields(value)) if kind in BLANKS else value


def _thaw(pack: Pack, value: Any) -> Any:
    if isinstance(value, list):
        return [_thaw(pack, each) for each in value]
    if not isinstance(value, tuple):
        return value
    kind, content = value
    if kind == "Tile":
        return pack.tile_by_id[content]
    part = BLANKS[kind]()
    for name, each in content.items():
        setattr(part, name, _thaw(pack, each))
    return part
