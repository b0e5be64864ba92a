"""A group that plays a turn a day: nobody opens their page until a notice tells them to."""

import json

from playwright.sync_api import expect

from tests.support.browser import DESKTOP, PHONE, settled
from tests.support.clock import let_time_pass
from tests.support.home_page import action, agree, arrived, join, play_listed, shown_link
from tests.support.push_service import TAKE_AND_HANG, PushService
from tests.support.server import Server, hasty_move, wait_until

DAY = 24 * 3600
# The browser's own push service is on the internet. All else is real: the service worker, and what it shows.
SUBSCRIBE_TO = """(data) => {
  const subscription = { toJSON: () => data, unsubscribe: async () => delete localStorage.subscribed };
  PushManager.prototype.subscribe = async () => (localStorage.subscribed = 1, subscription);
  PushManager.prototype.getSubscription = async () => localStorage.subscribed ? subscription : null;
}"""
BLANK = '<link rel="icon" href="data:,">'
SHOWN = """async () => (await (await navigator.serviceWorker.ready).getNotifications())
  .map(({ tag, title, body }) => ({ tag, title, body }))"""


class Phone:
    """A browser with a device at the push service. Its page is closed by going to one that is no table."""

    def __init__(self, open_page, server, service, size, lang):
        self.server, self.device, self.delivered = server, service.new_device(), 0
        self.page = open_page(
            "about:blank",
            size,
            lang,
            {"confirm": False},
            ["net::ERR_"],
            permissions=["notifications"],
        )
        self.page.add_init_script(
            f"if (location.host) ({SUBSCRIBE_TO})({json.dumps(self.device.subscription)})"
        )
        self.page.route("**/closed", lambda route: route.fulfill(content_type="text/html", body=BLANK))
        self.devtools, self.displayed = self.page.context.new_cdp_session(self.page), 0

    def ask_for_notices(self):
        registrations = []
        self.devtools.on(
            "ServiceWorker.workerRegistrationUpdated",
            lambda told: registrations.extend(told["registrations"]),
        )
        with self.page.expect_response("**/push/subscribe*"):
            self.page.locator('[name="notify"]').check()
        self.devtools.send("ServiceWorker.enable")
        wait_until(lambda: self.page.evaluate("1") and registrations)
        self.registration = registrations[-1]["registrationId"]
        self.devtools.on("BackgroundService.backgroundServiceEventReceived", self.count_displayed)
        self.devtools.send(
            "BackgroundService.setRecording", {"service": "notifications", "shouldRecord": True}
        )
        self.devtools.send("BackgroundService.startObserving", {"service": "notifications"})

    def count_displayed(self, told):
        self.displayed += told["backgroundServiceEvent"]["eventName"] == "Notification displayed"

    def close(self):
        self.page.goto(f"{self.server.url}/closed")

    @property
    def has_news(self):
        return len(self.device.notices) > self.delivered

    def take_news(self):
        """Hand the service worker all that has come. It is left showing only the latest."""
        for notice in self.device.notices[self.delivered :]:
            self.delivered += 1
            message = {
                "origin": self.server.url,
                "registrationId": self.registration,
                "data": json.dumps(notice),
            }
            self.devtools.send("ServiceWorker.deliverPushMessage", message)
            # Chromium forgets a notification that is asked for while it is still being put up.
            wait_until(lambda: self.page.evaluate("1") and self.displayed == self.delivered, "its display")
            wanted = [{key: notice[key] for key in ("tag", "title", "body")}]
            wait_until(
                lambda wanted=wanted: self.page.evaluate(SHOWN) == wanted, f"{wanted} alone to be shown"
            )
        return notice

    def open(self, notice):
        self.page.goto(f"{self.server.url}/t/{notice['table']}")
        settled(self.page, notice["version"])


def test_three_friends_finish_a_game_led_only_by_notices_and_rematch(open_page, tmp_path, db):
    with (
        PushService() as service,
        Server(tmp_path, db=db, push_services=service.url, notice_delay=0) as server,
    ):
        phones = [
            Phone(open_page, server, service, *each)
            for each in ((DESKTOP, "en"), (PHONE, "es"), (PHONE, "en"))
        ]
        devices = [phone.device for phone in phones]
        table = sit_down(phones, server)

        def next_news():
            seat = wait_until(
                lambda: [seat for seat, phone in enumerate(phones) if phone.has_news], "a notice"
            )[0]
            return seat, phones[seat].take_news()

        def lose_an_answer():
            """The server dies after a push service has taken a notice, but before it has heard so."""
            [hung] = wait_until(
                lambda: [each for each in devices if TAKE_AND_HANG not in each.answers and each.answers]
            )
            server.kill()
            server.start()
            wait_until(lambda: hung.notices.count(hung.notices[-1]) == 2, "the notice to be sent again")

        turns, over, began, followed = 0, False, table.get()["version"], set()
        while not over:
            seat, notice = next_news()
            phone, now = phones[seat], table.get()
            if now["view"]["to_move"] != seat:
                assert ":turn:" not in notice["tag"] or notice["version"] < now["version"]
                continue
            turns += 1
            followed.add(now["version"])
            if turns == 4:
                phone = phones[seat] = change_device(phone, Phone(open_page, server, service, PHONE, "es"))
                devices.append(phone.device)
            if turns == 8:
                let_a_bot_play(table, phones, seat, db)
                continue
            if turns == 12:
                for other in phones:
                    other.device.answers = [TAKE_AND_HANG, 201] if other is not phone else []
            phone.open(notice)
            while now["view"]["to_move"] == seat:
                play_listed(phone.page, now, hasty_move(now))
                now = table.get()
                if now["view"]["to_move"] == seat:  # the first turn of a round, after the last of another
                    followed.add(now["version"])
            phone.close()
            if turns == 12:
                lose_an_answer()
            if turns == 16:
                server.kill()
                server.start()
            over = now["status"] == "over"

        assert turns > 16
        for each in phones:
            if each is not phone:  # who saw it end
                wait_until(lambda each=each: ":ended:" in each.device.notices[-1]["tag"], "the last notice")
        sent = [notice for device in devices for notice in device.notices if notice["version"] > began]
        assert {
            notice["version"] for notice in sent if ":turn:" in notice["tag"]
        } <= followed  # none to spare
        repeats = sum(len(each.notices) - len({notice["tag"] for notice in each.notices}) for each in devices)
        assert 1 <= repeats <= 2  # only after a kill
        rematch(table, phones, server)
    assert "ERROR" not in server.log


def sit_down(phones, server):
    host = phones[0].page
    host.goto(server.url)
    action(host, "new").click()
    action(host, "add").first.click()
    for invited in host.get_by_role("button", name="Invited").all()[1:]:
        invited.click()
    host.get_by_label("Title").fill("<i>Jueves</i>")
    action(host, "start").click()
    table, link = arrived(host, server), shown_link(host)
    phones[0].ask_for_notices()
    phones[0].close()
    phones[1].page.goto(link)
    join(phones[1].page, "Inés")
    phones[1].ask_for_notices()
    phones[1].close()

    last = phones[2].page
    last.goto(f"{server.url}/me")  # the game starts as soon as the last one joins
    phones[2].ask_for_notices()
    last.goto(f"{link})")
    join(last, "Luis")
    settled(last)
    if (now := table.get())["view"]["to_move"] == 2:
        while now["view"]["to_move"] == 2:
            play_listed(last, now, hasty_move(now))
            now = table.get()
    phones[2].close()
    wait_until(lambda: phones[0].has_news and phones[1].has_news)
    assert [phone.device.notices[0]["title"] for phone in phones[:2]] == ["<i>Jueves</i>"] * 2
    return table


def change_device(old, new):
    old.page.goto(f"{old.server.url}/me")
    action(old.page, "personal-link").click()
    new.page.goto(shown_link(old.page))
    with new.page.expect_response("**/switch*"):
        agree(new.page)
    new.page.goto(f"{new.server.url}/me")
    new.ask_for_notices()
    old.page.context.close()
    old.device.answers = [410]
    return new


def let_a_bot_play(table, phones, late, db):
    let_time_pass(db, 2.5 * DAY)
    wait_until(lambda: phones[late].has_news)
    assert ":reminder:" in phones[late].take_news()["tag"]
    let_time_pass(db, 0.5 * DAY)
    friend = phones[late - 1]
    wait_until(lambda: ":late:" in friend.device.notices[-1]["tag"] if friend.has_news else False)
    friend.open(friend.take_news())
    before = table.get()
    with friend.page.expect_response("**/overdue*"):
        action(friend.page, "overdue").click()
    friend.close()
    assert "overdue" in [event["type"] for event in table.events(before["version"])]
    assert table.get()["seats"] == before["seats"]


def rematch(table, phones, server):
    for number, phone in enumerate(phones):
        if number:
            wait_until(lambda phone=phone: ":rematch:" in phone.device.notices[-1]["tag"], "the offer")
        phone.open(phone.take_news() if phone.has_news else phone.device.notices[-1])
        action(phone.page, "rematch").click()
        phone.page.wait_for_url(lambda url: table.id not in url)
        again = arrived(phone.page, server)
        assert (again.id, again.get_ui("me")["seats"]) == (table.get()["rematch"], [number])
    assert again.get()["seats"] == table.get()["seats"]
    for phone in phones:
        expect(phone.page.locator(".waiting-room")).to_have_count(0)
