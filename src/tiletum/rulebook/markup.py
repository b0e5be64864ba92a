"""The rule book's Markdown, turned into what the page and the terminal each need."""

import html
import re
from typing import Final

from tiletum.text.message import Message, msg

REBUILT: Final = ":rebuilt:"
ICON: Final = re.compile(r":([a-z][a-z0-9-]*): ")
MARK: Final = re.compile(r":(ruling|rebuilt):")
EXAMPLE: Final = re.compile(r"^> \[!EXAMPLE (?P<id>[a-z-]+)(?P<keys>[^]]*)\]\n> (?P<text>.+)$", re.MULTILINE)
DIFFERENCE: Final = "> [!DIFFERENCE]\n> "
LINK: Final = re.compile(r"\[([^]]+)\]\(#([a-z-]+)\)")
LONG_TABLE: Final = re.compile(r"^(?:(?:\|[^|\n]+){14,}\|$\n?){3}", re.MULTILINE)
MOST_COLUMNS: Final = 11
OPTIONS: Final = {"html": False, "typographer": True}
MARKS: Final[dict[str, tuple[str, Message]]] = {
    "ruling": ("†", msg("Our ruling, where our sources are silent")),
    "rebuilt": ("‡", msg("Reconstructed by us: your box may differ")),
}
EXAMPLE_LABEL: Final = msg("Example")
DIFFERENCE_LABEL: Final = msg("Not as in the published game")

# A pack's text travels with private-use characters in place of those that mean something in our markup.
STAND_INS: Final = {ord(sign): chr(0xF0000 + ord(sign)) for sign in "\\`*_~[]<>&|:'\""}
SIGNS: Final = {ord(stand_in): chr(sign) for sign, stand_in in STAND_INS.items()}


def inert(text: str) -> str:
    """Text from a pack, made so that it is shown as it is."""
    return " ".join(text.split()).translate(STAND_INS)


def for_terminal(markdown: str, lang: str) -> str:
    """Ordinary Markdown, with no icons or links, and a key to the marks that it uses."""
    text = EXAMPLE.sub(rf"> **{EXAMPLE_LABEL.say(lang)}.** \g<text>", markdown)
    text = text.replace(DIFFERENCE, f"> **{DIFFERENCE_LABEL.say(lang)}.** ")
    text = LINK.sub(r"\1", ICON.sub("", LONG_TABLE.sub(_folded, with_signs(text))))
    text = text.translate({stand_in: f"\\{sign}" for stand_in, sign in SIGNS.items()})
    return "\n\n".join([text, " ".join(key_to_marks(markdown, lang))]).strip()


def with_signs(markdown: str) -> str:
    return MARK.sub(lambda found: MARKS[found[1]][0], markdown)


def key_to_marks(markdown: str, lang: str) -> list[str]:
    return [f"{sign} {words.say(lang)}." for mark, (sign, words) in MARKS.items() if f":{mark}:" in markdown]


def _folded(table: re.Match[str]) -> str:
    """The king track is too long for 80 columns."""
    rows = [line.strip("|").split("|") for line in table[0].splitlines()]
    starts = range(1, len(rows[0]), MOST_COLUMNS)
    folds = [[row[:1] + row[start : start + MOST_COLUMNS] for row in rows] for start in starts]
    return "\n".join("".join(f"|{'|'.join(row)}|\n" for row in fold) for fold in folds)


def plain(markdown: str) -> str:
    text = ICON.sub("", MARK.sub("", EXAMPLE.sub(r"\g<text>", markdown.replace(DIFFERENCE, ""))))
    return re.sub(r"[*`]", "", LINK.sub(r"\1", text)).translate(SIGNS)


def for_page(markdown: str, lang: str) -> str:
    """HTML in which each icon is an empty `<span data-icon>`, for the page to draw."""
    from markdown_it import MarkdownIt  # the terminal does without it

    label = DIFFERENCE_LABEL.say(lang)
    text = EXAMPLE.sub(rf"> **{EXAMPLE_LABEL.say(lang)}** \g<text>", markdown)
    text = text.replace(DIFFERENCE, f"> **{label}** ")
    text = re.sub(r"(?<=\d) (?=:[a-z])", "\N{NO-BREAK SPACE}", text)  # a figure stays with its icon
    page: str = MarkdownIt("commonmark", OPTIONS).enable(["table", "smartquotes"]).render(text)
    page = page.replace('style="text-align:center"', 'class="figure"')  # the page forbids inline styles
    page = page.replace("h3>", "h4>")  # below the book's, the part's and the chapter's titles
    page = re.sub(rf"<blockquote(?=>\n<p><strong>{label})", '<blockquote class="difference"', page)
    page = MARK.sub(lambda found: _mark(found[1], lang), page)
    page = ICON.sub(r'<span data-icon="\1"></span>', page)
    return page.translate({stand_in: html.escape(sign) for stand_in, sign in SIGNS.items()})


def _mark(kind: str, lang: str) -> str:
    sign, words = MARKS[kind]
    label = words.say(lang)
    return f'<a class="mark" href="#sources" title="{label}" aria-label="{label}">{sign}</a>'
