"""The whole site. Its pages are at the top, and all else is in a folder named by its content's hash.

So a page never gets a file of another release, whatever the host or the browser has cached.
"""

import base64
import html
import json
import re
import shutil
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

from tiletum.tables import opening
from tiletum.tables.limits import Limits
from tiletum.text import LANGUAGES
from tiletum.text.catalogue import catalogue

from .bundles import LOCAL_STYLE, WEB, write_static
from .contents import files_in
from .errors import BuildError
from .python import build_python

SERVICE_WORKER = "service-worker.js"
RELEASE = "release-[0-9a-f]{12}"
# The worker is not bound by it, and so may run WebAssembly.
POLICY = "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'self'"


def build_site(folder: Path, source: str = "") -> str:
    """Gives the release's name. `source` is where visitors can get the project, to host a table."""
    earlier = _earlier_build(folder)
    with TemporaryDirectory() as work:
        files = Path(work) / "files"
        build_python(files / "python")
        _write_files(files)
        site = Path(work) / "site"
        release = assemble(files, site, source)
        for path in earlier:
            shutil.rmtree(path)
        shutil.copytree(site, folder, dirs_exist_ok=True)
    return release


def assemble(files: Path, site: Path, source: str = "") -> str:
    """Put the pages and the service worker round a release's files. Gives its name."""
    release = f"release-{sha256(json.dumps(_listing(files)).encode()).hexdigest()[:12]}"
    shutil.copytree(files, site / release)
    for page in (files / "static").glob("*.html"):
        _write(site / page.name, _page(page, release, source))
    manifest = json.loads(
        (WEB / "manifest.webmanifest").read_text("utf-8").replace('"/static', f'"{release}/static')
    )
    del manifest["id"]  # which would count from the host's root; without one, the start address serves
    _write(site / "manifest.webmanifest", json.dumps(manifest | {"start_url": "./"}))
    listed = json.dumps({"name": release, "files": _listing(site)})
    _write(
        site / SERVICE_WORKER,
        f"self.release = {listed};\n{(WEB / 'local' / SERVICE_WORKER).read_text('utf-8')}",
    )
    return release


def _earlier_build(folder: Path) -> list[Path]:
    """Its releases. A folder with other files in it is refused, since some would be overwritten."""
    found = [path for path in folder.glob("*") if not path.name.startswith(".")]
    releases = [path for path in found if re.fullmatch(RELEASE, path.name)]
    if found and not releases:
        raise BuildError(
            f"{folder} holds other files. Give a new or empty folder, or that of an earlier build."
        )
    return releases


def _write_files(files: Path) -> None:
    write_static(files / "static")
    _write(
        files / "ui/server.json", json.dumps(opening.choices(Limits()) | {"shared": True, "address": None})
    )
    for lang in set(LANGUAGES) - {"en"}:
        _write(files / f"ui/messages/{lang}.json", json.dumps(catalogue(lang).entries, ensure_ascii=False))


def _page(page: Path, release: str, source: str) -> str:
    style = f'<link rel="stylesheet" href="/static/{LOCAL_STYLE}">'
    policy = f'<meta http-equiv="Content-Security-Policy" content="{POLICY}">'
    return (
        page.read_text("utf-8")
        .replace("</head>", f"  {style}\n  </head>")
        .replace("<html ", f'<html data-local data-source="{html.escape(source)}" ')
        .replace("<title>", f"{policy}\n    <title>")
        .replace('="/static/', f'="{release}/static/')
        .replace('="/manifest', '="manifest')
    )


def _listing(folder: Path) -> dict[str, tuple[str, int]]:
    """Each file's SHA-256 and size."""
    contents = {name: path.read_bytes() for name, path in sorted(files_in(folder).items())}
    return {
        name: (base64.b64encode(sha256(raw).digest()).decode(), len(raw)) for name, raw in contents.items()
    }


def _write(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, "utf-8", newline="\n")
