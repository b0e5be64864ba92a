"""A player with no account: what they hold, on which device, and what another site or player can learn."""

import sqlite3

from tests.support.player import Player
from tests.support.server import Server, Table, answer, together
from tiletum.server import cookie

UNO, OPEN = {"name": "Uno"}, {"open": True}


def test_a_page_gives_a_lasting_cookie_that_scripts_cannot_read(client):
    given = client.get("/").headers["set-cookie"]
    assert all(part in given for part in ("HttpOnly", "SameSite=lax", f"Max-Age={cookie.LIFETIME}"))
    key = client.cookies[cookie.NAME]
    assert client.get("/me").cookies[cookie.NAME] == key == answer(client.post("/ui/me/link"))["key"]
    assert "Secure" not in given and "Secure" in client.get("https://testserver/").headers["set-cookie"]


def test_a_cookie_alone_authorises_nothing(client):
    player = Player(client)
    table = player.create()
    for headers in ({"Sec-Fetch-Site": "cross-site"}, {"Sec-Fetch-Site": "same-site"}, {"Origin": "null"}):
        for path in ("link", "games", "forget", f"tables/{table.id}"):
            assert player.post(path, headers).status_code == 403
    client.cookies[cookie.NAME] = player.key
    assert client.get("/ui/me/link").is_client_error
    assert Table(client, table.id).post("close").status_code == 401
    assert Table(client, table.id).post_ui("delete").status_code == 401
    assert len(player.games()) == 1


def test_seats_and_host_rights_add_up(client):
    host = Player(client)
    table = host.create([UNO, OPEN, OPEN])
    host.hold(table.join("Dos"))
    host.at(table.id, "not-a-token-of-this-table")
    table.join("Tres")
    me = host.at(table.id).get_ui("me")
    assert (me["seats"], me["host"]) == ([0, 1], True)

    answer(table.post("seats/0/resign"))
    again = host.at(table.id, answer(table.post("seats/0/reissue"))["token"]).get_ui("me")
    assert (again["seats"], again["host"], again["invite"]) == ([0, 1], True, table.invite)


def test_a_personal_link_hands_this_browser_s_seats_to_nobody(client):
    here, other = Player(client), Player(client)
    mine, theirs = here.create(), other.create([{"name": "Tres"}, OPEN])
    assert answer(here.post("link/preview", key=other.key)) == {"same": False, "name": "Tres", "games": 1}
    assert here.post("switch", key=other.key).cookies[cookie.NAME] == other.key
    assert [[game["id"] for game in each.games()] for each in (here, other)] == [[mine.id], [theirs.id]]


def test_the_host_confirms_a_seat_on_another_browser(client):
    table = Table.create(client, [UNO, OPEN])
    friend, phone, stranger = table.join("Dos"), Player(client), Player(client)
    assert table.post_ui("claims", invite="wrong", seat=1).status_code == 403
    asking = [
        each.at(table.id, answer(table.post_ui("claims", invite=table.invite, seat=1), 201)["token"])
        for each in (phone, stranger)
    ]
    claims = table.get_ui("group")["claims"]
    assert [each.get_ui("group")["claims"] for each in asking] == [[each | {"mine": True}] for each in claims]
    assert friend.get_ui("group")["claims"] == [] == asking[0].get_ui("me")["seats"]
    assert asking[0].post_ui(f"claims/{claims[0]['id']}", granted=True).status_code == 403

    for claim, granted in zip(claims, (True, False), strict=True):
        answer(table.post_ui(f"claims/{claim['id']}", granted=granted))
    assert [each.get_ui("me")["seats"] for each in (friend, *asking)] == [[1], [1], []]
    answer(table.post("seats/1/reissue"))
    assert [each.get_ui("me")["lost_seat"] for each in (friend, *asking)] == [1, 1, None]
    assert phone.games()[0]["unseated"]


def test_games_that_wait_for_the_player_come_first_with_their_unread_messages(client):
    player = Player(client)
    waiting = player.create([UNO, OPEN])
    turns = []
    for seconds in (600, 60, None):
        table = player.create([UNO, OPEN], turn_seconds=seconds)
        friend = table.join("Dos")
        while table.get()["view"]["to_move"]:
            friend.pass_turn()
        turns.append(table.id)
    for _ in range(3):
        answer(friend.post("chat", text="Hola"), 201)
    answer(player.post(f"tables/{friend.id}/seen", version=1, asides=0, chat_read=1))
    listed = [(game["id"], game["your_turn"], game["unread"]) for game in player.games()]
    assert listed == [(turns[1], True, 0), (turns[0], True, 0), (turns[2], True, 2), (waiting.id, False, 0)]


def test_neither_one_s_own_messages_nor_erased_ones_are_unread(start_app, db):
    client = start_app(db=db)
    player, friend = Player(client), Player(client)
    table = player.create([UNO, OPEN])
    seated = friend.join(table, "Dos")
    for each in (table, seated, seated):
        answer(each.post("chat", text="Hola"), 201)
    assert [each.games()[0]["unread"] for each in (player, friend)] == [2, 1]
    friend.post("forget")
    assert player.games()[0]["unread"] == 0


def test_a_player_who_deletes_themselves_leaves_their_friends_a_game(start_app, db):
    client = start_app(db=db)
    player, friend = Player(client), Player(client)
    alone, hosted = player.create(), friend.create([UNO, OPEN], pack="standard")
    for table in (player.join(hosted, "Dos"), hosted):
        answer(table.post("chat", text="Hola"), 201)
    assert player.post("forget").cookies[cookie.NAME] != player.key
    assert player.games() == [] and len(player.profile()["ratings"]) == 1
    assert client.get(alone.path).status_code == 404
    assert hosted.get()["seats"][1]["bot"] and len(friend.games()) == 1
    assert [line["seat"] for line in answer(hosted.fetch("chat"))] == [0]


def test_only_the_host_deletes_a_table(start_app, db):
    client = start_app(db=db)
    table, friend = Table.create(client, [UNO, OPEN]), Player(client)
    seat = friend.join(table, "Dos")
    answer(seat.post("chat", text="Hola"), 201)
    assert seat.post_ui("delete").status_code == 403
    answer(table.post_ui("delete"))
    assert client.get(table.path).status_code == 404 and friend.games() == []


def test_new_players_are_limited_but_not_those_who_are_known(start_app):
    client = start_app(max_players_per_minute=2)
    known, _ = (player := Player(client)).create(), Player(client).create()
    refusal = answer(Player(client).post(f"tables/{known.id}", token=known.token), 429)
    assert "TILETUM_MAX_PLAYERS_PER_MINUTE" in refusal["detail"]
    player.create()
    assert len(player.games()) == 2


def test_a_player_s_key_reaches_no_other_player_nor_the_database_nor_the_log(tmp_path):
    with Server(tmp_path, log_level="debug") as server:
        host, guest = Player(server.http), Player(server.http)
        table = host.create([UNO, OPEN], pack="standard")
        joining_key = answer(guest.post(f"tables/{table.id}"))["joining_key"]
        body = {"invite": table.invite, "name": "Dos"}
        joined = server.http.post(f"{table.path}/seats", json=body, headers={"Idempotency-Key": joining_key})
        seat = guest.at(table.id)  # as if the answer had been lost
        assert seat.token == answer(joined, 201)["token"]
        together(table, seat).finish()
        answer(guest.post("link/preview", key=guest.key))
        seen = [table.get_ui(path) for path in ("me", "scene", "group", "standings")]
        seen += [table.get(), table.events(), table.record(), host.games(), host.profile()]
    stored = "\n".join(sqlite3.connect(tmp_path / "tiletum.db").iterdump())
    assert "POST /ui/me/link/preview 200" in server.log and 'INTO "holdings"' in stored
    for secret in (guest.key, joining_key, seat.token):
        assert secret not in str(seen) + stored + server.log
