"""Actions, and the one text form that each has."""

from typing import Any, Final, final

from mypy_extensions import i64, mypyc_attr

from fifthstrain.rules import cards
from fifthstrain.rules.bits import Bits, members
from fifthstrain.rules.board import CITY_IDS, COLOUR_IDS, NONE, City, Colour
from fifthstrain.rules.cards import CARD_IDS, Card
from fifthstrain.rules.roles import ROLE_IDS, SEAT_IDS, Role, Seat

DRIVE: Final = 0
DIRECT: Final = 1
CHARTER: Final = 2
SHUTTLE: Final = 3
GATHER: Final = 4
OPS_FLIGHT: Final = 5
BUILD: Final = 6
TREAT: Final = 7
GIVE: Final = 8
TAKE: Final = 9
COLLECT: Final = 10
CURE: Final = 11
CAPTURE: Final = 12
STORE: Final = 13
RETRIEVE: Final = 14
SAMPLE: Final = 15
RELEASE: Final = 16
END: Final = 17
CONTINUE: Final = 18
DISCARD: Final = 19
EVENT: Final = 20
STACK: Final = 21
REMOVE: Final = 22
DONE: Final = 23
START: Final = 24
DRAW: Final = 25
ESCAPE: Final = 26
INFECT_LOCAL: Final = 27
INFECT_REMOTE: Final = 28
SABOTAGE: Final = 29
ENTER: Final = 30
ADD: Final = 31
BUILD_IN: Final = 32
RAZE: Final = 33
CURED: Final = 34
EPIDEMIC: Final = 35
LOST: Final = 36
UNCURED: Final = 37
CORRECT: Final = 38

# A number only names its verb. Ask these sets, which mypyc turns into plain comparisons.
COMMON_MOVES: Final = (DRIVE, DIRECT, CHARTER)
BASIC_MOVES: Final = (DRIVE, DIRECT, CHARTER, SHUTTLE)
TEAM_MOVES: Final = (DRIVE, DIRECT, CHARTER, SHUTTLE, GATHER, OPS_FLIGHT)
TERRORIST_MOVES: Final = (DRIVE, DIRECT, CHARTER, ESCAPE)
SHARING: Final = (GIVE, TAKE, COLLECT)
TEAM_ACTIONS: Final = (*TEAM_MOVES, BUILD, TREAT, *SHARING, CURE, CAPTURE, STORE, RETRIEVE, SAMPLE)
TERRORIST_ACTIONS: Final = (*TERRORIST_MOVES, DRAW, INFECT_LOCAL, INFECT_REMOTE, SABOTAGE)
TEAM_VERBS: Final = (*TEAM_ACTIONS, RELEASE, END, CONTINUE, DISCARD, EVENT, STACK, REMOVE, DONE)
TERRORIST_VERBS: Final = (*TERRORIST_ACTIONS, END, DISCARD, START)
CARDBOARD_ONLY: Final = (ENTER, ADD, BUILD_IN, RAZE, CURED, UNCURED, EPIDEMIC, LOST, CORRECT)
REPORTS: Final = (*CARDBOARD_ONLY, TREAT, SAMPLE, CAPTURE, RELEASE, REMOVE, EVENT)

# What follows each verb, in the order of the numbers above. A part with "?" may be left out.
GRAMMAR: Final[dict[str, list[str]]] = {
    "drive": ["city", "seat?"],
    "direct": ["city", "seat?"],
    "charter": ["city", "seat?"],
    "shuttle": ["city", "seat?"],
    "gather": ["city", "seat"],
    "ops-flight": ["city", "card"],
    "build": ["origin?"],
    "treat": ["colour"],
    "give": ["card", "seat"],
    "take": ["card", "seat"],
    "collect": ["card", "seat"],
    "cure": ["colour", "cards"],
    "capture": [],
    "store": ["card"],
    "retrieve": [],
    "sample": ["colour"],
    "release": ["colour"],
    "end": [],
    "continue": [],
    "discard": ["card"],
    "event": ["event"],
    "stack": ["card"],
    "remove": ["city", "colour"],
    "done": [],
    "start": ["city"],
    "draw": [],
    "escape": ["city"],
    "infect-local": [],
    "infect-remote": ["city"],
    "sabotage": ["card"],
    "enter": ["city", "seat"],
    "add": ["city", "colour"],
    "build-in": ["city"],
    "raze": ["city"],
    "cured": ["colour"],
    "epidemic": [],
    "lost": ["reason"],
    "uncured": ["colour"],
    "correct": ["reports"],
}
EVENT_GRAMMAR: Final[dict[int, list[str]]] = {
    cards.AIRLIFT: ["city", "seat"],
    cards.GOVERNMENT_GRANT: ["city", "origin?"],
    cards.RESILIENT_POPULATION: ["city"],
    cards.NEW_ASSIGNMENT: ["seat", "role"],
    cards.RE_EXAMINED_RESEARCH: ["seat", "card"],
    cards.SPECIAL_ORDERS: ["seat"],
}
VERB_IDS: Final = list(GRAMMAR)
LOSS_IDS: Final = ["outbreaks", "cubes", "cards"]
IDS_OF_PART: Final[dict[str, list[str]]] = {
    "city": CITY_IDS,
    "origin": CITY_IDS,
    "seat": SEAT_IDS,
    "card": CARD_IDS,
    "cards": CARD_IDS,
    "event": CARD_IDS,
    "colour": COLOUR_IDS,
    "role": ROLE_IDS,
    "reason": LOSS_IDS,
}
_PARTS: Final = [[form.rstrip("?") for form in forms] for forms in GRAMMAR.values()]
_PARTS_OF_EVENT: Final = {
    event: [form.rstrip("?") for form in ["event", *forms]]
    for event, forms in EVENT_GRAMMAR.items()
}


@final
@mypyc_attr(acyclic=True)
class Action:
    """One thing that a seat can play. `str(action)` is its text, such as `drive paris`."""

    def __init__(
        self,
        verb: i64,
        city: City = NONE,
        seat: Seat = NONE,
        card: Card = NONE,
        colour: Colour = NONE,
        event: Card = NONE,
        origin: City = NONE,
        role: Role = NONE,
        cards: Bits = 0,
        reason: i64 = NONE,
        reports: tuple["Action", ...] = (),
    ) -> None:
        self.verb: Final = verb
        self.city: Final = city
        self.seat: Final = seat
        self.card: Final = card
        self.colour: Final = colour
        self.event: Final = event
        self.origin: Final = origin
        self.role: Final = role
        self.cards: Final = cards
        self.reason: Final = reason
        self.reports: Final = reports

    def parts(self) -> dict[str, Any]:
        """The words of the text by their meaning: `{"verb": "drive", "city": "paris"}`."""
        parts: dict[str, Any] = {"verb": VERB_IDS[self.verb]}
        for part in self._grammar():
            if part == "cards":
                parts[part] = self._paid()
            elif word := self._word(part):
                parts[part] = word
        return parts

    def _grammar(self) -> list[str]:
        parts = _PARTS[self.verb]
        return parts if self.event == NONE else _PARTS_OF_EVENT.get(self.event, parts)

    def _paid(self) -> list[str]:
        return [CARD_IDS[card] for card in members(self.cards)]

    def _word(self, part: str) -> str:
        """Empty for a part that is left out."""
        if part == "cards":
            return " ".join(self._paid())
        if part == "reports":
            return ", ".join([str(report) for report in self.reports])
        # Most words are these two, and getattr is slow.
        number = (
            self.city if part == "city" else self.seat if part == "seat" else getattr(self, part)
        )
        return "" if number == NONE else IDS_OF_PART[part][number]

    def matches(self, other: "Action") -> bool:
        return (
            self.verb == other.verb
            and self.city == other.city
            and self.seat == other.seat
            and self.card == other.card
            and self.colour == other.colour
            and self.event == other.event
            and self.origin == other.origin
            and self.role == other.role
            and self.cards == other.cards
            and self.reason == other.reason
            and (self.verb != CORRECT or self.reports == other.reports)
        )

    def _numbers(self) -> list[i64]:
        place = [self.verb, self.city, self.seat, self.card]
        return [*place, self.colour, self.event, self.origin, self.role, self.cards, self.reason]

    def __str__(self) -> str:
        text = VERB_IDS[self.verb]
        for part in self._grammar():
            if word := self._word(part):
                text = f"{text} {word}"
        return text

    def __repr__(self) -> str:
        return f"<Action {self}>"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Action) and self.matches(other)

    def __hash__(self) -> int:
        return hash((tuple(self._numbers()), self.reports))

    def __reduce__(self) -> tuple[Any, ...]:
        return Action, (*self._numbers(), self.reports)


def unknown_verb(action: Action) -> ValueError:
    return ValueError(f"no rule here plays verb number {action.verb}")
