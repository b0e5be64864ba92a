"""List what each catalogue lacks, as entries ready to paste, and all else that is wrong with it.

    python scripts/missing_words.py [PART-OF-A-PATH ...]

Babel reads and writes the catalogues. Its extractors are not used: they miss a message that is
a figure of another, such as `t("Take {tile}", {tile: t("a crest")})`.
"""

import ast
import io
import re
import sys
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from string import Formatter

from babel.messages.catalog import Catalog
from babel.messages.pofile import read_po, write_po

from tiletum.text import LANGUAGES
from tiletum.text.catalogue import as_tuple

SOURCE = Path(__file__).parent.parent / "src" / "tiletum"
# What the leading string arguments of each marking function are.
PYTHON = {"msg": ["text"], "phrase": ["text"], "msg_in": ["context", "text"], "plural": ["text", "many"]}
SCRIPT = {"t": ["text"], "tc": ["context", "text"], "tn": ["text", "many"]}

STRING = r"""(?:"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*')"""
STRINGS = rf"{STRING}(?:\s*\+\s*{STRING})*"
CALL = re.compile(rf"(?<![\w$])(?<![^.]\.)(t|tc|tn)\(\s*({STRINGS})(?:\s*,\s*({STRINGS}))?")
COMMENT_LINE = re.compile(r"^[ \t]*(//|/\*|\*).*$", re.MULTILINE)


@dataclass(frozen=True)
class Source:
    """A message as the code spells it."""

    text: str
    many: str | None = None
    context: str | None = None


@dataclass(frozen=True)
class Entry:
    source: Source
    forms: tuple[str, ...]
    path: Path
    plurals: int = 2  # how many forms its language has


def in_python(code: str) -> Iterator[Source]:
    for node in ast.walk(ast.parse(code)):
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Name) and node.func.id in PYTHON:
            roles = PYTHON[node.func.id]
            texts = [str(each.value) for each in node.args[: len(roles)] if isinstance(each, ast.Constant)]
            if len(texts) == len(roles):
                yield Source(**dict(zip(roles, texts, strict=True)))


def in_script(code: str) -> Iterator[Source]:
    for name, *arguments in CALL.findall(COMMENT_LINE.sub("", code)):
        texts = ["".join(map(ast.literal_eval, re.findall(STRING, each))) for each in arguments]
        yield Source(**dict(zip(SCRIPT[name], texts, strict=False)))


def in_pack(code: str) -> Iterator[Source]:
    return (Source(crest, context="crest") for crest in tomllib.loads(code)["tiles"]["crests"])


def used(root: Path) -> dict[Source, list[Path]]:
    places: dict[Source, list[Path]] = {}
    for pattern, extract in (("*.py", in_python), ("*.js", in_script), ("base.toml", in_pack)):
        for path in sorted(root.rglob(pattern)):
            for source in extract(path.read_text(encoding="utf-8")):
                places.setdefault(source, []).append(path)
    return places


def translated(root: Path, lang: str) -> list[Entry]:
    entries = []
    for path in sorted((root / "text" / "locales" / lang).glob("*.po")):
        with path.open("rb") as file:
            for each in (catalog := read_po(file)):
                ids, forms = as_tuple(each.id), as_tuple(each.string or "")
                if each.id and all(forms):
                    source = Source(ids[0], ids[1] if len(ids) > 1 else None, each.context)
                    entries.append(Entry(source, forms, path, catalog.num_plurals))
    return entries


def missing(places: dict[Source, list[Path]], entries: list[Entry]) -> list[Source]:
    known = {entry.source for entry in entries}
    return [source for source in places if source not in known]


def faults(places: dict[Source, list[Path]], entries: list[Entry]) -> Iterator[tuple[Path, str]]:
    first: dict[tuple[str, str | None], Entry] = {}
    for entry in entries:
        source = entry.source
        other = first.setdefault((source.text, source.context), entry)
        if source not in places:
            yield entry.path, f"unused: {source.text!r}"
        if other.forms != entry.forms:
            both = f"{entry.forms} in {entry.path.name}, {other.forms} in {other.path.name}"
            yield entry.path, f"two translations of {source.text!r}: {both}"
            yield other.path, f"two translations of {source.text!r}: {both}"
        if not _figures_agree(entry):
            yield entry.path, f"other figures than in English: {source.text!r}"


def _figures_agree(entry: Entry) -> bool:
    source = entry.source
    if source.many is None:
        return [_figures(form) for form in entry.forms] == [_figures(source.text)]
    if len(entry.forms) != entry.plurals:
        return False
    one = entry.forms[0]  # the singular may spell its count out: "un dado"
    one_agrees = entry.plurals == 1 or _figures(one) - {"n"} == _figures(source.text) - {"n"}
    return one_agrees and all(_figures(many) == _figures(source.many) for many in entry.forms[1:] or [one])


def _figures(text: str) -> set[str]:
    return {name for _, name, _, _ in Formatter().parse(text) if name is not None}


def as_po(sources: list[Source], plurals: int) -> str:
    catalog = Catalog()
    catalog.mime_headers = [("Plural-Forms", f"nplurals={plurals}; plural=0")]
    for each in sources:
        catalog.add((each.text, each.many) if each.many else each.text, context=each.context).flags.clear()
    file = io.BytesIO()
    write_po(file, catalog, width=0, omit_header=True)
    return file.getvalue().decode()


def main(wanted: list[str]) -> int:
    def is_wanted(path: Path) -> bool:
        return not wanted or any(part in path.as_posix() for part in wanted)

    places, status = used(SOURCE), 0
    for lang in LANGUAGES[1:]:  # the code itself is in English
        entries = translated(SOURCE, lang)
        lacking = [source for source in missing(places, entries) if any(map(is_wanted, places[source]))]
        wrong = [f"# {path.name}: {fault}\n" for path, fault in faults(places, entries) if is_wanted(path)]
        if lacking or wrong:
            print(f"# {lang}\n", as_po(lacking, entries[0].plurals if entries else 2), *wrong, sep="", end="")
            status = 1
    return status


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
