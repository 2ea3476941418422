# cython: cdivision=True, infer_types=True, binding=False
"""`matrices.py` as loops, which Cython compiles under that name, natively and for the browser.

In a browser NumPy has no vector instructions, and on a search's small batches its calls cost more
than their work. mypyc's loops get none either, since it hides its pointers from the C compiler.
No index is checked here, so each function first checks its sizes.

A float has 4 bytes. Sums are made 32 at a time, which is what a processor's registers hold.
"""

import cython
from cython import Py_ssize_t
from cython.cimports.cpython.bytes import PyBytes_FromStringAndSize


@cython.cfunc
def blank(count: Py_ssize_t) -> bytes:
    return PyBytes_FromStringAndSize(cython.NULL, 4 * count)


@cython.cfunc
def floats(matrix: cython.p_char) -> cython.p_float:
    return cython.cast(cython.p_float, matrix)


@cython.cfunc
def height_of(size: Py_ssize_t, width: Py_ssize_t) -> Py_ssize_t:
    if width <= 0 or size % (4 * width):
        raise ValueError(f"{size} bytes are no rows of {width} floats")
    return size // (4 * width)


@cython.cfunc
def check_blocks(width: Py_ssize_t) -> None:
    if width % 32:
        raise ValueError(f"a width of {width} is no multiple of 32")


def from_features(rows: bytes) -> bytes:
    result = blank(len(rows))
    features: cython.p_uchar = rows
    out = floats(result)
    for index in range(len(rows)):
        out[index] = features[index]
    return result


def product(inputs: bytes, weights: bytes, bias: bytes) -> bytes:
    width = height_of(len(bias), 1)
    depth = height_of(len(weights), width)
    height = height_of(len(inputs), depth)
    check_blocks(width)
    if depth >= 1024:
        raise ValueError(f"{depth} inputs are too many")
    factors = cython.declare(cython.float[1024])
    starts = cython.declare(cython.int[1024])
    sums = cython.declare(cython.float[32])
    result = blank(height * width)
    left, right, first, out = floats(inputs), floats(weights), floats(bias), floats(result)
    live: Py_ssize_t
    column: Py_ssize_t
    for _ in range(height):
        # Two inputs of three are zero. The others are listed, without a branch to mispredict.
        live = 0
        for index in range(depth):
            factors[live], starts[live] = left[index], index * width
            live += left[index] != 0
        # GCC would merge the rounds of a counted loop, and then keep the sums in memory.
        starts[live] = -1
        for block in range(0, width, 32):
            for column in range(32):
                sums[column] = first[block + column]
            live = 0
            while starts[live] >= 0:
                row = right + starts[live] + block
                for column in range(32):
                    sums[column] += factors[live] * row[column]
                live += 1
            for column in range(32):
                out[block + column] = sums[column]
        left += depth
        out += width
    return result


def activated(sums: bytes) -> bytes:
    count = height_of(len(sums), 1)
    result = blank(count)
    given, out = floats(sums), floats(result)
    zero: cython.float = 0
    whole: cython.float = 2**23  # A float of this size has no fraction, so adding it rounds.
    for index in range(count):
        rounded = given[index] + whole - whole
        out[index] = rounded if rounded > zero else zero
    return result


def row_sums(table: bytearray, width: Py_ssize_t, numbers: bytes, count: Py_ssize_t) -> bytes:
    known, height = height_of(len(table), width), height_of(len(numbers), count)
    check_blocks(width)
    chosen = cython.cast(cython.p_uint, floats(numbers))
    for index in range(height * count):
        if chosen[index] >= cython.cast(cython.size_t, known):
            raise IndexError(f"there is no row {chosen[index]}")
    sums = cython.declare(cython.float[32])
    result = blank(height * width)
    rows, out = floats(table), floats(result)
    column: Py_ssize_t
    for _ in range(height):
        for block in range(0, width, 32):
            for column in range(32):
                sums[column] = 0
            number = chosen
            while number < chosen + count:
                row = rows + number[0] * width + block
                for column in range(32):
                    sums[column] += row[column]
                number += 1
            for column in range(32):
                out[block + column] = sums[column]
        chosen += count
        out += width
    return result
