"""The browser's player: their tokens, games and figures, and their devices."""

from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response
from pydantic import BaseModel, Field, NonNegativeInt, StringConstraints

from tiletum.server import cookie
from tiletum.server.push import Device
from tiletum.server.routes.deps import LangDep, ServicesDep, TablesDep, address_of, services_of
from tiletum.tables import listing, tokens
from tiletum.tables.errors import Unauthorised
from tiletum.tables.players import Player
from tiletum.tables.profile import profile
from tiletum.text import msg

router = APIRouter(prefix="/me")

Key = Annotated[str, StringConstraints(pattern=tokens.KEY)]
Token = Annotated[str, StringConstraints(max_length=1_000)]


class Offer(BaseModel):
    token: Token | None = None


class Held(Offer):
    id: str


class Holdings(BaseModel):
    """What a browser has kept by itself: owner keys, and an earlier release's tokens."""

    keys: list[Key] = Field(default=[], max_length=10)
    tables: list[Held] = Field(default=[], max_length=listing.MOST_GAMES)


class Seen(BaseModel):
    version: NonNegativeInt
    asides: NonNegativeInt
    chat_read: NonNegativeInt


class Hiding(BaseModel):
    hidden: bool


class Link(BaseModel):
    key: Key


async def _key(request: Request) -> str:
    if key := cookie.key_in(request):
        return key
    raise Unauthorised(msg("This browser blocks cookies, so it cannot remember your games."))


KeyDep = Annotated[str, Depends(_key)]


async def _player(request: Request, key: KeyDep) -> Player:
    services = services_of(request)
    return Player(services.tables, key, lambda: services.rates.count_player(address_of(request)))


PlayerDep = Annotated[Player, Depends(_player)]

# All are POSTs, which the guard takes only from the server's own pages.


@router.post("/games")
def games(holdings: Holdings, player: PlayerDep, tables: TablesDep) -> object:
    player.adopt({each.id: each.token for each in holdings.tables}, holdings.keys)
    return listing.games(tables, player)


@router.post("/tables/{id}")
def arrive(id: str, offer: Offer, player: PlayerDep) -> object:
    return player.arrive(id, offer.token)


@router.post("/tables/{id}/seen")
def seen(id: str, seen: Seen, player: PlayerDep) -> None:
    player.note_seen(id, seen.version, seen.asides, seen.chat_read)


@router.post("/tables/{id}/hide")
def hide(id: str, hiding: Hiding, player: PlayerDep) -> None:
    player.hide(id, hiding.hidden)


@router.post("/profile")
def own_profile(player: PlayerDep, tables: TablesDep, lang: LangDep) -> object:
    return profile(tables, player.id, lang)


@router.post("/link")
def personal_link(key: KeyDep) -> Link:
    return Link(key=key)


@router.post("/link/preview")
def preview(link: Link, player: PlayerDep, tables: TablesDep) -> object:
    """Whom a personal link would bring, so that the page can ask first."""
    other = Player(tables, link.key)
    games = listing.games(tables, other)
    names = (game["seats"][seat]["name"] for game in games for seat in game["mine"])
    return {"same": other.id == player.id, "name": next(names, None), "games": len(games)}


@router.post("/switch")
def switch(link: Link, request: Request, response: Response) -> None:
    """The player that the browser was stays as they are, and gives this one nothing."""
    cookie.keep_key(response, request, link.key)


@router.post("/forget")
def forget(player: PlayerDep, request: Request, response: Response) -> None:
    player.forget()
    cookie.keep_key(response, request, None)


@router.post("/push/key")
def push_key(services: ServicesDep) -> object:
    return {"key": services.pusher.public_key}


@router.post("/push/subscribe")
def subscribe(device: Device, player: PlayerDep, services: ServicesDep, lang: LangDep) -> None:
    player.require_room()
    services.pusher.subscribe(player.id, device, lang)


@router.post("/push/unsubscribe")
def unsubscribe(device: Device, player: PlayerDep, services: ServicesDep) -> None:
    services.pusher.unsubscribe(player.id, device)
