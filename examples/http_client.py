"""Plays a game against a bot over HTTP, with only the standard library.

Start `tiletum serve`, then pass the address that it prints: python examples/http_client.py ADDRESS
"""

import argparse
import json
import random
import sys
import time
from typing import Any
from urllib.error import HTTPError, URLError
from urllib.request import Request, urlopen

MY_SEAT = 0


def call(url: str, body: object = None, token: str | None = None) -> Any:
    """GET, or POST if there is a body."""
    request = Request(url, None if body is None else json.dumps(body).encode())
    request.add_header("Content-Type", "application/json")
    if token:
        request.add_header("Authorization", f"Bearer {token}")
    with urlopen(request, timeout=60) as response:
        return json.load(response)


def play(address: str, bot: str) -> None:
    made = call(f"{address}/api/tables", {"seats": [{"name": "Script"}, {"bot": bot}], "pack": "standard"})
    print(f"Watch at {address}/t/{made['id']}")
    url = f"{address}/api/tables/{made['id']}"
    table = call(url)
    while table["status"] == "playing":
        if table["view"]["to_move"] == MY_SEAT:
            move = random.choice(table["legal_moves"])  # your strategy goes here
            table = call(f"{url}/moves", {"version": table["version"], "move": move}, made["token"])
        else:
            time.sleep(0.1)  # the WebSocket at {url}/live would push each change instead
            table = call(url)
    print("Final scores:", [player["vp"] for player in table["view"]["players"]])


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Play a game against a bot over HTTP.")
    parser.add_argument("address", help="as `tiletum serve` prints it")
    parser.add_argument("--bot", default="apprentice")
    options = parser.parse_args()
    try:
        play(options.address.rstrip("/"), options.bot)
    except HTTPError as error:
        sys.exit(f"The server answered {error.code}: {error.read().decode()}")
    except (URLError, ValueError) as error:
        sys.exit(f"Cannot reach {options.address}: {error}")
