"""Legal moves that a player would probably regret, and why."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from tiletum.engine import verbs
from tiletum.engine.actions.character import room_refusal
from tiletum.engine.extras import open_extras
from tiletum.engine.moves import Move
from tiletum.engine.pieces import Reward, Tile
from tiletum.engine.rewards import does_nothing
from tiletum.engine.rules import legal_moves
from tiletum.engine.state import Extra, State
from tiletum.engine.targets import tile_of
from tiletum.engine.terms import (
    ACTIONS,
    ARCHITECT,
    CHARACTER_TILE,
    CONTRACT_TILE,
    CREST_TILE,
    FREE_HOUSE,
    FREE_PILLAR,
    KING,
    NONE,
    PASSES,
    RECOLOUR,
    ROUNDS,
)
from tiletum.engine.warehouse import can_fulfil_more
from tiletum.scene.extras import can_place, holdings, is_idle
from tiletum.scene.shortcuts import affordable_tasks
from tiletum.scene.trial import in_turn, passes_play_on, reached, tried
from tiletum.text import names
from tiletum.text.message import Message, msg
from tiletum.text.tiles import tile_name

SPENDING = (verbs.LODGE, verbs.FULFIL, verbs.CREST, verbs.USE)


def warning(state: State, moves: Sequence[Move]) -> Message | None:
    """What to ask before these legal moves of one turn, if anything. `state` must be `imagined`."""
    if moves[-1].verb == verbs.END:
        said = list(_left_over(state, reached(state, moves[:-1])))
    else:
        said = [words for played in in_turn(state, moves) if (words := _about_move(*played)) is not None]
        said += _wasted_extras(state, moves)
    return names.joined(said) if said else None


def _about_move(state: State, move: Move) -> Message | None:
    tile = tile_of(state, move)
    if tile is not None and move.verb not in SPENDING:
        return _dead_weight(state, tile)
    if move.verb == verbs.CREST:
        return _wasted(state, state.pack.buildings[move.where].reward)
    if tile is not None and move.verb == verbs.USE:
        return _wasted(state, tile.reward) or _beyond_the_track(state, move)
    if move.verb in (verbs.DIE, verbs.CHOOSE_ACTION):
        return _beyond_the_track(state, move)
    if move.verb == verbs.DONE and state.extra is not None and not is_idle(state):
        return _loss(holdings(state.extra))
    return None


def is_last_turn(state: State) -> bool:
    return state.round == ROUNDS and state.pass_number == PASSES


def _loss(counts: Mapping[str, int]) -> Message:
    return msg("You would lose {ap}.", ap=names.listed(names.amounts(counts)))


def _left_over(before: State, state: State) -> Iterator[Message]:
    """`state` is `before` with its extra actions closed."""
    if lost := sum(map(holdings, open_extras(before)), +Counter(ap_held(state))):
        yield _loss(lost)
    legal = legal_moves(state)
    # Keeping a helper, or gold, for a later turn is ordinary play, until there is no later turn.
    if is_last_turn(state):
        legal += [moves[-1] for moves in affordable_tasks(state)]
    chances: dict[str, Message] = {}
    for move in legal:
        if (chance := _chance(state, move)) is not None:
            chances[str(chance)] = chance
    if chances:
        yield msg("You can still {chances}.", chances=names.alternatives(chances.values()))


def ap_held(state: State) -> dict[str, int]:
    """The turn's own, without those of extra actions."""
    return {ACTIONS[action]: state.held_ap(action) for action in range(KING)}


def _chance(state: State, move: Move) -> Message | None:
    if move.verb == verbs.CATHEDRAL:
        town = names.town(state.pack, state.pack.towns[move.what].id)
        return msg("build at the cathedral of {town}", town=town)
    tile = tile_of(state, move)
    if tile is None:
        return None
    name = tile_name(state.pack, tile.id)
    match move.verb:
        case verbs.TAKE_WHEEL if _dead_weight(state, tile) is None:
            return msg("take the {tile} for free", tile=name)
        case verbs.FULFIL:
            return msg("fulfil the {tile}", tile=name)
        case verbs.CREST:
            return msg("place the {tile}", tile=name)
        case verbs.USE if is_last_turn(state):
            return msg("use the {tile}", tile=name)
    return None


def _dead_weight(state: State, tile: Tile) -> Message | None:
    player = state.player
    if tile.kind == CHARACTER_TILE and not any(
        room_refusal(player, tile, number, floor) is None
        for number, printed in enumerate(state.pack.buildings)
        for floor in range(1, int(printed.rooms) + 1)
    ):
        return msg("No room can ever take this character: it would fill a warehouse space for good.")
    if tile.kind == CREST_TILE and all(building.crest is not None for building in player.buildings):
        return msg("All your buildings have a crest: this one would fill a warehouse space for good.")
    stored = sum(each.kind == CONTRACT_TILE for each in player.warehouse)
    if tile.kind == CONTRACT_TILE and not can_fulfil_more(state, player, stored + 1):
        return msg(
            "The contracts in your warehouse already need all your free contract spaces:"
            " one of them, or this one, could never be fulfilled."
        )
    return None


def _wasted(state: State, reward: Reward) -> Message | None:
    if reward.special == RECOLOUR and state.recolour != NONE:
        return msg("This would only replace the resource that you have already chosen for the die.")
    if not does_nothing(state, state.player, reward):
        return None
    if reward.special == FREE_PILLAR and state.player.pillars_in_supply == 0:
        return msg("The reward would do nothing: you have no pillar in supply.")
    if reward.special == FREE_PILLAR:
        return msg("The reward would do nothing: no cathedral has room for your pillar.")
    if reward.special != FREE_HOUSE:
        return msg("The reward would do nothing: you have no lodged character.")
    if state.player.houses_in_supply == 0:
        return msg("The reward would do nothing: you have no house in supply.")
    return msg("The reward would do nothing: no town has room for your house.")


def _wasted_extras(state: State, moves: Sequence[Move]) -> Iterator[Message]:
    """Of the extra actions that these moves open, or use in part."""
    if passes_play_on(state, moves[-1]) or moves[0].verb == verbs.DIE:
        return
    after, known = reached(state, moves), open_extras(state)
    for extra in open_extras(after):
        if extra in known:
            break
        if extra.placements and not can_place(after, extra):
            if not _was_lost_anyway(state, extra):
                yield _no_site(after, extra)
        elif extra.must_spend and extra is after.extra and is_idle(after):
            action = names.action(ACTIONS[extra.action])
            yield msg("The reward would do nothing: you could make no {action} move.", action=action)


def _was_lost_anyway(before: State, rest: Extra) -> bool:
    """This is what is left of the extra action that was in play, and no better move would have saved it."""
    used = before.extra
    if used is None or used.action != rest.action or used.waiting is not rest.waiting or not used.placements:
        return False
    return used.placements > rest.placements or not can_place(before, used)


def _no_site(state: State, extra: Extra) -> Message:
    if extra.action == ARCHITECT:
        if state.player.pillars_in_supply == 0:
            return msg("The free pillar would be lost: you have none in supply.")
        return msg("The free pillar would be lost: your architect could reach no place for it.")
    if state.player.houses_in_supply == 0:
        return msg("The free house would be lost: you have none in supply.")
    return msg("The free house would be lost: your merchant could reach no place for it.")


def _beyond_the_track(state: State, move: Move) -> Message | None:
    if state.player.king < state.pack.king_end:
        return None
    _, events = tried(state, [move])
    if any(event["type"] == "king" for event in events):
        return msg("You are at the end of the king track: these AP would be lost.")
    return None
