import json
import os
import subprocess
import sys

import pytest

import tiletum
from tests.games import summary

PINNED = {path.stem: json.loads((summary.RESULTS / path.name).read_text("utf-8")) for path in summary.RECORDS}
ALL_KEYS_COUNT = ("markers", "towns")


def as_pinned(found, pinned, key=None):
    """`found`, less the keys that a later release has added to the view."""
    if isinstance(found, dict) and isinstance(pinned, dict):
        keys = found if key in ALL_KEYS_COUNT else found.keys() & pinned.keys()
        return {key: as_pinned(found[key], pinned.get(key), key) for key in keys}
    if isinstance(found, list) and isinstance(pinned, list) and len(found) == len(pinned):
        return [as_pinned(*pair) for pair in zip(found, pinned, strict=True)]
    return found


@pytest.mark.parametrize("rules", [1, 2])
def test_each_table_size_has_a_finished_game_and_one_in_mid_choice(rules):
    views = [result["view"] for result in PINNED.values() if result["view"].get("rules", 1) == rules]
    assert {len(view["players"]) for view in views if view["phase"] == "over"} == {2, 3, 4}
    paused = [view for view in views if view["turn"]["choice"] or view["turn"].get("extras")]
    assert {len(view["players"]) for view in paused} == {2, 3, 4}


@pytest.mark.parametrize("path", summary.RECORDS, ids=lambda path: path.stem)
def test_a_stored_game_loads_at_its_pinned_position(path):
    record = json.loads(path.read_text("utf-8"))
    game = tiletum.Game.from_record(record)
    assert game.record() == {key: value for key, value in record.items() if key != "seats"}
    pinned = PINNED[path.stem]["view"]
    assert as_pinned(game.view(), pinned) == pinned


@pytest.mark.parametrize("hash_seed", ["0", "1", "4242"])
def test_stored_games_replay_alike_under_any_hash_seed(hash_seed):
    environment = os.environ | {"PYTHONHASHSEED": hash_seed}
    printed = subprocess.check_output([sys.executable, summary.__file__], env=environment)
    found = json.loads(printed)
    assert found.keys() == PINNED.keys()
    for name, pinned in PINNED.items():
        assert as_pinned(found[name], pinned) == pinned, name
