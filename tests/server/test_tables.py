"""Making a table, joining, moving and undoing, through the application in this process."""

import json

import pytest

import tiletum
from tests.support.player import Player
from tests.support.server import Table, answer, bearer

UNO, DOS, OPEN = {"name": "Uno"}, {"name": "Dos"}, {"open": True}


def undoable_line(game, length):
    game, line = game.copy(), []
    while len(line) < length:
        line.append(str(next(move for move in game.legal_moves() if game.can_be_undone(move))))
        game.play(line[-1])
    return line


def refusal(response):
    return response.status_code, response.json()["code"]


def test_a_table_shows_what_the_engine_does_at_every_move(client):
    table, game = Table.create(client, seed="7", wrap_steps=1), tiletum.Game(2, seed=7, wrap_steps=1)
    state = table.get()
    while not game.is_over:
        assert state["view"] == game.view()
        assert state["legal_moves"] == [str(move) for move in game.legal_moves()]
        assert state["can_undo"] == game.can_undo
        move = game.legal_moves()[len(game.moves) % len(game.legal_moves())]
        game.play(move)
        state = answer(table.post("moves", version=state["version"], move=f" {move}  ".upper()))
    assert (state["status"], state["version"]) == ("over", len(game.moves) + 1)
    assert tiletum.Game.from_record(table.record()).view() == game.view()
    started, *events = table.events()
    assert started == {"type": "started", "version": 1}
    assert [{key: event[key] for key in event if key != "version"} for event in events] == game.events
    assert table.events(since=20) == [event for event in events if event["version"] > 20]
    assert refusal(table.post("moves", version=state["version"], move="end")) == (409, "not-playing")


def test_play_starts_when_the_last_open_seat_is_taken(client):
    host = Table.create(client, [UNO, OPEN | {"colour": "red"}, OPEN])
    state = host.get()
    assert (state["status"], state["view"], state["legal_moves"], host.events()) == ("waiting", None, [], [])
    assert state["seats"][:2] == [
        {"name": "Uno", "bot": None, "open": False, "colour": "blue"},
        {"name": None, "bot": None, "open": True, "colour": "red"},
    ]
    assert refusal(host.post("moves", version=1, move="end")) == (409, "not-playing")
    assert refusal(host.post("seats", invite="wrong", name="Dos")) == (403, "forbidden")
    host.join("  Dos\n")
    assert host.get()["status"] == "waiting"
    host.join("<b>Tres</b> 🎲")
    state = host.get()
    assert state["status"] == "playing"
    assert [seat["name"] for seat in state["seats"]] == ["Uno", "Dos", "<b>Tres</b> 🎲"]
    assert [event["type"] for event in host.events()][:3] == ["joined", "joined", "started"]
    assert refusal(host.post("seats", invite=host.invite, name="Cuatro")) == (409, "not-playing")


def test_only_the_seat_to_move_can_move_and_only_at_the_current_version(client):
    host = Table.create(client, [UNO, OPEN])
    players = [host, host.join("Dos")]
    state = host.get()
    mover, other = players[state["view"]["to_move"]], players[1 - state["view"]["to_move"]]
    move = {"version": state["version"], "move": state["legal_moves"][0]}
    assert refusal(Table(client, host.id).post("moves", **move)) == (401, "unauthorised")
    assert refusal(Table(client, host.id, Table.create(client).token).post("moves", **move))[0] == 403
    assert refusal(other.post("moves", **move)) == (403, "forbidden")
    assert refusal(mover.post("moves", **move | {"version": 1})) == (409, "stale")
    assert refusal(mover.post("moves", **move | {"move": "end"})) == (422, "illegal-move")
    assert host.get() == state
    state = answer(mover.post("moves", **move))
    assert refusal(mover.post("moves", **move)) == (409, "stale")
    assert refusal(other.post("undo", version=state["version"])) == (403, "forbidden")


def test_several_moves_are_stored_all_or_none_and_undone_as_one(client):
    table = Table.create(client, seed=7)
    start, line = table.get(), undoable_line(tiletum.Game(2, seed=7), 3)
    assert table.post("moves", version=1, moves=[*line, "no such move"]).status_code == 422
    assert table.get() == start

    first = table.play(line[0])
    assert table.play(*line[1:])["version"] == 3
    assert table.undo() == first | {"version": 4}
    undone = {"type": "undo", "seat": start["view"]["to_move"], "moves": line[1:], "undone": 3, "kept": 1}
    assert table.events(since=3) == [undone | {"version": 4}]
    assert [event["move"] for event in table.events(since=2) if event["type"] == "move"] == line[1:]
    assert table.undo() == start | {"version": 5}
    assert refusal(table.post("undo", version=5)) == (422, "illegal-move")


def test_only_the_last_of_several_moves_may_be_one_that_cannot_be_undone(client):
    table, game = Table.create(client, seed=7), tiletum.Game(2, seed=7)
    line = []
    while "end" not in line[:-1]:
        legal = [str(move) for move in game.legal_moves()]
        line.append("end" if "end" in legal else legal[0])
        game.play(line[-1])
    assert "cannot be undone" in answer(table.post("moves", version=1, moves=line), 422)["detail"]
    assert table.play(*line[:-1])["can_undo"] is False


def test_undoing_all_restarts_the_turn_in_one_version(client):
    table = Table.create(client, seed=7)
    start = table.get()
    for move in undoable_line(tiletum.Game(2, seed=7), 3):
        table.play(move)
    assert table.undo(all=True) == start | {"version": 5}


def test_another_process_reads_the_same_table_from_the_journal(start_app):
    table, line = Table.create(start_app(), seed=7), undoable_line(tiletum.Game(2, seed=7), 3)
    warm = table.through(start_app())
    table.play(line[0])
    warm.get()
    table.play(*line[1:])
    table.undo()
    table.play(line[1])
    for other in (warm, table.through(start_app())):
        assert (other.get(), other.events()) == (table.get(), table.events())
    standing = warm.http.app.state.services.tables.get(table.id).history.events_after(0)
    assert [event["move"] for event in standing if event["type"] in ("move", "undo")] == line[:2]


def test_a_table_goes_on_from_a_record_whose_moves_undo_one_at_a_time(client):
    game = tiletum.Game(2, seed=2**64 - 1)
    for move in undoable_line(game, 2):
        game.play(move)
    table = Table.create(client, record=game.record())
    assert table.get()["view"] == game.view()
    game.undo()
    assert table.undo()["view"] == game.view()
    assert table.record()["seed"] == "18446744073709551615"


def test_a_table_keeps_its_own_pack(start_app):
    client = start_app()
    pack = answer(Table.create(client).fetch("pack"))
    pack["name"], pack["scoring"]["start"] = "generous", 25
    table = Table.create(client, pack=pack).through(start_app())
    assert answer(table.fetch("pack")) == pack
    assert [player["vp"] for player in table.get()["view"]["players"]] == [25, 25]


@pytest.mark.parametrize(
    ("seats", "asked", "hints"),
    [
        ([UNO, DOS], None, True),
        ([UNO, DOS], False, False),
        ([UNO, OPEN], None, False),
        ([UNO, OPEN], True, True),
    ],
)
def test_hints_are_off_for_invited_players_unless_asked_for(client, seats, asked, hints):
    assert Table.create(client, seats, hints=asked).get()["hints"] is hints


def test_the_record_is_kept_from_all_but_the_creator_of_a_table_with_no_open_seat(client):
    private, shared = Table.create(client), Table.create(client, [UNO, OPEN])
    guest = shared.join("Dos")
    assert [seat["name"] for seat in private.record()["seats"]] == ["Uno", "Dos"]
    for refused in (Table(client, private.id), shared, guest):
        assert refused.fetch("record").status_code == 403
    answer(shared.post("close"))
    assert Table(client, shared.id).record()["moves"] == []


def test_a_player_resigns_and_the_host_gives_the_seat_back(client):
    host = Table.create(client, [UNO, OPEN, {"name": "Tres"}])
    guest = host.join("Dos")
    assert guest.post("seats/0/resign").status_code == 403
    state = answer(guest.post("seats/1/resign", bot="random"))
    assert state["seats"][1] == {"name": "Dos", "bot": "random", "open": False, "colour": "blue"}
    assert answer(client.get(f"/ui/tables/{host.id}/me", headers=bearer(guest.token)))["seats"] == []

    token = answer(host.post("seats/1/reissue"))["token"]
    assert answer(client.get(f"/ui/tables/{host.id}/me", headers=bearer(token)))["seats"] == [1]
    assert host.get()["seats"][1]["bot"] is None
    notices = [event for event in host.events() if event["type"] in ("resigned", "reissued")]
    assert [(event["type"], event["seat"], event["name"]) for event in notices] == [
        ("resigned", 1, "Dos"),
        ("reissued", 1, "Dos"),
    ]


def test_a_reissued_seat_is_lost_to_its_old_token(client):
    host = Table.create(client)
    state = host.get()
    seat, move = state["view"]["to_move"], state["legal_moves"][0]
    token = answer(host.post(f"seats/{seat}/reissue"))["token"]
    assert host.post("moves", version=2, move=move).status_code == 403
    assert Table(client, host.id, token).play(move)["version"] == 3


def test_only_the_host_reissues_replaces_and_closes(client):
    host = Table.create(client, [UNO, OPEN, OPEN])
    guest = host.join("Dos")
    for action in ("seats/0/reissue", "seats/0/bot", "close"):
        assert guest.post(action).status_code == 403
        assert Table(client, host.id).post(action).status_code == 401
    assert host.post("seats/3/bot").status_code == host.post("seats/-1/bot").status_code == 404
    assert answer(host.post("seats/2/bot", bot="random"))["status"] == "playing"
    closed = answer(client.post(f"{host.path}/close", headers=bearer(host.token)))
    assert (closed["status"], closed["legal_moves"], closed["can_undo"]) == ("closed", [], False)
    assert host.events()[-1] == {"type": "closed", "version": closed["version"]}
    assert refusal(host.post("close")) == refusal(host.post("seats/0/bot")) == (409, "not-playing")


def test_a_table_closed_while_waiting_shows_no_game(client):
    state = answer(Table.create(client, [UNO, OPEN]).post("close"))
    assert (state["status"], state["view"]) == ("closed", None)


def test_the_socket_sends_the_table_on_connecting_and_after_a_change(client):
    table = Table.create(client)
    with client.websocket_connect(f"{table.path}/live") as socket:
        state = socket.receive_json()
        assert state == table.get()
        assert table.play(state["legal_moves"][0]) == socket.receive_json()


def test_the_owner_key_reclaims_its_tables_and_no_others(client):
    key = "k" * 32
    mine = answer(client.post("/api/tables", json={"seats": [UNO, DOS]}, headers={"X-Owner-Key": key}), 201)
    joined = Table.create(client, [UNO, OPEN, OPEN]).join("Dos")
    Table.create(client)
    held = [{"id": joined.id, "token": joined.token}, {"id": "no\0such"}]
    games = (player := Player(client)).games(keys=[key, "x" * 32], tables=held)
    assert [(game["id"], game["mine"], game["your_turn"], game["host"]) for game in games] == [
        (mine["id"], [0, 1], True, True),
        (joined.id, [1], False, False),
    ]
    assert player.at(mine["id"]).token == mine["token"]
    assert (games[0]["round"], games[0]["scores"], games[1]["scores"]) == (1, [10, 10], None)


def test_the_host_alone_gets_the_invitation_again_and_its_qr_code(client):
    host = Table.create(client, [UNO, OPEN, OPEN])
    me = f"/ui/tables/{host.id}/me"
    assert answer(client.get(me, headers=bearer(host.token)))["invite"] == host.invite
    assert answer(client.get(me, headers=bearer(host.join("Dos").token)))["invite"] is None
    code = client.post("/ui/qr", json={"text": f"http://tiletum.example/t/{host.id}#invite={host.invite}"})
    assert code.headers["content-type"] == "image/svg+xml"
    assert code.text.startswith("<svg") and "<path" in code.text


def test_uploaded_files_are_read_as_people_save_them(client):
    record = Table.create(client, seed=7).record()
    opened = answer(client.post("/ui/open/record", content=json.dumps(record, indent=1).encode("utf-16")))
    assert opened == {"record": record, "players": 2, "moves": 0, "is_over": False}
    cut = client.post("/ui/open/record", content=json.dumps(record)[:200])
    assert "cut short" in answer(cut, 422)["detail"]

    text = tiletum.formats.pack.built_in_text("base").replace("\n", "\r\n")
    assert answer(client.post("/ui/open/pack", content=text.encode("utf-8-sig")))["pack"] == record["pack"]
    assert (
        "warehose"
        in answer(client.post("/ui/open/pack", content=text.replace("warehouse =", "warehose =")), 422)[
            "detail"
        ]
    )
