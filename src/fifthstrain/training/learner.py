"""Fitting the network to played games: TD(λ) targets, Adam, and an average of the weights.

What a search needs is the small difference between two plans, and in single games the cards drown
it. Twins have the same cards, so the difference of their errors is nearly free of luck, and it
counts many times as much as the errors themselves.
"""

from collections.abc import Mapping, Sequence
from itertools import chain
from typing import Any, NamedTuple, TypeAlias

import autograd.numpy as anp
import numpy as np
from autograd import make_vjp
from autograd.misc import flatten
from autograd.misc.optimizers import adam
from numpy.typing import NDArray

from fifthstrain.bots.network.weights import ENCODED, HE_WINS, SHAPES, WEIGHT_UNITS, WholeWeights
from fifthstrain.training.episode import Episode, Features, Floats, Twins, are_his, split

Weights: TypeAlias = dict[str, Floats]

CONTRAST = 3.0  # the weight of the difference between twins
BATCH = 256  # pairs of states
AVERAGING = 0.0015
IMPORTANCE = np.array([1.0, 0.7, 0.2, 0.2, 1.0], np.float32)
KINDS = ("weights", "average", "anchor")


class Lesson(NamedTuple):
    rate: float
    inherited_rate: float
    weight_decay: float
    decay: float
    """The λ of TD(λ)."""


def relu(values: Any) -> Any:
    return values * (values > 0)


def sigmoid(log_odds: Floats) -> Floats:
    chances: Floats = 1 / (1 + np.exp(-np.clip(log_odds, -30, 30)))
    return chances


def predict(weights: Weights, states: Features) -> Any:
    """The log-odds of each part of a result. `Network` gives the same, in whole numbers."""

    def share(kind: str, rows: Floats) -> Any:
        sums = anp.dot(rows.reshape(-1, rows.shape[2]), weights[kind])
        if kind not in ENCODED:
            return sums
        return anp.dot(relu(sums).reshape(*rows.shape[:2], -1).sum(0), weights[ENCODED[kind]])

    first = sum(share(kind, rows) for kind, rows in split(states).items())
    hidden = anp.dot(relu(first), weights["hidden"]) + weights["bias"]
    return anp.dot(relu(hidden), weights["out"])


def gradient(weights: Weights, pairs: Features, targets: Floats) -> Any:
    """Of the cross-entropy, with the contrast added to its errors. Both are by twin, then pair."""
    backwards, log_odds = make_vjp(predict)(weights, pairs.reshape(-1, pairs.shape[2]))
    errors = sigmoid(log_odds).reshape(targets.shape) - targets
    errors[..., HE_WINS] *= are_his(pairs[0])
    errors += CONTRAST * (errors - errors[::-1])
    return backwards((errors * IMPORTANCE / len(log_odds)).reshape(log_odds.shape))


def lambda_returns(values: Floats, result: Floats | None, decay: float) -> Floats:
    """Where the game went on, the last state has no target, and only serves as one."""
    target, steps = (values[-1], len(values) - 1) if result is None else (result, len(values))
    targets = values.copy()
    for step in reversed(range(steps)):
        targets[step] = target
        target = decay * target + (1 - decay) * values[step]
    return targets


def paired(twins: Sequence[Twins]) -> NDArray[np.intp]:
    """The numbers of the states that have a target, each with its twin's, or else with its own."""

    def steps(episode: Episode) -> int:
        return len(episode.states) - (episode.result is None)

    pairs, first = [], 0
    for one, other in twins:
        second = first + len(one.states)
        for step in range(max(steps(one), steps(other))):
            starts = [at for at, twin in ((first, one), (second, other)) if step < steps(twin)]
            pairs.append((starts[0] + step, starts[-1] + step))
        first = second + len(other.states)
    return np.array(pairs)


def single(weights: Weights) -> Weights:
    """A copy in single precision, which is twice as fast as the optimiser's own."""
    return {name: weights[name].astype(np.float32) for name in SHAPES}


class Learner:
    """The weights that it fits, and their running average, which plays and gives the targets.

    The anchor has those that it has inherited from an earlier training, and zeros for the rest.
    They hold the lessons of games that are gone, so they change slowly, and are drawn back.
    """

    def __init__(self, weights: Weights, average: Weights, anchor: Weights) -> None:
        self.weights = weights
        self.average = average
        self.anchor = anchor

    @classmethod
    def fresh(cls, rng: np.random.Generator) -> "Learner":
        weights: dict[str, Any] = {
            name: rng.normal(0, 0.0 if name == "bias" else 0.5 / np.sqrt(shape[0]), shape)
            for name, shape in SHAPES.items()
        }
        return cls(single(weights), single(weights), single({n: 0 * weights[n] for n in SHAPES}))

    @classmethod
    def going_on_from(cls, whole: WholeWeights) -> "Learner":
        weights: dict[str, Any] = {
            name: np.reshape(whole[name], shape) / WEIGHT_UNITS for name, shape in SHAPES.items()
        }
        return cls(single(weights), single(weights), single(weights))

    @classmethod
    def from_arrays(cls, arrays: Mapping[str, Floats]) -> "Learner":
        return cls(*({name: arrays[f"{kind} {name}"] for name in SHAPES} for kind in KINDS))

    def to_arrays(self) -> dict[str, Any]:
        return {f"{kind} {name}": getattr(self, kind)[name] for kind in KINDS for name in SHAPES}

    def with_weights(self, weights: Weights) -> "Learner":
        """Those that differ from the average are no longer inherited."""
        kept = {name: self.anchor[name] * (weights[name] == self.average[name]) for name in SHAPES}
        return Learner(weights, single(weights), kept)

    def fit(self, twins: Sequence[Twins], lesson: Lesson, rng: np.random.Generator) -> None:
        """One pass over these twins."""
        episodes = list(chain(*twins))
        states = np.concatenate([episode.states for episode in episodes])
        targets = self.targets(episodes, states, lesson.decay)
        pairs = rng.permutation(paired(twins))
        batches = [batch.T for batch in np.array_split(pairs, max(1, len(pairs) // BATCH))]
        rates = {
            name: np.where(anchor == 0, lesson.rate, lesson.inherited_rate)
            for name, anchor in self.anchor.items()
        }

        def descent(weights: Weights, step: int) -> Any:
            return gradient(single(weights), states[batches[step]], targets[batches[step]])

        def average_in(weights: Weights, step: int, gradient: Weights) -> None:
            for name, average in self.average.items():
                average += AVERAGING * (weights[name] - average)

        fitted = adam(descent, self.weights, average_in, len(batches), flatten(rates)[0], b2=0.995)
        for name, anchor in self.anchor.items():
            kept = (1 - rates[name] * lesson.weight_decay) ** len(batches)
            fitted[name] = anchor + kept * (fitted[name] - anchor)
        self.weights = single(fitted)

    def targets(self, episodes: list[Episode], states: Features, decay: float) -> Floats:
        chunks = np.array_split(states, 1 + len(states) // (2 * BATCH))
        values = sigmoid(np.concatenate([predict(self.average, chunk) for chunk in chunks]))
        parts = np.split(values, np.cumsum([len(episode.states) for episode in episodes])[:-1])
        valued = zip(parts, episodes, strict=True)
        return np.concatenate([lambda_returns(part, each.result, decay) for part, each in valued])
