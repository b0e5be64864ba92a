"""Why a move is refused, in words."""

from collections.abc import Mapping
from typing import Any

from tiletum.engine.components import Pack
from tiletum.text import names
from tiletum.text.message import Message, msg

SENTENCES = {
    "game_over": msg("The game is over."),
    "king_choice_open": msg("Take the king's tile or skip it: nothing else can be done in the King phase."),
    "not_king_phase": msg("The king's tile can be taken only in the King phase."),
    "no_choice": msg("There is nothing to choose now."),
    "die_already_taken": msg("You have already taken this turn's die."),
    "die_not_taken": msg("You must take a die first."),
    "no_such_die": msg("There is no {die} on the wheel."),
    "change_needs_gold": msg("Changing a {rolled} to a {value} needs {needs} gold, you have {has}."),
    "needs_ap": msg("That needs {needs} {action} AP, you have {has}."),
    "no_tile_there": msg("There is no tile there."),
    "warehouse_full": msg("Your warehouse is full: use, lodge, fulfil or place a tile to make room."),
    "crest_already_owned": msg("You already have that crest."),
    "not_in_warehouse": msg("That tile is not in your warehouse."),
    "no_road": msg("No road leads from {origin} to {town}."),
    "already_there": msg("That piece is already there."),
    "no_pillar_in_supply": msg("You have no pillar in supply. Fulfilling a contract frees one."),
    "no_cathedral": msg("{town} has no cathedral in this game."),
    "one_pillar_per_cathedral": msg("You already have a pillar in {town}."),
    "no_pillar_space": msg("{town} has no free pillar space."),
    "no_house_in_supply": msg("You have no house in supply. Filling a building frees one."),
    "one_house_per_town": msg("You already have a house in {town}."),
    "no_house_space": msg("{town} has no free house space."),
    "not_on_offer": msg("That character is not on offer."),
    "offer_empty": msg("The character offer is empty."),
    "room_taken": msg("Floor {floor} of building {building} is taken."),
    "building_of_other_action": msg("Building {building} takes only characters of the {action} action."),
    "action_in_other_building": msg("Your characters of the {action} action live in building {other}."),
    "nothing_to_trade": msg("You have no {resource} to give."),
    "building_has_crest": msg("Building {building} already has a crest."),
    "no_pillar_there": msg("You have no pillar in {town}."),
    "cathedral_already_built": msg("You have already built at the cathedral of {town}."),
    "no_cathedral_tile": msg("The cathedral of {town} has no tile left."),
    "only_after_die": msg("That works only after you have taken the die."),
    "only_before_die": msg("That works only before you take the die."),
    "nobody_lodged": msg("Nobody lives in building {building}."),
    "extra_open": msg("An extra {action} action is in play: use it or finish it first."),
    "no_extra": msg("No extra action is open."),
    "extra_not_begun": msg("A helper's extra action must be begun: make at least one {action} move."),
    "wheel_tile_missed": msg("The wheel's tile can be taken only together with the die."),
    "no_contract_space": msg("All your contract spaces are filled."),
    "road_space": msg("Nothing can be built on a road space."),
    "cathedral_closed": msg("The cathedral of {town} is closed in this game."),
    "nothing_to_undo": msg("There is no move to take back."),
    "cannot_be_undone": msg('"{move}" cannot be taken back: it revealed something or passed play on.'),
}
ASKED = {
    **dict.fromkeys(("reward", "trade", "recolour"), msg("a resource")),
    **dict.fromkeys(("joker", "joker-die"), msg("an action")),
    **dict.fromkeys(("jump-architect", "jump-merchant", "house", "pillar"), msg("a town")),
    "repeat": msg("a building"),
    "wheel-tile": msg("whether to take the wheel's tile"),
}


def refusal_text(code: str, figures: Mapping[str, Any], pack: Pack) -> Message:
    """See `engine/refusals.py` for the codes and `engine/refusal_details.py` for their figures."""
    if code == "unknown_move":
        if figures["nearest"] is None:
            return msg('"{move}" is not a move.', **figures)
        return msg('"{move}" is not a move. Did you mean "{nearest}"?', **figures)
    if code == "needs_resources":
        return names.joined(
            msg(
                "That needs {cost}, you have {has}.",
                cost=names.amount(s["resource"], s["needs"]),
                has=s["has"],
            )
            for s in figures["short"]
        )
    if code == "choice_open":
        return msg("A choice is open: first choose {what}.", what=ASKED[figures["cause"]])
    worded = dict(figures)
    if code == "no_such_die":
        worded["die"] = names.die(figures["resource"], figures["rolled"])
    worded |= {key: names.town(pack, figures[key]) for key in ("town", "origin") if key in figures}
    if "resource" in figures:
        worded["resource"] = names.resource(figures["resource"])
    if "action" in figures:
        worded["action"] = names.action(figures["action"])
    return Message(SENTENCES[code].text, worded)
