"""The hand-made measures of a player's position at the end of their turn. All values come from the pack."""

from typing import Final

from tiletum.bots.search.context import Projects, TurnContext
from tiletum.bots.search.feature_writer import FeatureWriter
from tiletum.engine import scoring
from tiletum.engine.native import i64
from tiletum.engine.state import Fair, Player, State
from tiletum.engine.terms import (
    BOOST,
    CHARACTER,
    COUNT_BUILDINGS,
    COUNT_CATHEDRALS,
    COUNT_CONTRACT_AND_CATHEDRAL,
    COUNT_CONTRACT_AND_CREST,
    COUNT_CONTRACTS,
    COUNT_CRESTS,
    COUNT_HOUSE_AND_PILLAR,
    COUNT_HOUSES,
    COUNT_KING,
    COUNT_PILLARS,
    COUNT_UPPER_CHARACTERS,
    FREE_HOUSE,
    FROM_BUILDINGS,
    FROM_FAIRS,
    FROM_KING,
    FROM_MAP,
    FROM_RESOURCES,
    HELPER_TILE,
    JOKER_REWARD,
    JUMP_MERCHANT,
    KING,
    RECOLOUR,
    REPEAT,
    REPEAT_ALL,
    ROUNDS,
)

NEARBY: Final = 3  # roads


def sure_vp(state: State, player: Player, context: TurnContext, projects: Projects) -> i64:
    """The score if the game ended with this round and the player did no more. Exact after the last turn."""
    vp = max(max(player.vp + _king_vp(state, player, context), 0) + _fair_vp(state, player), 0)
    complete: i64 = state.pack.building_vp[projects.complete]
    return vp + scoring.map_vp(player) + complete + scoring.resources_vp(player)


def sure_vp_by_source(state: State, player: Player, context: TurnContext, projects: Projects) -> list[int]:
    found = player.vp_by_source.copy()
    found[FROM_FAIRS] += _fair_vp(state, player)
    found[FROM_MAP] += scoring.map_vp(player)
    found[FROM_BUILDINGS] += state.pack.building_vp[projects.complete]
    found[FROM_RESOURCES] += scoring.resources_vp(player)
    found[FROM_KING] += sure_vp(state, player, context, projects) - sum(found)
    return found


def _king_vp(state: State, player: Player, context: TurnContext) -> i64:
    vp: i64 = context.king_now[player.king - state.pack.king_start]
    leads = state.round == ROUNDS and state.king_ranking[0] == player.seat
    return vp + state.pack.king_last_vp if leads else vp


def _fair_vp(state: State, player: Player) -> i64:
    fair = state.fairs[state.round - 1]
    return scoring.fair_vp(state, player, fair) if scoring.attends(state, player, fair) else 0


def measure(
    features: FeatureWriter, state: State, player: Player, context: TurnContext, projects: Projects
) -> None:
    """What `sure_vp` leaves out."""
    resources(features, player, projects)
    warehouse(features, state, player, projects)
    buildings(features, state, player, projects)
    on_the_map(features, state, player, context)
    king(features, state, player, context)
    fairs(features, state, player, context, projects)


def resources(features: FeatureWriter, player: Player, projects: Projects) -> None:
    total = player.gold + player.food + player.wool + player.stone + player.iron
    features.put("odd resources", total % 4)
    features.put("first gold", min(player.gold, 4))
    features.put("gold", min(player.gold, 10))
    features.put("first food", min(player.food, 5))
    features.put("food", min(player.food, 11))
    features.put("first stone", min(player.stone, 5))
    features.put("stone", min(player.stone, 12))
    features.put("first wool and iron", min(player.wool, 4) + min(player.iron, 4))
    features.put("wool and iron", min(player.wool, 9) + min(player.iron, 9))
    lacking = max(projects.wool - player.wool, 0) + max(projects.iron - player.iron, 0)
    features.put("goods lacking", lacking + projects.same_lacking)
    features.put("food lacking", projects.food - player.food)
    features.put("stone lacking", projects.stone - player.stone)


def warehouse(features: FeatureWriter, state: State, player: Player, projects: Projects) -> None:
    ap: i64 = 0
    character_ap: i64 = 0
    king_ap: i64 = 0
    free_ap: i64 = 0
    picks: i64 = 0
    recolours: i64 = 0
    repeats: i64 = 0
    for tile in player.warehouse:
        if tile.kind == HELPER_TILE:
            reward = tile.reward
            ap += reward.total_ap + reward.total_steps + reward.total_placements
            character_ap += reward.ap[CHARACTER]
            king_ap += reward.ap[KING]
            picks += reward.any + reward.goods.total
            if reward.special == JOKER_REWARD or reward.special == BOOST:
                free_ap += reward.amount
            elif reward.special == RECOLOUR:
                recolours += 1
            elif reward.special == REPEAT or reward.special == REPEAT_ALL:
                repeats += 1
    free = state.pack.warehouse_size - len(player.warehouse)
    features.flag("warehouse full", free == 0)
    features.put("warehouse crowded", 3 - free)
    features.put("helper AP", ap)
    features.put("helper character AP", character_ap)
    features.put("helper king AP", king_ap)
    features.put("helper free AP", free_ap)
    features.put("helper resources", picks)
    features.put("recolours", recolours)
    features.put("repeats", repeats)
    features.put("contracts held", projects.contracts)
    features.put("contract VP held", projects.contract_vp)
    features.put("contract progress", projects.contract_progress)
    features.put("contracts fulfilled", len(player.contracts))
    features.put("crests held", projects.crests)
    features.put("characters held", projects.characters)
    features.put("characters with no room", projects.homeless)
    features.put("cathedral VP open", projects.cathedral_vp)
    features.put("cathedral progress", projects.cathedral_progress)


def buildings(features: FeatureWriter, state: State, player: Player, projects: Projects) -> None:
    vp = state.pack.building_vp
    marker_waiting: i64 = 0
    crest_begun: i64 = 0
    free_house: i64 = 0
    repeatable: i64 = 0
    for number in range(len(player.buildings)):
        building, special = player.buildings[number], state.pack.buildings[number].reward.special
        if building.crest is not None:
            if building.empty_rooms > 0:
                crest_begun += building.lodgers
        elif special == FREE_HOUSE:
            free_house = 1
        elif special == REPEAT_ALL:
            repeatable = projects.lodgers
        if building.crest is None and building.empty_rooms == 0:
            marker_waiting += building.lodgers
    most: i64 = len(vp) - 1
    in_reach = min(projects.full + projects.characters, min(projects.crested + projects.crests, most))
    halves = (projects.full + projects.crested) // 2
    features.put("lodgers", projects.lodgers)
    features.put("full buildings", projects.full)
    features.put("crests placed", projects.crested)
    features.put("complete buildings", projects.complete)
    features.put("markers", projects.markers)
    features.put("markers lacking a crest", marker_waiting)
    features.put("lodgers under a crest", crest_begun)
    features.put("rooms to fill", projects.rooms_to_fill)
    features.put("next building's VP", vp[min(projects.complete + 1, most)] - vp[projects.complete])
    features.put("building VP in reach", vp[in_reach] - vp[projects.complete])
    features.put("building VP half done", vp[min(halves + 1, most)] - vp[projects.complete])
    features.put("free house left", free_house)
    features.put("lodgers to repeat", repeatable)


def on_the_map(features: FeatureWriter, state: State, player: Player, context: TurnContext) -> None:
    pillars: i64 = len(player.pillar_towns)
    features.put("houses", player.houses_built)
    features.put("pillars", pillars)
    features.put("houses in supply", player.houses_in_supply)
    features.put("pillars in supply", player.pillars_in_supply)
    features.put("houses in supply x pillars", min(player.houses_in_supply, 3) * pillars)
    features.put("pillars in supply x houses", min(player.pillars_in_supply, 3) * player.houses_built)

    # Each thing nearby counts more the fewer roads away it is.
    tiles: i64 = 0
    cathedrals: i64 = 0
    distances = context.paths.distance[player.architect]
    for town in context.paths.by_distance[player.architect]:
        nearness: i64 = NEARBY - distances[town]
        if nearness == 0:
            break
        site = state.sites[town]
        if site.tile is not None:
            tiles += nearness
        if site.free_pillar_spaces > 0 and not site.has_pillar_of(player.seat):
            cathedrals += nearness
    features.put("tiles near the architect", tiles)
    features.put("cathedrals near the architect", cathedrals)

    tiles = 0
    plots: i64 = 0
    distances = context.paths.distance[player.merchant]
    for town in context.paths.by_distance[player.merchant]:
        nearness = NEARBY - distances[town]
        if nearness == 0:
            break
        site = state.sites[town]
        if site.tile is not None:
            tiles += nearness
        if site.free_house_spaces > 0 and not site.has_house_of(player.seat):
            plots += nearness
    features.put("tiles near the merchant", tiles)
    features.put("plots near the merchant", plots)


def king(features: FeatureWriter, state: State, player: Player, context: TurnContext) -> None:
    space = player.king - state.pack.king_start
    first = state.king_ranking[0] == player.seat
    last_word = context.turns_in_round == 0
    features.put("king VP this round", 0 if last_word else context.king_now[space] - context.king_now[0])
    features.put("king VP later", context.king_later[space] - context.king_later[0])
    features.flag("first with the king", first)
    features.flag("first with the king at the last", first and last_word and state.round < ROUNDS)
    features.put("king lead", min(player.king - context.rival_king, 4))


def fairs(
    features: FeatureWriter, state: State, player: Player, context: TurnContext, projects: Projects
) -> None:
    distances = context.paths.distance[player.merchant]
    fair = state.fairs[state.round - 1]
    attends, time_left = scoring.attends(state, player, fair), context.turns_in_round > 0
    vp = scoring.fair_vp(state, player, fair)
    potential = fair.value * within_reach(state, player, fair, projects) if time_left else 0
    missing = time_left and not attends
    can_jump = can_jump_merchant(state, player)
    distance: i64 = distances[fair.town]
    features.put("this fair's hopes", potential if attends else 0)
    features.put("this fair's VP to fetch", (vp + potential // 2) * context.turns_in_round if missing else 0)
    features.put("this fair's VP x distance", vp * min(distance, 6) // 2 if missing else 0)
    features.put("this fair's VP a jump away", vp if missing and can_jump else 0)

    secured: i64 = 0
    open_vp: i64 = 0
    later_potential: i64 = 0
    housed: i64 = 0
    far: i64 = 0
    away: i64 = 0
    for number in range(state.round, ROUNDS):
        fair = state.fairs[number]
        vp = scoring.fair_vp(state, player, fair)
        later_potential += fair.value * within_reach(state, player, fair, projects)
        if state.sites[fair.town].has_house_of(player.seat):
            secured += vp
            housed += 1
        else:
            open_vp += vp
            away += 1
            distance = distances[fair.town]
            far += min(distance, 6) * (2 if number == state.round else 1)
    features.put("later fair VP secured", secured)
    features.put("later fair VP open", open_vp)
    features.put("later fairs' hopes", later_potential)
    features.put("houses at later fairs", housed)
    features.put("distance to later fairs", far)
    features.put("jump left for later fairs", away if can_jump else 0)


def can_jump_merchant(state: State, player: Player) -> bool:
    for number in range(len(player.buildings)):
        if state.pack.buildings[number].reward.special == JUMP_MERCHANT:
            return player.buildings[number].crest is None
    return False


def within_reach(state: State, player: Player, fair: Fair, projects: Projects) -> i64:
    """How many more times they would meet the fair's condition if they finished what they have begun."""
    condition, rules = fair.counts, state.pack.rules
    contracts: i64 = len(player.contracts)
    cathedrals: i64 = len(player.cathedrals)
    crests = scoring.fair_crests(state, player)
    more_crests = projects.crested + projects.crests - crests
    if condition == COUNT_HOUSES:
        return player.houses_in_supply
    if condition == COUNT_PILLARS:
        return player.pillars_in_supply
    if condition == COUNT_HOUSE_AND_PILLAR and rules.fair_pairs_across_towns:
        pillars: i64 = len(player.pillar_towns)
        return _more_pairs(player.houses_built, player.houses_in_supply, pillars, player.pillars_in_supply)
    if condition == COUNT_HOUSE_AND_PILLAR:
        return min(_pillars_by_a_plot(state, player), player.houses_in_supply)
    if condition == COUNT_CONTRACTS:
        return projects.contracts
    if condition == COUNT_CRESTS:
        return more_crests
    if condition == COUNT_CATHEDRALS:
        return projects.cathedrals
    if condition == COUNT_CONTRACT_AND_CREST:
        return _more_pairs(contracts, projects.contracts, crests, more_crests)
    if condition == COUNT_CONTRACT_AND_CATHEDRAL:
        return _more_pairs(contracts, projects.contracts, cathedrals, projects.cathedrals)
    if condition == COUNT_UPPER_CHARACTERS or (
        condition == COUNT_BUILDINGS and rules.fair_counts_full_buildings
    ):
        return projects.characters
    if condition == COUNT_BUILDINGS:
        return (
            min(projects.full + projects.characters, projects.crested + projects.crests) - projects.complete
        )
    if condition == COUNT_KING:
        return 0
    raise ValueError(f"no fair counts {condition}")


def _more_pairs(one: i64, more_of_one: i64, other: i64, more_of_other: i64) -> i64:
    unpaired = 1 if one != other else 0  # half a pair is a start too
    return max(min(one + more_of_one, other + more_of_other) - min(one, other), unpaired)


def _pillars_by_a_plot(state: State, player: Player) -> i64:
    count: i64 = 0
    for town in player.pillar_towns:
        site = state.sites[town]
        if site.free_house_spaces > 0 and not site.has_house_of(player.seat):
            count += 1
    return count
