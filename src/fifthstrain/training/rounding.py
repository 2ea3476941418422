"""From the learner's floats to the whole numbers that the bots play with."""

from array import array
from pathlib import Path
from typing import Any

import numpy as np

from fifthstrain.bots.network.weights import DESIGN, SHAPES, WEIGHT_UNITS, WholeLayers, WholeWeights
from fifthstrain.training.learner import Layers


def rounded(layers: Layers) -> WholeLayers:
    whole = {name: np.rint(layer * WEIGHT_UNITS).astype(np.int16) for name, layer in layers.items()}
    return {name: array("h", layer.tobytes()) for name, layer in whole.items()}


def save_weights(file: Path, weights: WholeWeights) -> None:
    layers: dict[str, Any] = {
        f"{network} {name}": np.reshape(weights[network][name], shape)
        for network, shapes in SHAPES.items()
        for name, shape in shapes.items()
    }
    with file.open("wb") as stream:
        np.savez_compressed(stream, design=DESIGN, **layers)
