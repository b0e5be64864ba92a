"""Filling the book's text in for one pack and its options.

`{name}` is a value. `<<fact:text>>` is said only where the fact holds, `<<not fact:text>>` only where it
does not, and `<<fact:text||other text>>` says one or the other. A fact is a switch of the rule set, one of
those below, or a value, which holds unless it is empty or all zeros.
"""

import re
from functools import reduce
from typing import Any, Final

from tiletum.engine.components import Pack
from tiletum.engine.options import Options
from tiletum.engine.pieces import MOST_PLAYERS
from tiletum.engine.terms import CONTRACT_TILE, FREE_PILLAR, NONE, REPEAT_ALL
from tiletum.formats.pack import standard_pack
from tiletum.rulebook.markup import EXAMPLE
from tiletum.rulebook.placeholders import Placeholder, values
from tiletum.rulebook.reconstructed import reconstructed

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
    houses = [reward for town in pack.towns for reward in town.house_spaces[MOST_PLAYERS]]
    rewards = houses + [tile.reward for tile in pack.tiles] + [each.reward for each in pack.buildings]
    return {
        "standard": pack == standard_pack(),
        "wrap_once": options.wrap_steps == 1,
        "even_start": options.even_start,
        "road_spaces": any(town.is_road_space for town in pack.towns),
        "closed_cathedral": any(stone == NONE for stone, _ in pack.cathedral_costs),
        "same_costs": any(tile.same for tile in pack.tiles),
        "contract_rewards": any(tile.reward.data for tile in pack.tiles if tile.kind == CONTRACT_TILE),
        "steps": any(reward.total_steps or reward.total_placements for reward in rewards),
        "free_pillar": any(reward.special == FREE_PILLAR for reward in rewards),
        "repeat_all": any(reward.special == REPEAT_ALL for reward in rewards),
        "house_repeats": any("repeat" in reward.data for reward in houses),
    }
