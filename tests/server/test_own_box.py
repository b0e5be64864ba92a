"""A player's box and their games from the score pad, as the server keeps them."""

import pytest

from tests.support.edited_packs import edited
from tests.support.pads import final_scoring
from tests.support.player import Player
from tests.support.server import Table, answer

BOX = edited({"name": "Mía <b>", "king.last_vp": 77}).data
GAME = final_scoring([(80, 4, 4, 1, 3), (90, 5, 2, 3, 7)]) | {"names": ["Ana", " Bea\n"]}


def test_a_box_is_kept_for_its_player_alone_until_they_are_deleted(start_app, db):
    client = start_app(db=db)
    player = Player(client)
    assert answer(player.post("box")) is None
    answer(player.post("box/keep", pack=BOX, checked=["king"]))
    answer(player.post("box/use", in_use=False))
    kept = answer(Player(start_app(db=db), player.key).post("box"))
    assert (kept["pack"], kept["checked"], kept["in_use"]) == (BOX, ["king"], False)
    assert answer(Player(client).post("box")) is None

    refused = player.post("box/keep", pack=BOX | {"king": BOX["king"] | {"last_vp": -1}})
    assert "king.last_vp" in answer(refused, 422)["detail"]
    assert answer(player.post("box")) == kept
    answer(player.post("forget"))
    assert answer(player.post("box")) is None


def test_a_pad_game_counts_once_and_is_not_rated(start_app, db):
    player = Player(start_app(db=db))
    rating = player.profile()["ratings"]
    answer(player.post("pad/0a", **GAME, seat=0))
    answer(player.post("pad/0a", **GAME, seat=1))
    profile = player.profile()
    [game] = profile["pad_games"]
    assert (game["names"], game["scores"], game["mine"]) == (["Bea", "Ana"], [106, 96], 0)
    assert (profile["played"], profile["won"], profile["best"]) == (1, 1, {"vp": 106, "table": None})
    assert profile["records"] == [{"name": "Ana", "bot": None, "won": 1, "lost": 0}]
    assert profile["ratings"] == rating

    answer(Player(player.http).post("pad/0a/remove"))
    assert player.profile()["played"] == 1
    answer(player.post("pad/0a/remove"))
    assert player.profile()["played"] == 0


@pytest.mark.parametrize(
    "change", [{"seat": 2}, {"names": ["Ana"]}, {"names": ["Ana", ""]}, final_scoring([(1, 9, 0, 0, 0)] * 2)]
)
def test_an_incomplete_result_is_refused(client, change):
    player = Player(client)
    answer(player.post("pad/0a", **GAME | {"seat": 0} | change), 422)
    assert player.profile()["pad_games"] == []


def test_the_rule_book_gives_the_figures_of_a_box(client):
    book = answer(client.post("/ui/rules/en", json={"pack": BOX}))
    [king] = [chapter["html"] for chapter in book["chapters"] if chapter["id"] == "king-phase"]
    assert "77" in king
    found = answer(client.post("/ui/rules/en/search?q=king tile in round 4", json={"pack": BOX}))
    assert any("77" in each["text"] for each in found)


def test_anyone_at_a_table_is_told_how_its_pack_differs(client):
    table = Table.create(client, [{"name": "Uno"}, {"open": True}], pack=BOX)
    [difference] = answer(client.get(f"/ui/tables/{table.id}/differences?lang=es"))
    assert difference == {
        "step": "Inicio y final",
        "what": "PV del líder de la pista del rey en la ronda 4",
        "standard": "4",
        "here": "77",
    }
    older = Table.create(client, pack=edited({"scoring.start": 3}, "base").data)
    assert {"standard": "10", "here": "3"}.items() <= next(
        each for each in older.get_ui("differences") if each["what"] == "Starting VP"
    ).items()


@pytest.mark.parametrize(
    "pack", [{}, {"format": 2}, BOX | {"map": BOX["map"] | {"towns": 3}}, BOX | {"king": []}]
)
def test_a_draft_of_the_wrong_shape_is_refused_with_the_reason(client, pack):
    for path, body in [
        ("box", {"draft": {"pack": pack}}),
        ("box/file", {"pack": pack}),
        ("pad/setup", {"pack": pack, "players": 2}),
        ("rules/en", {"pack": pack}),
    ]:
        assert "pack" in answer(client.post(f"/ui/{path}", json=body), 422)["detail"]
