"""All that a connection is sent: updates, and the answers to its commands."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from fifthstrain.protocol.updates import ActionJson, StepJson, Update
from fifthstrain.rules.schema import CardId, CityId
from fifthstrain.table.schema import PhraseJson


class Pointed(TypedDict):
    type: Literal["pointed"]
    person: str
    city: CityId


class RouteJson(TypedDict):
    steps: list[ActionJson]
    cards: list[CardId]
    """The cards that it spends."""
    now: int
    """How many of the steps fit into this turn."""


class AdviceJson(TypedDict):
    steps: list[StepJson]
    reason: PhraseJson
    chance: float
    """The team's after this plan, if `standard` bots play on against this table's terrorist."""
    second: NotRequired["AdviceJson"]
    """The next best plan, with another aim if there is one."""


class ComparisonJson(TypedDict):
    """The points that the turn has cost at this table, and in the game."""

    now: int
    before: int


class Done(TypedDict):
    """The command was carried out, and whatever it changed is stored."""

    type: Literal["done"]
    id: int
    token: NotRequired[str]
    routes: NotRequired[list[RouteJson]]
    """Fewest actions first; each later one spends fewer cards, or another card."""
    advice: NotRequired[AdviceJson]
    chance: NotRequired[float]
    comparison: NotRequired[ComparisonJson]


class Refused(TypedDict):
    type: Literal["refused"]
    id: int
    reason: PhraseJson


class Closed(TypedDict):
    """The last message of a connection that should not be opened again as it was."""

    type: Literal["closed"]
    reason: PhraseJson


ServerMessage = Update | Pointed | Done | Refused | Closed
