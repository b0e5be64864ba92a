"""The steps for the tiles: how many there are of each, and what is on them."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from typing import Any, Final

from tiletum.box.controls import Control, Group, Step, button, choice, id_of, new_id, number
from tiletum.box.draft import Draft
from tiletum.box.rewards import reward
from tiletum.formats.pack import standard_pack
from tiletum.formats.pack_faults import Place
from tiletum.formats.pack_fit import PILE_KINDS
from tiletum.text import msg
from tiletum.text.tiles import tile_name

MOST_COPIES: Final = 30
PILES: Final = {
    "bonus": msg("Bonus tiles"),
    "contract": msg("Contract pile"),
    "character": msg("Character pile"),
}
PARTS: Final = {
    "tiles": msg("With any number of players"),
    "from_3": msg("Added with 3 or 4 players"),
    "from_4": msg("Added with 4 players"),
}
NEW_TILES: Final = {
    "contracts": {"cost": {"wool": 1}, "vp": 1},
    "helpers": {"gold": 1},
    "characters": {"action": "architect", "reward": {"gold": 1}},
}
# Those of the standard pack whose figures no public source gave.
GUESSED_CONTRACTS: Final = ("w1-i1", "w2-i2", "w4-i4")
GUESSED_HELPERS: Final = ("gold-3", "gold-4", "vp-3", "vp-4")


def counts(draft: Draft) -> Step:
    pages = [
        Group(pile, title, [_part(draft, pile, part) for part in PARTS]) for pile, title in PILES.items()
    ]
    about = msg("Sort each pile by its backs and then its faces, and count the copies of each tile.")
    return Step("counts", "tile", msg("Tile counts"), about, pages, ["piles"])


def doubtful(draft: Draft) -> Step:
    tiles = draft.get(("tiles",))
    guessed = [
        *(_contract(draft, tile) for tile in GUESSED_CONTRACTS if tile in tiles["contracts"]),
        *(_helper(draft, tile) for tile in GUESSED_HELPERS if tile in tiles["helpers"]),
    ]
    actions = [_card(draft, tile, [_action(draft, tile)]) for tile in tiles["characters"]]
    pages = [
        Group("figures", msg("Contracts and helpers"), guessed, "cards"),
        Group("characters", msg("The characters' actions"), actions, "cards"),
    ]
    about = msg("We guessed the figures on these few tiles, and which action most characters belong to.")
    return Step("doubtful", "character", msg("Doubtful tiles"), about, pages, ["tiles"])


def faces(draft: Draft) -> Step:
    def add(kind: str) -> None:
        draft.put(("tiles", kind, new_id(kind[:-1], draft.pack.tile_by_id)), NEW_TILES[kind])

    def add_crest(name: str) -> None:
        draft.append(("tiles", "crests"), new_id(name, draft.pack.tile_by_id))

    kinds = {
        "contracts": (msg("Contracts"), _contract),
        "helpers": (msg("Helpers"), _helper),
        "characters": (msg("Characters"), _character),
        "crests": (msg("Crests"), lambda draft, tile: _card(draft, tile, [])),
    }
    pages = []
    for kind, (title, card) in kinds.items():
        cards = [
            replace(card(draft, tile), remove=partial(_remove, draft, kind, tile))
            for tile in draft.get(("tiles", kind))
        ]
        more = (
            Control("crests:add", "new", msg("A new crest"), add_crest)
            if kind == "crests"
            else button(f"{kind}:add", msg("Add a tile"), partial(add, kind))
        )
        pages.append(Group(kind, title, [*cards, more], "cards"))
    about = msg("Change any tile, or make a new one. A new tile comes into play under Tile counts.")
    return Step("faces", "crest", msg("All the tiles"), about, pages)


def fitting(draft: Draft, pile: str) -> list[str]:
    return [tile for kind in PILE_KINDS[pile] for tile in draft.get(tuple(kind.split(".")))]


def _part(draft: Draft, pile: str, part: str) -> Group:
    path = ("piles", pile, part)
    present = draft.get(path, [])

    def set_count(tile: str, count: int) -> None:
        at = present.index(tile) if tile in present else len(present)
        others = [each for each in present if each != tile]
        draft.put(path, others[:at] + [tile] * count + others[at:])

    # One of ours stays in sight at 0, so that the next tap does not land on its neighbour.
    shown = {*present, *standard_pack().data["piles"][pile].get(part, [])}
    tiles = [
        Control(
            id_of((*path, tile)),
            "count",
            tile_name(draft.pack, tile),
            partial(set_count, tile),
            present.count(tile),
            low=0,
            high=MOST_COPIES,
            tile=tile,
        )
        for tile in fitting(draft, pile)
        if tile in shown
    ]
    more = Control(
        f"{id_of(path)}:add",
        "choice",
        msg("Add a tile…"),
        lambda tile: set_count(tile, present.count(tile) + 1),
        menu=f"pile-{pile}",
    )
    return Group(part, PARTS[part], [*tiles, more], "tiles")


def _card(draft: Draft, tile: str, items: Iterable[Control | Group]) -> Group:
    return Group(f"tile:{tile}", tile_name(draft.pack, tile), list(items), tile=tile)


def _contract(draft: Draft, tile: str) -> Group:
    path = ("tiles", "contracts", tile)
    items: list[Control | Group] = [
        number(draft, (*path, "vp"), msg("VP"), icon="vp"),
        reward(draft, (*path, "cost"), msg("Cost"), msg("Add a cost…")),
        reward(draft, (*path, "reward"), msg("Reward")),
    ]
    return _card(draft, tile, items)


def _helper(draft: Draft, tile: str) -> Group:
    return _card(draft, tile, [reward(draft, ("tiles", "helpers", tile), None)])


def _character(draft: Draft, tile: str) -> Group:
    return _card(
        draft, tile, [_action(draft, tile), reward(draft, ("tiles", "characters", tile, "reward"), None)]
    )


def _action(draft: Draft, tile: str) -> Control:
    return choice(draft, ("tiles", "characters", tile, "action"), msg("Its action"), "actions")


def _remove(draft: Draft, kind: str, tile: str) -> None:
    tiles: Any = draft.get(("tiles", kind))
    del tiles[tiles.index(tile) if kind == "crests" else tile]
    for pile in PILES:
        for part in PARTS:
            path: Place = ("piles", pile, part)
            draft.put(path, [each for each in draft.get(path, []) if each != tile])
