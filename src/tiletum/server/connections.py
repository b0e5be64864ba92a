"""Uvicorn neither counts nor times out a connection that has yet to finish its request."""

import asyncio
from typing import Any, ClassVar

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

PROGRESS = 1_000  # bytes of a body; a large file on a slow line is not stalled, but a trickle is


class GuardedProtocol(HttpToolsProtocol):
    """A request may stall for `patience` seconds. Past `most` unfinished ones, the oldest is dropped."""

    patience: ClassVar[float]
    most: ClassVar[int]
    _unfinished: ClassVar[dict["GuardedProtocol", asyncio.TimerHandle]] = {}

    def connection_made(self, transport: Any) -> None:
        super().connection_made(transport)
        self._start_clock()

    def data_received(self, data: bytes) -> None:
        # Also for blank lines, which begin no request but do stop the keep-alive timer.
        if self not in self._unfinished and (self.cycle is None or self.cycle.response_complete):
            self._start_clock()
        super().data_received(data)

    def on_message_begin(self) -> None:
        if self not in self._unfinished:  # it came on the heels of the last
            self._start_clock()
        super().on_message_begin()

    def on_body(self, body: bytes) -> None:
        if len(body) >= PROGRESS:
            self._start_clock()
        super().on_body(body)

    def on_message_complete(self) -> None:
        self._stop_clock()
        super().on_message_complete()

    def handle_websocket_upgrade(self) -> None:
        self._stop_clock()
        super().handle_websocket_upgrade()

    def connection_lost(self, error: Exception | None) -> None:
        self._stop_clock()
        super().connection_lost(error)

    def shutdown(self) -> None:
        if self in self._unfinished:
            self._drop()
        else:
            super().shutdown()

    def _start_clock(self) -> None:
        self._stop_clock()
        if len(self._unfinished) >= self.most:
            next(iter(self._unfinished))._drop()
        self._unfinished[self] = self.loop.call_later(self.patience, self._drop)

    def _stop_clock(self) -> None:
        if timer := self._unfinished.pop(self, None):
            timer.cancel()

    def _drop(self) -> None:
        self._stop_clock()
        self.transport.abort()
