"""Fitting the network to self-play by temporal differences. This is the only module that needs JAX."""

import dataclasses
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
import optax

from tiletum.bots.network import Array, Network, hand_weights
from tiletum.bots.search.context import TURNS
from tiletum.lab.training.selfplay import Experience

HIDDEN = (128, 32)
VP_SCALE = 20.0  # of the output
BATCH = 512
TRACE = 0.55  # the lambda of TD(lambda)
WEIGHT_DECAY = 0.5
AVERAGING = 0.995  # the network that plays is a moving average of the one being fitted

Tree = dict[str, Any]

_ADAM = optax.chain(optax.scale_by_adam(), optax.add_decayed_weights(WEIGHT_DECAY))


def new_learner(seed: int, first: Experience) -> Tree:
    """All that fitting carries from one generation to the next, as a tree of arrays."""
    rows = first.rows.reshape(-1, first.rows.shape[-1]).astype(np.float32)
    size, rng = rows.shape[1], np.random.default_rng(seed)

    def layer(*shape: int, gain: float = 1.0) -> Array:
        return np.asarray(rng.standard_normal(shape) * gain / np.sqrt(shape[0]), np.float32)

    weights = {
        "first": layer(size, HIDDEN[0], gain=0.5),
        "first_bias": np.zeros(HIDDEN[0], np.float32),
        "second": layer(*HIDDEN),
        "second_bias": np.zeros(HIDDEN[1], np.float32),
        "last": layer(HIDDEN[1], gain=0.3),
        "last_bias": np.zeros((), np.float32),
        "direct": np.zeros(size, np.float32),
    }
    return {
        "weights": weights,
        "average": weights,
        "adam": _ADAM.init(weights),
        "centre": rows.mean(axis=0),
        "spread": rows.std(axis=0) + np.float32(0.5),
        "typical": np.float32((first.sure[:, -1:] - first.sure[:, :-1]).mean()),
    }


def network_of(learner: Tree, fingerprint: str) -> Network:
    """The averaged weights, with the scaling of inputs and output folded into them."""
    weights = {name: np.asarray(array) for name, array in learner["average"].items()}
    centre, spread = np.asarray(learner["centre"]), np.asarray(learner["spread"])
    first = weights["first"] / spread[:, None]
    direct = weights["direct"] / spread * VP_SCALE
    return Network(
        fingerprint,
        first=first,
        first_bias=weights["first_bias"] - centre @ first,
        second=weights["second"],
        second_bias=weights["second_bias"],
        last=weights["last"] * VP_SCALE,
        last_bias=np.asarray(
            weights["last_bias"] * VP_SCALE + learner["typical"] - centre @ direct, np.float32
        ),
        direct=direct,
        hand_gap=np.zeros(TURNS, np.float32),
    )


def calibrated(network: Network, seen: Experience) -> Network:
    """With the mean gap between the network and journeyman's evaluation over these games."""
    weights, gap = hand_weights(), np.zeros(TURNS, np.float32)
    for left in range(1, TURNS):
        rows = seen.rows[:, TURNS - 1 - left]
        gap[left] = np.mean(network.values(rows) - rows[:, : weights.shape[1]] @ weights[left])
    return dataclasses.replace(network, hand_gap=gap)


def targets(network: Network, seen: Experience) -> Array:
    """The VP to come after each turn but the last, as later turns showed, had the best been played."""
    games, turns, size = seen.rows.shape
    value = seen.sure.copy()
    for start in range(0, games, 512):  # in slices, to keep the floats small
        rows = seen.rows[start : start + 512, :-1]
        value[start : start + 512, :-1] += network.values(rows.reshape(-1, size)).reshape(-1, turns - 1)
    final = value.copy()
    for turn in reversed(range(turns - 1)):
        after = turn + 1
        final[:, turn] = value[:, after] + seen.regret[:, after] + TRACE * (final[:, after] - value[:, after])
    return (final - seen.sure)[:, :-1]


def fit(learner: Tree, seen: Experience, steps: int, rate: float, seed: list[int]) -> tuple[Tree, float]:
    """The learner after so many steps of descent, and its root mean square error in VP."""
    wanted = targets(network_of(learner, ""), seen)
    rng = np.random.default_rng(seed)
    games = rng.integers(wanted.shape[0], size=(steps, BATCH))
    turns = rng.integers(wanted.shape[1], size=(steps, BATCH))
    learner, errors = _descend(learner, seen.rows[games, turns], wanted[games, turns], rate)
    return learner, float(np.sqrt(np.mean(errors))) * VP_SCALE


def _error(weights: Tree, inputs: jax.Array, wanted: jax.Array) -> jax.Array:
    hidden = jax.nn.relu(inputs @ weights["first"] + weights["first_bias"])
    hidden = jax.nn.relu(hidden @ weights["second"] + weights["second_bias"])
    output = hidden @ weights["last"] + inputs @ weights["direct"] + weights["last_bias"]
    return jnp.mean((output - wanted) ** 2)


@jax.jit
def _descend(start: Tree, rows: jax.Array, wanted: jax.Array, rate: float) -> tuple[Tree, jax.Array]:
    def step(learner: Tree, batch: tuple[jax.Array, jax.Array]) -> tuple[Tree, jax.Array]:
        inputs = (batch[0] - learner["centre"]) / learner["spread"]
        scaled = (batch[1] - learner["typical"]) / VP_SCALE
        error, gradient = jax.value_and_grad(_error)(learner["weights"], inputs, scaled)
        change, adam = _ADAM.update(gradient, learner["adam"], learner["weights"])
        weights = jax.tree.map(lambda weight, by: weight - rate * by, learner["weights"], change)
        average = optax.incremental_update(weights, learner["average"], 1 - AVERAGING)
        return learner | {"weights": weights, "average": average, "adam": adam}, error

    return jax.lax.scan(step, start, (rows, wanted))


def to_arrays(learner: Tree) -> list[Any]:
    return [np.asarray(leaf) for leaf in jax.tree.leaves(learner)]


def from_arrays(arrays: list[Any], seen: Experience) -> Tree:
    learner: Tree = jax.tree.unflatten(jax.tree.structure(new_learner(0, seen)), arrays)
    return learner
