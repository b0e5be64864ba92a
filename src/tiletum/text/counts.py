"""The counts behind a score, in words."""

from tiletum.text.message import Message, plural


def counted(things: str, n: int) -> Message:
    match things:
        case "houses":
            return plural("{n} house", "{n} houses", n)
        case "pillars":
            return plural("{n} pillar", "{n} pillars", n)
        case "resources":
            return plural("{n} resource", "{n} resources", n)
    raise ValueError(f"nothing counts {things}")


def fair_sum(counts: str, value: int, count: int, vp: int) -> Message:
    """How a fair that pays `value` each time comes to `vp`. The king's adds the VP of a king space."""
    if counts != "king":
        return Message("{count} × {value}", {"count": count, "value": value})
    sign = "−" if vp < value else "+"
    return Message("{value} {sign} {space}", {"value": value, "sign": sign, "space": abs(vp - value)})
