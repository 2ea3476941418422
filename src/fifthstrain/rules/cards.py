"""Every card has one number. A city's player card and infection card share the city's."""

from typing import Final, TypeAlias

from mypy_extensions import i64

from fifthstrain.rules.bits import Bits, members, pack
from fifthstrain.rules.board import ALL_CITIES, CITIES, CITY_IDS

Card: TypeAlias = i64

AIRLIFT: Final = 48
FORECAST: Final = 49
GOVERNMENT_GRANT: Final = 50
ONE_QUIET_NIGHT: Final = 51
RESILIENT_POPULATION: Final = 52
BORROWED_TIME: Final = 53
COMMERCIAL_TRAVEL_BAN: Final = 54
MOBILE_HOSPITAL: Final = 55
NEW_ASSIGNMENT: Final = 56
RAPID_VACCINE_DEPLOYMENT: Final = 57
RE_EXAMINED_RESEARCH: Final = 58
REMOTE_TREATMENT: Final = 59
SPECIAL_ORDERS: Final = 60
MUTATION_1: Final = 61
MUTATION_2: Final = 62
# The cards from here on never rest in a hand or a discard pile, so they need not fit into Bits.
EPIDEMIC: Final = 63
CHRONIC_EFFECT: Final = 64
COMPLEX_MOLECULAR_STRUCTURE: Final = 65
GOVERNMENT_INTERFERENCE: Final = 66
RATE_EFFECT: Final = 67
SLIPPERY_SLOPE: Final = 68
HIDDEN_POCKET: Final = 69
UNACCEPTABLE_LOSS: Final = 70
UNCOUNTED_POPULATIONS: Final = 71
MUTATION_THREATENS: Final = 72
MUTATION_SPREADS: Final = 73
MUTATION_INTENSIFIES: Final = 74

EVENT_IDS: Final = [
    "airlift",
    "forecast",
    "government-grant",
    "one-quiet-night",
    "resilient-population",
    "borrowed-time",
    "commercial-travel-ban",
    "mobile-hospital",
    "new-assignment",
    "rapid-vaccine-deployment",
    "re-examined-research",
    "remote-treatment",
    "special-orders",
]
CARD_IDS: Final = [
    *CITY_IDS,
    *EVENT_IDS,
    "mutation-1",
    "mutation-2",
    "epidemic",
    "chronic-effect",
    "complex-molecular-structure",
    "government-interference",
    "rate-effect",
    "slippery-slope",
    "hidden-pocket",
    "unacceptable-loss",
    "uncounted-populations",
    "mutation-threatens",
    "mutation-spreads",
    "mutation-intensifies",
]

ALL_EVENTS: Final[Bits] = pack([CARD_IDS.index(event) for event in EVENT_IDS])
BASE_EVENTS: Final[Bits] = pack(
    [AIRLIFT, FORECAST, GOVERNMENT_GRANT, ONE_QUIET_NIGHT, RESILIENT_POPULATION]
)
MUTATION_CARDS: Final[Bits] = pack([MUTATION_1, MUTATION_2])
HAND_CARDS: Final[list[Card]] = members(ALL_CITIES | ALL_EVENTS)
RESTING_CARDS: Final[list[Card]] = members(ALL_CITIES | ALL_EVENTS | MUTATION_CARDS)
LASTING_EFFECTS: Final[list[Card]] = [
    CHRONIC_EFFECT,
    COMPLEX_MOLECULAR_STRUCTURE,
    GOVERNMENT_INTERFERENCE,
    RATE_EFFECT,
    SLIPPERY_SLOPE,
]
VIRULENT_EPIDEMICS: Final[list[Card]] = [
    *LASTING_EFFECTS,
    HIDDEN_POCKET,
    UNACCEPTABLE_LOSS,
    UNCOUNTED_POPULATIONS,
]
EPIDEMICS: Final[list[Card]] = [EPIDEMIC, *VIRULENT_EPIDEMICS]
MUTATION_EVENTS: Final[list[Card]] = [MUTATION_THREATENS, MUTATION_SPREADS, MUTATION_INTENSIFIES]


def is_city(card: Card) -> bool:
    return 0 <= card < CITIES


def is_epidemic(card: Card) -> bool:
    return not is_city(card) and card in EPIDEMICS


def is_mutation_event(card: Card) -> bool:
    return not is_city(card) and card in MUTATION_EVENTS


def goes_to_hand(card: Card) -> bool:
    return not is_epidemic(card) and not is_mutation_event(card)
