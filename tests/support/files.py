"""Sample files, and the ways in which people's editors save them."""

import codecs
import unicodedata
from pathlib import Path

SAMPLES = Path(__file__).parents[1] / "formats" / "samples"
SMALL_PACK = SAMPLES / "pack-format-1.toml"
SMALL_PACK_2 = SAMPLES / "pack-format-2.toml"

PNG = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"
NOT_TEXT = {
    "an image": PNG + bytes(range(256)),
    "an image that is also Windows-1252": PNG,
    "a zip file": b"PK\x03\x04\x00\x00\xff\xfe\x01",
    "a PDF": b"%PDF-1.7\n%\xe2\xe3\xcf\xd3\n1 0 obj\n" + b"." * 40,
}
SAVES = {
    "UTF-8": str.encode,
    "BOM": lambda text: text.encode("utf-8-sig"),
    "two BOMs": lambda text: codecs.BOM_UTF8 + text.encode("utf-8-sig"),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "UTF-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16 big-endian": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "UTF-16 with no BOM": lambda text: text.encode("utf-16-le"),
    "UTF-16 big-endian with no BOM": lambda text: text.encode("utf-16-be"),
    "UTF-32": lambda text: text.encode("utf-32"),
    "Windows-1252": lambda text: text.encode("cp1252"),
    "decomposed accents": lambda text: unicodedata.normalize("NFD", text).encode(),
    "trailing spaces": lambda text: text.replace("\n", " \t\n").encode(),
    "no last line end": lambda text: text.rstrip().encode(),
    "Ctrl-Z": lambda text: text.encode() + b"\x1a",
}
