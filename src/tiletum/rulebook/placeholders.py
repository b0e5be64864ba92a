"""A table's values, ready to fill the `{names}` in the rule book and the FAQ."""

from collections.abc import Iterable
from typing import Any, Final

from tiletum.engine.components import Pack
from tiletum.engine.options import Options
from tiletum.engine.terms import CONDITIONS, GOLD_PER_STEP
from tiletum.rulebook.markup import REBUILT, inert
from tiletum.text.fairs import fair_icons, fair_text
from tiletum.text.message import Message, msg, plural
from tiletum.text.names import alternatives, amount, amounts, listed, town
from tiletum.text.rich import Token, verbatim
from tiletum.text.tiles import effects

TABLE_SIZES: Final = (2, 3, 4)


class Placeholder:
    """A value or a list of them, which brings its own ‡ wherever it is printed.

    A list reads as `{name:and}`, `:or`, `:span`, `:semicolons` or `:lines`, or as a table's `:row`, straight
    after the row's label, and the `:rule` under it. `:mark` is the ‡ alone, for the heading of a column.
    """

    def __init__(self, value: object, lang: str, rebuilt: bool) -> None:
        self._values: list[Any] = value if isinstance(value, list) else [value]
        self._lang = lang
        self._mark = REBUILT if rebuilt else ""

    def __bool__(self) -> bool:
        return any(self._values)

    def __format__(self, style: str) -> str:
        items = [self._written(value) for value in self._values]
        match style:
            case "" | "and":
                return listed(map(verbatim, items)).say(self._lang) + self._mark
            case "or":
                return alternatives(map(verbatim, items)).say(self._lang) + self._mark
            case "span":
                ends = dict.fromkeys(map(self._written, (min(self._values), max(self._values))))
                return "\N{EN DASH}".join(ends) + self._mark
            case "semicolons":
                return "; ".join(items) + self._mark
            case "lines":
                return "\n".join(items)
            case "row":
                return " | ".join([self._mark, *items])
            case "rule":
                return "|".join(":-:" for _ in items)
            case "mark":
                return self._mark
        raise ValueError(f"unknown style {style!r}")

    def _written(self, value: object) -> str:
        if isinstance(value, Message):
            return value.say(self._lang)
        return f"\N{MINUS SIGN}{-value}" if isinstance(value, int) and value < 0 else str(value)


def values(pack: Pack, options: Options, lang: str) -> dict[str, object]:
    data = pack.data
    return {
        "pack": inert(pack.name),
        "wrap_gold": GOLD_PER_STEP * options.wrap_steps,
        "five_to_one_gold": GOLD_PER_STEP * (options.wrap_steps + 1),
        "start_vp": pack.start_vp,
        "start_gold": list(pack.start_gold),
        "start_resources": [_with_icon(each, lang) for each in amounts(data["start"]["resources"])],
        "drawn": list(data["dice"]["drawn"]),
        "crests": len(data["tiles"]["crests"]),
        "contract_costs": list(pack.contract_costs),
        "gold_at_table": [_commas(pack.start_gold[:n]) for n in TABLE_SIZES],
        "even_start_vp": [_commas(by_place) for by_place in pack.even_start],
        "bonus_tiles": [len(pack.bonus_piles[n]) for n in TABLE_SIZES],
        **_map(pack, lang),
        **_king(pack),
        **_fairs(pack, lang),
        **_player_board(pack),
        **_buildings(pack, lang),
    }


def _map(pack: Pack, lang: str) -> dict[str, object]:
    def name(town_id: str) -> str:
        return inert(town(pack, town_id).say(lang))

    board = pack.data["map"]
    costs = sorted({(tile["stone"], tile["vp"]) for tile in board["cathedral_costs"] if "stone" in tile})
    return {
        "start_town": name(board["start"]),
        "fair_towns": sorted(map(name, board["fair_towns"])),
        "cathedral_towns": sorted(name(key) for key, each in board["towns"].items() if each.get("pillars")),
        "map_tiles": [sum(each.tile_from <= n for each in pack.towns) for n in TABLE_SIZES],
        "cathedrals": [sum(each.pillar_spaces[n] > 0 for each in pack.towns) for n in TABLE_SIZES],
        "cathedral_stone": [stone for stone, _ in costs],
        "cathedral_vp": [vp for _, vp in costs],
    }


def _king(pack: Pack) -> dict[str, object]:
    return {
        "king_spaces": list(range(pack.king_start, pack.king_end + 1)),
        "king_first": pack.king_start,
        "king_last": pack.king_end,
        "king_vp": list(pack.king_vp),
        "king_worst": pack.king_vp[0],
        "king_best": pack.king_vp[-1],
        "king_last_vp": pack.king_last_vp,
        "corruption": list(pack.corruption),
        "corruption_tokens": len(pack.corruption),
    }


def _fairs(pack: Pack, lang: str) -> dict[str, object]:
    tiles = [(CONDITIONS[counts], vp) for counts, vp in sorted(set(pack.fair_tiles))]
    texts = [(fair_icons(counts)[-1], fair_text(pack, counts, vp).say(lang)) for counts, vp in tiles]
    return {
        "fair_bonus": list(pack.fair_bonus),
        "fair_tiles": [text for _, text in texts],
        "fair_bullets": [f"- :{icon}: {text}" for icon, text in texts],
    }


def _player_board(pack: Pack) -> dict[str, object]:
    numbers = list(range(1, len(pack.contract_space_vp) + 1))
    return {
        "warehouse": plural("{n} tile", "{n} tiles", pack.warehouse_size),
        "houses": plural("{n} house", "{n} houses", pack.start_houses),
        "pillars": plural("{n} pillar", "{n} pillars", pack.start_pillars),
        "contract_spaces": len(numbers),
        "contract_numbers": numbers,
        "contract_space_vp": list(pack.contract_space_vp),
        "pillar_spaces": [number for number in numbers if pack.contract_space_pillar[number - 1]],
    }


def _buildings(pack: Pack, lang: str) -> dict[str, object]:
    rows, rewards = [], []
    for number, building in enumerate(pack.buildings, 1):
        food = _with_icon(amount("food", building.food), lang)
        gains = [verbatim(_with_icon(effect, lang)) for effect in effects(building.reward.data)]
        rows.append(f"| {number} | {building.rooms} | {food} | {listed(gains).say(lang)} |")
        rewards.append(msg("building {n}, {reward}", n=number, reward=listed(gains)).say(lang))
    by_count = pack.building_vp
    scoring = [count for count, vp in enumerate(by_count) if vp] or [len(by_count) - 1]
    return {
        "rooms": [building.rooms for building in pack.buildings],
        "roomless": any(building.rooms == 0 for building in pack.buildings),
        "crest_food": [building.food for building in pack.buildings],
        "crest_rewards": rewards,
        "building_rows": rows,
        "building_counts": list(range(len(by_count))),
        "building_vp": list(by_count),
        "scoring_buildings": scoring,
        "scoring_building_vp": [by_count[count] for count in scoring],
    }


def _commas(numbers: Iterable[int]) -> str:
    return ", ".join(map(str, numbers))


def _with_icon(gain: Token, lang: str) -> str:
    return f":{gain.data['icon']}: {gain.say(lang)}"
