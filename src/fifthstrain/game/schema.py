"""The JSON shapes of what a view shows. The browser's types are generated from them."""

from typing import NotRequired

from typing_extensions import TypedDict  # Pydantic needs this one before Python 3.12

from fifthstrain.rules.schema import (
    CardId,
    ChallengeId,
    CityId,
    ColourId,
    EventId,
    HouseRuleId,
    Kind,
    MarkId,
    PhaseId,
    RoleId,
    RuleId,
    SeatId,
    StatusId,
)


class PlayerJson(TypedDict):
    seat: SeatId
    role: RoleId
    city: CityId
    hand: list[CardId] | None
    hand_size: int
    hand_limit: int
    stored: EventId | None
    samples: dict[str, int]


class TerroristJson(TypedDict):
    status: StatusId
    city: CityId | None
    spotted: bool
    hand: list[CardId] | None
    hand_size: int


class OpenEventJson(TypedDict):
    event: EventId
    left: int
    cards: list[CardId]


class OutcomeJson(TypedDict):
    winner: str
    reason: str


class BoardJson(TypedDict):
    """What lies on the table. A hand, a city or a number that the viewer cannot see is null."""

    challenges: list[ChallengeId]
    house_rules: list[HouseRuleId]
    closed_hands: bool
    cardboard: NotRequired[bool]
    """Only there if true. Then player cards, standard cubes and their outbreaks are not known."""
    team: list[PlayerJson]
    terrorist: TerroristJson | None
    cubes: dict[str, dict[str, int]]
    supply: dict[str, int]
    stations: list[CityId]
    cured: list[ColourId]
    eradicated: list[ColourId]
    outbreaks: int
    epidemics: int
    epidemics_left: int
    rate: int
    player_deck_size: int
    player_discard: list[CardId]
    infection_deck_size: int
    infection_discard: list[CardId]
    strain: ColourId | None
    effects: list[CardId]
    turn: int
    active: SeatId
    to_move: SeatId | None
    phase: PhaseId
    actions_left: int | None
    marks: list[MarkId]
    infections_drawn: int
    card_due: bool
    quiet_night: bool
    travel_ban: bool
    under_orders: list[SeatId]
    open_event: OpenEventJson | None
    outcome: OutcomeJson | None


class FactJson(TypedDict):
    """Which of these a fact has depends on its kind: see `rules/schema.py`."""

    kind: Kind
    cause: NotRequired[str]
    seat: NotRequired[SeatId]
    other: NotRequired[SeatId]
    city: NotRequired[CityId]
    origin: NotRequired[CityId]
    colour: NotRequired[ColourId]
    card: NotRequired[CardId]
    role: NotRequired[RoleId]
    count: NotRequired[int]
    cards: NotRequired[list[CardId]]
    rule: NotRequired[RuleId]
    audience: NotRequired[list[str]]


class ViewJson(TypedDict):
    seat: SeatId | None
    side: str
    table: BoardJson
    legal_actions: list[str]
    opening: BoardJson
    dealt: bool
    events: list[CardId]
    facts: list[FactJson]
