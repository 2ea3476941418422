"""Reading records. No move need be legal, so a record opens even if the rules have changed."""

import json
from dataclasses import dataclass, replace
from itertools import zip_longest
from typing import Any, Final

from fifthstrain.game import checks
from fifthstrain.game.errors import InvalidInput, otherwise
from fifthstrain.game.formats.migration import Migration, migration_of
from fifthstrain.game.formats.position import read_position
from fifthstrain.game.outcome import REASONS, WINNERS, Outcome
from fifthstrain.game.setup import Setup
from fifthstrain.rules.cards import CARD_IDS
from fifthstrain.rules.facts import IDS_OF_FIELD, SIDES, Fact
from fifthstrain.rules.rng import SeededRng
from fifthstrain.rules.roles import SEAT_IDS
from fifthstrain.rules.schema import RULE_IDS, SHAPES
from fifthstrain.rules.state import State

FORMAT = "fifthstrain-record"
VERSION = 2
# A game stops at the first of these limits, and cannot reach the others by then.
MOST_MOVES: Final = 5_000  # Each report of a correction counts as one.
MOST_FACTS = 50_000  # A long game has about 1,100.
MOST_BYTES = 8_000_000
MOST_SHUFFLES = 10  # of one move

KINDS = list(SHAPES)
FACT_FIELDS = {*IDS_OF_FIELD, "kind", "cause", "count", "cards", "rule", "audience"}
# A record has a thousand facts, so what reading one needs is worked out beforehand.
REQUIRED = {kind: shape.required for kind, shape in SHAPES.items()}
NUMBERS = {field: checks.numbers_of(tuple(ids)) for field, ids in IDS_OF_FIELD.items()}


@dataclass(frozen=True)
class RecordedMove:
    seat: str
    action: str
    shuffles: list[list[int]]
    facts: list[Fact]
    has_facts: bool
    """A program that writes records may leave them out."""


@dataclass(frozen=True)
class Record:
    setup: Setup | None
    opening: State
    rng: SeededRng
    facts: list[Fact]
    moves: list[RecordedMove]
    outcome: Outcome | None
    notes: dict[str, Any]
    """Free for whoever made the record: a table's names and take-backs, an arena's bots."""

    def migration(self) -> Migration:
        """If it is of version 1."""
        moves = [(move.seat, move.action, move.shuffles) for move in self.moves]
        return migration_of(self.opening, self.rng, self.setup is not None, moves)

    def noted(self, key: str, kind: type) -> Any:
        """A note of another shape is not ours, and no damage."""
        note = self.notes.get(key)
        return note if isinstance(note, kind) else kind()

    @property
    def players(self) -> dict[str, object]:
        """By seat, a person's name or a bot's, where the notes tell."""
        return dict(self.noted("players", dict) or self.noted("bots", dict))

    @property
    def conceded_to(self) -> str | None:
        winner: str = self.noted("conceded_to", str)
        return winner if winner in WINNERS else None


@otherwise("invalid.record.unreadable")
def decode_record(content: bytes) -> Any:
    """A file's JSON, in UTF-8, UTF-16 or UTF-32, with or without a byte order mark."""
    if len(content) > MOST_BYTES:
        raise InvalidInput(
            f"the file is too large: a record has at most {MOST_BYTES:,} bytes",
            why="invalid.record.too-large",
            limit=MOST_BYTES // 1000,
        )
    if not content.strip():
        raise InvalidInput("the file is empty", why="invalid.record.empty")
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


def read_record(data: Any) -> Record:
    """Of any version."""
    record = read_as_written(data)
    if data["version"] == VERSION or (migration := record.migration()) == Migration():
        return record
    moves = [read_move(move, index + 1) for index, move in migration.moves(data["moves"])]
    return replace(record, moves=moves, notes=migration.notes(record.notes))


def read_as_written(data: object) -> Record:
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise InvalidInput(
            f'this is not a Fifth Strain record: it lacks "format": "{FORMAT}"',
            why="invalid.record.foreign",
        )
    checks.known_version(data.get("version"), "the record", VERSION)
    keys = ("format", "version", "setup", "opening", "facts", "moves", "outcome")
    checks.fields(data, "the record", keys, ("notes",))
    moves = checks.sequence(data["moves"], "the record's moves")
    if len(moves) > MOST_MOVES:
        raise InvalidInput(
            f"the record is too long: it may have at most {MOST_MOVES:,} moves",
            why="invalid.record.too-long",
            limit=MOST_MOVES,
        )
    lists = [data["facts"], *(move.get("facts") for move in moves if isinstance(move, dict))]
    if sum(len(facts) for facts in lists if isinstance(facts, list | tuple)) > MOST_FACTS:
        raise InvalidInput(
            f"the record is too long: it may have at most {MOST_FACTS:,} facts",
            why="invalid.record.too-full",
            limit=MOST_FACTS,
        )
    try:
        opening, rng = read_position(data["opening"], 0)
    except InvalidInput as error:
        raise InvalidInput(f"the record's opening is damaged: {error}") from None
    setup = None if data["setup"] is None else Setup.from_json(data["setup"])
    if setup and (field := setup.differs_from(opening)):
        raise InvalidInput(f"the record is damaged: its set-up and its opening differ in {field}")
    if setup:
        opening.variant.events = setup.possible_events()
    return Record(
        setup=setup,
        opening=opening,
        rng=rng,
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
        shuffles = read_shuffles(move["chance"]) if "chance" in move else []
        seat = SEAT_IDS[checks.one_of(move["seat"], "its seat", SEAT_IDS)]
        facts = read_facts(move.get("facts", []))
        return RecordedMove(seat, move["action"], shuffles, facts, "facts" in move)
    except InvalidInput as error:
        raise InvalidInput(
            f"move {number} of the record is damaged: {error}",
            why="invalid.record.damaged-move",
            number=number,
        ) from None


def read_shuffles(data: object) -> list[list[int]]:
    return [
        [checks.whole_number(n, "a place", 0, 99) for n in checks.sequence(order, "a shuffle", 100)]
        for order in checks.sequence(data, "its chance", MOST_SHUFFLES)
    ]


def read_facts(data: object) -> list[Fact]:
    return [read_fact(fact) for fact in checks.sequence(data, "facts")]


def read_fact(data: object) -> Fact:
    kind = KINDS[checks.one_of(checks.mapping(data, "a fact").get("kind"), "a fact's kind", KINDS)]
    fact = checks.fields(data, f"a fact of the kind {kind}", REQUIRED[kind], FACT_FIELDS)
    fields = dict(fact)
    for field, value in fact.items():
        if field in NUMBERS:
            try:
                fields[field] = NUMBERS[field][value]
            except (KeyError, TypeError):
                fields[field] = checks.one_of(value, f"a fact's {field}", IDS_OF_FIELD[field])
        elif field != "kind":
            fields[field] = read_detail(field, value)
    return Fact(**fields)


def read_detail(field: str, value: Any) -> object:
    if field == "cause":
        # An unknown cause only costs the log a reason, which is not worth refusing a game for.
        if not checks.is_text(value, 40):
            raise InvalidInput(f"a fact's cause cannot be {checks.show(value)}")
        return value
    if field == "count":
        return checks.whole_number(value, "a fact's count", 0, checks.HIGHEST_COUNT)
    if field == "audience":
        checks.some_of(value, "a fact's audience", list(SIDES))
        return sum(SIDES[side] for side in value)
    if field == "cards":
        listed = checks.sequence(value, "a fact's cards", len(CARD_IDS))
        return tuple(checks.each_of(listed, "a fact's card", CARD_IDS))
    return RULE_IDS[checks.one_of(value, "a fact's rule", RULE_IDS)]


def compare_facts(recorded: list[Fact], real: list[Fact], where: str) -> None:
    for number, (told, true) in enumerate(zip_longest(recorded, real), 1):
        if told == true:
            continue
        said, happened = (fact.to_json() if fact else {} for fact in (told, true))
        if "rule" not in said:  # Release 0.1.0 did not note it.
            happened.pop("rule", None)
        if said != happened:
            raise InvalidInput(
                f"{where} contradicts the rules: its fact {number} is "
                f"{json.dumps(said) if said else 'missing'}, but they give "
                f"{json.dumps(happened) if happened else 'no more'}"
            )


def read_outcome(data: object) -> Outcome:
    outcome = checks.fields(data, "the record's outcome", ("winner", "reason"))
    checks.one_of(outcome["winner"], "the winner", WINNERS)
    checks.one_of(outcome["reason"], "the reason of the outcome", REASONS)
    return Outcome(**outcome)
