"""Looking up the counts behind the scores, a past round, and what is left in the piles."""

from collections import Counter

import pytest
from playwright.sync_api import expect

from tests.support.browser import LAPTOP, PHONE, layout_faults, serious_faults
from tests.support.table_page import game_where, stage
from tiletum import Game


def look_up(at, what):
    at.bring_into_sight(button := at.page.locator(f'[data-look-up="{what}"]'))
    at.press(button)
    assert layout_faults(at.page) + serious_faults(at.page) == []
    return at.page.locator("dialog.look-up")


@pytest.mark.parametrize("size", [LAPTOP, PHONE])
def test_the_scores_come_with_their_counts(sit, size):
    game = stage("final", 4)
    players = game.view()["players"]
    sheet = look_up(sit(game, size=size), "scores")
    expect(sheet.locator("tr", has_text="Houses × pillars").locator("small")).to_have_text(
        [f"{each['houses_built']} × {each['pillars_built']}" for each in players]
    )
    expect(sheet.locator("tbody .total td")).to_have_text([str(each["vp"]) for each in players])
    expect(sheet.locator("tfoot td")).to_have_text(
        [str(each["vp"] + sum(each["final_scoring"].values())) for each in players]
    )


@pytest.mark.parametrize("size", [LAPTOP, PHONE])
def test_any_past_round_can_be_opened_again(sit, size):
    game = stage("final", 4)
    at = sit(game, size=size)
    sheet = look_up(at, "rounds")
    expect(sheet.locator(".segments button")).to_have_text(["Round 1", "Round 2", "Round 3"])
    at.press(sheet.get_by_role("button", name="Round 1"))
    fair = next(event for event in game.events if event["type"] == "fair")
    expect(sheet).to_contain_text("Fair in Tiletum")
    expect(sheet).to_contain_text(f"{fair['standings'][0]['count']} × {fair['vp']}")


def test_before_the_first_round_ends_there_is_none(sit):
    expect(look_up(sit(Game(2, 1)), "rounds")).to_contain_text("No round has ended yet")


@pytest.mark.parametrize("size", [LAPTOP, PHONE])
def test_a_pile_holds_all_that_has_not_been_turned_up(sit, size):
    game = Game(2, 1, "standard")
    at = sit(game, size=size)
    sheet = look_up(at, "piles")
    at.press(sheet.get_by_role("button", name="Contracts"))
    left = Counter(game.pack.data["piles"]["contract"]["tiles"]) - Counter(game.view()["contract_offer"])
    shown = sheet.locator("[data-tile]").evaluate_all(
        "(all) => all.map((each) => [each.dataset.tile, Number(each.lastChild.textContent.slice(1))])"
    )
    assert dict(shown) == left


def test_a_dies_card_has_the_values_that_are_too_dear(sit):
    game = game_where(lambda game: game.view()["players"][game.to_move]["resources"]["gold"] == 1)
    at = sit(game)
    at.page.locator(".die-spot.lit").first.click()
    expect(at.page.locator(".card .too-dear li")).to_have_count(5)


def test_no_corruption_is_still_to_come_after_the_last_token(sit):
    expect(sit(stage("early", 2)).spot("corruption")).to_contain_text("Unseen")
    expect(sit(stage("final", 2)).spot("corruption")).not_to_contain_text("Unseen")
