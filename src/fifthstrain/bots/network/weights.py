"""The network's layers, and the file that holds their weights. NumPy writes it, as `.npz`."""

import json
import math
import zlib
from array import array
from ast import literal_eval
from hashlib import blake2b
from pathlib import Path
from typing import TypeAlias
from zipfile import BadZipFile, ZipFile

from fifthstrain.bots.network.encoder import FEATURES
from fifthstrain.bots.network.rows import ONE
from fifthstrain.game.errors import InvalidInput

WholeWeights: TypeAlias = "dict[str, array[int]]"
"""For each layer its int16s, row after row, in `WEIGHT_UNITS`."""

WEIGHT_UNITS = 1024
ACTIVATION_UNITS = 256
# No layer but `hidden` has a bias: every row has a constant feature, and an absent row none.
SHAPES = {
    "disease": (len(FEATURES["disease"]), 96),
    "seat": (len(FEATURES["seat"]), 64),
    "game": (len(FEATURES["game"]), 128),
    "pawns": (len(FEATURES["pawns"]), 128),
    "diseases": (96, 128),
    "seats": (64, 128),
    "hidden": (128, 32),
    "bias": (1, 32),
    "out": (32, 4),
}
ENCODED = ("disease", "seat")


def short_hash(data: bytes) -> str:
    return blake2b(data, digest_size=6).hexdigest()


DESIGN = short_hash(json.dumps([FEATURES, SHAPES, ONE, WEIGHT_UNITS, ACTIVATION_UNITS]).encode())
"""Of the features and the architecture. Weights are of use only with the design that they carry."""


def read_weights(file: Path) -> WholeWeights:
    """Without NumPy, which the static site does not have."""
    stored = members_of(file)
    try:
        return {name: whole_numbers(stored[name], shape) for name, shape in SHAPES.items()}
    except (KeyError, ValueError, SyntaxError):
        raise unreadable(file, "it does not hold every layer, as int16") from None


def members_of(file: Path) -> dict[str, bytes]:
    """Each array of weights or a checkpoint, which must be for today's design, as `.npy`."""
    try:
        with ZipFile(file) as archive:
            stored = {Path(name).stem: archive.read(name) for name in archive.namelist()}
        design = split(stored["design"])[1].decode("utf-32-le") if "design" in stored else "unnamed"
    except (OSError, ValueError, EOFError, BadZipFile, zlib.error) as error:
        raise unreadable(file, error) from None
    if design != DESIGN:
        raise InvalidInput(
            f"{file} was trained for other features or layers ({design}, not {DESIGN}); "
            "train again in a new folder"
        )
    return stored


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
