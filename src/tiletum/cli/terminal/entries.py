"""From what a player types to the moves that they mean."""

from tiletum import Game, IllegalMove, Move
from tiletum.assist.shortcuts import paths
from tiletum.cli.terminal.keyboard import plain
from tiletum.cli.terminal.menu import numbered
from tiletum.engine import verbs
from tiletum.text import TiletumError, msg, names


def meant(game: Game, entry: str) -> list[Move]:
    """The legal moves that a number or a notation stands for."""
    if entry.isdecimal():
        listed = numbered(game)
        if len(entry) > 9 or not 1 <= int(entry) <= len(listed):
            raise TiletumError(msg("The moves are numbered from 1 to {last}.", last=len(listed)))
        return [listed[int(entry) - 1]]
    move = game.pack.move(entry) or game.pack.move(plain(entry))
    refusal = game.refusal(move or entry)
    if move and refusal and refusal.code == "no_road":
        return _walk(game, move, refusal)
    if refusal:
        raise refusal
    assert move is not None
    return [move]


def _walk(game: Game, goal: Move, refusal: IllegalMove) -> list[Move]:
    """The shortest way to a town that is more than one road away."""
    pack = game.pack
    piece = "architect" if goal.verb == verbs.WALK_ARCHITECT else "merchant"
    way = paths(pack, pack.town_by_id[refusal.figures["origin"]].index).get(goal.what)
    if not way:
        raise refusal
    if len(way) > (held := game.view()["turn"]["ap"][piece]):
        town = names.town(pack, refusal.figures["town"])
        raise TiletumError(
            msg(
                "{town} is {roads} roads away, and you have {ap}.",
                town=town,
                roads=len(way),
                ap=names.amount(piece, held),
            )
        )
    steps = (pack.move(f"{piece} {pack.towns[town].id}") for town in way)
    return [step for step in steps if step]
