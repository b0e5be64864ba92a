"""The private routes from which the page draws a table."""

import json
import random

import pytest

from tests.support.positions import position
from tests.support.stories import played
from tiletum import Game
from tiletum.server.ui.figures import figures
from tiletum.server.ui.play import play

PEOPLE = [{"name": "Ana"}, {"name": "Bo"}]


class Sitting:
    """A page at a table: it keeps its cursor, and its log as the browser does."""

    def __init__(self, client, seats=PEOPLE, **options):
        created = client.post("/api/tables", json={"seats": seats, **options}).json()
        self.client, self.id = client, created["id"]
        self.headers = {"Authorization": f"Bearer {created['token']}"}
        self.cursor, self.log = {}, []

    def get(self, **query):
        return self.client.get(f"/ui/tables/{self.id}/scene", params=query)

    def look(self):
        self.scene = self.get(**self.cursor).json()
        self.cursor = {"since": self.scene["cursor"]}
        self.log[self.scene["log"][0]["index"] :] = self.scene["log"]
        return self.scene

    def post(self, what, **body):
        version = self.client.get(f"/api/tables/{self.id}").json()["version"]
        body = {"version": version, **body} if what in ("moves", "undo") else body
        answer = self.client.post(f"/api/tables/{self.id}/{what}", json=body, headers=self.headers)
        assert answer.status_code == 200, answer.text


def plain(parts):
    return "".join(part if isinstance(part, str) else part["text"] for part in parts)


def test_the_page_gets_the_catalogue_of_its_language(client):
    assert client.get("/ui/messages/es").json()["{n} building"] == ["{n} edificio", "{n} edificios"]
    assert client.get("/ui/messages/en").json() == {}
    assert client.get("/ui/messages/fr").status_code == 422


def test_components_are_cut_to_the_table_size_and_worded(client):
    found = client.get(f"/ui/tables/{Sitting(client).id}/components?lang=es").json()
    london, venezia = found["towns"]["london"], found["towns"]["venezia"]
    assert (london["cathedral"], london["pillars"], len(london["houses"])) == (False, 0, 1)
    assert venezia["houses"] == [{"reward": [{"icon": "vp", "n": 5, "text": "5 PV"}]}]
    assert found["tiles"]["w2"]["text"] == "Paga 2 de lana para ganar 3 PV."


def test_a_page_that_follows_a_game_by_cursor_has_the_same_log_as_one_that_reloads(client):
    table, rng, longest = Sitting(client, seed=4), random.Random(4), 0
    while offered := table.look()["play"]:
        longest = max(longest, len(table.scene["log"]))
        offers = [each for spot in offered["spots"].values() for each in spot["offers"]]
        if offered["can_undo"] and rng.random() < 0.1:
            table.post("undo")
        elif offers and not (offered["end"]["offers"] and rng.random() < 0.3):
            table.post("moves", moves=rng.choice(offers)["moves"])
        else:
            table.post("moves", move=offered["all"][-1]["move"])
    assert table.log == table.get().json()["log"]
    assert sum(chapter["kind"] == "turn" for chapter in table.log) == 24
    assert longest <= 5, "an answer holds only the latest chapters, however long the game"
    moves = client.get(f"/api/tables/{table.id}/record").json()["moves"]
    assert all(moves[each["move"] - 1] in ("end", "skip", "take king") for each in table.log if each["move"])


def test_moves_missed_since_the_cursor_come_as_frames(client):
    table, game = Sitting(client, seed=2), played(2, 2, moves=12)
    assert table.look()["frames"] == []
    again, views = Game(2, 2), []
    for move in game.moves:
        table.post("moves", move=str(move))
        again.play(move)
        views.append(again.view())
    frames = table.look()["frames"]
    assert [frame["view"] for frame in frames] == views
    assert plain(frames[0]["lines"][0]).startswith(PEOPLE[frames[0]["seat"]]["name"])
    assert table.look()["frames"] == []


def test_a_finished_game_adds_up_everywhere(client):
    game = played(3, 8)
    scene = Sitting(client, [*PEOPLE, {"name": "Cy"}], record=game.record()).look()
    result, summaries = scene["result"], [each["summary"] for each in scene["log"] if "summary" in each]
    assert scene["play"] is None
    assert result["ranking"][0] == game.winner
    by_source = {each["source"]: each["vp"] for each in result["sources"]}
    assert [sum(column) for column in zip(*by_source.values(), strict=True)] == game.scores
    assert [each["final"]["total"] for each in scene["figures"]["players"]] == game.scores
    assert len(result["chart"]) == 1 + 36 + 4 + 1
    assert (result["chart"][0]["scores"], result["chart"][-1]["scores"]) == ([10] * 3, game.scores)
    for seat in range(3):
        rows = [row for summary in summaries for row in summary["rows"] if row["seat"] == seat]
        assert sum(row["king_vp"] for row in rows) == by_source["king"][seat]
        assert [row["fair_vp"] for row in rows] == [
            f["players"][seat]["vp"] for f in scene["figures"]["fairs"]
        ]
        assert sum(row["fair_vp"] for row in rows) == by_source["fairs"][seat]
        assert rows[-1]["vp"] == result["chart"][-2]["scores"][seat]
    assert [summary["wheel"] is None for summary in summaries] == [False, False, False, True]


def test_any_past_position_can_be_seen_and_the_next_wheel_comes_true(client):
    table = Sitting(client, record=played(2, 3).record())
    first, later = table.get(at=0).json(), table.get(at=40).json()
    assert later["view"] == played(2, 3, moves=40).view()
    assert later["log"][0]["move"] <= 40 < table.look()["log"][later["log"][0]["index"] + 1]["move"]
    assert (later["play"], later["result"], first["frames"]) == (None, None, [])
    summary = next(each["summary"] for each in table.log if "summary" in each)
    assert first["figures"]["next_wheel"] == summary["wheel"]


@pytest.mark.parametrize("moves", range(0, 160, 13))
def test_nothing_hidden_shows_in_a_scene(moves):
    game = played(3, 6, moves)
    one, other = game.redealt(1), game.redealt(2)
    assert one.state.character_pile != other.state.character_pile
    shown = [json.dumps([play(each, "en"), figures(each.state, "ABC", [], "en")]) for each in (one, other)]
    assert shown[0] == shown[1]


def test_several_resources_of_choice_are_one_question():
    game = position(warehouse=["any-2"])
    game.play("use any-2")
    choice = play(game, "en")["choice"]
    assert (choice["kind"], choice["count"], choice["skip"]) == ("resource", 2, None)
    assert [option["id"] for option in choice["options"]] == ["gold", "food", "wool", "stone", "iron"]


def test_the_sums_on_the_table():
    game = position(
        wool=1,
        gold=8,
        contracts=["w2"],
        contract_offer=["lion", "w2-i2"],
        houses_in=["paris", "lyon"],
        pillars_in=["paris", "lyon"],
        cathedral_costs={"paris": (7, 12)},
        corruption=[2, 0, 0],
    )
    found = figures(game.state, ["Ana", "Bo"], [], "en")
    assert found["cathedrals"]["paris"]["text"] == "7 stone for 15 VP"
    assert found["contract_offer"][1]["text"] == (
        "Taking it costs 2 contract AP. Fulfilled next, it scores 8 VP in all and frees a pillar."
        " Still missing: 1 wool and 2 iron."
    )
    assert found["players"][0]["final"]["total"] == 10 + 3 * 2 + 9 // 4
    assert found["corruption"]["unseen"] == [0, 0, 1, 1, 2]


def test_the_log_tells_who_left_and_that_the_table_closed(client):
    table = Sitting(client, seed=1)
    waiting = 1 - table.look()["view"]["to_move"]
    table.post(f"seats/{waiting}/resign")
    table.post("close")
    scene, name = table.look(), PEOPLE[waiting]["name"]
    assert [plain(line) for line in table.log[-1]["lines"]] == [
        f"{name} leaves the game, and a bot (Apprentice) plays on.",
        "The host closes the table.",
    ]
    assert (scene["play"], plain(scene["prompt"])) == (None, "This table is closed.")


def test_bad_requests_are_refused_with_their_cause(client):
    table = Sitting(client)
    assert table.get(at=5).json()["detail"] == "There is no move 5: this game has 0."
    assert [table.get(**query).status_code for query in ({"at": -1}, {"since": "x"})] == [422, 422]
    assert Sitting(client, [{"name": "Ana"}, {"open": True}]).get().status_code == 409
    assert client.get("/ui/tables/nothing/scene").status_code == 404


@pytest.mark.parametrize("cursor", ["99.98.3.40", "1.1.0.0", "1.7.500.500"])
def test_a_cursor_that_fits_no_moment_of_the_game_gets_the_whole_log(client, cursor):
    table = Sitting(client)
    assert table.get(since=cursor).json()["log"] == table.get().json()["log"]
