"""The loop of a terminal game: show, ask, play, save."""

import logging
import os
import shlex
import sys
from collections.abc import Sequence
from contextlib import suppress
from subprocess import list2cmdline

from tiletum import Game, IllegalMove, Move, RecordError, bots
from tiletum.cli import console
from tiletum.cli.terminal import commands
from tiletum.cli.terminal.entries import meant
from tiletum.cli.terminal.keyboard import Piped, Typed, confirm
from tiletum.cli.terminal.menu import Menu
from tiletum.cli.terminal.saves import SaveFile
from tiletum.cli.terminal.screen import Screen
from tiletum.cli.terminal.seats import Seat
from tiletum.scene.extras import closing, is_idle
from tiletum.scene.prompt import prompt, tips
from tiletum.scene.trial import imagined
from tiletum.scene.warnings import warning
from tiletum.text import TiletumError, board, msg, names
from tiletum.text.board import players, result
from tiletum.text.board.layout import Block
from tiletum.text.board.position import Position


class Session:
    def __init__(self, game: Game, seats: Sequence[Seat], file: SaveFile) -> None:
        self.game = game
        self.seats = seats
        self.screen = Screen(seats)
        self._file = file
        self._keyboard = Typed() if sys.stdin and sys.stdin.isatty() and sys.stdout.isatty() else Piped()
        self._bots = {place: bots.create(seat.bot, place) for place, seat in enumerate(seats) if seat.bot}
        self._shown: Position | None = None  # the last position put before a person
        self._offer_again = True
        # Extra actions just closed for the player, who may still say `done` for them.
        self._closed_unasked = 0

    def run(self) -> None:
        self._file.write(self.game, self.seats)  # if it cannot be saved, say so before anyone plays
        try:
            self._welcome()
            while (seat := self.game.to_move) is not None:
                if seat in self._bots:
                    self._bot_turn(seat)
                elif is_idle(self.game.state):  # a record may stop there
                    self.play([])
                else:
                    self._ask(seat)
            self.screen.show([[]])
            self.screen.draw(self.game, result.scores)
        except (commands.Quit, EOFError):
            pass
        finally:
            self._file.write(self.game, self.seats)
            self._farewell()

    def play(self, moves: Sequence[Move]) -> None:
        """Play a person's legal moves, and tell what came of them."""
        start = self.game.move_count
        for move in moves:
            self.game.play(move)
        unasked = closing(self.game.state)
        for move in unasked:
            self.game.play(move)
        self._closed_unasked = len(unasked)
        self._save()
        self._tell_since(start)

    def take_back(self, everything: bool) -> None:
        played = self.game.moves
        self.game = _last_decision(self.game)
        with suppress(IllegalMove):
            while everything:
                self.game = _last_decision(self.game)
        self._closed_unasked = 0
        self._save()
        self._offer_again = True
        undone = "; ".join(map(str, played[self.game.move_count :]))
        self.screen.tell(msg("Taken back: {moves}.", moves=undone), indent=2)

    def _welcome(self) -> None:
        screen, game = self.screen, self.game
        table = names.listed(names.player(name, seat) for seat, name in enumerate(screen.names))
        screen.tell(msg("Tiletum, with {players}. Type “help” to see what you can do.", players=table))
        logging.getLogger("tiletum.bots").setLevel(logging.ERROR)  # they log these notices in English
        for name in sorted({seat.bot for seat in self.seats if seat.bot}):
            if notice := bots.notice(name, game.pack):
                screen.tell(notice)
        if not game.move_count:
            screen.narrate(game, game.events)

    def _farewell(self) -> None:
        path = str(self._file.path)
        quoted = list2cmdline([path]) if os.name == "nt" else shlex.quote(path)
        if self.game.is_over:
            console.say(msg("To see your best and worst turns: tiletum review {path}", path=quoted))
        else:
            console.say(msg("Saved. To go on: tiletum play --resume {path}", path=quoted))

    def _bot_turn(self, seat: int) -> None:
        game, start = self.game, self.game.move_count
        with self.screen.waiting(msg("{name} is thinking…", name=self.screen.names[seat])):
            while game.to_move == seat:
                game.play(self._bots[seat].choose(game))
                self._save()
        self.screen.show([[]])
        self._tell_since(start)

    def _ask(self, seat: int) -> None:
        menu = Menu(self.screen, self.game)
        if self._offer_again:
            self._offer(menu)
        lang = self.screen.lang
        choices = menu.meanings() | {
            each.word.say(lang): each.meaning.say(lang) for each in commands.COMMANDS
        }
        typed = self._keyboard.read(f"{self.screen.names[seat]}> ", choices).partition("#")[0]
        self._offer_again = self._keyboard.interactive and not typed.strip()
        if self._keyboard.interactive:  # they have seen what was closed
            self._closed_unasked = 0
        try:
            for entry in filter(None, map(str.strip, typed.split(";"))):
                if self.game.to_move != seat:
                    raise TiletumError(
                        msg("Your turn is over, so “{entry}” was not played.", entry=entry[:80])
                    )
                if not self._obey(entry):
                    break
        except TiletumError as error:
            self.screen.complain(error.message)

    def _offer(self, menu: Menu) -> None:
        screen, at = self.screen, self.screen.position(self.game)
        parts = board.to_decide(at, self._shown, screen.width)
        block: Block = [[], *parts] if parts else []
        block += [[], *players.turn(at, screen.width)]
        block += screen.sentence(prompt(self.game), "strong")
        for tip in tips(self.game):
            block += screen.sentence(tip, "fair")
        screen.show([*block, *menu.short()])
        self._shown = at

    def _obey(self, entry: str) -> bool:
        """Do what one entry says. False if the player thought better of it."""
        word, *rest = entry.split(maxsplit=1)
        if command := commands.find(word):
            command.run(self, "".join(rest))
            return True
        if self._closed_unasked and self.game.pack.move(entry) == self.game.pack.table.done:
            self._closed_unasked -= 1  # so the moves of a hint or a record can be typed as they stand
            return True
        moves = meant(self.game, entry)
        if self._keyboard.interactive and (doubt := warning(imagined(self.game), moves)):
            self.screen.tell(doubt, "fair")
            if not confirm(msg("Play “{move}” all the same? (y/n)", move=moves[-1])):
                return False
        self.play(moves)
        return True

    def _tell_since(self, move_count: int) -> None:
        self.screen.narrate(self.game, self.game.events_since(move_count))
        self._offer_again = True

    def _save(self) -> None:
        try:
            self._file.write(self.game, self.seats)
        except RecordError as error:  # the next move tries again, so a full disk need not end the game
            self.screen.complain(error.message)


def _last_decision(game: Game) -> Game:
    """The game as it was when the player was last asked. Raises IllegalMove."""
    earlier = game.copy()
    earlier.undo()
    while is_idle(earlier.state):
        earlier.undo()
    return earlier
