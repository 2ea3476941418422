"""The compiled loops give what NumPy gives, to the bit, and read no memory that is not theirs."""

import runpy
from pathlib import Path

import numpy as np
import pytest
from playing import COMPILED

from fifthstrain.bots.network import matrices as loops

pytestmark = pytest.mark.skipif(not COMPILED, reason="interpreted, there are no loops")
NUMPY = runpy.run_path(Path(__file__).parents[2] / "src/fifthstrain/bots/network/matrices.py")


def floats(*shape):
    return bytes(4 * np.prod(shape))


@pytest.mark.parametrize("seed", range(20))
def test_they_agree(seed):
    assert not loops.__file__.endswith(".py")
    rng = np.random.default_rng(seed)
    height, depth, width = rng.integers(1, 9), rng.integers(1, 130), 32 * rng.integers(1, 5)

    def both(name, *given):
        made = getattr(loops, name)(*given)
        assert np.frombuffer(made, "f").tolist() == np.frombuffer(NUMPY[name](*given), "f").tolist()
        return made

    def halves(*shape):
        return (rng.integers(-200, 200, shape) / 2).astype("f").tobytes()

    features = rng.integers(0, 256, (height, depth), "B")
    features *= rng.random(features.shape) < seed / 19
    inputs = both("from_features", features.tobytes())
    table = both("activated", both("product", inputs, halves(depth, width), halves(width)))
    both("row_sums", bytearray(table), width, rng.integers(0, height, 12, "i").tobytes(), 3)


@pytest.mark.parametrize(
    ("name", "given"),
    [
        ("product", (floats(2, 5), floats(4, 32), floats(32))),
        ("product", (floats(2, 4), floats(4, 32), floats(0))),
        ("product", (floats(2, 4), floats(4, 8), floats(8))),
        ("product", (floats(1, 1024), floats(1024, 32), floats(32))),
        ("activated", (bytes(5),)),
        ("row_sums", (bytearray(floats(2, 32)), 32, np.int32([0, 2]).tobytes(), 2)),
        ("row_sums", (bytearray(floats(2, 32)), 32, np.int32([0, -1]).tobytes(), 2)),
        ("row_sums", (bytearray(floats(2, 32)), 32, floats(3), 2)),
    ],
)
def test_sizes_that_do_not_fit_are_refused(name, given):
    with pytest.raises((ValueError, IndexError)):
        getattr(loops, name)(*given)
