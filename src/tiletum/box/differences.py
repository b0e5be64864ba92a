"""How a pack differs from the standard one. It compares their forms, so whatever can be edited is told."""

from functools import cache, lru_cache
from typing import NamedTuple

from tiletum.box.controls import Control, Step, Trail
from tiletum.box.draft import Draft, upgraded
from tiletum.box.form import Form
from tiletum.box.shapes import Difference
from tiletum.engine.components import Pack
from tiletum.formats.pack import standard_pack
from tiletum.text import Message, msg
from tiletum.text.rich import capital

ABSENT = {"switch": msg("no"), "count": Message("0", {})}


class Figure(NamedTuple):
    step: Step
    trail: Trail
    control: Control
    words: Message


@lru_cache(16)
def differences(pack: Pack, lang: str) -> list[Difference]:
    return list(compared(Form(Draft(upgraded(pack.data))), lang).values())


def compared(form: Form, lang: str) -> dict[str, Difference]:
    """By the id of each control, in the order of the steps."""
    ours, theirs = _standard_figures(), _figures(form)
    order = [step.id for step in form.steps]
    found: dict[str, Difference] = {}
    for id, (step, trail, control, _) in sorted(
        (ours | theirs).items(), key=lambda it: order.index(it[1].step.id)
    ):
        before, now = ours.get(id), theirs.get(id)
        if before and now and before.control.value == now.control.value:
            continue
        absent = ABSENT.get(control.kind, Message("—", {}))
        found[id] = {
            "step": step.title.say(lang),
            "what": place_in_words(trail, lang),
            "standard": (before.words if before else absent).say(lang),
            "here": (now.words if now else absent).say(lang),
        }
    return found


def place_in_words(trail: Trail, lang: str) -> str:
    return " · ".join(capital(words.say(lang)) for words in trail)


@cache
def _standard_figures() -> dict[str, Figure]:
    return _figures(Form(Draft(standard_pack().data)))


def _figures(form: Form) -> dict[str, Figure]:
    found: dict[str, Figure] = {}
    for step, trail, item in form.walk():
        if isinstance(item, Control) and (words := form.in_words(item)):
            found.setdefault(item.id, Figure(step, trail, item, words))  # a few are in two steps
    return found
