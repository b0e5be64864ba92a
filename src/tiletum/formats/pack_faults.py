"""What is wrong in a pack, and where."""

from collections.abc import Sequence
from typing import NamedTuple

from tiletum.formats.quoting import shortened
from tiletum.text import Message, TiletumError, msg, plural
from tiletum.text.names import joined

MAX_FAULTS = 100

Place = tuple[str | int, ...]  # keys and list indexes, from the top of the file


class Fault(NamedTuple):
    path: Place
    message: Message
    line: int | None = None  # known only for a pack that was read from text

    @property
    def place(self) -> str:
        """Such as `map.roads[3]`. Entries count from 1, as the file's editor would count them."""
        steps = (f"[{step + 1}]" if isinstance(step, int) else f".{shortened(step)}" for step in self.path)
        return "".join(steps).removeprefix(".")

    @property
    def placed(self) -> Message:
        if not self.path:
            return self.message
        if self.line:
            return msg("Line {line}, {place}: {fault}", line=self.line, place=self.place, fault=self.message)
        return Message("{place}: {fault}", {"place": self.place, "fault": self.message})

    def say(self, lang: str = "en") -> str:
        return self.placed.say(lang)

    def __str__(self) -> str:
        return self.say()


class PackError(TiletumError):
    """A pack that cannot be played. `faults` holds each thing to mend; the message lists them."""

    def __init__(self, message: Message, faults: Sequence[Fault] = ()) -> None:
        super().__init__(message)
        self.faults = list(faults) or [Fault((), message)]

    @classmethod
    def listing(cls, faults: Sequence[Fault], has_more: bool) -> "PackError":
        if has_more:
            heading = msg("The pack has more than {n} faults. These are the first:", n=len(faults))
        else:
            heading = plural("The pack has {n} fault:", "The pack has {n} faults:", len(faults))
        return cls(joined([heading, *(fault.placed for fault in faults)], "\n  "), faults)
