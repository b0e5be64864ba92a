"""The results of a match between bots, as tables."""

from collections.abc import Iterable, Sequence
from typing import Any

from babel.numbers import format_decimal
from rich import box
from rich.table import Table
from rich.text import Text

from tiletum.cli import console
from tiletum.lab.arena.estimates import Estimate
from tiletum.text import Message, msg, names, plural

PERCENT = "0.0%"
POINTS = "0.0"
SIGNED = "+0.0;-0.0"


def show(report: dict[str, Any]) -> None:
    bots = report["bots"]
    console.say(
        msg(
            "{games} on {seeds} from {seed}, with the pack “{pack}”.",
            games=plural("{n} game", "{n} games", report["games"]),
            seeds=plural("{n} seed", "{n} seeds", report["seeds"]),
            seed=report["seed"],
            pack=report["pack"],
        )
    )
    if report.get("even_start"):
        console.say(msg("Even start: later players in the turn order start with extra VP."))
    headings = (msg("Wins"), msg("Win rate"), msg("Mean VP"), msg("Margin"))
    _table((msg("Bot"), *headings), ([bot["name"], *_results(bot)] for bot in bots))
    _table(
        (msg("Starting place"), *headings),
        ([str(place["place"]), *_results(place)] for place in report["starting_places"]),
    )
    _table(
        (msg("Mean VP by source"), *(bot["name"] for bot in bots)),
        (
            [console.words(names.vp_source(source)), *(_number(bot["vp_by_source"][source]) for bot in bots)]
            for source in bots[0]["vp_by_source"]
        ),
    )
    if "timing" in report:
        _show_timing(report["timing"])
    note = msg("In brackets: 95% intervals. The margin is over the best of the other players.")
    console.out().print(f"\n{console.words(note)}", style="dim")


def _show_timing(timing: dict[str, Any]) -> None:
    _table(
        (msg("CPU seconds"), msg("Mean turn"), msg("Longest turn")),
        (
            [
                bot["name"],
                _number(bot["mean_turn_seconds"], "0.0000"),
                _number(bot["longest_turn_seconds"], "0.0000"),
            ]
            for bot in timing["bots"]
        ),
    )
    if peak := timing["peak_worker_bytes"]:
        print()
        console.say(msg("Peak memory of a worker: {size} MB.", size=round(peak / 10**6)))


def _table(headings: Sequence[Message | str], rows: Iterable[Sequence[str | Text]]) -> None:
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    for column, heading in enumerate(headings):
        title = console.words(heading) if isinstance(heading, Message) else console.printable(heading)
        table.add_column(title, justify="right" if column else "left", overflow="fold")
    for row in rows:
        table.add_row(*(console.printable(cell) if isinstance(cell, str) else cell for cell in row))
    print()
    console.out().print(table)


def _results(totals: dict[str, Any]) -> list[str | Text]:
    return [
        str(totals["wins"]),
        _estimate(totals["win_rate"], PERCENT),
        _estimate(totals["vp"], POINTS),
        _estimate(totals["margin"], SIGNED),
    ]


def _estimate(estimate: Estimate, pattern: str) -> Text:
    text = Text.assemble((_number(estimate["mean"], pattern), "bold"))
    if estimate["low"] is not None and estimate["high"] is not None:
        interval = msg(
            "({low} to {high})",
            low=_number(estimate["low"], pattern),
            high=_number(estimate["high"], pattern),
        )
        text.append(f"\n{console.words(interval)}", "dim")
    return text


def _number(value: float, pattern: str = POINTS) -> str:
    return format_decimal(value, pattern, locale=console.language())
