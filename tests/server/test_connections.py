"""Connections that send nothing, or only part of a request."""

import socket
from contextlib import ExitStack, suppress

from websockets.sync.client import connect

from tests.support.server import PATIENCE, Server, answer

POST = b"POST /api/tables HTTP/1.1\r\nHost: localhost\r\nContent-Length: 99\r\n\r\n{"
HEALTH = b"GET /api/health HTTP/1.1\r\nHost: localhost\r\n\r\n"
UNFINISHED = [b"", b"\r\n", HEALTH[:20], POST, HEALTH + HEALTH[:20]]


def stall(server, stack, sent):
    connection = stack.enter_context(
        socket.create_connection(("127.0.0.1", server.settings["port"]), PATIENCE)
    )
    connection.sendall(sent)
    return connection


def wait_for_end(connection):
    with suppress(ConnectionResetError):
        while connection.recv(4096):
            pass


def test_a_stalled_request_is_dropped_but_a_quiet_watcher_is_not(tmp_path):
    with Server(tmp_path, max_request_seconds=1) as server, ExitStack() as stack:
        table = server.create()
        watcher = stack.enter_context(connect(table.live_url))
        watcher.recv()
        for connection in [stall(server, stack, sent) for sent in UNFINISHED]:
            wait_for_end(connection)
        table.play(table.get()["legal_moves"][0])
        assert '"version":2' in watcher.recv().replace(" ", "")
    assert "Traceback" not in server.log


def test_the_oldest_stalled_request_makes_room_and_the_rest_end_quietly_with_the_server(tmp_path):
    settings = {"max_request_seconds": 10 * PATIENCE, "max_unfinished_requests": len(UNFINISHED) + 1}
    with ExitStack() as stack, Server(tmp_path, **settings) as server:
        oldest, *_ = [stall(server, stack, sent) for sent in [b"", *UNFINISHED, *UNFINISHED]]
        wait_for_end(oldest)
        answer(server.http.get("/api/health"))
        assert server.stop() == 0
    assert "Traceback" not in server.log and "ERROR" not in server.log
