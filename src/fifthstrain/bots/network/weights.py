"""The network's layers, and the file that holds their weights. NumPy writes it, as `.npz`."""

import json
import math
import zlib
from array import array
from ast import literal_eval
from collections.abc import Sequence
from hashlib import blake2b
from pathlib import Path
from typing import TypeAlias
from zipfile import BadZipFile, ZipFile

from fifthstrain.bots.network.encoder import FEATURES, WIDTHS
from fifthstrain.bots.network.rows import ONE
from fifthstrain.game.errors import InvalidInput

WholeWeights: TypeAlias = "dict[str, array[int]]"
"""For each layer its int16s, row after row, in `WEIGHT_UNITS`."""

WEIGHT_UNITS = 1024
ACTIVATION_UNITS = 256
# No layer but `hidden` has a bias: every row has a constant feature, and an absent row none.
SHAPES = {
    "disease": (WIDTHS["disease"], 96),
    "seat": (WIDTHS["seat"], 96),
    "hunt": (WIDTHS["hunt"], 64),
    "secrets": (WIDTHS["secrets"], 64),
    "game": (WIDTHS["game"], 160),
    "pawns": (WIDTHS["pawns"], 160),
    "diseases": (96, 160),
    "seats": (96, 160),
    "hunts": (64, 160),
    "all secrets": (64, 160),
    "hidden": (160, 64),
    "bias": (1, 64),
    "out": (64, 5),
}
ENCODED = {"disease": "diseases", "seat": "seats", "hunt": "hunts", "secrets": "all secrets"}
"""The kinds of row that pass through a layer of their own first, and the layer that follows it."""
TEAM_WINS, HE_WINS = 0, 4  # The other outputs only help in training.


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
    shapes = SHAPES if design == DESIGN else FIRST_SHAPES
    try:
        weights = {name: whole_numbers(stored[name], shape) for name, shape in shapes.items()}
    except (KeyError, ValueError, SyntaxError):
        raise unreadable(file, "it does not hold every layer, as int16") from None
    return weights if design == DESIGN else migrated(weights)


def migrated(first: WholeWeights) -> WholeWeights:
    """Features and units have only been added since, so zeros leave every value as it was."""
    weights = {name: array("h", [0]) * math.prod(shape) for name, shape in SHAPES.items()}
    for name, (height, width) in FIRST_SHAPES.items():
        for row in range(height):
            start = row * SHAPES[name][1]
            weights[name][start : start + width] = first[name][row * width : (row + 1) * width]
    out, outputs = weights["out"], SHAPES["out"][1]
    out[HE_WINS::outputs] = array("h", [-weight for weight in out[TEAM_WINS::outputs]])
    return weights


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
