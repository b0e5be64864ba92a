"""From what a player types to the moves that they mean."""

from tiletum import Game, IllegalMove, Move, Pack
from tiletum.cli.terminal.menu import numbered
from tiletum.engine import verbs
from tiletum.engine.actions.roads import reach
from tiletum.engine.terms import ACTIONS, ARCHITECT
from tiletum.scene.shortcuts import paths
from tiletum.text import LANGUAGES, TiletumError, msg, names
from tiletum.text.board.layout import plain


def meant(game: Game, entry: str) -> list[Move]:
    """The legal moves that a number or a notation stands for."""
    if entry.isdecimal():
        listed = numbered(game)
        if len(entry) > 9 or not 1 <= int(entry) <= len(listed):
            raise TiletumError(msg("The moves are numbered from 1 to {last}.", last=len(listed)))
        return [listed[int(entry) - 1]]
    pack = game.pack
    move = pack.move(entry) or pack.move(plain(entry)) or _by_town_name(pack, plain(entry))
    refusal = game.refusal(move or entry)
    if move and refusal and refusal.code == "no_road":
        return _walk(game, move, refusal)
    if move and refusal and refusal.code == "extra_open" and move.verb == verbs.END:
        return _end(game)
    if refusal:
        raise refusal
    assert move is not None
    return [move]


def _by_town_name(pack: Pack, entry: str) -> Move | None:
    """The board shows a town's name, which need not be its id: "merchant colonia"."""
    for town in pack.towns:
        for lang in LANGUAGES:
            name = plain(names.town(pack, town.id).say(lang))
            if entry.endswith(f" {name}") and (move := pack.move(entry.removesuffix(name) + town.id)):
                return move
    return None


def _walk(game: Game, goal: Move, refusal: IllegalMove) -> list[Move]:
    """The shortest way to a town that is more than one road away."""
    pack, state, action = game.pack, game.state, verbs.action_of(goal.verb)
    way = paths(pack, pack.town_by_id[refusal.figures["origin"]].index).get(goal.what)
    if not way:
        raise refusal
    if len(way) > reach(state, action):
        held = names.extra_counts(ACTIONS[action], state.ap(action), state.steps(action), 0)
        raise TiletumError(
            msg(
                "It is {roads} steps to {town}, and you have {held}.",
                town=names.town(pack, refusal.figures["town"]),
                roads=len(way),
                held=names.listed(names.amounts(held)),
            )
        )
    steps = pack.table.architect if action == ARCHITECT else pack.table.merchant
    return [steps[town] for town in way]


def _end(game: Game) -> list[Move]:
    """Ending the turn closes the extra actions that are open."""
    after, table = game.copy(), game.pack.table
    while after.state.extra is not None:
        after.play(table.done)
    after.play(table.end)
    return after.moves[game.move_count :]
