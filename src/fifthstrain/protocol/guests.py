"""What only a guest of the static site is told: its device has no table that it could ask."""

from typing import Any, NotRequired

from typing_extensions import TypedDict

from fifthstrain.game.schema import FactJson
from fifthstrain.protocol.requests import ListedTable


class DriveJson(TypedDict):
    stop: int
    facts: list[FactJson]


class StopJson(TypedDict):
    """Where some unseen drives have taken him."""

    game: dict[str, Any]
    """A patch for the `game` that the table has."""
    drives: dict[str, DriveJson]
    """By their text, the legal actions that nobody else would see."""


class AheadJson(TypedDict):
    """All that the terrorist can do unseen. His device plays it, and names it later as `unseen`."""

    state: int
    made: list[str]
    """The drives from the first stop that the table has already."""
    facts: int
    """How many he had seen at the first stop."""
    stops: list[StopJson]


class ForGuests(TypedDict):
    """Further parts of an `Update`."""

    listed: NotRequired[ListedTable]
    ahead: NotRequired[AheadJson]
    record: NotRequired[str]
    """The file, once the game is over."""
