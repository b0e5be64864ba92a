"""The step for the roads, and the road spaces on them."""

from functools import partial

from tiletum.box.controls import Control, Group, Step, button, new_id
from tiletum.box.draft import Draft
from tiletum.box.steps.towns import ROADS, TOWNS
from tiletum.engine.pieces import Town
from tiletum.formats.pack_fit import ANSWERS
from tiletum.text import msg, names


def roads(draft: Draft) -> Step:
    page = Group("", None, [_roads_from(draft, town) for town in draft.pack.towns], "by-town")
    about = msg("Choose two towns on the map to add or remove the road between them.")
    return Step("roads", "merchant", msg("Roads"), about, [page], ["map"])


def _roads_from(draft: Draft, town: Town) -> Group:
    pack, here = draft.pack, town.id
    ends = [pack.towns[index] for index in town.roads]
    switches = [
        Control(
            f"road:{':'.join(sorted([here, end.id]))}",
            "switch",
            names.town(pack, end.id),
            partial(_join, draft, here, end.id),
            True,
            town=end.id,
        )
        for end in ends
    ]
    items: list[Control | Group] = [
        Group("ends", None, switches, "chips"),
        Control(f"roads:{here}", "choice", msg("Add a road to…"), partial(_join, draft, here), menu="places"),
    ]
    if town.is_road_space:
        items.append(
            button(f"space:{here}", msg("Remove this road space"), partial(_bridge, draft, town), "close")
        )
    else:
        label = msg("Add a road space toward…")
        items.append(Control(f"spaces:{here}", "choice", label, partial(_split, draft, here), menu="towns"))
    return Group(here, names.town(pack, here), items, path=(*TOWNS, here), town=here)


def _join(draft: Draft, one: str, other: str, on: bool = True) -> None:
    rest = [road for road in draft.get(ROADS) if {*road} != {one, other}]
    if not on:
        draft.put(ROADS, rest)
    elif one != other and rest == draft.get(ROADS):
        draft.append(ROADS, [one, other])


def _split(draft: Draft, one: str, other: str) -> None:
    """A road space half way, in place of any direct road."""
    if one == other:
        return
    towns = draft.get(TOWNS)
    space = new_id(f"{one}-{other}", [*towns, *ANSWERS])
    middle = [round((a + b) / 2) for a, b in zip(towns[one]["at"], towns[other]["at"], strict=True)]
    towns[space] = {"road": True, "at": middle}
    _join(draft, one, other, on=False)
    _join(draft, one, space)
    _join(draft, space, other)


def _bridge(draft: Draft, space: Town) -> None:
    """The road stays, one step shorter."""
    ends = [draft.pack.towns[index].id for index in space.roads]
    for end in ends:
        _join(draft, space.id, end, on=False)
        _join(draft, ends[0], end)
    draft.drop((*TOWNS, space.id))
