"""The log, the round summary and the final screen."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.browser import DESKTOP, PHONE, layout_faults, serious_faults, settled
from tests.support.home_page import player_of
from tests.support.server import Table
from tests.support.stories import AWKWARD_SEATS, played
from tiletum import Game

SCREENS = [(DESKTOP, "en"), (PHONE, "es")]


def before_the_end_of_round(players, seed, number):
    """The game one move short of that round's summary, and that move."""
    game = Game(players, seed)
    for move in played(players, seed).moves:
        before = game.copy()
        game.play(move)
        if game.is_over or game.view()["round"] > number:
            return before, str(move)
    raise AssertionError("the game never ended")


def test_the_log_grows_with_each_move_and_shrinks_with_undo(server, open_page):
    table = server.create(AWKWARD_SEATS[:2], seed=1)
    page = open_page(table.url)
    settled(page)
    turn = page.locator("story-log .chapter-turn")
    die = next(move for move in table.get()["legal_moves"] if move.startswith("die"))
    table.play(die)
    expect(turn.locator("li")).to_have_count(1)
    expect(turn.get_by_role("img", name=" ".join(die.split()[1:3]), exact=True)).to_be_visible()
    table.undo()
    expect(turn.locator("li")).to_have_count(0)
    expect(turn).to_have_count(1)


@pytest.mark.parametrize(("size", "lang"), SCREENS)
def test_a_round_ends_with_a_summary_that_explains_every_score(server, open_page, size, lang):
    game, last_move = before_the_end_of_round(4, 3, 2)
    table = server.create(AWKWARD_SEATS, record=game.record())
    page = open_page(table.url, size, lang)
    settled(page)
    summary = page.locator("dialog.round-summary")
    expect(summary).to_have_count(0)  # round 1 ended before this page was opened
    before = game.scores
    table.play(last_move)
    game.play(last_move)
    expect(summary.locator("h2")).to_have_text({"en": "End of round 2", "es": "Fin de la ronda 2"}[lang])
    for row, seat in zip(summary.locator("tbody tr").all(), game.view()["turn_order"], strict=True):
        changes = [int(text.replace("−", "-")) for text in row.locator("td > b").all_inner_texts()]
        assert row.locator("bdi").inner_text() == AWKWARD_SEATS[seat]["name"]
        assert before[seat] + sum(changes) == int(row.locator(".seal").inner_text()) == game.scores[seat]
    expect(summary.locator(".summary-wheel li")).to_have_count(6)
    assert serious_faults(page) + layout_faults(page) == []
    page.keyboard.press("Enter")
    expect(summary).to_have_count(0)


@pytest.mark.parametrize(("size", "lang"), SCREENS)
def test_the_last_summary_leads_to_the_final_screen(server, open_page, size, lang):
    game, last_move = before_the_end_of_round(4, 3, 4)
    table = server.create(AWKWARD_SEATS, record=game.record())
    page = open_page(table.url, size, lang)
    settled(page)
    table.play(last_move)
    game.play(last_move)
    page.click("dialog.round-summary [data-answer=continue]")
    final = page.locator("dialog.final")
    expect(final.locator("h2")).to_contain_text(AWKWARD_SEATS[game.winner]["name"])
    ranked = [str(vp) for vp in sorted(game.scores, reverse=True)]
    expect(final.locator(".podium .seal")).to_have_text(ranked)
    expect(final.locator(".chart-end")).to_have_text(ranked)
    for place, total in enumerate(ranked):
        column = final.locator(f"tbody td:nth-of-type({place + 1})").all_inner_texts()
        assert sum(int(vp.split()[0].replace("−", "-")) for vp in column) == int(total)
    assert serious_faults(page) + layout_faults(page) == []


def test_a_finished_game_can_be_downloaded_and_played_again(server, open_page):
    game = played(2, 5)
    seats = [{"name": "Ana", "colour": "green"}, {"bot": "random", "colour": "red"}]
    table = server.create(seats, record=game.record())
    page = open_page(table.url)
    with page.expect_download() as download:
        page.click("dialog.final [data-action=download]")
    assert Game.from_record(json.loads(download.value.path().read_text())).view() == game.view()
    page.dblclick("dialog.final [data-action=rematch]")
    page.wait_for_url(lambda url: table.id not in url)
    settled(page)
    again = Table(server.http, page.url.rsplit("/", 1)[1]).get()
    assert (again["seats"], again["view"]["round"]) == (table.get()["seats"], 1)
    assert len(player_of(page, server).games()) == 2


def test_someone_who_only_watched_is_offered_no_rematch(server, open_page):
    table = server.create(AWKWARD_SEATS[:2], record=played(2, 5).record())
    page = open_page(table.url.split("#")[0])
    expect(page.locator("dialog.final [data-action=replay]")).to_be_visible()
    expect(page.locator("dialog.final [data-action=rematch]")).to_have_count(0)
