"""How the server holds its port on Windows and macOS, with their ways imitated where need be."""

import asyncio
import select
import socket
import struct
import sys
from contextlib import ExitStack

import pytest

from tests.support.server import PATIENCE, Server, answer
from tiletum.server import windows_loop
from tiletum.server.listening import CannotListen, listen

ON_THE_WINDOWS_LOOP = """
import tiletum.cli, tiletum.server.run
tiletum.server.run.LOOP = "tiletum.server.windows_loop:new_loop"
if __name__ == "__main__":
    tiletum.cli.main()
"""


def test_a_port_that_answers_is_taken_even_where_it_could_be_bound_again(monkeypatch):
    if sys.platform != "win32":
        monkeypatch.setattr(socket, "SO_REUSEADDR", socket.SO_REUSEPORT)
    with listen("127.0.0.1", 0) as first:
        port = first.getsockname()[1]
        with pytest.raises(CannotListen, match=f"port {port}"):
            listen("127.0.0.1", port)
    listen("127.0.0.1", port).close()


def test_the_server_on_the_windows_loop_outlives_aborted_connections(tmp_path):
    with Server(tmp_path, program=(sys.executable, "-c", ON_THE_WINDOWS_LOOP)) as server:
        linger = struct.pack("hh" if sys.platform == "win32" else "ii", 1, 0)  # closing then resets
        for _ in range(20):
            with socket.create_connection(("127.0.0.1", server.settings["port"])) as aborted:
                aborted.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, linger)
        for _ in range(2):  # the second needs a new connection
            answer(server.http.get("/api/health", headers={"Connection": "close"}))
    assert "Traceback" not in server.log


def test_the_windows_loop_holds_more_sockets_than_one_select_takes(monkeypatch):
    def limited(_, readers, writers, errors, timeout):
        assert max(len(readers), len(writers)) <= windows_loop.BATCH
        return select.select(readers, writers, errors, timeout)

    monkeypatch.setattr(windows_loop, "BATCH", 8)
    monkeypatch.setattr("selectors.SelectSelector._select", limited)

    async def relay(pairs):
        loop = asyncio.get_running_loop()
        heard = asyncio.gather(*(loop.sock_recv(near, 1) for near, _ in pairs))
        await asyncio.sleep(0.05)  # all wait, and none is ready
        for number, (_, far) in enumerate(pairs):
            far.send(bytes([number]))
        return b"".join(await asyncio.wait_for(heard, PATIENCE))

    with ExitStack() as opened, asyncio.Runner(loop_factory=windows_loop.new_loop) as runner:
        pairs = [[opened.enter_context(end) for end in socket.socketpair()] for _ in range(30)]
        for near, _ in pairs:
            near.setblocking(False)
        assert runner.run(relay(pairs)) == bytes(range(30))
