"""Each King phase and fair, and final scoring, as the engine scores what has been entered."""

from collections.abc import Callable, Collection, Sequence
from itertools import groupby

from tiletum.engine import phases, scoring
from tiletum.engine.components import Pack
from tiletum.engine.gains import score
from tiletum.engine.options import Setup
from tiletum.engine.state import Fair, Player, State
from tiletum.engine.terms import (
    CONDITIONS,
    FROM_BUILDINGS,
    FROM_FAIRS,
    FROM_KING,
    FROM_MAP,
    FROM_RESOURCES,
    ROUNDS,
    VP_SOURCES,
)
from tiletum.formats.spelling import whole_number
from tiletum.pad import shapes
from tiletum.pad.counting import FAIR_COUNTS, FINAL_COUNTS, MOST, countables, give
from tiletum.pad.entries import Entries, Sheet
from tiletum.scene.sources import SOURCE_ICONS
from tiletum.text import names
from tiletum.text.counts import fair_sum
from tiletum.text.fairs import fair_text

FINAL_SOURCES = (FROM_MAP, FROM_BUILDINGS, FROM_RESOURCES)


def sheets(pack: Pack, entries: Entries, lang: str) -> shapes.PadSheets:
    rounds = [
        _round(_bare_state(pack, entries.players), number, sheet, lang)
        for number, sheet in enumerate(entries.rounds, 1)
    ]
    return {
        "rounds": rounds,
        "final": _final(_bare_state(pack, entries.players), entries.final, rounds[-1], lang),
    }


def _round(state: State, number: int, sheet: Sheet, lang: str) -> shapes.RoundSheet:
    pack, seats = state.pack, range(len(state.players))
    state.round = number
    fair = _fair(pack, number, sheet.tile)
    condition = CONDITIONS[fair.counts] if fair else ""
    everyone = number == 1  # its town holds a house of each player
    present = [seat for seat in seats if everyone or sheet.of(seat).attends]
    scored = [seat for seat in seats if sheet.of(seat).typed.get("score", "").strip()]
    for player in state.players:
        player.vp = MOST  # with no score given, a loss is told in full
    before = _ask(state, sheet, "score", scored, lang)
    things = FAIR_COUNTS.get(condition, (condition,)) if fair else ()
    counts = [_ask(state, sheet, thing, present, lang) for thing in things]

    ties: list[shapes.Tie] = []
    ranking, scores = None, None
    if all(sheet.of(seat).space in range(pack.king_start, pack.king_end + 1) for seat in seats):
        for player in state.players:
            player.king = sheet.of(player.seat).space or 0
        ranking, ties = _ranked(state, lambda player: player.king, sheet.ahead)
    if ranking and fair and not any(any(asked["faults"]) for asked in [before, *counts]):
        state.king_ranking = ranking
        phases.score_king_leader(state)
        phases.score_king_track(state)
        scores = [
            _attend(state, player, fair if player.seat in present else None, player.seat in scored, lang)
            for player in state.players
        ]
    return {
        "fair": fair_text(pack, condition, fair.value).say(lang) if fair else None,
        "everyone_attends": everyone,
        "score": before,
        "counts": counts,
        "ties": ties,
        "ranking": ranking,
        "leader_vp": pack.king_last_vp if number == ROUNDS else 0,
        "scores": scores,
    }


def _attend(state: State, player: Player, fair: Fair | None, has_score: bool, lang: str) -> shapes.RoundScore:
    how = None
    if fair:
        vp, times = scoring.fair_vp(state, player, fair), scoring.times_met(state, player, fair.counts)
        score(state, player, FROM_FAIRS, vp)
        how = fair_sum(CONDITIONS[fair.counts], fair.value, times, vp).say(lang)
    return {
        "king": player.vp_by_source[FROM_KING],
        "fair": player.vp_by_source[FROM_FAIRS],
        "fair_sum": how,
        "total": player.vp if has_score else None,
    }


def _final(state: State, sheet: Sheet, last_round: shapes.RoundSheet, lang: str) -> shapes.FinalSheet:
    seats = range(len(state.players))
    carried = [each["total"] for each in last_round["scores"] or []] or [None for _ in seats]
    players = [sheet.of(seat) for seat in seats]
    sheet = Sheet(players=[each.model_copy(deep=True) for each in players], ahead=sheet.ahead)
    for count, total in zip(sheet.players, carried, strict=True):
        count.typed.setdefault("score", "" if total is None else str(total))
    counts = [_ask(state, sheet, thing, seats, lang) for thing in FINAL_COUNTS]
    on_the_track = [player.vp for player in state.players]
    phases.score_final(state)
    scores: list[shapes.FinalScore | None] = [
        None
        if any(asked["faults"][player.seat] for asked in counts)
        else {
            "vp": [on_the_track[player.seat], *(player.vp_by_source[source] for source in FINAL_SOURCES)],
            "total": player.vp,
        }
        for player in state.players
    ]
    ranking, ties = None, list[shapes.Tie]()
    if all(scores):
        ranking, ties = _ranked(state, lambda player: player.vp, last_round["ranking"] or sheet.ahead)
    sources: list[shapes.FinalSource] = [{"icon": counts[0]["icon"], "label": counts[0]["label"]}]
    for name in (VP_SOURCES[source] for source in FINAL_SOURCES):
        sources.append({"icon": SOURCE_ICONS[name], "label": names.vp_source(name).say(lang)})
    return {
        "counts": counts,
        "carried": carried,
        "sources": sources,
        "scores": scores,
        "ties": ties,
        "ranking": ranking,
    }


def _bare_state(pack: Pack, players: int) -> State:
    seated = [Player(seat, [], [0] * len(VP_SOURCES)) for seat in range(players)]
    state = State(Setup(pack, players, None), pack, "", seated, seated[0])
    state.king_ranking = list(range(players))
    return state


def _fair(pack: Pack, number: int, tile: int | None) -> Fair | None:
    if tile is None or tile not in range(len(pack.fair_tiles)):
        return None
    return Fair(pack.start_town, *pack.fair_tiles[tile], pack.fair_bonus[number - 1])


def _ask(state: State, sheet: Sheet, thing: str, seats: Collection[int], lang: str) -> shapes.Asked:
    """Gives each of those seats what it has counted, unless that cannot be."""
    countable = countables(state.pack)[thing]
    faults: list[str | None] = [None] * len(state.players)
    for seat in seats:
        typed = sheet.of(seat).typed.get(thing, "")
        if fault := countable.fault(typed):
            faults[seat] = fault.say(lang)
        else:
            give(state.players[seat], thing, whole_number(typed) or 0)
    icon, label, low, high = countable
    return {
        "thing": thing,
        "icon": icon,
        "label": label.say(lang),
        "low": low,
        "high": high,
        "faults": faults,
    }


def _ranked(
    state: State, figure: Callable[[Player], int], ahead: Sequence[int]
) -> tuple[list[int] | None, list[shapes.Tie]]:
    """The seats by falling figure, unless `ahead` leaves a tie open."""
    order = sorted(
        state.players,
        key=lambda player: (
            -figure(player),
            ahead.index(player.seat) if player.seat in ahead else len(ahead),
        ),
    )
    levels = ([player.seat for player in level] for _, level in groupby(order, figure))
    ties: list[shapes.Tie] = [
        {"seats": seats, "is_settled": len(set(seats) - set(ahead)) < 2} for seats in levels if len(seats) > 1
    ]
    return [player.seat for player in order] if all(tie["is_settled"] for tie in ties) else None, ties
