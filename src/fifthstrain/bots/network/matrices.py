"""The arithmetic of the network. A matrix is the bytes of its float32s, row after row.

A build with a C compiler puts `matrix_loops.py` in this module's place, as mypyc does with the
engine's. Only an interpreted install runs this one, and needs NumPy to think.
"""

import numpy as np
from numpy.typing import NDArray


def _shaped(matrix: bytes | bytearray, width: int) -> NDArray[np.float32]:
    return np.frombuffer(matrix, np.float32).reshape(-1, width)


def from_features(rows: bytes) -> bytes:
    """Each byte as a float."""
    return np.frombuffer(rows, np.uint8).astype(np.float32).tobytes()


def product(inputs: bytes, weights: bytes, bias: bytes) -> bytes:
    """The bias is one row, as wide as the weights."""
    row = np.frombuffer(bias, np.float32)
    right = _shaped(weights, len(row))
    return (_shaped(inputs, len(right)) @ right + row).tobytes()


def activated(sums: bytes) -> bytes:
    """Whole numbers, and none below zero."""
    return np.rint(np.maximum(np.frombuffer(sums, np.float32), 0)).tobytes()


def row_sums(table: bytearray, width: int, numbers: bytes, count: int) -> bytes:
    """The rows of these numbers, which are int32s, with every `count` of them added up."""
    chosen = np.frombuffer(numbers, np.int32).reshape(-1, count)
    sums: NDArray[np.float32] = _shaped(table, width)[chosen].sum(1)
    return sums.tobytes()
