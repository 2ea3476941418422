"""Between the engine's bytes and numbers, and the arrays of learning libraries."""

from contextlib import suppress
from typing import Any

import numpy as np
from numpy.typing import NDArray

from fifthstrain.env.observation import ONE
from fifthstrain.game import checks
from fifthstrain.game.errors import InvalidInput

_ONE = np.array(ONE, np.float32)


def floats(cells: bytearray) -> NDArray[np.float32]:
    array = np.array(cells, np.float32)
    array /= _ONE
    return array


def with_mask(cells: bytearray, mask: bytearray) -> dict[str, NDArray[Any]]:
    return {"observation": floats(cells), "action_mask": np.frombuffer(mask, np.int8)}


def step_number(action: Any) -> int:
    """Learners hand over numbers of every type, and arrays that hold one."""
    if isinstance(action, (int, np.integer)):
        return int(action)
    number: Any = checks.plain(action)
    if isinstance(number, list) and len(number) == 1:
        number = number[0]
    with suppress(TypeError, ValueError, OverflowError):
        if int(number) == float(number):
            return int(number)
    raise InvalidInput(
        f"an action must be the number of a step, not {checks.show(action)}; "
        "steps_of() spells a game's action"
    )
