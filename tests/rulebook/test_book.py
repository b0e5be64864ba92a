import re
from collections import Counter
from pathlib import Path

import pytest

import tiletum
from tiletum.formats.pack import BUILT_IN, built_in
from tiletum.rulebook import Rulebook
from tiletum.rulebook.markup import ICON, MARK, for_page, for_terminal, plain
from tiletum.text import LANGUAGES
from tiletum.text.names import town

# Refusals and tooltips link to these, so they must stay.
TOPICS = """overview setup round turn dice action-points extra-actions tiles architect merchant character
buildings contract king joker tasks crests cathedrals helpers choices corruption king-phase fairs clean-up
scoring notation"""


@pytest.fixture(scope="module", params=BUILT_IN)
def pack(request):
    return built_in(request.param)


@pytest.fixture(scope="module")
def book(pack):
    return Rulebook(pack)


def text_of(book, chapter, lang="en"):
    return plain(book.chapter(chapter, lang).markdown)


def row(book, chapter, label):
    line = next(line for line in text_of(book, chapter).splitlines() if line.startswith(f"| {label} |"))
    return [cell.strip() for cell in line.strip("|").split("|")[1:]]


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_topic_has_a_chapter_and_every_link_leads_to_one(book, lang):
    ids = [chapter.id for chapter in book.chapters(lang)]
    links = {
        link for chapter in book.chapters(lang) for link in re.findall(r"\]\(#(.*?)\)", chapter.markdown)
    }
    assert sorted(ids) == sorted([*TOPICS.split(), "aid", "glossary", "sources", "earlier-rules"])
    assert links | {answer.topic for answer in book.answers(lang)} <= set(ids)


def test_both_languages_have_the_same_chapters_figures_and_marks(book):
    def facts(chapter):
        text = chapter.markdown
        figures = Counter(re.findall(r"\d+", plain(text)))
        return chapter.id, chapter.icon, figures, MARK.findall(text), text.count("\n")

    assert list(map(facts, book.chapters("es"))) == list(map(facts, book.chapters("en")))


def test_both_languages_answer_with_the_same_figures(book):
    for english, spanish in zip(book.answers("en"), book.answers("es"), strict=True):
        assert english.id == spanish.id
        figures = [Counter(re.findall(r"\d+|[†‡\n]", each.text)) for each in (english, spanish)]
        assert figures[0] == figures[1], english.id


@pytest.mark.parametrize("lang", LANGUAGES)
def test_no_markup_reaches_a_reader(book, lang):
    texts = [answer.text for answer in book.answers(lang)]
    for chapter in book.chapters(lang):
        texts += [for_page(chapter.markdown, lang), for_terminal(chapter.markdown, lang)]
    assert [
        found
        for text in texts
        for found in re.findall(r":[a-z][\w-]*:|[{}\0]|<<|>>|\|\||\[!|\]\(|style=", text)
    ] == []


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_icon_has_a_drawing(book, lang):
    sprite = (Path(tiletum.__file__).parent / "web/art/icons.svg").read_text("utf-8")
    drawn = set(re.findall(r'id="(?:icon|line)-(.*?)"', sprite))
    chapters = book.chapters(lang)
    used = {each.icon for each in chapters}.union(*(ICON.findall(MARK.sub("", c.markdown)) for c in chapters))
    assert {name for name in used - drawn if not re.fullmatch(r"die-[a-z]+-[1-6]", name)} == set()


def test_the_set_up_table_is_what_the_engine_lays_out(book, pack):
    views = [tiletum.Game(players, seed=1, pack=pack).view() for players in (2, 3, 4)]

    def counts(count):
        return [str(count(view)) for view in views]

    def on_map(view, what):
        return sum(town[what] is not None for town in view["towns"].values())

    def cathedrals(view):
        return on_map(view, "cathedral") + sum(town.get("closed", 0) for town in view["towns"].values())

    def gold(view):
        return ", ".join(str(view["players"][seat]["resources"]["gold"]) for seat in view["turn_order"])

    def bonus_tiles(view):
        return on_map(view, "tile") + len(view["wheel"]) + 1 + view["piles"]["bonus"]

    rolled = counts(lambda view: sum(len(place["dice"]) for place in view["wheel"]))
    assert row(book, "setup", "Dice rolled each round") == rolled
    assert row(book, "setup", "Starting gold, in turn order") == counts(gold)
    assert row(book, "setup", "Bonus tiles in play") == counts(bonus_tiles)
    assert row(book, "setup", "Bonus tiles dealt to the map") == counts(lambda view: on_map(view, "tile"))
    assert row(book, "setup", "Cathedrals that get a cost tile") == counts(cathedrals)


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_written_move_is_a_move(book, pack, lang):
    moves = re.findall(r"`(.*?)`", book.chapter("notation", lang).markdown)
    assert len(moves) > 20
    assert [move for move in moves if pack.move(move) is None] == []


@pytest.mark.parametrize("name", ["king-phase", "KING PHASE", "la fase del rey", "The King phase"])
def test_a_chapter_is_found_by_id_number_or_title(book, name):
    assert book.chapter(name, "es").title == "La fase del Rey"
    assert book.chapter("3", "es") == book.chapters("es")[2]


@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_turn_is_never_called_a_pass(book, lang):
    texts = [each.title + each.markdown for each in book.chapters(lang)]
    texts += [f"{each.title} {each.text}" for each in book.answers(lang)]
    assert re.findall(r"(?i)\b(?:pass|passes|pasadas?)\b", " ".join(texts)) == []


def test_towns_are_named_in_the_readers_language(book, pack):
    def words(lang):
        texts = [plain(each.markdown) for each in book.chapters(lang)] + [a.text for a in book.answers(lang)]
        return set(re.findall(r"\w+", " ".join(texts)))

    names = [town(pack, each.id) for each in pack.towns if not each.is_road_space]
    translated = {name.say("en"): name.say("es") for name in names if name.say("en") != name.say("es")}
    assert "London" in words("en") and "Londres" in words("es")
    assert not words("es") & set(translated) and not words("en") & set(translated.values())
