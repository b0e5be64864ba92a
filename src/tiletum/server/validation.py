"""Pydantic's complaints about a request or a setting, in words that can be translated."""

from collections.abc import Mapping
from typing import Any

from tiletum.text import Message, msg


def word_fault(fault: Mapping[str, Any]) -> Message:
    """The value itself is never quoted: it may be a token, or megabytes long."""
    figures = fault.get("ctx", {})
    match fault["type"]:
        case "missing":
            return msg("this is required.")
        case "extra_forbidden":
            return msg("there is no such field.")
        case "json_invalid":
            return msg("this is not valid JSON.")
        case "int_type" | "int_parsing" | "int_from_float" | "int_parsing_size":
            return msg("this must be a whole number.")
        case "string_type" | "string_unicode":
            return msg("this must be text.")
        case "bool_type" | "bool_parsing":
            return msg("this must be true or false.")
        case "list_type":
            return msg("this must be a list.")
        case "dict_type" | "model_type" | "model_attributes_type":
            return msg("this must be a JSON object, sent as application/json.")
        case "literal_error":
            return msg("this must be one of {values}.", values=figures["expected"].replace(" or ", ", "))
        case "greater_than":
            return msg("this must be at least {n}.", n=figures["gt"] + 1)
        case "greater_than_equal":
            return msg("this must be at least {n}.", n=figures["ge"])
        case "less_than_equal":
            return msg("this must be at most {n}.", n=figures["le"])
        case "too_short" | "string_too_short":
            return msg("the length must be at least {n}.", n=figures["min_length"])
        case "too_long" | "string_too_long":
            return msg("the length must be at most {n}.", n=figures["max_length"])
        case "string_pattern_mismatch":
            return msg("this must have the form {pattern}", pattern=figures["pattern"])
        case _:
            return msg("this is not a valid value.")
