"""All that a table must remember beside its game. It is stored as JSON with every change."""

import hashlib
import secrets
from dataclasses import dataclass, field

from pydantic import TypeAdapter

from fifthstrain.game.shapes import OutcomeJson
from fifthstrain.table.shapes import (
    Motion,
    OptionsJson,
    PhraseJson,
    SetupJson,
    Side,
    Stage,
    Stops,
)

SIDES: tuple[Side, ...] = ("team", "terrorist", "public")


def side_of(seat: str | None) -> Side:
    return "terrorist" if seat == "bt" else "team"


def new_secret() -> str:
    return secrets.token_urlsafe(16)


def new_id() -> str:
    """Random rather than counted, since a gap in a count would tell of what others were asked."""
    return secrets.token_hex(6)


def hashed(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


def default_options() -> OptionsJson:
    return {"pace": "normal", "countdown": 5, "overlay": True, "counter": True, "hints": True}


@dataclass
class Person:
    id: str
    name: str
    token_hash: str
    always_allow: bool = False
    stops: Stops = "all"
    lifted: Side = "public"
    """With seats on both sides: the side that the curtain is lifted for, if any."""


@dataclass
class Seat:
    person: str | None = None
    bot: str | None = None


@dataclass
class Consent:
    """`asker` wants to play `steps`, the first of which touches the seat `asked`."""

    id: str
    asker: str
    asked: str
    steps: list[str]


@dataclass
class Vote:
    id: str
    motion: Motion
    person: str
    side: Side
    waiting: list[str]
    moves: int
    """For a take-back, how many moves stand."""


@dataclass
class Handover:
    moves: int
    seat: str
    to: str | None


@dataclass
class Room:
    host: str
    people: list[Person]
    seats: dict[str, Seat]
    setup: SetupJson | None
    options: OptionsJson = field(default_factory=default_options)
    stage: Stage = "lobby"
    known_deal: bool = False
    bot_seed: str = field(default_factory=new_secret)
    guide: str | None = None
    counters: dict[Side, int] = field(default_factory=lambda: dict.fromkeys(SIDES, 0))

    consent: Consent | None = None
    vote: Vote | None = None
    declined: dict[str, list[str]] = field(default_factory=dict)
    """By a bot's seat, the actions that people have refused it in this turn."""
    plans: dict[str, PhraseJson] = field(default_factory=dict)

    holding: list[str] = field(default_factory=list)
    passed: list[str] = field(default_factory=list)
    skipping: list[str] = field(default_factory=list)
    """The people who have passed the rest of this turn."""
    bot_is_ending: bool = False

    take_backs: list[int] = field(default_factory=list)
    handovers: list[Handover] = field(default_factory=list)
    outcome: OutcomeJson | None = None
    share: str | None = None
    rematch: str | None = None

    # So that a list of games need not replay each of them.
    turn: int = 0
    to_move: str | None = None
    played_at: int = 0

    def to_json(self) -> bytes:
        return ROOM.dump_json(self)

    @staticmethod
    def from_json(data: bytes) -> "Room":
        return ROOM.validate_json(data)

    def person(self, person: str | None) -> Person | None:
        return next((each for each in self.people if each.id == person), None)

    def bearer_of(self, token: str) -> Person | None:
        digest = hashed(token)
        matches = (p for p in self.people if secrets.compare_digest(p.token_hash, digest))
        return next(matches, None)

    def holder(self, seat: str) -> Person | None:
        return self.person(self.seats[seat].person)

    def player_name(self, seat: str) -> str | None:
        holder = self.holder(seat)
        return holder.name if holder else self.seats[seat].bot

    def seats_of(self, person: Person, side: Side | None = None) -> list[str]:
        return [
            name
            for name, seat in self.seats.items()
            if seat.person == person.id and (side is None or side == side_of(name))
        ]

    def seated(self, side: Side | None = None) -> list[Person]:
        return [person for person in self.people if self.seats_of(person, side)]

    def has_curtain(self, person: Person) -> bool:
        is_he = "bt" in self.seats and self.seats["bt"].person == person.id
        return is_he and self.stage == "playing" and bool(self.seats_of(person, "team"))

    def side_shown(self, person: Person | None) -> Side:
        if person is None or not (seats := self.seats_of(person)):
            return "public"
        return person.lifted if self.has_curtain(person) else side_of(seats[0])

    def seats_shown(self, person: Person) -> list[str]:
        """The seats that the person may see and play just now."""
        return self.seats_of(person, self.side_shown(person))


ROOM = TypeAdapter(Room)
