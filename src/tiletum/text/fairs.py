"""What each fair tile scores, in words and in icons."""

from typing import Final

from tiletum.text.message import Message, msg
from tiletum.text.names import amount

CONDITIONS: Final = {
    "houses": (msg("house on the map"), ["house"]),
    "pillars": (msg("pillar on the map"), ["pillar"]),
    "house-and-pillar": (msg("town with both your house and your pillar"), ["house", "pillar"]),
    "contracts": (msg("fulfilled contract"), ["contract"]),
    "crests": (msg("crest on a building"), ["crest"]),
    "cathedrals": (msg("cathedral tile"), ["cathedral"]),
    "contract-and-crest": (msg("pair of a fulfilled contract and a placed crest"), ["contract", "crest"]),
    "contract-and-cathedral": (
        msg("pair of a fulfilled contract and a cathedral tile"),
        ["contract", "cathedral"],
    ),
    "upper-characters": (msg("character on floor 2 or 3"), ["character"]),
    "buildings": (msg("complete building"), ["building"]),
}


def fair_text(counts: str, vp: int) -> Message:
    if counts == "king":
        return msg("{vp} plus the VP of your king space", vp=amount("vp", vp))
    return msg("{vp} for each {thing}", vp=amount("vp", vp), thing=CONDITIONS[counts][0])


def fair_icons(counts: str) -> list[str]:
    return ["king"] if counts == "king" else CONDITIONS[counts][1]
