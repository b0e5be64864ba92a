"""Filling the book's text in for one pack and its options.

`{name}` is a value. `<<fact:text>>` is said only where the fact holds, `<<not fact:text>>` only where it
does not, and `<<fact:text||other text>>` says one or the other. A fact is a switch of the rule set, one of
those below, or a value, which holds unless it is empty or all zeros.
"""

import re
from collections.abc import Iterator, Mapping
from functools import reduce
from typing import Any, Final

from tiletum.engine.components import Pack
from tiletum.engine.options import Options
from tiletum.formats.pack import standard_pack
from tiletum.rulebook.markup import EXAMPLE
from tiletum.rulebook.placeholders import Placeholder, values
from tiletum.rulebook.reconstructed import reconstructed
from tiletum.text.names import PLACEMENTS, STEPS

INNERMOST: Final = re.compile(r"<<(not )?(\w+):((?:(?!<<).)*?)>>", re.DOTALL)
FACT: Final = re.compile(r"<<(?:not )?(\w+):")
UNSAID: Final = "\0"


class Edition:
    def __init__(self, pack: Pack, options: Options, lang: str) -> None:
        self.lang = lang
        self.earlier_rules = pack.rules.number == 1
        self._pack = pack
        named = values(pack, options, lang)
        rebuilt = reconstructed(pack, named, lang)
        self._placeholders = {
            name: Placeholder(value, lang, name in rebuilt) for name, value in named.items()
        }
        self._facts = {**self._placeholders, **_facts(pack, options), "earlier_rules": self.earlier_rules}

    def fill(self, text: str) -> str:
        while INNERMOST.search(text):
            text = INNERMOST.sub(self._choose, text)
        text = re.sub(rf"^{UNSAID}+\n", "", text, flags=re.MULTILINE).replace(UNSAID, "")
        text = EXAMPLE.sub(self._example, text)
        return re.sub(r"\n{3,}", "\n\n", text).strip().format_map(self._placeholders)

    def departs(self, text: str) -> bool:
        """Whether the text, once filled, gives a rule that is not the published game's."""
        return self.earlier_rules and any(name not in self._facts for name in FACT.findall(text))

    def _choose(self, found: re.Match[str]) -> str:
        negated, name, body = found.groups()
        holds = self._facts[name] if name in self._facts else getattr(self._pack.rules, name)
        one, _, other = body.partition("||")
        return (one if bool(holds) != bool(negated) else other) or UNSAID

    def _example(self, found: re.Match[str]) -> str:
        """An example is played with the standard pack, so it goes if a key that it relies on differs."""
        ours, theirs = standard_pack().data, self._pack.data
        return found[0] if all(_at(ours, key) == _at(theirs, key) for key in found["keys"].split()) else ""


def _at(data: Any, key: str) -> Any:
    return reduce(lambda table, name: (table or {}).get(name), key.split("."), data)


def _facts(pack: Pack, options: Options) -> dict[str, bool]:
    board, contracts = pack.data["map"], pack.data["tiles"]["contracts"].values()
    gains = {gain for reward in _rewards(pack.data) for gain in reward.items() if gain[1]}
    return {
        "standard": pack == standard_pack(),
        "wrap_once": options.wrap_steps == 1,
        "even_start": options.even_start,
        "road_spaces": any(town.is_road_space for town in pack.towns),
        "closed_cathedral": any(tile.get("closed") for tile in board["cathedral_costs"]),
        "same_costs": any(contract["cost"].get("same") for contract in contracts),
        "contract_rewards": any(contract.get("reward") for contract in contracts),
        "steps": any(kind in (*STEPS.values(), *PLACEMENTS.values()) for kind, _ in gains),
        "free_pillar": ("pillar", True) in gains,
        "repeat_all": ("repeat", "all") in gains,
        "house_repeats": any("repeat" in reward for reward in _house_rewards(board)),
    }


def _rewards(data: Mapping[str, Any]) -> Iterator[Mapping[str, Any]]:
    tiles = data["tiles"]
    holders = [
        *tiles["contracts"].values(),
        *tiles["characters"].values(),
        *data["player_board"]["buildings"],
    ]
    yield from (holder.get("reward", {}) for holder in holders)
    yield from tiles["helpers"].values()
    yield from _house_rewards(data["map"])


def _house_rewards(board: Mapping[str, Any]) -> Iterator[Mapping[str, Any]]:
    return (space.get("reward", {}) for town in board["towns"].values() for space in town.get("houses", []))
