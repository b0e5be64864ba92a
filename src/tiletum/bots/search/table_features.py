"""The network's inputs that no move of the turn changes: the rivals, the fairs' values and the pack."""

from tiletum.bots.search.context import TURNS, Projects, TurnContext
from tiletum.bots.search.feature_writer import FeatureWriter
from tiletum.bots.search.sizes import PackSizes, pack_sizes, tile_size
from tiletum.engine.dice import die_ap
from tiletum.engine.native import i64
from tiletum.engine.phases import turned_wheel
from tiletum.engine.state import Player, State
from tiletum.engine.terms import CREST_TILE, FACES, JOKER, ROUNDS


def table_features(features: FeatureWriter, state: State, player: Player, context: TurnContext) -> None:
    features.flag("yet to begin", context.turns_left == TURNS)
    features.flag("last turn played", context.turns_left == 0)
    features.flag("two players", len(state.players) == 2)
    wheel = turned_wheel(state)
    for action in range(FACES):
        features.put("AP of the action next round", die_ap(wheel.index(action) + 1))
    tile = state.king_tile
    features.put("size of the king's tile", tile_size(tile))
    features.flag("it is a crest", tile is not None and tile.kind == CREST_TILE)
    rivals = [rival for rival in state.players if rival.seat != player.seat]
    _rivals(features, state, rivals)
    _fairs(features, state, rivals, context)
    _pack(features, state)


def _rivals(features: FeatureWriter, state: State, rivals: list[Player]) -> None:
    """What they will want, all of them together."""
    wants = [0] * 9
    markers = [0] * JOKER
    for rival in rivals:
        projects = Projects(state, rival)
        wants[0] += min(rival.gold, 6)
        wants[1] += max(projects.food - rival.food, 0)
        wants[2] += max(projects.wool - rival.wool, 0)
        wants[3] += max(projects.stone - rival.stone, 0)
        wants[4] += max(projects.iron - rival.iron, 0)
        wants[5] += rival.pillars_in_supply
        wants[6] += rival.houses_in_supply
        wants[7] += projects.rooms_to_fill + projects.empty_buildings
        wants[8] += len(rival.contracts)
        for action in range(JOKER):
            markers[action] += rival.marker(action)
    for amount in wants + markers:
        features.put("the rivals' mean", 2 * amount // len(rivals))


def _fairs(features: FeatureWriter, state: State, rivals: list[Player], context: TurnContext) -> None:
    distance = context.paths.distance
    for ahead in range(ROUNDS):
        number = min(state.round - 1 + ahead, ROUNDS - 1)
        fair, to_come = state.fairs[number], state.round + ahead <= ROUNDS
        features.put("value of the fair", fair.value if to_come else 0)
        if ahead > 0:
            threat: i64 = 0
            for rival in rivals:
                if not state.sites[fair.town].has_house_of(rival.seat):
                    threat += max(6 - distance[rival.merchant][fair.town], 0)
            features.put("rivals near it", threat if to_come else 0)
            roads: i64 = distance[state.fairs[number - 1].town][fair.town]
            features.put("roads from the fair before", min(roads, 8) if to_come else 0)


def _pack(features: FeatureWriter, state: State) -> None:
    """Each is kept within what training has met, so that an odd pack counts as the nearest usual one."""
    pack = state.pack
    sizes: PackSizes = pack_sizes(pack)
    features.flag("extra actions", pack.rules.extra_actions)
    features.put("contract VP for a good", sizes.vp_per_good - 22)
    features.put("size of a helper", sizes.helper - 14)
    features.put("size of a character", sizes.character - 7)
    features.put("roads of a town", sizes.roads - 24)
    features.put("corruption", sizes.corruption - 3)
    features.put("AP of the contract offer", sum(pack.contract_costs) - 8)
    features.put("warehouse", pack.warehouse_size - 3)
    features.put("the king's last VP", pack.king_last_vp)
