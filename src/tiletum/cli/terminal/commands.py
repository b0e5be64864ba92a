"""What a player can type besides a move."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

from tiletum.cli.terminal.menu import Menu
from tiletum.cli.terminal.screen import Screen
from tiletum.game import Game
from tiletum.rulebook import Rulebook
from tiletum.text import LANGUAGES, Message, TiletumError, board, msg, msg_in
from tiletum.text.board.layout import Cell, plain, table
from tiletum.text.board.players import overview
from tiletum.text.board.result import scores
from tiletum.text.board.roads import roads
from tiletum.text.board.towns import towns
from tiletum.text.rich import verbatim


class InProgress(Protocol):
    """What a command needs of the game in progress."""

    game: Game
    screen: Screen

    def take_back(self, everything: bool) -> None: ...


class Quit(Exception):
    """The player has had enough for now."""


@dataclass(frozen=True)
class Command:
    word: Message  # it is understood in every language
    meaning: Message
    run: Callable[[InProgress, str], None]  # given the rest of the line
    short: tuple[str, ...] = ()


def find(word: str) -> Command | None:
    for command in COMMANDS:
        if plain(word) in (*command.short, *(plain(command.word.say(lang)) for lang in LANGUAGES)):
            return command
    return None


def _help(session: InProgress, _: str) -> None:
    screen = session.screen
    screen.tell(
        msg(
            "Type a move's number or its notation; Tab completes it. Separate several moves with “;”. "
            "To walk several roads at once, name the last town."
        )
    )
    if session.game.pack.move("done"):
        screen.tell(
            msg(
                "An extra action closes when it is spent, or early with “done”. A contract that takes "
                "resources of one kind needs their name: “fulfil s3 stone”."
            )
        )
    rows: list[list[Cell]] = [
        ["  ", (each.word.say(screen.lang), "notation"), each.meaning.say(screen.lang)] for each in COMMANDS
    ]
    screen.show(table(rows, screen.width))


def _moves(session: InProgress, _: str) -> None:
    session.screen.show(Menu(session.screen, session.game).full())


def _undo(session: InProgress, _: str) -> None:
    session.take_back(everything=False)


def _restart(session: InProgress, _: str) -> None:
    session.take_back(everything=True)


def _drawing(*parts: board.Part) -> Callable[[InProgress, str], None]:
    return lambda session, _: session.screen.draw(session.game, *parts)


def _log(session: InProgress, _: str) -> None:
    session.screen.narrate(session.game, session.game.events)


def _rules(session: InProgress, question: str) -> None:
    screen = session.screen
    if not question:
        raise TiletumError(msg("Add your question, as in “rules change a die”."))
    setup = session.game.setup
    answers = Rulebook(setup.pack, setup.options).search(question, screen.lang)
    if not answers:
        raise TiletumError(msg("The rules have no answer to that. Try other words."))
    for answer in answers[:2]:
        screen.tell(verbatim(answer.title), "title")
        for paragraph in answer.text.splitlines():
            screen.tell(verbatim(paragraph), indent=2)


def _hint(session: InProgress, _: str) -> None:
    from tiletum.cli.terminal import coaching

    screen = session.screen
    with screen.waiting(msg("The coach is thinking…")):
        advice = coaching.hint(screen, session.game)
    screen.show(advice)


def _quit(session: InProgress, _: str) -> None:
    raise Quit


COMMANDS = (
    Command(msg_in("command", "moves"), msg("List every legal move, with what it costs and gives."), _moves),
    Command(msg_in("command", "undo"), msg("Take back your last move."), _undo, ("u",)),
    Command(msg_in("command", "restart"), msg("Take back as much of this turn as can be."), _restart),
    Command(msg_in("command", "board"), msg("Show the whole table."), _drawing(board.whole), ("b",)),
    Command(msg_in("command", "map"), msg("Show the towns and roads."), _drawing(towns, roads), ("m",)),
    Command(
        msg_in("command", "players"),
        msg("Show every player's board."),
        _drawing(board.boards, overview),
        ("p",),
    ),
    Command(msg_in("command", "scores"), msg("Show where everyone's VP came from."), _drawing(scores)),
    Command(msg_in("command", "log"), msg("Tell the game so far."), _log),
    Command(msg_in("command", "hint"), msg("Ask the coach for the best turn, and two others."), _hint),
    Command(msg_in("command", "rules"), msg("Ask a question, as in “rules change a die”."), _rules),
    Command(msg_in("command", "help"), msg("Show this help."), _help, ("?", "h")),
    Command(
        msg_in("command", "quit"), msg("Leave. The game is saved after every move."), _quit, ("q", "exit")
    ),
)
