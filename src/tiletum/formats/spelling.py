"""What a misspelt name was meant to be."""

from collections.abc import Iterable

from rapidfuzz import process
from rapidfuzz.distance import OSA

from tiletum.formats.faults import quoted
from tiletum.text import Message, msg


def nearest(name: str, known: Iterable[str]) -> str | None:
    """The known name that is fewest slips away, if at least half of it is right."""
    found = process.extractOne(name[:100], sorted(known), scorer=OSA.normalized_similarity, score_cutoff=0.5)
    return found[0] if found else None


def suggesting(fault: Message, meant: str | None) -> Message:
    return msg("{fault} Did you mean {name}?", fault=fault, name=quoted(meant)) if meant else fault
