"""What format 2 added. Both formats share one shape, and format 1 may not use these parts of it."""

from typing import Any

from tiletum.formats.pack_faults import Place

SPECIAL_REWARDS = ("tiles.helpers.*", "player_board.buildings.*.reward")
HOUSE_REWARDS = "map.towns.*.houses.*.reward"
_OLD_REWARDS = (*SPECIAL_REWARDS, HOUSE_REWARDS, "tiles.characters.*.reward")
REWARDS = (*_OLD_REWARDS, "tiles.contracts.*.reward")

_NEW_SPECIAL_EFFECTS = ("pillar",)
_PIECE_EFFECTS = ("architect_steps", "merchant_steps", "architect_pillar", "merchant_house")
NEW_KEYS = (
    "scoring.even_start",
    "king.last_vp",
    "fairs.bonus",
    "map.cathedral_costs.*.closed",
    "map.towns.*.road",
    "tiles.contracts.*.cost.same",
    "tiles.contracts.*.reward",
    f"{HOUSE_REWARDS}.repeat",
    *(f"{reward}.{effect}" for reward in SPECIAL_REWARDS for effect in _NEW_SPECIAL_EFFECTS),
    *(f"{reward}.{effect}" for reward in _OLD_REWARDS for effect in _PIECE_EFFECTS),
)
TOWN_NAMES = "map.towns.*.name"  # which format 2 may give by language


def is_new(path: Place) -> bool:
    return any(matches(path, pattern) for pattern in NEW_KEYS)


def matches(path: Place, pattern: str) -> bool:
    steps = pattern.split(".")
    return len(steps) == len(path) and all(step in ("*", key) for step, key in zip(steps, path, strict=True))


def schema_by_format() -> dict[str, Any]:
    """The part of the JSON Schema that tells the formats apart."""
    format_1 = [_at(pattern, False) for pattern in NEW_KEYS] + [_at(TOWN_NAMES, {"type": "string"})]
    return {
        "if": _at("format", {"const": 1}),
        "then": {"allOf": format_1},
        "else": _at("king", {"required": ["last_vp"]}),
    }


def _at(pattern: str, rule: Any) -> Any:
    steps = pattern.split(".")
    for above, step in reversed(list(zip(["", *steps], steps, strict=False))):
        if step != "*":
            rule = {"properties": {step: rule}}
        elif above in ("buildings", "houses", "cathedral_costs"):
            rule = {"items": rule}
        else:
            rule = {"additionalProperties": rule}
    return rule
