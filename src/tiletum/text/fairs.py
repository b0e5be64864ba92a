"""What each fair tile scores, in words and in icons."""

from typing import Final

from tiletum.engine.components import Pack
from tiletum.text.message import Message, msg
from tiletum.text.names import amount

# The icons of each tile, and the thing for which it scores.
TILES: Final = {
    "houses": (["house"], msg("house on the map")),
    "pillars": (["pillar"], msg("pillar on the map")),
    "house-and-pillar": (["house", "pillar"], msg("town with both your house and your pillar")),
    "contracts": (["contract"], msg("fulfilled contract")),
    "crests": (["crest"], msg("crest on a building")),
    "cathedrals": (["cathedral"], msg("cathedral tile")),
    "contract-and-crest": (["contract", "crest"], msg("pair of a fulfilled contract and a placed crest")),
    "contract-and-cathedral": (
        ["contract", "cathedral"],
        msg("pair of a fulfilled contract and a cathedral tile"),
    ),
    "upper-characters": (["character"], msg("character on floor 2 or 3")),
    "buildings": (["building"], msg("complete building")),
}


def fair_text(pack: Pack, counts: str, value: int) -> Message:
    """`value` is the tile's VP with the round's bonus."""
    if counts == "king":
        return msg("{vp} plus the VP of your king space", vp=amount("vp", value))
    return msg("{vp} for each {thing}", vp=amount("vp", value), thing=counted_thing(pack, counts))


def fair_icons(counts: str) -> list[str]:
    return ["king"] if counts == "king" else TILES[counts][0]


def counted_thing(pack: Pack, counts: str) -> Message:
    match counts:
        case "king":
            return msg("your king space")
        case "house-and-pillar" if pack.rules.fair_pairs_across_towns:
            return msg("pair of a house and a pillar on the map")
        case "crests" if pack.rules.fair_counts_stored_crests:
            return msg("crest, placed or in your warehouse")
        case "contract-and-crest" if pack.rules.fair_counts_stored_crests:
            return msg("pair of a fulfilled contract and a crest")
        case "buildings" if pack.rules.fair_counts_full_buildings:
            return msg("building with no empty room")
    return TILES[counts][1]
