"""What stays the same through one turn's search, and what a player has under way."""

from typing import Final

from tiletum.bots.search.paths import ShortestPaths, shortest_paths
from tiletum.engine.actions.character import building_of
from tiletum.engine.native import i64, mypyc_attr
from tiletum.engine.phases import turned_wheel
from tiletum.engine.pieces import Tile
from tiletum.engine.scoring import cathedral_vp, contract_vp
from tiletum.engine.setup import unseen_corruption
from tiletum.engine.state import Player, State
from tiletum.engine.terms import CHARACTER_TILE, CONTRACT_TILE, CREST_TILE, FACES, NONE, PASSES, ROUNDS
from tiletum.engine.warehouse import can_fulfil_more

TURNS: Final = ROUNDS * PASSES


class TurnContext:
    """What lies ahead of a player, from the end of the turn that is being played."""

    def __init__(self, state: State, player: Player) -> None:
        pack = state.pack
        self.paths: ShortestPaths = shortest_paths(pack)
        passes: i64 = PASSES - state.pass_number
        place: i64 = state.turn_order.index(player.seat)
        self.turns_in_round: i64 = passes + (1 if place > state.place else 0)
        self.turns_to_wait: i64 = (place - state.place - 1) % len(state.players)  # if the round goes on
        self.turns_left: i64 = (ROUNDS - state.round) * PASSES + self.turns_in_round
        self.rival_king: i64 = pack.king_start
        for rival in state.players:
            if rival.seat != player.seat:
                self.rival_king = max(self.rival_king, rival.king)
        wheel = state.wheel if self.turns_in_round > 0 else turned_wheel(state)
        self.faces: list[int] = [wheel.index(action) for action in range(FACES)]  # in their next turn, from 0

        # By space of the king track: this round's VP, and those of later rounds, if the marker only drifts.
        unseen = unseen_corruption(state)
        drift: i64 = round(sum(unseen) * int(passes) / max(len(unseen), 1))
        round_drift: i64 = round(sum(pack.corruption) * PASSES / len(pack.corruption))
        self.king_now: list[int] = []
        self.king_later: list[int] = []
        for start in range(pack.king_start, pack.king_end + 1):
            space = max(start - drift, pack.king_start)
            self.king_now.append(pack.king_space_vp(space))
            later: i64 = 0
            for _ in range(ROUNDS - state.round):
                space = max(max(space, 0) - round_drift, pack.king_start)
                later += pack.king_space_vp(space)
            self.king_later.append(later)


@mypyc_attr(acyclic=True)
class Projects:
    """What a player has begun: the tiles in the warehouse, open cathedrals and unfinished buildings."""

    def __init__(self, state: State, player: Player) -> None:
        self.contracts: i64 = 0
        self.contract_vp: i64 = 0
        self.contract_progress: i64 = 0  # their VP, in proportion to the goods in hand
        self.wool: i64 = 0  # needed by all of them
        self.iron: i64 = 0
        self.same: i64 = 0  # the goods in hand that their `same` costs will take
        self.same_lacking: i64 = 0
        self.crests: i64 = 0
        self.crest_bits: i64 = 0  # of all that they own
        self.food: i64 = 0  # needed by the crests, at the cheapest spaces
        self.characters: i64 = 0
        self.homeless: i64 = 0  # characters for whom no room is left, and contracts with no space
        self.cathedrals: i64 = 0
        self.cathedral_vp: i64 = 0
        self.cathedral_progress: i64 = 0
        self.stone: i64 = 0
        self.lodgers: i64 = 0
        self.crested: i64 = 0
        self.full: i64 = 0
        self.complete: i64 = 0
        self.markers: i64 = 0
        self.empty_buildings: i64 = 0
        self.rooms_to_fill: i64 = 0  # in the buildings begun
        survey_buildings(self, player)
        survey_warehouse(self, state, player)
        survey_cathedrals(self, state, player)


def survey_buildings(found: Projects, player: Player) -> None:
    for building in player.buildings:
        found.lodgers += building.lodgers
        if building.crest is not None:
            found.crested += 1
            found.crest_bits |= crest_bit(building.crest)
        if building.empty_rooms == 0:
            found.full += 1
            if building.crest is not None:
                found.complete += 1
                found.markers += building.lodgers
        elif building.lodgers == 0:
            found.empty_buildings += 1
        else:
            found.rooms_to_fill += building.empty_rooms


def survey_warehouse(found: Projects, state: State, player: Player) -> None:
    for tile in player.warehouse:
        if tile.kind == CONTRACT_TILE:
            if can_fulfil_more(state, player, found.contracts + 1):
                _add_contract(found, state, player, tile)
            else:
                found.homeless += 1
        elif tile.kind == CREST_TILE:
            found.crests += 1
            found.crest_bits |= crest_bit(tile)
        elif tile.kind == CHARACTER_TILE:
            if has_room(player, tile, found.empty_buildings):
                found.characters += 1
            else:
                found.homeless += 1
    if found.crests > 0:
        cheapest: i64 = NONE
        for number in range(len(player.buildings)):
            food = state.pack.buildings[number].food
            if player.buildings[number].crest is None and (cheapest == NONE or food < cheapest):
                cheapest = food
        found.food = found.crests * max(cheapest, 0) + found.crests - 1


def crest_bit(crest: Tile) -> i64:
    """Of more than 32 kinds some share a bit, which is near enough for an evaluation."""
    return 1 << (crest.rank & 31)


def has_room(player: Player, character: Tile, empty_buildings: i64) -> bool:
    number = building_of(player, character.action)
    return empty_buildings > 0 if number == NONE else player.buildings[number].empty_rooms > 0


def _add_contract(found: Projects, state: State, player: Player, tile: Tile) -> None:
    cost = tile.cost
    vp = contract_vp(state.pack, tile, len(player.contracts) + found.contracts)
    in_hand = (
        min(cost.wool, max(player.wool - found.wool, 0))
        + min(cost.iron, max(player.iron - found.iron, 0))
        + min(cost.gold, player.gold)
        + min(cost.food, player.food)
        + min(cost.stone, player.stone)
    )
    found.wool += cost.wool
    found.iron += cost.iron
    if tile.same > 0:  # it will be paid in whatever is most to spare
        spare = max(max(player.wool - found.wool, player.iron - found.iron), player.gold - cost.gold)
        spare = max(spare, max(player.food - cost.food, player.stone - cost.stone))
        covered = min(tile.same, max(spare - found.same, 0))
        in_hand += covered
        found.same += covered
        found.same_lacking += tile.same - covered
    found.contracts += 1
    found.contract_vp += vp
    found.contract_progress += vp * in_hand // max(cost.total + tile.same, 1)


def survey_cathedrals(found: Projects, state: State, player: Player) -> None:
    for town in player.pillar_towns:
        site = state.sites[town]
        if not site.has_cathedral_of(player.seat) and len(site.cathedral_tiles) > 0:
            vp = cathedral_vp(site)
            in_hand = min(site.stone, max(player.stone - found.stone, 0))
            found.cathedrals += 1
            found.cathedral_vp += vp
            found.cathedral_progress += vp * in_hand // max(site.stone, 1)
            found.stone += site.stone
