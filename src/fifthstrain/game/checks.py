"""Checks for data from outside, each with a message that names the place and the cause."""

import reprlib
from collections.abc import Collection, Mapping, Sequence
from difflib import get_close_matches
from typing import Any

from fifthstrain.game.errors import InvalidInput

LONGEST_SEED = 200


def show(value: object) -> str:
    try:
        return reprlib.repr(value)
    except ValueError:  # an integer with too many digits to print
        return "a huge number"


def whole_number(value: object, what: str, least: int, most: int) -> int:
    if isinstance(value, bool) or not isinstance(value, int) or not least <= value <= most:
        raise InvalidInput(
            f"{what} must be a whole number from {least} to {most}, not {show(value)}"
        )
    return value


def flag(value: object, what: str) -> bool:
    if not isinstance(value, bool):
        raise InvalidInput(f"{what} must be true or false, not {show(value)}")
    return value


def sequence(value: object, what: str) -> Sequence[Any]:
    if not isinstance(value, list | tuple):
        raise InvalidInput(f"{what} must be a list, not {show(value)}")
    return value


def mapping(value: object, what: str) -> Mapping[Any, Any]:
    if not isinstance(value, Mapping):
        raise InvalidInput(f"{what} must be an object, not {show(value)}")
    return value


def fields(
    value: object, what: str, required: Collection[str], optional: Collection[str] = ()
) -> Mapping[str, Any]:
    found = mapping(value, what)
    for key in found:
        if key not in required and key not in optional:
            raise InvalidInput(f"{what} has the unknown key {show(key)}")
    for key in required:
        if key not in found:
            raise InvalidInput(f"{what} lacks the key '{key}'")
    return found


def one_of(value: object, what: str, ids: Sequence[str]) -> int:
    """The number of an id."""
    if isinstance(value, str) and value in ids:
        return ids.index(value)
    if len(ids) <= 13:
        hint = f"; choose from {', '.join(ids)}"
    else:
        close = get_close_matches(value[:40].lower(), ids, 1) if isinstance(value, str) else []
        hint = f"; did you mean '{close[0]}'?" if close else ""
    raise InvalidInput(f"{what} cannot be {show(value)}{hint}")


def some_of(value: object, what: str, ids: Sequence[str]) -> list[int]:
    """The numbers of a list of different ids."""
    numbers = [one_of(item, f"an entry of {what}", ids) for item in sequence(value, what)]
    no_repeats([ids[number] for number in numbers], what)
    return numbers


def no_repeats(ids: Sequence[str], what: str) -> None:
    seen = set()
    for name in ids:
        if name in seen:
            raise InvalidInput(f"'{name}' appears twice in {what}")
        seen.add(name)


def seed_text(seed: object) -> str:
    """Seeds are kept as text, since JavaScript would round a large number."""
    if isinstance(seed, str):
        if len(seed) <= LONGEST_SEED:
            return seed
    elif hasattr(seed, "__index__") and not isinstance(seed, bool):
        number: int = seed.__index__()
        if abs(number) < 10 ** (LONGEST_SEED - 1):
            return str(number)
    raise InvalidInput(
        f"a seed must be a whole number or a text of at most {LONGEST_SEED} characters, "
        f"not {show(seed)}"
    )


def known_version(value: object, what: str, newest: int) -> int:
    version = whole_number(value, f"the version of {what}", 1, 10**9)
    if version > newest:
        raise InvalidInput(
            f"{what} has version {version}, which is newer than this Fifth Strain reads "
            f"(up to {newest}); please upgrade"
        )
    return version
