"""Hints, lessons and reviews in one language, as the page wants them."""

from collections.abc import Sequence

from tiletum.coach import shapes, weighing
from tiletum.coach.habits import costliest_habit
from tiletum.coach.hints import Advice
from tiletum.coach.lesson import guidance
from tiletum.coach.lesson.ideas import Idea
from tiletum.coach.plans import Step, headline, moves_of, outcome, shortfall, steps
from tiletum.coach.review import can_be_played, costliest, is_faulty, turn_cost, turn_title, whole
from tiletum.coach.tries import standing
from tiletum.coach.verdicts import Verdict, at_best, judged
from tiletum.coach.why import after_plan, die_left, gains, losses, of_hint, reply_opening
from tiletum.engine.moves import Move
from tiletum.engine.state import State
from tiletum.game import Game
from tiletum.scene.story import operands
from tiletum.text import Message, msg, names
from tiletum.text.rich import parts
from tiletum.view import view


def hint_data(
    game: Game, advice: Sequence[Advice], players: Sequence[str], lang: str
) -> list[shapes.RatedPlan]:
    return [
        {
            **plan_data(game.state, each.moves, lang),
            "verdict": shortfall(each.behind, place).say(lang),
            "why": _said(of_hint(advice, place, game.players), lang),
            "reply": _reply(
                after_plan(game, each.moves),
                each.reply,
                die_left(game.state, each.moves, advice[0].moves, each.reply),
                players,
                lang,
            ),
        }
        for place, each in enumerate(advice)
    ]


def lesson_data(game: Game, seat: int, lang: str) -> shapes.Lesson | None:
    """None once the lesson is over."""
    found = guidance(game, seat)
    if found is None:
        return None
    return {
        "progress": found.progress,
        "notes": [_idea(note, lang) for note in found.notes],
        "idea": _idea(found.idea, lang) if found.idea else None,
        "step": _step(found.step, lang) if found.step else None,
        "astray": found.astray,
    }


def review_data(
    game: Game, weighings: Sequence[weighing.Weighing], players: Sequence[str], lang: str
) -> shapes.Review:
    verdicts = judged(game, weighings)
    return {
        "names": list(players),
        "finished": game.is_over,
        "opening": at_best(weighings[0]) if weighings else 0.0,
        "turns": [_turn(verdict, players, lang) for verdict in verdicts],
        "costliest": costliest(verdicts),
        "costliest_by_seat": [costliest(verdicts, seat) for seat in range(game.players)],
        "habits": [
            {"advice": habit.advice.say(lang), "evidence": habit.evidence.say(lang)} if habit else None
            for habit in (costliest_habit(verdicts, seat) for seat in range(game.players))
        ],
    }


def exercise_data(
    verdicts: Sequence[Verdict], place: int, practice: Game, players: Sequence[str], lang: str
) -> shapes.Exercise:
    verdict = verdicts[place]
    named = costliest(verdicts, verdict.seat)
    later = named[named.index(place) + 1 :] if place in named else named
    moves = verdict.better if is_faulty(verdict) else verdict.played
    best: shapes.RatedPlan = {
        **plan_data(verdict.before, moves, lang),
        "verdict": shortfall(0, 0).say(lang),
        "why": _said(
            gains(verdict.why, len(players), msg("Against the turn played")) if is_faulty(verdict) else [],
            lang,
        ),
        "reply": None,
    }
    return {
        "turn": _turn(verdict, players, lang),
        "best": best if can_be_played(practice, moves) else None,
        "next": later[0] + 1 if later else None,
    }


def try_data(first: float, tried: weighing.Weighing, players: int, lang: str) -> shapes.TryVerdict:
    """`first` is what the turn played cost."""
    before, now = whole(first), whole(tried.cost)
    why = losses(tried.why, players) if now else []
    return {"title": standing(before, now).say(lang), "first": before, "now": now, "why": _said(why, lang)}


def _turn(verdict: Verdict, players: Sequence[str], lang: str) -> shapes.ReviewedTurn:
    state, faulty = verdict.before, is_faulty(verdict)
    left = die_left(state, verdict.played, verdict.better, verdict.reply)
    return {
        "seat": verdict.seat,
        "round": state.round,
        "start": verdict.start,
        "end": verdict.end,
        "prospects": verdict.prospects,
        "chances": verdict.chances,
        "title": parts(turn_title(verdict, players), lang),
        "cost": turn_cost(verdict).say(lang),
        "why": _said(losses(verdict.why, len(players)) if faulty else [], lang),
        "played": _headed(state, verdict.played, lang),
        "better": _headed(state, verdict.better, lang, verdict.played) if faulty else None,
        "reply": _reply(verdict.after, verdict.reply, left, players, lang) if faulty else None,
    }


def _reply(
    state: State, notations: Sequence[str], left: Move | None, players: Sequence[str], lang: str
) -> shapes.Reply | None:
    if not notations:
        return None
    seat = state.player.seat
    opening = reply_opening(names.player(players[seat], seat), left)
    return {**_headed(state, notations, lang), "seat": seat, "opening": parts(opening, lang)}


def _said(sentences: Sequence[Message], lang: str) -> str:
    return " ".join(sentence.say(lang) for sentence in sentences)


def _headed(
    state: State, notations: Sequence[str], lang: str, other: Sequence[str] = ()
) -> shapes.HeadedPlan:
    title = headline(*(steps(state, moves_of(state, way)) for way in (notations, other)))
    return {**plan_data(state, notations, lang), "headline": parts(title, lang)}


def plan_data(state: State, notations: Sequence[str], lang: str) -> shapes.Plan:
    moves = moves_of(state, notations)
    return {
        "steps": [_step(step, lang) for step in steps(state, moves)],
        "outcome": [parts(sentence, lang) for sentence in outcome(state, moves)],
    }


def _step(step: Step, lang: str) -> shapes.Step:
    before = view(step.before)
    player = before["players"][step.before.player.seat]
    return {
        "moves": [str(move) for move in step.moves],
        "operands": [operands(step.before.pack, move) for move in step.moves],
        "label": parts(step.label, lang),
        "turn": before["turn"],
        "pieces": {"architect": player["architect"], "merchant": player["merchant"]},
    }


def _idea(idea: Idea, lang: str) -> shapes.Idea:
    return {
        "id": idea.id,
        "rule": idea.rule,
        "spots": list(idea.spots),
        "title": idea.title.say(lang),
        "text": parts(idea.text, lang),
    }
