"""The limits on what can be asked of tables. A server takes them from its settings, and checks them."""

from dataclasses import dataclass
from typing import Annotated, Literal

from annotated_types import Ge, Gt

ENV_PREFIX = "TILETUM_"

Positive = Annotated[int, Gt(0)]


@dataclass(eq=False)
class Limits:
    coach_effort: Literal["full", "quick"] = "full"
    notice_delay: Annotated[float, Ge(0)] = 5.0
    max_name_length: Positive = 40
    max_pack_bytes: Positive = 1_000_000
    max_record_moves: Positive = 5_000
    max_game_moves: Positive = 10_000
    max_table_changes: Positive = 10_000
    max_chat_messages: Positive = 2_000
    max_bot_tables: Positive = 500
    cached_tables: Positive = 500


def variable(setting: str) -> str:
    return ENV_PREFIX + setting.upper()
