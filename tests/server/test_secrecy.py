"""Nothing hidden reaches a seat or a watcher, and no token reaches the database or the log."""

import json
import random
import re
import sqlite3

import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from tests.support.server import Server, Table, answer, bearer
from tiletum import Game
from tiletum.formats.pack import BUILT_IN
from tiletum.tables import opening

SEED = 16_045_690_984_503_098_046


def all_that_is_sent(table):
    """Every answer about this table to this token, refusals too, less its id, its invitation and the time."""
    http, headers = table.http, bearer(table.token)
    paths = [f"{table.path}{part}" for part in ("", "/pack", "/events", "/record")]
    paths += [f"/ui/tables/{table.id}/{part}" for part in ("me", "scene", "components", "group", "standings")]
    responses = [http.get(path, headers=headers) for path in paths]
    responses.append(
        table.post("moves", version=table.get()["version"], moves=["refresh", "hire 1", "end", "x"])
    )
    with http.websocket_connect(f"{table.path}/live") as socket:
        live = socket.receive_text()
    with http.websocket_connect(f"/ui/tables/{table.id}/live") as socket:
        socket.send_json({"token": table.token, "lang": "en"})
        update = socket.receive_text()
    texts = (live, update, *(response.text for response in responses))
    own = rf'{table.id}|{table.invite}|(?<="cursor":"en\.)\d+|(?<="now":)[\d.]+'
    return [re.sub(own, "ID", text) for text in texts]


def test_nothing_sent_before_the_end_holds_the_seed_or_a_token(client, monkeypatch):
    monkeypatch.setattr(opening.secrets, "randbits", lambda _: SEED)
    host = Table.create(client, [{"name": "Uno"}, {"open": True}])
    players = [host, host.join("Dos")]
    secrets = [str(SEED), f"{SEED:x}", '"seed"', "_hash", host.invite, *(player.token for player in players)]
    chance, state = random.Random(1), host.get()
    while state["status"] == "playing":
        if state["version"] % 40 == 2:
            for reader in (*players, Table(client, host.id)):
                sent = "".join(all_that_is_sent(reader))
                assert [secret for secret in secrets if secret in sent] == []
        state = players[state["view"]["to_move"]].play(chance.choice(state["legal_moves"]))
    assert host.record()["seed"] == str(SEED)


@pytest.mark.parametrize("pack", BUILT_IN)
def test_two_games_that_differ_only_in_what_is_hidden_give_the_same_data(client, monkeypatch, pack):
    """The second table gets the first one's public state, with other piles, tokens and dice to come."""
    seeds = iter([SEED, SEED + 1])
    monkeypatch.setattr(opening.secrets, "randbits", lambda _: next(seeds))
    start = Game.from_setup

    def from_setup(setup):
        game = start(setup._replace(seed=SEED))
        game._origin = game.redealt(setup.seed).state
        game._origin.setup = game.setup  # so that it still tells how it was set up
        game.state = game._origin.copy()
        return game

    monkeypatch.setattr(Game, "from_setup", from_setup)
    hosts = [Table.create(client, [{"name": "Uno"}, {"open": True}], pack=pack) for _ in range(2)]
    twins = [[host, host.join("Dos"), Table(client, host.id)] for host in hosts]
    games = [client.app.state.services.tables.get(host.id).game() for host in hosts]
    assert games[0].state.contract_pile != games[1].state.contract_pile

    chance, compared = random.Random(2), 0
    while undoable := [move for move in games[0].legal_moves() if games[0].can_be_undone(move)]:
        for first, second in zip(*twins, strict=True):
            assert all_that_is_sent(first) == all_that_is_sent(second)
        move, compared = chance.choice(undoable), compared + 1
        for readers, game in zip(twins, games, strict=True):
            readers[game.to_move].play(str(move))
            game.play(move)
    assert compared >= 3


def test_tokens_reach_neither_the_database_nor_the_fullest_log(tmp_path):
    key = "owner-key-" * 3
    with Server(tmp_path, log_level="debug") as server:
        body, headers = {"seats": [{"name": "Uno"}, {"open": True}]}, {"X-Owner-Key": key}
        host = Table(server.http, **answer(server.http.post("/api/tables", json=body, headers=headers), 201))
        guest = host.join("Dos")
        reissued = answer(host.post("seats/1/reissue"))["token"]
        assert guest.post("moves", version=3, move="end").status_code == 403
        answer(host.fetch("events", token=host.token))
        with connect(f"{host.live_url}?token={host.token}", additional_headers=bearer(host.token)) as socket:
            assert json.loads(socket.recv())["version"] == 3
        with pytest.raises(InvalidStatus, match="404"):
            connect(Table(server.http, "none").live_url + f"?token={host.token}")
    assert "ERROR" not in server.log
    stored = "\n".join(sqlite3.connect(tmp_path / "tiletum.db").iterdump())
    assert f"POST {host.path}/moves 403" in server.log and host.id in stored
    for secret in (key, host.token, host.invite, guest.token, reissued):
        assert secret not in stored + server.log
