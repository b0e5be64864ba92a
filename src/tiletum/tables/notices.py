"""Who is told what while their page is closed.

A change queues an alert. The alert queues a push for each device of those concerned, a little later: by
then a player who is looking at the table has said that they saw it, and is spared.
"""

import time
from collections.abc import Iterable
from typing import NamedTuple, TypedDict, cast

from tiletum.tables.player_store import Holding, Subscription
from tiletum.tables.service import Aside, Tables
from tiletum.tables.store import PUSH, Job, Topic
from tiletum.tables.table import CLOSED, PLAYING, WAITING, Access
from tiletum.text import Message, msg
from tiletum.text.rich import verbatim

WITHOUT_A_VERSION: tuple[Topic, ...] = ("reminder", "late", "rematch", "claim")


class Notice(TypedDict):
    """What a device's service worker is sent."""

    title: str
    body: str
    lang: str
    tag: str  # the same if it is sent again, so that it takes the place of the first
    table: str
    version: int


class Push(NamedTuple):
    """A notice for one device. Joined by colons, it is its job's key."""

    table_id: str
    topic: Topic
    version: int
    asides: int  # with the version, what a page must have shown for it to be needless
    subscription: str

    @classmethod
    def of(cls, key: str) -> "Push":
        table_id, topic, version, asides, subscription = key.split(":")
        return cls(table_id, cast(Topic, topic), int(version), int(asides), subscription)


def queue_pushes(tables: Tables, key: str) -> None:
    push = Push.of(f"{key}:0:")
    table_id, table = push.table_id, Access(tables.row(push.table_id))
    concerned = _concerned(tables, table, push)
    players = {
        each.player for each in tables.store.players.holdings_at([table_id]) if each.token_hash in concerned
    }
    devices = tables.store.players.subscriptions(players)
    if devices and push.topic in WITHOUT_A_VERSION:  # give open pages something to answer
        push = push._replace(asides=tables.set_aside(table_id, lambda _: Aside({})).row.asides)
    due = time.time() + tables.limits.notice_delay
    for device in devices:
        tables.store.add_job(Job(PUSH, ":".join(map(str, push._replace(subscription=device.id))), due))


def notice_for(tables: Tables, push: Push, device: Subscription) -> Notice | None:
    """None if it is no longer true, or its player knows."""
    table = Access(tables.row(push.table_id))
    holdings = tables.store.players.holdings_at([table.id], device.player)
    held = {holding.token_hash for holding in holdings}
    if _is_needless(push, holdings) or held.isdisjoint(_concerned(tables, table, push)):
        return None
    if push.topic == "rematch" and _has_sat_down(tables, table, device.player):
        return None
    mine = [number for number, seat in enumerate(table.seats) if seat.hashes & held]
    players = table.names(device.lang)
    return {
        "title": table.row.title or ", ".join(players),
        "body": _words(table, push, mine, players).say(device.lang),
        "lang": device.lang,
        "tag": f"{table.id}:{push.topic}:{push.version}",
        "table": table.id,
        "version": push.version,
    }


def _is_needless(push: Push, holdings: Iterable[Holding]) -> bool:
    return any(
        each.hidden or (each.seen_version >= push.version and each.seen_asides >= push.asides)
        for each in holdings
    )


def _concerned(tables: Tables, table: Access, push: Push) -> frozenset[str]:
    """The hashes of the tokens whose holders should hear of it, as the table stands now."""
    row, everyone = table.row, frozenset().union(*(seat.hashes for seat in table.seats))
    match push.topic:
        case "turn" | "reminder" | "late":
            if row.status != PLAYING or row.turn_version != push.version or row.overdue:
                return frozenset()
            mover = table.seats[table.summary["to_move"]]
            return (
                frozenset()
                if mover.bot
                else everyone - mover.hashes
                if push.topic == "late"
                else mover.hashes
            )
        case "started":
            return everyone if row.status == PLAYING else frozenset()
        case "ended":
            return everyone
        case "rematch":
            new = tables.store.row(row.rematch) if row.rematch else None
            return everyone if new and Access(new).awaits else frozenset()
        case "claim":
            return frozenset([row.host_hash] if table.claims and row.status in (WAITING, PLAYING) else [])


def _has_sat_down(tables: Tables, old: Access, player: str) -> bool:
    return bool(tables.store.players.holdings_at([str(old.row.rematch)], player))


def _words(table: Access, push: Push, mine: list[int], players: list[str]) -> Message:
    summary = table.summary
    match push.topic:
        case "turn":
            return msg("It is your turn, in round {n}.", n=summary["round"])
        case "reminder":
            return msg("Your time is running out. Soon a bot may play this turn for you.")
        case "late":
            name = verbatim(players[summary["to_move"]])
            return msg("The time of {name} has run out. You can have a bot play that turn.", name=name)
        case "started":
            is_first = table.row.turn_version == push.version and summary["to_move"] in mine
            return (
                msg("The game has started, and it is your turn.")
                if is_first
                else msg("The game has started.")
            )
        case "ended" if table.status == CLOSED:
            return msg("The host has closed the table.")
        case "ended":
            winner = summary["winner"]
            vp = summary["scores"][winner]
            if mine == [winner]:
                return msg("The game is over. You won, with {vp} VP!", vp=vp)
            return msg(
                "The game is over. The winner, with {vp} VP: {name}.", name=verbatim(players[winner]), vp=vp
            )
        case "rematch":
            return msg("A rematch is on offer.")
        case _:
            return msg("Someone asks for their seat on another device.")
