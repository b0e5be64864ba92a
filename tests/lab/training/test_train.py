import numpy as np
import pytest

from tests.support import needs
from tests.support.files import SMALL_PACK
from tiletum import bots
from tiletum.bots.network import read_network
from tiletum.bots.trained import SHIPPED
from tiletum.bots.weights import weights_of
from tiletum.cli import run
from tiletum.formats.pack import base_pack, load_pack
from tiletum.lab.training import selfplay, tuning
from tiletum.workers import workers

needs.library("jax")
from tiletum.lab.training import fitting  # noqa: E402
from tiletum.lab.training.run import TrainingRun, train  # noqa: E402


def test_train_makes_the_weights_that_master_then_uses(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("TILETUM_WEIGHTS", str(tmp_path))
    command = [
        "train",
        "--lang",
        "en",
        "--pack",
        str(SMALL_PACK),
        "--games",
        "2",
        "--workers",
        "1",
    ]
    command += ["--folder", str(tmp_path / "run")]
    assert bots.notice("master", load_pack(SMALL_PACK)) is not None
    assert run([*command, "--generations", "1"]) == 0
    assert "Generation 1" in capsys.readouterr().out
    assert bots.notice("master", load_pack(SMALL_PACK)) is None

    assert run([*command, "--generations", "2"]) == 1
    assert "other settings" in capsys.readouterr().err
    (tmp_path / "run" / "learner.npz").write_bytes(b"PK")
    assert run([*command, "--generations", "1"]) == 1
    assert "learner.npz is missing or damaged" in capsys.readouterr().err


def test_a_resumed_run_ends_with_the_same_weights(tmp_path, monkeypatch):
    monkeypatch.setattr("tiletum.lab.training.run.HAND_SET_GENERATIONS", 1)
    monkeypatch.setattr("tiletum.lab.training.run.WIDTH", 2)
    plan = TrainingRun(base_pack(), generations=3, games=2, seed=0)
    with workers(1) as pool:
        list(train(plan, plan.checkpoints(tmp_path / "whole"), pool, print))
        next(train(plan, plan.checkpoints(tmp_path / "broken"), pool, print))
        rest = list(train(plan, plan.checkpoints(tmp_path / "broken"), pool, print))
    assert [report.generation for report in rest] == [2, 3]
    whole, resumed = (read_network(tmp_path / name / "weights.npz") for name in ("whole", "broken"))
    assert np.array_equal(whole.first, resumed.first)


def test_fitting_brings_the_network_nearer_to_its_targets():
    seen = selfplay.play(base_pack(), None, 1, range(4))
    learner, first = fitting.fit(fitting.new_learner(0, seen), seen, 30, 2e-3, [0])
    for _ in range(3):
        learner, error = fitting.fit(learner, seen, 30, 2e-3, [0])
    assert error < first / 2


def test_the_target_before_the_last_turn_is_what_the_best_last_turn_added():
    seen = selfplay.play(base_pack(), None, 1, range(1))
    expected = seen.sure[:, 11] + seen.regret[:, 11] - seen.sure[:, 10]
    assert fitting.targets(read_network(SHIPPED), seen)[:, 10] == pytest.approx(expected, abs=1e-3)


def test_tuning_pushes_a_harmful_weight_the_right_way(monkeypatch):
    monkeypatch.setattr(tuning, "WIDTH", 1)
    start = weights_of("hand-set")
    spoilt = type(start)(start.unspent_values, start.measures | {"contracts fulfilled": [-40.0] * 3})
    place = len(start.unspent_values) + tuning.names().index("contracts fulfilled")
    shift = np.zeros(len(start.unspent_values) + 2 * len(tuning.names()))
    shift[place] = 2  # now one nudge up mends it, and one down leaves it ruinous
    assert tuning._gradient(spoilt, shift, range(6))[place] > 0
