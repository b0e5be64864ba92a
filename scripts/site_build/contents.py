"""Which files of the standard library, of other libraries and of the game go to the browser."""

import json
import re
from pathlib import Path

from tiletum.text import LANGUAGES
from tiletum.text.catalogue import parsed

from .downloads import ROOT

SOURCE = ROOT / "src/tiletum"

LIBRARIES = (
    *("cachetools", "charset-normalizer", "markdown-it-py", "openskill"),
    *("platformdirs", "pydantic", "snowballstemmer", "tomli", "tomlkit"),
)
UNUSED_PACKAGES = ("text/locales", "adapters", "cli", "lab", "server", "web", "workers", "__main__")
UNUSED_STANDARD_MODULES = (
    *("_pydatetime", "_pyio", "_pyrepl", "bdb", "cProfile", "compileall", "dbm", "doctest", "ftplib"),
    *("imaplib", "mailbox", "modulefinder", "multiprocessing", "optparse", "pdb", "pickletools", "plistlib"),
    *("poplib", "profile", "pstats", "pyclbr", "pydoc", "smtplib", "socketserver", "sqlite3", "tarfile"),
    *("trace", "unittest", "wave", "wsgiref", "xml", "xmlrpc"),
)


def files_in(folder: Path, *unused: str) -> dict[str, Path]:
    """By their paths in it, but for the modules that these patterns match."""
    left_out = re.compile("|".join([r"(.*/)?(__pycache__|\..*)/", *(rf"{each}(/|\.py$)" for each in unused)]))
    found = {path.relative_to(folder).as_posix(): path for path in folder.rglob("*") if path.is_file()}
    return {name: path for name, path in found.items() if not left_out.match(name)}


def standard_files(folder: Path) -> dict[str, Path]:
    return files_in(folder, *UNUSED_STANDARD_MODULES)


def library_files(wheels: list[Path]) -> dict[str, Path]:
    unused = re.compile(r".*\.dist-info/(?!.*(LICEN[CS]E|COPYING))|.*\.pyi$")  # licences go with the code
    found = {name: path for wheel in wheels for name, path in files_in(wheel, "pydantic/v1").items()}
    return {name: path for name, path in found.items() if not unused.match(name)}


def game_files(compiled: dict[str, Path], scratch: Path) -> dict[str, Path]:
    """A compiled module's source is left out, so that it can never run in its place."""
    modules = [name.removeprefix("tiletum/").split(".")[0] for name in compiled]
    found = files_in(SOURCE, *UNUSED_PACKAGES, *modules)
    for lang in set(LANGUAGES) - {"en"}:
        found[f"text/locales/{lang}.json"] = scratch / lang
        (scratch / lang).write_text(json.dumps(parsed(lang)), "utf-8")
    return {f"tiletum/{name}": path for name, path in found.items()}
