"""What whoever runs the server can set, by flag or by `TILETUM_*` variable."""

from pathlib import Path
from typing import Annotated, Any, Literal

import platformdirs
from pydantic import BeforeValidator, Field, PositiveInt, StringConstraints, ValidationError
from pydantic_settings import BaseSettings, SettingsConfigDict

from tiletum.server.validation import word_fault
from tiletum.tables.limits import ENV_PREFIX, Limits, variable
from tiletum.tables.tokens import hashed
from tiletum.text import TiletumError, msg

LogLevel = Annotated[Literal["debug", "info", "warning", "error"], BeforeValidator(str.lower)]
BaseUrl = Annotated[str, StringConstraints(pattern=r"^https?://[^/\s?#@]+/?$")]


class SettingsError(TiletumError):
    pass


class Settings(BaseSettings, Limits):
    model_config = SettingsConfigDict(env_prefix=ENV_PREFIX, env_ignore_empty=True, frozen=True)

    host: str = "127.0.0.1"
    port: int = Field(default=8453, ge=0, le=65535)
    db: str | None = None
    data_dir: Path = Field(default_factory=lambda: platformdirs.user_data_path("tiletum", appauthor=False))
    workers: int = Field(default=1, ge=1, le=64)
    bot_workers: int = Field(default=2, ge=1, le=60)
    public_url: BaseUrl | None = None
    allowed_hosts: str = "*"
    trusted_proxies: str = "127.0.0.1,::1"
    log_level: LogLevel = "info"
    push_services: str = ""
    push_contact: str = Field(default="tiletum@example.org", pattern=r"^[^@\s]+@[^@\s]+$")

    max_body_bytes: PositiveInt = 6_000_000
    max_body_values: PositiveInt = 110_000  # the largest pack, in the longest record
    max_request_seconds: PositiveInt = 30
    max_unfinished_requests: PositiveInt = 1_000
    max_sockets: PositiveInt = 4_000
    max_sockets_per_address: PositiveInt = 1_000
    max_tables_per_minute: PositiveInt = 1_200
    max_players_per_minute: PositiveInt = 120
    max_messages_per_minute: PositiveInt = 600
    max_jobs: PositiveInt = 64

    @property
    def database(self) -> str:
        return self.db or str(self.data_dir / "tiletum.db")

    @property
    def database_mark(self) -> str:
        """Tells two servers' databases apart, without giving away a path or a password."""
        is_url = "://" in self.database
        place = (
            self.database.rpartition("@")[2].partition("?")[0] if is_url else Path(self.database).resolve()
        )
        return hashed(str(place))[:8]

    def as_environment(self) -> dict[str, str]:
        """The way that settings reach the other server processes."""
        return {variable(name): str(value) for name, value in self if value is not None}


def read_settings(**flags: Any) -> Settings:
    """A flag that was given wins over its variable."""
    given = {name: value for name, value in flags.items() if value is not None}
    try:
        return Settings(**given)
    except ValidationError as error:
        fault = error.errors()[0]
        name = str(fault["loc"][0])
        place = f"--{name.replace('_', '-')}" if name in given else variable(name)
        raise SettingsError(msg("{place}: {fault}", place=place, fault=word_fault(fault))) from None
