"""What is fetched or slow to make, kept between builds. The folder can be deleted between any two."""

import shutil
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from hashlib import sha256
from pathlib import Path

from platformdirs import user_cache_path


def cache_folder() -> Path:
    return user_cache_path("tiletum", appauthor=False) / "site"


@contextmanager
def locked() -> Iterator[None]:
    """Builds take turns, so that none meets another's half-made folder."""
    import fcntl  # Windows has none, and must get as far as being told that it cannot build

    cache_folder().mkdir(parents=True, exist_ok=True)
    with (cache_folder() / "lock").open("w") as file:
        fcntl.flock(file, fcntl.LOCK_EX)
        yield


def cached(name: str, inputs: Iterable[str | Path], make: Callable[[Path], object]) -> Path:
    """The folder that `make` creates from these inputs: texts, and files, which count by their content."""
    key = sha256()
    for each in inputs:
        key.update(sha256(each.read_bytes() if isinstance(each, Path) else each.encode()).digest())
    folder = cache_folder() / f"{name}-{key.hexdigest()[:16]}"
    # A mark, since a conda environment cannot be made elsewhere and then renamed.
    done = folder.with_name(f"{folder.name}.done")
    if not (done.exists() and folder.exists()):
        print(f"Preparing {name}...", file=sys.stderr)
        done.unlink(missing_ok=True)
        shutil.rmtree(folder, ignore_errors=True)
        make(folder)
        done.touch()
    return folder
