"""A table's position with all that the page needs to draw it, and what has happened since it last asked."""

import json
from collections.abc import Sequence
from typing import Annotated, NamedTuple
from weakref import WeakKeyDictionary

from fastapi import APIRouter, Query, Response

from tiletum.engine.pieces import Data
from tiletum.engine.terms import KING_PHASE
from tiletum.errors import IllegalMove
from tiletum.game import Game
from tiletum.scene.components import components
from tiletum.scene.extras import closing
from tiletum.scene.figures import figures
from tiletum.scene.play import play
from tiletum.scene.result import result
from tiletum.scene.story import KINDS, NOTICES, Chapter, Narrator, chapters
from tiletum.scene.trial import imagined
from tiletum.server.routes.api import requested_moves
from tiletum.server.routes.deps import LangDep, TableDep, TablesDep, TokenDep
from tiletum.server.routes.schemas import Moves
from tiletum.tables.errors import NotFound
from tiletum.tables.table import CLOSED, Table
from tiletum.text import Message, msg, names
from tiletum.text.events import victory
from tiletum.text.rich import parts
from tiletum.text.seats import seat_names

MOST_FRAMES = 60  # someone who has missed more than this reads the log instead

router = APIRouter()

# A fair cannot be undone, so a table's events are searched only once for each. By the table's set-up.
_fairs_held: WeakKeyDictionary[Game, list[list[Data]]] = WeakKeyDictionary()


class Cursor(NamedTuple):
    """Where a page is in the story. Undo never reopens a chapter, so all before the last one stay as told."""

    seen: int = 0  # the version that it has
    since: int = 0  # the version before the one in which its last chapter began
    chapters: int = 0  # how many had begun by `since`
    moves: int = 0  # how many had been played by `since`

    def __str__(self) -> str:
        return ".".join(map(str, self))

    @classmethod
    def read(cls, text: str | None) -> "Cursor":
        return cls(*map(int, text.split("."))) if text else cls()


Since = Annotated[str | None, Query(pattern=r"^([0-9]{1,9}\.){3}[0-9]{1,9}$")]


@router.get("/tables/{id}/components")
def table_components(table: TableDep, lang: LangDep) -> Response:
    return _json(components(table.pack, len(table.seats), lang))


@router.get("/tables/{id}/scene")
def table_scene(
    table: TableDep,
    lang: LangDep,
    since: Since = None,
    at: Annotated[int | None, Query(ge=0)] = None,
) -> Response:
    if at is not None:
        return _json(past_scene(table, at, lang))
    return _json(live_scene(table, Cursor.read(since), lang))


@router.post("/tables/{id}/moves")
def play_and_show(
    id: str, request: Moves, tables: TablesDep, token: TokenDep, lang: LangDep, since: Since = None
) -> Response:
    """As the public route, but it closes idle extra actions, and its scene saves the page a round trip."""
    asked = requested_moves(request)
    moves = asked + _closing_after(tables.get(id), token, asked)
    table = tables.play(id, token, request.version, moves)
    # No move may share a request with an earlier one that cannot be undone.
    if late := [str(move) for move in closing(table.history.game.state)]:
        table = tables.play(id, token, table.version, late)
    scene = live_scene(table, Cursor.read(since), lang)
    return _json({"table": json.loads(table.json), "scene": scene, "moves": moves + late})


def _closing_after(table: Table, token: str | None, moves: Sequence[str]) -> list[str]:
    """What closes the extra actions that these moves leave idle. Stored with them, it is undone with them."""
    if table.to_move not in table.seats_of(token):
        return []
    game = table.game()
    try:
        for move in moves:
            game.play(move)
    except IllegalMove:
        return []  # the table will say why
    return [str(move) for move in closing(game.state)] if game.can_undo else []


def live_scene(table: Table, cursor: Cursor, lang: str) -> Data:
    game, narrator = table.game(), _narrator(table, lang)
    events = table.events(cursor.since, standing=True)
    told = chapters(events, cursor.chapters, cursor.moves)
    if cursor.seen > table.version or (cursor.since and not told):  # as after a backup was restored
        return live_scene(table, Cursor(), lang)
    news = [event for event in events if event["version"] > cursor.seen] if cursor.seen else []
    a_person_decides = table.to_move is not None and table.bot_to_move is None
    return _position(table, game, narrator) | {
        "cursor": str(_advanced(cursor, table.version, events, told)),
        "play": play(game, lang) if a_person_decides else None,
        "reseated": any(event["type"] == "reissued" for event in news),
        "frames": _frames(table, game, news, narrator),
        "log": [narrator.chapter(chapter) for chapter in told],
    }


def past_scene(table: Table, moves: int, lang: str) -> Data:
    """The position after so many moves, with the last of them as its one frame, and its chapter so far."""
    played = table.game().move_count
    if moves > played:
        raise NotFound(msg("There is no move {number}: this game has {played}.", number=moves, played=played))
    game, narrator = _game_after(table, moves), _narrator(table, lang)
    frames = [_frame(game, game.events_since(moves - 1), narrator)] if moves else []
    log = [narrator.chapter(chapters(game.events, 0, 0)[-1])]
    return _position(table, game, narrator) | {"cursor": "", "play": None, "frames": frames, "log": log}


def _position(table: Table, game: Game, narrator: Narrator) -> Data:
    lang, state = narrator.lang, imagined(game)
    held = state.round if game.is_over else state.round - 1
    return {
        "version": table.version,
        "moves": game.move_count,
        "names": narrator.players,
        "view": game.view(),
        "prompt": parts(_status(table, game, narrator.players), lang),
        "figures": figures(state, narrator.players, _fair_standings(table, held), lang),
        "result": result(game, lang) if game.is_over else None,
    }


def _fair_standings(table: Table, held: int) -> list[list[Data]]:
    known = _fairs_held.get(table.history.set_up, [])
    if len(known) < held:
        known = [event["standings"] for event in table.game().events_since(0) if event["type"] == "fair"]
        _fairs_held[table.history.set_up] = known
    return known[:held]


def _status(table: Table, game: Game, players: Sequence[str]) -> Message:
    if game.winner is not None:
        return victory(names.player(players[game.winner], game.winner), game.scores[game.winner])
    if table.status == CLOSED and game.move_count == table.game().move_count:
        return msg("This table is closed.")
    seat = game.state.player.seat
    who = names.player(players[seat], seat)
    if game.state.phase == KING_PHASE:
        return msg("{who} may take the king's tile.", who=who)
    return msg("{who} is playing.", who=who)


def _advanced(cursor: Cursor, version: int, events: Sequence[Data], told: Sequence[Chapter]) -> Cursor:
    opened = told[-1].events[0]["version"]
    earlier = [event["type"] for event in events if event["version"] < opened]
    begun = sum(kind in KINDS for kind in earlier)
    return Cursor(version, opened - 1, cursor.chapters + begun, cursor.moves + earlier.count("move"))


def _frames(table: Table, game: Game, news: Sequence[Data], narrator: Narrator) -> list[Data]:
    by_move: list[list[Data]] = []
    for event in news:
        if event["type"] == "move":
            by_move.append([])
        if by_move and event["type"] not in NOTICES:
            by_move[-1].append(event)
    if len(by_move) == 1:
        return [_frame(game, by_move[0], narrator)]
    if not 0 < len(by_move) <= MOST_FRAMES:
        return []
    past, frames = _game_after(table, game.move_count - len(by_move)), []
    for events in by_move:
        past.play(events[0]["move"])
        frames.append(_frame(past, events, narrator))
    return frames


def _frame(after: Game, events: Sequence[Data], narrator: Narrator) -> Data:
    move = {"move": events[0]["move"], "seat": events[0]["seat"]}
    return move | {"view": after.view(), "events": events, "lines": narrator.lines(events)}


def _game_after(table: Table, moves: int) -> Game:
    game = table.history.set_up.copy()
    for move in table.game().moves[:moves]:
        game.play(move)
    return game


def _narrator(table: Table, lang: str) -> Narrator:
    players, game = seat_names([(seat.name, seat.bot) for seat in table.seats], lang), table.history.set_up
    starts = [(seat, game.scores[seat]) for seat in game.state.turn_order] if game.even_start else []
    return Narrator(table.pack, players, lang, starts)


def _json(data: object) -> Response:
    # FastAPI's own encoder would take longer than all the rest of the request.
    return Response(json.dumps(data, separators=(",", ":")), media_type="application/json")
