"""A rule of thumb that plays the first games, and hands over to the network little by little."""

import numpy as np

from fifthstrain.bots.network.encoder import FEATURES
from fifthstrain.bots.network.model import Floats, Network
from fifthstrain.bots.network.rows import ONE

RULE_OF_THUMB = {
    "disease": {
        "cured": 13.0,
        "cubes": -0.9,
        "triples": -0.7,
        "triples drawn soon": -1.2,
        "supply below 9": -0.8,
        "progress": 4.0,
        "whole set near a station": 1.2,
        "meeting near": 0.5,
    },
    "seat": {"danger near": 0.15, "purple near": 0.1, "useful cards": 0.8},
    "game": {"stations far": -1.2, "events": 1.0, "terrorist captured": 1.5},
    "pawns": {"outbreak risk": -0.8},
}
PER_LOG_ODDS = 4


class TaughtNetwork(Network):
    """The network's opinion, by `trust` from 0 to 1; the rest is the rule of thumb's."""

    def __init__(self, network: Network, trust: float) -> None:
        super().__init__(network.weights)
        self.trust = np.float32(trust)
        self.rule = {kind: np.zeros(len(names), np.float32) for kind, names in FEATURES.items()}
        for kind, worths in RULE_OF_THUMB.items():
            for name, worth in worths.items():
                self.rule[kind][FEATURES[kind].index(name)] = worth / (PER_LOG_ODDS * ONE)

    def shares(self, kind: str, rows: Floats) -> Floats:
        """With the rule of thumb's share in one more column."""
        return np.column_stack([super().shares(kind, rows), rows @ self.rule[kind]])

    def values(self, summed_shares: Floats) -> Floats:
        learnt, taught = super().values(summed_shares[:, :-1]), summed_shares[:, -1]
        return taught + self.trust * (learnt - taught)
