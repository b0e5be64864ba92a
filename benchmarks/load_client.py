"""A table's pages, doing all that real ones do. Bare HTTP: a full client costs more than the server."""

import asyncio
import gzip
import json
import random
import re
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, closing
from dataclasses import dataclass, field
from functools import cache
from typing import Any, NamedTuple

from websockets.asyncio.client import ClientConnection, connect

import tiletum
from tiletum.scene.extras import closing as idle_extras

PACK = "standard"
PATIENCE = 30
CHECK_SECONDS = 20  # a page asks this often, in case its socket has died without a word


class Click(NamedTuple):
    seat: int
    moves: list[str]  # the player's, and then each `done` that the page's route adds


@cache
def script(players: int, seed: int) -> list[Click]:
    """One random game."""
    game, chance, clicks = tiletum.Game(players, seed, PACK), random.Random(seed), []
    while (seat := game.to_move) is not None:
        before = game.move_count
        game.play(chance.choice(game.legal_moves()))
        for move in idle_extras(game.state):
            game.play(move)
        clicks.append(Click(seat, [str(move) for move in game.moves[before:]]))
    return clicks


def new_table(players: int, seed: int, clicks: int) -> dict[str, Any]:
    moves = [move for click in script(players, seed)[:clicks] for move in click.moves]
    record = tiletum.Game(players, seed, PACK).record() | {"moves": moves}
    return {"seats": [{"name": f"Player {seat}"} for seat in range(players)], "record": record}


@dataclass
class Client:
    reader: asyncio.StreamReader
    writer: asyncio.StreamWriter
    token: str = ""
    busy: asyncio.Lock = field(default_factory=asyncio.Lock)

    async def ask(self, path: str, data: object = None) -> str:
        body = b"" if data is None else json.dumps(data).encode()
        async with self.busy, asyncio.timeout(PATIENCE):
            self.writer.write(
                f"{'POST' if body else 'GET'} {path} HTTP/1.1\r\nHost: localhost\r\n"
                f"Authorization: Bearer {self.token}\r\nContent-Type: application/json\r\n"
                f"Accept-Encoding: gzip\r\nContent-Length: {len(body)}\r\n\r\n".encode()
                + body
            )
            head = await self.reader.readuntil(b"\r\n\r\n")
            length = re.search(rb"content-length: (\d+)", head)
            answer = await self.reader.readexactly(int(length[1]) if length else 0)
        if not head.startswith(b"HTTP/1.1 20"):
            raise ConnectionError(head.partition(b"\r\n")[0].decode())
        return (gzip.decompress(answer) if b"content-encoding: gzip" in head else answer).decode()


class Page:
    def __init__(self, client: Client, path: str) -> None:
        self.client, self.path = client, path
        self.version, self.cursor = 0, ""
        self.heard = asyncio.Event()

    async def open(self, socket: ClientConnection) -> None:
        await self.client.ask(f"{self.path}/me")
        await self.client.ask(f"{self.path}/components?lang=es")
        await self.ask("scene")
        await socket.send(json.dumps({"token": self.client.token, "lang": "es", "since": self.cursor}))

    async def ask(self, what: str, data: object = None) -> None:
        self.take(await self.client.ask(f"{self.path}/{what}?lang=es&since={self.cursor}", data))

    def take(self, update: str) -> None:
        found = re.search(r'"version":(\d+).*?"cursor":"(.*?)"', update)
        assert found, update
        if int(found[1]) > self.version:
            self.version, self.cursor = int(found[1]), found[2]
            self.heard.set()

    async def listen(self, socket: ClientConnection) -> None:
        async for update in socket:
            if '"since":""' not in update:  # a notice of its own move, whose answer brings the update
                self.take(str(update))

    async def check(self) -> None:
        await asyncio.sleep(random.uniform(0, CHECK_SECONDS))
        while True:
            await self.ask("scene")
            await asyncio.sleep(CHECK_SECONDS)

    async def reach(self, version: int) -> None:
        async with asyncio.timeout(PATIENCE):
            while self.version < version:
                self.heard.clear()
                await self.heard.wait()


@dataclass
class Table:
    """With a page for each seat, or with none: then a program plays it through the public interface."""

    id: str
    host: Client
    clicks: list[Click]
    pages: list[Page] = field(default_factory=list)
    version: int = 1
    busy: asyncio.Lock = field(default_factory=asyncio.Lock)

    async def move(self) -> None:
        async with self.busy:
            seat, moves = self.clicks.pop(0)
            if not self.pages:
                for move in moves:
                    await self.host.ask(
                        f"/api/tables/{self.id}/moves", {"version": self.version, "move": move}
                    )
                    self.version += 1
                return
            page = self.pages[seat]
            await page.reach(self.version)
            await page.ask("moves", {"version": self.version, "moves": moves[:1]})
            self.version = page.version

    async def shown(self) -> None:
        """Wait until every page has heard of the last move."""
        for page in self.pages:
            await page.reach(self.version)


@asynccontextmanager
async def opened(port: int, players: int, seed: int, played: int, with_pages: bool) -> AsyncIterator[Table]:
    async with AsyncExitStack() as stack:

        async def client(token: str = "") -> Client:
            reader, writer = await asyncio.open_connection("127.0.0.1", port)
            return Client(reader, stack.enter_context(closing(writer)), token)

        host = await client()
        created = json.loads(await host.ask("/api/tables", new_table(players, seed, played)))
        table, host.token = Table(created["id"], host, script(players, seed)[played:]), created["token"]
        for seat in range(players * with_pages):
            token = json.loads(await host.ask(f"/api/tables/{table.id}/seats/{seat}/reissue", {}))["token"]
            table.pages.append(Page(await client(token), f"/ui/tables/{table.id}"))
            table.version += 1
        for page in table.pages:
            socket = await stack.enter_async_context(
                connect(f"ws://127.0.0.1:{port}{page.path}/live", proxy=None)
            )
            await page.open(socket)
            for work in (page.listen(socket), page.check()):
                stack.callback(asyncio.create_task(work).cancel)
        yield table
