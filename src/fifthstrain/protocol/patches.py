"""What has changed between two JSON values. `web/src/net/patches.ts` applies it.

`docs/protocol.md` has the forms. RFC 6902 would spell out a path for each item that comes or goes,
and a turn replaces dozens of legal actions.
"""

from difflib import SequenceMatcher
from typing import Any

from pydantic_core import to_json


def difference(old: Any, new: Any) -> Any:
    """The patch that makes `new` of `old`."""
    if isinstance(old, dict) and isinstance(new, dict):
        return of_members(old, new)
    if isinstance(old, list) and isinstance(new, list):
        return min([new], of_items(old, new), key=lambda patch: len(to_json(patch)))
    return [new] if isinstance(new, dict | list) else new


def of_members(old: dict[str, Any], new: dict[str, Any]) -> dict[str, Any]:
    gone = [key for key in old if key not in new]
    patch: dict[str, Any] = {key: [] for key in gone}
    for key, value in new.items():
        if key in old:
            if old[key] != value:
                patch[key] = difference(old[key], value)
        elif len(gone) == 1 and isinstance(value, dict):
            # When the turn passes, one seat's choices are much like the last one's.
            patch[key] = [gone[0], difference(old[gone[0]], value)]
        else:
            patch[key] = difference(None, value)
    return patch


def of_items(old: list[Any], new: list[Any]) -> dict[str, Any]:
    matcher = SequenceMatcher(None, [*map(to_json, old)], [*map(to_json, new)], autojunk=False)
    patch: dict[str, Any] = {}
    for kind, start, end, first, last in matcher.get_opcodes():
        if kind == "equal":
            continue
        if end - start == last - first and isinstance(new[first], dict):
            pairs = zip(range(start, end), new[first:last], strict=True)
            patch |= {str(index): difference(old[index], item) for index, item in pairs}
        else:
            patch[f"{start}:{end}"] = new[first:last]
    return patch
