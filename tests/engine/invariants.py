"""What must hold in every position, and random games to try it on."""

import random
from collections import Counter

from tiletum.engine.terms import RESOURCES

# Even chances would seldom lodge, fulfil or build, since most legal moves are trades and changed dice.
WEIGHTS = {"trade": 1, "buy": 1, "end": 2, "refresh": 2, "die": 4, "architect": 4, "merchant": 4}


def positions(game, seed):
    """Play the game out at random, and yield it at each position, the last included."""
    chance = random.Random(seed)
    yield game
    while not game.is_over:
        moves = game.legal_moves()
        (move,) = chance.choices(moves, [WEIGHTS.get(str(move).split()[0], 20) for move in moves])
        game.play(move)
        yield game


def check_random_game(game, seed):
    """Check every position. The game is played twice, since asking for events at each move replays it all."""
    *_, finished = positions(game.copy(), seed)
    tiles_gone = []
    for event in finished.events_since(0):
        if event["type"] == "move":
            check(game, tiles_gone)
            game.play(event["move"])
        elif event["type"] in ("used", "king_tile_lost"):
            tiles_gone.append(event["tile"])
    check(game, tiles_gone)
    assert game.is_over


def check(game, tiles_gone):
    view, data = game.view(), game.pack.data
    check_moves(game)
    check_dice(view, data)
    check_tiles(game, view, data, tiles_gone)
    check_towns(view, data)
    check_king_track(view, data)
    assert all(amount >= 0 for amount in view["turn"]["ap"].values())
    for extra in view["turn"]["extras"]:
        left = extra["ap"], extra["steps"], extra["placements"]
        assert min(left) >= 0 < max(left)
    for seat in range(game.players):
        check_player(view, data, seat)


def check_moves(game):
    indexes = [move.index for move in game.legal_moves()]
    assert indexes == sorted(set(indexes))
    assert game.is_over == (not indexes) == (game.to_move is None) == (game.winner is not None)


def check_dice(view, data):
    players = len(view["players"])
    on_wheel = Counter(die for place in view["wheel"] for die in place["dice"])
    taken = 3 * players
    if view["phase"] == "action":
        turns_done = (view["pass"] - 1) * players + view["turn_order"].index(view["to_move"])
        taken = turns_done + bool(view["turn"]["die"])
    assert on_wheel.total() == data["dice"]["drawn"][players - 2] - taken
    assert not on_wheel - Counter(dict.fromkeys(RESOURCES, players))


def check_tiles(game, view, data, tiles_gone):
    """Each tile of the box is in a pile, on show or with a player, or has been seen to leave the game."""
    state = game.state
    tiles = [tile.id for tile in (*state.bonus_pile, *state.contract_pile, *state.character_pile)]
    tiles += [*view["contract_offer"], *view["character_offer"], view["king_tile"]]
    tiles += [place["tile"] for place in (*view["wheel"], *view["towns"].values())]
    for player in view["players"]:
        tiles += player["warehouse"] + player["contracts"]
        tiles += [
            tile for building in player["buildings"] for tile in (*building["rooms"], building["crest"])
        ]
    tiles += tiles_gone
    parts = ["tiles", "from_3", "from_4"][: game.players - 1]
    piles = [data["piles"][name] for name in ("bonus", "contract", "character")]
    assert Counter(filter(None, tiles)) == Counter(
        t for pile in piles for part in parts for t in pile.get(part, [])
    )


def check_towns(view, data):
    players = len(view["players"])
    for name, town in view["towns"].items():
        printed = data["map"]["towns"][name]
        house_spaces = sum(space.get("players", 2) <= players for space in printed.get("houses", []))
        assert len(set(town["houses"])) == len(town["houses"])
        assert len(town["houses"]) <= (players if name == data["map"]["start"] else house_spaces)
        assert len(set(town["pillars"])) == len(town["pillars"])
        assert len(town["pillars"]) <= sum(least <= players for least in printed.get("pillars", []))
        builders = [seat for seat, player in enumerate(view["players"]) if name in player["cathedrals"]]
        assert set(builders) <= set(town["pillars"])
        if town["cathedral"]:
            assert town["cathedral"]["tiles"] == sorted(printed["cathedral"], reverse=True)[len(builders) :]


def check_king_track(view, data):
    seats = list(range(len(view["players"])))
    assert sorted(view["king_ranking"]) == sorted(view["turn_order"]) == seats
    spaces = [view["players"][seat]["king"] for seat in view["king_ranking"]]
    assert spaces == sorted(spaces, reverse=True)
    assert all(0 <= space - data["king"]["first_space"] < len(data["king"]["vp"]) for space in spaces)


def check_player(view, data, seat):
    player, board = view["players"][seat], data["player_board"]
    assert min(player["vp"], player["houses"], player["pillars"], *player["resources"].values()) >= 0
    assert sum(player["vp_by_source"].values()) == player["vp"]
    assert len(player["warehouse"]) <= board["warehouse"]

    full = [building for building in player["buildings"] if building["rooms"] and all(building["rooms"])]
    houses = sum(seat in town["houses"] for town in view["towns"].values())
    assert player["houses"] + houses == 1 + board["houses"] + len(full)
    freed = sum(space["pillar"] for space in board["contract_spaces"][: len(player["contracts"])])
    pillars = sum(seat in town["pillars"] for town in view["towns"].values())
    assert player["pillars"] + pillars == board["pillars"] + freed

    held = player["warehouse"] + [building["crest"] for building in player["buildings"]]
    assert all(held.count(crest) <= 1 for crest in data["tiles"]["crests"])
    characters = data["tiles"]["characters"]
    actions = [{characters[tile]["action"] for tile in each["rooms"] if tile} for each in player["buildings"]]
    assert all(len(each) <= 1 for each in actions)
    assert len(set().union(*actions)) == sum(map(len, actions))
    complete = [building["rooms"] for building in full if building["crest"]]
    assert player["markers"] == {characters[rooms[0]]["action"]: len(rooms) for rooms in complete}
