"""What to say when an optional library is missing."""

from tiletum.text.message import Message, msg


def missing_extra(library: str, extra: str) -> Message:
    return msg(
        "This needs {library}, from the {extra} extra. In Tiletum's folder, run "
        '`pip install ".[{extra}]"`, or start commands with `uvx --from ".[{extra}]" tiletum`.',
        library=library,
        extra=extra,
    )
