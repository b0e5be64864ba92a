"""Joining, chat, the time for a turn, and the rematch."""

from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from websockets.exceptions import ConnectionClosedOK
from websockets.sync.client import connect

from tests.support.clock import let_time_pass
from tests.support.player import Player
from tests.support.server import Server, Table, answer, together
from tiletum.server.store import schema
from tiletum.server.store.database import Database

UNO, OPEN = {"name": "Uno"}, {"open": True}
KEY = "an-idempotency-key-of-a-test"


def join(table, name="Dos", key=KEY):
    body = {"invite": table.invite, "name": name}
    return table.http.post(f"{table.path}/seats", json=body, headers={"Idempotency-Key": key})


def at_once(*calls):
    barrier = Barrier(len(calls))
    with ThreadPoolExecutor(len(calls)) as threads:
        return list(threads.map(lambda call: (barrier.wait(), call())[1], calls))


def pair(client, **options):
    """The player to move, and the other."""
    host = Table.create(client, [UNO, OPEN], **options)
    both = [host, host.join("Dos")]
    return both[::-1] if host.get()["view"]["to_move"] else both


def test_a_join_sent_again_gives_the_same_seat_until_it_changes_hands(client):
    table = Table.create(client, [UNO, OPEN, OPEN])
    first = answer(join(table), 201)
    assert answer(join(table), 201) == first
    assert join(table, "Otro").status_code == 409 and join(table, key="short").status_code == 422
    assert answer(join(table, "Tres", KEY.upper()), 201)["seat"] == 2
    assert answer(join(table), 201) == first
    answer(table.post("seats/1/reissue"))
    assert join(table).status_code == 409


def test_an_invitation_works_with_the_punctuation_that_followed_it(client):
    table = Table.create(client, [UNO, OPEN])
    answer(table.post("seats", invite=f"{table.invite}).", name="Dos"), 201)


def test_a_name_that_is_too_long_names_no_variable_to_a_player(client):
    table = Table.create(client, [UNO, OPEN])
    assert answer(join(table, "n" * 41), 422)["reason"] == "A name can have at most 40 characters."


def test_a_seat_taken_by_mistake_is_opened_again_until_it_has_played(client):
    table = Table.create(client, [UNO, OPEN])
    stranger = table.join("Otro")
    assert stranger.post_ui("seats/1/reopen").status_code == 403
    answer(table.post_ui("seats/1/reopen"))
    assert (table.get()["status"], stranger.get_ui("me")["lost_seat"]) == ("waiting", 1)
    both = together(table, table.join("Dos"))
    for _ in range(2):
        both.pass_turn()
    assert table.post_ui("seats/1/reopen").status_code == 409
    assert [event["type"] for event in table.events()].count("started") == 1
    assert both.finish()["status"] == "over"


def test_chat_is_written_by_seats_and_read_by_anyone(start_app, db):
    client = start_app(db=db, max_chat_messages=2)
    table = Table.create(client, [UNO, OPEN], title="  Los\tjueves ")
    friend, watcher = table.join("Dos"), Table(client, table.id)
    assert watcher.post("chat", text="Hola").status_code == 401
    for wrong in ("", " \n", "n" * 501, "n" * 100_000, 7):
        assert table.post("chat", text=wrong).status_code == 422
    answer(table.post("chat", text="🎲" * 500), 201)
    said = answer(friend.post("chat", text="<b>'; --\0{n}"), 201)
    assert (said["number"], said["seat"], said["text"]) == (2, 1, "<b>'; -- {n}")
    assert answer(watcher.fetch("chat", since=1)) == [said]
    assert answer(table.post("chat", text="Adiós"), 422)["code"] == "limit"
    assert (table.get()["version"], table.get()["title"]) == (2, "Los jueves")


def test_the_public_socket_sends_nothing_for_chat(client):
    mover, other = pair(client)
    with client.websocket_connect(f"{mover.path}/live") as socket:
        state = socket.receive_json()
        answer(other.post("chat", text="Hola"), 201)
        assert mover.play(state["legal_moves"][0]) == socket.receive_json()


@pytest.mark.long
def test_deleting_a_table_closes_its_sockets_in_every_process(tmp_path, db):
    with Server(tmp_path, db=db) as one, Server(tmp_path, db=db) as other:
        table = one.create()
        table.finish()  # so that nothing is stored before it goes
        with connect(table.live_url) as near, connect(table.through(other.http).live_url) as far:
            assert near.recv() == far.recv()
            answer(table.post_ui("delete"))
            for socket in (near, far):
                with pytest.raises(ConnectionClosedOK):
                    socket.recv(timeout=20)


def test_once_time_is_up_another_player_has_a_bot_finish_that_one_turn(start_app, db):
    client = start_app(db=db)
    late, other = pair(client, turn_seconds=600, pack="standard")
    let_time_pass(db, 400)
    state = late.play(late.get()["legal_moves"][0])  # which winds no clock back
    assert other.post("overdue", version=state["version"]).status_code == 409
    let_time_pass(db, 200)
    assert late.post("overdue", version=state["version"]).status_code == 403
    assert answer(other.post("overdue", version=1), 409)["code"] == "stale"
    answer(other.post("overdue", version=state["version"]))
    after = other.wait(lambda table: table["view"]["to_move"] != state["view"]["to_move"])
    assert after["seats"] == state["seats"]
    assert late.post("overdue", version=after["version"]).status_code == 409
    assert together(late, other).finish()["status"] == "over"


def test_a_table_has_a_time_for_a_turn_only_if_asked(client, tmp_path):
    _, other = pair(client)
    let_time_pass(tmp_path / "tiletum.db", 10**8)
    assert other.get()["turn_seconds"] is None
    assert "no time limit" in answer(other.post("overdue", version=2), 409)["detail"]
    for wrong in ({"turn_seconds": 29}, {"turn_seconds": 10**10}, {"title": "n" * 81}):
        answer(client.post("/api/tables", json={"seats": [UNO, OPEN], **wrong}), 422)


def test_a_rematch_keeps_each_seat_for_its_player_and_starts_when_all_have_asked(client, tmp_path):
    seats = [UNO | {"colour": "yellow"}, OPEN, {"bot": "random"}, OPEN]
    host = Table.create(client, seats, title="Jueves", turn_seconds=600)
    friend, absent = host.join("Dos"), host.join("Cuatro")
    assert friend.post("rematch").status_code == 409
    old = together(host, friend, absent).finish()
    assert Table(client, host.id).post("rematch").status_code == 401

    again = friend.rematch()
    assert host.get() == old | {"rematch": again.id}
    assert (again.get_ui("me")["seats"], again.get_ui("me")["host"]) == ([1], False)
    assert again.post("seats", invite=host.invite, name="Otro").status_code == 409
    hosted = host.rematch()
    assert (hosted.id, hosted.get_ui("me")["seats"], hosted.get_ui("me")["host"]) == (again.id, [0], True)
    assert again.get()["status"] == "waiting"

    assert again.post("seats/3/bot").status_code == 403
    let_time_pass(tmp_path / "tiletum.db", 600)
    new = answer(again.post("seats/3/bot"))
    assert (new["status"], new["title"], new["invited"], new["seats"][:3]) == (
        "playing",
        "Jueves",
        True,
        old["seats"][:3],
    )
    assert "without you" in answer(absent.post("rematch"), 403)["detail"]


def test_a_rematch_is_listed_as_on_offer_until_the_player_sits_down(client):
    player = Player(client)
    table = player.create([UNO, OPEN])
    friend = table.join("Dos")
    together(table, friend).finish()
    again = friend.rematch()
    assert [game["rematch"] for game in player.games()] == [again.id]
    player.hold(table.rematch())
    assert [game["rematch"] for game in player.games()] == [None, None]


@pytest.mark.slow
def test_requests_at_once_to_two_processes(tmp_path, db):
    with Server(tmp_path, db=db) as one, Server(tmp_path, db=db) as two:
        host = one.create([UNO, OPEN, OPEN])
        joins = at_once(
            *(lambda s=server: answer(join(host.through(s.http)), 201) for server in [one, two] * 4)
        )
        assert joins == [joins[0]] * 8 and host.get()["seats"][2]["open"]
        players = [host, Table(one.http, host.id, joins[0]["token"]), host.join("Tres")]

        everyone, state = together(*players), host.get()
        for _ in range(20):
            *said, state = at_once(
                *(lambda s=server: host.through(s.http).post("chat", text="Hola") for server in (one, two)),
                lambda at=state: answer(
                    everyone.post("moves", version=at["version"], move=at["legal_moves"][0])
                ),
            )
            assert [each.status_code for each in said] == [201, 201]
        assert [line["number"] for line in answer(host.fetch("chat"))] == list(range(1, 41))

        everyone.finish()
        asked = at_once(*(players[n % 3].through((one, two)[n % 2].http).rematch for n in range(8)))
        assert {each.id for each in asked} == {host.get()["rematch"]}
        assert [each.get_ui("me")["seats"] for each in asked] == [[n % 3] for n in range(8)]
        assert asked[0].get()["status"] == "playing"
        with Database(db) as database:
            assert len(database.rows(schema.tables.select())) == 2
    assert "ERROR" not in one.log + two.log
