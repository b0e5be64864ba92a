"""Positions to open in the browser, and the table page as a person uses it."""

import random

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

    def open_tab_of(self, key):
        # The map draws its towns only once it is on show.
        tab = self.page.evaluate(
            "(key) => document.querySelector(`[data-spot='${key}']`)?.closest('[data-tab]').dataset.tab", key
        )
        self.press(self.page.locator(f'[data-opens="{tab or "map"}"]'))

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
