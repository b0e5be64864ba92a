"""The event loop for Windows.

The default one there stops accepting for good after one aborted connection. The selector loop survives
that, but `select` takes at most 512 sockets, so a larger crowd is polled in batches.
"""

import asyncio
import selectors
import time

BATCH = 512
POLL_SECONDS = 0.01


class BatchSelector(selectors.SelectSelector):
    def select(self, timeout: float | None = None) -> list[tuple[selectors.SelectorKey, int]]:
        if len(self.get_map()) <= BATCH:
            return super().select(timeout)
        keys = list(self.get_map().values())
        ready = [each for start in range(0, len(keys), BATCH) for each in _ready(keys[start : start + BATCH])]
        if not ready:
            time.sleep(POLL_SECONDS if timeout is None else min(timeout, POLL_SECONDS))
        return ready


def _ready(keys: list[selectors.SelectorKey]) -> list[tuple[selectors.SelectorKey, int]]:
    with selectors.SelectSelector() as batch:
        for key in keys:
            batch.register(key.fileobj, key.events, key.data)
        return batch.select(0)


def new_loop() -> asyncio.AbstractEventLoop:
    return asyncio.SelectorEventLoop(BatchSelector())
