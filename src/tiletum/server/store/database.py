"""Opening a database, migrating it, and transactions. What differs between the two kinds is here."""

import logging
import sqlite3
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self, TypeVar, cast

from sqlalchemy import (
    URL,
    Connection,
    Engine,
    Executable,
    Table,
    create_engine,
    event,
    func,
    make_url,
    select,
)
from sqlalchemy.exc import ArgumentError, DBAPIError, SQLAlchemyError

from tiletum.server.store import migrations
from tiletum.server.store.group_commit import GroupCommit
from tiletum.tables.errors import Unavailable
from tiletum.text import TiletumError, msg
from tiletum.text.missing_library import missing_extra

if TYPE_CHECKING:
    from sqlalchemy.dialects import postgresql, sqlite

log = logging.getLogger(__name__)

Result = TypeVar("Result")

PATIENCE = 5  # seconds that a request waits for a lock or a connection before its 503
START_PATIENCE = 120  # another process may be migrating
CONNECTIONS = 10
OLDEST_SQLITE = (3, 35)  # the first with RETURNING and DROP COLUMN
READ_ONLY_STATE = "25006"  # in PostgreSQL
MIGRATION_LOCK = int.from_bytes(b"tiletum")


class DatabaseError(TiletumError):
    pass


class Database:
    def __init__(self, address: str) -> None:
        self.url = _parse(address)
        self.file = Path(self.url.database or "") if self.url.drivername == "sqlite" else None
        self.engine = _sqlite_engine(self.url) if self.file else _postgres_engine(self.url)
        self._group_commit = GroupCommit(self.engine)

    def __str__(self) -> str:
        if self.file:
            return str(self.file)
        return self.url.set(drivername="postgresql", query={}).render_as_string(hide_password=True)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._group_commit.close()
        self.engine.dispose()

    @contextmanager
    def read(self) -> Iterator[Connection]:
        with _refusing_when_down(), self.engine.connect() as connection:
            yield connection

    def rows(self, query: Executable) -> Sequence[Any]:
        with self.read() as connection:
            return connection.execute(query).all()

    def write(self, work: Callable[[Connection], Result]) -> Result:
        """Run `work` in a transaction, which is on disk when this returns."""
        with _refusing_when_down():
            if self.file:
                return self._group_commit.write(work)
            with self.engine.begin() as connection:
                return work(connection)

    def execute(self, statement: Executable, values: dict[str, Any] | None = None) -> list[Any]:
        """Write with one statement, and give the first column of what it returns."""

        def work(connection: Connection) -> list[Any]:
            result = connection.execute(statement, values)
            return list(result.scalars()) if result.returns_rows else []

        return self.write(work)

    @contextmanager
    def explaining_faults(self) -> Iterator[None]:
        """For the command line, whose user needs the cause."""
        try:
            yield
        except (SQLAlchemyError, sqlite3.Error, OSError) as error:
            raise DatabaseError(
                msg("Cannot use the database {database}: {cause}", database=str(self), cause=cause_of(error))
            ) from None

    def insert(self, table: Table) -> "sqlite.Insert | postgresql.Insert":
        """An INSERT that can say ON CONFLICT."""
        dialect = import_module(f"sqlalchemy.dialects.{self.engine.name}")  # the other is slow to load
        return cast("sqlite.Insert | postgresql.Insert", dialect.insert(table))

    def revision(self, connection: Connection) -> str | None:
        revision = migrations.revision_of(connection)
        if revision is not None and revision not in migrations.REVISIONS:
            raise DatabaseError(
                msg(
                    "The database {database} comes from a newer release of Tiletum and was left untouched. "
                    "Upgrade Tiletum to use it.",
                    database=str(self),
                )
            )
        return revision

    def migrate(self, revision: str = migrations.NEWEST) -> None:
        """All or nothing, and safe when several processes start at once."""
        with self.explaining_faults():
            if self.file:
                self.file.parent.mkdir(parents=True, exist_ok=True)
                if not self.file.exists():
                    self.file.touch(mode=0o600)  # it holds the seeds of games in progress
            with self.engine.connect() as connection:
                if self.revision(connection) != revision:
                    self._lock_schema(connection)
                    if self.revision(connection) != revision:
                        migrations.upgrade(connection, revision)
                    connection.commit()
                if self.file:
                    _when_unlocked(connection, "PRAGMA journal_mode = WAL")

    def _lock_schema(self, connection: Connection) -> None:
        if self.file:
            _when_unlocked(connection, "BEGIN IMMEDIATE")
        else:
            connection.exec_driver_sql("SET LOCAL statement_timeout = 0")
            connection.exec_driver_sql("SET LOCAL idle_in_transaction_session_timeout = 0")
            connection.execute(select(func.pg_advisory_xact_lock(MIGRATION_LOCK)))


def cause_of(error: Exception) -> str:
    """The driver's first line, which has neither the SQL nor its values."""
    cause = error.orig if isinstance(error, DBAPIError) else error
    return " ".join(str(cause).partition("\n")[0].split())


def _parse(address: str) -> URL:
    if "://" not in address:
        return URL.create("sqlite", database=str(Path(address).expanduser().absolute()))
    try:
        url = make_url(address)
        if url.get_backend_name() in ("postgresql", "postgres"):
            return url.set(drivername="postgresql+psycopg")
        if url.get_backend_name() == "sqlite" and url.database not in (None, "", ":memory:"):
            return _parse(str(url.database))
    except (ArgumentError, ValueError):
        pass
    raise DatabaseError(msg("The database must be the path of a file or a postgresql:// address."))


def _engine(url: URL, **options: Any) -> Engine:
    return create_engine(
        url, pool_size=CONNECTIONS, max_overflow=0, pool_timeout=PATIENCE, hide_parameters=True, **options
    )


def _sqlite_engine(url: URL) -> Engine:
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        raise DatabaseError(
            msg(
                "This Python has SQLite {found}, and Tiletum needs {oldest} or later. Use a newer Python.",
                found=".".join(map(str, sqlite3.sqlite_version_info)),
                oldest=".".join(map(str, OLDEST_SQLITE)),
            )
        )
    # Reusing the last connection keeps its page cache warm and leaves the others unopened.
    engine = _engine(url, pool_use_lifo=True, connect_args={"timeout": PATIENCE})

    @event.listens_for(engine, "connect")
    def prepare(connection: sqlite3.Connection, _: object) -> None:
        connection.execute("PRAGMA synchronous = FULL")
        connection.execute("PRAGMA fullfsync = ON")  # on macOS a plain fsync stops at the drive's cache
        connection.execute("PRAGMA foreign_keys = ON")
        connection.text_factory = lambda raw: raw.decode(errors="replace")

    return engine


def _postgres_engine(url: URL) -> Engine:
    timeouts = {"connect_timeout": PATIENCE, "keepalives_idle": 10, "tcp_user_timeout": 2000 * PATIENCE}
    defaults = {name: str(value) for name, value in timeouts.items() if name not in url.query}
    try:
        engine = _engine(url.update_query_dict(defaults), pool_pre_ping=True)
    except ImportError:
        raise DatabaseError(missing_extra("psycopg", "postgres")) from None

    @event.listens_for(engine, "connect")
    def prepare(connection: Any, _: object) -> None:
        connection.execute(f"SET statement_timeout = '{PATIENCE}s'")
        # A machine that vanishes in mid-transaction must not keep its table locked.
        connection.execute("SET idle_in_transaction_session_timeout = '30s'")
        connection.commit()

    return engine


def _when_unlocked(connection: Connection, statement: str) -> None:
    """SQLite's own timeout is too short for a migration, and does not cover a change of journal mode."""
    deadline = time.monotonic() + START_PATIENCE
    while True:
        try:
            connection.exec_driver_sql(statement)
            return
        except DBAPIError as error:
            if _sqlite_code(error) != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.05)


def _sqlite_code(error: SQLAlchemyError) -> int:
    return getattr(getattr(error, "orig", None), "sqlite_errorcode", 0) & 0xFF


def _sql_state(error: SQLAlchemyError) -> str | None:
    return getattr(getattr(error, "orig", None), "sqlstate", None)


@contextmanager
def _refusing_when_down() -> Iterator[None]:
    try:
        yield
    except SQLAlchemyError as error:
        log.warning("The database failed: %s", cause_of(error))
        if _sqlite_code(error) == sqlite3.SQLITE_READONLY or _sql_state(error) == READ_ONLY_STATE:
            raise Unavailable(
                msg("The server's database is read-only. Whoever runs the server must make it writable.")
            ) from None
        raise Unavailable(
            msg("The server's database is down or its disk is full. Try again in a moment.")
        ) from None
