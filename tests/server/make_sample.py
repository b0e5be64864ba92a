"""Write the sample database of the newest revision: `python -m tests.server.make_sample`."""

import json
import random
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from tests.support.pads import final_scoring
from tests.support.player import Player
from tests.support.sample_databases import SAMPLES
from tests.support.server import Server, Table, answer, bot_to_move, together, wait_until
from tiletum.server.store.migrations import NEWEST

KEY = "the-sample-owner-key"
PLAYER = "the-sample-player-key"


def play_tables(server):
    server.http.headers["X-Owner-Key"] = KEY
    finished = server.create([{"name": "Íñigo"}, {"bot": "random"}], seed=2**64 - 1, guided=True)
    finished.finish()

    pack = answer(finished.fetch("pack"))
    pack["name"], pack["scoring"]["start"] = "generous", 25
    playing = server.create(
        [{"name": "Uno"}, {"name": "Dos"}, {"name": "Tres"}], seed=7, pack=pack, wrap_steps=1
    )
    answer(playing.post("seats/2/resign", bot="random"))
    first = playing.wait(lambda state: not bot_to_move(state))["legal_moves"][0]
    playing.play(first)
    playing.undo()
    playing.play(first)

    waiting = server.create([{"name": "Uno"}, {"open": True}], hints=True)
    closed = server.create([{"name": "Uno"}, {"open": True}])
    closed.join("Dos")
    answer(closed.post("seats/1/reissue"))
    answer(closed.post("close"))

    published = server.create(seed=7, pack="standard", even_start=True)
    chance, state = random.Random(7), published.get()
    while not (state["view"]["turn"]["extras"] and state["can_undo"]):
        state = published.play(chance.choice(state["legal_moves"]))

    player = Player(server.http, PLAYER)
    rated = player.create(
        [{"name": "Uno"}, {"open": True}], pack="standard", title="Jueves", turn_seconds=3600
    )
    friend = Player(server.http).join(rated, "Dos")
    answer(friend.post("chat", text="¡Hola! 🎲"), 201)
    together(rated, friend).finish()
    player.hold(rated.rematch())
    wait_until(lambda: len(player.profile()["ratings"]) == 2)
    box = answer(server.http.post("/ui/box", json={"edit": {"id": "king.space.3", "value": "7"}}))["draft"]
    answer(player.post("box/keep", pack=box["pack"], checked=["king"]))
    answer(
        player.post(
            "pad/0a", **final_scoring([(90, 5, 2, 3, 7), (80, 4, 4, 1, 3)]), names=["Uno", "Tres"], seat=0
        )
    )
    return [finished, playing, waiting, closed, published, rated]


def expectation(table: Table):
    state = table.get()
    view = state.pop("view")
    scores = view and [player["vp"] for player in view["players"]]
    secrets = {"id": table.id, "token": table.token, "invite": table.invite}
    return secrets | {"state": state, "scores": scores, "chat": answer(table.fetch("chat"))}


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        with Server(folder) as server:
            expected = {"key": KEY, "tables": [expectation(table) for table in play_tables(server)]}
            expected |= {"player": PLAYER, "profile": Player(server.http, PLAYER).profile()}
            expected["box"] = answer(Player(server.http, PLAYER).post("box"))
        with closing(sqlite3.connect(Path(folder) / "tiletum.db")) as database:
            dump = "\n".join(database.iterdump())
    with (SAMPLES / f"{NEWEST}.sql").open("x", encoding="utf-8") as file:
        file.write(dump + "\n")
    (SAMPLES / f"{NEWEST}.json").write_text(json.dumps(expected, indent=1) + "\n", "utf-8")
