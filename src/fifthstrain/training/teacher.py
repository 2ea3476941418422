"""A rule of thumb that plays the first games, and hands over to the network little by little."""

import numpy as np

from fifthstrain.bots.core.deck_odds import DeckOdds
from fifthstrain.bots.core.node import Evaluate, Node
from fifthstrain.bots.network.encoder import FEATURES, FeatureEncoder
from fifthstrain.bots.network.model import Networks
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


class TaughtNetworks:
    """A network's opinion, by `trust` from 0 to 1; the rest is the rule of thumb's."""

    def __init__(self, networks: Networks, trust: float) -> None:
        self.networks, self.trust = networks, trust
        self.rule = {kind: np.zeros(len(names)) for kind, names in FEATURES.items()}
        for kind, worths in RULE_OF_THUMB.items():
            for name, worth in worths.items():
                self.rule[kind][FEATURES[kind].index(name)] = worth / (PER_LOG_ODDS * ONE)

    def evaluator(self, odds: DeckOdds, secrets: bool = False) -> Evaluate:
        if secrets:  # He has no teacher.
            return self.networks.evaluator(odds, secrets)
        learnt, encoder = self.networks.evaluator(odds), FeatureEncoder(odds)
        worths: list[float] = []  # of each row

        def evaluate(nodes: list[Node]) -> list[float]:
            fresh, numbers, per_node = encoder.encode(nodes)
            for rows, rule in zip(fresh, self.rule.values(), strict=True):
                features = np.frombuffer(rows, np.uint8).reshape(-1, len(rule))
                worths.extend((features @ rule).tolist())
            taught = np.take(worths, np.frombuffer(numbers, np.int32)).reshape(-1, per_node).sum(1)
            blended: list[float] = (taught + self.trust * (learnt(nodes) - taught)).tolist()
            return blended

        return evaluate
