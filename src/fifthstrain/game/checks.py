"""Checks for data from outside, each with a message that names the place and the cause."""

import re
import reprlib
from collections.abc import Collection, Mapping, Sequence
from functools import lru_cache
from typing import Any

from fifthstrain.game.errors import InvalidInput
from fifthstrain.game.names import nearest, words_of

LONGEST_SEED = 200
HIGHEST_COUNT = 10**9  # of turns, epidemics or shuffles, which no rule limits on cardboard
SURROGATE = re.compile("[\ud800-\udfff]")


def show(value: object) -> str:
    try:
        return reprlib.repr(value)
    except ValueError:  # an integer with too many digits to print
        return "a huge number"


def plain(value: object) -> object:
    """NumPy's numbers and arrays as Python's own."""
    return value.tolist() if hasattr(value, "tolist") else value


def whole_number(value: object, what: str, least: int, most: int) -> int:
    value = plain(value)
    if isinstance(value, bool) or not isinstance(value, int) or not least <= value <= most:
        raise InvalidInput(
            f"{what} must be a whole number from {least} to {most}, not {show(value)}"
        )
    return value


def flag(value: object, what: str) -> bool:
    value = plain(value)
    if not isinstance(value, bool):
        raise InvalidInput(f"{what} must be true or false, not {show(value)}")
    return value


def sequence(value: object, what: str, longest: int | None = None) -> Sequence[Any]:
    if not isinstance(value, (list, tuple)):
        raise InvalidInput(f"{what} must be a list, not {show(value)}")
    if longest is not None and len(value) > longest:
        raise InvalidInput(f"{what} may have at most {longest} entries, not {len(value):,}")
    return value


def mapping(value: object, what: str) -> Mapping[Any, Any]:
    if not isinstance(value, (dict, Mapping)):  # The first is far quicker to ask for.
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
    hint = f"; choose from {', '.join(ids)}" if len(ids) <= 13 else ""
    if isinstance(value, str) and (similar := nearest(words_of(value[:100]), ids)[1]):
        hint += f"; did you mean '{similar}'?"
    raise InvalidInput(f"{what} cannot be {show(value)}{hint}")


def member_of(value: object, what: str, allowed: Sequence[int], ids: Sequence[str]) -> int:
    """The number of an id, which must be one of the allowed numbers."""
    return allowed[one_of(value, what, [ids[number] for number in allowed])]


def some_of(value: object, what: str, ids: Sequence[str]) -> list[int]:
    """The numbers of a list of different ids."""
    numbers = each_of(sequence(value, what, 1000), f"an entry of {what}", ids)
    no_repeats([ids[number] for number in numbers], what)
    return numbers


def each_of(values: Sequence[Any], what: str, ids: Sequence[str]) -> list[int]:
    """The number of each id."""
    numbers = numbers_of(tuple(ids))
    try:
        return [numbers[value] for value in values]
    except (KeyError, TypeError):
        return [one_of(value, what, ids) for value in values]


@lru_cache(maxsize=64)
def numbers_of(ids: tuple[str, ...]) -> dict[str, int]:
    return {name: number for number, name in enumerate(ids)}


def no_repeats(ids: Sequence[str], what: str) -> None:
    seen = set()
    for name in ids:
        if name in seen:
            raise InvalidInput(f"'{name}' appears twice in {what}")
        seen.add(name)


def is_text(value: object, longest: int) -> bool:
    """JSON can spell half of a surrogate pair, which no file or message can then hold."""
    return isinstance(value, str) and len(value) <= longest and not SURROGATE.search(value)


def seed_text(seed: object) -> str:
    """Seeds are kept as text, since JavaScript would round a large number."""
    if isinstance(seed, str):
        if is_text(seed, LONGEST_SEED):
            return seed
    elif hasattr(seed, "__index__") and not isinstance(seed, bool):
        number: int = seed.__index__()
        if abs(number) < 10 ** (LONGEST_SEED - 1):
            return str(number)
    raise InvalidInput(
        f"a seed must be a whole number or a text of at most {LONGEST_SEED} whole characters, "
        f"not {show(seed)}"
    )


def known_version(value: object, what: str, newest: int) -> int:
    version = whole_number(value, f"the version of {what}", 1, 10**9)
    if version > newest:
        raise InvalidInput(
            f"{what} has version {version}, which is newer than this Fifth Strain reads "
            f"(up to {newest}); please upgrade",
            why="invalid.record.newer",
        )
    return version
