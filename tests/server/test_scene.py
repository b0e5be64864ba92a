"""The private routes from which the page draws a table."""

import json
import random
import re

import pytest

from tests.support.gifts import die_for, gift_game, holding_gift
from tests.support.page import Page
from tests.support.positions import edited, position
from tests.support.server import Table, bearer
from tests.support.stories import event_lines, played
from tiletum import Game
from tiletum.formats.pack import standard_pack
from tiletum.scene.figures import figures
from tiletum.scene.play import play

PEOPLE = [{"name": "Ana"}, {"name": "Bo"}]


class Sitting(Page):
    """A page at a table of its own."""

    def __init__(self, client, seats=PEOPLE, **options):
        super().__init__()
        created = client.post("/api/tables", json={"seats": seats, **options}).json()
        self.client, self.id = client, created["id"]
        self.headers = {"Authorization": f"Bearer {created['token']}"}

    def get(self, **query):
        return self.client.get(f"/ui/tables/{self.id}/scene", params=query, headers=self.headers)

    def look(self):
        return self.take(self.get(since=self.cursor).json())

    def post(self, what, **body):
        version = self.client.get(f"/api/tables/{self.id}").json()["version"]
        body = {"version": version, **body} if what in ("moves", "undo") else body
        answer = self.client.post(f"/api/tables/{self.id}/{what}", json=body, headers=self.headers)
        assert answer.status_code == 200, answer.text

    def send(self, move):
        body = {"version": self.look()["version"], "move": move}
        return self.client.post(f"/ui/tables/{self.id}/moves", json=body, headers=self.headers).json()


def plain(parts):
    return "".join(part if isinstance(part, str) else part["text"] for part in parts)


def test_the_page_gets_the_catalogue_of_its_language(client):
    assert client.get("/ui/messages/es").json()["{n} resource"] == ["{n} recurso", "{n} recursos"]
    assert client.get("/ui/messages/en").json() == {}
    assert client.get("/ui/messages/fr").status_code == 422


def test_components_are_cut_to_the_table_size_and_worded(client):
    found = client.get(f"/ui/tables/{Sitting(client).id}/components?lang=es").json()
    london, venezia = found["towns"]["london"], found["towns"]["venezia"]
    assert (london["cathedral"], london["pillars"], len(london["houses"])) == (False, 0, 1)
    assert venezia["houses"] == [{"reward": [{"icon": "vp", "n": 5, "text": "5 PV"}]}]
    assert found["tiles"]["w2"]["text"] == "Paga 2 de lana para ganar 3 PV."


@pytest.mark.parametrize("pack", ["standard", "base"])
def test_a_page_that_follows_a_game_by_cursor_has_the_same_log_as_one_that_reloads(client, pack):
    table, rng, longest = Sitting(client, seed=4, pack=pack), random.Random(4), 0
    while offered := table.look()["play"]:
        longest = max(longest, len(table.update["log"]))
        offers = [each for spot in offered["spots"].values() for each in spot["offers"]]
        if offered["can_undo"] and rng.random() < 0.1:
            table.post("undo")
        elif offers and not (offered["end"]["offers"] and rng.random() < 0.3):
            table.post("moves", moves=rng.choice(offers)["moves"])
        else:
            table.post("moves", move=offered["all"][-1]["move"])
    afresh = table.get().json()
    assert (table.log, table.scene) == (afresh["log"], afresh["scene"])
    assert sum(chapter["kind"] == "turn" for chapter in table.log) == 24
    assert longest <= 5, "an answer holds only the latest chapters, however long the game"
    moves = client.get(f"/api/tables/{table.id}/record").json()["moves"]
    assert all(moves[each["move"] - 1] in ("end", "skip", "take king") for each in table.log if each["move"])


def test_a_table_made_from_a_record_tells_its_log_only_once(client):
    table = Sitting(client, record=played(2, 3, 40, "standard").record())
    table.look()
    assert len(table.update["log"]) > 5
    scene = table.look()
    assert table.update["log"] == table.update["changes"] == []
    table.post("moves", move=scene["play"]["all"][0]["move"])
    table.look()
    assert len(table.update["log"]) <= 3 and table.log == table.get().json()["log"]


def test_moves_missed_since_the_cursor_come_as_frames(client):
    table, game = Sitting(client, seed=2), played(2, 2, moves=12)
    table.look()
    assert table.update["frames"] == []
    again, views = Game(2, 2), []
    for move in game.moves:
        table.post("moves", move=str(move))
        again.play(move)
        views.append(again.view())
    table.look()
    frames = table.update["frames"]
    assert [frame["view"] for frame in frames] == views
    assert plain(frames[0]["lines"][0]).startswith(PEOPLE[frames[0]["seat"]]["name"])
    table.look()
    assert table.update["frames"] == []


@pytest.mark.parametrize("pack", ["standard", "base"])
def test_a_finished_game_adds_up_everywhere(client, pack):
    game = played(3, 8, pack=pack)
    table = Sitting(client, [*PEOPLE, {"name": "Cy"}], record=game.record())
    scene = table.look()
    result, summaries = scene["result"], [each["summary"] for each in table.log if "summary" in each]
    assert scene["play"] is None
    assert result["ranking"][0] == game.winner
    by_source = {each["source"]: each["vp"] for each in scene["figures"]["sources"]}
    assert [sum(column) for column in zip(*by_source.values(), strict=True)] == game.scores
    assert [each["final_vp"] for each in scene["figures"]["players"]] == game.scores
    assert len(result["chart"]) == 1 + 36 + 4 + 1
    assert (result["chart"][0]["scores"], result["chart"][-1]["scores"]) == ([10] * 3, game.scores)
    for seat in range(3):
        rows = [row for summary in summaries for row in summary["rows"] if row["seat"] == seat]
        assert sum(row["king_vp"] + row["lead_vp"] for row in rows) == by_source["king"][seat]
        assert [row["fair_vp"] for row in rows] == [
            f["players"][seat]["vp"] for f in scene["figures"]["fairs"]
        ]
        assert sum(row["fair_vp"] for row in rows) == by_source["fairs"][seat]
        assert rows[-1]["vp"] == result["chart"][-2]["scores"][seat]
    prize = game.pack.king_last_vp or None
    assert [summary["king_tile"]["prize"] for summary in summaries] == [None, None, None, prize]
    assert scene["figures"]["king_prize"] == game.pack.king_last_vp
    assert [summary["wheel"] is None for summary in summaries] == [False, False, False, True]


@pytest.mark.parametrize("pack", ["standard", "base"])
def test_any_past_position_can_be_seen_and_the_next_wheel_comes_true(client, pack):
    table = Sitting(client, record=played(2, 3, pack=pack).record())
    table.look()
    first, later = ((update := table.get(at=at).json()) | update["scene"] for at in (0, 40))
    assert later["view"] == played(2, 3, 40, pack).view()
    assert later["log"][0]["move"] <= 40 < table.log[later["log"][0]["index"] + 1]["move"]
    assert (later["play"], later["result"], first["frames"]) == (None, None, [])
    summary = next(each["summary"] for each in table.log if "summary" in each)
    assert first["figures"]["next_wheel"] == summary["wheel"]


@pytest.mark.parametrize("pack", ["standard", "base"])
@pytest.mark.parametrize("moves", range(0, 160, 13))
def test_nothing_hidden_shows_in_a_scene(moves, pack):
    game = played(3, 6, moves, pack)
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
    assert found["players"][0]["final_vp"] == 10 + 3 * 2 + 9 // 4
    counts = {each["source"]: each["counts"][0] for each in found["sources"]}
    assert (counts["map"], counts["resources"], counts["contracts"]) == ("3 × 2", "9 ÷ 4", "1")
    assert found["corruption"]["unseen"] == [0, 0, 1, 1, 2]


def test_the_piles_say_nothing_of_their_order():
    game = Game(3, 1, "standard")
    piles = [figures(each.state, "ABC", [], "en")["piles"] for each in (game, game.redealt(5))]
    assert json.dumps(piles[0]) == json.dumps(piles[1])
    assert {name: sum(tiles.values()) for name, tiles in piles[0].items()} == game.view()["piles"]


@pytest.mark.parametrize("pack", ["standard", "base"])
def test_the_log_gives_the_counts_behind_fairs_and_final_scoring(pack):
    game = played(4, 8, pack=pack)
    lines = [str(line) for line in event_lines(game.pack, game.events, "ABCD")]
    sums = [re.search(r"scores (\d+) VP at the fair \((\d+) × (\d+)\)", line) for line in lines]
    assert [int(found[1]) == int(found[2]) * int(found[3]) for found in sums if found][:4] == [True] * 4
    for name, player in zip("ABCD", game.view()["players"], strict=True):
        houses, pillars = player["houses_built"], player["pillars_built"]
        told = rf"{name} scores {houses * pillars} VP for {houses} houses? × {pillars} pillars?\."
        assert any(re.fullmatch(told, line) for line in lines) == (pillars > 0)


def test_the_sums_of_rules_2():
    game = position(
        pack=edited("standard", "fairs.bonus", [1, 0, 0, 0]),
        stone=2,
        contracts=["w2"],
        contract_offer=["s3"],
        cathedral_costs={"paris": None},
        fair=("houses", "paris"),
    )
    found = figures(game.state, ["Ana", "Bo"], [], "en")
    assert found["contract_offer"][0]["text"].endswith(
        "it scores 4 VP in all and frees a pillar. The nearest way to pay still needs 1 stone."
    )
    fair = found["fairs"][0]
    assert (fair["vp"], fair["text"]) == (
        3,
        "3 VP for each house on the map (the tile's 2, and 1 for this round)",
    )
    assert "Cathedral: closed in this game." in found["towns"]["paris"]["text"]
    assert "nothing to build" in found["towns"]["paris-bordeaux"]["text"]


def test_the_log_opens_with_the_scores_of_an_even_start(client):
    table = Sitting(client, pack="standard", even_start=True, seed=1)
    scene = table.look()
    first, second = (PEOPLE[seat]["name"] for seat in scene["view"]["turn_order"])
    vp = [scene["view"]["players"][seat]["vp"] for seat in scene["view"]["turn_order"]]
    assert plain(table.log[0]["lines"][0]) == (
        f"Even start: {first} begins with {vp[0]} VP and {second} begins with {vp[1]} VP."
    )


def test_only_the_pages_route_closes_idle_extra_actions(client):
    record = holding_gift({"architect_pillar": 1}).record()
    program, page = Sitting(client, record=record), Sitting(client, record=record)
    program.post("moves", move="use gift")
    assert plain(program.look()["play"]["prompt"]) == "The extra architect action can do nothing: finish it."
    assert page.send("use gift")["scene"]["play"]["made"][-2:] == ["use gift", "done"]
    assert page.send("done")["code"] == "illegal-move"


def test_an_extra_action_that_a_refresh_leaves_idle_is_closed_in_a_version_of_its_own(client):
    # The contract takes all that the die pays, which leaves its contract AP nothing to trade.
    die = die_for(gift_game({"gold": 1}), "character")
    contract = {"cost": {"same": int(die[-1])}, "vp": 1, "reward": {"character": 1, "contract": 1}}
    game = gift_game(
        tiles={"contracts": standard_pack().data["tiles"]["contracts"] | {"gift": contract}},
        start={"gold": [0] * 4, "resources": {}},
        piles={"contract_costs": [2] * 5},
    )
    for move in (die, "take wheel", f"fulfil gift {die.split()[1]}"):
        game.play(move)
    table = Sitting(client, record=game.record())
    scene = table.send("refresh")["scene"]
    assert (scene["play"]["made"][-2:], scene["version"]) == (["refresh", "done"], 3)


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
    assert Sitting(client, [{"name": "Ana"}, {"open": True}]).get(at=0).status_code == 409
    assert client.get("/ui/tables/nothing/scene").status_code == 404


@pytest.mark.parametrize("cursor", ["en.0.0.99.40.3", "en.0.1.1.0.0", "en.5.0.1.500.500", "es.0.0.1.0.0"])
def test_a_cursor_that_fits_no_moment_of_the_game_gets_the_whole_log(client, cursor):
    table = Sitting(client)
    assert table.get(since=cursor).json() == table.get().json()


def test_a_socket_follows_a_table_from_its_waiting_room_and_only_the_mover_gets_offers(client):
    host = Table.create(client, [{"name": "Ana"}, {"open": True}], pack="standard")
    with client.websocket_connect(f"/ui/tables/{host.id}/live") as socket:
        socket.send_json({"token": host.token, "lang": "es"})
        page = Page()
        assert page.take(socket.receive_json()) is None
        guest = host.join("Bo")

        def hear():
            update = socket.receive_json()
            if page.scene and page.scene["play"]:  # its seat has moved, here on another device
                assert (update["since"], update["changes"], update["log"]) == ("", [], [])
                socket.send_json({"token": host.token, "lang": "es", "since": page.cursor})
                notice, update = update, socket.receive_json()
                assert notice["cursor"] == update["cursor"]
            return page.take(update)

        for _ in range(12):
            scene = hear()
            mover = [host, guest][scene["view"]["to_move"]]
            assert (scene["play"] is not None) == (mover is host)
            assert page.update["scene"] is None or scene["moves"] == 0, "only what changed is sent"
            afresh = client.get(f"/ui/tables/{host.id}/scene?lang=es", headers=bearer(host.token))
            assert scene == afresh.json()["scene"]
            legal = mover.get()["legal_moves"]
            mover.play("end" if "end" in legal else legal[-1])
        hear()
        socket.send_json({"lang": "en", "since": page.cursor})
        assert plain(page.take(socket.receive_json())["prompt"]).endswith((" is playing.", " king's tile."))
        assert (page.update["since"], page.scene["play"]) == (None, None)
        socket.send_text("hello")
        assert socket.receive()["code"] == 1003


def test_a_page_that_another_process_served_is_sent_a_whole_scene(client, start_app):
    table = Sitting(client, seed=1)
    table.post("moves", move=table.look()["play"]["all"][0]["move"])
    table.client = start_app()
    assert table.look()["moves"] == 1
    assert table.update["scene"] and table.update["since"] and len(table.update["frames"]) == 1
