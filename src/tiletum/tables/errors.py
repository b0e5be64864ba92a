"""Refusals, each with its HTTP status and a code that a client can act on."""

from tiletum.errors import IllegalMove
from tiletum.tables.limits import variable
from tiletum.text import Message, TiletumError, msg


class Refused(TiletumError):
    status = 422
    code = "invalid"


class Unauthorised(Refused):
    status = 401
    code = "unauthorised"


class Forbidden(Refused):
    status = 403
    code = "forbidden"


class NotFound(Refused):
    status = 404
    code = "not-found"


class Conflict(Refused):
    status = 409
    code = "conflict"


class Stale(Conflict):
    code = "stale"


class NotPlaying(Conflict):
    code = "not-playing"


class Damaged(Conflict):
    code = "damaged"


class Newer(Conflict):
    code = "newer"


class OverLimit(Refused):
    """Names the setting, so that whoever runs the server knows what to raise."""

    code = "limit"

    def __init__(self, reason: Message, setting: str) -> None:
        super().__init__(msg("{reason} (limit: {setting})", reason=reason, setting=variable(setting)))
        self.reason = reason  # for a player, who can do nothing about the setting


class TooLarge(OverLimit):
    status = 413


class TooMany(OverLimit):
    status = 429


class Unavailable(Refused):
    status = 503
    code = "unavailable"


def refusal_data(error: TiletumError, lang: str) -> tuple[int, dict[str, str | None]]:
    """The status and the body of its answer."""
    status, code = (error.status, error.code) if isinstance(error, Refused) else (422, "invalid")
    body: dict[str, str | None] = {"detail": error.say(lang), "code": code}
    if isinstance(error, IllegalMove):
        body |= {"code": "illegal-move", "rule": error.rule}
    if isinstance(error, OverLimit):
        body["reason"] = error.reason.say(lang)
    return status, body
