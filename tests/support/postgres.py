"""A throwaway PostgreSQL cluster that listens only on a socket in its own folder."""

import itertools
import os
import shutil
import subprocess
import tempfile
from pathlib import Path

from tests.support import needs


def find_programs():
    on_path = shutil.which("pg_ctl")
    found = [Path(on_path)] if on_path else sorted(Path("/usr/lib/postgresql").glob("*/bin/pg_ctl"))
    if not found or os.name != "posix":
        needs.missing("PostgreSQL with Unix sockets")
    needs.library("psycopg")
    return found[-1].resolve().parent


class Postgres:
    def __init__(self):
        self.programs = find_programs()
        self.folder = Path(tempfile.mkdtemp(prefix="pg-"))  # a socket's path must be short
        self.user = "postgres" if os.geteuid() == 0 else None  # PostgreSQL refuses to run as root
        self.names = (f"tiletum{number}" for number in itertools.count())

    def __enter__(self):
        if self.user:
            shutil.chown(self.folder, self.user)
        self.run("initdb", "-D", "data", "--auth=trust", "--username=tiletum", "--no-sync", "-E", "UTF8")
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self.folder)

    def run(self, program, *arguments):
        command = [self.programs / program, *arguments]
        subprocess.run(command, cwd=self.folder, user=self.user, check=True, stdout=subprocess.DEVNULL)

    def start(self):
        options = f"-c listen_addresses='' -k {self.folder}"
        self.run("pg_ctl", "start", "--wait", "-D", "data", "-l", "log", "-o", options)

    def stop(self):
        if (self.folder / "data" / "postmaster.pid").exists():
            self.run("pg_ctl", "stop", "--wait", "-D", "data", "--mode=fast")

    def new_database(self):
        """The URL of an empty database."""
        name = next(self.names)
        self.run("createdb", "--host", str(self.folder), "--username=tiletum", name)
        return f"postgresql://tiletum@/{name}?host={self.folder}"
