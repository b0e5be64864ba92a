"""A table's pack and options: asking for them, and getting them back."""

import pytest

from tests.support.server import Table, answer
from tiletum import Game
from tiletum.formats.pack import base_pack, built_in_text, standard_pack

SEATS = [{"name": "Uno"}, {"name": "Dos"}]
EVEN = Game(2, 7, "standard", even_start=True)


@pytest.mark.parametrize(
    ("asked", "game"),
    [
        ({}, Game(2, 7, "base")),
        ({"pack": "base", "even_start": False}, Game(2, 7, "base")),
        ({"pack": " Standard", "wrap_steps": 1}, Game(2, 7, "standard", wrap_steps=1)),
        ({"pack": standard_pack().data, "even_start": True}, EVEN),
        ({"record": EVEN.record()}, EVEN),
        ({"record": EVEN.record(), "pack": "standard", "even_start": True}, EVEN),
    ],
)
def test_a_table_keeps_its_set_up_over_a_restart(start_app, asked, game):
    table = Table.create(start_app(), seed=7, **asked).through(start_app())
    state, record = table.get(), table.record()
    for name in ("rules", "wrap_steps", "even_start"):
        assert state[name] == getattr(game, name)
    assert state["view"] == game.view()
    assert record == game.record() | {"seats": record["seats"]}


@pytest.mark.parametrize(
    ("asked", "cause"),
    [
        ({"pack": "standart"}, 'no pack called "standart". Give "standard", "base"'),
        ({"pack": ""}, "no pack called"),
        ({"pack": 2}, "pack: this must be"),
        ({"even_start": True}, '"base" has no figures for an even start'),
        ({"pack": "standard", "even_start": "yes"}, "even_start: this must be true or false"),
        ({"pack": "standard", "even_stat": True}, "even_stat"),
        ({"record": EVEN.record(), "even_start": False}, "brings its own"),
        ({"record": Game(2, 7, "standard").record(), "pack": "base"}, "brings its own"),
        ({"record": EVEN.record(), "pack": "base"}, "brings its own"),
        ({"record": EVEN.record() | {"rules": 3}}, "newer Tiletum"),
    ],
)
def test_a_set_up_that_cannot_be_played_is_refused_with_its_cause(client, asked, cause):
    assert cause in answer(client.post("/api/tables", json={"seats": SEATS, **asked}), 422)["detail"]


def test_a_packs_name_is_never_taken_for_a_file(client, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("base", "mine.toml"):
        (tmp_path / name).write_text(built_in_text("standard"), "utf-8")
    assert answer(Table.create(client, pack="base").fetch("pack")) == base_pack().data
    assert client.post("/api/tables", json={"seats": SEATS, "pack": "mine.toml"}).status_code == 422


@pytest.mark.parametrize(
    "asked", [{"wrap_steps": 1}, {"pack": "standard", "even_start": True, "hints": False}]
)
def test_a_rematch_has_all_of_the_set_up_but_the_seed(client, asked):
    first = Table.create(client, **asked)
    first.finish()
    second = first.rematch()
    changed = [key for key, value in first.record().items() if second.record()[key] != value]
    assert changed == ["seed", "moves"]
    assert second.get()["hints"] == first.get()["hints"]
