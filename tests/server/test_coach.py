"""The hint, the review and the guided game, through their routes."""

import json
import time

import pytest

from tests.games.summary import RECORDS
from tests.support.coaching import OLD_LESSON_SEED, WASTED, with_wasted_turn
from tests.support.server import Table, answer, bearer, wait_until
from tiletum import Game
from tiletum.server.store.schema import jobs
from tiletum.tables import opening
from tiletum.tables.store import REVIEW, Job

SEED = 16_045_690_984_503_098_046  # of a table with an open seat
INVITING = [{"name": "Uno"}, {"open": True}]


@pytest.fixture
def client(start_app, monkeypatch):
    monkeypatch.setattr(opening.secrets, "randbits", lambda _: SEED)
    return start_app(coach_effort="quick", bot_workers=1)


def ask(table, method, what, body=None, **query):
    path = f"/ui/tables/{table.id}/{what}"
    return table.http.request(method, path, params=query, json=body, headers=bearer(table.token))


def reviewed(table):
    answer(ask(table, "POST", "review"), 202)
    found = wait_until(lambda: (now := answer(ask(table, "GET", "review")))["status"] != "working" and now)
    assert found["status"] == "done"
    return found


def moves_of(plan):
    return [move for step in plan["steps"] for move in step["moves"]]


def invited(client, **options):
    """The player to move, and the other."""
    host = Table.create(client, INVITING, pack="standard", **options)
    players = [host, host.join("Dos")]
    return players if host.get()["view"]["to_move"] == 0 else players[::-1]


def test_a_hint_is_three_whole_turns_and_only_for_the_player_to_move(client):
    mover, other = invited(client, hints=True)
    plans = answer(ask(mover, "POST", "hint", lang="es"))["plans"]
    assert len({tuple(moves_of(plan)) for plan in plans}) == 3
    assert plans[0]["verdict"] == "Lo que haría el entrenador"
    for plan in plans:
        game = client.app.state.services.tables.get(mover.id).game()
        for move in moves_of(plan):
            game.play(move)
        assert move in ("end", "refresh") and plan["outcome"]
        assert plan["reply"] is None or moves_of(plan["reply"])[-1] in ("end", "refresh")
    assert any(plan["reply"] for plan in plans) and "pierde en torno a" in plans[-1]["why"]
    assert ask(other, "POST", "hint").status_code == 403
    assert ask(Table(client, mover.id), "POST", "hint").status_code == 401


@pytest.mark.parametrize(
    "name", ["four-in-nested-extra-actions", "two-offered-the-wheels-tile", "three-choosing-a-pillars-town"]
)
def test_a_hint_can_be_asked_in_a_choice_and_in_an_extra_action(client, name):
    record = json.loads(next(path for path in RECORDS if path.stem == f"rules-2-{name}").read_text("utf-8"))
    seats = [{"name": f"Seat {seat}"} for seat in range(Game.from_record(record).players)]
    plans = answer(ask(Table.create(client, seats, record=record), "POST", "hint"))["plans"]
    assert len(plans) > 1
    for plan in plans:
        Game.from_record(record | {"moves": record["moves"] + moves_of(plan)})
        assert moves_of(plan)[-1] in ("end", "refresh")
        assert all(len(step["operands"]) == len(step["moves"]) for step in plan["steps"])


@pytest.mark.parametrize("options", [{}, {"guided": True}])
def test_with_invited_players_the_coach_is_silent_until_the_game_ends(client, options):
    mover, other = invited(client, **options)
    for method, what in [("POST", "hint"), ("POST", "review"), ("GET", "review"), ("GET", "lesson")]:
        assert "hints off" in answer(ask(mover, method, what), 403)["detail"]
    answer(next(each for each in (mover, other) if each.invite).post("close"))
    assert reviewed(Table(client, mover.id))["turns"] == []


def test_changing_only_what_is_hidden_changes_no_hint(client, monkeypatch):
    real_game = Game.from_setup

    def game_of(setup):
        game = real_game(setup._replace(seed=7))
        game._origin = game.redealt(setup.seed).state
        game.state = game._origin.copy()
        return game

    monkeypatch.setattr(Game, "from_setup", game_of)
    twins = [Table.create(client, pack="standard", seed=seed) for seed in (1, 2)]
    first, second = (client.app.state.services.tables.get(twin.id).game().state for twin in twins)
    assert first.character_pile != second.character_pile and first.seed_label != second.seed_label
    value = next(
        place["value"] for place in twins[0].get()["view"]["wheel"] if place["action"] == "character"
    )
    die = next(
        move for move in twins[0].get()["legal_moves"] if move.startswith("die") and move[-1] == str(value)
    )
    for moves in ([], [die]):  # the second hint hires, which turns up a hidden tile
        for twin in twins * len(moves):
            twin.play(die)
        one, other = (answer(ask(twin, "POST", "hint")) for twin in twins)
        assert one == other
    assert any(move.startswith("hire") for plan in one["plans"] for move in moves_of(plan))


def test_an_unfinished_game_is_reviewed_as_far_as_it_goes_and_the_review_is_kept(client, start_app):
    game = with_wasted_turn()
    game.play(game.legal_moves()[0])
    table = Table.create(client, record=game.record())
    assert answer(ask(table, "GET", "review")) == {"status": "idle", "done": 0, "total": 4}
    found = reviewed(table)
    assert (found["finished"], len(found["turns"])) == (False, 4)
    wasted = found["turns"][WASTED]
    assert WASTED in found["costliest_by_seat"][wasted["seat"]]
    assert moves_of(wasted["played"])[1:] == ["skip", "end"] and moves_of(wasted["better"]) != moves_of(
        wasted["played"]
    )
    assert answer(ask(table.through(start_app()), "GET", "review")) == found

    table.undo()
    while (state := table.get())["view"]["to_move"] == game.to_move:
        table.play("end" if "end" in state["legal_moves"] else state["legal_moves"][0])
    assert answer(ask(table, "GET", "review")) == {"status": "idle", "done": 4, "total": 5}
    assert reviewed(table)["turns"][:3] == found["turns"][:3]  # the fourth's prospects look to the fifth


def test_during_play_a_review_is_for_the_players_and_holds_no_seed(client):
    mover, _ = invited(client, hints=True)
    seat = mover.get()["view"]["to_move"]
    while (state := mover.get())["view"]["to_move"] == seat:
        mover.play("end" if "end" in state["legal_moves"] else state["legal_moves"][0])
    assert str(SEED) not in json.dumps(reviewed(mover))
    assert ask(Table(client, mover.id), "GET", "review").status_code == 403
    assert mover.fetch("record").status_code == 403
    assert ask(mover, "POST", "turns/1/table", {"name": "Uno"}).status_code == 403  # it would show the dice
    assert str(SEED) not in json.dumps(answer(ask(mover, "POST", "turns/1/try", {"moves": []})))
    assert ask(Table(client, mover.id), "POST", "turns/1/try", {"moves": []}).status_code == 403


def test_a_review_whose_process_died_or_whose_data_is_damaged_is_taken_up_again(client):
    table = Table.create(client, record=with_wasted_turn(2).record())
    store, job = client.app.state.services.store, Job(REVIEW, table.id, 0)
    client.app.state.services.database.execute(
        jobs.insert().values(**job._asdict(), lease=time.time() + 600)  # another process holds it
    )
    answer(ask(table, "POST", "review"), 202)
    assert answer(ask(table, "GET", "review")) == {"status": "working", "done": 0, "total": 2}
    store.lease_job(job, time.time() - 1)
    found = wait_until(lambda: (now := answer(ask(table, "GET", "review")))["status"] == "done" and now)
    for damage in ('{"format": 1, "turns": "lost"}', "{"):
        wait_until(lambda: not store.count_jobs(REVIEW))
        store.keep_review(table.id, damage)
        assert reviewed(table) == found


def test_a_review_of_the_first_format_is_shown_as_it_is_until_it_is_asked_for_again(client):
    table = Table.create(client, record=with_wasted_turn().record())
    store, found = client.app.state.services.store, reviewed(table)
    wait_until(lambda: not store.count_jobs(REVIEW))
    old = [turn[:3] for turn in json.loads(store.review(table.id))["turns"]]
    store.keep_review(table.id, json.dumps({"format": 1, "turns": old}))
    kept = answer(ask(table, "GET", "review"))["turns"][WASTED]
    assert (kept["better"], kept["why"]) == (found["turns"][WASTED]["better"], "")
    assert reviewed(table) == found and found["turns"][WASTED]["why"]


def test_a_review_that_fails_says_so_and_can_be_tried_again(client, monkeypatch):
    async def broken(*_):
        raise MemoryError

    table = Table.create(client, record=with_wasted_turn(1).record())
    with monkeypatch.context() as patch:
        patch.setattr(client.app.state.services.workers, "run", broken)
        answer(ask(table, "POST", "review"), 202)
        wait_until(lambda: answer(ask(table, "GET", "review"))["status"] == "failed")
    assert len(reviewed(table)["turns"]) == 1


def test_only_a_guided_table_has_a_lesson(client):
    table = Table(client, **answer(client.post("/ui/lessons", json={"name": "Ana"}), 201))
    assert [seat["bot"] for seat in table.get()["seats"]] == [None, "apprentice"]
    assert table.get()["rules"] == 2
    lesson = answer(ask(table, "GET", "lesson"))["lesson"]
    assert [note["id"] for note in lesson["notes"]] == ["welcome", "dice", "wheel-tiles"]
    assert lesson["step"]["operands"] == [
        {"verb": "die", "colour": "iron", "rolled": 2, "value": 2},
        {"verb": "take-wheel"},
    ]
    assert answer(ask(Table.create(client), "GET", "lesson"))["lesson"] is None
    assert client.post("/ui/lessons", json={"name": " "}).status_code == 422


def test_a_guided_table_of_rules_1_still_has_its_lesson(client):
    seats = [{"name": "Ana"}, {"bot": "apprentice"}]
    table = Table.create(client, seats, pack="base", seed=OLD_LESSON_SEED, guided=True)
    lesson = answer(ask(table, "GET", "lesson"))["lesson"]
    assert [note["id"] for note in lesson["notes"]] == ["welcome", "dice"]
    assert table.play(*lesson["step"]["moves"])["view"]["turn"]["die"]
