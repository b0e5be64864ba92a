"""What is left to spend part-way through a turn: at a fixed worth, or for the network to weigh."""

from typing import Final

from tiletum.bots.search.feature_writer import FeatureWriter
from tiletum.engine.choices import answering_verb
from tiletum.engine.native import i64
from tiletum.engine.state import State
from tiletum.engine.terms import (
    ARCHITECT,
    CONTRACT,
    FREE_HOUSE,
    FREE_PILLAR,
    JUMP_ARCHITECT,
    JUMP_MERCHANT,
    KING,
    MERCHANT,
    NONE,
    REPEAT,
)
from tiletum.engine.verbs import CHOOSE_RESOURCE

STEP_IN_AP: Final = 0.5  # a piece's step can only walk, so it promises less than an AP
COUNTED_AP: Final = 6  # each of these has a worth of its own; any more share one
PICK: Final = 4  # the places in `unspent_values` that follow the four actions'
OTHER_CHOICE: Final = 5


def unspent_value(state: State, unspent_values: list[float]) -> float:
    value = (
        float(state.architect_ap) * unspent_values[0]
        + float(state.merchant_ap) * unspent_values[1]
        + float(state.character_ap) * unspent_values[2]
        + float(state.contract_ap) * unspent_values[3]
    )
    extra = state.extra
    while extra is not None:
        ap = float(extra.ap + extra.placements) + STEP_IN_AP * float(extra.steps)
        value += ap * unspent_values[extra.action]
        extra = extra.waiting
    if state.choice == NONE:
        return value
    if answering_verb(state.choice) == CHOOSE_RESOURCE:
        return value + float(state.choice_amount) * unspent_values[PICK]
    return value + unspent_values[OTHER_CHOICE]


def unspent_features(features: FeatureWriter, state: State) -> None:
    """The network says what one of each is worth in the position."""
    for action in range(KING):
        ap = state.held_ap(action)
        steps: i64 = 0
        placements: i64 = 0
        extra = state.extra
        while extra is not None:
            if extra.action == action:
                ap += extra.ap
                steps += extra.steps
                placements += extra.placements
            extra = extra.waiting
        for count in range(COUNTED_AP):
            features.flag("an AP", ap > count)
        features.put("more AP", ap - COUNTED_AP)
        if action == ARCHITECT or action == MERCHANT:
            features.put("steps", steps)
            features.put("placements", placements)
    choice = state.choice
    picking = choice != NONE and answering_verb(choice) == CHOOSE_RESOURCE
    features.put("picks", state.choice_amount if picking else 0)
    features.flag("a house anywhere", choice == FREE_HOUSE)
    features.flag("a pillar anywhere", choice == FREE_PILLAR)
    features.flag("the architect's jump", choice == JUMP_ARCHITECT)
    features.flag("the merchant's jump", choice == JUMP_MERCHANT)
    features.flag("a repeat", choice == REPEAT)
    features.flag("the first trade", not state.traded and state.ap(CONTRACT) > 0)
    features.flag("tasks", True)


def fixed_worths(unspent_values: list[float]) -> list[float]:
    """The worth of each of `unspent_features` that gives `unspent_value`."""
    worths: list[float] = []
    for action in range(KING):
        worths += [unspent_values[action]] * (COUNTED_AP + 1)
        if action == ARCHITECT or action == MERCHANT:
            worths += [STEP_IN_AP * unspent_values[action], unspent_values[action]]
    return [*worths, unspent_values[PICK], *[unspent_values[OTHER_CHOICE]] * 5, 0.0, 0.0]
