"""Fitting the network to played games: TD(λ) targets, Adam, and an average of the weights."""

from collections.abc import Mapping, Sequence
from typing import Any, TypeAlias

import autograd.numpy as anp
import numpy as np
from autograd import grad
from autograd.misc.optimizers import adam

from fifthstrain.bots.network.features import ONE
from fifthstrain.bots.network.model import SHAPES, Floats, Network
from fifthstrain.training.episode import Episode, Features, split

Weights: TypeAlias = dict[str, Floats]

LAMBDA = 0.7  # a turn has two steps
BATCH = 512
WEIGHT_DECAY = 0.02
AVERAGING = 0.004
IMPORTANCE = np.array([1.0, 1.0, 0.3, 0.3], np.float32)
KINDS = ("weights", "average", "midway")


def relu(values: Any) -> Any:
    return values * (values > 0)


def predict(weights: Weights, states: Features) -> Any:
    """The log-odds of each part of a result. `Network` gives the first, in whole numbers."""

    def encoded(kind: str, rows: Floats) -> Any:
        each = relu(anp.dot(rows.reshape(-1, rows.shape[2]), weights[kind]))
        return anp.dot(each.reshape(*rows.shape[:2], -1).sum(0), weights[f"{kind}s"])

    diseases, seats, game = (rows / np.float32(ONE) for rows in split(states))
    first = anp.dot(game, weights["game"]) + encoded("disease", diseases) + encoded("seat", seats)
    hidden = anp.dot(relu(first), weights["hidden"]) + weights["bias"]
    return anp.dot(relu(hidden), weights["out"])


def loss(weights: Weights, states: Features, targets: Floats) -> Any:
    """The mean cross-entropy."""
    log_odds = predict(weights, states)
    return anp.sum((anp.logaddexp(0, log_odds) - targets * log_odds) * IMPORTANCE) / len(states)


def lambda_returns(weights: Weights, episode: Episode, decay: float) -> Floats:
    values = 1 / (1 + np.exp(-np.clip(predict(weights, episode.states), -30, 30)))
    targets: Floats = np.empty_like(values)
    target = episode.result
    for step in reversed(range(len(values))):
        targets[step] = target
        target = decay * target + (1 - decay) * values[step]
    return targets


def single(weights: Weights) -> Weights:
    """A copy in single precision, which is twice as fast as the optimiser's own."""
    return {name: weights[name].astype(np.float32) for name in SHAPES}


class Learner:
    """The weights that it fits, their running average, and that average at half time."""

    def __init__(self, weights: Weights, average: Weights, midway: Weights) -> None:
        self.weights = weights
        self.average = average
        self.midway = midway

    @classmethod
    def fresh(cls, rng: np.random.Generator) -> "Learner":
        weights: dict[str, Any] = {
            name: rng.normal(0, 0.0 if name == "bias" else 0.7 / np.sqrt(shape[0]), shape)
            for name, shape in SHAPES.items()
        }
        return cls(*(single(weights) for _ in KINDS))

    @classmethod
    def from_arrays(cls, arrays: Mapping[str, Floats]) -> "Learner":
        return cls(*({name: arrays[f"{kind} {name}"] for name in SHAPES} for kind in KINDS))

    def to_arrays(self) -> dict[str, Any]:
        return {f"{kind} {name}": getattr(self, kind)[name] for kind in KINDS for name in SHAPES}

    def note_midway(self) -> None:
        self.midway = single(self.average)

    def export(self) -> Network:
        """Late training gains against the terrorist and loses without him. The mean keeps both."""
        return Network({name: (self.average[name] + self.midway[name]) / 2 for name in SHAPES})

    def fit(
        self, episodes: Sequence[Episode], rate: float, rng: np.random.Generator, decay: float
    ) -> None:
        """One pass over these games."""
        states = np.concatenate([episode.states for episode in episodes])
        targets = np.concatenate([lambda_returns(self.average, each, decay) for each in episodes])
        batches = np.array_split(rng.permutation(len(states)), max(1, len(states) // BATCH))

        def gradient(weights: Weights, step: int) -> Any:
            return grad(loss)(single(weights), states[batches[step]], targets[batches[step]])

        def average_in(weights: Weights, step: int, gradient: Weights) -> None:
            for name, average in self.average.items():
                average += AVERAGING * (weights[name] - average)

        fitted = adam(gradient, self.weights, average_in, len(batches), rate, b2=0.995)
        shrunk = (1 - rate * WEIGHT_DECAY) ** len(batches)
        self.weights = single({name: shrunk * fitted[name] for name in SHAPES})
