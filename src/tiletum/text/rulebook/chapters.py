"""The chapters, read from a language's Markdown files.

A file is one part of the book: `# Part`, then chapters headed `## :icon: Title {#id}`. In the text,
`{name}` is a figure of the pack, `:name:` an icon that adorns the next word, `:ruling:` and `:rebuilt:` mark
what is ours, and a quotation that opens with `[!EXAMPLE id]` is a worked example.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Final

FOLDER: Final = Path(__file__).parent
HEADING: Final = re.compile(r"^## :([a-z0-9-]+): (.+) \{#([a-z-]+)\}$", re.MULTILINE)


@dataclass(frozen=True)
class Chapter:
    id: str
    part: str
    icon: str
    title: str
    markdown: str


def read_chapters(lang: str, figures: Mapping[str, object]) -> list[Chapter]:
    chapters = []
    for path in sorted((FOLDER / lang).glob("*.md")):
        opening, *pieces = HEADING.split(path.read_text(encoding="utf-8"))
        part = opening.strip("# \n")
        for start in range(0, len(pieces), 4):
            icon, title, chapter_id, body = pieces[start : start + 4]
            chapters.append(Chapter(chapter_id, part, icon, title, body.strip().format_map(figures)))
    return chapters
