"""The steps that the search tries from a position: single moves, and short runs that belong together.

Walking somewhere to do something is one step, as is buying what is missing and paying. Moves that cannot
gain by their timing are tried in one order only.
"""

from typing import Final

from tiletum.bots.search.atlas import Atlas
from tiletum.bots.search.node import Node
from tiletum.bots.search.outlook import Projects
from tiletum.engine import choices, dice, tasks, warehouse
from tiletum.engine.actions import architect, character, contract, merchant
from tiletum.engine.moves import Move
from tiletum.engine.native import i64
from tiletum.engine.pieces import Reward, Tile
from tiletum.engine.refusals import NEEDS_RESOURCES
from tiletum.engine.rewards import timing_refusal
from tiletum.engine.state import Player, State
from tiletum.engine.terms import (
    CHARACTER,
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
    NONE,
    PLAIN,
    RECOLOUR,
    REPEAT,
    RESOURCE_KINDS,
    STONE,
    WOOL,
)
from tiletum.engine.verbs import REFRESH

DEAREST_CHANGE: Final = 6  # gold


def steps(node: Node, atlas: Atlas) -> list[Node]:
    state, player = node.state, node.state.player
    found: list[Node] = []
    if state.choice != NONE:
        for move in choices.answers(state, player):
            _add(found, _after(node, move))
        return found
    if state.die_value == 0:
        _take_dice(found, node, RESOURCE_KINDS)
    else:
        if dice.wheel_tile_refusal(state) is None:
            _add(found, _after(node, state.pack.table.take_wheel))
        _send_architect(found, node, atlas)
        _send_merchant(found, node, atlas)
        _deal_in_contracts(found, node)
        _build_cathedrals(found, node)
    _hire_and_lodge(found, node)
    _use_warehouse(found, node)
    return found


def _after(node: Node, move: Move) -> Node:
    child = node.child()
    child.play(move)
    return child


def _add(found: list[Node], node: Node) -> None:
    state = node.state
    if state.choice == JOKER_DIE or state.choice == JOKER_REWARD:  # its worth is that of its answer
        for move in state.pack.table.choose_action:
            _add(found, _after(node, move))
        return
    cash_in(node)
    found.append(node)


def cash_in(node: Node) -> None:
    """Use the helpers that only pay goods or VP, since nothing is gained by keeping them."""
    state = node.state
    if state.choice == NONE:
        for tile in state.player.warehouse:
            if tile.kind == HELPER_TILE and _only_pays(tile.reward):
                node.play(state.pack.table.use[tile.rank])


def _only_pays(reward: Reward) -> bool:
    return reward.special == PLAIN and reward.any == 0 and reward.total_ap == 0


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


def _walked(node: Node, atlas: Atlas, walks: list[Move], origin: i64, goal: i64) -> Node:
    child = node.child()
    while origin != goal:
        origin = atlas.first_step[origin][goal]
        child.play(walks[origin])
    return child


def _send_architect(found: list[Node], node: Node, atlas: Atlas) -> None:
    state, player, table = node.state, node.state.player, node.state.pack.table
    if state.architect_ap == 0:
        return
    for town in atlas.by_distance[player.architect]:
        distance: i64 = atlas.distance[player.architect][town]
        if distance > state.architect_ap:
            break
        there = _walked(node, atlas, table.architect, player.architect, town)
        if architect.pillar_refusal(there.state, there.state.player) is None:
            _add(found, _after(there, table.pillar))
        if distance < state.architect_ap and _can_take(state, town):
            _add(found, _after(there, table.take_architect))
        if distance > 0:
            there.state.architect_ap = 0  # it has gone there to stay
            found.append(there)


def _send_merchant(found: list[Node], node: Node, atlas: Atlas) -> None:
    state, player, table = node.state, node.state.player, node.state.pack.table
    if state.merchant_ap == 0:
        return
    for town in atlas.by_distance[player.merchant]:
        distance: i64 = atlas.distance[player.merchant][town]
        if distance > state.merchant_ap:
            break
        there = _walked(node, atlas, table.merchant, player.merchant, town)
        if merchant.house_refusal(there.state, there.state.player) is None:
            _add(found, _after(there, table.house))
        if distance < state.merchant_ap and _can_take(state, town):
            _add(found, _after(there, table.take_merchant))
        if distance > 0:
            there.state.merchant_ap = 0
            found.append(there)


def _can_take(state: State, town: i64) -> bool:
    return warehouse.take_refusal(state, state.player, state.sites[town].tile) is None


def _hire_and_lodge(found: list[Node], node: Node) -> None:
    moves: list[Move] = []
    character.list_moves(node.state, node.state.player, moves)
    for move in moves:
        if move.verb != REFRESH:  # a gamble, which the planner weighs by sampling
            _add(found, _after(node, move))


def _deal_in_contracts(found: list[Node], node: Node) -> None:
    state, player, table = node.state, node.state.player, node.state.pack.table
    for move in table.contract:
        if contract.take_refusal(state, player, move.what) is None:
            _add(found, _after(node, move))
    if state.contract_ap == 0:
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
        if tile.kind == CONTRACT_TILE and node.state.die_value != 0:
            _fulfil(found, node, tile)
        elif tile.kind == CREST_TILE and not crest_tried:  # one crest is as good as another
            crest_tried = True
            _place_crest(found, node, tile)
        elif tile.kind == HELPER_TILE:
            _use_helper(found, node, tile)


def _fulfil(found: list[Node], node: Node, tile: Tile) -> None:
    player, cost = node.state.player, tile.cost
    gold = cost.gold
    for resource in range(GOLD + 1, RESOURCE_KINDS):
        amount: i64 = cost.amounts[resource]
        gold += max(amount - player.amount(resource), 0) * GOLD_PER_RESOURCE
    if gold <= player.gold:
        child = node.child()
        for resource in range(GOLD + 1, RESOURCE_KINDS):
            _buy(child, resource, cost.amounts[resource])
        child.play(node.state.pack.table.fulfil[tile.rank][0])
        _add(found, child)


def _place_crest(found: list[Node], node: Node, tile: Tile) -> None:
    state = node.state
    for move in state.pack.table.crest[tile.rank]:
        plan = state.pack.plans[move.where]
        if state.player.buildings[move.where].crest is None and timing_refusal(state, plan.reward) is None:
            _buy_and_play(found, node, move, FOOD, plan.food)


def _use_helper(found: list[Node], node: Node, tile: Tile) -> None:
    state, reward = node.state, tile.reward
    if timing_refusal(state, reward) is not None:
        return
    use = state.pack.table.use[tile.rank]
    if reward.special == RECOLOUR:
        used = _after(node, use)
        for move in state.pack.table.choose_resource:
            recoloured = _after(used, move)
            _take_dice(found, recoloured, 1)
    elif state.die_value != 0 or _helps_before_the_die(reward):
        _add(found, _after(node, use))


def _helps_before_the_die(reward: Reward) -> bool:
    """Only gold to change the die, or a building completed in time for its marker, needs to come first."""
    return reward.any > 0 or reward.ap[CHARACTER] > 0 or reward.special == REPEAT
