"""A rule of thumb that plays the first games, and hands over to the network little by little."""

import numpy as np

from fifthstrain.bots.network import Floats, Network, as_rows
from fifthstrain.bots.search.features import (
    DISEASE_WIDTH,
    GAME_AT,
    ONE,
    SEAT_WIDTH,
    SEATS_AT,
    WIDTH,
)
from fifthstrain.bots.search.turn import Evaluate

DISEASE = {
    0: 13.0,  # cured
    1: -0.9,  # cubes on the board
    2: -0.7,  # full cities
    3: -1.2,  # full cities that may soon be drawn
    4: -0.8,  # a short supply
    22: 4.0,  # cards towards the cure
    23: 1.2,  # a whole set near a station
    24: 0.5,  # a meeting that would pass a card
}
SEAT = {0: 0.15, 1: 0.1, 2: 0.8}  # near danger, near purple, useful cards
GAME = {0: -1.2, 1: 1.0, 2: -0.8, 3: 1.5}  # far from stations, events, outbreak risk, a capture


def weights_by_feature() -> Floats:
    """Scaled to give roughly log-odds."""
    weights = np.zeros(WIDTH, np.float32)
    rows = [(row * DISEASE_WIDTH, DISEASE) for row in range(5)]
    rows += [(SEATS_AT + row * SEAT_WIDTH, SEAT) for row in range(5)]
    for start, worth in [*rows, (GAME_AT, GAME)]:
        weights[[start + feature for feature in worth]] = list(worth.values())
    return weights / np.float32(4 * ONE)


def guided(network: Network, trust: float) -> Evaluate:
    """The network's opinion, by `trust` from 0 to 1; the rest is the rule of thumb's."""
    weights = weights_by_feature() * (1 - trust)

    def evaluate(features: bytearray, diseases: int, seats: int) -> list[float]:
        values = as_rows(features).astype(np.float32) @ weights
        if trust:
            values += trust * np.array(network(features, diseases, seats))
        return list(values.tolist())

    return network if trust == 1 else evaluate
