"""Facts: what happened, why, and who may know. `schema.py` has the shape of each kind."""

from typing import Any, Final, TypeAlias, final

from mypy_extensions import i64, mypyc_attr

from fifthstrain.rules.board import CITY_IDS, COLOUR_IDS, NONE, City, Colour
from fifthstrain.rules.cards import CARD_IDS, Card
from fifthstrain.rules.roles import ROLE_IDS, SEAT_IDS, Role, Seat
from fifthstrain.rules.schema import Kind

Audience: TypeAlias = i64

FOR_TEAM: Final = 1
FOR_TERRORIST: Final = 2
FOR_PUBLIC: Final = 4
FOR_ALL: Final = 7
SIDES: Final = {"team": FOR_TEAM, "terrorist": FOR_TERRORIST, "public": FOR_PUBLIC}

# The ids behind a fact's numbered fields.
IDS_OF_FIELD: Final[dict[str, list[str]]] = {
    "seat": SEAT_IDS,
    "other": SEAT_IDS,
    "city": CITY_IDS,
    "origin": CITY_IDS,
    "colour": COLOUR_IDS,
    "card": CARD_IDS,
    "role": ROLE_IDS,
}


@final
@mypyc_attr(acyclic=True)
class Fact:
    """One small thing that happened, such as a cube placed because of an outbreak in `origin`."""

    def __init__(
        self,
        kind: Kind,
        cause: str = "",
        audience: Audience = FOR_ALL,
        seat: Seat = NONE,
        other: Seat = NONE,
        city: City = NONE,
        origin: City = NONE,
        colour: Colour = NONE,
        card: Card = NONE,
        role: Role = NONE,
        count: i64 = NONE,
        cards: tuple[Card, ...] = (),
        rule: str = "",
    ) -> None:
        self.kind: Final = kind
        self.cause: Final = cause
        self.audience: Final = audience
        self.seat: Final = seat
        self.other: Final = other
        self.city: Final = city
        self.origin: Final = origin
        self.colour: Final = colour
        self.card: Final = card
        self.role: Final = role
        self.count: Final = count
        self.cards: Final = cards
        self.rule: Final = rule

    def to_json(self) -> dict[str, Any]:
        fact: dict[str, Any] = {"kind": self.kind}
        if self.cause:
            fact["cause"] = self.cause
        put_id(fact, "seat", self.seat)
        put_id(fact, "other", self.other)
        put_id(fact, "city", self.city)
        put_id(fact, "origin", self.origin)
        put_id(fact, "colour", self.colour)
        put_id(fact, "card", self.card)
        put_id(fact, "role", self.role)
        if self.count != NONE:
            fact["count"] = self.count
        if self.cards:
            fact["cards"] = [CARD_IDS[card] for card in self.cards]
        if self.rule:
            fact["rule"] = self.rule
        if self.audience != FOR_ALL:
            fact["audience"] = [side for side, mark in SIDES.items() if self.audience & mark]
        return fact

    def _fields(self) -> tuple[object, ...]:
        return (self.kind, self.cause, self.audience, self.seat, self.other, self.city, self.origin,
                self.colour, self.card, self.role, self.count, self.cards, self.rule)  # fmt: skip

    def __repr__(self) -> str:
        return f"<Fact {self.to_json()}>"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Fact) and self._fields() == other._fields()

    def __hash__(self) -> int:
        return hash(self._fields())

    def __reduce__(self) -> tuple[Any, ...]:
        return Fact, self._fields()


def put_id(fact: dict[str, Any], field: str, number: i64) -> None:
    if number != NONE:
        fact[field] = IDS_OF_FIELD[field][number]


def common_length(one: tuple[Fact, ...], other: tuple[Fact, ...]) -> int:
    """With how many facts two histories of one side begin alike."""
    most = count = min(len(one), len(other))
    # A fact is made only once, so two histories that share one share all before it.
    while count and one[count - 1] is not other[count - 1]:
        count -= 1
    while count < most and one[count] == other[count]:
        count += 1
    return count
