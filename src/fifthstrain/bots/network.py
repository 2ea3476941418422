"""The team's evaluation: a small network from features to the log-odds of winning.

One encoder reads every disease and another every seat. Their sums, with the features of the game,
pass through two more layers. So one set of weights serves every team size and challenge.
"""

from collections.abc import Mapping
from functools import cache
from importlib.resources import as_file, files
from pathlib import Path
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from fifthstrain.bots.search.features import (
    DISEASE_WIDTH,
    GAME_AT,
    ONE,
    SEAT_WIDTH,
    SEATS_AT,
    WIDTH,
)

Floats: TypeAlias = NDArray[np.float32]
Features: TypeAlias = NDArray[np.uint8]
VERSION = 1


def as_rows(features: bytes | bytearray) -> Features:
    return np.frombuffer(features, np.uint8).reshape(-1, WIDTH)


def split(rows: Features, diseases: int = 5, seats: int = 5) -> tuple[Floats, Floats, Floats]:
    """As (disease, state, feature), (seat, state, feature) and (state, feature)."""

    def part(start: int, count: int, width: int) -> Floats:
        block = rows[:, start : start + count * width].reshape(len(rows), count, width)
        return block.transpose(1, 0, 2).astype(np.float32, order="C")

    game = rows[:, GAME_AT:].astype(np.float32)
    return part(0, diseases, DISEASE_WIDTH), part(SEATS_AT, seats, SEAT_WIDTH), game


def relu(values: Floats) -> Floats:
    return np.maximum(values, 0, out=values)


class Network:
    """No layer but the third has a bias: every row has a constant feature, an absent one none."""

    def __init__(self, weights: Mapping[str, Floats]) -> None:
        self.weights = {name: weights[name].astype(np.float32) for name in weights}
        self._scaled: dict[str, Floats] = {
            name: self.weights[name] / np.float32(ONE) for name in ("disease", "seat", "game")
        }

    def layers(self, diseases: Floats, seats: Floats, game: Floats) -> list[Floats]:
        """What each layer puts out. Training needs them all; the last holds the predictions."""
        weights, scaled = self.weights, self._scaled
        each_disease = relu(diseases @ scaled["disease"])
        each_seat = relu(seats @ scaled["seat"])
        all_diseases, all_seats = each_disease.sum(0), each_seat.sum(0)
        first = game @ scaled["game"]
        first += all_diseases @ weights["diseases"]
        first += all_seats @ weights["seats"]
        second = relu(relu(first) @ weights["hidden"] + weights["bias"])
        out = second @ weights["out"]
        return [each_disease, each_seat, all_diseases, all_seats, first, second, out]

    def __call__(self, features: bytearray, diseases: int, seats: int) -> list[float]:
        values: list[float] = self.layers(*split(as_rows(features), diseases, seats))[-1][
            :, 0
        ].tolist()
        return values

    def save(self, file: Path) -> None:
        with file.open("wb") as stream:
            np.savez_compressed(stream, version=VERSION, allow_pickle=False, **self.weights)

    @classmethod
    def load(cls, file: Path) -> "Network":
        with np.load(file, allow_pickle=False) as stored:
            if stored["version"] != VERSION:
                raise ValueError(f"{file} holds weights for other features; train them again")
            return cls({name: stored[name] for name in stored if name != "version"})


@cache
def shipped_network() -> Network:
    with as_file(files("fifthstrain.bots").joinpath("weights.npz")) as file:
        return Network.load(file)
