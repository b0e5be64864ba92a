"""All that runs the game's Python in a browser. `web/local/python.js` loads it."""

import json
import shutil
import zipfile
from pathlib import Path
from tempfile import NamedTemporaryFile, TemporaryDirectory

from . import contents
from .cache import cached, locked
from .downloads import BROWSER_WHEEL, PURE_WHEEL, PYODIDE, pyodide, wheels
from .errors import BuildError
from .tools import LOCK, check_machine, run_tool
from .webassembly import compiled_modules

WRITE_ARCHIVE = Path(__file__).with_name("write_archive.py")
# Not every host knows that .mjs is JavaScript.
PYODIDE_FILES = {
    "pyodide.mjs": "pyodide.js",
    "pyodide.asm.mjs": "pyodide.asm.js",
    "pyodide.asm.wasm": "pyodide.asm.wasm",
}
AS_WRITTEN, WITHOUT_DOCSTRINGS = 0, 2  # Python's levels of optimization


def build_python(folder: Path) -> None:
    """Raises BuildError."""
    check_machine()
    try:
        with locked():
            folder.mkdir(parents=True, exist_ok=True)
            _build(folder)
    except OSError as error:
        raise BuildError(f"The site's Python could not be built: {error}") from error


def _build(folder: Path) -> None:
    for name, served in PYODIDE_FILES.items():
        shutil.copyfile(pyodide() / name, folder / served)
    # With no packages listed, Pyodide has none to fetch from its own host.
    lock = json.loads((pyodide() / "pyodide-lock.json").read_text("utf-8"))
    (folder / "pyodide-lock.json").write_text(json.dumps(lock | {"packages": {}}), "utf-8")
    # Pyodide insists on a zip, but importing from plain files is quicker.
    zipfile.ZipFile(folder / "empty.zip", "w").close()

    standard = cached("stdlib", PYODIDE, zipfile.ZipFile(pyodide() / "python_stdlib.zip").extractall)
    libraries = wheels(contents.LIBRARIES, [PURE_WHEEL, BROWSER_WHEEL])
    compiled = contents.files_in(compiled_modules())
    # These are .tar.gz files, but under that name some hosts would have the browser unpack them.
    for name, files in (
        ("stdlib.bin", contents.standard_files(standard)),
        ("libraries.bin", contents.library_files(libraries)),
        ("compiled.bin", compiled),
    ):
        shutil.copyfile(_cached_archive(name, files), folder / name)
    with TemporaryDirectory() as scratch:
        _write_archive(contents.game_files(compiled, Path(scratch)), AS_WRITTEN, folder / "game.bin")


def _cached_archive(name: str, files: dict[str, Path]) -> Path:
    """Of files in the cache, whose paths change whenever their content does."""

    def write(folder: Path) -> None:
        folder.mkdir()
        _write_archive(files, WITHOUT_DOCSTRINGS, folder / name)

    return cached(name, [LOCK, WRITE_ARCHIVE, *sorted(map(str, files.values()))], write) / name


def _write_archive(files: dict[str, Path], optimize: int, target: Path) -> None:
    with NamedTemporaryFile("w") as listed:
        json.dump(files, listed, default=str)
        listed.flush()
        run_tool(f"Packing {target.name}", "python", "-P", WRITE_ARCHIVE, listed.name, str(optimize), target)
