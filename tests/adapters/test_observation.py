"""The observation says what the view says, and nothing that is hidden."""

import hashlib
from collections import Counter

import numpy as np
import pytest

import tiletum
from tests.support.files import SAMPLES, SMALL_PACK, SMALL_PACK_2
from tests.support.positions import play, position
from tiletum.adapters.observation import Observer
from tiletum.engine.terms import ACTIONS, CAUSES, CONDITIONS, PHASES, RESOURCES
from tiletum.formats.record import read_record

PACKS = {
    "base": tiletum.Game().pack,
    "small": tiletum.load_pack(SMALL_PACK),
    "standard": tiletum.Game(pack="standard").pack,
    "small 2": tiletum.load_pack(SMALL_PACK_2),
}


def counts(names, present):
    found = Counter(present)
    return [found[name] for name in names]


def one(names, name):
    return counts(names, [name])


def from_the_view(game, seat):
    """The observation as docs/research.md describes it, built the slow way from public data."""
    view, pack = game.view(), game.pack.data
    turn, sites, towns = view["turn"], view["towns"], sorted(pack["map"]["towns"])
    characters, contracts, crests, helpers = (
        sorted(pack["tiles"][kind]) for kind in ("characters", "contracts", "crests", "helpers")
    )
    loose = contracts + crests + helpers
    seats = [(seat + step) % game.players for step in range(game.players)]
    players = [view["players"][each] for each in seats]
    die, track = turn["die"] or {}, range(pack["king"]["first_space"], 100)[: len(pack["king"]["vp"])]
    cathedrals = [sites[town]["cathedral"] or {"stone": 0, "vp": 0, "tiles": []} for town in towns]
    return {
        "round": one(range(1, 5), view["round"]),
        "pass": one(range(1, 4), view["pass"]),
        "phase": one(PHASES, view["phase"]),
        "short_wrap": [game.wrap_steps == 1],
        "die_colour": one(RESOURCES, die.get("colour")),
        "die_value": one(range(1, 7), die.get("value")),
        "action": one(ACTIONS[:5], turn["action"]),
        "ap": [turn["ap"][action] for action in ACTIONS[:4]],
        "recolour": one(RESOURCES, turn["recolour"]),
        "traded": [turn["traded"]],
        "choice": one(CAUSES[: 12 if game.rules == 1 else 14], turn["choice_cause"]),
        "choice_amount": [turn["choice_amount"]],
        "dice": [[slot["dice"].count(colour) for slot in view["wheel"]] for colour in RESOURCES],
        "wheel": [one(ACTIONS, slot["action"]) for slot in view["wheel"]],
        "wheel_tiles": [one(loose, slot["tile"]) for slot in view["wheel"]],
        "king_tile": one(loose, view["king_tile"]),
        "corruption": counts(sorted(set(pack["king"]["corruption"])), view["unseen_corruption"]),
        "contract_offer": [one(loose, tile) for tile in view["contract_offer"]],
        "character_offer": counts(characters, view["character_offer"]),
        "piles": [view["piles"][pile] for pile in ("bonus", "contract", "character")],  # only their sizes
        "fair_towns": [one(towns, fair["town"]) for fair in view["fairs"]],
        "fair_vp": [[fair["vp"] * on for on in one(CONDITIONS, fair["counts"])] for fair in view["fairs"]],
        "town_tiles": [one(loose, sites[town]["tile"]) for town in towns],
        "free_spaces": [[sites[town]["free_houses"], sites[town]["free_pillars"]] for town in towns],
        "cathedrals": [
            [c["stone"], c["vp"], len(c["tiles"]), max(c["tiles"], default=0)] for c in cathedrals
        ],
        "to_move": one(seats, view["to_move"]),
        "turn_order": [one(view["turn_order"], each) for each in seats],
        "king_ranking": [one(view["king_ranking"], each) for each in seats],
        "king": [one(track, player["king"]) for player in players],
        "vp": [player["vp"] for player in players],
        "resources": [[player["resources"][name] for name in RESOURCES] for player in players],
        "supply": [[player["houses"], player["pillars"]] for player in players],
        "markers": [[player["markers"].get(action, 0) for action in ACTIONS[:5]] for player in players],
        "architect": [one(towns, player["architect"]) for player in players],
        "merchant": [one(towns, player["merchant"]) for player in players],
        "houses": [[each in sites[town]["houses"] for town in towns] for each in seats],
        "pillars": [[each in sites[town]["pillars"] for town in towns] for each in seats],
        "cathedral_tiles": [counts(towns, player["cathedrals"]) for player in players],
        "warehouse": [counts(characters + loose, player["warehouse"]) for player in players],
        "contracts": [counts(contracts, player["contracts"]) for player in players],
        "rooms": [[one(characters, tile) for b in p["buildings"] for tile in b["rooms"]] for p in players],
        "crests": [[one(crests, b["crest"]) for b in player["buildings"]] for player in players],
    }


def added_in_v1(game, rows):
    view = game.view()
    turn, fairs = view["turn"], view["fairs"]
    empty = {"action": None, "ap": 0, "steps": 0, "placements": 0, "must_spend": False}
    line = turn["extras"] + [empty] * (rows - len(turn["extras"]))
    return {
        "even_start": [game.even_start],
        "helper_joker": [turn["choice_cause"] == "joker" and str(game.moves[-1]).startswith("use ")],
        "extra_actions": [one(ACTIONS[:4], extra["action"]) for extra in line],
        "extra_amounts": [[extra["ap"], extra["steps"], extra["placements"]] for extra in line],
        "must_spend": [extra["must_spend"] for extra in line],
        "closed": [town["closed"] for _, town in sorted(view["towns"].items())],
        "fair_counts": [one(CONDITIONS, fair["counts"]) for fair in fairs],
        "fair_bonus": [fair["bonus"] for fair in fairs],
    }


@pytest.mark.parametrize(
    "tables",
    [[("base", 4), ("small", 3), ("small", 2)], [("standard", 4), ("small 2", 3), ("small 2", 2)]],
    ids=["v0", "v1"],
)
def test_every_part_agrees_with_the_view(eventful_game, tables):
    used = set()
    for name, players in tables:
        observer = Observer(PACKS[name], players)
        bounds = observer.upper_bounds()
        for game in eventful_game(players, players, PACKS[name], even_start=name == "small 2"):
            seat = game.move_count % players
            observation = observer.observe(game, seat)
            assert (observation <= bounds).all()
            parts = observer.parts(observation)
            parts["piles"] = parts["piles"].sum(axis=1)
            added = added_in_v1(game, len(parts["must_spend"])) if game.rules == 2 else {}
            assert {name: part.tolist() for name, part in parts.items()} == from_the_view(game, seat) | added
            used |= {name for name, part in parts.items() if part.any()}
    assert used == set(observer.shapes)


@pytest.mark.parametrize(("move", "is_helper"), [("use azar", 1), ("crest oso 1", 0)])
def test_a_helper_s_joker_is_told_from_a_crest_s_since_only_it_must_be_spent(move, is_helper):
    game = position(pack=PACKS["small 2"], warehouse=["azar", "oso"], die="wool 2", ap={"merchant": 5})
    observer = Observer(game.pack, 2)
    play(game, move)
    assert observer.parts(observer.observe(game, 1))["helper_joker"] == [is_helper]
    play(game, "choose merchant")
    parts = observer.parts(observer.observe(game, 1))
    assert parts["ap"].tolist() == [0, 5, 0, 0]
    assert parts["extra_amounts"][:2].tolist() == [[2, 0, 0], [0, 0, 0]]
    assert (parts["helper_joker"][0], parts["must_spend"][0]) == (0, is_helper)


def test_a_pile_holds_what_has_not_been_laid_out():
    game = tiletum.Game(2, seed=5)
    observer = Observer(game.pack, 2)
    left = Counter(game.pack.data["piles"]["contract"]["tiles"]) - Counter(game.view()["contract_offer"])
    assert observer.parts(observer.observe(game, 0))["piles"][1].tolist() == counts(observer.tiles, left)


@pytest.mark.parametrize("pack", PACKS.values(), ids=PACKS)
def test_nothing_hidden_is_observed(eventful_game, pack):
    observer = Observer(pack, 3)
    for game in eventful_game(3, 1, pack):
        assert np.array_equal(observer.observe(game, 1), observer.observe(game.redealt(game.move_count), 1))


def test_this_version_of_the_observation_never_changes():
    """Trained models depend on it. To change the layout or the order of moves, add a version."""
    record = read_record(SAMPLES / "record-format-1.json")
    game = tiletum.Game.from_record(record | {"moves": []})
    observer, digest = Observer(game.pack, game.players), hashlib.sha256()
    for move in record["moves"]:
        game.play(move)
        digest.update(observer.observe(game, 1).astype("<f4").tobytes())
    digest.update("\n".join(map(str, PACKS["base"].moves)).encode())
    assert (observer.version, digest.hexdigest()[:16]) == (0, "710a606f7c991c1c")
    assert [Observer(PACKS["base"], players).size for players in (2, 3, 4)] == [3955, 4682, 5413]
