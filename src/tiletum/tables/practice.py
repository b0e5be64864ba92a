"""Trying a turn of a review again.

A try is no table, and nothing of it is stored: the page keeps its moves and sends them all each time.
"""

import json
from collections.abc import Sequence
from functools import cached_property
from typing import TypedDict

from tiletum.coach import tries, weighing
from tiletum.coach.page import exercise_data, try_data
from tiletum.coach.shapes import Exercise, TryVerdict
from tiletum.coach.verdicts import Verdict, judged
from tiletum.engine import verbs
from tiletum.game import Game
from tiletum.scene.extras import closing
from tiletum.scene.play import play
from tiletum.scene.shapes import Frame, LogEntry, Scene
from tiletum.scene.story import entries
from tiletum.tables.errors import Conflict, NotFound, OverLimit, Refused
from tiletum.tables.requests import USUAL_TURN, Created, NewSeat, NewTable
from tiletum.tables.reviews import Review, admit_reader
from tiletum.tables.scenes import narrator_of, scene_of
from tiletum.tables.service import Tables
from tiletum.tables.table import PLAYING, Origin
from tiletum.tables.updates import PageTable, page_table
from tiletum.text import msg
from tiletum.text.rich import parts
from tiletum.view import view

STAND_IN = "journeyman"  # plays for a person who is not at this screen


class Tried(TypedDict):
    """A try so far. Once it has ended, the scene is the last before play would pass on."""

    table: PageTable
    scene: Scene
    frames: list[Frame]
    log: list[LogEntry]
    moves: list[str]  # with each `done` that the table plays by itself


class Practice:
    """A finished turn, by its number from 1, for whoever may see the table's review."""

    def __init__(self, tables: Tables, table_id: str, token: str | None, number: int) -> None:
        self._tables, self._token, self._number = tables, token, number
        self._table = tables.get(table_id)
        admit_reader(tables, self._table, token)
        real = self._table.game()
        turns = weighing.turns(real)
        if not 1 <= number <= len(turns):
            raise NotFound(msg("There is no turn {number}: this game has {n}.", number=number, n=len(turns)))
        start, end = turns[number - 1]
        self._before = weighing.after(real, start)
        self.game = tries.practice_game(self._before, real.moves[start:end])

    def exercise(self, lang: str) -> Exercise:
        return exercise_data(self._verdicts, self._number - 1, self.game, self._table.names(lang), lang)

    def tried(self, moves: Sequence[str], shown: int, lang: str) -> Tried:
        """The page has shown the first so many of these moves."""
        game, has_ended = self._played(moves)
        for move in [] if has_ended else closing(game.state):
            game.play(move)
        scene, narrator = scene_of(self._table, game, lang), narrator_of(self._table, lang)
        scene["prompt"] = parts(msg("This is where your try ends."), lang)
        scene["play"] = None if has_ended else play(game, lang) | {"can_undo": game.move_count > 0}
        replay, frames = self.game.copy(), []
        for number, move in enumerate(game.moves):
            replay.play(move)
            if number >= shown:
                frames.append(narrator.frame(view(replay.state), replay.events_since(number)))
        events = self._before.events + game.events_since(0)
        return {
            "table": {**page_table(self._table), "status": PLAYING, "started": True},
            "scene": scene,
            "frames": frames,
            "log": [narrator.entry(entry) for entry in entries(events, 0, 0)],
            "moves": [*map(str, game.moves), *["end"] * has_ended],
        }

    def whole_turn(self, moves: Sequence[str]) -> list[str]:
        """These moves, checked and as the engine spells them."""
        game, has_ended = self._played(moves)
        if not has_ended:
            raise Refused(msg("End the turn first: only a whole turn can be judged."))
        return [*map(str, game.moves), "end"]

    def known_weighing(self, turn: Sequence[str]) -> weighing.Weighing | None:
        """The review's own word on its two turns, which a new weighing might contradict."""
        verdict = self._verdicts[self._number - 1]
        if tries.is_same_turn(turn, verdict.played):
            return self._review.weighings[self._number - 1]
        if tries.is_same_turn(turn, verdict.better):
            return weighing.Weighing(0.0, [], 0.0)
        return None

    def verdict(self, tried: weighing.Weighing, lang: str) -> TryVerdict:
        return try_data(self._review.weighings[self._number - 1].cost, tried, self.game.players, lang)

    def play_on(self, name: str, owner_key: str | None) -> Created:
        """A table that stands before this turn, with the real dice to come. `name` is for a bot's seat."""
        table, seat = self._table, self.game.state.player.seat
        table.require_record_access(self._token)
        held = table.seats_of(self._token)
        seats = [
            NewSeat(name=each.name or name, colour=each.colour)
            if number == seat or (seat in held and number in held)
            else NewSeat(bot=each.bot or STAND_IN, colour=each.colour)
            for number, each in enumerate(table.seats)
        ]
        origin = Origin(table=table.id, turn=self._number)
        request = NewTable(seats=seats, record=self._before.record(), turn_seconds=USUAL_TURN)
        return self._tables.create(request, owner_key, practice=json.dumps(origin))

    @cached_property
    def _review(self) -> Review:
        review = Review(self._tables.store, self._table)
        if len(review.weighings) < self._number:
            raise Conflict(msg("The coach has not reviewed this turn yet."))
        return review

    @cached_property
    def _verdicts(self) -> list[Verdict]:
        return judged(self._review.game, self._review.weighings)

    def _played(self, moves: Sequence[str]) -> tuple[Game, bool]:
        """The game short of any `end`, and whether there was one."""
        if len(moves) > (most := self._tables.limits.max_record_moves):
            raise OverLimit(msg("A record can have at most {n} moves.", n=most), "max_record_moves")
        game = self.game.copy()
        for number, move in enumerate(moves, 1):
            short = game.copy()
            game.play(move)
            if game.moves[-1].verb == verbs.END:
                if number < len(moves):
                    raise Refused(msg("A try is a single turn, so nothing can follow its end."))
                return short, True
        return game, False
