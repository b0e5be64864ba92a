"""SQLite has one writer, and a commit waits for the disk. Writes that queue meanwhile share the next."""

from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, TypeVar

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import OperationalError

Result = TypeVar("Result")
Write = tuple[Callable[[Connection], Any], Future[Any]]


class GroupCommit:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._waiting: deque[Write] = deque()
        self._writer = ThreadPoolExecutor(1, "writer")

    def write(self, work: Callable[[Connection], Result]) -> Result:
        done: Future[Result] = Future()
        self._waiting.append((work, done))
        self._writer.submit(self._commit_waiting)
        return done.result()

    def close(self) -> None:
        self._writer.shutdown()

    def _commit_waiting(self) -> None:
        if self._waiting:
            self._commit([self._waiting.popleft() for _ in range(len(self._waiting))])

    def _commit(self, group: list[Write]) -> None:
        try:
            with self._engine.begin() as connection:
                results = [work(connection) for work, _ in group]
        except Exception as error:
            whole_database = isinstance(error, OperationalError)  # locked, or out of room
            for write in group:
                if whole_database or len(group) == 1:
                    write[1].set_exception(error)
                else:  # one write's fault must not fail the others
                    self._commit([write])
        else:
            for (_, done), result in zip(group, results, strict=True):
                done.set_result(result)
