"""Where each player's VP come from, with the counts behind them."""

from collections.abc import Sequence

from tiletum.engine import scoring
from tiletum.engine.pieces import Data
from tiletum.engine.state import Player, State
from tiletum.engine.terms import RESOURCES_PER_VP, VP_SOURCES
from tiletum.scene import shapes
from tiletum.text import names

SOURCE_ICONS = {
    "start": "vp",
    "contracts": "contract",
    "cathedrals": "cathedral",
    "rewards": "tile",
    "king": "king",
    "fairs": "fair",
    "map": "house",
    "buildings": "building",
    "resources": "any",
}


def sources(state: State, held_fairs: Sequence[list[Data]], lang: str) -> list[shapes.VpSource]:
    """Those of final scoring count as if the game ended now."""
    columns = [_column(state, player, held_fairs) for player in state.players]
    return [
        {
            "source": source,
            "icon": SOURCE_ICONS[source],
            "label": names.vp_source(source).say(lang),
            "final": source in ("map", "buildings", "resources"),
            "vp": [vp[source] for vp, _ in columns],
            "counts": [counts.get(source, "") for _, counts in columns],
        }
        for source in VP_SOURCES
    ]


def _column(
    state: State, player: Player, held_fairs: Sequence[list[Data]]
) -> tuple[dict[str, int], dict[str, str]]:
    vp = dict(zip(VP_SOURCES, player.vp_by_source, strict=True)) | {
        "map": scoring.map_vp(player),
        "buildings": scoring.buildings_vp(state, player),
        "resources": scoring.resources_vp(player),
    }
    final = scoring.final_counts(player)
    takings = [fair[player.seat]["vp"] if fair[player.seat]["attends"] else 0 for fair in held_fairs]
    return vp, {
        "contracts": str(len(player.contracts)),
        "cathedrals": str(len(player.cathedrals)),
        "fairs": " +".join(map(str, takings)).replace("+-", "−") if len(takings) > 1 else "",
        "map": f"{final['houses']} × {final['pillars']}",
        "buildings": str(final["buildings"]),
        "resources": f"{final['resources']} ÷ {RESOURCES_PER_VP}",
    }
