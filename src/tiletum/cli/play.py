"""`tiletum play`: a game in the terminal."""

from pathlib import Path
from typing import Annotated

import typer

from tiletum import Game
from tiletum.cli import console
from tiletum.cli.options import EvenStartOption, PackOption, SeedOption, WrapStepsOption, chosen_setup
from tiletum.cli.terminal import saves
from tiletum.cli.terminal.seats import Seat, playable, seated
from tiletum.text import TiletumError, msg, phrase

HELP = phrase(
    "Play in the terminal.\n\n"
    "On its own, it goes on with your last game, or starts one against the apprentice. "
    "Every move is saved. Example: tiletum play Ana Luis master"
)


def command(
    names: Annotated[
        list[str] | None,
        typer.Argument(
            metavar=phrase("PLAYER"),
            help=phrase("A person's name, or a bot: {bots}."),
        ),
    ] = None,
    bot: Annotated[
        list[str] | None, typer.Option(metavar="BOT", help=phrase("Add this bot. May be repeated."))
    ] = None,
    players: Annotated[
        int | None,
        typer.Option(metavar="2|3|4", help=phrase("Fill the table with apprentices up to this size.")),
    ] = None,
    watch: Annotated[bool, typer.Option("--watch", help=phrase("Only bots play."))] = False,
    new: Annotated[
        bool, typer.Option("--new", help=phrase("Start a new game. The last one is kept."))
    ] = False,
    seed: SeedOption = None,
    pack: PackOption = None,
    wrap_steps: WrapStepsOption = None,
    even_start: EvenStartOption = False,
    save: Annotated[
        Path | None, typer.Option(metavar=phrase("FILE"), help=phrase("Save the game in this new file."))
    ] = None,
    resume: Annotated[
        Path | None, typer.Option(metavar=phrase("FILE"), help=phrase("Go on with the game in this record."))
    ] = None,
) -> None:
    from tiletum.cli.terminal.session import Session

    names_seats = bool(names or bot or watch or players is not None)
    sets_up = new or seed is not None or pack is not None or wrap_steps is not None or even_start
    if resume and sets_up:
        raise TiletumError(
            msg("--resume cannot go with --new, --seed, --pack, --wrap-steps or --even-start.")
        )
    if save and save.is_file() and not (resume and resume.exists() and save.samefile(resume)):
        raise TiletumError(
            msg("{path} already exists. Go on with it by --resume, or save elsewhere.", path=save)
        )

    seats = None
    if resume:
        game, seats = saves.load(resume)
        if names_seats or not seats:
            seats = seated(names or [], bot or [], game.players, watch)
    elif not (names_seats or sets_up or save) and (unfinished := _last_unfinished()):
        resume, game, seats = unfinished
        console.say(msg("This is your last game. For another, run “tiletum play --new”."))
    else:
        seats = seated(names or [], bot or [], players, watch)
        usual_pack = "standard" if seed is None else "base"  # a seed gives the game that it always gave
        game = Game.from_setup(
            chosen_setup(len(seats), seed, pack, usual_pack, wrap_steps, even_start=even_start)
        )
    Session(game, playable(seats), saves.SaveFile(save or resume or saves.new_path())).run()


def _last_unfinished() -> tuple[Path, Game, list[Seat]] | None:
    path = saves.latest()
    if path is None:
        return None
    try:
        game, seats = saves.load(path)
    except TiletumError as error:
        raise TiletumError(
            msg(
                "Your last game, {path}, cannot be opened. {reason} For another, run “tiletum play --new”.",
                path=path,
                reason=error.message,
            )
        ) from error
    return (path, game, seats) if seats and not game.is_over else None
