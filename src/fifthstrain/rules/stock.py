"""The actions that are listed all the time, made only once."""

from typing import Final

from mypy_extensions import i64

from fifthstrain.rules.action import (
    BASIC_MOVES,
    CHARTER,
    CONTINUE,
    DISCARD,
    DRIVE,
    END,
    EVENT,
    GATHER,
    OPS_FLIGHT,
    TREAT,
    Action,
)
from fifthstrain.rules.bits import Bits, bit, lowest
from fifthstrain.rules.board import ALL_CITIES, CITIES, COLOURS, LINKED, NONE, City
from fifthstrain.rules.cards import AIRLIFT, CARD_IDS, GOVERNMENT_GRANT, Card
from fifthstrain.rules.roles import SEAT_IDS, Seat

END_TURN: Final = Action(END)
GO_ON: Final = Action(CONTINUE)
TREATS: Final = [Action(TREAT, colour=colour) for colour in range(COLOURS)]
DISCARDS: Final = [Action(DISCARD, card=card) for card in range(len(CARD_IDS))]

_PAWNS: Final[i64] = len(SEAT_IDS) + 1  # the mover's own is not named
_MOVES: Final = [
    Action(verb, city, seat)
    for verb in range(max(*BASIC_MOVES, GATHER) + 1)
    for seat in range(NONE, len(SEAT_IDS))
    for city in range(CITIES)
]
_OPS_FLIGHTS: Final = [
    [Action(OPS_FLIGHT, city, card=card) for city in range(CITIES)] for card in range(CITIES)
]
_AIRLIFTS: Final = [
    Action(EVENT, city, seat, event=AIRLIFT)
    for seat in range(len(SEAT_IDS))
    for city in range(CITIES)
]
_GRANTS: Final = [Action(EVENT, city, event=GOVERNMENT_GRANT) for city in range(CITIES)]


def _list_from(stock: list[Action], row: i64, cities: Bits, legal: list[Action]) -> None:
    while cities:
        legal.append(stock[row * CITIES + lowest(cities)])
        cities &= cities - 1


def list_moves_to(cities: Bits, verb: i64, pawn: Seat, legal: list[Action]) -> None:
    """For a basic move or `gather`."""
    _list_from(_MOVES, verb * _PAWNS + pawn + 1, cities, legal)


def list_ops_flights(here: City, far: Bits, card: Card, legal: list[Action]) -> None:
    if far == ALL_CITIES:
        legal.extend(_OPS_FLIGHTS[card])
        legal.pop(here - CITIES)
    else:
        _list_from(_OPS_FLIGHTS[card], 0, far & ~bit(here), legal)


def list_airlifts(cities: Bits, pawn: Seat, legal: list[Action]) -> None:
    _list_from(_AIRLIFTS, pawn, cities, legal)


def list_grants(cities: Bits, legal: list[Action]) -> None:
    """Of a station from the box."""
    _list_from(_GRANTS, 0, cities, legal)


def _from_each_city(verb: i64, targets: list[Bits]) -> list[list[Action]]:
    lists: list[list[Action]] = []
    for pawn in range(NONE, len(SEAT_IDS)):
        for cities in targets:
            lists.append([])
            list_moves_to(cities, verb, pawn, lists[-1])
    return lists


_DRIVES: Final = _from_each_city(DRIVE, list(LINKED))
_CHARTERS: Final = _from_each_city(CHARTER, [ALL_CITIES & ~bit(city) for city in range(CITIES)])


def list_drives(here: City, pawn: Seat, legal: list[Action]) -> None:
    legal.extend(_DRIVES[(pawn + 1) * CITIES + here])


def list_charters(here: City, far: Bits, pawn: Seat, legal: list[Action]) -> None:
    if far == ALL_CITIES:
        legal.extend(_CHARTERS[(pawn + 1) * CITIES + here])
    else:
        list_moves_to(far & ~bit(here), CHARTER, pawn, legal)
