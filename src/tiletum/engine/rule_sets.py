"""The two rule sets. A pack's format picks one, and every difference between them is a switch here."""

from typing import Final


class RuleSet:
    """Rules 1 are our first reconstruction, kept for the games begun under them. Rules 2 are as published."""

    def __init__(self, number: int) -> None:
        published = number >= 2
        self.number: Final = number
        # The wheel's tile is taken with the die or never. Or else: at any moment until the turn ends.
        self.wheel_tile_is_choice: Final = published
        # AP from a reward interrupt the turn and stand apart. Or else: they add to those in hand.
        self.extra_actions: Final = published
        # With every contract space filled, no contract is taken or fulfilled. Or else: it scores alone.
        self.contracts_need_space: Final = published
        # A new marker adds to the die already taken. Or else: only to later dice.
        self.marker_adds_at_once: Final = published
        # The last King phase pays its leader VP. Or else: it offers a tile like the others.
        self.last_king_pays_vp: Final = published
        # A fair pairs any house with any pillar. Or else: only those in one town.
        self.fair_pairs_across_towns: Final = published
        # A fair counts the crests in the warehouse too. Or else: only those on buildings.
        self.fair_counts_stored_crests: Final = published
        # A fair counts every full building. Or else: only those with a crest as well.
        self.fair_counts_full_buildings: Final = published
        # A fair pays the king space held before the reset. Or else: the one held after it.
        self.fair_precedes_reset: Final = published
        # Between rounds each action moves to the next lower die value. Or else: to the next higher.
        self.wheel_turns_down: Final = published


RULE_SETS: Final = {1: RuleSet(1), 2: RuleSet(2)}
NEWEST_RULES: Final = max(RULE_SETS)
