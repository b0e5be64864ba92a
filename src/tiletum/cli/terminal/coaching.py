"""The coach's hint and review, as the terminal tells them."""

from collections.abc import Sequence

from tiletum import Game
from tiletum.cli.terminal.screen import Screen
from tiletum.coach import hints
from tiletum.coach.habits import costliest_habit
from tiletum.coach.plans import headline, moves_of, outcome, shortfall, steps
from tiletum.coach.review import costliest, turn_cost, turn_title
from tiletum.coach.verdicts import Verdict
from tiletum.coach.why import after_plan, die_left, losses, of_hint, reply_opening
from tiletum.engine.moves import Move
from tiletum.engine.state import State
from tiletum.text import Message, msg, names, prospects
from tiletum.text.board.layout import Block, Cell, joined, line, table, wrapped


def hint(screen: Screen, game: Game) -> Block:
    imagined = game.redealt(0)
    block: Block = []
    advice = hints.hint(imagined, hints.HINT)
    for place, each in enumerate(advice):
        block += [[], *_plan(screen, shortfall(each.behind, place), imagined.state, each.moves)]
        block += _sentences(screen, of_hint(advice, place, game.players))
        if each.reply:
            left = die_left(imagined.state, each.moves, advice[0].moves, each.reply)
            block += _reply(screen, after_plan(imagined, each.moves), each.reply, left)
    return block[1:]


def review(screen: Screen, game: Game, verdicts: Sequence[Verdict], seat: int | None) -> Block:
    """Of that seat, or of all."""
    if not verdicts:
        return screen.sentence(msg("No turn has been finished yet, so there is nothing to review."))
    block = []
    if not game.is_over:
        block += screen.sentence(msg("This game is unfinished. The review goes as far as it has come."))
    seats = range(game.players) if seat is None else [seat]
    habits = [row for each in seats for row in [[], *_habit(screen, verdicts, each)]]
    block += [*screen.panel(msg("The habit that cost most"), habits[1:]), []]
    block += screen.panel(msg("Expected score, turn by turn"), _chart(screen, verdicts))
    named = costliest(verdicts, seat)
    for place in named:
        verdict = verdicts[place]
        title = msg("No. {n}: {turn}", n=place + 1, turn=turn_title(verdict, screen.names))
        body = screen.sentence(turn_cost(verdict), "fair")
        body += _sentences(screen, losses(verdict.why, game.players))
        body += [[], *_plan(screen, msg("Played"), verdict.before, verdict.played)]
        if verdict.reply:
            left = die_left(verdict.before, verdict.played, verdict.better, verdict.reply)
            body += _reply(screen, verdict.after, verdict.reply, left)
        body += [[], *_plan(screen, msg("Better"), verdict.before, verdict.better)]
        block += [[], *screen.panel(title, body)]
    return [*block, [], *([] if named else screen.sentence(msg("The coach finds no turn to improve on.")))]


def _habit(screen: Screen, verdicts: Sequence[Verdict], seat: int) -> Block:
    who, habit = screen.spans(names.player(screen.names[seat], seat)), costliest_habit(verdicts, seat)
    if habit is None:
        return wrapped(
            line(who, ": ", screen.spans(msg("The coach finds no habit to change."))), screen.width
        )
    advice = line(who, ": ", screen.spans(habit.advice, "strong"))
    return wrapped(advice, screen.width) + screen.sentence(habit.evidence)


def _sentences(screen: Screen, said: Sequence[Message]) -> Block:
    return screen.sentence(names.joined(said)) if said else []


def _reply(screen: Screen, state: State, notations: Sequence[str], left: Move | None) -> Block:
    seat, moves = state.player.seat, moves_of(state, notations)
    opening = reply_opening(names.player(screen.names[seat], seat), left)
    first = names.joined([opening, headline(steps(state, moves))])
    return wrapped(
        line(screen.spans(first), ". ", screen.spans(names.joined(outcome(state, moves)))), screen.width
    )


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
