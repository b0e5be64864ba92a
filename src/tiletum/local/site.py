"""What the browser's worker calls: `answer` for each request, and `work` between them."""

import json
from collections.abc import Callable
from importlib import import_module
from typing import Any

from tiletum.local.call import Call, Json, Router
from tiletum.local.records import Records, Unread
from tiletum.tables import scenes
from tiletum.tables.errors import NotFound, Refused, TooMany, refusal_data
from tiletum.tables.limits import Limits
from tiletum.tables.memory import MemoryStore
from tiletum.tables.service import Tables
from tiletum.tables.store import BOT_TURN, REVIEW, Job
from tiletum.tables.updates import Updates
from tiletum.text import TiletumError, msg
from tiletum.text.rich import verbatim

# Each is imported only if none before it has the route, since every page starts Python afresh.
ROUTERS = ("play", "player", "seats", "coach", "files", "box", "rules")
SCENES_KEPT = 2  # tables


class Site:
    """Each reply is JSON, with the `changes` to store, or else with the `unread` records that it needs.

    After that, or if its changes were not stored, this site is ahead of the database and must be replaced.
    """

    def __init__(self, records: str, limits: Limits | None = None) -> None:
        self._records = Records(json.loads(records))
        self._store = MemoryStore(self._records.shelf)
        self._tables = Tables(self._store, limits or Limits())
        self._updates = Updates(SCENES_KEPT)
        scenes.forget_fairs()

    def answer(self, request: str, raw: bytes | memoryview) -> str:
        """The reply has a `status` and a `body`, as over HTTP."""
        return self._reply(lambda: self._answer(bytes(raw), **json.loads(request)))

    def work(self, table_id: str) -> str:
        """One short piece of what tables wait for. The reply says whether there was any: `worked`.

        A review, or a game between bots, goes on only while its table is the one that the page is about.
        """

        def is_wanted(job: Job) -> bool:
            needs_watcher = job.kind == REVIEW or (job.kind == BOT_TURN and job.priority > 0)
            return not needs_watcher or job.key.partition(":")[0] == table_id

        job = min(filter(is_wanted, self._store.jobs()), key=lambda job: job.priority, default=None)
        return self._reply(lambda: {"worked": job is not None and self._do(job)})

    def _reply(self, act: Callable[[], dict[str, Any]]) -> str:
        try:
            reply = act()
        except Unread as unread:
            return json.dumps({"unread": unread.keys})
        changes, self._records.changes = self._records.changes, {}
        return json.dumps(reply | {"changes": changes})

    def _answer(
        self, raw: bytes, route: str, query: dict[str, str], token: str | None, lang: str
    ) -> dict[str, Any]:
        lang = query.get("lang", lang)
        try:
            answer, path = _find(route)
            found = answer(Call(self._tables, self._updates, self._records, path, query, raw, token, lang))
            return {
                "status": 200,
                "body": found if isinstance(found, Json) else json.dumps(found, default=dict),
            }
        except TiletumError as error:
            status, body = refusal_data(error, lang)
        except ValueError:  # as Pydantic's errors are
            status, body = refusal_data(
                Refused(msg("Something that was entered is too long, or no number.")), lang
            )
        return {"status": status, "body": json.dumps(body)}

    def _do(self, job: Job) -> bool:
        from tiletum.tables import jobs  # with the bots and the coach

        has_thought = False

        def think_once(function: Callable[..., Any], *arguments: object) -> Any:
            """A review stops after each turn, so that the page is answered meanwhile."""
            nonlocal has_thought
            if has_thought:
                raise TooMany(verbatim(""), "")  # for which the job is left as it is
            has_thought = True
            return function(*arguments)

        try:
            jobs.do(job, self._tables, think_once)
        except TooMany:
            return True
        if job in self._store.jobs():  # its table is damaged, and trying again would never end
            self._store.finish_job(job)
        return True


def _find(route: str) -> tuple[Callable[[Call], object], dict[str, str]]:
    for name in ROUTERS:
        router: Router = import_module(f"tiletum.local.routes.{name}").route
        if found := router.find(route):
            return found
    raise NotFound(msg("There is nothing at this address."))
