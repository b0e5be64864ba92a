"""What the network sees besides the hand-made measures. Any change here calls for new weights."""

from typing import Final

from tiletum.bots.search.measures import hoped_for
from tiletum.bots.search.outlook import TURNS, Outlook, Projects, has_room
from tiletum.bots.search.sheet import Sheet
from tiletum.engine import scoring, warehouse
from tiletum.engine.actions.character import building_of
from tiletum.engine.dice import die_ap
from tiletum.engine.native import i64
from tiletum.engine.phases import turned_wheel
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


def own_details(sheet: Sheet, state: State, player: Player, outlook: Outlook, projects: Projects) -> None:
    sheet.put("all gold", player.gold)
    sheet.put("all food", player.food)
    sheet.put("all wool", player.wool)
    sheet.put("all stone", player.stone)
    sheet.put("all iron", player.iron)
    sheet.put("wool lacking", projects.wool - player.wool)
    sheet.put("iron lacking", projects.iron - player.iron)
    sheet.put("stone needed", projects.stone)
    sheet.put("cathedrals open", projects.cathedrals)
    sheet.put("cathedrals built", len(player.cathedrals))
    sheet.put("king space", player.king - state.pack.king_start)
    sheet.put("king deficit", outlook.rival_king - player.king)
    sheet.flag("last with the king", state.king_ranking[-1] == player.seat)
    _buildings(sheet, player)
    _offers(sheet, state, player)
    _best_sites(sheet, state, player, outlook)
    _fairs(sheet, state, player, outlook, projects)


def _buildings(sheet: Sheet, player: Player) -> None:
    for building in player.buildings:
        floors: i64 = 0
        for floor in range(len(building.rooms)):
            if building.rooms[floor] is None:
                floors += floor + 1
        sheet.put("AP to fill", floors)
        sheet.flag("full", building.empty_rooms == 0)
        sheet.flag("crest", building.crest is not None)
    for action in range(JOKER):
        number = building_of(player, action)
        lodgers = 0 if number == NONE else player.buildings[number].lodgers
        sheet.put("lodgers of an action", lodgers)
        sheet.put("marker", lodgers if number != NONE and player.buildings[number].is_complete() else 0)
    architect: i64 = 0
    merchant: i64 = 0
    for tile in player.warehouse:
        if tile.kind == HELPER_TILE:
            architect += tile.reward.ap[0]
            merchant += tile.reward.ap[1]
    sheet.put("helper architect AP", architect)
    sheet.put("helper merchant AP", merchant)


def _offers(sheet: Sheet, state: State, player: Player) -> None:
    crests: i64 = 0
    payable_vp: i64 = 0
    for tile in state.contract_offer:
        if tile is None:
            continue
        if tile.kind == CREST_TILE and not warehouse.owns_crest(player, tile):
            crests += 1
        elif tile.kind == CONTRACT_TILE and any(player.can_pay(cost) for cost in tile.payments):
            payable_vp = max(payable_vp, tile.vp)
    neighbours: i64 = 0
    for tile in state.character_offer:
        if tile is not None and has_room(player, tile, 0):
            neighbours += 1
    sheet.put("crests on offer", crests)
    sheet.put("payable contract on offer", payable_vp)
    sheet.put("lodgers' kind on offer", neighbours)


def _best_sites(sheet: Sheet, state: State, player: Player, outlook: Outlook) -> None:
    """How far the pieces are from the next things that they could do."""
    found: i64 = 0
    distances = outlook.atlas.distance[player.architect]
    for town in outlook.atlas.by_distance[player.architect]:
        site = state.sites[town]
        if site.free_pillar_spaces > 0 and not site.has_pillar_of(player.seat):
            sheet.put("nearness of a cathedral", FAR - distances[town])
            sheet.put("its VP", scoring.cathedral_vp(site))
            sheet.put("its stone", site.stone)
            found += 1
            if found == 2:
                break
    for _ in range(3 * (2 - found)):
        sheet.put("no cathedral", 0)
    sheet.put("crest near the architect", _crest_nearness(state, player, outlook, player.architect))
    sheet.put("crest near the merchant", _crest_nearness(state, player, outlook, player.merchant))


def _crest_nearness(state: State, player: Player, outlook: Outlook, origin: i64) -> i64:
    distances = outlook.atlas.distance[origin]
    for town in outlook.atlas.by_distance[origin]:
        nearness: i64 = 4 - distances[town]
        if nearness == 0:
            break
        tile = state.sites[town].tile
        if tile is not None and tile.kind == CREST_TILE and not warehouse.owns_crest(player, tile):
            return nearness
    return 0


def _fairs(sheet: Sheet, state: State, player: Player, outlook: Outlook, projects: Projects) -> None:
    """This round's fair and those after it."""
    distances = outlook.atlas.distance[player.merchant]
    for ahead in range(ROUNDS):
        number = state.round - 1 + ahead
        if number >= ROUNDS:
            for _ in range(6):
                sheet.put("no fair", 0)
            continue
        fair = state.fairs[number]
        site = state.sites[fair.town]
        housed, vp = site.has_house_of(player.seat), scoring.fair_vp(state, player, fair)
        sheet.put("fair VP", vp)
        sheet.put("fair VP secured", vp if housed else 0)
        sheet.put("fair hopes", fair.value * hoped_for(state, player, fair, projects))
        sheet.flag("house at the fair", housed)
        sheet.flag("plot at the fair", not housed and site.free_house_spaces > 0)
        sheet.put("nearness of the fair", FAR if housed else FAR - distances[fair.town])


def table_details(sheet: Sheet, state: State, outlook: Outlook) -> None:
    """These depend only on which die the player took, and whether they took the wheel's tile."""
    for turns in range(1, TURNS):
        sheet.flag("turns left", outlook.turns_left == turns)
    sheet.put("all turns left", outlook.turns_left)
    sheet.put("turns left in the round", outlook.turns_in_round)
    sheet.put("rivals", len(state.players) - 1)
    sheet.put("rivals still to play", len(state.players) - 1 - state.place)
    for condition in range(len(CONDITIONS)):
        soon: i64 = 0
        later: i64 = 0
        for number in range(state.round - (1 if outlook.turns_in_round > 0 else 0), ROUNDS):
            if state.fairs[number].counts == condition:
                soon = ROUNDS - (number + 1 - state.round)
                later = 1
        sheet.put("a fair soon", soon)
        sheet.put("a fair to come", later)
    _wheel(sheet, state, outlook.turns_in_round > 0)


def _wheel(sheet: Sheet, state: State, same_round: bool) -> None:
    wheel = state.wheel if same_round else turned_wheel(state)
    for action in range(FACES):
        face: i64 = wheel.index(action)
        dice: i64 = 0
        for each in state.dice:
            die: i64 = each
            if same_round and die % FACES == face:
                dice += 1
        tile = state.wheel_tiles[action]
        sheet.put("AP of the action", die_ap(face + 1))
        sheet.put("dice at the action", min(dice, 3))
        sheet.flag("tile at the action", tile is not None or not same_round)
        sheet.flag("crest at the action", tile is not None and tile.kind == CREST_TILE)
    for colour in range(RESOURCE_KINDS):
        best: i64 = 0
        second: i64 = 0
        for each in state.dice:
            die = each
            if same_round and die // FACES == colour:
                second, best = best, die % FACES + 1
        sheet.put("best die of the colour", best)
        sheet.put("second die of the colour", second)
