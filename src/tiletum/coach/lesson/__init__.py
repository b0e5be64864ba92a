"""The guided first game: what to tell a new player in any position of its first round."""

from tiletum.coach.lesson.guide import Guidance, guidance, was_taught
from tiletum.coach.lesson.script import script

__all__ = ["Guidance", "guidance", "script", "was_taught"]
