import dataclasses
import json
import pickle
import shutil
from pathlib import Path

import numpy as np
import pytest

from tests.support.edited_packs import edited
from tiletum import Game, bots
from tiletum.bots.forecaster import new_encoder
from tiletum.bots.network_file import NetworkError, NetworkFile, read_network
from tiletum.bots.search.beam import search
from tiletum.bots.search.budget import Budget
from tiletum.bots.search.context import Projects, TurnContext
from tiletum.bots.search.playout import finish_turn, play_plan
from tiletum.bots.search.unspent import unspent_value
from tiletum.bots.trained import SHIPPED, fingerprint, network_for, own_weights
from tiletum.bots.weights import weights_of
from tiletum.formats.pack import base_pack, built_in_text, read_pack, standard_pack

SAMPLES = Path(__file__).with_name("samples")


@pytest.fixture(autouse=True)
def own_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("TILETUM_WEIGHTS", str(tmp_path))


def searches(game, evaluator):
    """Each turn's first position, and the positions that its search tried."""
    while not game.is_over:
        layers = []
        plan = search(game.state, evaluator, 1, Budget(), layers)[0]
        yield game.state, [node for layer in layers for node in layer]
        play_plan(game.state, plan, evaluator, 1, Budget())
        finish_turn(game.state, evaluator)


def test_the_shipped_weights_are_small_and_serve_every_pack():
    assert SHIPPED.stat().st_size < 2_000_000
    assert (
        network_for(base_pack()) is network_for(standard_pack()) is network_for(edited({"king.last_vp": 9}))
    )


def test_a_user_s_weights_for_a_pack_come_first_then_theirs_for_every_pack():
    shipped = read_network(SHIPPED).network
    for pack, mark in ((base_pack(), 1), (None, 2)):
        own = dataclasses.replace(shipped, first_bias=np.full_like(shipped.first_bias, mark))
        own_weights(pack).write_bytes(NetworkFile(own, fingerprint(pack)).to_bytes())
    text = built_in_text("base")
    redrawn = read_pack(text.replace('"London"', '"Londres"').replace("[13, 7]", "[12, 8]"))
    changed = read_pack(text.replace("warehouse = 4", "warehouse = 5"))
    assert redrawn != base_pack()
    assert [network_for(pack).first_bias[0] for pack in (base_pack(), redrawn, changed)] == [1, 1, 2]


def test_weights_of_format_1_give_the_values_that_they_gave():
    shutil.copy(SAMPLES / "weights-1.npz", own_weights(base_pack()))
    sample = json.loads((SAMPLES / "weights-1.json").read_text())
    game, forecaster = Game(sample["players"], sample["seed"]), network_for(base_pack()).forecaster()
    values = {}
    for number, move in enumerate(sample["moves"]):
        if move == "end":
            values[str(number)] = sum(forecaster.prospects([game.state])[0][game.to_move])
        game.play(move)
    assert values == pytest.approx(sample["values"], abs=0.01)

    by_hand = weights_of("journeyman", 1).unspent_values
    for _, nodes in searches(Game(2, 1), forecaster.evaluator):
        unspent = [unspent_value(node.state, by_hand) for node in nodes]
        assert [node.promise - node.value for node in nodes] == pytest.approx(unspent, abs=0.1)


def test_master_says_when_its_weights_are_old_and_the_coach_does_without_them():
    assert bots.notice("master", base_pack()) is None
    shutil.copy(SAMPLES / "weights-1.npz", own_weights(base_pack()))
    assert "earlier release" in str(bots.notice("master", base_pack()))
    assert bots.notice("journeyman", base_pack()) is bots.notice("master", standard_pack()) is None
    assert (
        network_for(base_pack())
        is not network_for(base_pack(), by_source=True)
        is network_for(standard_pack())
    )


@pytest.mark.parametrize("pack", ["base", "standard"])
def test_rewriting_only_what_changed_gives_the_same_row(pack):
    running, fresh = new_encoder(), new_encoder()
    for start, nodes in searches(Game(2, 3, pack), weights_of("journeyman", 2).evaluator()):
        context = TurnContext(start, start.player)
        running.forget()
        for state in (node.state for node in nodes):
            row = running.write(state, state.player, context, Projects(state, state.player))
            assert row == fresh.encode(state, state.player)[0]


def test_the_sources_add_up_to_the_search_s_value_and_end_as_the_real_ones():
    game = Game(2, 2, edited({"king.last_vp": 0}))
    forecaster = network_for(game.pack).forecaster()
    for _, nodes in searches(game, forecaster.evaluator):
        best = max((node for node in nodes if node.can_end()), key=lambda node: node.value)
        [prospects] = forecaster.prospects([best.state])
        assert sum(prospects[best.state.player.seat]) == pytest.approx(best.value, abs=0.1)
    assert prospects == [player.vp_by_source for player in game.state.players]


def spoilt(**changes):
    good = read_network(SHIPPED).network
    arrays = {name: change(getattr(good, name)) for name, change in changes.items()}
    return NetworkFile(dataclasses.replace(good, **arrays), "").to_bytes()


@pytest.mark.parametrize(
    "content",
    [
        lambda: b"",
        lambda: spoilt()[:5000],
        lambda: pickle.dumps(read_network(SHIPPED)),
        lambda: spoilt(first=lambda array: array[1:]),
        lambda: spoilt(last=lambda array: array[:, 1:]),
        lambda: spoilt(direct=lambda array: array[:, 1:]),
        lambda: spoilt(last=lambda array: array * np.nan),
    ],
    ids=[
        "empty",
        "truncated",
        "a pickle",
        "too few inputs",
        "too few outputs",
        "too few sources",
        "not numbers",
    ],
)
def test_a_bad_file_of_weights_is_named(content, tmp_path):
    path = tmp_path / "bad.npz"
    path.write_bytes(content())
    with pytest.raises(NetworkError, match=r"bad\.npz"):
        read_network(path)
