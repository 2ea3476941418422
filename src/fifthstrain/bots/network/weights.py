"""The networks' layers, and the file that holds their weights. NumPy writes it, as `.npz`."""

import json
import math
import zlib
from array import array
from ast import literal_eval
from collections.abc import Sequence
from hashlib import blake2b
from pathlib import Path
from typing import Literal, TypeAlias
from zipfile import BadZipFile, ZipFile

from fifthstrain.bots.network.encoder import FEATURES, WIDTHS
from fifthstrain.bots.network.rows import ONE
from fifthstrain.game.errors import InvalidInput

NetworkName = Literal["cooperative", "team", "terrorist"]
"""The team has one network for games without him, and one for games against him."""
WholeLayers: TypeAlias = "dict[str, array[int]]"
"""For each layer its int16s, row after row, in `WEIGHT_UNITS`."""
WholeWeights: TypeAlias = dict[NetworkName, WholeLayers]
Shapes: TypeAlias = dict[str, tuple[int, int]]

WEIGHT_UNITS = 1024
ACTIVATION_UNITS = 256
SHARED_WIDTH = 160
WINS, OUTPUTS = 0, 4  # The other outputs only help in training.
ENCODED = {"disease": "diseases", "seat": "seats", "hunt": "hunts", "secrets": "all secrets"}
"""The kinds of row that pass through a layer of their own first, and the layer that follows it."""


def shapes_for(**encoders: int) -> Shapes:
    """No layer but `hidden` has a bias: every row has a constant feature, an absent row none."""
    shapes = {kind: (WIDTHS[kind], SHARED_WIDTH) for kind in FEATURES if kind not in ENCODED}
    for kind, units in encoders.items():
        shapes |= {kind: (WIDTHS[kind], units), ENCODED[kind]: (units, SHARED_WIDTH)}
    return shapes | {"hidden": (SHARED_WIDTH, 64), "bias": (1, 64), "out": (64, OUTPUTS)}


SHAPES: dict[NetworkName, Shapes] = {
    "cooperative": shapes_for(disease=96, seat=96),
    "team": shapes_for(disease=96, seat=96, hunt=64),
    "terrorist": shapes_for(disease=96, seat=96, hunt=64, secrets=64),
}


def short_hash(data: bytes) -> str:
    return blake2b(data, digest_size=6).hexdigest()


DESIGN = short_hash(json.dumps([FEATURES, SHAPES, ONE, WEIGHT_UNITS, ACTIVATION_UNITS]).encode())
"""Of the features and the architecture. Weights are of use only with the design that they carry."""

FIRST_DESIGN = "9117f177c4b7"
FIRST_SHAPES = {
    "disease": (78, 96),
    "seat": (54, 64),
    "game": (69, 128),
    "pawns": (14, 128),
    "diseases": (96, 128),
    "seats": (64, 128),
    "hidden": (128, 32),
    "bias": (1, 32),
    "out": (32, 4),
}


def read_weights(file: Path) -> WholeWeights:
    """Without NumPy, which the static site does not have."""
    design, stored = members_of(file, (DESIGN, FIRST_DESIGN))

    def layers(prefix: str, shapes: Shapes) -> WholeLayers:
        return {name: whole_numbers(stored[prefix + name], shape) for name, shape in shapes.items()}

    try:
        if design == FIRST_DESIGN:
            first = layers("", FIRST_SHAPES)
            return {network: migrated(first, network) for network in SHAPES}
        return {network: layers(f"{network} ", shapes) for network, shapes in SHAPES.items()}
    except (KeyError, ValueError, SyntaxError):
        raise unreadable(file, "it does not hold every layer, as int16") from None


def migrated(first: WholeLayers, network: NetworkName) -> WholeLayers:
    """Features and units have only been added since, so zeros leave every value as it was."""
    shapes = SHAPES[network]
    layers = {name: array("h", [0]) * math.prod(shape) for name, shape in shapes.items()}
    for name, (height, width) in FIRST_SHAPES.items():
        for row in range(height):
            start = row * shapes[name][1]
            layers[name][start : start + width] = first[name][row * width : (row + 1) * width]
    if network == "terrorist":
        out = layers["out"]
        out[WINS::OUTPUTS] = array("h", [-weight for weight in out[WINS::OUTPUTS]])
    return layers


def members_of(file: Path, designs: Sequence[str]) -> tuple[str, dict[str, bytes]]:
    """The design of weights or a checkpoint, if it is one of these, and each array as `.npy`."""
    try:
        with ZipFile(file) as archive:
            stored = {Path(name).stem: archive.read(name) for name in archive.namelist()}
        design = split(stored["design"])[1].decode("utf-32-le") if "design" in stored else "unnamed"
    except (OSError, ValueError, EOFError, BadZipFile, zlib.error) as error:
        raise unreadable(file, error) from None
    if design not in designs:
        raise InvalidInput(
            f"{file} was trained for other features or layers ({design}, not {DESIGN}); "
            "train again in a new folder"
        )
    return design, stored


def split(npy: bytes) -> tuple[str, bytes]:
    """Its header, which follows 10 bytes and is one line, and its data."""
    header, data = npy[10:].split(b"\n", 1)
    return header.decode(), data


def whole_numbers(npy: bytes, shape: tuple[int, int]) -> "array[int]":
    header, data = split(npy)
    numbers = array("h", data)
    expected = {"descr": "<i2", "fortran_order": False, "shape": shape}
    if literal_eval(header) != expected or len(numbers) != math.prod(shape):
        raise ValueError(header)
    return numbers


def unreadable(file: Path, cause: object) -> InvalidInput:
    return InvalidInput(f"{file} cannot be read as weights: {cause}")
