"""`tiletum prune`"""

from tests.support.player import Player
from tests.support.server import answer, wait_until
from tiletum.cli import run
from tiletum.server.store import schema
from tiletum.server.store.database import Database


def test_old_games_go_only_when_asked_and_ratings_stay(start_app, db, capsys):
    def prune(*flags):
        assert run(["prune", "--db", db, "--lang", "en", *flags]) == 0
        return capsys.readouterr().out.strip(), {game["id"] for game in player.games()}

    player = Player(start_app(db=db))
    closed, playing = (player.create([{"name": "Uno"}, {"open": True}], pack="standard") for _ in range(2))
    closed.join("Dos")
    answer(closed.post("chat", text="Hola"), 201)
    answer(closed.post("close"))
    wait_until(lambda: len(player.profile()["ratings"]) == 2)
    with Database(db) as database:
        database.execute(schema.tables.update().values(updated=schema.tables.c.updated - 400 * 24 * 3600))
    new = player.create()
    answer(new.post("close"))

    assert prune() == ("With --yes, 1 game would be deleted.", {closed.id, playing.id, new.id})
    assert prune("--yes", "--days", "500")[0] == "Deleted 0 games."
    assert prune("--yes") == ("Deleted 1 game.", {playing.id, new.id})
    assert prune("--yes", "--unfinished") == ("Deleted 1 game.", {new.id})
    assert len(player.profile()["ratings"]) == 2
