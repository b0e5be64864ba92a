"""A position as a flat array, seen from one seat.

Trained models depend on every entry's place and meaning: any change needs a new version.
Version 0 is for packs of format 1. Version 1 adds what rules 2 need.
It reads the engine's state directly, for speed, so it must take care to pass over what is hidden:
the seed, the face-down corruption tokens and the order of the piles.
"""

import math
from itertools import accumulate

import numpy as np
from numpy.typing import NDArray

from tiletum.adapters.bounds import longest_line
from tiletum.engine.components import Pack
from tiletum.engine.extras import open_extras
from tiletum.engine.pieces import Tile
from tiletum.engine.setup import unseen_corruption
from tiletum.engine.state import Player, State
from tiletum.engine.terms import (
    ACTIONS,
    CHARACTER_TILE,
    CONDITIONS,
    CONTRACT_TILE,
    CREST_TILE,
    FACES,
    FIRST_TRADE,
    JOKER,
    JOKER_REWARD,
    KING,
    NONE,
    OFFER_SIZE,
    OVER,
    PASSES,
    PHASES,
    RESOURCE_KINDS,
    ROUNDS,
    WHEEL_TILE,
)
from tiletum.game import Game

VERSIONS = {1: 0, 2: 1}  # by rules
HIGHEST = float(2**24)  # above any amount that a pack allows, and still exact as a float32

Observation = NDArray[np.float32]
Cells = memoryview  # of an Observation: setting one entry through it is several times quicker

_AMOUNTS = {  # every other part holds only 0 and 1
    *("ap", "choice_amount", "dice", "corruption", "character_offer", "piles", "fair_vp", "cathedrals"),
    *("free_spaces", "vp", "resources", "supply", "markers", "warehouse", "contracts"),
    *("extra_amounts", "fair_bonus"),
}


class Observer:
    """Observations for one pack and number of players.

    `version` follows from the pack's format. `shapes` has the parts in order.
    `towns` and `tiles` have the ids along those axes.
    """

    def __init__(self, pack: Pack, players: int) -> None:
        self.version = VERSIONS[pack.rules.number]
        self.towns = [town.id for town in pack.towns]
        self.tiles = [tile.id for tile in pack.tiles]
        towns, tiles = len(self.towns), len(self.tiles)
        self._characters = characters = sum(tile.kind == CHARACTER_TILE for tile in pack.tiles)
        self._crests = sum(tile.kind == CREST_TILE for tile in pack.tiles)
        self._loose = loose = tiles - characters  # the kinds that can lie on the board: all but characters
        self._tokens = sorted(set(pack.corruption))
        self.shapes: dict[str, tuple[int, ...]] = {
            "round": (ROUNDS,),
            "pass": (PASSES,),
            "phase": (len(PHASES),),
            "short_wrap": (1,),
            "die_colour": (RESOURCE_KINDS,),
            "die_value": (FACES,),
            "action": (JOKER,),
            "ap": (KING,),
            "recolour": (RESOURCE_KINDS,),
            "traded": (1,),
            "choice": (FIRST_TRADE + 1,),
            "choice_amount": (1,),
            "dice": (RESOURCE_KINDS, FACES),
            "wheel": (FACES, len(ACTIONS)),
            "wheel_tiles": (FACES, loose),
            "king_tile": (loose,),
            "corruption": (len(self._tokens),),
            "contract_offer": (OFFER_SIZE, loose),
            "character_offer": (characters,),
            "piles": (3, tiles),
            "fair_towns": (ROUNDS, towns),
            "fair_vp": (ROUNDS, len(CONDITIONS)),
            "town_tiles": (towns, loose),
            "free_spaces": (towns, 2),
            "cathedrals": (towns, 4),
            "to_move": (players,),
            "turn_order": (players, players),
            "king_ranking": (players, players),
            "king": (players, len(pack.king_vp)),
            "vp": (players,),
            "resources": (players, RESOURCE_KINDS),
            "supply": (players, 2),
            "markers": (players, JOKER),
            "architect": (players, towns),
            "merchant": (players, towns),
            "houses": (players, towns),
            "pillars": (players, towns),
            "cathedral_tiles": (players, towns),
            "warehouse": (players, tiles),
            "contracts": (players, sum(tile.kind == CONTRACT_TILE for tile in pack.tiles)),
            "rooms": (players, sum(printed.rooms for printed in pack.buildings), characters),
            "crests": (players, len(pack.buildings), self._crests),
        }
        if self.version >= 1:
            line = longest_line(pack)
            self.shapes |= {
                "choice": (WHEEL_TILE + 1,),  # it keeps its place, and the others are new
                "even_start": (1,),
                "helper_joker": (1,),
                "extra_actions": (line, KING),
                "extra_amounts": (line, 3),
                "must_spend": (line,),
                "closed": (towns,),
                "fair_counts": (ROUNDS, len(CONDITIONS)),
                "fair_bonus": (ROUNDS,),
            }
        *starts, self.size = accumulate(map(math.prod, self.shapes.values()), initial=0)
        self._at = dict(zip(self.shapes, starts, strict=True))
        self._rows = [  # where each player's row starts, in the parts that have one
            {name: self._at[name] + row * math.prod(shape[1:]) for name, shape in self.shapes.items()}
            for row in range(players)
        ]

    def observe(self, game: Game, seat: int) -> Observation:
        """Players come in seat order from `seat` on, so the observer is always the first."""
        state, observation = game.state, np.zeros(self.size, np.float32)
        cells = observation.data
        rows = self._rows[-seat:] + self._rows[:-seat]  # by seat
        self._turn(cells, state)
        self._table(cells, state)
        self._map(cells, state, rows)
        for player in state.players:
            self._player(cells, state, player, rows[player.seat])
        if self.version >= 1:
            self._rules_2(cells, state)
        return observation

    def parts(self, observation: Observation) -> dict[str, Observation]:
        """The observation's parts by name, as shaped views of it."""
        return {
            name: observation[self._at[name] : self._at[name] + math.prod(shape)].reshape(shape)
            for name, shape in self.shapes.items()
        }

    def upper_bounds(self) -> Observation:
        bounds = np.ones(self.size, np.float32)
        for name, part in self.parts(bounds).items():
            if name in _AMOUNTS:
                part.fill(HIGHEST)
        return bounds

    def _turn(self, cells: Cells, state: State) -> None:
        at = self._at
        cells[at["round"] + state.round - 1] = 1
        cells[at["pass"] + state.pass_number - 1] = 1
        cells[at["phase"] + state.phase] = 1
        cells[at["short_wrap"]] = state.setup.options.wrap_steps == 1
        if state.die_value:
            cells[at["die_colour"] + state.die_colour] = 1
            cells[at["die_value"] + state.die_value - 1] = 1
        for name, value in (("action", state.action), ("recolour", state.recolour), ("choice", state.choice)):
            if value != NONE:
                cells[at[name] + value] = 1
        for action in range(KING):
            cells[at["ap"] + action] = state.held_ap(action)
        cells[at["traded"]] = state.traded
        cells[at["choice_amount"]] = state.choice_amount

    def _table(self, cells: Cells, state: State) -> None:
        at, loose = self._at, self._loose
        for die in state.dice:
            cells[at["dice"] + die] += 1
        for place, action in enumerate(state.wheel):
            cells[at["wheel"] + place * len(ACTIONS) + action] = 1
            self._lay(cells, at["wheel_tiles"] + place * loose, state.wheel_tiles[action])
        self._lay(cells, at["king_tile"], state.king_tile)
        for token in unseen_corruption(state):
            cells[at["corruption"] + self._tokens.index(token)] += 1
        for place, tile in enumerate(state.contract_offer):
            self._lay(cells, at["contract_offer"] + place * loose, tile)
        for tile in state.character_offer:
            if tile is not None:
                cells[at["character_offer"] + tile.rank] += 1
        # What is left in a pile follows from what has been seen. Only its order is hidden.
        for number, pile in enumerate((state.bonus_pile, state.contract_pile, state.character_pile)):
            start = at["piles"] + number * len(self.tiles)
            for tile in pile:
                cells[start + tile.index] += 1
        for number, fair in enumerate(state.fairs):
            cells[at["fair_towns"] + number * len(self.towns) + fair.town] = 1
            cells[at["fair_vp"] + number * len(CONDITIONS) + fair.counts] = fair.vp

    def _rules_2(self, cells: Cells, state: State) -> None:
        at = self._at
        cells[at["even_start"]] = state.setup.options.even_start
        cells[at["helper_joker"]] = is_helper_joker(state)
        for place, extra in enumerate(open_extras(state)):
            cells[at["extra_actions"] + place * KING + extra.action] = 1
            for entry, amount in enumerate((extra.ap, extra.steps, extra.placements), 3 * place):
                cells[at["extra_amounts"] + entry] = amount
            cells[at["must_spend"] + place] = extra.must_spend
        for town, site in enumerate(state.sites, at["closed"]):
            cells[town] = site.closed
        for number, fair in enumerate(state.fairs):
            cells[at["fair_counts"] + number * len(CONDITIONS) + fair.counts] = 1
            cells[at["fair_bonus"] + number] = fair.bonus

    def _lay(self, cells: Cells, start: int, tile: Tile | None) -> None:
        if tile is not None:
            cells[start + tile.index - self._characters] = 1

    def _map(self, cells: Cells, state: State, rows: list[dict[str, int]]) -> None:
        tiles, spaces, cathedrals = self._at["town_tiles"], self._at["free_spaces"], self._at["cathedrals"]
        for town, site in enumerate(state.sites):
            self._lay(cells, tiles + town * self._loose, site.tile)
            cells[spaces + 2 * town] = site.free_house_spaces
            for seat in site.houses:
                cells[rows[seat]["houses"] + town] = 1
            if site.stone != NONE:
                cells[spaces + 2 * town + 1] = site.free_pillar_spaces
                start, stack = cathedrals + 4 * town, site.cathedral_tiles
                cells[start] = site.stone
                cells[start + 1] = site.stone_vp
                cells[start + 2] = len(stack)
                cells[start + 3] = stack[0] if stack else 0

    def _player(self, cells: Cells, state: State, player: Player, at: dict[str, int]) -> None:
        cells[at["to_move"]] = player is state.player and state.phase != OVER
        cells[at["turn_order"] + state.turn_order.index(player.seat)] = 1
        cells[at["king_ranking"] + state.king_ranking.index(player.seat)] = 1
        cells[at["king"] + player.king - state.pack.king_start] = 1
        cells[at["vp"]] = player.vp
        for resource in range(RESOURCE_KINDS):
            cells[at["resources"] + resource] = player.amount(resource)
        cells[at["supply"]] = player.houses_in_supply
        cells[at["supply"] + 1] = player.pillars_in_supply
        cells[at["architect"] + player.architect] = 1
        cells[at["merchant"] + player.merchant] = 1
        for town in player.pillar_towns:
            cells[at["pillars"] + town] = 1
        for town in player.cathedrals:
            cells[at["cathedral_tiles"] + town] = 1
        for tile in player.warehouse:
            cells[at["warehouse"] + tile.index] += 1
        for tile in player.contracts:
            cells[at["contracts"] + tile.rank] += 1
        for number, building in enumerate(player.buildings):
            if building.crest is not None:
                cells[at["crests"] + number * self._crests + building.crest.rank] = 1
            if building.lodgers:
                for room, lodger in enumerate(building.rooms, state.pack.buildings[number].first_room):
                    if lodger is not None:
                        cells[at["rooms"] + room * self._characters + lodger.rank] = 1
                if building.is_complete():
                    cells[at["markers"] + building.action] = building.lodgers


def is_helper_joker(state: State) -> bool:
    """Whether the open choice is a helper's joker, whose extra action must be begun."""
    return state.choice == JOKER_REWARD and state.choice_from_helper


def action_mask(game: Game, seat: int) -> NDArray[np.int8]:
    """1 at the index of each move that this seat may make now."""
    mask = np.zeros(len(game.pack.moves), np.int8)
    if game.to_move == seat:
        cells = mask.data
        for move in game.legal_moves():
            cells[move.index] = 1
    return mask
