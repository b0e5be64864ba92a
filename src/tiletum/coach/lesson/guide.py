"""Where the learner is in the lesson. It follows from the moves alone, so nothing can put it out of step."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from tiletum.coach.lesson import notes
from tiletum.coach.lesson.ideas import Idea, idea_of
from tiletum.coach.lesson.script import improvised, script, scripted
from tiletum.coach.plans import MoveAt, Step, steps
from tiletum.engine import rules, verbs
from tiletum.engine.moves import Move
from tiletum.engine.state import State
from tiletum.engine.terms import KING_PHASE, PASSES
from tiletum.game import Game
from tiletum.scene.trial import imagined
from tiletum.scene.warnings import warning

LEARNER = 0  # the seat
STAGES = PASSES + 0.5  # the turns, and the end of the round


@dataclass(frozen=True)
class Guidance:
    progress: float  # through the lesson, from 0 to 1
    notes: list[Idea] = field(default_factory=list)  # to read first
    step: Step | None = None  # the move to make next
    idea: Idea | None = None  # what that move teaches
    astray: bool = False  # restarting the turn would bring back the scripted one


def guidance(game: Game, seat: int) -> Guidance | None:
    """None once the lesson is over, which is when the learner takes a die in the second round."""
    state = imagined(game)
    own = list(_own_moves(game, seat)) if state.round <= 2 else None
    if own is None or any(before.round > 1 and move.verb == verbs.DIE for before, move in own):
        return None
    if state.round > 1:
        return Guidance(1.0, notes.at_the_end(state, seat))
    if game.to_move != seat:
        return Guidance(sum(move.verb == verbs.END for _, move in own) / STAGES)

    turn = [(before, move) for before, move in own if before.pass_number == state.pass_number]
    plan, astray = _plan(state, turn)
    step, move = _first_step(state, plan)
    met = {idea_of(*played).id for played in own}
    idea = idea_of(state, move)
    done = int(state.pass_number) - 1 + len(turn) / (len(turn) + len(plan))
    due = notes.due(state, step)
    return Guidance(done / STAGES, due, step, idea.recalled() if idea.id in met else idea, astray)


def was_taught(before: Game, moves: Sequence[Move]) -> bool:
    """Whether this turn, played from there, is one of the guided game that went as the guide asked."""
    lesson, game = script(), before.copy()
    if (game.setup.seed, game.players, game.state.round, game.to_move) != (lesson.seed, 2, 1, LEARNER):
        return False
    turn: list[MoveAt] = []
    for move in moves:
        state = imagined(game)
        plan, _ = _plan(state, turn)
        asked = _first_step(state, plan)[0].moves if move.verb == verbs.END else plan
        if move not in asked and move.verb != verbs.DONE:
            return False
        turn.append((state, move))
        game.play(move)
    return True


def _first_step(state: State, plan: Sequence[Move]) -> tuple[Step, Move]:
    """With the move that it teaches. Finishing an extra action is a step of its own, unless the turn ends."""
    step = steps(state, plan)[0]
    if step.moves[-1].verb == verbs.END:
        return step, step.moves[-1]
    alone = plan[:1] if plan[0].verb == verbs.DONE else step.deeds
    return steps(state, alone)[0], alone[0]


def _plan(state: State, turn: Sequence[MoveAt]) -> tuple[list[Move], bool]:
    if state.phase == KING_PHASE:
        return [state.pack.table.take_king], False
    if rest := scripted(state, [str(move) for _, move in turn]):
        # After a move of the learner's own, the script may end with AP or a task left over.
        ends_early = all(move.verb in (verbs.DONE, verbs.END) for move in rest) and warning(state, rest)
        return improvised(state) if ends_early else rest, False
    can_restart = bool(turn) and all(rules.can_be_undone(*played) for played in turn)
    return improvised(state), can_restart and scripted(turn[0][0], []) is not None


def _own_moves(game: Game, seat: int) -> Iterator[MoveAt]:
    replay = Game.from_record(game.record() | {"moves": []})
    for move in game.moves:
        if replay.to_move == seat:
            yield replay.state.copy(), move
        replay.play(move)
