"""The JSON of reviews and measured tables. A chance is the team's; a change runs from -1 to 1."""

from typing import Literal

from typing_extensions import TypedDict

from fifthstrain.rules.schema import CardId, SeatId


class SentenceJson(TypedDict):
    """A text of the catalogue, and its wording in English."""

    key: str
    details: dict[str, str | int]
    text: str


class PlayJson(TypedDict):
    seat: SeatId
    action: str


class PlanJson(TypedDict):
    steps: list[PlayJson]
    chance: float
    aim: SentenceJson


class LessonJson(TypedDict):
    """A decision beside another. It is the start of a turn, or follows news such as the draw."""

    moves: int
    """How many of the record's moves came before it."""
    seat: SeatId
    """Whose decision it was. A mate's discard or event is the mate's."""
    played: list[PlayJson]
    chance: float
    """After what was played."""
    other: PlanJson
    """The better plan or, beside a find, the obvious one."""
    points: int
    """The gap between the two chances, once each is rounded to a whole percentage."""
    reasons: list[SentenceJson]
    """In favour of the better of the two."""


class SwingJson(TypedDict):
    """A change of the chance, by its causes. They add up to it."""

    team: float
    cards: float
    terrorist: float


class PointsJson(TypedDict):
    """A swing in whole points, which add up to the change of the rounded chance."""

    team: int
    cards: int
    terrorist: int


class TurnJson(TypedDict):
    number: int
    seat: SeatId
    moves: int
    """How many of the record's moves came before it."""
    chance: float
    """Before it."""
    cost: float
    """How much worse it was for its side than the best plan."""
    best: PlanJson
    luck: float
    swing: SwingJson
    points: PointsJson
    harm: float
    """In the terrorist's turn: how much the team would have gained if he had rested."""
    verdict: Literal["mistake", "find"] | None
    lesson: LessonJson | None
    """The costliest of the lessons, or a find."""
    lessons: list[LessonJson]
    """Each decision that cost something, in order. Their gaps add up to `cost`."""


class PointJson(TypedDict):
    moves: int
    chance: float


class UnusedEventJson(TypedDict):
    seat: SeatId
    card: CardId
    discarded: bool
    """If not, it was held to the end."""


class PurpleJson(TypedDict):
    """What the terrorist cost the team."""

    harm: float
    """The mean of his turns."""
    actions: int
    """Spent on treating purple, curing it and capturing him, without the ways there."""
    cards: int
    outbreaks: int
    stations: int


class StoryJson(TypedDict):
    """Told to one side."""

    accuracy: SentenceJson | None
    turning_point: SentenceJson | None
    turning_moves: int | None
    """How many of the record's moves came before that turn."""
    habit: SentenceJson | None


class FindingsJson(TypedDict):
    summary: SentenceJson
    swing: SwingJson
    """Over the whole game."""
    points: PointsJson
    stories: dict[str, StoryJson]
    """For `team` and `terrorist`."""
    costliest: dict[str, list[int]]
    """For `team` and `terrorist`, up to three places in `turns`, each with another lesson."""
    finds: dict[str, list[int]]
    unplayed: list[UnusedEventJson]
    purple: PurpleJson | None


class ReviewJson(TypedDict):
    """It is made in order: the curve, the turns, the findings."""

    format: Literal["fifthstrain-review"]
    version: int
    terrorist: str | None
    """The bot against which the chances hold, for a team of `standard` bots."""
    verdicts: dict[str, list[SentenceJson]]
    """For `team` and `terrorist`: how the game ended for that side, and how close it was."""
    length: int
    """How many turns there are to review."""
    curve: list[PointJson]
    """Before each turn, and at the end."""
    turns: list[TurnJson]
    findings: FindingsJson | None


class BalanceJson(TypedDict):
    rate: float
    """How often the team won."""
    low: float
    high: float
    games: int
    exact: bool
    """False if this very table was not measured, and the figure is that of the nearest."""
