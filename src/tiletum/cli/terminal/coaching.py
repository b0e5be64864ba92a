"""The coach's hint and review, as the terminal tells them."""

from collections.abc import Sequence

from tiletum import Game
from tiletum.cli.terminal.screen import Screen
from tiletum.coach import hints
from tiletum.coach.plans import moves_of, outcome, shortfall, steps
from tiletum.coach.review import turn_cost, turn_title
from tiletum.coach.verdicts import Verdict
from tiletum.engine.state import State
from tiletum.text import Message, msg, names, prospects
from tiletum.text.board.layout import Block, Cell, joined, line, table, wrapped


def hint(screen: Screen, game: Game) -> Block:
    imagined = game.redealt(0)
    block: Block = []
    for place, advice in enumerate(hints.hint(imagined, hints.HINT)):
        block += _plan(screen, shortfall(advice.behind, place), imagined.state, advice.moves)
    return block


def review(screen: Screen, game: Game, verdicts: Sequence[Verdict], named: Sequence[int]) -> Block:
    if not verdicts:
        return screen.sentence(msg("No turn has been finished yet, so there is nothing to review."))
    block = []
    if not game.is_over:
        block += screen.sentence(msg("This game is unfinished. The review goes as far as it has come."))
    block += screen.panel(msg("Expected score, turn by turn"), _chart(screen, verdicts))
    for place in named:
        verdict = verdicts[place]
        title = msg("Turn {n} of the game: {turn}", n=place + 1, turn=turn_title(verdict, screen.names))
        body = screen.sentence(turn_cost(verdict), "fair")
        body += _plan(screen, msg("Played"), verdict.before, verdict.played)
        body += _plan(screen, msg("Better"), verdict.before, verdict.better)
        block += [[], *screen.panel(title, body)]
    return [*block, [], *([] if named else screen.sentence(msg("The coach finds no turn to improve on.")))]


def _chart(screen: Screen, verdicts: Sequence[Verdict]) -> Block:
    rounds = [msg("Round {n}", n=verdict.before.round).say(screen.lang) for verdict in verdicts]
    key = [line(prospects.mark(seat), " ", name) for seat, name in enumerate(screen.names)]
    key.append(line(prospects.TOGETHER, " ", msg("about level").say(screen.lang)))
    drawn = prospects.chart([verdict.prospects for verdict in verdicts], rounds, screen.width)
    return [*drawn, *wrapped(joined(key, "   "), screen.width)]


def _plan(screen: Screen, title: Message, state: State, notations: Sequence[str]) -> Block:
    moves = moves_of(state, notations)
    rows: list[list[Cell]] = [
        [" ", screen.spans(step.label), ("; ".join(map(str, step.moves)), "notation")]
        for step in steps(state, moves)
    ]
    gains = screen.spans(names.joined(outcome(state, moves)))
    return [
        *wrapped(line(screen.spans(title, "strong"), ". ", gains), screen.width),
        *table(rows, screen.width),
    ]
