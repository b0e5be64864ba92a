"""`tiletum rules`: answers to questions, and the rule book to read."""

from itertools import groupby
from typing import Annotated

import typer
from rich.markdown import Markdown

from tiletum.cli import console
from tiletum.cli.options import EvenStartOption, JsonOption, PackOption, WrapStepsOption, chosen_setup
from tiletum.rulebook import Answer, Chapter, QuestionError, Rulebook
from tiletum.rulebook.markup import for_terminal
from tiletum.text import TiletumError, msg, phrase

HELP = phrase("Ask about the rules, or read the rule book.\n\nWith no question, list the chapters.")
MEASURE = 100  # columns: longer lines are hard to read


def command(
    question: Annotated[
        list[str] | None,
        typer.Argument(metavar=phrase("QUESTION"), help=phrase("In your own words, in English or Spanish.")),
    ] = None,
    read: Annotated[
        str | None,
        typer.Option(
            "--read",
            metavar=phrase("CHAPTER"),
            help=phrase("Print a chapter, by its name or number; or faq; or all."),
        ),
    ] = None,
    pack: PackOption = None,
    wrap_steps: WrapStepsOption = None,
    even_start: EvenStartOption = False,
    as_json: JsonOption = False,
) -> None:
    # Any players and seed will do.
    setup = chosen_setup(2, 0, pack, "standard", wrap_steps, even_start=even_start)
    book, lang = Rulebook(setup.pack, setup.options), console.language()
    if read is not None:
        # An unquoted title of several words arrives in pieces.
        _read(book, " ".join([read, *(question or [])]), as_json)
    elif question:
        _ask(book, " ".join(question), as_json)
    elif as_json:
        _print_json(book.chapters(lang), [])
    else:
        _print_contents(book.chapters(lang))


def _ask(book: Rulebook, question: str, as_json: bool) -> None:
    try:
        answers = book.search(question, console.language())
    except QuestionError as error:
        # It is a question with no answer, not a failure: a script still gets its list.
        (console.warn if as_json else console.say)(error.message)
        if as_json:
            console.print_json([])
        return
    if as_json:
        _print_json([], answers)
    elif answers:
        _print_answers(answers)
    else:
        console.say(
            msg("The rule book has no answer to that. Try other words, or list the chapters: tiletum rules")
        )


def _read(book: Rulebook, name: str, as_json: bool) -> None:
    lang, name = console.language(), name.strip().lower()
    chapters, answers = book.chapters(lang), book.answers(lang)
    if name == "faq":
        chapters = []
    elif chapter := book.chapter(name, lang):
        chapters, answers = [chapter], []
    elif name != "all":
        raise TiletumError(msg("There is no chapter “{name}”. To list them: tiletum rules", name=name[:60]))
    if as_json:
        _print_json(chapters, answers)
    else:
        _print_chapters(chapters)
        _print_answers(answers)


def _print_json(chapters: list[Chapter], answers: list[Answer]) -> None:
    texts = [(chapter.title, for_terminal(chapter.markdown, console.language())) for chapter in chapters]
    texts += [(answer.title, answer.text) for answer in answers]
    console.print_json([{"title": title, "text": text} for title, text in texts])


def _print_contents(chapters: list[Chapter]) -> None:
    out = console.out()
    width = max(len(chapter.id) for chapter in chapters)
    for part, numbered in groupby(enumerate(chapters, 1), key=lambda each: each[1].part):
        out.print(part, style="bold")
        for number, chapter in numbered:
            out.print(f"{number:>4}  {chapter.id:<{width}}  {chapter.title}")
    out.print()
    console.say(msg("Read a chapter:  tiletum rules --read dice   (or faq, or all)"))
    console.say(msg("Ask a question:  tiletum rules can I change a die"))


def _print_chapters(chapters: list[Chapter]) -> None:
    out = console.out()
    for chapter in chapters:
        text = for_terminal(f"## {chapter.title}\n\n{chapter.markdown}", console.language())
        out.print(Markdown(text), width=min(out.width, MEASURE))
        out.print()


def _print_answers(answers: list[Answer]) -> None:
    out = console.out()
    for place, answer in enumerate(answers):
        if place:
            out.print()
        out.print(answer.title, style="bold")
        out.print(answer.text, width=min(out.width, MEASURE))
        out.print(f"tiletum rules --read {answer.topic}", style="dim")
