"""The Python of the edition with no server, with a dictionary for the browser's database.

`python -m tests.support.local_site` writes the sample of a new backup format.
"""

import json
import random
from pathlib import Path

from tests.support.edited_packs import edited
from tests.support.pads import final_scoring
from tiletum.local.backup import FORMAT
from tiletum.local.records import LARGE
from tiletum.local.site import Site
from tiletum.tables.limits import Limits

SAMPLES = Path(__file__).parents[1] / "local" / "samples"


class Tab:
    """It does what web/local/worker.js does."""

    def __init__(self, database=None):
        self.database = {} if database is None else database
        self.read, self.site, self.token = set(), None, None

    def ask(self, route, body=None, status=200, **query):
        request = json.dumps({"route": route, "query": query, "token": self.token, "lang": "en"})
        raw = body if isinstance(body, bytes) else json.dumps(body or {}).encode()
        reply = self._run(lambda: self.site.answer(request, raw))
        assert reply["status"] == status, reply
        return json.loads(reply["body"])

    def work(self, table=""):
        """Gives the number of pieces."""
        return sum(1 for _ in iter(lambda: self._run(lambda: self.site.work(table))["worked"], False))

    def create(self, *seats, **options):
        made = self.ask("POST /api/tables", {"seats": seats, "pack": "standard", **options})
        self.token = self.ask(f"POST /ui/me/tables/{made['id']}", {"token": made["token"]})["token"]
        return made["id"]

    def sit(self, table):
        self.token = self.ask(f"POST /ui/me/tables/{table}")["token"]

    def play(self, table, most=10_000):
        """Gives the scene after so many random moves."""
        chance = random.Random(1)
        while True:
            self.work(table)
            scene = self.ask(f"GET /ui/tables/{table}/scene")["scene"]
            if not scene["play"] or (most := most - 1) < 0:
                return scene
            moves = [chance.choice(scene["play"]["all"])["move"]]
            self.ask(f"POST /ui/tables/{table}/moves", {"version": scene["version"], "moves": moves})

    def backup(self):
        return self.ask("POST /ui/me/backup", {"settings": {"name": '"Uno"'}})

    def _run(self, call):
        while True:
            if self.site is None:
                is_unread = lambda key: key.startswith(LARGE) and key not in self.read  # noqa: E731
                texts = {key: None if is_unread(key) else text for key, text in self.database.items()}
                self.site = Site(json.dumps(texts), Limits(coach_effort="quick"))
            reply = json.loads(call())
            if "unread" not in reply:
                break
            self.read, self.site = self.read | set(reply["unread"]), None
        for key, text in reply["changes"].items():
            if text is None:
                self.database.pop(key, None)
            else:
                self.database[key] = text
        return reply


def sample():
    tab, box = Tab(), edited({"name": "Mía", "king.last_vp": 7}).data
    finished = tab.create({"name": "Íñigo"}, {"bot": "apprentice"})
    tab.play(finished)
    tab.ask(f"POST /ui/tables/{finished}/review")
    tab.work(finished)
    tab.play(tab.create({"name": "Uno"}, {"name": "Dos"}, seed=7, pack=box), 12)
    tab.ask("POST /ui/me/box/keep", {"pack": box, "checked": ["king"]})
    tab.ask("POST /ui/me/box/use", {"in_use": False})
    result = final_scoring([(90, 5, 2, 3, 7), (80, 4, 4, 1, 3)])
    tab.ask("POST /ui/me/pad/0a", result | {"names": ["Uno", "Tres"], "seat": 0})
    return tab.backup(), {"games": tab.ask("POST /ui/me/games"), "profile": tab.ask("POST /ui/me/profile")}


if __name__ == "__main__":
    for name, content in zip(("backup", "expected"), sample(), strict=True):
        with (SAMPLES / f"{name}-{FORMAT}.json").open("x", encoding="utf-8", newline="\n") as file:
            file.write(json.dumps(content) + "\n")
