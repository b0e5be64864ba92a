"""A backup is one SQLite file, whichever kind of database it was taken from."""

import os
import tempfile
from pathlib import Path

from sqlalchemy import Connection, MetaData, delete, func, insert, select

from tiletum.server.store.database import Database, DatabaseError
from tiletum.server.store.schema import metadata, tables
from tiletum.text import msg

ROWS_AT_ONCE = 2_000


def back_up(source: Database, file: Path) -> int:
    """Copy the database as it was at one instant, while play goes on. Gives the number of tables."""
    if file.exists():
        raise DatabaseError(msg("{file} already exists. Choose another name.", file=str(file)))
    try:
        with tempfile.TemporaryDirectory(dir=file.parent, prefix=".tiletum-") as folder:
            draft = Path(folder) / "backup.db"
            count = _snapshot(source, draft)
            with draft.open("r+b") as written:
                os.fsync(written.fileno())
            draft.replace(file)
    except OSError as error:
        raise DatabaseError(
            msg("Cannot write the backup {file}: {cause}", file=str(file), cause=error.strerror)
        ) from None
    return count


def restore(file: Path, target: Database) -> int:
    """Fill an empty database from a backup, which is left as it is. Gives the number of tables."""
    with tempfile.TemporaryDirectory() as folder, Database(str(file)) as backup:
        draft = Path(folder) / "restore.db"
        count = _snapshot(backup, draft)
        with Database(str(draft)) as source:
            source.migrate()
            target.migrate()
            with target.explaining_faults(), source.engine.connect() as old, target.engine.begin() as new:
                if _count_tables(new):
                    raise DatabaseError(
                        msg(
                            "The database {database} already holds games. Restore into an empty one.",
                            database=str(target),
                        )
                    )
                for table in reversed(metadata.sorted_tables):  # a server may have been tried on it
                    new.execute(delete(table))
                _copy_rows(old, new)
    return count


def _snapshot(source: Database, draft: Path) -> int:
    """The source is never migrated: a backup is what one takes before an upgrade."""
    empty = DatabaseError(msg("There is no Tiletum database at {database}.", database=str(source)))
    if source.file and not source.file.is_file():
        raise empty
    draft.touch(mode=0o600)
    with source.explaining_faults(), source.engine.connect() as old, Database(str(draft)) as copy:
        if not source.file:
            old.execution_options(isolation_level="REPEATABLE READ")
            old.exec_driver_sql("SET LOCAL statement_timeout = 0")
        revision = source.revision(old)
        if revision is None:
            raise empty
        if source.file:
            old.exec_driver_sql("VACUUM INTO ?", (str(draft),))
        else:
            copy.migrate(revision)
            with copy.engine.begin() as new:
                _copy_rows(old, new)
        with copy.engine.connect() as new:
            return _count_tables(new)


def _copy_rows(old: Connection, new: Connection) -> None:
    # The SQLite side says what to copy: it holds nothing but Tiletum's tables, at the right revision.
    schema = MetaData()
    schema.reflect(old if old.dialect.name == "sqlite" else new)
    for table in schema.sorted_tables:
        if table.name != "alembic_version":
            rows = old.execute(select(table).execution_options(yield_per=ROWS_AT_ONCE))
            for some in rows.mappings().partitions():
                new.execute(insert(table), [dict(row) for row in some])


def _count_tables(connection: Connection) -> int:
    return connection.scalar(select(func.count()).select_from(tables)) or 0
