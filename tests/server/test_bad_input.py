"""Bad requests, limits, and the guard that every request passes."""

import json

import pytest
from starlette.testclient import WebSocketDenialResponse

import tiletum
from tests.support.server import Table, answer, bearer
from tiletum.formats.pack import built_in_text

UNO, DOS, OPEN, BOT = {"name": "Uno"}, {"name": "Dos"}, {"open": True}, {"bot": "random"}
RECORD = tiletum.Game(2, seed=7).record()
JSON = {"Content-Type": "application/json"}


def test_a_bad_table_is_refused_with_its_cause(client):
    for body, cause in [
        ({}, "seats: this is required"),
        ({"seats": [UNO]}, "seats: the length must be at least 2"),
        ({"seats": [UNO] * 5}, "at most 4"),
        ({"seats": [UNO, {}]}, "Each seat needs"),
        ({"seats": [UNO, DOS | OPEN]}, "Each seat needs"),
        ({"seats": [UNO, {"name": " \0 "}]}, "cannot be empty"),
        ({"seats": [UNO, {"name": "x" * 41}]}, "40 characters. (limit: TILETUM_MAX_NAME_LENGTH)"),
        ({"seats": [UNO, {"bot": "os:system"}]}, "random, apprentice"),
        ({"seats": [UNO, DOS | {"colour": "mauve"}]}, "seats.1.colour: this must be one of 'red'"),
        ({"seats": [UNO | {"colour": "red"}, DOS | {"colour": "red"}]}, "same colour"),
        ({"seats": [UNO, DOS], "sead": 7}, "sead: there is no such field"),
        ({"seats": [UNO, DOS], "seed": -1}, "from 0 to 18446744073709551615"),
        ({"seats": [UNO, DOS], "seed": str(2**64)}, "from 0 to 18446744073709551615"),
        ({"seats": [UNO, DOS], "seed": "9" * 5000}, "from 0 to 18446744073709551615"),
        ({"seats": [UNO, DOS], "seed": 1.5}, "seed: this must be a whole number"),
        ({"seats": [UNO, DOS], "wrap_steps": 3}, "wrap_steps: this must be one of 1, 2"),
        ({"seats": [UNO, DOS], "pack": {"format": 1}}, "map"),
        ({"seats": [UNO, OPEN], "seed": 0}, "open seat"),
        ({"seats": [UNO, OPEN], "record": RECORD}, "open seat"),
        ({"seats": [UNO, DOS, BOT], "record": RECORD}, "needs 2 seats"),
        ({"seats": [UNO, DOS], "record": RECORD, "seed": 8}, "its own seed"),
        ({"seats": [UNO, DOS], "record": RECORD | {"moves": ["end"]}}, "Move 1"),
    ]:
        assert cause in answer(client.post("/api/tables", json=body), 422)["detail"], body


def test_a_body_that_is_not_json_is_refused(client):
    for body in (b"", b"{", b"\xff\xfe{", b"[]", b"[" * 100_000, b'{"seed": ' + b"9" * 5000 + b"}"):
        assert answer(client.post("/api/tables", content=body, headers=JSON), 422)["detail"]


def test_text_that_no_encoding_can_hold_breaks_nothing(client):
    table = Table.create(client)
    for path, body in [
        ("/api/tables", {"seats": [UNO, DOS], "\ud800": 1}),
        ("/api/tables", {"seats": [UNO, DOS], "pack": {"\ud800": float("nan")}}),
        (f"{table.path}/moves", {"version": 1, "move": "die \ud800\0"}),
        (f"{table.path}/seats", {"invite": "\ud800", "name": "Uno\udfff"}),
        ("/ui/qr", {"text": "\ud800"}),
        ("/ui/qr", {"text": "x" * 501}),
    ]:
        response = client.post(path, content=json.dumps(body), headers=JSON | bearer(table.token))
        assert response.status_code in (403, 422), body
    for path in (
        "/api/tables/%00",
        f"/api/tables/{'a' * 16}",
        "/static/%00",
        "/static/../app.py",
        "/nothing",
    ):
        assert answer(client.get(path), 404)["code"] == "not-found"
    assert table.events(since=10**30) == []


def test_errors_are_worded_in_the_language_of_the_request(client):
    def detail(query="", **headers):
        return client.get(f"/api/tables/none{query}", headers=headers).json()["detail"]

    english, spanish = "There is no such table.", "Esa mesa no existe."
    assert detail() == detail(**{"Accept-Language": "fr, es;q=0.5, en-GB;q=0.8"}) == english
    assert detail("?lang=es") == detail(**{"Accept-Language": "ca, es-ES;q=0.9, en;q=0.8"}) == spanish
    assert detail("?lang=en", **{"Accept-Language": "es"}) == english


def over_limit(response, status, setting):
    assert f"TILETUM_{setting.upper()}" in answer(response, status)["detail"]


def test_sizes_past_their_limits_are_refused_by_name(start_app):
    client = start_app(max_body_bytes=100_000, max_pack_bytes=1_000)
    over_limit(client.post("/api/tables", content=b" " * 100_001), 413, "max_body_bytes")
    over_limit(client.post("/api/tables", content=iter([b" " * 60_000] * 2)), 413, "max_body_bytes")
    over_limit(client.post("/ui/open/pack", content=b" " * 1_001), 413, "max_pack_bytes")
    seats = {"seats": [UNO, DOS]}
    over_limit(client.post("/api/tables", json=seats | {"pack": RECORD["pack"]}), 413, "max_pack_bytes")
    over_limit(client.post("/api/tables", json=seats | {"record": RECORD}), 413, "max_pack_bytes")
    long = seats | {"record": RECORD | {"moves": ["end", "end"]}}
    over_limit(start_app(max_record_moves=1).post("/api/tables", json=long), 422, "max_record_moves")


def test_table_creation_is_limited(start_app):
    client = start_app(max_tables_per_minute=3)
    # One more may slip through when the minute turns.
    responses = [client.post("/api/tables", json={"seats": [UNO, DOS]}) for _ in range(6)]
    assert [response.status_code for response in responses[:3]] == [201] * 3
    over_limit(responses[-1], 429, "max_tables_per_minute")
    assert responses[-1].headers["Retry-After"]


def test_games_of_bots_alone_are_limited_but_a_person_can_still_play(start_app):
    client = start_app(max_bot_tables=1)
    Table.create(client, [{"bot": "master"}] * 4)
    over_limit(client.post("/api/tables", json={"seats": [BOT, BOT]}), 429, "max_bot_tables")
    Table.create(client, [UNO, BOT])


@pytest.mark.parametrize("setting", ["max_sockets", "max_sockets_per_address"])
def test_sockets_are_limited(start_app, setting):
    client = start_app(**{setting: 1})
    path = f"{Table.create(client).path}/live"
    for _ in range(2):  # a closed socket frees its place
        with client.websocket_connect(path), pytest.raises(WebSocketDenialResponse) as refused:
            client.websocket_connect(path).__enter__()
        over_limit(refused.value, 429, setting)


def test_endless_undoing_is_refused_but_the_game_can_be_finished(start_app):
    table = Table.create(start_app(max_table_changes=4), seed=7)
    move = table.get()["legal_moves"][0]
    table.play(move)
    table.undo()
    table.play(move)
    over_limit(table.post("undo", version=4), 422, "max_table_changes")
    assert table.finish()["status"] == "over"


def test_a_local_server_answers_only_to_local_names_and_numbers(start_app):
    client = start_app(allowed_hosts="localhost", public_url="https://Tiletum.example")
    for host, status in [
        ("localhost:8453", 200),
        ("127.0.0.1:8453", 200),
        ("[::1]:8453", 200),
        ("192.168.1.20:8453", 200),
        ("tiletum.example", 200),
        ("other.example:8453", 403),
        ("localhost.other.example", 403),
    ]:
        assert client.get("/api/health", headers={"Host": host}).status_code == status, host


def test_pages_of_other_sites_cannot_change_anything(client):
    for headers, status in [
        ({}, 201),
        ({"Origin": "http://testserver"}, 201),
        ({"Origin": "https://proxy.example", "Sec-Fetch-Site": "same-origin"}, 201),
        ({"Origin": "http://proxy.example", "X-Forwarded-Host": "proxy.example"}, 201),
        ({"Origin": "http://other.example"}, 403),
        ({"Origin": "null"}, 403),
        ({"Origin": "http://testserver:81", "Sec-Fetch-Site": "same-site"}, 403),
    ]:
        response = client.post("/api/tables", json={"seats": [UNO, DOS]}, headers=headers)
        assert response.status_code == status, headers


def test_pages_are_compressed_cached_by_tag_and_held_to_a_strict_policy(client):
    for path in ("/", "/t/any", "/rules", "/nothing", "/api/health"):
        policy = client.get(path).headers["Content-Security-Policy"]
        assert "default-src 'self'" in policy and "unsafe" not in policy
    assert client.get("/api/health").headers["Cache-Control"] == "no-store"
    script = client.get("/static/lib/dom.js")
    assert script.headers["Content-Type"].startswith("text/javascript")
    assert (script.headers["Content-Encoding"], script.headers["Cache-Control"]) == ("gzip", "no-cache")
    again = client.get("/static/lib/dom.js", headers={"If-None-Match": script.headers["ETag"]})
    assert again.status_code == 304


def test_a_body_of_too_many_values_is_refused_unread(client):
    keys = {f"k{number}": 0 for number in range(420_000)}
    over_limit(client.post("/api/tables", json=keys), 413, "max_body_values")


def test_a_large_pack_file_reads_as_a_small_one(client):
    text, padding = built_in_text("standard"), "# padding\n" * 20_000
    for content, status in ((text, 200), (text.replace("format = 2", "format = 2\nsead = 1"), 422)):
        small, large = (client.post("/ui/open/pack", content=content + each) for each in ("", padding))
        assert answer(large, status) == answer(small, status)


def test_a_game_cannot_grow_for_ever(start_app):
    table = Table.create(start_app(max_game_moves=2), seed=7)
    table.play(table.get()["legal_moves"][0], "end")
    over_limit(table.post("moves", version=2, move=table.get()["legal_moves"][0]), 422, "max_game_moves")
    assert answer(table.post("close"))["status"] == "closed"


def test_moves_that_were_taken_back_count_against_a_table(start_app):
    table = Table.create(start_app(max_table_changes=5), seed=7)
    moves = [table.get()["legal_moves"][0], "buy wool"]
    table.play(*moves)
    table.undo()
    table.play(*moves)
    over_limit(table.post("undo", version=4), 422, "max_table_changes")


def test_chat_is_limited_by_address(start_app):
    table = Table.create(start_app(max_messages_per_minute=2))
    responses = [table.post("chat", text="hola") for _ in range(5)]  # the minute may turn
    assert responses[0].status_code == 201
    over_limit(responses[-1], 429, "max_messages_per_minute")
