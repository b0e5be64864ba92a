"""A player's figures over all their games, and a group's."""

from collections.abc import Iterable, Iterator, Sequence
from statistics import fmean
from typing import TypedDict

from tiletum.engine.terms import VP_SOURCES
from tiletum.scene.sources import SOURCE_ICONS
from tiletum.tables import ratings
from tiletum.tables.pad_games import PadGame, pad_games
from tiletum.tables.results import Outcome, Rival, outcomes, outcomes_of
from tiletum.tables.service import Tables
from tiletum.tables.table import Table
from tiletum.text import names


class HeadToHead(TypedDict):
    """Against one friend or one bot."""

    name: str | None
    bot: str | None
    won: int
    lost: int


class SourceMeans(TypedDict):
    label: str
    icon: str
    mine: float
    winners: float


class RatingPoint(TypedDict):
    at: float | None  # None before the first game
    mean: int
    doubt: int


class BestScore(TypedDict):
    vp: int
    table: str | None  # none for a game on a real table


class Profile(TypedDict):
    name: str | None  # in their latest game
    played: int
    won: int
    best: BestScore | None
    mean_vp: float | None
    records: list[HeadToHead]
    sources: list[SourceMeans]
    ratings: list[RatingPoint]
    bots: dict[str, int]  # their ratings
    fair_bot: str
    pad_games: list[PadGame]


class Standing(TypedDict):
    seat: int
    won: int
    mean_vp: float
    best: int


class Standings(TypedDict):
    games: int
    rows: list[Standing]  # the leader first


def profile(tables: Tables, player: str, lang: str) -> Profile:
    sat = [outcome for outcome in outcomes_of(tables, player) if player in outcome.seats]
    played = [outcome for outcome in sat if outcome.beaten_by(player)]
    # After a resignation the VP are a bot's.
    scored = [
        (each, each.seats[player][0]) for each in played if each.ranking and _saw_it_through(each, player)
    ]
    scores = [BestScore(vp=outcome.scores[seat], table=outcome.table.id) for outcome, seat in scored]
    on_paper = pad_games(tables.store.players, player)
    scores += [BestScore(vp=game["scores"][game["mine"]], table=None) for game in on_paper]
    games = tables.store.players.rated_games(player)
    history = ratings.ratings(games)
    return {
        "name": sat[0].table.seats[sat[0].seats[player][0]].name if sat else None,
        "played": len(played) + len(on_paper),
        "won": sum(outcome.is_win(outcome.beaten_by(player)) for outcome in played)
        + sum(game["mine"] == 0 for game in on_paper),
        "best": max(scores, key=lambda score: score["vp"], default=None),
        "mean_vp": fmean(score["vp"] for score in scores) if scores else None,
        "records": _records(_duels(played, on_paper, player)),
        "sources": _sources(scored, lang) if scored else [],
        "ratings": [
            {"at": at, "mean": round(rating.mean), "doubt": round(rating.doubt)}
            for at, rating in zip([None, *(game.at for game in games)], history, strict=True)
        ],
        "bots": ratings.BOT_RATINGS,
        "fair_bot": ratings.fair_bot(history[-1]),
        "pad_games": on_paper,
    }


def _saw_it_through(outcome: Outcome, player: str) -> bool:
    return outcome.table.seats[outcome.seats[player][0]].bot is None


def _duels(
    played: Sequence[Outcome], on_paper: Sequence[PadGame], player: str
) -> Iterator[tuple[Rival, bool]]:
    """Each rival of each game, and whether the player beat them."""
    for outcome in played:
        for seat, has_won in outcome.beaten_by(player).items():
            yield outcome.rivals[seat], has_won
    for game in on_paper:
        for place, name in enumerate(game["names"]):
            if place != game["mine"]:
                yield Rival(name, None, (), False), game["mine"] < place


def _records(duels: Iterable[tuple[Rival, bool]]) -> list[HeadToHead]:
    known: list[tuple[Rival, HeadToHead]] = []
    for rival, has_won in duels:
        record = next((record for other, record in known if rival.is_same(other)), None)
        if record is None:
            record = HeadToHead(name=None if rival.bot else rival.name, bot=rival.bot, won=0, lost=0)
            known.append((rival, record))
        record["won" if has_won else "lost"] += 1
    return sorted((record for _, record in known), key=lambda record: -record["won"] - record["lost"])


def _sources(scored: Sequence[tuple[Outcome, int]], lang: str) -> list[SourceMeans]:
    return [
        {
            "label": names.vp_source(source).say(lang),
            "icon": SOURCE_ICONS[source],
            "mine": fmean(outcome.sources[seat][source] for outcome, seat in scored),
            "winners": fmean(outcome.sources[outcome.ranking[0]][source] for outcome, _ in scored),
        }
        for source in VP_SOURCES
    ]


def standings(tables: Tables, table: Table, token: str | None) -> Standings:
    """Over the finished games of the same people and bots, in whichever seats."""
    mine = table.require_seats(token)
    [this] = outcomes(tables, [table.row])
    player = next((player for seat in mine for player in this.rivals[seat].players), None)
    games = [
        (outcome, seats)
        for outcome in (outcomes_of(tables, player) if player else [this])
        if outcome.ranking and (seats := _seats_in(outcome, this.rivals))
    ]
    rows: list[Standing] = []
    for seat in range(len(this.rivals)) if games else ():
        sat = [(outcome, seats[seat]) for outcome, seats in games]
        scores = [outcome.scores[there] for outcome, there in sat]
        won = sum(each.is_win(each.beaten(there, each.rivals[there].has_forfeited)) for each, there in sat)
        rows.append({"seat": seat, "won": won, "mean_vp": fmean(scores), "best": max(scores)})
    return {"games": len(games), "rows": sorted(rows, key=lambda row: (-row["won"], -row["mean_vp"]))}


def _seats_in(outcome: Outcome, group: Sequence[Rival]) -> list[int] | None:
    """Where each of the group sat in that game, if it was theirs alone."""
    free, seats = dict(enumerate(outcome.rivals)), []
    for rival in group:
        seat = next((number for number, other in free.items() if rival.is_same(other)), None)
        if seat is None:
            return None
        seats.append(seat)
        del free[seat]
    return None if free else seats
