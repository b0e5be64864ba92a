"""A real `tiletum serve` process on loopback, and a small client for its tables."""

import os
import random
import re
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import httpx2
import psutil

PATIENCE = 120  # seconds; only a failing test waits this long


def wait_until(condition, what="the condition"):
    """The condition's first true value."""
    deadline = time.monotonic() + PATIENCE
    while not (value := condition()):
        assert time.monotonic() < deadline, f"timed out waiting for {what}"
        time.sleep(0.02)
    return value


def environment(**settings):
    """This process's environment, with these settings in place of any that it has."""
    kept = {name: value for name, value in os.environ.items() if not name.startswith("TILETUM_")}
    return kept | {f"TILETUM_{name.upper()}": str(value) for name, value in settings.items()}


def bearer(token):
    return {"Authorization": f"Bearer {token}"} if token else {}


class Table:
    """One token's hold on a table, through an httpx2 client or FastAPI's TestClient."""

    def __init__(self, http, id, token=None, invite=None):
        self.http, self.id, self.token, self.invite = http, id, token, invite
        self.path = f"/api/tables/{id}"

    @classmethod
    def create(cls, http, seats=({"name": "Uno"}, {"name": "Dos"}), **options):
        return cls(http, **answer(http.post("/api/tables", json={"seats": list(seats), **options}), 201))

    @property
    def url(self):
        return f"{str(self.http.base_url).rstrip('/')}/t/{self.id}#seat={self.token}"

    @property
    def live_url(self):
        return str(self.http.base_url.copy_with(scheme="ws", path=f"{self.path}/live"))

    def through(self, http):
        return Table(http, self.id, self.token, self.invite)

    def post(self, path, **body):
        return self.http.post(f"{self.path}/{path}", json=body, headers=bearer(self.token))

    def post_ui(self, path, **body):
        return self.http.post(f"/ui/tables/{self.id}/{path}", json=body, headers=bearer(self.token))

    def get_ui(self, path):
        return answer(self.http.get(f"/ui/tables/{self.id}/{path}", headers=bearer(self.token)))

    def fetch(self, path, **query):
        return self.http.get(f"{self.path}/{path}", params=query, headers=bearer(self.token))

    def get(self):
        return answer(self.http.get(self.path))

    def events(self, since=0):
        return answer(self.fetch("events", since=since))

    def record(self):
        return answer(self.fetch("record"))

    def join(self, name):
        joined = answer(self.post("seats", invite=self.invite, name=name), 201)
        return Table(self.http, self.id, joined["token"])

    def play(self, *moves):
        return answer(self.post("moves", version=self.get()["version"], moves=moves))

    def undo(self, **options):
        return answer(self.post("undo", version=self.get()["version"], **options))

    def rematch(self):
        return Table(self.http, **answer(self.post("rematch")))

    def wait(self, condition):
        return wait_until(lambda: condition(table := self.get()) and table, "the table")

    def pass_turn(self):
        """Play hastily until it is another seat's move."""
        table = self.get()
        seat = table["view"]["to_move"]
        while table["view"]["to_move"] == seat:
            table = self.play(hasty_move(table))
        return table

    def finish(self, seed=0):
        """Play the people's seats at random to the end. The token must hold them all."""
        chance = random.Random(seed)
        table = self.get()
        while table["status"] == "playing":
            if bot_to_move(table):
                table = self.wait(lambda table: not bot_to_move(table))
            else:
                move = chance.choice(table["legal_moves"])
                table = answer(self.post("moves", version=table["version"], move=move))
        return table


def together(*tables):
    """One table, with the seats of all these tokens."""
    return Table(tables[0].http, tables[0].id, ".".join(table.token for table in tables))


def hasty_move(table):
    return next((move for move in ("end", "skip") if move in table["legal_moves"]), table["legal_moves"][0])


def bot_to_move(table):
    return table["status"] == "playing" and table["seats"][table["view"]["to_move"]]["bot"] is not None


def answer(response, status=200):
    assert response.status_code == status, f"{response.status_code} {response.text}"
    return response.json()


class Server:
    """Any setting can be given by name. A restart keeps the port and the database."""

    def __init__(self, folder, *, program=(sys.executable, "-m", "tiletum"), command=("serve",), **settings):
        self.folder = Path(folder)
        self.folder.mkdir(parents=True, exist_ok=True)
        self.command = [*program, *command]
        self.settings = {"data_dir": self.folder, "port": 0} | settings
        self.process = None
        self.http = httpx2.Client(timeout=PATIENCE, trust_env=False)
        self.log_file = self.folder / f"server-{id(self)}.log"

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()
        self.http.close()

    @property
    def log(self):
        return self.log_file.read_text("utf-8", "replace")

    def launch(self):
        """Start without waiting."""
        with self.log_file.open("ab") as log:
            self._logged = log.tell()
            self.process = subprocess.Popen(
                self.command,
                env=environment(**self.settings),
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
            )
        return self

    def start(self):
        if self.process is None:
            self.launch()
        try:
            address = wait_until(self._announced, "the server's address")
            self.url, self.settings["port"] = address[0], int(address[1])
            self.http.base_url = self.url
            answer(self.http.get("/api/health"))
        except BaseException:
            self.kill()
            raise
        return self

    def _announced(self):
        running = self.process.poll() is None
        address = re.search(
            r"http://127\.0\.0\.1:(\d+)(?=/)", self.log_file.read_bytes()[self._logged :].decode("latin-1")
        )
        assert address or running, self.log
        return address

    def stop(self):
        """Ask it to stop, and give its exit code."""
        if self.process is None:
            return None
        self.process.terminate()
        try:
            return self.process.wait(PATIENCE)
        finally:
            self.kill()

    def kill(self):
        """`kill -9`, of its worker processes too."""
        process, self.process = self.process, None
        if process is not None and process.poll() is None:
            children = psutil.Process(process.pid).children(recursive=True)
            process.kill()
            for child in children:
                with suppress(psutil.NoSuchProcess):
                    child.kill()
            process.wait()

    def create(self, *seats, **options):
        return Table.create(self.http, *seats, **options)
