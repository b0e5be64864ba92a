"""Reading files as people save them, and writing them so that a crash loses nothing."""

import codecs
import errno
import os
import shutil
from collections.abc import Callable
from pathlib import Path

from tiletum.formats.quoting import escaped
from tiletum.text import Message, TiletumError, msg

MEGABYTE = 2**20

FilePath = str | os.PathLike[str]
Refuse = Callable[[Message], TiletumError]

# UTF-32 comes first, because its little-endian mark starts with UTF-16's.
_MARKS = {
    "utf-32": (codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE),
    "utf-16": (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE),
}
_REASONS = {
    errno.ENOENT: msg("there is no such file or folder"),
    errno.ENOTDIR: msg("there is no such file or folder"),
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
        raise refuse(msg("Cannot read {file}: {reason}.", file=_name(path), reason=_reason(error))) from None


def decode(raw: bytes | str, megabytes: int, refuse: Refuse) -> str:
    """Text with plain line ends, from whichever encoding an editor chose."""
    if len(raw) > megabytes * MEGABYTE:
        raise refuse(msg("The file is larger than the limit of {limit} MB.", limit=megabytes))
    text = raw if isinstance(raw, str) else _decode(raw, refuse)
    # Old Windows tools end a file with Ctrl-Z, and some pad it with zeros.
    text = text.lstrip("\ufeff").rstrip("\x1a\0").replace("\r\n", "\n").replace("\r", "\n")
    if "\0" in text or text.startswith(("{\\rtf", "%PDF")):
        raise refuse(msg("The file is not plain text. Save it as plain text, in UTF-8."))
    if not text.strip():
        raise refuse(msg("The file is empty."))
    return _unfenced(text)


def write_text(path: FilePath, text: str, refuse: Refuse) -> None:
    """Replace the file in one step: a reader finds the old content or the new, never a part."""
    try:
        target = Path(path)
        if target.exists() and not target.is_file():  # a pipe or a device must not be replaced
            target.write_bytes(text.encode())
        else:
            _replace(Path(os.path.realpath(target)), text.encode())
    except (OSError, ValueError) as error:
        raise refuse(msg("Cannot write {file}: {reason}.", file=_name(path), reason=_reason(error))) from None


def _unfenced(text: str) -> str:
    """Without the ``` lines of a file copied from a forum or a chat. Line numbers stay as they were."""
    first, _, rest = text.partition("\n")
    if first.startswith("```") and rest.rstrip().endswith("```"):
        return "\n" + rest.rstrip().removesuffix("```")
    return text


def _decode(raw: bytes, refuse: Refuse) -> str:
    if wide := _wide_encoding(raw):
        return codecs.getincrementaldecoder(wide)("replace").decode(raw)
    raw = raw.removeprefix(codecs.BOM_UTF8)
    try:
        # Not final: a file cut inside a letter is for the parser to report, as cut short.
        return codecs.getincrementaldecoder("utf-8")().decode(raw)
    except UnicodeDecodeError as error:
        if b"\0" not in raw and not raw.decode("utf-8", "ignore").isascii():
            line = raw.count(b"\n", 0, error.start) + 1
            mixed = msg("Line {line} is not in UTF-8, though others are. Retype its accents.", line=line)
            raise refuse(mixed) from None
        return raw.decode("cp1252", "replace")


def _wide_encoding(raw: bytes) -> str | None:
    for encoding, marks in _MARKS.items():
        if raw.startswith(marks):
            return encoding
    # With no mark, UTF-16 shows in the zero half of each plain character.
    zeros = [place for place, byte in enumerate(raw[:4]) if byte == 0]
    return "utf-16-le" if zeros == [1, 3] else "utf-16-be" if zeros == [0, 2] else None


def _replace(target: Path, content: bytes) -> None:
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


def _reason(error: OSError | ValueError) -> Message | str:
    if isinstance(error, OSError):
        return _REASONS.get(error.errno or 0) or error.strerror or str(error)
    return str(error)
