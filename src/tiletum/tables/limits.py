"""The limits on what can be asked of tables. A server takes them from its settings."""

from typing import Literal

from pydantic import BaseModel, NonNegativeFloat, PositiveInt

ENV_PREFIX = "TILETUM_"


class Limits(BaseModel):
    coach_effort: Literal["full", "quick"] = "full"
    notice_delay: NonNegativeFloat = 5.0
    max_name_length: PositiveInt = 40
    max_pack_bytes: PositiveInt = 1_000_000
    max_record_moves: PositiveInt = 5_000
    max_game_moves: PositiveInt = 10_000
    max_table_changes: PositiveInt = 10_000
    max_chat_messages: PositiveInt = 2_000
    max_bot_tables: PositiveInt = 500
    cached_tables: PositiveInt = 500


def variable(setting: str) -> str:
    return ENV_PREFIX + setting.upper()
