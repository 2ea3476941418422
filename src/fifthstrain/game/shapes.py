"""The JSON shapes of what a view shows. The browser's types are generated from them."""

from typing import NotRequired

from typing_extensions import TypedDict  # Pydantic needs this one before Python 3.12


class PlayerJson(TypedDict):
    seat: str
    role: str
    city: str
    hand: list[str] | None
    hand_size: int
    hand_limit: int
    stored: str | None
    samples: dict[str, int]


class TerroristJson(TypedDict):
    status: str
    city: str | None
    spotted: bool
    hand: list[str] | None
    hand_size: int


class OpenEventJson(TypedDict):
    event: str
    left: int
    cards: list[str]


class OutcomeJson(TypedDict):
    winner: str
    reason: str


class TableJson(TypedDict):
    """What lies on the table. A hand, a city or a number that the viewer cannot see is null."""

    challenges: list[str]
    house_rules: list[str]
    closed_hands: bool
    team: list[PlayerJson]
    terrorist: TerroristJson | None
    cubes: dict[str, dict[str, int]]
    supply: dict[str, int]
    stations: list[str]
    cured: list[str]
    eradicated: list[str]
    outbreaks: int
    epidemics: int
    epidemics_left: int
    rate: int
    player_deck_size: int
    player_discard: list[str]
    infection_deck_size: int
    infection_discard: list[str]
    strain: str | None
    effects: list[str]
    turn: int
    active: str
    to_move: str | None
    phase: str
    actions_left: int | None
    marks: list[str]
    infections_drawn: int
    card_due: bool
    quiet_night: bool
    travel_ban: bool
    under_orders: list[str]
    open_event: OpenEventJson | None
    outcome: OutcomeJson | None


class FactJson(TypedDict):
    kind: str
    cause: NotRequired[str]
    seat: NotRequired[str]
    other: NotRequired[str]
    city: NotRequired[str]
    origin: NotRequired[str]
    colour: NotRequired[str]
    card: NotRequired[str]
    role: NotRequired[str]
    count: NotRequired[int]
    cards: NotRequired[list[str]]
    audience: NotRequired[list[str]]


class ViewJson(TypedDict):
    seat: str | None
    side: str
    table: TableJson
    legal_actions: list[str]
    opening: TableJson
    dealt: bool
    facts: list[FactJson]
