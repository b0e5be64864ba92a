import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import DESKTOP, PHONE, layout_faults, serious_faults, settled
from tests.support.edited_packs import edited


def test_a_link_to_a_rule_lands_on_it_and_a_change_of_language_keeps_the_place(server, open_page):
    page = open_page(f"{server.url}/rules#cathedrals")
    expect(page.get_by_role("heading", name="Cathedrals").first).to_be_in_viewport()
    expect(page.locator(".contents [aria-current]")).to_have_text("Cathedrals")
    page.get_by_role("button", name="Español").dispatch_event("click")
    expect(page.locator("#cathedrals h3")).to_have_text("Catedrales")
    expect(page.locator("#cathedrals h3")).to_be_in_viewport()
    page.goto(f"{server.url}/rules#faq-six-to-one")
    expect(page.locator("#faq-six-to-one .answer")).to_be_in_viewport()


@pytest.mark.parametrize(("size", "lang"), [(DESKTOP, "en"), (PHONE, "es")])
def test_it_is_accessible_and_fits(server, open_page, size, lang):
    page = open_page(f"{server.url}/rules?q=joker", size, lang)
    expect(page.locator(".results li").first).to_be_visible()
    assert layout_faults(page) == []
    assert serious_faults(page) == []


def test_asking_on_a_phone(server, open_page):
    page = open_page(f"{server.url}/rules", PHONE, "es", expected=["422"])
    field, status = page.get_by_label("Haz una pregunta"), page.locator(".search-status")
    for question, line in [
        ("<b>paella</b>", "no tiene respuesta"),
        ("¿?", "Escribe una"),
        ("é" * 99_999, "larga"),
    ]:
        field.fill(question)
        field.press("Enter")
        expect(status).to_contain_text(line)
    field.fill("almasen lleno")
    best = page.locator(".results li").first
    expect(best).to_contain_text("¿Qué pasa si tengo el almacén lleno?")
    expect(page).to_have_url(re.compile(r"\?q=almasen\+lleno"))
    best.get_by_role("link").tap()
    expect(page.locator("#tiles h3")).to_be_in_viewport()
    page.get_by_role("button", name="Índice").tap()
    page.get_by_role("navigation").get_by_role("link", name="Ferias").tap()
    expect(page.locator("#fairs h3")).to_be_in_viewport()
    expect(page.locator(".contents-list")).to_be_hidden()


def test_the_player_aid_prints_on_one_page(server, open_page):
    page = open_page(f"{server.url}/rules#aid", lang="es")  # the longer language
    page.evaluate("window.print = () => {}")  # the dialog cannot be driven; page.pdf() prints instead
    for paper in ("A4", "Letter"):
        page.get_by_role("button", name="Imprimir esta hoja").click()
        assert re.findall(rb"/Type /Pages\s+/Count (\d+)", page.pdf(format=paper)) == [b"1"]
    expect(page.locator("html")).not_to_have_class("only-aid")


def test_from_a_table_it_gives_that_tables_figures_and_a_way_back_on_a_phone(server, open_page):
    town = "<img src=x> *Tielt*"
    pack = edited({"name": "<b>mine</b>", "player_board.warehouse": 5, "map.towns.tiletum.name": town})
    table = server.create(pack=pack.data, wrap_steps=1, even_start=True)
    page = open_page(f"{server.url}/rules?table={table.id}#tiles", PHONE)
    back = page.get_by_role("link", name="Back to the game")
    expect(page.locator("#tiles h3")).to_be_in_viewport(ratio=1)
    expect(back).to_be_in_viewport(ratio=1)
    expect(page.locator("#tiles")).to_contain_text("room for 5 tiles")
    expect(page.locator("#overview")).to_contain_text(town)
    expect(page.locator(".table-card")).to_contain_text("the table of Uno and Dos")
    facts = ["Edited pack “<b>mine</b>”", "From 6 to 1: 2 gold", "With even start"]
    expect(page.locator(".table-card li")).to_have_text(facts)
    page.get_by_label("Ask a question").fill("six to one")
    expect(page.locator(".results li").first).to_contain_text("so it costs 2 gold")
    expect(page).to_have_url(re.compile(rf"\?table={table.id}&q=six"))
    assert layout_faults(page) == []
    back.tap()
    expect(page).to_have_url(f"{server.url}/t/{table.id}")


def test_a_table_under_the_earlier_rules_is_told_the_differences(server, open_page):
    table = server.create(pack="base")
    game = open_page(table.url)
    settled(game)
    with game.expect_popup() as opened:
        game.locator("a.rules").click()
    page = opened.value
    expect(page.locator("#earlier-rules h3")).to_be_in_viewport()
    expect(page.locator("#clean-up .difference")).to_contain_text("towards the higher numbers")
    expect(page.locator("#faq-wheel-turns .note")).to_contain_text("the published game differs")
    assert serious_faults(page) == []
    with page.expect_event("close"):  # the game is still open in its own tab
        page.get_by_role("link", name="Back to the game").dispatch_event("click")


def test_a_table_that_is_gone_gets_the_standard_rules_and_says_so(server, open_page):
    page = open_page(f"{server.url}/rules?table=nothing&q=contract+offer+cost", expected=["404"])
    expect(page.get_by_role("alert")).to_contain_text("rules of the standard game")
    expect(page.locator(".results .note").first).to_contain_text("‡ Reconstructed by us")
    expect(page.locator("#table-bar")).to_be_hidden()
