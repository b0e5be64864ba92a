"""The steps for the figures on the board and the player board."""

from functools import partial

from tiletum.box.controls import (
    Control,
    Group,
    Step,
    adder,
    button,
    choice,
    id_of,
    number,
    number_list,
    numbers,
    remover,
)
from tiletum.box.draft import Draft
from tiletum.box.rewards import reward
from tiletum.engine.pieces import FEWEST_PLAYERS, MOST_PLAYERS
from tiletum.engine.terms import OFFER_SIZE, ROUNDS
from tiletum.formats.pack_check import schema_at
from tiletum.formats.pack_faults import Place
from tiletum.text import Message, msg, names, plural

TABLE_SIZES = range(FEWEST_PLAYERS, MOST_PLAYERS + 1)


def fairs(draft: Draft) -> Step:
    path = ("map", "fair_towns")

    def hold_fair(town: str, on: bool) -> None:
        others = [each for each in draft.get(path) if each != town]
        draft.put(path, [*others, town] if on else others)

    towns = [
        Control(
            f"fair:{town.id}",
            "switch",
            names.town(draft.pack, town.id),
            partial(hold_fair, town.id),
            town.id in draft.get(path),
        )
        for town in draft.pack.towns
        if not town.is_road_space and (town.index != draft.pack.start_town or town.id in draft.get(path))
    ]
    rounds = (msg("Round {n}", n=n + 1) for n in range(ROUNDS))
    page = [
        Group("bonus", msg("Added to the tile's VP"), numbers(draft, ("fairs", "bonus"), rounds), "cells"),
        Group("towns", msg("Towns that can hold a fair"), towns, "chips", path),
    ]
    about = msg("Enter the number printed at each round's fair space, and mark the towns on the fair tokens.")
    return Step("fairs", "fair", msg("Fairs"), about, [Group("", None, page)], ["fairs", "map"])


def king_track(draft: Draft) -> Step:
    path, first = ("king", "vp"), draft.pack.king_start
    track = draft.get(path)

    def add_lowest() -> None:
        track.insert(0, track[0])
        draft.put(("king", "first_space"), first - 1)

    def remove(at: int) -> None:
        del track[at]
        draft.put(("king", "first_space"), first + (at == 0))

    spaces = [
        number(
            draft,
            (*path, at),
            msg("Space {n}", n=str(first + at).replace("-", "−")),
            id=f"king.space.{first + at}",
            remove=partial(remove, at) if at in (0, len(track) - 1) and first + at != 0 else None,
        )
        for at in range(len(track))
    ]
    has_room = len(track) < schema_at(path)["maxItems"]
    tokens = number_list(draft, ("king", "corruption"), lambda n: msg("Token {n}", n=n), msg("Add a token"))
    ends = [
        button("king:lower", msg("Add a lower space"), add_lowest) if has_room else None,
        adder(draft, path, msg("Add a higher space"), track[-1]),
    ]
    page = [
        Group("track", msg("The VP of each space"), [*spaces, *ends], "cells", ("king", "first_space")),
        Group("corruption", msg("Corruption"), tokens, "cells"),
    ]
    about = msg("Count the spaces from 0, where the markers start, and enter the VP printed on each.")
    return Step("king", "king", msg("King track"), about, [Group("", None, page)], ["king"])


def offer(draft: Draft) -> Step:
    places = (msg("Place {n}", n=n + 1) for n in range(OFFER_SIZE))
    page = Group("", None, numbers(draft, ("piles", "contract_costs"), places, "ap"))
    about = msg("Enter the AP that each place costs. Place 1 is the one that the tiles slide toward.")
    return Step("offer", "contract", msg("Contract offer"), about, [page], ["piles"])


def contract_spaces(draft: Draft) -> Step:
    path = ("player_board", "contract_spaces")

    def space(at: int) -> Group:
        pillar = (*path, at, "pillar")
        frees = Control(
            id_of(pillar), "switch", msg("Holds a pillar"), partial(draft.put, pillar), draft.get(pillar)
        )
        vp = number(draft, (*path, at, "vp"), msg("VP"), icon="vp")
        return Group(
            id_of((*path, at)), msg("Space {n}", n=at + 1), [vp, frees], remove=remover(draft, (*path, at))
        )

    spaces = map(space, range(len(draft.get(path))))
    page = Group(
        "", None, [*spaces, adder(draft, path, msg("Add a space"), {"vp": 0, "pillar": False})], "cards"
    )
    about = msg("Read a player board's spaces for fulfilled contracts, in the order that they are filled.")
    return Step("contracts", "pillar", msg("Contract spaces"), about, [page], ["player_board"])


def fair_tiles(draft: Draft) -> Step:
    path = ("fairs", "tiles")
    tiles = [
        Group(
            id_of((*path, at)),
            msg("Tile {n}", n=at + 1),
            [
                choice(draft, (*path, at, "counts"), msg("It counts"), "conditions"),
                number(draft, (*path, at, "vp"), msg("VP"), icon="vp"),
            ],
            remove=remover(draft, (*path, at)),
        )
        for at in range(len(draft.get(path)))
    ]
    page = Group(
        "", None, [*tiles, adder(draft, path, msg("Add a tile"), {"counts": "houses", "vp": 1})], "cards"
    )
    return Step(
        "fair-tiles", "fair", msg("Fair tiles"), msg("What each tile counts, and pays each time."), [page]
    )


def player_board(draft: Draft) -> Step:
    def building(at: int) -> Group:
        path = ("player_board", "buildings", at)
        items: list[Control | Group] = [
            number(draft, (*path, "rooms"), msg("Rooms"), icon="building"),
            number(draft, (*path, "food"), msg("Food for its crest"), icon="food"),
            reward(draft, (*path, "reward"), msg("Reward")),
        ]
        return Group(str(at), msg("Building {n}", n=at + 1), items)

    page: list[Control | Group] = [
        number(draft, ("player_board", "warehouse"), msg("Warehouse spaces"), icon="warehouse"),
        number(draft, ("player_board", "houses"), msg("Houses in supply"), icon="house"),
        number(draft, ("player_board", "pillars"), msg("Pillars in supply"), icon="pillar"),
        Group("buildings", None, [building(at) for at in range(len(draft.pack.buildings))], "cards"),
    ]
    about = msg("The warehouse, the supply and the six buildings.")
    return Step("board", "building", msg("Player board"), about, [Group("", None, page)])


def start(draft: Draft) -> Step:
    def cells(path: Place, title: Message, labels: list[Message]) -> Group:
        return Group(id_of(path), title, numbers(draft, path, labels[: len(draft.get(path))]), "cells", path)

    places = [msg("Player {n}", n=n + 1) for n in range(MOST_PLAYERS)]
    resources = [
        number(draft, ("start", "resources", name), words, icon=name)
        for name, words in names.RESOURCES.items()
    ]
    even_start = [
        cells(("scoring", "even_start", at), msg("Even start with {n} players", n=n), places)
        for at, n in enumerate(TABLE_SIZES[: len(draft.pack.even_start)])
    ]
    complete = [plural("{n} building", "{n} buildings", n) for n in range(len(draft.pack.building_vp))]
    page: list[Control | Group] = [
        choice(draft, ("map", "start"), msg("Starting town"), "towns"),
        number(draft, ("scoring", "start"), names.vp_source("start"), icon="vp"),
        number(draft, ("king", "last_vp"), msg("VP for the king track's leader in round 4"), icon="king"),
        Group("resources", msg("Starting resources"), resources, "cells"),
        cells(("start", "gold"), msg("More gold, by turn order"), places),
        cells(("dice", "drawn"), msg("Dice in a round"), [msg("{n} players", n=n) for n in TABLE_SIZES]),
        cells(("scoring", "buildings"), msg("VP for complete buildings"), complete),
        *even_start,
    ]
    about = msg("What everyone starts with, the dice, and the VP at the end.")
    return Step("start", "die", msg("Start and end"), about, [Group("", None, page)])
