"""The pack's figures, ready to fill the `{names}` in the rule book and the FAQ."""

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any, Final

from tiletum.text.names import alternatives, amounts, listed
from tiletum.text.rich import Token, verbatim
from tiletum.text.tiles import effects

if TYPE_CHECKING:
    from tiletum.engine.components import Pack

TABLE_SIZES: Final = (2, 3, 4)


class Series:
    """Figures that read as `{name:and}`, `:or`, `:span`, or as a table's `:row` and the `:rule` under it."""

    def __init__(self, items: Iterable[object], lang: str) -> None:
        self.items = [signed(item) for item in items]
        self.lang = lang

    def __format__(self, style: str) -> str:
        match style:
            case "and":
                return listed(map(verbatim, self.items)).say(self.lang)
            case "or":
                return alternatives(map(verbatim, self.items)).say(self.lang)
            case "span":
                return f"{self.items[0]}\N{EN DASH}{self.items[-1]}"
            case "row":
                return " | ".join(self.items)
            case "rule":
                return "|".join(":-:" for _ in self.items)
        raise ValueError(f"unknown style {style!r}")


def signed(figure: object) -> str:
    return f"\N{MINUS SIGN}{-figure}" if isinstance(figure, int) and figure < 0 else str(figure)


def figures(pack: "Pack", lang: str) -> dict[str, object]:
    data = pack.data
    named = {
        "start_vp": data["scoring"]["start"],
        "start_gold": data["start"]["gold"],
        "start_resources": [_with_icon(each, lang) for each in amounts(data["start"]["resources"])],
        "drawn": data["dice"]["drawn"],
        "crests": len(data["tiles"]["crests"]),
        "contract_costs": data["piles"]["contract_costs"],
        "fair": {tile["counts"]: tile["vp"] for tile in data["fairs"]["tiles"]},
        **_by_table_size(data),
        **_map(data["map"]),
        **_king(data["king"]),
        **_player_board(data["player_board"], lang),
        **_building_vp(data["scoring"]["buildings"]),
    }
    return {name: Series(each, lang) if isinstance(each, list) else each for name, each in named.items()}


def _by_table_size(data: Mapping[str, Any]) -> dict[str, object]:
    towns = data["map"]["towns"].values()
    bonus = data["piles"]["bonus"]
    joining = {2: bonus["tiles"], 3: bonus.get("from_3", []), 4: bonus.get("from_4", [])}
    return {
        "gold_at_table": [", ".join(map(str, data["start"]["gold"][:n])) for n in TABLE_SIZES],
        "bonus_tiles": [sum(len(joining[size]) for size in joining if size <= n) for n in TABLE_SIZES],
        "map_tiles": [sum(0 < (town.get("tile") or 0) <= n for town in towns) for n in TABLE_SIZES],
        "cathedrals": [
            sum(any(size <= n for size in town.get("pillars", [])) for town in towns) for n in TABLE_SIZES
        ],
    }


def _map(board: Mapping[str, Any]) -> dict[str, object]:
    costs = sorted({(tile["stone"], tile["vp"]) for tile in board["cathedral_costs"]})
    return {
        "start_town": board["towns"][board["start"]]["name"],
        "cathedral_stone": [stone for stone, _ in costs],
        "cathedral_vp": [vp for _, vp in costs],
    }


def _king(king: Mapping[str, Any]) -> dict[str, object]:
    spaces = list(range(king["first_space"], king["first_space"] + len(king["vp"])))
    return {
        "king_spaces": spaces,
        "king_first": signed(spaces[0]),
        "king_last": spaces[-1],
        "king_vp": king["vp"],
        "king_worst": signed(king["vp"][0]),
        "king_best": king["vp"][-1],
        "corruption": king["corruption"],
        "corruption_tokens": len(king["corruption"]),
    }


def _player_board(board: Mapping[str, Any], lang: str) -> dict[str, object]:
    spaces, buildings = board["contract_spaces"], board["buildings"]
    rows = []
    for number, building in enumerate(buildings, 1):
        (food,) = amounts({"food": building["food"]})
        reward = ", ".join(_with_icon(effect, lang) for effect in effects(building["reward"]))
        rows.append(f"| {number} | {building['rooms']} | {_with_icon(food, lang)} | {reward} |")
    return {
        "warehouse": board["warehouse"],
        "houses": board["houses"],
        "pillars": board["pillars"],
        "contract_spaces": len(spaces),
        "contract_numbers": list(range(1, len(spaces) + 1)),
        "contract_space_vp": [space["vp"] for space in spaces],
        "contract_space_pillars": [int(space["pillar"]) for space in spaces],
        "locked_pillars": sum(space["pillar"] for space in spaces),
        "rooms": [building["rooms"] for building in buildings],
        "crest_food": [building["food"] for building in buildings],
        "building_rows": "\n".join(rows),
    }


def _building_vp(by_count: list[int]) -> dict[str, object]:
    return {
        "building_counts": list(range(len(by_count))),
        "building_vp": by_count,
        "scoring_buildings": [count for count, vp in enumerate(by_count) if vp],
        "scoring_building_vp": [vp for vp in by_count if vp],
    }


def _with_icon(amount: Token, lang: str) -> str:
    return f":{amount.data['icon']}: {amount.say(lang)}"
