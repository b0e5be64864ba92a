"""Plays a game against a bot as a page would, with the server's libraries blocked."""

import importlib
import json
import pkgutil
import random
import sys
import time
from operator import call

BLOCKED = ("fastapi", "starlette", "uvicorn", "sqlalchemy", "alembic", "scipy", "pydantic_settings")


def import_all(name):
    for module in pkgutil.walk_packages(importlib.import_module(name).__path__, f"{name}."):
        importlib.import_module(module.name)


def main():
    from tests.support.page import Page
    from tiletum.coach import hints
    from tiletum.rulebook import Rulebook
    from tiletum.tables import jobs, listing
    from tiletum.tables.limits import Limits
    from tiletum.tables.memory import MemoryStore
    from tiletum.tables.players import Player
    from tiletum.tables.profile import profile
    from tiletum.tables.requests import NewTable
    from tiletum.tables.reviews import Review
    from tiletum.tables.service import Tables
    from tiletum.tables.updates import Cursor, Updates

    def do_jobs():
        for kind in jobs.WORK:
            while due := tables.store.claim_jobs(kind, 1, time.time() + 600):
                jobs.do(due[0], tables, call)

    def look():
        do_jobs()
        table = tables.get(made.id)
        text, _ = updates.following(Cursor.read(page.cursor, "es"), table, table.is_mover(made.token))
        return page.take(json.loads(text))

    tables, updates, page = Tables(MemoryStore(), Limits(coach_effort="quick")), Updates(1), Page()
    key, chance, review = "the-owner-key-of-a-test", random.Random(1), None
    made = tables.create(
        NewTable(seats=[{"name": "Ana"}, {"bot": "apprentice"}], pack="standard", seed=7), key
    )
    while play := (scene := look())["play"]:
        if review is None and len((asked := Review.asked_for(tables, made.id, made.token)).turns) >= 2:
            game = tables.get(made.id).game()
            assert hints.hint(game.redealt(0), hints.GLANCE)
            assert Rulebook(game.pack).search("¿puedo tener puntos negativos?", "es")
            asked.start()
            do_jobs()
            review = Review.asked_for(tables, made.id, made.token).for_page("es")
        tables.play(
            made.id, made.token, scene["version"], [chance.choice(play["all"])["move"]], close_idle=True
        )

    player = Player(tables, "the-player-key-of-a-test")
    player.adopt({}, [key])
    [listed] = listing.games(tables, player)
    assert len(profile(tables, player.id, "es")["records"]) == 1
    assert listed["scores"] == scene["result"]["scores"]
    turns = sum(entry["kind"] == "turn" for entry in page.log)
    print(f"{listed['status']}, {turns} turns in the log, {len(review['turns'])} reviewed")


if __name__ == "__main__":
    sys.modules.update(dict.fromkeys(BLOCKED))
    for package in ("tables", "scene", "coach", "rulebook"):
        import_all(f"tiletum.{package}")
    main()
