"""The legal moves, numbered."""

from collections.abc import Sequence

from tiletum import Game, Move
from tiletum.cli.terminal.screen import Screen
from tiletum.engine import verbs
from tiletum.engine.targets import tile_of
from tiletum.engine.terms import GOLD_PER_STEP
from tiletum.scene.preview import preview
from tiletum.scene.trial import imagined
from tiletum.text import msg
from tiletum.text.board.layout import GAP, Block, Cell, Line, joined, length, line, table
from tiletum.text.moves import label
from tiletum.text.rich import Token

# Kinds that come by the dozen and explain themselves. The short list packs them into columns.
TERSE = (verbs.BUY, verbs.TRADE, verbs.CHOOSE_TOWN, verbs.CHOOSE_RESOURCE, verbs.CHOOSE_ACTION)
TAKING = (verbs.TAKE_WHEEL, verbs.TAKE_ARCHITECT, verbs.TAKE_MERCHANT, verbs.TAKE_CONTRACT, verbs.HIRE)


def numbered(game: Game) -> list[Move]:
    return sorted(game.legal_moves(), key=_place)


class Menu:
    """A move has the same number in the short list and in the full one."""

    def __init__(self, screen: Screen, game: Game) -> None:
        self._screen = screen
        self._game = game
        self._position = screen.position(game)
        self.moves = numbered(game)

    def meanings(self) -> dict[str, str]:
        return {str(move): label(self._game.state, move).say(self._screen.lang) for move in self.moves}

    def short(self) -> Block:
        shown = [move for move in self.moves if not _changes_die(move)]
        rows = [[*self._entry(move), self._summary(move)] for move in shown if move.verb not in TERSE]
        block = table(rows, self._screen.width) + self._grid([move for move in shown if move.verb in TERSE])
        if changes := [move for move in self.moves if _changes_die(move)]:
            hint = msg(
                "Change a die's value for {gold} gold a step: “{example}”.",
                gold=GOLD_PER_STEP,
                example=changes[0],
            )
            block += self._screen.sentence(hint, "faint")
        return block

    def full(self) -> Block:
        rows: list[list[Cell]] = []
        for move in self.moves:
            rows.append([*self._entry(move), self._label(move)])
            seen = preview(imagined(self._game), [move])
            details = [self._exchange(seen.cost, seen.gain), *map(self._screen.spans, seen.notes)]
            rows += [["", "", [(text, "faint") for text, _ in detail]] for detail in details if detail]
        return table(rows, self._screen.width)

    def _entry(self, move: Move) -> list[Cell]:
        number = str(self.moves.index(move) + 1).rjust(len(str(len(self.moves))) + 1)
        return [(number, "strong"), (str(move), "notation")]

    def _label(self, move: Move) -> Line:
        return self._screen.spans(label(self._game.state, move))

    def _summary(self, move: Move) -> Line:
        """What the notation does not say already."""
        seen = preview(imagined(self._game), [move])
        if move.verb in TAKING and (tile := tile_of(self._game.state, move)):
            price = "".join(f" ({each.say(self._screen.lang)})" for each in seen.cost)
            return line(self._position.tile(tile.id), (price, "faint"))
        if seen.gain and move.verb not in (verbs.HOUSE, verbs.PILLAR, verbs.SKIP):
            return self._exchange(seen.cost, seen.gain)
        return self._label(move)

    def _exchange(self, cost: Sequence[Token], gain: Sequence[Token]) -> Line:
        return joined([joined(map(self._screen.spans, side), ", ") for side in (cost, gain)], " → ")

    def _grid(self, moves: Sequence[Move]) -> Block:
        if not moves:
            return []
        cells = []
        for move in moves:
            number, words = self._entry(move)
            if self._screen.lang != "en" and move.verb == verbs.CHOOSE_TOWN:
                words = self._position.town(self._game.pack.towns[move.what].id)
            elif self._screen.lang != "en":  # notation is in English
                words = self._label(move)
            cells.append(joined([number, words], " " * GAP))
        across = max(1, (self._screen.width + 1) // (max(map(length, cells)) + 1))
        cells += [[]] * (-len(cells) % across)
        rows = [cells[start : start + across] for start in range(0, len(cells), across)]
        return table(rows, self._screen.width, gap=1)


def _changes_die(move: Move) -> bool:
    return move.verb == verbs.DIE and move.level != move.where


def _place(move: Move) -> tuple[int, ...]:
    """Dice come first and by value, as on the wheel. Changed dice, which the short list omits, come last."""
    if move.verb == verbs.DIE:
        return (4 if _changes_die(move) else 0, move.where, move.index)
    return (3 if move.verb in TERSE else 2 if move.verb in (verbs.DONE, verbs.END) else 1, move.index)
