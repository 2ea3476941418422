"""Fitting a network to played games: TD(λ) targets, and an average of the weights.

What a search needs is the small difference between two plans, and in single games the cards drown
it. Siblings have the same cards, so the differences of their errors are nearly free of luck, and
count many times as much as the errors themselves.
"""

from collections.abc import Mapping, Sequence
from dataclasses import fields
from itertools import accumulate, chain
from typing import Any, NamedTuple, TypeAlias

import autograd.numpy as anp
import numpy as np
from autograd import make_vjp

from fifthstrain.bots.network.weights import ENCODED, WEIGHT_UNITS, WINS, Shapes, WholeLayers
from fifthstrain.training.episode import Episode, Features, Floats, Siblings, split
from fifthstrain.training.optimiser import Soap

Layers: TypeAlias = dict[str, Floats]

CONTRAST = 40.0  # the weight of the differences between siblings
BATCH = 128  # groups of states
AVERAGING = 0.003
IMPORTANCE = np.array([1.0, 0.3, 0.1, 0.1], np.float32)


class Lesson(NamedTuple):
    rate: float
    weight_decay: float
    decay: float
    """The λ of TD(λ)."""


def relu(values: Any) -> Any:
    return values * (values > 0)


def sigmoid(log_odds: Floats) -> Floats:
    chances: Floats = 1 / (1 + np.exp(-np.clip(log_odds, -30, 30)))
    return chances


def predict(weights: Layers, states: Features) -> Any:
    """The log-odds of each part of a result. `Network` gives the same, in whole numbers."""

    def share(kind: str, rows: Floats) -> Any:
        sums = anp.dot(rows.reshape(-1, rows.shape[2]), weights[kind])
        if kind not in ENCODED:
            return sums
        return anp.dot(relu(sums).reshape(*rows.shape[:2], -1).sum(0), weights[ENCODED[kind]])

    first = sum(share(kind, rows) for kind, rows in split(states, weights).items())
    hidden = anp.dot(relu(first), weights["hidden"]) + weights["bias"]
    return anp.dot(relu(hidden), weights["out"])


def gradient(weights: Layers, states: Features, targets: Floats, sizes: list[int]) -> Any:
    """Of the cross-entropy, with the contrast within each group of states added to its errors."""
    backwards, log_odds = make_vjp(predict)(weights, states)
    outputs = sigmoid(log_odds)
    errors, chances = outputs - targets, outputs[:, [WINS]]
    errors += CONTRAST * reliability(chances, sizes) * (errors - group_means(errors, sizes))
    return backwards(errors * IMPORTANCE / len(states))


def reliability(chances: Floats, sizes: list[int]) -> Floats:
    """Of each group's contrast: the inverse of its usual variance, by a fit, with a mean of 1.

    Luck parts siblings most in an open game, and if they are far apart already. To go by the
    errors themselves would hush up every rare disaster.
    """
    apart = np.sqrt(group_means((chances - group_means(chances, sizes)) ** 2, sizes))
    openness = np.sqrt(group_means(chances * (1 - chances), sizes) + 0.005)
    inverse: Floats = (0.008 + 0.22 * np.sqrt((apart + 0.003) * openness)) ** -2
    return inverse / np.float32(inverse.mean())


def group_means(values: Floats, sizes: list[int]) -> Floats:
    """For each row, that of its group."""
    sums = np.add.reduceat(values, np.cumsum(sizes) - sizes)
    means: Floats = sums / np.c_[sizes].astype(np.float32)
    return np.repeat(means, sizes, axis=0)


def lambda_returns(values: Floats, result: Floats | None, decay: float) -> Floats:
    """Where the game went on, the last state has no target, and only serves as one."""
    target, steps = (values[-1], len(values) - 1) if result is None else (result, len(values))
    targets = values.copy()
    for step in reversed(range(steps)):
        targets[step] = target
        target = decay * target + (1 - decay) * values[step]
    return targets


def grouped(families: Sequence[Siblings]) -> list[list[int]]:
    """The numbers of the states that have a target, in groups of siblings that are as far on."""
    groups, first = [], 0
    for family in families:
        *starts, first = accumulate((len(each.states) for each in family), initial=first)
        steps = [len(each.states) - (each.result is None) for each in family]
        for step in range(max(steps)):
            groups.append([at + step for at, end in zip(starts, steps, strict=True) if step < end])
    return groups


def single(weights: Layers) -> Layers:
    """A copy, in single precision."""
    return {name: layer.astype(np.float32) for name, layer in weights.items()}


class Learner:
    """The weights that it fits, and their running average, which plays and gives the targets."""

    def __init__(self, weights: Layers) -> None:
        self.weights = single(weights)
        self.average = single(weights)
        self.optimisers = {name: Soap.for_layer(*layer.shape) for name, layer in weights.items()}
        self.steps = 0

    @classmethod
    def fresh(cls, shapes: Shapes, rng: np.random.Generator) -> "Learner":
        weights: dict[str, Any] = {
            name: rng.normal(0, 0.0 if name == "bias" else 0.5 / np.sqrt(shape[0]), shape)
            for name, shape in shapes.items()
        }
        return cls(weights)

    @classmethod
    def going_on_from(cls, shapes: Shapes, whole: WholeLayers) -> "Learner":
        weights: dict[str, Any] = {
            name: np.reshape(whole[name], shape) / WEIGHT_UNITS for name, shape in shapes.items()
        }
        return cls(weights)

    @classmethod
    def from_arrays(cls, shapes: Shapes, arrays: Mapping[str, Floats]) -> "Learner":
        learner = cls({name: arrays[f"weights {name}"] for name in shapes})
        learner.steps = int(arrays["steps"])
        for name in shapes:
            learner.average[name] = arrays[f"average {name}"]
            learner.optimisers[name] = Soap(*(arrays[f"{f.name} {name}"] for f in fields(Soap)))
        return learner

    def to_arrays(self) -> dict[str, Any]:
        arrays: dict[str, Any] = {"steps": self.steps}
        for name, optimiser in self.optimisers.items():
            kinds = {"weights": self.weights[name], "average": self.average[name]} | vars(optimiser)
            arrays |= {f"{kind} {name}": array for kind, array in kinds.items()}
        return arrays

    def fit(self, families: Sequence[Siblings], lesson: Lesson, rng: np.random.Generator) -> None:
        """One pass over these families."""
        episodes = list(chain(*families))
        states = np.concatenate([episode.states for episode in episodes])
        targets, groups = self.targets(episodes, states, lesson.decay), grouped(families)
        for chosen in np.array_split(rng.permutation(len(groups)), max(1, len(groups) // BATCH)):
            batch = [groups[number] for number in chosen]
            numbers, sizes = list(chain(*batch)), [len(group) for group in batch]
            self.step(gradient(self.weights, states[numbers], targets[numbers], sizes), lesson)

    def step(self, gradients: Layers, lesson: Lesson) -> None:
        self.steps += 1
        for name, weights in self.weights.items():
            direction = self.optimisers[name].direction(gradients[name], self.steps)
            weights -= lesson.rate * (direction + lesson.weight_decay * weights)
            self.average[name] += AVERAGING * (weights - self.average[name])

    def targets(self, episodes: list[Episode], states: Features, decay: float) -> Floats:
        chunks = np.array_split(states, 1 + len(states) // (4 * BATCH))
        values = sigmoid(np.concatenate([predict(self.average, chunk) for chunk in chunks]))
        parts = np.split(values, np.cumsum([len(episode.states) for episode in episodes])[:-1])
        valued = zip(parts, episodes, strict=True)
        return np.concatenate([lambda_returns(part, each.result, decay) for part, each in valued])
