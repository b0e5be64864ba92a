"""What the player to move should do now."""

from tiletum.engine import scoring
from tiletum.engine.dice import wheel_action
from tiletum.engine.rules import extra_moves
from tiletum.engine.state import Extra, State
from tiletum.engine.terms import (
    ACTION_PHASE,
    ACTIONS,
    CAUSES,
    HELPER_TILE,
    KING_PHASE,
    NONE,
    OVER,
    PASSES,
    RECOLOUR,
    RESOURCES,
)
from tiletum.game import Game
from tiletum.scene.extras import in_brief, is_idle
from tiletum.scene.warnings import ap_held, is_last_turn
from tiletum.text import names
from tiletum.text.message import Message, msg, plural
from tiletum.text.tiles import tile_name


def prompt(game: Game) -> Message:
    state = game.state
    if state.phase == OVER:
        return msg("The game is over.")
    if state.phase == KING_PHASE and state.king_tile is not None:
        tile = tile_name(state.pack, state.king_tile.id)
        return msg("You lead on the king track: take the {tile}, or leave it.", tile=tile)
    if state.choice != NONE:
        return _question(state)
    if state.extra is not None:
        return _extra(state, state.extra)
    if state.die_value == 0 and state.recolour != NONE:
        return msg("Take a die: it will pay {resource}.", resource=names.resource(RESOURCES[state.recolour]))
    if state.die_value == 0:
        return msg("Take a die.")
    if held := names.amounts(ap_held(state)):
        return msg("Spend {ap}, or end your turn.", ap=names.listed(held))
    return msg("Do any tasks, then end your turn.")


def _extra(state: State, extra: Extra) -> Message:
    action = names.action(ACTIONS[extra.action])
    if extra_moves(state, extra):
        return msg("Extra {action} action: {left}.", action=action, left=in_brief(extra))
    if is_idle(state):
        return msg("The extra {action} action can do nothing: finish it.", action=action)
    return msg("The extra {action} action needs a task first.", action=action)


def _question(state: State) -> Message:
    match CAUSES[state.choice]:
        case "wheel-tile" if (tile := state.wheel_tiles[wheel_action(state)]) is not None:
            return msg("Take the {tile} with your die, or leave it.", tile=tile_name(state.pack, tile.id))
        case "joker" | "joker-die":
            return msg("Choose the action in which to gain {n} AP.", n=state.choice_amount)
        case "recolour":
            return msg("Choose the resource that your die will pay.")
        case "repeat":
            return msg("Choose the building whose characters give their rewards again.")
        case "jump-architect" | "jump-merchant" as cause:
            piece = names.action(cause.removeprefix("jump-"))
            return msg("Choose any town for your {piece} to jump to.", piece=piece)
        case "house":
            return msg("Choose any town in which to build a house.")
        case "pillar":
            return msg("Choose any cathedral at which to raise a pillar.")
        case "trade":
            return msg("Your first trade of the turn earns a resource: choose it.")
        case "reward":
            return plural("Choose {n} resource.", "Choose {n} resources.", state.choice_amount)
    raise ValueError(f"no question for the cause {state.choice}")


def tips(game: Game) -> list[Message]:
    """Chances that are about to pass."""
    state, player = game.state, game.state.player
    if state.phase != ACTION_PHASE or state.choice != NONE:
        return []
    found = []
    recolours = any(tile.kind == HELPER_TILE and tile.reward.special == RECOLOUR for tile in player.warehouse)
    if recolours and state.die_value == 0 and state.recolour == NONE:
        found.append(msg("Your helper that changes the die's resource works only now, before the die."))
    fair = state.fairs[state.round - 1]
    vp = scoring.fair_vp(state, player, fair)
    if state.pass_number == PASSES and vp > 0 and not scoring.attends(state, player, fair):
        town = names.town(state.pack, state.pack.towns[fair.town].id)
        found.append(
            msg(
                "Last chance to reach the fair in {town}, worth {vp} to you.",
                town=town,
                vp=names.amount("vp", vp),
            )
        )
    if state.pass_number == PASSES and vp < 0 and scoring.attends(state, player, fair):
        loss = names.amount("vp", -vp)
        found.append(msg("As you stand on the king track, this round's fair would cost you {vp}.", vp=loss))
    if is_last_turn(state):
        found.append(msg("Last turn: your warehouse scores nothing."))
    return found
