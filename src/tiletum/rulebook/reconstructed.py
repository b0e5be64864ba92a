"""Which of a pack's values are our reconstruction, and so carry a ‡."""

from collections.abc import Mapping
from typing import Final

from tiletum.engine.components import Pack
from tiletum.engine.options import Options
from tiletum.formats.pack import base_pack, standard_pack
from tiletum.rulebook.placeholders import values

# By the pack's section. These follow the `source` keys and the comments of the built-in packs.
IN_STANDARD: Final = {
    "king": ("king_first", "king_last", "king_vp", "king_worst", "corruption"),
    "player_board": ("contract_space_vp",),
    "fairs": ("fair_bonus",),
    "map": ("map_tiles", "fair_towns", "cathedral_stone", "cathedral_vp"),
    "piles": ("bonus_tiles", "contract_costs"),
}
IN_BASE: Final = IN_STANDARD | {
    "player_board": (*IN_STANDARD["player_board"], "crest_food", "crest_rewards"),
    "map": (*IN_STANDARD["map"], "cathedrals", "cathedral_towns"),
}


def reconstructed(pack: Pack, named: Mapping[str, object], lang: str) -> set[str]:
    """An edited pack's value stops being ours when its owner changes it, or its section's `source`."""
    ours, names = (base_pack(), IN_BASE) if pack.rules.number == 1 else (standard_pack(), IN_STANDARD)
    our_values = values(ours, Options(), lang)
    return {
        name
        for section in names
        if pack.data[section].get("source") in (None, ours.data[section]["source"])
        for name in names[section]
        if named[name] == our_values[name]
    }
