"""Every reason for which a move can be refused. `refusal_details.py` adds the details, `text/` the words."""

from typing import Final


class Refusal:
    def __init__(self, code: str, rule: str) -> None:
        self.code = code
        self.rule = rule  # the topic of the rule book that explains it


GAME_OVER: Final = Refusal("game_over", "overview")
KING_CHOICE_OPEN: Final = Refusal("king_choice_open", "king-phase")
NOT_KING_PHASE: Final = Refusal("not_king_phase", "king-phase")
CHOICE_OPEN: Final = Refusal("choice_open", "choices")
NO_CHOICE: Final = Refusal("no_choice", "choices")
DIE_ALREADY_TAKEN: Final = Refusal("die_already_taken", "dice")
DIE_NOT_TAKEN: Final = Refusal("die_not_taken", "turn")
NO_SUCH_DIE: Final = Refusal("no_such_die", "dice")
CHANGE_NEEDS_GOLD: Final = Refusal("change_needs_gold", "dice")
NEEDS_AP: Final = Refusal("needs_ap", "action-points")
NO_TILE_THERE: Final = Refusal("no_tile_there", "tiles")
WAREHOUSE_FULL: Final = Refusal("warehouse_full", "tiles")
CREST_ALREADY_OWNED: Final = Refusal("crest_already_owned", "crests")
NOT_IN_WAREHOUSE: Final = Refusal("not_in_warehouse", "tiles")
NO_ROAD: Final = Refusal("no_road", "action-points")
ALREADY_THERE: Final = Refusal("already_there", "choices")
NO_PILLAR_IN_SUPPLY: Final = Refusal("no_pillar_in_supply", "architect")
NO_CATHEDRAL: Final = Refusal("no_cathedral", "architect")
ONE_PILLAR_PER_CATHEDRAL: Final = Refusal("one_pillar_per_cathedral", "architect")
NO_PILLAR_SPACE: Final = Refusal("no_pillar_space", "architect")
NO_HOUSE_IN_SUPPLY: Final = Refusal("no_house_in_supply", "merchant")
ONE_HOUSE_PER_TOWN: Final = Refusal("one_house_per_town", "merchant")
NO_HOUSE_SPACE: Final = Refusal("no_house_space", "merchant")
NOT_ON_OFFER: Final = Refusal("not_on_offer", "character")
OFFER_EMPTY: Final = Refusal("offer_empty", "character")
ROOM_TAKEN: Final = Refusal("room_taken", "buildings")
BUILDING_OF_OTHER_ACTION: Final = Refusal("building_of_other_action", "buildings")
ACTION_IN_OTHER_BUILDING: Final = Refusal("action_in_other_building", "buildings")
NOTHING_TO_TRADE: Final = Refusal("nothing_to_trade", "contract")
NEEDS_RESOURCES: Final = Refusal("needs_resources", "tasks")
BUILDING_HAS_CREST: Final = Refusal("building_has_crest", "crests")
NO_PILLAR_THERE: Final = Refusal("no_pillar_there", "cathedrals")
CATHEDRAL_ALREADY_BUILT: Final = Refusal("cathedral_already_built", "cathedrals")
NO_CATHEDRAL_TILE: Final = Refusal("no_cathedral_tile", "cathedrals")
ONLY_AFTER_DIE: Final = Refusal("only_after_die", "helpers")
ONLY_BEFORE_DIE: Final = Refusal("only_before_die", "helpers")
NOBODY_LODGED: Final = Refusal("nobody_lodged", "helpers")
EXTRA_OPEN: Final = Refusal("extra_open", "extra-actions")
NO_EXTRA: Final = Refusal("no_extra", "extra-actions")
EXTRA_NOT_BEGUN: Final = Refusal("extra_not_begun", "extra-actions")
WHEEL_TILE_MISSED: Final = Refusal("wheel_tile_missed", "dice")
NO_CONTRACT_SPACE: Final = Refusal("no_contract_space", "contract")
ROAD_SPACE: Final = Refusal("road_space", "action-points")
CATHEDRAL_CLOSED: Final = Refusal("cathedral_closed", "architect")
