"""Whole games worked out beforehand, as what a player does at the table to meet every kind of move."""

import random
from typing import NamedTuple

from tests.support.table_page import APPETITE
from tiletum import Game
from tiletum.engine.costs import cost
from tiletum.engine.operands import described
from tiletum.engine.targets import tile_of
from tiletum.engine.terms import CAUSES, CHARACTER, CONTRACT_TILE, FREE_PILLAR, NONE, WHEEL_TILE
from tiletum.scene.extras import closing
from tiletum.scene.offers import ending
from tiletum.scene.trial import tried

NEW_KINDS = {
    *("die with its tile", "die without its tile", "done", "done unasked", "end of an extra action"),
    *("step", "placement", "same", "stop on a road space", "pillar anywhere"),
}
EVERY_KIND = NEW_KINDS | {
    *("die", "die as", "architect", "pillar", "take-architect", "merchant", "house", "take-merchant"),
    *("hire", "refresh", "lodge", "contract", "trade", "buy", "fulfil", "crest", "cathedral", "use"),
    *("take-king", "skip", "end", "choose-resource", "choose-action", "choose-town", "choose-building"),
}


class Gesture(NamedTuple):
    moves: list[str]  # those that the page sends
    about: dict  # the verb and operands of the one that is its point
    view: dict  # before it

    @property
    def seat(self):
        return self.view["to_move"]


def varied_game(seed, keen_seats, kinds):
    """The gestures of a game for two in which these seats seek those kinds. Any other only takes dice."""
    game, chance, sought, gestures = Game(2, seed, "standard"), random.Random(seed), set(kinds), []
    while not game.is_over:
        options, keen = _options(game), game.to_move in keen_seats
        if keen:
            weights = [_appetite(game.state, moves, sought) for moves in options.values()]
            [chosen] = chance.choices(list(options), weights)
        else:
            chosen = list(options)[-1]
        moves = options[chosen]
        sought -= _kinds(game.state, moves) if keen else set()
        about = described(game.pack, moves[-1 if chosen == "end" else 0])
        gestures.append(Gesture([str(move) for move in moves], about, game.view()))
        for move in moves:
            game.play(move)
        for move in closing(game.state):
            game.play(move)
    return gestures, game


def kinds_used(record, gestures, seats):
    """By those seats, in a game that was played with these gestures."""
    game, used = Game.from_record(record | {"moves": []}), set()
    for gesture in gestures:
        moves = [game.pack.move(move) for move in gesture.moves]
        used |= _kinds(game.state, moves) if gesture.seat in seats else set()
        for move in moves:
            game.play(move)
        for move in closing(game.state):
            used |= {"done unasked"} if gesture.seat in seats else set()
            game.play(move)
    assert game.record()["moves"] == record["moves"]
    return used


def _appetite(state, moves, sought):
    """A restless player's, who also works towards the kinds of move that chance seldom brings."""
    move, about = moves[-1], described(state.pack, moves[0])
    tile = tile_of(tried(state, moves[:-1])[0], move)
    if _kinds(state, moves) & sought - {"end", "crest", "hire"}:
        return 1000
    if tile and tile.kind == CONTRACT_TILE and about["verb"] != "fulfil" and not tile.same:
        return 0.05
    match about:
        case {"verb": "die", "value": value, "colour": colour}:
            hires = state.wheel[value - 1] == CHARACTER and value < 5 and "placement" in sought
            feeds = colour == "food" and value > 2 and "pillar anywhere" in sought
            return 30 if hires or feeds else 1
        case {"verb": "hire"}:
            return 100 * tile.reward.total_placements + 10 * tile.reward.total_steps + 0.2
        case {"verb": "refresh"} if "placement" in sought:
            return 3
        case {"verb": "crest", "building": building} if "pillar anywhere" in sought:
            return 1000 if state.pack.buildings[building - 1].reward.special == FREE_PILLAR else 0.01
    return APPETITE.get(about["verb"], 10)


def _options(game):
    state, table, found = game.state, game.pack.table, {}
    for move in game.legal_moves():
        if str(move).startswith("die ") and tried(state, [move])[0].choice == WHEEL_TILE:
            found |= {f"{move} {answer}": [move, answer] for answer in (table.take_wheel, table.skip)}
        else:
            found[str(move)] = [move]
    if ends := ending(state).offers:
        found["end"] = ends[0].moves
    return found


def _kinds(state, moves):
    table, move = state.pack.table, moves[0]
    if moves[-1] is table.end:
        return {"end"} if len(moves) == 1 else {"end of an extra action"}
    about, price = described(state.pack, move), cost(state, move)
    verb = about["verb"]
    met = {
        verb: True,
        "die as": verb == "die" and about["rolled"] != about["value"],
        "die with its tile": moves[1:] == [table.take_wheel],
        "die without its tile": moves[1:] == [table.skip],
        "step": price.steps,
        "placement": price.placements,
        "same": verb == "fulfil" and about["resource"],
        "stop on a road space": "town" in about and state.pack.town_by_id[about["town"]].is_road_space,
        "pillar anywhere": "town" in about and state.choice != NONE and CAUSES[state.choice] == "pillar",
    }
    return {kind for kind, is_met in met.items() if is_met}
