"""`tiletum review`: the coach's review of a game."""

from dataclasses import replace
from typing import TYPE_CHECKING, Annotated

import typer

from tiletum import Game
from tiletum.cli import console
from tiletum.cli.options import JsonOption, RecordArgument
from tiletum.cli.terminal import saves
from tiletum.cli.terminal.screen import Screen
from tiletum.cli.terminal.seats import USUAL_BOT, Seat, playable
from tiletum.text import TiletumError, msg, phrase

if TYPE_CHECKING:
    from tiletum.coach.verdicts import Verdict

HELP = phrase("Review a game: who stood best when, and the turns that cost most.")


def command(
    record: RecordArgument,
    as_json: JsonOption = False,
    player: Annotated[
        int | None,
        typer.Option(metavar="N", min=1, help=phrase("Name only this player's turns. The first seat is 1.")),
    ] = None,
    quick: Annotated[bool, typer.Option("--quick", help=phrase("Many times faster, and rougher."))] = False,
    play_from: Annotated[
        int | None,
        typer.Option(metavar="N", min=1, help=phrase("Instead, play the game again from its Nth turn.")),
    ] = None,
) -> None:
    from tiletum.cli.terminal import coaching, review_cache
    from tiletum.coach.review import costliest

    game, recorded = saves.load(record)
    seats = recorded or [Seat()] * game.players
    if play_from is not None:
        if as_json:
            raise TiletumError(msg("--play-from cannot go with --json."))
        _play_from(game, seats, play_from)
        return
    if player is not None and player > game.players:
        raise TiletumError(
            msg("There is no player {number}: this game has {n}.", number=player, n=game.players)
        )
    verdicts = review_cache.verdicts(game, quick)
    seat = None if player is None else player - 1
    named = costliest(verdicts, seat)
    if as_json:
        turns = [_turn(verdict) for verdict in verdicts]
        console.print_json({"finished": game.is_over, "turns": turns, "costliest": named})
        return
    screen = Screen(seats)
    screen.show(coaching.review(screen, game, verdicts, seat))
    if named:
        screen.tell(msg("To try a turn again, add --play-from and its number, such as {n}.", n=named[0] + 1))


def _turn(verdict: "Verdict") -> dict[str, object]:
    return {
        "seat": verdict.seat,
        "round": verdict.before.round,
        "pass": verdict.before.pass_number,
        "start": verdict.start,
        "moves": verdict.played,
        "cost": round(verdict.cost, 2),
        "better": verdict.better,
        "why": {source: round(vp, 2) for source, vp in verdict.why.items()},
        "reply": verdict.reply,
        "prospects": [round(vp, 2) for vp in verdict.prospects],
    }


def _play_from(game: Game, seats: list[Seat], number: int) -> None:
    """Whoever plays that turn is a person, and the game is saved in a new file."""
    from tiletum.cli.terminal.session import Session
    from tiletum.coach import weighing

    turns = weighing.turns(game)
    if number > len(turns):
        raise TiletumError(msg("There is no turn {number}: this game has {n}.", number=number, n=len(turns)))
    again = weighing.after(game, turns[number - 1][0])
    if seats[again.state.player.seat].bot:
        seats = [
            replace(seat, bot=None if place == again.to_move else seat.bot or USUAL_BOT)
            for place, seat in enumerate(seats)
        ]
    Session(again, playable(seats), saves.SaveFile(saves.new_path())).run()
