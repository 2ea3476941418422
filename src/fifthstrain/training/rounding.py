"""From the learner's floats to the whole numbers that the bots play with."""

from array import array
from pathlib import Path
from typing import Any

import numpy as np

from fifthstrain.bots.network.weights import DESIGN, SHAPES, WEIGHT_UNITS, WholeWeights
from fifthstrain.training.learner import Weights


def rounded(weights: Weights) -> WholeWeights:
    whole = {name: np.rint(weights[name] * WEIGHT_UNITS).astype(np.int16) for name in SHAPES}
    return {name: array("h", layer.tobytes()) for name, layer in whole.items()}


def save_weights(file: Path, weights: WholeWeights) -> None:
    layers: dict[str, Any] = {name: np.reshape(weights[name], SHAPES[name]) for name in SHAPES}
    with file.open("wb") as stream:
        np.savez_compressed(stream, design=DESIGN, **layers)
