import numpy as np
import pytest

from tests.support import needs
from tests.support.files import SMALL_PACK
from tiletum.bots.network_file import read_network
from tiletum.bots.trained import SHIPPED, network_for
from tiletum.bots.weights import weights_of
from tiletum.cli import run
from tiletum.formats.pack import base_pack, load_pack, pack_from_data, standard_pack
from tiletum.lab.training import selfplay, tuning
from tiletum.lab.training.selfplay import PLAYED, WAITING
from tiletum.lab.training.variations import training_pack, varied
from tiletum.workers import workers

needs.library("jax")
from tiletum.lab.training import fitting  # noqa: E402
from tiletum.lab.training.run import TrainingRun, train  # noqa: E402


def test_train_fine_tunes_the_weights_that_master_then_uses(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("TILETUM_WEIGHTS", str(tmp_path))
    command = ["train", "--lang", "en", "--pack", str(SMALL_PACK), "--workers", "1", "--generations", "1"]
    command += ["--folder", str(tmp_path / "run")]
    shipped = network_for(load_pack(SMALL_PACK))
    assert run([*command, "--games", "1"]) == 0
    assert "Generation 1" in capsys.readouterr().out
    tuned = network_for(load_pack(SMALL_PACK))
    assert not np.array_equal(tuned.second, shipped.second)
    assert np.allclose(tuned.second, shipped.second, atol=0.01)
    assert network_for(base_pack()) is shipped

    assert run([*command, "--games", "2"]) == 1
    assert "other settings" in capsys.readouterr().err
    (tmp_path / "run" / "learner.npz").write_bytes(b"PK")
    assert run([*command, "--games", "1"]) == 1
    assert "learner.npz is missing or damaged" in capsys.readouterr().err


def test_a_resumed_run_ends_with_the_same_weights(tmp_path, monkeypatch):
    monkeypatch.setattr("tiletum.lab.training.run.FIRST_GENERATIONS", 1)
    monkeypatch.setattr("tiletum.lab.training.run.WIDTHS", (1, 1))
    plan = TrainingRun(None, generations=3, games=2, seed=0)
    with workers(1) as pool:
        list(train(plan, plan.checkpoints(tmp_path / "whole"), pool, print))
        next(train(plan, plan.checkpoints(tmp_path / "broken"), pool, print))
        rest = list(train(plan, plan.checkpoints(tmp_path / "broken"), pool, print))
    assert [report.generation for report in rest] == [2, 3]
    whole, resumed = (read_network(tmp_path / name / "weights.npz").network for name in ("whole", "broken"))
    assert np.array_equal(whole.first, resumed.first)


def test_variations_are_valid_packs_that_differ_in_every_varied_part():
    packs = [varied(standard_pack(), seed) for seed in range(30)]
    assert all(pack_from_data(pack.data).moves for pack in packs)
    for part in ("map", "tiles", "king", "fairs", "piles", "player_board"):
        assert any(pack.data[part] != standard_pack().data[part] for pack in packs), part
    assert {training_pack(seed).name for seed in range(10)} == {"standard", "variation", "base"}


def test_fitting_brings_the_network_nearer_to_its_targets():
    seen = selfplay.play(base_pack(), None, 1, range(4))
    learner, first = fitting.fit(fitting.new_learner(0, seen), [seen], 30, 2e-3, [0])
    for _ in range(3):
        learner, error = fitting.fit(learner, [seen], 30, 2e-3, [0])
    assert error < first / 2


def test_a_learner_that_starts_from_a_network_is_that_network():
    shipped = read_network(SHIPPED).network
    learner = fitting.new_learner(0, selfplay.play(base_pack(), None, 1, range(1)), shipped)
    for name, array in vars(fitting.network_of(learner)).items():
        assert np.allclose(array, getattr(shipped, name), atol=1e-3), name


def test_the_target_before_the_last_turn_is_what_the_best_last_turn_added():
    seen = selfplay.play(base_pack(), None, 1, range(2))
    wanted = fitting.targets(read_network(SHIPPED).network, seen.rows, seen.sure, seen.regret).sum(axis=-1)
    sure = seen.sure.sum(axis=-1)
    best = sure[:, 11, PLAYED] + seen.regret[:, 11]
    assert wanted[:, 10, PLAYED] == pytest.approx(best - sure[:, 10, PLAYED], abs=1e-3)
    assert wanted[:, 11, WAITING] == pytest.approx(best - sure[:, 11, WAITING], abs=1e-3)


def test_tuning_pushes_a_harmful_weight_the_right_way(monkeypatch):
    monkeypatch.setattr(tuning, "WIDTH", 1)
    start = weights_of("journeyman", 1)
    spoilt = type(start)(start.unspent_values, start.measures | {"contracts fulfilled": [-40.0] * 3})
    place = len(start.unspent_values) + tuning.names().index("contracts fulfilled")
    shift = np.zeros(len(start.unspent_values) + 2 * len(tuning.names()))
    shift[place] = 2  # now one nudge up mends it, and one down leaves it ruinous
    assert tuning._gradient(base_pack(), spoilt, shift, range(6))[place] > 0
