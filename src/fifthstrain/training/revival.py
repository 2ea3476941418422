"""New work for units that no longer fire. The first, fast steps of learning silence many."""

import numpy as np

from fifthstrain.bots.network.weights import ENCODED
from fifthstrain.training.episode import Features, Floats, split
from fifthstrain.training.learner import Layers, relu, single

DORMANT = 0.005  # a unit fires for less than this share of its inputs


def revived(old: Layers, states: Features, rng: np.random.Generator) -> Layers:
    """Such a unit gets new inputs and no say yet, so the network's values hardly change."""
    weights = single(old)

    def layer(inputs: dict[str, Floats], outgoing: str) -> Floats:
        def units() -> Floats:
            fired: Floats = relu(sum(values @ weights[name] for name, values in inputs.items()))
            return fired

        dormant = (units() > 0).mean(0) < DORMANT
        for name, values in inputs.items():
            mean = values.mean(0)
            fresh = rng.normal(0, 0.5 / np.sqrt(len(mean)), (len(mean), dormant.sum()))
            # Blind to the mean input, it fires about every other time.
            weights[name][:, dormant] = fresh - np.outer(mean, mean @ fresh) / (mean @ mean or 1)
        weights[outgoing][dormant] = 0
        return units()

    first = {}
    for kind, rows in split(states, weights).items():
        flat = rows.reshape(-1, rows.shape[2])
        if kind in ENCODED:
            encoded = layer({kind: flat}, ENCODED[kind])
            first[ENCODED[kind]] = encoded.reshape(*rows.shape[:2], -1).sum(0)
        else:
            first[kind] = flat
    layer({"hidden": layer(first, "hidden"), "bias": np.ones((len(states), 1), np.float32)}, "out")
    return weights
