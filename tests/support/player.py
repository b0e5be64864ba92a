"""A browser's player, without the browser."""

import secrets

from tests.support.server import Table, answer
from tiletum.server import cookie


class Player:
    def __init__(self, http, key=None):
        self.http, self.key = http, key or secrets.token_urlsafe(32)

    def post(self, path, headers=None, **body):
        headers = {"Cookie": f"{cookie.NAME}={self.key}", **(headers or {})}
        return self.http.post(f"/ui/me/{path}", json=body, headers=headers)

    def games(self, **kept):
        return answer(self.post("games", **kept))

    def profile(self):
        return answer(self.post("profile"))

    def at(self, id, offered=None):
        """The table, with all that they hold there."""
        return Table(self.http, id, answer(self.post(f"tables/{id}", token=offered))["token"])

    def hold(self, table):
        held = self.at(table.id, table.token)
        held.invite = table.invite
        return held

    def create(self, *seats, **options):
        return self.hold(Table.create(self.http, *seats, **options))

    def join(self, table, name):
        return self.hold(table.through(self.http).join(name))
