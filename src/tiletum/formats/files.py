"""Reading files as people save them, and writing them so that a crash loses nothing."""

import errno
import math
import os
import shutil
from collections.abc import Callable
from pathlib import Path

from tiletum.formats.quoting import escaped
from tiletum.text import Message, TiletumError, msg

MEGABYTE = 2**20

FilePath = str | os.PathLike[str]
Refuse = Callable[[Message], TiletumError]

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]
_REASONS = {
    errno.ENOENT: msg("there is no such file or folder"),
    errno.ENOTDIR: msg("a file stands where a folder is needed"),
    errno.EEXIST: msg("a file stands where a folder is needed"),
    errno.EISDIR: msg("it is a folder"),
    errno.EACCES: msg("permission is denied"),
    errno.EPERM: msg("permission is denied"),
    errno.EROFS: msg("the disk is read-only"),
    errno.ENOSPC: msg("the disk is full"),
}


def read_bytes(path: FilePath, megabytes: int, refuse: Refuse) -> bytes:
    """The file's content, or just enough of it to show that it is too large."""
    try:
        with Path(path).open("rb") as file:
            return file.read(megabytes * MEGABYTE + 1)
    except (OSError, ValueError) as error:
        raise refuse(msg("Cannot read {file}: {reason}.", file=_name(path), reason=reason(error))) from None


def decode(raw: bytes | str, megabytes: int, refuse: Refuse, not_text: Message) -> str:
    """Text with plain line ends, from whichever encoding an editor chose."""
    from charset_normalizer import from_bytes  # here, so that `import tiletum` loads no library

    if len(raw) > megabytes * MEGABYTE:
        raise refuse(msg("The file is larger than the limit of {limit} MB.", limit=megabytes))
    if not isinstance(raw, str):
        # With the default threshold and samples, a comment such as "# =-=-=-" is refused or misread.
        readings = from_bytes(raw, cp_isolation=_ENCODINGS, threshold=math.inf, chunk_size=4096)
        # They are ranked by looks, but valid UTF-8 is no accident, unless its zeros show it to be UTF-16.
        utf_8 = (each for each in readings if each.encoding == "utf_8" and 0 not in each.raw.rstrip(b"\0"))
        found = next(utf_8, readings.best())
        if found is None:
            raise refuse(not_text)
        raw = str(found)
    # Old Windows tools end a file with Ctrl-Z, and some pad it with zeros.
    text = raw.lstrip("\ufeff").rstrip("\x1a\0").replace("\r\n", "\n").replace("\r", "\n")
    if not text.strip():
        raise refuse(msg("The file is empty."))
    return text


def write_text(path: FilePath, text: str, refuse: Refuse) -> None:
    """`replace` the file, or the one that it links to."""
    try:
        target = Path(path)
        if target.exists() and not target.is_file():  # a pipe or a device must not be replaced
            target.write_bytes(text.encode())
        else:
            replace(Path(os.path.realpath(target)), text.encode())
    except (OSError, ValueError) as error:
        raise refuse(msg("Cannot write {file}: {reason}.", file=_name(path), reason=reason(error))) from None


def reason(error: OSError | ValueError) -> Message | str:
    """Why a file cannot be used, as the end of a sentence."""
    if isinstance(error, OSError):
        return _REASONS.get(error.errno or 0) or error.strerror or str(error)
    return str(error)


def replace(target: Path, content: bytes) -> None:
    """Whatever happens, the file holds all the old content or all the new."""
    draft = target.with_name(f".tiletum-{os.urandom(6).hex()}.tmp")
    try:
        with draft.open("xb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
    if os.name == "posix":  # the new name is safe only once its folder is on disk
        folder = os.open(target.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def _name(path: FilePath) -> str:
    return escaped(os.fspath(path))
