"""The steps that the search tries from a position: single moves, and short runs that belong together.

Walking somewhere to do something is one step, as is buying what is missing and paying. Moves that cannot
gain by their timing are tried in one order only.
"""

from typing import Final

from tiletum.bots.search.context import Projects
from tiletum.bots.search.node import Node
from tiletum.bots.search.paths import ShortestPaths
from tiletum.engine import choices, dice, rules, tasks, verbs
from tiletum.engine.actions import character, roads
from tiletum.engine.moves import Move
from tiletum.engine.native import i64
from tiletum.engine.pieces import Reward, Tile
from tiletum.engine.refusals import NEEDS_RESOURCES
from tiletum.engine.rewards import timing_refusal
from tiletum.engine.state import Player, State
from tiletum.engine.terms import (
    ARCHITECT,
    CHARACTER,
    CONTRACT,
    CONTRACT_TILE,
    CREST_TILE,
    FACES,
    FOOD,
    GOLD,
    GOLD_PER_RESOURCE,
    HELPER_TILE,
    IRON,
    JOKER_DIE,
    JOKER_REWARD,
    MERCHANT,
    NONE,
    PLAIN,
    RECOLOUR,
    REPEAT,
    RESOURCE_KINDS,
    STONE,
    WHEEL_TILE,
    WOOL,
)

DEAREST_CHANGE: Final = 6  # gold
FEW_PICKS: Final = 5


def steps(node: Node, paths: ShortestPaths) -> list[Node]:
    state = node.state
    found: list[Node] = []
    if state.choice != NONE:
        _answer(found, node)
        return found
    if state.die_value == 0 and state.extra is None:
        _take_dice(found, node, RESOURCE_KINDS)
    else:
        _try_the_rest(found, node)
        _send(found, node, paths, ARCHITECT)
        _send(found, node, paths, MERCHANT)
        _deal_in_contracts(found, node)
        _build_cathedrals(found, node)
    _hire_and_lodge(found, node)
    _use_warehouse(found, node)
    return found


def closing_steps(node: Node) -> list[Node]:
    """The few that lead straight to the end of the turn."""
    state = node.state
    found: list[Node] = []
    if state.choice != NONE:
        _answer(found, node)
    elif state.extra is None:
        _take_dice(found, node, RESOURCE_KINDS)
    elif rules.done_refusal(state) is None:
        _add(found, _after(node, state.pack.table.done))
    else:
        _add(found, _after(node, rules.extra_moves(state, state.extra)[0]))
    return found


def _answer(found: list[Node], node: Node) -> None:
    """Of many resources to pick, a step picks several alike."""
    state = node.state
    for move in choices.answers(state, state.player):
        child = _after(node, move)
        if move.verb == verbs.CHOOSE_RESOURCE:
            for _ in range(state.choice_amount // FEW_PICKS):
                child.play(move)
        _add(found, child)


def _try_the_rest(found: list[Node], node: Node) -> None:
    """Each legal move that no other step stands for."""
    for move in rules.legal_moves(node.state):
        if not _is_covered(move.verb):
            _add(found, _after(node, move))


def _is_covered(verb: i64) -> bool:
    """The moves of the four actions and the tasks have steps below, and ending is the search's own affair."""
    return verbs.action_of(verb) != NONE or verbs.BUY <= verb <= verbs.END


def _after(node: Node, move: Move) -> Node:
    child = node.child()
    child.play(move)
    return child


def _add(found: list[Node], node: Node) -> None:
    state = node.state
    # These choices are worth what their answers are.
    if state.choice == JOKER_DIE or state.choice == JOKER_REWARD:
        for move in state.pack.table.choose_action:
            _add(found, _after(node, move))
    elif state.choice == WHEEL_TILE:
        tile = state.wheel_tiles[dice.wheel_action(state)]
        _add(found, _after(node, state.pack.table.take_wheel))
        if tile is not None and not _only_pays(tile):
            _add(found, _after(node, state.pack.table.skip))
    else:
        cash_in(node)
        found.append(node)


def cash_in(node: Node) -> None:
    """Use the helpers that only pay goods or VP, since nothing is gained by keeping them."""
    state = node.state
    if state.choice == NONE and state.extra is None:
        for tile in state.player.warehouse:
            if _only_pays(tile):
                node.play(state.pack.table.use[tile.rank])


def _only_pays(tile: Tile) -> bool:
    reward = tile.reward
    return (
        tile.kind == HELPER_TILE and reward.special == PLAIN and reward.any == 0 and not reward.gives_action
    )


def _take_dice(found: list[Node], node: Node, colours: i64) -> None:
    """For each colour and value, the cheapest die. With `colours` 1, colour is of no account."""
    state = node.state
    budget = min(state.player.gold, DEAREST_CHANGE)
    for colour in range(colours):
        for value in range(1, FACES + 1):
            cheapest: i64 = NONE
            price = budget + 1
            for each in state.dice:
                die: i64 = each
                cost = dice.change_cost(state, die % FACES + 1, value)
                if cost < price and (colours == 1 or die // FACES == colour):
                    cheapest, price = die, cost
            if cheapest != NONE:
                _add(found, _after(node, state.pack.table.die[cheapest][value - 1]))


def _send(found: list[Node], node: Node, paths: ShortestPaths, action: i64) -> None:
    """The architect or the merchant, to each town in reach: to build there, take its tile, or stay."""
    state, table = node.state, node.state.pack.table
    reach = roads.reach(state, action)
    if reach + state.placements(action) == 0:
        return
    origin = state.player.architect if action == ARCHITECT else state.player.merchant
    walks = table.architect if action == ARCHITECT else table.merchant
    deeds = (
        [table.pillar, table.take_architect] if action == ARCHITECT else [table.house, table.take_merchant]
    )
    reached = {int(origin): node}
    stays: list[Node] = []  # kept together, since the encoder is quickest on a run of like positions
    for town in paths.by_distance[origin]:
        distance: i64 = paths.distance[origin][town]
        if distance > reach:
            break
        there = node if distance == 0 else _after(reached[paths.previous[origin][town]], walks[town])
        for deed in deeds:
            if rules.refusal(there.state, deed) is None:
                _add(found, _after(there, deed))
        if distance == 0:
            continue
        if distance < reach:
            reached[town], there = there, there.child()
        if state.extra is None:  # it has gone there to stay
            there.state.add_ap(action, -there.state.held_ap(action))
        elif distance < reach + state.placements(action):
            there.play(table.done)
        _add(stays, there)
    found += stays


def _hire_and_lodge(found: list[Node], node: Node) -> None:
    state = node.state
    if state.ap(CHARACTER) == 0:
        return
    moves: list[Move] = []
    character.list_moves(state, state.player, moves)
    # A refresh is a gamble, which the planner weighs by sampling. But it may be the only way to begin.
    forced = len(moves) == 1 and state.extra is not None and state.extra.must_spend
    for move in moves:
        if move.verb != verbs.REFRESH or forced:
            _add(found, _after(node, move))


def _deal_in_contracts(found: list[Node], node: Node) -> None:
    state, player, table = node.state, node.state.player, node.state.pack.table
    for move in table.contract:
        if rules.refusal(state, move) is None:
            _add(found, _after(node, move))
    if state.ap(CONTRACT) == 0:
        return
    projects = Projects(state, player)
    first = _most_spare(player, projects, NONE)
    for given in (first, _most_spare(player, projects, first)):
        if given != NONE:
            for move in table.trade[given]:
                _add(found, _after(node, move))


def _most_spare(player: Player, projects: Projects, but: i64) -> i64:
    best: i64 = NONE
    most: i64 = 0
    for resource in range(RESOURCE_KINDS):
        spare = player.amount(resource) - _needed(projects, resource)
        if resource != but and player.amount(resource) > 0 and (best == NONE or spare > most):
            best, most = resource, spare
    return best


def _needed(projects: Projects, resource: i64) -> i64:
    if resource == WOOL:
        return projects.wool
    if resource == IRON:
        return projects.iron
    if resource == STONE:
        return projects.stone
    return projects.food if resource == FOOD else 0


def _buy(node: Node, resource: i64, wanted: i64) -> None:
    while node.state.player.amount(resource) < wanted:
        node.play(node.state.pack.table.buy[resource - 1])


def _buy_and_play(found: list[Node], node: Node, move: Move, resource: i64, price: i64) -> None:
    player = node.state.player
    if (price - player.amount(resource)) * GOLD_PER_RESOURCE <= player.gold:
        child = node.child()
        _buy(child, resource, price)
        child.play(move)
        _add(found, child)


def _build_cathedrals(found: list[Node], node: Node) -> None:
    state, player = node.state, node.state.player
    for town in player.pillar_towns:
        move, refusal = state.pack.table.cathedral[town], tasks.cathedral_refusal(state, player, town)
        if move is not None and (refusal is None or refusal is NEEDS_RESOURCES):
            _buy_and_play(found, node, move, STONE, state.sites[town].stone)


def _use_warehouse(found: list[Node], node: Node) -> None:
    crest_tried = False
    for tile in node.state.player.warehouse:
        if tile.kind == CONTRACT_TILE and _is_time(node.state):
            _fulfil(found, node, tile)
        elif tile.kind == CREST_TILE and not crest_tried:  # one crest is as good as another
            crest_tried = True
            _place_crest(found, node, tile)
        elif tile.kind == HELPER_TILE:
            _use_helper(found, node, tile)


def _fulfil(found: list[Node], node: Node, tile: Tile) -> None:
    state, player = node.state, node.state.player
    for move in state.pack.table.fulfil[tile.rank]:
        refusal, cost = tasks.fulfil_refusal(state, player, tile, move.where), tile.payments[move.where]
        gold = cost.gold
        for resource in range(GOLD + 1, RESOURCE_KINDS):
            amount: i64 = cost.amounts[resource]
            gold += max(amount - player.amount(resource), 0) * GOLD_PER_RESOURCE
        if gold <= player.gold and (refusal is None or refusal is NEEDS_RESOURCES):
            child = node.child()
            for resource in range(GOLD + 1, RESOURCE_KINDS):
                _buy(child, resource, cost.amounts[resource])
            child.play(move)
            _add(found, child)


def _place_crest(found: list[Node], node: Node, tile: Tile) -> None:
    state = node.state
    for move in state.pack.table.crest[tile.rank]:
        printed = state.pack.buildings[move.where]
        if state.player.buildings[move.where].crest is None and timing_refusal(state, printed.reward) is None:
            _buy_and_play(found, node, move, FOOD, printed.food)


def _use_helper(found: list[Node], node: Node, tile: Tile) -> None:
    state, reward = node.state, tile.reward
    if tasks.use_refusal(state, state.player, tile) is not None:
        return
    use = state.pack.table.use[tile.rank]
    if reward.special == RECOLOUR:
        used = _after(node, use)
        for move in state.pack.table.choose_resource:
            recoloured = _after(used, move)
            _take_dice(found, recoloured, 1)
    elif _is_time(state) or _helps_before_the_die(reward):
        _add(found, _after(node, use))


def _is_time(state: State) -> bool:
    """Most tiles are best kept until the die is known, unless their space is needed for the wheel's tile."""
    if state.die_value != 0 or state.extra is not None:
        return True
    return state.pack.rules.wheel_tile_is_choice and len(state.player.warehouse) == state.pack.warehouse_size


def _helps_before_the_die(reward: Reward) -> bool:
    """Only gold to change the die, or a building completed in time for its marker, needs to come first."""
    return reward.any > 0 or reward.ap[CHARACTER] > 0 or reward.special == REPEAT
