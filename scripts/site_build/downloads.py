"""Pyodide and esbuild from npm, and wheels from PyPI, each checked against its pinned hash."""

import hashlib
import io
import re
import tarfile
import tomllib
import zipfile
from collections.abc import Iterable, Sequence
from http.client import HTTPException
from pathlib import Path
from typing import NamedTuple
from urllib.request import urlopen

from .cache import cached
from .errors import BuildError

ROOT = Path(__file__).resolve().parents[2]


class Pin(NamedTuple):
    url: str
    hash: str  # as in uv.lock: sha256:HEX

    def fetch(self) -> io.BytesIO:
        try:
            with urlopen(self.url, timeout=60) as response:
                content = response.read()
        except (OSError, HTTPException) as error:
            raise BuildError(f"{self.url} could not be fetched: {error}") from error
        if (found := f"sha256:{hashlib.sha256(content).hexdigest()}") != self.hash:
            raise BuildError(f"{self.url} is not the pinned file: its hash is {found}, not {self.hash}.")
        return io.BytesIO(content)


ESBUILD = Pin(
    "https://registry.npmjs.org/@esbuild/linux-x64/-/linux-x64-0.28.0.tgz",
    "sha256:e94bf1c7f44197b22cf6a787578eca9af805aa9624104488252de2a765c6a4f0",
)
# These go together with the version of Python in conda-linux-64.lock.
PYODIDE = Pin(
    "https://registry.npmjs.org/pyodide/-/pyodide-314.0.8.tgz",
    "sha256:9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb",
)
BROWSER_WHEEL = "cp314-cp314-pyemscripten_2026_0_wasm32"
TOOL_WHEEL = r"cp3\d+-abi3-manylinux.*x86_64|cp314-cp314-manylinux.*x86_64"
PURE_WHEEL = "py3-none-any"


def pyodide() -> Path:
    return _npm_package("pyodide", PYODIDE)


def esbuild() -> Path:
    return _npm_package("esbuild", ESBUILD) / "bin/esbuild"


def _npm_package(name: str, pin: Pin) -> Path:
    def unpack(folder: Path) -> None:
        with tarfile.open(fileobj=pin.fetch()) as archive:
            archive.extractall(folder, filter="data")

    return cached(name, pin, unpack) / "package"


def wheels(names: Iterable[str], tags: Sequence[str]) -> list[Path]:
    """Those packages of uv.lock and all that they need, unpacked: of each, the wheel with the first tag."""
    locked = {each["name"]: each for each in tomllib.loads((ROOT / "uv.lock").read_text("utf-8"))["package"]}
    wanted, folders = list(names), []
    for name in wanted:
        package = locked.get(name, {})
        wanted += [each["name"] for each in package.get("dependencies", []) if each["name"] not in wanted]
        pins = [
            Pin(wheel["url"], wheel["hash"])
            for tag in tags
            for wheel in package.get("wheels", [])
            if re.search(rf"({tag})\.whl$", wheel["url"])
        ]
        if not pins:
            raise BuildError(f"uv.lock has no wheel of {name} for {' or '.join(tags)}.")
        folders.append(_unpacked(name, pins[0]))
    return folders


def _unpacked(name: str, wheel: Pin) -> Path:
    return cached(name, wheel, lambda folder: zipfile.ZipFile(wheel.fetch()).extractall(folder))
