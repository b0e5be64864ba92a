"""Fitting the network to self-play by temporal differences. This is the only module that needs JAX."""

from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
import optax

from tiletum.bots.forecaster import INPUTS, ROW, SOURCES
from tiletum.bots.network import Array, Network, Rows
from tiletum.bots.search.context import TURNS
from tiletum.lab.training.selfplay import PLAYED, WAITING, Experience

HIDDEN = (192, 64)
VP_SCALE = 20.0  # of the outputs
BATCH = 512
HALF_PLAYED_BATCH = 160
TRACE = 0.55  # the lambda of TD(lambda)
SOURCE_SHARE = 0.3  # in the loss, beside the total's 1
GAIN_SHARE = 0.6
WEIGHT_DECAY = 0.35
AVERAGING = 0.997  # the network that plays is a moving average of the one being fitted

Tree = dict[str, Any]

_ADAM = optax.chain(optax.scale_by_adam(), optax.add_decayed_weights(WEIGHT_DECAY))


def new_learner(seed: int, first: Experience, start: Network | None = None) -> Tree:
    """All that fitting carries from one generation to the next, as a tree of arrays."""
    rows = first.rows[:, :, PLAYED, :INPUTS].reshape(-1, INPUTS).astype(np.float32)
    to_come = first.sure[:, -1:, PLAYED] - first.sure[:, :-1, PLAYED]
    scaling = {
        "centre": rows.mean(axis=0),
        "spread": rows.std(axis=0) + np.float32(0.5),
        "typical": np.pad(to_come.mean(axis=(0, 1), dtype=np.float32), (0, ROW - INPUTS)),
    }
    weights = _random_weights(seed) if start is None else _unfolded(start, **scaling)
    largest = np.zeros(ROW, np.uint8) if start is None else start.largest
    return scaling | {"weights": weights, "average": weights, "adam": _ADAM.init(weights), "largest": largest}


def _random_weights(seed: int) -> Tree:
    rng, outputs = np.random.default_rng(seed), SOURCES + ROW - INPUTS

    def layer(*shape: int, gain: float = 1.0) -> Array:
        return np.asarray(rng.standard_normal(shape) * gain / np.sqrt(shape[0]), np.float32)

    return {
        "first": layer(INPUTS, HIDDEN[0], gain=0.5),
        "first_bias": np.zeros(HIDDEN[0], np.float32),
        "second": layer(*HIDDEN),
        "second_bias": np.zeros(HIDDEN[1], np.float32),
        "last": layer(HIDDEN[1], outputs, gain=0.1),
        "last_bias": np.zeros(outputs, np.float32),
        "direct": np.zeros((INPUTS, SOURCES), np.float32),
    }


def network_of(learner: Tree) -> Network:
    """The averaged weights, with the scaling of inputs and outputs folded into them."""
    weights = {name: np.asarray(array) for name, array in learner["average"].items()}
    centre, spread, typical = (np.asarray(learner[name]) for name in ("centre", "spread", "typical"))
    first = weights["first"] / spread[:, None]
    direct = weights["direct"] / spread[:, None] * VP_SCALE
    return Network(
        largest=np.asarray(learner["largest"]),
        first=first,
        first_bias=weights["first_bias"] - centre @ first,
        second=weights["second"],
        second_bias=weights["second_bias"],
        last=weights["last"] * VP_SCALE,
        last_bias=weights["last_bias"] * VP_SCALE + typical - np.pad(centre @ direct, (0, ROW - INPUTS)),
        direct=direct,
    )


def _unfolded(network: Network, centre: Array, spread: Array, typical: Array) -> Tree:
    """The reverse of `network_of`."""
    offset = np.pad(centre @ network.direct, (0, ROW - INPUTS)) - typical
    return {
        "first": network.first * spread[:, None],
        "first_bias": network.first_bias + centre @ network.first,
        "second": network.second,
        "second_bias": network.second_bias,
        "last": network.last / VP_SCALE,
        "last_bias": (network.last_bias + offset) / VP_SCALE,
        "direct": network.direct * spread[:, None] / VP_SCALE,
    }


def targets(network: Network, rows: Rows, sure: np.ndarray, regret: Array) -> Array:
    """The VP by source to come after each position, as later turns showed, had the best been played."""
    to_come = network.to_come(rows[:, :, PLAYED].reshape(-1, ROW)).reshape(len(rows), TURNS, SOURCES)
    value = (sure[:, :, PLAYED] + to_come).astype(np.float32)
    final = np.stack([value, value], axis=2)
    for turn in reversed(range(TURNS)):
        best = value[:, turn] + regret[:, turn, None] * _REGRET_BY_SOURCE
        final[:, turn, WAITING] = best + TRACE * (final[:, turn, PLAYED] - value[:, turn])
        if turn > 0:
            final[:, turn - 1, PLAYED] = final[:, turn, WAITING]
    return np.asarray(final - sure, np.float32)


_REGRET_BY_SOURCE = np.array([0] + [1 / (SOURCES - 1)] * (SOURCES - 1), np.float32)  # none to the start's


def fit(
    learner: Tree, memory: list[Experience], steps: int, rate: float, seed: list[int]
) -> tuple[Tree, float]:
    """The learner after so many steps of descent, and its root mean square error in VP."""
    fresh, rng = memory[-1], np.random.default_rng(seed)
    largest = np.maximum(fresh.rows.max(axis=(0, 1, 2)), fresh.half_played.max(axis=0, initial=0))
    learner = learner | {"largest": np.maximum(learner["largest"], largest)}
    network, positions, probes = network_of(learner), [], []
    share = steps * BATCH // len(memory) + 1
    for seen in memory:
        games = rng.integers(len(seen.rows), size=share // (2 * TURNS - 4) + 1)
        rows = seen.rows[games]
        wanted = targets(network, rows, seen.sure[games], seen.regret[games])
        known = rows[..., -1] > 0
        known[:, -1, PLAYED] = False
        positions.append((rows[known], wanted[known]))
        picked = rng.integers(len(seen.gains), size=steps * HALF_PLAYED_BATCH // len(memory) + 1)
        probes.append((seen.half_played[picked], seen.gains[picked]))
    batches = *_batches(positions, (steps, BATCH), rng), *_batches(probes, (steps, HALF_PLAYED_BATCH), rng)
    learner, errors = _descend(learner, batches, rate)
    return learner, float(np.sqrt(np.mean(errors))) * VP_SCALE


def _batches(parts: list[tuple[Rows, Array]], shape: tuple[int, int], rng: np.random.Generator) -> list[Any]:
    arrays = [np.concatenate(each) for each in zip(*parts, strict=True)]
    order = np.resize(rng.permutation(len(arrays[0])), shape)
    return [array[order] for array in arrays]


def _loss(weights: Tree, learner: Tree, batch: tuple[jax.Array, ...]) -> tuple[jax.Array, jax.Array]:
    rows, wanted, half_played, gains = batch
    inputs = (jnp.concatenate([rows, half_played])[:, :INPUTS] - learner["centre"]) / learner["spread"]
    hidden = jax.nn.relu(inputs @ weights["first"] + weights["first_bias"])
    hidden = jax.nn.relu(hidden @ weights["second"] + weights["second_bias"])
    outputs = hidden @ weights["last"] + weights["last_bias"] + learner["typical"] / VP_SCALE
    errors = outputs[:BATCH, :SOURCES] + inputs[:BATCH] @ weights["direct"] - wanted / VP_SCALE
    missed = (outputs[BATCH:, SOURCES:] * half_played[:, INPUTS:]).sum(axis=1) - gains / VP_SCALE
    error = jnp.mean(errors.sum(axis=1) ** 2)
    return error + SOURCE_SHARE * jnp.mean((errors**2).sum(axis=1)) + GAIN_SHARE * jnp.mean(missed**2), error


@jax.jit
def _descend(start: Tree, batches: tuple[jax.Array, ...], rate: float) -> tuple[Tree, jax.Array]:
    def step(learner: Tree, batch: tuple[jax.Array, ...]) -> tuple[Tree, jax.Array]:
        gradient, error = jax.grad(_loss, has_aux=True)(learner["weights"], learner, batch)
        change, adam = _ADAM.update(gradient, learner["adam"], learner["weights"])
        weights = jax.tree.map(lambda weight, by: weight - rate * by, learner["weights"], change)
        average = optax.incremental_update(weights, learner["average"], 1 - AVERAGING)
        return learner | {"weights": weights, "average": average, "adam": adam}, error

    return jax.lax.scan(step, start, batches)


def to_arrays(learner: Tree) -> list[Any]:
    return [np.asarray(leaf) for leaf in jax.tree.leaves(learner)]


def from_arrays(arrays: list[Any], seen: Experience) -> Tree:
    learner: Tree = jax.tree.unflatten(jax.tree.structure(new_learner(0, seen)), arrays)
    return learner
