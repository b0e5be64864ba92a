"""The network's inputs that spell out a player's board, the fairs and the wheel, beside the measures."""

from typing import Final

from tiletum.bots.search.context import TURNS, Projects, TurnContext, has_room
from tiletum.bots.search.feature_writer import FeatureWriter
from tiletum.bots.search.measures import within_reach
from tiletum.engine import scoring, warehouse
from tiletum.engine.actions.character import building_of
from tiletum.engine.dice import die_ap
from tiletum.engine.native import i64
from tiletum.engine.state import Player, State
from tiletum.engine.terms import (
    CONDITIONS,
    CONTRACT_TILE,
    CREST_TILE,
    FACES,
    HELPER_TILE,
    JOKER,
    NONE,
    RESOURCE_KINDS,
    ROUNDS,
)

FAR: Final = 8  # roads


def holdings(
    features: FeatureWriter, state: State, player: Player, context: TurnContext, projects: Projects
) -> None:
    features.put("all gold", player.gold)
    features.put("all food", player.food)
    features.put("all wool", player.wool)
    features.put("all stone", player.stone)
    features.put("all iron", player.iron)
    features.put("wool lacking", projects.wool - player.wool)
    features.put("iron lacking", projects.iron - player.iron)
    features.put("stone needed", projects.stone)
    features.put("cathedrals open", projects.cathedrals)
    features.put("cathedrals built", len(player.cathedrals))
    features.put("king space", player.king - state.pack.king_start)
    features.put("king deficit", context.rival_king - player.king)
    features.flag("last with the king", state.king_ranking[-1] == player.seat)


def buildings(features: FeatureWriter, player: Player) -> None:
    for building in player.buildings:
        floors: i64 = 0
        for floor in range(len(building.rooms)):
            if building.rooms[floor] is None:
                floors += floor + 1
        features.put("AP to fill", floors)
        features.flag("full", building.empty_rooms == 0)
        features.flag("crest", building.crest is not None)
    for action in range(JOKER):
        number = building_of(player, action)
        lodgers = 0 if number == NONE else player.buildings[number].lodgers
        features.put("lodgers of an action", lodgers)
        features.put("marker", lodgers if number != NONE and player.buildings[number].is_complete() else 0)
    architect: i64 = 0
    merchant: i64 = 0
    for tile in player.warehouse:
        if tile.kind == HELPER_TILE:
            architect += tile.reward.ap[0]
            merchant += tile.reward.ap[1]
    features.put("helper architect AP", architect)
    features.put("helper merchant AP", merchant)


def offers(features: FeatureWriter, state: State, player: Player) -> None:
    crests: i64 = 0
    payable_vp: i64 = 0
    for tile in state.contract_offer:
        if tile is None:
            continue
        if tile.kind == CREST_TILE and not warehouse.owns_crest(player, tile):
            crests += 1
        elif tile.kind == CONTRACT_TILE and tile.vp > payable_vp:
            for cost in tile.payments:
                if player.can_pay(cost):
                    payable_vp = tile.vp
    neighbours: i64 = 0
    for tile in state.character_offer:
        if tile is not None and has_room(player, tile, 0):
            neighbours += 1
    features.put("crests on offer", crests)
    features.put("payable contract on offer", payable_vp)
    features.put("lodgers' kind on offer", neighbours)


def best_sites(features: FeatureWriter, state: State, player: Player, context: TurnContext) -> None:
    """How far the pieces are from the next things that they could do."""
    found: i64 = 0
    distances = context.paths.distance[player.architect]
    for town in context.paths.by_distance[player.architect]:
        site = state.sites[town]
        if site.free_pillar_spaces > 0 and not site.has_pillar_of(player.seat):
            features.put("nearness of a cathedral", FAR - distances[town])
            features.put("its VP", scoring.cathedral_vp(site))
            features.put("its stone", site.stone)
            found += 1
            if found == 2:
                break
    for _ in range(3 * (2 - found)):
        features.put("no cathedral", 0)
    features.put("crest near the architect", _crest_nearness(state, player, context, player.architect))
    features.put("crest near the merchant", _crest_nearness(state, player, context, player.merchant))


def _crest_nearness(state: State, player: Player, context: TurnContext, origin: i64) -> i64:
    distances = context.paths.distance[origin]
    for town in context.paths.by_distance[origin]:
        nearness: i64 = 4 - distances[town]
        if nearness == 0:
            break
        tile = state.sites[town].tile
        if tile is not None and tile.kind == CREST_TILE and not warehouse.owns_crest(player, tile):
            return nearness
    return 0


def fairs(
    features: FeatureWriter, state: State, player: Player, context: TurnContext, projects: Projects
) -> None:
    """This round's fair and those after it."""
    distances = context.paths.distance[player.merchant]
    for ahead in range(ROUNDS):
        number = state.round - 1 + ahead
        if number >= ROUNDS:
            for _ in range(6):
                features.put("no fair", 0)
            continue
        fair = state.fairs[number]
        site = state.sites[fair.town]
        housed, vp = site.has_house_of(player.seat), scoring.fair_vp(state, player, fair)
        features.put("fair VP", vp)
        features.put("fair VP secured", vp if housed else 0)
        features.put("fair hopes", fair.value * within_reach(state, player, fair, projects))
        features.flag("house at the fair", housed)
        features.flag("plot at the fair", not housed and site.free_house_spaces > 0)
        features.put("nearness of the fair", FAR if housed else FAR - distances[fair.town])


def calendar(features: FeatureWriter, state: State, context: TurnContext) -> None:
    for turns in range(1, TURNS):
        features.flag("turns left", context.turns_left == turns)
    features.put("all turns left", context.turns_left)
    features.put("turns left in the round", context.turns_in_round)
    features.put("rivals", len(state.players) - 1)
    features.put("rivals still to play", len(state.players) - 1 - state.place)
    for condition in range(len(CONDITIONS)):
        soon: i64 = 0
        later: i64 = 0
        for number in range(state.round - (1 if context.turns_in_round > 0 else 0), ROUNDS):
            if state.fairs[number].counts == condition:
                soon = ROUNDS - (number + 1 - state.round)
                later = 1
        features.put("a fair soon", soon)
        features.put("a fair to come", later)


def wheel(features: FeatureWriter, state: State, context: TurnContext) -> None:
    same_round = context.turns_in_round > 0
    for action in range(FACES):
        face: i64 = context.faces[action]
        dice: i64 = 0
        for each in state.dice:
            die: i64 = each
            if same_round and die % FACES == face:
                dice += 1
        tile = state.wheel_tiles[action]
        features.put("AP of the action", die_ap(face + 1))
        features.put("dice at the action", min(dice, 3))
        features.flag("tile at the action", tile is not None or not same_round)
        features.flag("crest at the action", tile is not None and tile.kind == CREST_TILE)
    for colour in range(RESOURCE_KINDS):
        best: i64 = 0
        second: i64 = 0
        for each in state.dice:
            die = each
            if same_round and die // FACES == colour:
                second, best = best, die % FACES + 1
        features.put("best die of the colour", best)
        features.put("second die of the colour", second)
