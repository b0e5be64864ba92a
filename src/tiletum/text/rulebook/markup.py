"""The rule book's Markdown, turned into what the page and the terminal each need."""

import re
from typing import Final

from tiletum.text.message import Message, msg

ICON: Final = re.compile(r":([a-z][a-z0-9-]*): ")
MARK: Final = re.compile(r":(ruling|rebuilt):")
EXAMPLE: Final = re.compile(r"^> \[!EXAMPLE ([a-z-]+)\]\n> (.+)$", re.MULTILINE)
LINK: Final = re.compile(r"\[([^]]+)\]\(#[a-z-]+\)")
LONG_TABLE: Final = re.compile(r"^(?:(?:\|[^|\n]+){14,}\|\n){3}", re.MULTILINE)
OPTIONS: Final = {"html": False, "typographer": True}
MARKS: Final[dict[str, tuple[str, Message]]] = {
    "ruling": ("†", msg("Our ruling")),
    "rebuilt": ("‡", msg("Reconstructed values")),
}


def for_terminal(markdown: str, lang: str) -> str:
    """Ordinary Markdown, with no icons or links, and a key to the marks that it uses."""
    key = [f"{sign} {words.say(lang)}." for mark, (sign, words) in MARKS.items() if f":{mark}:" in markdown]
    text = EXAMPLE.sub(rf"> **{msg('Example').say(lang)}.** \2", markdown)
    text = LONG_TABLE.sub(_in_halves, MARK.sub(lambda found: MARKS[found[1]][0], text))
    return "\n\n".join([LINK.sub(r"\1", ICON.sub("", text)), " ".join(key)]).strip()


def _in_halves(table: re.Match[str]) -> str:
    """The king track is too long for 80 columns."""
    rows = [line.strip("|").split("|") for line in table[0].splitlines()]
    middle = len(rows[0]) // 2 + 1
    halves = [[row[:middle] for row in rows], [row[:1] + row[middle:] for row in rows]]
    return "\n".join("".join(f"|{'|'.join(row)}|\n" for row in half) for half in halves)


def plain(markdown: str) -> str:
    text = ICON.sub("", MARK.sub("", EXAMPLE.sub(r"\2", markdown)))
    return re.sub(r"[*`]", "", LINK.sub(r"\1", text))


def for_page(markdown: str, lang: str) -> str:
    """HTML in which each icon is an empty `<span data-icon>`, for the page to draw."""
    from markdown_it import MarkdownIt  # the terminal does without it

    text = EXAMPLE.sub(rf"> **{msg('Example').say(lang)}** \2", markdown)
    text = re.sub(r"(?<=\d) (?=:[a-z])", "\N{NO-BREAK SPACE}", text)  # a figure stays with its icon
    html: str = MarkdownIt("commonmark", OPTIONS).enable(["table", "smartquotes"]).render(text)
    html = html.replace('style="text-align:center"', 'class="figure"')  # the page forbids inline styles
    html = html.replace("h3>", "h4>")  # below the book's, the part's and the chapter's titles
    html = MARK.sub(lambda found: _mark(found[1], lang), html)
    return ICON.sub(r'<span data-icon="\1"></span>', html)


def _mark(kind: str, lang: str) -> str:
    sign, words = MARKS[kind]
    label = words.say(lang)
    return f'<a class="mark" href="#sources" title="{label}" aria-label="{label}">{sign}</a>'
