"""How long the worst requests within the limits hold up a real server, and how long the worst tables load.

While a request is under way, `/api/health` is asked again and again. Its wait, and a table's load, count in
the server's CPU time, so that other work on the machine does not.
"""

import argparse
import copy
import json
import tempfile
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from itertools import cycle, islice
from typing import Any

import httpx2
import psutil
from load import cpu_ms, serving
from other_packs import at_the_limits

from tiletum import Game
from tiletum.formats.pack import pack_from_data, standard_pack
from tiletum.server.routes.schemas import MAX_MOVES_AT_ONCE
from tiletum.server.settings import Settings
from tiletum.tables import tokens
from tiletum.tables.listing import MOST_GAMES

LIMITS = Settings()
SEATS = [{"name": name} for name in "ABCD"]
TOLD = ("", "/events", "/scene", "/components")  # the last two are the page's


class Probe:
    def __init__(self, http: httpx2.Client, server: psutil.Process) -> None:
        self.http, self.server = http, server

    def send(self, name: str, path: str, body: Any = None, token: str = "") -> tuple[Any, float]:
        """The answer, and the CPU time that it took."""
        content = body if body is None or isinstance(body, str) else json.dumps(body, separators=(",", ":"))
        headers = {"Content-Type": "application/json", "Authorization": f"Bearer {token or 'none'}"}
        waits, began = [0.0], cpu_ms([self.server])
        with ThreadPoolExecutor() as pool:
            method = "GET" if body is None else "POST"
            sent = pool.submit(self.http.request, method, path, content=content, headers=headers)
            while not sent.done():
                asked = cpu_ms([self.server])
                self.http.get("/api/health").raise_for_status()
                waits.append(cpu_ms([self.server]) - asked)
        answer = sent.result()
        print(f"{name}: {answer.status_code}, health waited {max(waits):.0f} ms", flush=True)
        return answer.json(), cpu_ms([self.server]) - began


@contextmanager
def probing(address: str) -> Iterator[Probe]:
    with (
        serving(address, 1) as (port, server),
        httpx2.Client(base_url=f"http://127.0.0.1:{port}", timeout=120, trust_env=False) as http,
    ):
        http.get("/")  # for a player's cookie
        table = http.post("/api/tables", json={"seats": SEATS}).json()
        http.get(f"/ui/tables/{table['id']}/scene")  # so that no import is timed
        yield Probe(http, server)


def bodies() -> Iterator[tuple[str, str, Any]]:
    values, size = LIMITS.max_body_values - 100, LIMITS.max_body_bytes - 1000
    keys = {f"{number:020}": 0 for number in range(values)}
    for name, body in {
        "420,000 unknown keys": {f"k{number}": 0 for number in range(420_000)},
        "as many unknown keys as fit": keys,
        "as many seats": {"seats": [{}] * (values // 2)},
        "as many keys in a pack": {"seats": SEATS, "pack": keys},
        "as many short keys": {"seats": SEATS, "pack": dict.fromkeys(map("{:x}".format, range(values)), 0)},
        "as many keys in a record": {"seats": SEATS, "record": keys},
        "numbers of 4,000 digits": {"seats": SEATS, "seed": [10**3999] * (size // 4001)},
        "the longest name": {"seats": [{"name": "x" * size}, *SEATS[1:]]},
        "the longest title": {"seats": SEATS, "title": "e\u0301" * (size // 7)},
    }.items():
        yield name, "/api/tables", body
    yield "as many moves", "/api/tables/none/moves", {"version": 1, "moves": [0] * values}
    yield "as many keys in a subscription", "/ui/me/push/subscribe", keys
    yield "as many bad tables to adopt", "/ui/me/games", {"tables": [0] * values}
    held = [{"id": tokens.new_table_id(), "token": tokens.new_token()} for _ in range(MOST_GAMES)]
    yield "the most tables to adopt", "/ui/me/games", {"tables": held}
    lines = "".join(f"k{number:06}=0\n" for number in range(LIMITS.max_pack_bytes // 10))
    yield "the longest pack file", "/ui/open/pack", lines
    yield "the longest record file", "/ui/open/record", keys


def rich_game() -> tuple[Game, list[str]]:
    """A game in a turn that can go on for long, and moves for it that can all be taken back."""
    data: dict[str, Any] = copy.deepcopy(standard_pack().data) | {"name": "rich"}
    data["start"]["gold"] = [999] * 4
    game = Game(len(SEATS), 7, pack_from_data(data))
    return game, list(islice(cycle(["buy wool", "buy iron"]), MAX_MOVES_AT_ONCE))


def undone_to_the_limit(probe: Probe, at_once: int) -> str:
    game, moves = rich_game()
    table = probe.http.post("/api/tables", json={"seats": SEATS, "record": game.record()}).json()
    path, version = f"/api/tables/{table['id']}", 1
    headers = {"Authorization": f"Bearer {table['token']}"}
    for route, body in cycle([("moves", {"moves": moves[:at_once]}), ("undo", {})]):
        answer = probe.http.post(f"{path}/{route}", json={"version": version, **body}, headers=headers)
        if answer.is_error:
            assert answer.json()["code"] == "limit", answer.text
            break
        version = answer.json()["version"]
    return str(table["id"])


def longest_game(probe: Probe) -> str:
    """On a pack of nearly the largest size, ending no turn while it can go on."""
    game = Game(len(SEATS), 7, at_the_limits(towns=100))

    def next_move() -> str:
        moves = [str(move) for move in game.legal_moves()]
        return min(moves, key=lambda move: (move == "end", not move.startswith("buy")))

    while game.move_count < LIMITS.max_record_moves:
        game.play(next_move())
    body = {"seats": SEATS, "record": game.record()}
    table, _ = probe.send(f"a record of {game.move_count} moves on a large pack", "/api/tables", body)
    path, headers = f"/api/tables/{table['id']}/moves", {"Authorization": f"Bearer {table['token']}"}
    version = 1
    while game.move_count < LIMITS.max_game_moves and not game.is_over:
        moves: list[str] = []
        while len(moves) < MAX_MOVES_AT_ONCE and (not moves or game.can_undo):
            moves.append(next_move())
            game.play(moves[-1])
        answer = probe.http.post(path, json={"version": version, "moves": moves}, headers=headers)
        version = answer.raise_for_status().json()["version"]
    print(f"the longest game has {game.move_count} moves")
    return str(table["id"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--db", help="an empty database; by default a temporary SQLite file")
    with tempfile.TemporaryDirectory() as folder:
        address = parser.parse_args().db or f"{folder}/worst.db"
        with probing(address) as probe:
            for name, path, body in bodies():
                probe.send(name, path, body)
            tables = {
                "long turns undone": undone_to_the_limit(probe, MAX_MOVES_AT_ONCE),
                "single moves undone": undone_to_the_limit(probe, 1),
                "the longest game": longest_game(probe),
            }
        for name, table_id in tables.items():
            with probing(address) as probe:  # a new process, which has to replay it
                for route in TOLD:
                    path = f"/{'api' if route in TOLD[:2] else 'ui'}/tables/{table_id}{route}"
                    probe.send(f"{name}, GET {route or '/'}", path)
            with probing(address) as probe:
                began = cpu_ms([probe.server])
                probe.http.get(f"/ui/tables/{table_id}/scene").raise_for_status()
                print(f"{name}: loads in {cpu_ms([probe.server]) - began:.0f} ms")


if __name__ == "__main__":
    main()
