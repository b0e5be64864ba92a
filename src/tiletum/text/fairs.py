"""What each fair tile scores, in words and in icons."""

from typing import TYPE_CHECKING, Final

from tiletum.text.message import Message, msg
from tiletum.text.names import amount

if TYPE_CHECKING:
    from tiletum.engine.components import Pack

ICONS: Final = {
    "houses": ["house"],
    "pillars": ["pillar"],
    "house-and-pillar": ["house", "pillar"],
    "contracts": ["contract"],
    "crests": ["crest"],
    "cathedrals": ["cathedral"],
    "contract-and-crest": ["contract", "crest"],
    "contract-and-cathedral": ["contract", "cathedral"],
    "upper-characters": ["character"],
    "buildings": ["building"],
    "king": ["king"],
}


def fair_text(pack: "Pack", counts: str, value: int) -> Message:
    """`value` is the tile's VP with the round's bonus."""
    if counts == "king":
        return msg("{vp} plus the VP of your king space", vp=amount("vp", value))
    return msg("{vp} for each {thing}", vp=amount("vp", value), thing=_counted(pack, counts))


def fair_icons(counts: str) -> list[str]:
    return ICONS[counts]


def _counted(pack: "Pack", counts: str) -> Message:
    rules = pack.rules
    match counts:
        case "houses":
            return msg("house on the map")
        case "pillars":
            return msg("pillar on the map")
        case "house-and-pillar" if rules.fair_pairs_across_towns:
            return msg("pair of a house and a pillar on the map")
        case "house-and-pillar":
            return msg("town with both your house and your pillar")
        case "contracts":
            return msg("fulfilled contract")
        case "crests" if rules.fair_counts_stored_crests:
            return msg("crest, placed or in your warehouse")
        case "crests":
            return msg("crest on a building")
        case "cathedrals":
            return msg("cathedral tile")
        case "contract-and-crest" if rules.fair_counts_stored_crests:
            return msg("pair of a fulfilled contract and a crest")
        case "contract-and-crest":
            return msg("pair of a fulfilled contract and a placed crest")
        case "contract-and-cathedral":
            return msg("pair of a fulfilled contract and a cathedral tile")
        case "upper-characters":
            return msg("character on floor 2 or 3")
        case "buildings" if rules.fair_counts_full_buildings:
            return msg("building with no empty room")
        case "buildings":
            return msg("complete building")
    raise ValueError(f"no fair counts {counts}")
