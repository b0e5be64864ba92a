"""What a bare `tiletum` keeps in the data folder: its owner key, and the port that it last used."""

import re
from contextlib import suppress
from pathlib import Path

from tiletum.formats.files import write_text
from tiletum.server.settings import SettingsError
from tiletum.tables import tokens


def owner_key(folder: Path) -> str:
    """The secret that reclaims this user's tables in any browser, at any port."""
    file = folder / "owner.key"
    with suppress(FileNotFoundError):
        key = file.read_text("utf-8-sig", errors="replace").strip()
        if re.fullmatch(tokens.KEY, key):
            return key
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    file.touch(mode=0o600)
    write_text(file, tokens.new_token() + "\n", SettingsError)
    return file.read_text().strip()


def last_port(folder: Path) -> int | None:
    with suppress(OSError, ValueError):
        port = int((folder / "port").read_text())
        return port if 0 < port < 2**16 else None
    return None


def remember_port(folder: Path, port: int) -> None:
    with suppress(OSError):  # on a full disk, games can still be looked at
        (folder / "port").write_text(f"{port}\n")
