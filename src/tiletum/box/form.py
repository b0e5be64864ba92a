"""The whole form of one draft: its controls, what may be chosen in them, and its figures in words."""

from collections.abc import Iterator
from functools import cached_property, partial
from typing import Any

from tiletum.box.controls import Control, Group, Step, Trail
from tiletum.box.draft import Draft
from tiletum.box.rewards import reward_menus
from tiletum.box.steps import steps
from tiletum.box.steps.tiles import PILES, fitting
from tiletum.engine.terms import CONDITIONS
from tiletum.formats.quoting import quoted
from tiletum.text import Message, TiletumError, msg, names
from tiletum.text.fairs import counted_thing
from tiletum.text.rich import verbatim
from tiletum.text.tiles import TRADES, tile_name

PLAYERS = {"2": msg("2 or more players"), "3": msg("3 or more players"), "4": msg("4 players")}


class Form:
    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self.steps = steps(draft)
        path = ("name",)
        self.name = Control(
            "name", "text", msg("Name of this box"), partial(draft.put, path), draft.get(path), path
        )

    def walk(self) -> Iterator[tuple[Step, Trail, Control | Group]]:
        for step in self.steps:
            for page in step.pages:
                for trail, item in page.walk():
                    yield step, trail, item

    @cached_property
    def menus(self) -> dict[str, dict[str, Message]]:
        draft, pack = self.draft, self.draft.pack
        places: dict[str, Message] = {town.id: names.town(pack, town.id) for town in pack.towns}
        return {
            "players": PLAYERS,
            "players-or-none": {"": msg("No space")} | PLAYERS,
            "actions": {action: names.action(action) for action in TRADES},
            "conditions": {counts: counted_thing(pack, counts) for counts in CONDITIONS},
            "places": places,
            "towns": {id: name for id, name in places.items() if not pack.town_by_id[id].is_road_space},
            **{f"pile-{pile}": {id: tile_name(pack, id) for id in fitting(draft, pile)} for pile in PILES},
            **reward_menus(),
        }

    def change(self, id: str, value: object) -> None:
        """Changes the draft, after which this form is out of date."""
        for item in [self.name, *(item for _, _, item in self.walk())]:
            if item.remove and id == removal_id(item):
                item.remove()
                return
            if isinstance(item, Control) and item.id == id and self._takes(item, value):
                item.change(value)
                return
        raise TiletumError(msg("The editor has no field {name} that takes this value.", name=quoted(id)))

    def in_words(self, control: Control) -> Message | None:
        """None if it stands for nothing: a switch that is off, or no copies of a tile."""
        match control.kind, control.value:
            case (_, None | "") | ("switch", False) | ("count", 0):
                return None
            case "switch", _:
                return msg("yes")
            case "choice", value:
                return self.menus[control.menu or ""].get(value, verbatim(value))
            case "place", [x, y]:
                return verbatim(f"{x:g}, {y:g}")
        return verbatim(str(control.value))

    def _takes(self, control: Control, value: Any) -> bool:
        match control.kind:
            case "number" | "text":
                return isinstance(value, str)
            case "new":
                return isinstance(value, str) and bool(value.strip())
            case "count":
                return type(value) is int and 0 <= value <= max(control.high or 0, control.value)
            case "choice":
                return isinstance(value, str) and value in self.menus[control.menu or ""]
            case "switch":
                return isinstance(value, bool)
            case "place":
                return isinstance(value, list) and len(value) == 2 and all(0 <= each <= 100 for each in value)
            case "button":
                return True


def removal_id(item: Control | Group) -> str:
    return f"{item.id}:remove"
