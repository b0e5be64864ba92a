"""The page's scripts and style sheets, each joined with all that it imports.

Every request through a service worker costs some milliseconds, and the table has over a hundred files.
"""

import re
import shutil
from pathlib import Path

from .cache import locked
from .contents import SOURCE, files_in
from .downloads import esbuild
from .tools import run

WEB = SOURCE / "web"
LINKED = re.compile(r'(?:type="module" src|rel="stylesheet" href)="/static/([^"]+)"')
LOCAL_STYLE = "local/local.css"


def write_static(folder: Path) -> None:
    """Each bundle keeps its first file's path, so that what it names relative to itself is still there."""
    for name, path in files_in(WEB).items():
        if name == "too-old.js" or path.suffix not in (".js", ".css", ".webmanifest"):
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(path, folder / name)
    linked = {name for page in WEB.glob("*.html") for name in LINKED.findall(page.read_text("utf-8"))}
    with locked():
        _bundle(folder, "--inject:./local/notices.js", *sorted(linked), LOCAL_STYLE)
        _bundle(folder, "local/worker.js", "local/python.js")


def _bundle(folder: Path, *arguments: str) -> None:
    pictures = ("--loader:.svg=file", "--loader:.webp=file", "--asset-names=[dir]/[name]")
    options = (
        "--log-level=warning",
        "--bundle",
        "--format=esm",
        "--charset=utf8",
        "--outbase=.",
        f"--outdir={folder}",
        *pictures,
    )
    run("Bundling the page", esbuild(), *options, *arguments, cwd=WEB)
