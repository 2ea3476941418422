"""Where a position has ids, so that it can take their names as set-ups and actions do."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeAlias

from fifthstrain.game import checks
from fifthstrain.game.names import as_id, split_names
from fifthstrain.game.outcome import REASONS
from fifthstrain.rules.board import CITY_IDS, COLOUR_IDS
from fifthstrain.rules.cards import CARD_IDS
from fifthstrain.rules.roles import ROLE_IDS, SEAT_IDS
from fifthstrain.rules.state import CHALLENGE_IDS, HOUSE_RULE_IDS, MARK_IDS, PHASE_IDS, STATUS_IDS

# Gives a value back with ids for names. What has another shape is left for a check to refuse.
Reader: TypeAlias = Callable[[Any], Any]


def one(ids: Sequence[str]) -> Reader:
    known = frozenset(ids)
    return lambda value: value if type(value) is str and value in known else as_id(value, ids)


def each(read: Reader) -> Reader:
    return lambda value: list(map(read, value)) if isinstance(value, list | tuple) else value


def fields(**readers: Reader) -> Reader:
    def read(value: Any) -> Any:
        if not isinstance(value, Mapping):
            return value
        return {key: readers[key](part) if key in readers else part for key, part in value.items()}

    return read


def keyed(what: str, read_key: Reader, read_part: Reader = lambda part: part) -> Reader:
    def read(value: Any) -> Any:
        if not isinstance(value, Mapping):
            return value
        keys = list(map(read_key, value))
        checks.no_repeats(keys, what)
        return dict(zip(keys, map(read_part, value.values()), strict=True))

    return read


def place(value: Any) -> Any:
    """A city and a colour."""
    return " ".join(split_names(value, CITY_IDS + COLOUR_IDS)) if isinstance(value, str) else value


CITY, COLOUR, CARD, SEAT, PHASE = map(one, (CITY_IDS, COLOUR_IDS, CARD_IDS, SEAT_IDS, PHASE_IDS))
CITIES, CARDS = each(CITY), each(CARD)

with_ids = fields(
    challenges=each(one(CHALLENGE_IDS)),
    house_rules=each(one(HOUSE_RULE_IDS)),
    team=each(
        fields(
            role=one(ROLE_IDS), city=CITY, hand=CARDS, stored=CARD, samples=keyed("samples", COLOUR)
        )
    ),
    terrorist=fields(status=one(STATUS_IDS), city=CITY, hand=CITIES),
    cubes=keyed("cubes", CITY, keyed("a city's cubes", COLOUR)),
    stations=CITIES,
    cured=each(COLOUR),
    player_deck=CARDS,
    player_discard=CARDS,
    infection_deck=CARDS,
    infection_discard=CARDS,
    strain=COLOUR,
    effects=CARDS,
    active=SEAT,
    phase=PHASE,
    progress=fields(
        step=PHASE,
        marks=each(one(MARK_IDS)),
        treated=each(place),
        just_cured=COLOUR,
        waiting_epidemic=CARD,
        travel_ban=fields(until=SEAT),
        under_orders=each(SEAT),
        open_event=fields(event=CARD, seat=SEAT, colour=COLOUR, cities=CITIES),
        ending=one(REASONS),
        comeback=fields(city=CITY, hand=CITIES),
    ),
)
