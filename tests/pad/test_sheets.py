import random

import pytest

from tests.support.edited_packs import edited
from tests.support.pads import final_scoring
from tests.support.table_page import legal, restless_move
from tiletum import Game
from tiletum.engine.terms import CONDITIONS
from tiletum.formats.pack import standard_pack
from tiletum.pad.entries import Entries
from tiletum.pad.setup import setup
from tiletum.pad.sheets import sheets

STANDARD = standard_pack()
WITH_BONUS = edited({"fairs.bonus": [0, 1, 2, 3], "king.last_vp": 6})


def scored(entries, pack=STANDARD, lang="en"):
    return sheets(pack, Entries(**entries), lang)


def counted(view, seat):
    """What a person sees on the table, taken from the public view and not from the engine's scoring."""
    player, towns = view["players"][seat], view["towns"].values()
    buildings, crests = player["buildings"], STANDARD.data["tiles"]["crests"]
    full = [each for each in buildings if None not in each["rooms"]]
    return {
        "houses": sum(seat in town["houses"] for town in towns),
        "pillars": sum(seat in town["pillars"] for town in towns),
        "contracts": len(player["contracts"]),
        "crests": sum(
            tile in crests for tile in [*player["warehouse"], *(each["crest"] for each in buildings)]
        ),
        "cathedrals": len(player["cathedrals"]),
        "upper-characters": sum(bool(room) for each in buildings for room in each["rooms"][1:]),
        "full-buildings": len(full),
        "buildings": sum(bool(each["crest"]) for each in full),
        "resources": sum(player["resources"].values()),
    }


def round_sheet(before, after, pack):
    """The views on either side of the move that ended a round. That move may have taken the king's tile."""
    fair = before["fairs"][before["round"] - 1]
    players = [
        {
            "typed": {thing: str(n) for thing, n in (counted(after, seat) | {"score": player["vp"]}).items()},
            "space": player["king"],
            "attends": player["merchant"] == fair["town"] or seat in before["towns"][fair["town"]]["houses"],
        }
        for seat, player in enumerate(before["players"])
    ]
    tile = [each["counts"] for each in pack.data["fairs"]["tiles"]].index(fair["counts"])
    return {"players": players, "ahead": before["king_ranking"], "tile": tile}


def test_what_people_count_in_100_games_gives_the_engine_s_scores_and_winner():
    ties, fairs, floors = 0, set(), 0
    for seed in range(100):
        pack = WITH_BONUS if seed % 2 else STANDARD
        game, chance, rounds, totals = Game(2 + seed % 3, seed, pack), random.Random(seed), [], []
        while not game.is_over:
            moves = legal(game)
            move = restless_move(moves, chance) if seed % 4 else chance.choice(moves)
            before = game.view() if move in ("end", "skip", "take king") else None
            game.play(move)
            if before and (game.is_over or game.state.round > before["round"]):
                rounds.append(round_sheet(before, game.view(), pack))
                totals.append(game.scores)
                fairs.add(before["fairs"][before["round"] - 1]["counts"])
        view, seats = game.view(), range(game.players)
        at_the_end = [
            {"typed": {thing: str(n) for thing, n in counted(view, seat).items()}} for seat in seats
        ]
        pad = scored({"players": game.players, "rounds": rounds, "final": {"players": at_the_end}}, pack)

        for sheet, entered, scores in zip(pad["rounds"][:3], rounds, totals, strict=False):
            assert [each["total"] for each in sheet["scores"]] == scores
            assert sheet["ranking"] == entered["ahead"]
            floors += scores.count(0)
        assert [each["total"] for each in pad["final"]["scores"]] == game.scores
        assert pad["final"]["ranking"][0] == game.winner

        for each, score in zip(at_the_end, pad["final"]["carried"], strict=True):
            each["typed"]["score"] = str(score)
        alone = {"players": at_the_end, "ahead": view["king_ranking"]}
        assert scored({"players": game.players, "final": alone}, pack)["final"]["ranking"][0] == game.winner
        ties += game.scores.count(max(game.scores)) > 1
    assert ties and floors and fairs == set(CONDITIONS)


def test_a_tie_is_open_until_the_king_track_settles_it():
    level = [(90, 5, 2, 3, 7), (100, 3, 0, 3, 7), (105, 1, 1, 0, 0)]
    for ahead in ([], [2]):
        final = scored(final_scoring(level, ahead))["final"]
        assert (final["ranking"], [tie["is_settled"] for tie in final["ties"]]) == (None, [False])
    assert scored(final_scoring(level, [2, 1]))["final"]["ranking"] == [2, 1, 0]


@pytest.mark.parametrize(
    ("houses", "fault"),
    [
        (9, "There cannot be more than 8."),
        (0, "There cannot be fewer than 1."),
        ("−2", "There cannot be fewer than 1."),
        (" ", "This number is missing."),
        ("2,5", "This must be a whole number."),
        ("<b>", "This must be a whole number."),
        (" 0８ ", None),
    ],
)
def test_an_impossible_count_is_questioned_at_its_field(houses, fault):
    final = scored(final_scoring([(50, 1, 0, 0, 0), (50, houses, 1, 0, 0)]))["final"]
    found = [(asked["thing"], asked["faults"]) for asked in final["counts"] if any(asked["faults"])]
    assert found == ([("houses", [None, fault])] if fault else [])
    assert final["scores"][0]["total"] == 50
    assert final["ranking"] == (None if fault else [1, 0])


def test_the_limits_are_those_of_the_player_s_box():
    generous = edited({"player_board.houses": 3})
    assert scored(final_scoring([(0, 9, 1, 0, 0), (0, 1, 0, 0, 0)]), generous)["final"]["ranking"] == [0, 1]


def test_with_no_score_given_a_loss_is_told_in_full():
    king = {
        "players": [{"space": -5, "typed": {"score": "3"}}, {"space": -4}],
        "tile": CONDITIONS.index("king"),
    }
    given, left_out = scored({"players": 2, "rounds": [king, {}, {}, {}]})["rounds"][0]["scores"]
    assert (given["king"], given["fair"], given["total"]) == (-3, 0, 0)
    assert (left_out["king"], left_out["fair"], left_out["total"]) == (-6, -3, None)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_lots_and_the_checklist_are_those_of_the_engine_s_set_up(players):
    told, view = setup(STANDARD, players, 11, "en"), Game(players, 11, "standard").view()
    lots, tasks = told["lots"], {task["icon"]: task["text"] for task in told["tasks"]}
    assert lots["wheel"] == [each["action"] for each in view["wheel"]]
    assert lots["turn_order"] == view["turn_order"]
    tiles = STANDARD.data["fairs"]["tiles"]
    assert [(fair["town"], tiles[fair["tile"]]["counts"]) for fair in lots["fairs"]] == [
        (fair["town"], fair["counts"]) for fair in view["fairs"]
    ]
    stone = {town: each["cathedral"]["stone"] for town, each in view["towns"].items() if each["cathedral"]}
    assert {town: tile["stone"] for town, tile in lots["cost_tiles"].items() if tile["stone"]} == stone
    assert f"{sum(bool(town['tile']) for town in view['towns'].values())} on the map" in tasks["tile"]
    assert f"Draw {sum(len(each['dice']) for each in view['wheel'])}," in tasks["die"]
    assert setup(STANDARD, players, None, "en")["lots"] is None
