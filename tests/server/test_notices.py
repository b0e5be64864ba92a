"""Web Push: who is told what, and push services that misbehave."""

import time

import pytest
from sqlalchemy import text

from tests.support.clock import let_time_pass
from tests.support.player import Player
from tests.support.push_service import HANG, PushService
from tests.support.server import answer, together, wait_until
from tiletum.server import push
from tiletum.server.store.database import Database

HOUR = 3600
YOUR_TURN = "It is your turn, in round 1."


@pytest.fixture
def service():
    with PushService() as service:
        yield service


@pytest.fixture
def client(start_app, service, monkeypatch):
    monkeypatch.setattr("tiletum.server.jobs.POLL", 0.02)
    monkeypatch.setattr(push, "FIRST_RETRY", 0.05)
    return start_app(push_services=service.url, notice_delay=0)


class Friend(Player):
    def subscribe(self, device, lang="en"):
        answer(self.post("push/subscribe", {"Accept-Language": lang}, **device.subscription))
        return device


def seated(client, names=("Uno", "Dos"), **options):
    """Two players, each with their table. The one to move comes first."""
    host, guest = Friend(client), Friend(client)
    hosted = host.create([{"name": names[0]}, {"open": True}], **options)
    both = [(host, hosted), (guest, guest.join(hosted, names[1]))]
    settle(client)
    return both[::-1] if hosted.get()["view"]["to_move"] else both


def settle(client):
    """Wait until all that is due has been sent."""
    with Database(client.app.state.services.settings.database) as database:
        due = text("SELECT key FROM jobs WHERE kind IN ('alert', 'push') AND due <= :now")
        wait_until(lambda: not database.rows(due.bindparams(now=time.time())), "the notices")


def test_each_device_is_told_in_its_own_language_and_names_stay_text(client, service):
    host, guest = Friend(client), Friend(client)
    devices = [host.subscribe(service.new_device(), lang) for lang in ("en", "es")]
    title = "<b>{name}</b> %s " + "🎲" * 60
    table = host.create([{"name": "Uno"}, {"open": True}], title=title)
    friend = guest.join(table, "Dos")
    settle(client)
    assert [device.bodies[0][:15] for device in devices] == ["The game has st", "La partida ha e"]
    assert {(each.notices[0]["title"], each.notices[0]["table"]) for each in devices} == {(title, table.id)}
    assert devices[0].signer == answer(host.post("push/key"))["key"]

    end = together(table, friend).finish()
    settle(client)
    assert devices[0].bodies[-1].startswith("The game is over.")
    assert f"{max(player['vp'] for player in end['view']['players'])} VP" in devices[0].bodies[-1]
    friend.rematch()
    settle(client)
    assert devices[1].bodies[-1] == "Te proponen una revancha."
    assert len({notice["tag"] for notice in devices[0].notices}) == len(devices[0].notices)


def test_the_player_to_move_is_told_and_reminded_once_and_the_other_when_time_is_up(client, service):
    (first, mover), (second, _) = seated(client, turn_seconds=HOUR)
    idle, next_up = first.subscribe(service.new_device()), second.subscribe(service.new_device())
    mover.pass_turn()
    settle(client)
    assert next_up.bodies == [YOUR_TURN]
    for seconds, counts in [(0.7 * HOUR, (1, 0)), (0.1 * HOUR, (2, 0)), (HOUR, (2, 1)), (HOUR, (2, 1))]:
        let_time_pass(client.app.state.services.settings.database, seconds)
        settle(client)
        assert (len(next_up.notices), len(idle.notices)) == counts
    assert (
        next_up.bodies[1].startswith("Your time is running out") and "can have a bot play" in idle.bodies[0]
    )


@pytest.mark.parametrize("reason", ["seen", "hidden", "unsubscribed", "forgotten", "reissued"])
def test_nobody_is_told_what_they_know_or_no_longer_care_for(start_app, service, monkeypatch, reason):
    monkeypatch.setattr("tiletum.server.jobs.POLL", 0.02)
    client = start_app(push_services=service.url, notice_delay=HOUR)
    (_, mover), (player, waiting) = seated(client)
    device = player.subscribe(service.new_device())
    state = mover.pass_turn()
    settle(client)
    if reason == "seen":
        answer(player.post(f"tables/{mover.id}/seen", version=state["version"], asides=0, chat_read=0))
    elif reason == "hidden":
        answer(player.post(f"tables/{mover.id}/hide", hidden=True))
    elif reason == "unsubscribed":
        answer(player.post("push/unsubscribe", **device.subscription))
    elif reason == "forgotten":
        answer(player.post("forget"))
    else:
        answer(together(mover, waiting).post(f"seats/{state['view']['to_move']}/reissue"))
    let_time_pass(client.app.state.services.settings.database, HOUR)
    settle(client)
    assert device.posts == 0


def test_a_service_that_hangs_fails_or_redirects_holds_up_nothing(client, service, monkeypatch):
    monkeypatch.setattr(push, "PATIENCE", 10 * HOUR)
    (_, mover), (player, waiting) = seated(client)
    answers = [[HANG], [500, 429], [307], [410], []]
    hung, failing, redirected, dead, sound = (player.subscribe(service.new_device(*each)) for each in answers)
    mover.pass_turn()
    wait_until(lambda: hung.posts and failing.notices and sound.notices and redirected.posts and dead.posts)
    waiting.play(waiting.get()["legal_moves"][0])
    assert (hung.notices, failing.bodies, sound.bodies) == ([], [YOUR_TURN], [YOUR_TURN])

    service.closing.set()
    settle(client)
    assert hung.notices == sound.notices
    assert (redirected.posts, dead.posts, service.elsewhere.posts) == (1, 1, 0)
    answer(together(mover, waiting).post("close"))
    settle(client)
    assert (redirected.posts, dead.posts) == (2, 1)


def test_a_player_keeps_only_their_latest_devices(client, service):
    (_, mover), (player, _) = seated(client)
    devices = [player.subscribe(service.new_device()) for _ in range(push.MOST_DEVICES + 1)]
    answer(Player(client).post("push/unsubscribe", **devices[-1].subscription))  # not theirs to end
    mover.pass_turn()
    settle(client)
    assert [device.posts for device in devices] == [0] + [1] * push.MOST_DEVICES


def test_only_known_push_services_and_usable_keys_are_taken(client, service):
    """None of these players has a table, so nothing is ever posted."""
    sound = service.new_device().subscription
    with PushService() as unnamed:
        for endpoint in (
            f"{unnamed.url}/push",
            f"http://fcm.googleapis.com@127.0.0.1:{unnamed.server_port}/push",
            f"{unnamed.url}/.push.apple.com",
            service.url.replace("http", "https"),
        ):
            refusal = answer(Player(client).post("push/subscribe", **sound | {"endpoint": endpoint}), 422)
            assert "does not know the push service" in refusal["detail"]
    for keys in ({"p256dh": "AAAA"}, {"p256dh": "B" * 87}, {"auth": "short"}):
        answer(Player(client).post("push/subscribe", **sound | {"keys": sound["keys"] | keys}), 422)
    answer(Player(client).post("push/subscribe", **sound))
