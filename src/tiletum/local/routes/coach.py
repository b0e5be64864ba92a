"""The guided first game, hints, reviews, and trying their turns again."""

from tiletum.coach import hints, tries
from tiletum.local.call import Call, Router
from tiletum.tables import coaching
from tiletum.tables.practice import Practice
from tiletum.tables.reviews import Review, effort_of

route = Router()


@route("POST /ui/lessons")
def begin_lesson(call: Call) -> object:
    return coaching.begin_lesson(call.tables, call.body["name"], None)


@route("GET /ui/tables/{id}/lesson")
def lesson(call: Call) -> object:
    return coaching.lesson(call.table, call.token, call.lang)


@route("POST /ui/tables/{id}/hint")
def hint(call: Call) -> object:
    asked = coaching.HintRequest(call.tables, call.table, call.token)
    return asked.for_page(hints.hint(asked.imagined, asked.effort), call.lang)


@route("POST /ui/tables/{id}/review")
def begin_review(call: Call) -> None:
    Review.asked_for(call.tables, call.id, call.token).start()


@route("GET /ui/tables/{id}/review")
def review(call: Call) -> object:
    return Review.asked_for(call.tables, call.id, call.token).for_page(call.lang)


@route("GET /ui/tables/{id}/turns/{number}")
def exercise(call: Call) -> object:
    return _practice(call).exercise(call.lang)


@route("POST /ui/tables/{id}/turns/{number}/try")
def try_moves(call: Call) -> object:
    return _practice(call).tried(call.body["moves"], call.body["shown"], call.lang)


@route("POST /ui/tables/{id}/turns/{number}/verdict")
def judge_try(call: Call) -> object:
    practice = _practice(call)
    turn = practice.whole_turn(call.body["moves"])
    weighing = practice.known_weighing(turn) or tries.weigh(
        practice.game, turn, effort_of(call.tables.limits)
    )
    return practice.verdict(weighing, call.lang)


@route("POST /ui/tables/{id}/turns/{number}/table")
def play_on(call: Call) -> object:
    return _practice(call).play_on(call.body["name"], None)


def _practice(call: Call) -> Practice:
    return Practice(call.tables, call.id, call.token, int(call.path["number"]))
