"""What a page is sent to bring it up to date.

A scene is built once for each version and language, whoever watches. Only the seat to move gets the offers,
and a page that has the scene before it is sent only what changed.
"""

import json
import sys
import threading
import zlib
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple, TypeVar

from cachetools import LRUCache

from tiletum.formats.pack import BUILT_IN, built_in
from tiletum.scene.play import play
from tiletum.scene.shapes import Scene
from tiletum.tables.scenes import Bookmark, News, current_scene, news, past_scene
from tiletum.tables.table import Table, TableInfo

CURSOR = r"^([a-z]{2,3}(\.[0-9]{1,10}){5})?$"
DEEPEST = 3  # a spot, a player or a town is sent whole
KEPT_FOR_A_VERSION = 32  # scenes, news and updates; a table in step needs five for each language
NO_NEWS: News = {"frames": [], "log": [], "reseated": False}

Built = TypeVar("Built")


class PageTable(TableInfo):
    started: bool  # until then there is no scene
    group: bool  # it is played from more than one screen
    edited: bool  # its pack is none of the built-in ones
    rated: bool
    deadline: float | None
    overdue: bool  # a bot is finishing this turn
    turn_version: int
    asides: int  # rises with chat, claims and a rematch, which leave the version alone


class Update(News):
    table: PageTable
    since: str | None  # the cursor that this follows; None if it stands alone; empty in a mere notice
    cursor: str
    scene: Scene | None  # None if `changes` lead to it
    changes: list[list[Any]]  # each a path and its new value; with no value, that key goes


class Cursor(NamedTuple):
    """What a page has."""

    lang: str
    stamp: int = 0  # tells two versions of one number apart, after a backup was restored
    has_offers: bool = False
    mark: Bookmark = Bookmark()

    def __str__(self) -> str:
        return ".".join(map(str, (self.lang, self.stamp, int(self.has_offers), *self.mark)))

    @classmethod
    def read(cls, text: str | None, lang: str) -> "Cursor":
        """For text that matches CURSOR. A page that changes its language starts afresh."""
        if not text or not text.startswith(f"{lang}."):
            return cls(lang)
        stamp, has_offers, *mark = map(int, text.split(".")[1:])
        return cls(lang, stamp, bool(has_offers), Bookmark(*mark))


class Updates:
    def __init__(self, tables: int) -> None:
        self._newest: LRUCache[str, _Version] = LRUCache(tables)
        self._lock = threading.Lock()

    def following(self, cursor: Cursor, table: Table, with_offers: bool) -> tuple[str, Cursor]:
        """An `Update` as JSON, and the cursor that it leads to."""
        if not table.started:
            return _encoded(table, NO_NEWS, None), Cursor(cursor.lang)
        version = self._version(table)
        with version.lock:
            return version.kept(version.update, cursor, with_offers)

    def notice(self, cursor: Cursor, table: Table, with_offers: bool) -> tuple[str, Cursor]:
        """Only that there is a new version, for a page that most likely has it. If not, it will ask."""
        version = self._version(table)
        with version.lock:
            found = version.kept(version.news, cursor.mark, cursor.lang)
        if found is None:
            return self.following(cursor, table, with_offers)
        after = Cursor(cursor.lang, version.stamp, with_offers, found[1])
        return _encoded(table, NO_NEWS, None, since="", cursor=str(after)), after

    def _version(self, table: Table) -> "_Version":
        with self._lock:
            known = self._newest.get(table.id)
            if known and known.table.row == table.row:
                return known
            if known and known.table.row.progress > table.row.progress:
                return _Version(table, known.earlier)
            self._newest[table.id] = version = _Version(table, known)
            if known:
                known.earlier = None
            return version


def page_table(table: Table) -> PageTable:
    row = table.row
    return {
        **table.info(),
        "started": table.started,
        "group": table.is_group,
        "edited": all(built_in(name).digest != row.pack for name in BUILT_IN),
        "rated": row.rated,
        "deadline": table.deadline,
        "overdue": row.overdue,
        "turn_version": row.turn_version,
        "asides": row.asides,
    }


def past_update(table: Table, moves: int, lang: str) -> str:
    scene, told = past_scene(table, moves, lang)
    return _encoded(table, told, scene)


class _Version:
    """All that has been built for one version of a table."""

    def __init__(self, table: Table, earlier: "_Version | None") -> None:
        self.table = table
        self.earlier = earlier
        self.stamp = zlib.crc32(f"{table.version} {table.row.updated}".encode())
        self.lock = threading.Lock()
        self.scenes: dict[tuple[str, bool], Scene] = {}  # at most two a language
        self._kept: LRUCache[Any, Any] = LRUCache(KEPT_FOR_A_VERSION)

    def kept(self, build: Callable[..., Built], *arguments: object) -> Built:
        """Not `cachedmethod`, whose reference cycle would leave every old scene to the garbage collector."""
        key = (build.__name__, *arguments)
        if key not in self._kept:
            self._kept[key] = build(*arguments)
        built: Built = self._kept[key]
        return built

    def update(self, cursor: Cursor, with_offers: bool) -> tuple[str, Cursor]:
        is_current = cursor.stamp == self.stamp and cursor.mark.seen == self.table.version
        found = (NO_NEWS, cursor.mark) if is_current else self.kept(self.news, cursor.mark, cursor.lang)
        if found is None:
            return self.update(Cursor(cursor.lang), with_offers)
        told, mark = found
        scene, after = (
            self._scene(cursor.lang, with_offers),
            Cursor(cursor.lang, self.stamp, with_offers, mark),
        )
        bases = (each for each in (self, self.earlier) if each and each.stamp == cursor.stamp)
        base = next((each.scenes.get((cursor.lang, cursor.has_offers)) for each in bases), None)
        since = str(cursor) if cursor.mark.seen else None
        return _encoded(self.table, told, scene, base if since else None, since, str(after)), after

    def news(self, mark: Bookmark, lang: str) -> tuple[News, Bookmark] | None:
        return news(self.table, self._scene(lang, False), mark, lang)

    def _scene(self, lang: str, with_offers: bool) -> Scene:
        if (lang, with_offers) not in self.scenes:
            self.scenes[lang, with_offers] = (
                self._scene(lang, False) | {"play": play(self.table.game(), lang)}
                if with_offers
                else current_scene(self.table, lang)
            )
        return self.scenes[lang, with_offers]


def _encoded(
    table: Table,
    told: News,
    scene: Scene | None,
    base: Scene | None = None,
    since: str | None = None,
    cursor: str = "",
) -> str:
    update: Update = {
        "table": page_table(table),
        "since": since,
        "cursor": cursor,
        "scene": None if base else scene,
        "changes": list(changes(base, scene)) if base else [],
        **told,
    }
    if sys.platform == "emscripten":  # where loading Pydantic takes longer than it would ever save
        return json.dumps(update)
    from pydantic_core import to_json

    return to_json(update).decode()  # several times as quick as the json module


def changes(old: Any, new: Any, path: tuple[str | int, ...] = ()) -> Iterator[list[Any]]:
    if type(old) is type(new) is dict and len(path) < DEEPEST:
        yield from ([(*path, key)] for key in old.keys() - new.keys())
        for key, value in new.items():
            if key not in old:
                yield [(*path, key), value]
            elif old[key] != value:
                yield from changes(old[key], value, (*path, key))
    elif type(old) is type(new) is list and len(old) == len(new) and len(path) < DEEPEST:
        for place, value in enumerate(new):
            if old[place] != value:
                yield from changes(old[place], value, (*path, place))
    else:
        yield [path, new]
