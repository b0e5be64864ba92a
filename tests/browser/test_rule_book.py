import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import DESKTOP, PHONE, layout_faults, serious_faults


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
