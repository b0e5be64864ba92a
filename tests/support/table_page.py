"""Positions to open in the browser, and the table page as a person uses it."""

import random
from functools import cache

from tests.support.browser import settled, tap
from tiletum import Game

NAMES = ("Isabel", "Lorenzo", "Margarethe", "Jakob")
# A restless player, who builds and takes whatever they can and so meets every kind of move.
APPETITE = {
    "end": 0.05,
    "buy": 0.05,
    "trade": 0.1,
    "refresh": 0.1,
    "die": 1,
    "architect": 1,
    "merchant": 1,
    "done": 0.3,
}


def restless_move(moves, chance):
    return chance.choices(moves, [APPETITE.get(move.split()[0], 10) for move in moves])[0]


def legal(game):
    return [str(move) for move in game.legal_moves()]


def game_where(condition, players=2, pack=None):
    """The first position of restless play, over rising seeds, that meets the condition."""
    for seed in range(200):
        game, chance = Game(players, seed, pack), random.Random(seed)
        while not condition(game) and not game.is_over:
            game.play(restless_move(legal(game), chance))
        if condition(game):
            return game
    raise AssertionError("no game met the condition")


@cache
def stage(when, players):
    """The start of a turn of the standard game: its first, one in the middle, or one of its last."""
    moment = {"early": (1, 1), "middle": (3, 1), "final": (4, 3)}[when]

    def has_come(game):
        view = game.view()
        return (view["round"], view["pass"]) == moment and can("die")(game)

    return game_where(has_come, players, "standard")


def can(*beginnings):
    """A condition: for each of these, a move that begins so is legal."""
    return lambda game: all(any(move.startswith(each) for move in legal(game)) for each in beginnings)


def table_of(server, game, names=NAMES):
    """A table that goes on from this position, with everyone at one screen."""
    return server.create([{"name": name} for name in names[: game.players]], record=game.record())


class TablePage:
    def __init__(self, page, table):
        self.page, self.table = page, table
        self.touch = page.evaluate("matchMedia('(pointer: coarse)').matches")
        self.version = settled(page)

    def spot(self, key):
        return self.page.locator(f'table-board [data-spot="{key}"]').last

    def control(self, name):
        return self.page.locator(f'[data-control="{name}"]')

    def offer(self, *moves):
        return self.page.locator(f'[data-moves="{";".join(moves)}"]')

    def press(self, locator):
        tap(locator) if self.touch else locator.click()

    def tabs(self):
        """Opens each tab in turn. Where there are none, it gives None once."""
        names = self.page.eval_on_selector_all("[data-opens]", "(all) => all.map((tab) => tab.dataset.opens)")
        for name in names or [None]:
            if name:
                self.page.locator(f'[data-opens="{name}"]').click()
            yield name

    def bring_into_sight(self, locator):
        """Whether that took a change of tab."""
        if locator.is_visible():
            return False
        area = locator.evaluate("(thing) => thing.closest('[data-area]').dataset.area")
        self.press(self.page.locator(f'[data-areas~="{area}"]').last)
        return True

    def choose_on_card(self, *moves):
        """A room or a crest space is first picked in the card's own buildings."""
        if self.shows(place := f'[data-picks="{";".join(moves)}"][aria-pressed=false]'):
            self.press(self.page.locator(place))
        self.press(self.offer(*moves).last)

    def shows(self, selector):
        return self.page.evaluate("(selector) => !!document.querySelector(selector)", selector)

    def answer(self, answer):
        self.press(self.page.locator(f'dialog [data-answer="{answer}"]'))

    def moved(self):
        """Wait for the board to show the next version."""
        self.version = settled(self.page, self.version + 1)

    def played(self):
        return self.table.record()["moves"]

    def view(self):
        return self.table.get()["view"]
