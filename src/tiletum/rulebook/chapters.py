"""The chapters, read from a language's Markdown files.

A file is one part of the book: `# Part`, then chapters headed `## :icon: Title {#id}`. In the text, `:name:`
is an icon that adorns the next word, `:ruling:` marks what we decided, and a quotation that opens with
`[!EXAMPLE id keys]` is a worked example, which relies on those keys of the standard pack.
"""

import re
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Final

from tiletum.rulebook.edition import Edition
from tiletum.rulebook.markup import DIFFERENCE, LINK

FOLDER: Final = Path(__file__).parent
HEADING: Final = re.compile(r"^## :([a-z0-9-]+): (.+) \{#([a-z-]+)\}$", re.MULTILINE)
EARLIER_RULES: Final = "earlier-rules"


@dataclass(frozen=True)
class Chapter:
    id: str
    part: str
    icon: str
    title: str
    markdown: str


def read_chapters(edition: Edition) -> list[Chapter]:
    chapters = []
    for path in sorted((FOLDER / edition.lang).glob("*.md")):
        opening, *pieces = HEADING.split(path.read_text(encoding="utf-8"))
        part = opening.strip("# \n")
        for start in range(0, len(pieces), 4):
            icon, title, chapter_id, body = pieces[start : start + 4]
            chapters.append(Chapter(chapter_id, part, icon, title, edition.fill(body)))
    return _with_differences(chapters) if edition.earlier_rules else chapters


def _with_differences(chapters: list[Chapter]) -> list[Chapter]:
    """The list of differences comes first, and each also heads the chapters that it links to."""
    listing = next(chapter for chapter in chapters if chapter.id == EARLIER_RULES)
    differences = re.findall(r"^- (.+)$", listing.markdown, re.MULTILINE)

    def headed(chapter: Chapter) -> Chapter:
        own = [LINK.sub(r"\1", each) for each in differences if f"](#{chapter.id})" in each]
        if not own:
            return chapter
        note = DIFFERENCE + "\n>\n> ".join(own)
        return replace(chapter, markdown=f"{note}\n\n{chapter.markdown}")

    return [replace(listing, part=chapters[0].part), *(headed(each) for each in chapters if each != listing)]
