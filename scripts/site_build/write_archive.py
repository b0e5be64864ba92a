"""Packs files as a gzipped tar, with Python source as bytecode. The same files give the same bytes.

It runs in the pinned Python, whose bytecode is Pyodide's: python write_archive.py LIST OPTIMIZE TARGET
LIST is a JSON file of the paths in the archive, each with the file to put there.
"""

import gzip
import io
import json
import py_compile
import sys
import tarfile
from pathlib import Path
from tempfile import TemporaryDirectory


def bytecode(source: str, name: str, optimize: int) -> bytes:
    with TemporaryDirectory() as folder:
        made, timeless = Path(folder, "made.pyc"), py_compile.PycInvalidationMode.UNCHECKED_HASH
        if not py_compile.compile(source, str(made), name, optimize=optimize, invalidation_mode=timeless):
            sys.exit(1)  # it has printed the syntax error
        return made.read_bytes()


def write(files: dict[str, str], optimize: int, target: Path) -> None:
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w", format=tarfile.USTAR_FORMAT) as archive:
        for name, source in sorted(files.items()):
            is_code = name.endswith(".py")
            content = bytecode(source, name, optimize) if is_code else Path(source).read_bytes()
            entry = tarfile.TarInfo(f"{name}c" if is_code else name)
            entry.size = len(content)
            archive.addfile(entry, io.BytesIO(content))
    target.write_bytes(gzip.compress(packed.getvalue(), mtime=0))


if __name__ == "__main__":
    write(json.loads(Path(sys.argv[1]).read_text("utf-8")), int(sys.argv[2]), Path(sys.argv[3]))
