"""All that a table must remember beside its game. It is stored as JSON with every change."""

import hashlib
import secrets
from collections.abc import Collection
from dataclasses import dataclass, field
from typing import Annotated, Literal, cast

from pydantic import BeforeValidator, TypeAdapter

from fifthstrain.table.parts import (
    Asking,
    Consent,
    Origin,
    Part,
    Talk,
    ThisGame,
    ThisMoment,
    ThisTurn,
    Unplayed,
    copied,
)
from fifthstrain.table.schema import OptionsJson, Pace, Side, Stops, WhyUnplayed


def side_of(seat: str | None) -> Side:
    return "terrorist" if seat == "bt" else "team"


def new_id() -> str:
    """Random rather than counted, since a gap in a count would tell of what others were asked."""
    return secrets.token_hex(6)


def hashed(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


def default_options() -> OptionsJson:
    return {"pace": "normal", "countdown": 5, "overlay": True, "counter": True, "hints": True}


def deduces(options: OptionsJson) -> bool:
    return options["overlay"] or options["counter"]


@dataclass
class Person(Part):
    id: str
    name: str
    token_hash: str
    always_allow: bool = False
    stops: Stops = "all"
    has_chosen_stops: bool = False
    lifted: Side = "public"
    """The side that the curtain is lifted for, if any."""
    was_reseated: bool = False
    """Their seats have changed in mid-game, so their screen may be one that others look at."""
    lost_seats: tuple[str, ...] = ()
    """Those that the host has handed on while this person was away."""
    ask_first: bool = False


@dataclass(frozen=True)
class Seat:
    person: str | None = None
    bot: str | None = None


@dataclass
class Room(Part):
    """The people, their seats and the options go on to a rematch. The parts begin anew."""

    host: str
    people: list[Person]
    seats: dict[str, Seat]
    origin: Origin
    options: OptionsJson = field(default_factory=default_options)
    absent_host: str | None = None
    """Whom `host` stands in for."""
    game: ThisGame = field(default_factory=ThisGame)
    talk: Talk = field(default_factory=Talk)
    asking: Asking = field(default_factory=Asking)
    turn: ThisTurn = field(default_factory=ThisTurn)
    now: ThisMoment = field(default_factory=ThisMoment)
    version: Literal[2] = 2

    @property
    def is_playing(self) -> bool:
        return self.game.stage == "playing"

    def seed_for(self, seat: str) -> str:
        return hashlib.blake2b(f"{self.origin.bot_seed} {seat}".encode(), digest_size=8).hexdigest()

    def copy(self) -> "Room":
        return cast(Room, copied(self))

    def to_json(self) -> str:
        return ROOM.dump_json(self).decode()

    @staticmethod
    def from_json(data: str | bytes) -> "Room":
        return ROOM.validate_json(data)

    def person(self, person: str | None) -> Person | None:
        for each in self.people:
            if each.id == person:
                return each
        return None

    def bearer_of(self, token: str) -> Person | None:
        digest = hashed(token)
        matches = (p for p in self.people if secrets.compare_digest(p.token_hash, digest))
        return next(matches, None)

    @property
    def pace(self) -> Pace:
        return (
            "instant" if self.game.is_hurried and not self.seated("team") else self.options["pace"]
        )

    def holder(self, seat: str) -> Person | None:
        return self.person(self.seats[seat].person)

    def player_name(self, seat: str) -> str | None:
        holder = self.holder(seat)
        return holder.name if holder else self.seats[seat].bot

    def seats_of(self, person: Person, side: Side | None = None) -> list[str]:
        held = [name for name, seat in self.seats.items() if seat.person == person.id]
        return [name for name in held if side_of(name) == side] if side else held

    def seats_held_by(self, people: Collection[str]) -> list[str]:
        return [name for name, seat in self.seats.items() if seat.person in people]

    def seated(self, side: Side | None = None) -> list[Person]:
        holders = {s.person for name, s in self.seats.items() if side in (None, side_of(name))}
        return [person for person in self.people if person.id in holders]

    def question_in_the_way(self) -> Consent | None:
        consent = self.asking.consent
        return None if consent is None or consent.is_secret else consent

    def drop_question(self, why: WhyUnplayed) -> None:
        if consent := self.asking.consent:
            self.turn.unplayed = Unplayed(consent, why, self.player_name(consent.asked))
            self.asking.consent = None

    def has_curtain(self, person: Person) -> bool:
        is_he = "bt" in self.seats and self.seats["bt"].person == person.id
        if not is_he or not self.is_playing:
            return False
        return bool(self.seats_of(person, "team") or person.lost_seats or person.was_reseated)

    def side_shown(self, person: Person | None) -> Side:
        if person is None or not (seats := self.seats_of(person)):
            return "public"
        return person.lifted if self.has_curtain(person) else side_of(seats[0])

    def seats_shown(self, person: Person) -> list[str]:
        """The seats that the person may see and play just now."""
        return self.seats_of(person, self.side_shown(person))


def migrated(stored: object) -> object:
    """Version 1 did not say so, and had the same fields side by side. Each part takes its own."""
    if isinstance(stored, dict) and "version" not in stored:
        return stored | dict.fromkeys(("origin", "game", "talk", "asking", "turn", "now"), stored)
    return stored


ROOM: TypeAdapter[Room] = TypeAdapter(Annotated[Room, BeforeValidator(migrated)])
