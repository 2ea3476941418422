"""Reading records. Nothing here plays a move, so a record opens even if the rules have changed."""

import json
from dataclasses import dataclass
from typing import Any

from fifthstrain.game import checks
from fifthstrain.game.errors import InvalidInput
from fifthstrain.game.outcome import REASONS, WINNERS, Outcome
from fifthstrain.game.position import read_position
from fifthstrain.game.setup import Setup
from fifthstrain.rules.cards import CARD_IDS
from fifthstrain.rules.chance import SeededChance
from fifthstrain.rules.facts import FOR_ALL, IDS_OF_FIELD, SIDES, Fact
from fifthstrain.rules.roles import SEAT_IDS
from fifthstrain.rules.state import State

FORMAT = "fifthstrain-record"
VERSION = 1
MOST_BYTES = 8_000_000
MOST_MOVES = 5_000
MOST_FACTS_PER_MOVE = 1_000

# Each kind of fact, with the fields that it always has.
FIELDS_OF_KIND = {
    "turn": ("seat", "count"),
    "move": ("cause", "seat", "other", "origin", "city"),
    "station": ("cause", "city"),
    "discard": ("cause", "seat", "card"),
    "pass": ("cause", "seat", "other"),
    "recover": ("cause", "seat", "card"),
    "store": ("seat", "card"),
    "draw": ("seat", "count"),
    "cure": ("seat", "colour"),
    "eradicated": ("colour",),
    "release": ("cause", "seat", "colour", "count"),
    "cubes": ("cause", "city", "colour", "count"),
    "removed": ("cause", "city", "colour", "count"),
    "spared": ("cause", "city", "colour"),
    "outbreak": ("cause", "city", "colour", "count"),
    "epidemic": ("card", "count"),
    "reveal": ("cause", "card"),
    "intensify": (),
    "refill": (),
    "event": ("cause", "seat", "card"),
    "spent": ("card",),
    "peek": ("cause", "count"),
    "stack": ("card", "count"),
    "purge": ("city",),
    "role": ("seat", "role"),
    "quiet": (),
    "lifted": (),
    "strain": ("colour",),
    "effect": ("card",),
    "lost": ("colour", "count"),
    "sneak": ("cause", "city"),
    "sighted": ("cause", "city"),
    "spotted": ("city",),
    "vanished": ("city",),
    "infect": ("cause", "city"),
    "sabotage": ("city", "card"),
    "capture": ("seat", "city"),
    "out": (),
    "over": ("cause",),
}
KINDS = list(FIELDS_OF_KIND)
FACT_FIELDS = {*IDS_OF_FIELD, "kind", "cause", "count", "cards", "audience"}


@dataclass(frozen=True)
class RecordedMove:
    seat: str
    action: str
    chance: list[list[int]]
    facts: list[Fact]


@dataclass(frozen=True)
class Record:
    setup: Setup | None
    opening: State
    chance: SeededChance
    facts: list[Fact]
    moves: list[RecordedMove]
    outcome: Outcome | None
    notes: dict[str, Any]
    """Free for whoever made the record: a table's names and take-backs, an arena's bots."""


def decode_record(content: bytes) -> Any:
    """A file's JSON, in UTF-8, UTF-16 or UTF-32, with or without a byte order mark."""
    if len(content) > MOST_BYTES:
        raise InvalidInput(f"the file is too large: a record has at most {MOST_BYTES:,} bytes")
    if not content.strip():
        raise InvalidInput("the file is empty")
    try:
        return json.loads(content)
    except UnicodeDecodeError:
        raise InvalidInput("the file is no record: it is not UTF-8 or UTF-16 text") from None
    except json.JSONDecodeError as error:
        raise InvalidInput(
            "the file is damaged or no record: it is not valid JSON "
            f"({error.msg}: line {error.lineno}, column {error.colno})"
        ) from None
    except (RecursionError, ValueError):
        raise InvalidInput("the file is no record: its JSON is too deep or too long") from None


def read_record(data: object) -> Record:
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise InvalidInput(f'this is not a Fifth Strain record: it lacks "format": "{FORMAT}"')
    checks.known_version(data.get("version"), "the record", VERSION)
    keys = ("format", "version", "setup", "opening", "facts", "moves", "outcome")
    checks.fields(data, "the record", keys, ("notes",))
    moves = checks.sequence(data["moves"], "the record's moves")
    if len(moves) > MOST_MOVES:
        raise InvalidInput(f"the record is too long: it may have at most {MOST_MOVES:,} moves")
    try:
        opening, chance = read_position(data["opening"], 0)
    except InvalidInput as error:
        raise InvalidInput(f"the record's opening is damaged: {error}") from None
    return Record(
        setup=None if data["setup"] is None else Setup.from_json(data["setup"]),
        opening=opening,
        chance=chance,
        facts=read_facts(data["facts"]),
        moves=[read_move(move, number) for number, move in enumerate(moves, 1)],
        outcome=None if data["outcome"] is None else read_outcome(data["outcome"]),
        notes=dict(checks.mapping(data.get("notes", {}), "the record's notes")),
    )


def read_move(data: object, number: int) -> RecordedMove:
    try:
        move = checks.fields(data, "it", ("seat", "action"), ("chance", "facts"))
        if not isinstance(move["action"], str):
            raise InvalidInput(f"its action must be a text, not {checks.show(move['action'])}")
        shuffles = [
            [checks.whole_number(n, "a place", 0, 99) for n in checks.sequence(order, "a shuffle")]
            for order in checks.sequence(move.get("chance", []), "its chance")
        ]
        seat = SEAT_IDS[checks.one_of(move["seat"], "its seat", SEAT_IDS)]
        return RecordedMove(seat, move["action"], shuffles, read_facts(move.get("facts", [])))
    except InvalidInput as error:
        raise InvalidInput(f"move {number} of the record is damaged: {error}") from None


def read_facts(data: object) -> list[Fact]:
    facts = checks.sequence(data, "facts")
    checks.whole_number(len(facts), "the number of facts", 0, MOST_FACTS_PER_MOVE)
    return [read_fact(fact) for fact in facts]


def read_fact(data: object) -> Fact:
    kind = KINDS[checks.one_of(checks.mapping(data, "a fact").get("kind"), "a fact's kind", KINDS)]
    fact = checks.fields(data, f"a fact of the kind {kind}", FIELDS_OF_KIND[kind], FACT_FIELDS)
    cause = fact.get("cause", "")
    if not isinstance(cause, str) or len(cause) > 40:
        raise InvalidInput(f"a fact's cause cannot be {checks.show(cause)}")
    numbers = {
        field: checks.one_of(fact[field], f"a fact's {field}", ids)
        for field, ids in IDS_OF_FIELD.items()
        if field in fact
    }
    if "count" in fact:
        numbers["count"] = checks.whole_number(fact["count"], "a fact's count", 0, 2000)
    audience = FOR_ALL
    if "audience" in fact:
        checks.some_of(fact["audience"], "a fact's audience", list(SIDES))
        audience = sum(SIDES[side] for side in fact["audience"])
    listed = checks.sequence(fact.get("cards", ()), "a fact's cards")
    cards = tuple(checks.one_of(card, "a fact's card", CARD_IDS) for card in listed)
    return Fact(kind, cause, audience, cards=cards, **numbers)


def read_outcome(data: object) -> Outcome:
    outcome = checks.fields(data, "the record's outcome", ("winner", "reason"))
    checks.one_of(outcome["winner"], "the winner", WINNERS)
    checks.one_of(outcome["reason"], "the reason of the outcome", REASONS)
    return Outcome(**outcome)
