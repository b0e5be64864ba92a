"""All that a person reads, in English and Spanish."""

from tiletum.text.message import LANGUAGES, Message, TiletumError, msg, msg_in, phrase, plural

__all__ = ["LANGUAGES", "Message", "TiletumError", "msg", "msg_in", "phrase", "plural"]
