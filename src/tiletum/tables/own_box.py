"""A player's own box: the pack that they have entered, which their new games use."""

import json
import time
from typing import Any, TypedDict

from tiletum import bots
from tiletum.engine.components import Pack
from tiletum.formats.pack import pack_from_data
from tiletum.tables.player_store import Box, PlayerStore


class OpenedPack(TypedDict):
    """A pack, with what the form for a new table needs to know of it."""

    pack: dict[str, Any]
    name: str
    rules: int
    even_start: list[list[int]]
    notices: dict[str, str]  # by bot


class OwnBox(OpenedPack):
    checked: list[str]  # the editor's pages
    in_use: bool
    saved_at: float


def opened_pack(pack: Pack, lang: str) -> OpenedPack:
    return {
        "pack": pack.data,
        "name": pack.name,
        "rules": pack.rules.number,
        "even_start": pack.even_start,
        "notices": {name: notice.say(lang) for name in bots.NAMES if (notice := bots.notice(name, pack))},
    }


def own_box(store: PlayerStore, player: str, lang: str) -> OwnBox | None:
    box = store.box(player)
    if box is None:
        return None
    kept = json.loads(box.data)
    return {
        **opened_pack(pack_from_data(kept["pack"]), lang),
        "checked": kept["checked"],
        "in_use": box.in_use,
        "saved_at": box.at,
    }


def keep_box(store: PlayerStore, player: str, pack: Pack, checked: list[str]) -> None:
    """It comes into use at once."""
    data = json.dumps({"pack": pack.data, "checked": checked})
    store.keep_box(Box(player, data, True, time.time()))


def use_box(store: PlayerStore, player: str, in_use: bool) -> None:
    if box := store.box(player):
        store.keep_box(box._replace(in_use=in_use))
