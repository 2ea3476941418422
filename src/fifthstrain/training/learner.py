"""Fitting the network to played games: TD(λ) targets, Adam, and an average of the weights."""

from collections.abc import Sequence

import numpy as np

from fifthstrain.bots.network import Features, Floats, Network, split
from fifthstrain.bots.search.features import DISEASE_WIDTH, GAME_WIDTH, ONE, SEAT_WIDTH
from fifthstrain.training.selfplay import Episode

SHAPES = {
    "disease": (DISEASE_WIDTH, 64),
    "seat": (SEAT_WIDTH, 48),
    "game": (GAME_WIDTH, 128),
    "diseases": (64, 128),
    "seats": (48, 128),
    "hidden": (128, 32),
    "bias": (1, 32),
    "out": (32, 4),
}
LAMBDA = 0.7  # a turn has two steps
BATCH = 512
DECAY = 0.02
AVERAGING = 0.004
IMPORTANCE = np.array([1.0, 1.0, 0.3, 0.3], np.float32)


def sigmoid(values: Floats) -> Floats:
    chances: Floats = 1 / (1 + np.exp(-np.clip(values, -30, 30)))
    return chances


def gradients(network: Network, states: Features, targets: Floats) -> dict[str, Floats]:
    """Of the mean cross-entropy."""
    weights = network.weights
    diseases, seats, game = split(states)
    each_disease, each_seat, all_diseases, all_seats, first, second, out = network.layers(
        diseases, seats, game
    )
    at_out = (sigmoid(out) - targets) * IMPORTANCE / len(states)
    at_second = (at_out @ weights["out"].T) * (second > 0)
    at_first = (at_second @ weights["hidden"].T) * (first > 0)
    at_disease = (at_first @ weights["diseases"].T) * (each_disease > 0)
    at_seat = (at_first @ weights["seats"].T) * (each_seat > 0)
    return {
        "disease": (diseases.transpose(0, 2, 1) @ at_disease).sum(0) / ONE,
        "seat": (seats.transpose(0, 2, 1) @ at_seat).sum(0) / ONE,
        "game": game.T @ at_first / ONE,
        "diseases": all_diseases.T @ at_first,
        "seats": all_seats.T @ at_first,
        "hidden": first.T @ at_second,
        "bias": at_second.sum(0, keepdims=True),
        "out": second.T @ at_out,
    }


def lambda_returns(network: Network, episodes: Sequence[Episode], decay: float) -> Floats:
    returns = []
    for episode in episodes:
        values = sigmoid(network.layers(*split(episode.states))[-1])
        targets = np.empty_like(values)
        target = episode.result
        for step in reversed(range(len(values))):
            targets[step] = target
            target = decay * target + (1 - decay) * values[step]
        returns.append(targets)
    return np.concatenate(returns)


class Learner:
    """`arrays` holds all that it has learnt, so that it can be saved and go on."""

    def __init__(self, arrays: dict[str, Floats]) -> None:
        self.arrays = arrays

    @classmethod
    def fresh(cls, dice: np.random.Generator) -> "Learner":
        arrays: dict[str, Floats] = {}
        for name, shape in SHAPES.items():
            spread = 0.0 if name == "bias" else 0.7 / np.sqrt(shape[0])
            weights = dice.normal(0, spread, shape).astype(np.float32)
            for kind in ("weights", "average", "midway"):
                arrays[f"{kind} {name}"] = weights.copy()
            arrays[f"mean {name}"] = np.zeros_like(weights)
            arrays[f"square {name}"] = np.full_like(weights, 1e-5)
        return cls(arrays)

    def network(self, which: str = "average") -> Network:
        return Network({name: self.arrays[f"{which} {name}"] for name in SHAPES})

    def note_midway(self) -> None:
        self.arrays |= {f"midway {name}": self.arrays[f"average {name}"].copy() for name in SHAPES}

    def graduate(self) -> Network:
        """Late training gains against the terrorist and loses without him. The mean keeps both."""
        now, midway = self.network().weights, self.network("midway").weights
        return Network({name: (now[name] + midway[name]) / 2 for name in SHAPES})

    def study(
        self, episodes: Sequence[Episode], rate: float, dice: np.random.Generator, decay: float
    ) -> None:
        """One pass over these games."""
        states = np.concatenate([episode.states for episode in episodes])
        targets = lambda_returns(self.network(), episodes, decay)
        order = dice.permutation(len(states))
        for batch in np.array_split(order, max(1, len(order) // BATCH)):
            self.step(gradients(self.network("weights"), states[batch], targets[batch]), rate)

    def step(self, slopes: dict[str, Floats], rate: float) -> None:
        for name, slope in slopes.items():
            weights, average, mean, square = (
                self.arrays[f"{kind} {name}"] for kind in ("weights", "average", "mean", "square")
            )
            mean += 0.1 * (slope - mean)
            square += 0.005 * (slope * slope - square)
            weights -= rate * (mean / (np.sqrt(square) + 1e-8) + DECAY * weights)
            average += AVERAGING * (weights - average)
