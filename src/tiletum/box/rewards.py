"""The controls for a reward or a cost."""

from functools import partial
from typing import Any, Final

from tiletum.box.controls import Control, Group, id_of, number
from tiletum.box.draft import Draft
from tiletum.formats.pack_check import schema_at
from tiletum.formats.pack_faults import Place
from tiletum.formats.pack_shape import SPECIAL_EFFECTS
from tiletum.text import Message, msg, names
from tiletum.text.tiles import effects

# What a figure counts, for each effect that has one.
UNITS: Final = {
    **names.RESOURCES,
    **{name: msg("{action} AP", action=words) for name, words in names.ACTIONS.items()},
    "same": msg("resources of one kind"),
    "any": msg("resources of choice"),
    "vp": msg("VP"),
    "king": msg("spaces on the king track"),
    "architect_steps": msg("steps of the architect"),
    "merchant_steps": msg("steps of the merchant"),
    "architect_pillar": msg("pillars where the architect stands"),
    "merchant_house": msg("houses where the merchant stands"),
    "joker": msg("AP in an action of choice"),
    "boost": msg("more AP for the die"),
}
# A place for each form of reward, by the form's title in the schema.
FORMS: Final = {
    "Cost": ("tiles", "contracts", "", "cost"),
    "PlainReward": ("tiles", "contracts", "", "reward"),
    "HouseReward": ("map", "towns", "", "houses", 0, "reward"),
    "Reward": ("tiles", "helpers", ""),
}


def reward(draft: Draft, path: Place, title: Message | None, add: Message | None = None) -> Group:
    form = schema_at(path)["title"]

    def add_effect(entry: str) -> None:
        effect, value = _effects(form)[entry]
        now = draft.get(path, {})
        stands_alone = not {effect, *now}.isdisjoint(SPECIAL_EFFECTS)
        draft.put(path, {effect: value} if stands_alone else now | {effect: now.get(effect, value)})

    more = Control(f"{id_of(path)}:add", "choice", add or msg("Add a reward…"), add_effect, menu=form)
    return Group(id_of(path), title, [*(_effect(draft, (*path, key)) for key in draft.get(path, {})), more])


def reward_menus() -> dict[str, dict[str, Message]]:
    return {form: {entry: _label(*effect) for entry, effect in _effects(form).items()} for form in FORMS}


def _effect(draft: Draft, path: Place) -> Control:
    effect, value, remove = str(path[-1]), draft.get(path), partial(draft.drop, path)
    if effect in UNITS:
        return number(draft, path, UNITS[effect], icon=effect.replace("_", "-"), remove=remove)
    [words] = effects({effect: value})
    icon = str(words.data["icon"])
    return Control(f"{id_of(path)}.{value}", "switch", words, lambda on: on or remove(), True, icon=icon)


def _effects(form: str) -> dict[str, tuple[str, Any]]:
    """Each that may be added, with its first value."""
    found: dict[str, tuple[str, Any]] = {}
    for effect, allowed in schema_at(FORMS[form])["properties"].items():
        for value in allowed.get("enum", [allowed.get("const", 1)]):
            found[f"{effect} {value}" if isinstance(value, str) else effect] = effect, value
    return found


def _label(effect: str, value: Any) -> Message:
    return UNITS.get(effect) or effects({effect: value})[0]
