"""The parts of a room. What lasts equally long lies together, and is replaced together."""

import secrets
from dataclasses import dataclass, field
from typing import Any

from fifthstrain.bots.team.wishes.wish import Wish
from fifthstrain.game.schema import OutcomeJson
from fifthstrain.puzzles.puzzle import Goal
from fifthstrain.table.schema import (
    Milestone,
    Motion,
    PhraseJson,
    RemarkKind,
    RetryJson,
    SetupJson,
    Side,
    Stage,
    WhyUnplayed,
)

Steps = tuple[tuple[str, str], ...]
"""Actions, each after its seat."""
SIDES: tuple[Side, ...] = ("team", "terrorist", "public")
CHANGING: set[type] = {list, dict, set}


class Part:
    """It may change in place. Tuples and frozen classes never do, nor anything that they hold."""

    def __init_subclass__(cls) -> None:
        CHANGING.add(cls)


def copied(value: Any) -> Any:
    """With all in it that may change. Every command copies a room, so `deepcopy` is too slow."""
    if isinstance(value, Part):
        part = object.__new__(type(value))
        part.__dict__ = copied(value.__dict__)
        return part
    twin = value.copy()
    for key, each in value.items() if type(value) is dict else enumerate(value):
        if type(each) in CHANGING:
            twin[key] = copied(each) if each else each.copy()
    return twin


def new_secret() -> str:
    return secrets.token_urlsafe(16)


@dataclass(frozen=True)
class Consent:
    """`asker` wants to play `steps`, the first of which touches the seat `asked`."""

    id: str
    asker: str
    asked: str
    steps: list[str]
    is_secret: bool = False
    """It is about an event in a closed hand, so the game goes on as if nobody had asked."""


@dataclass(frozen=True)
class Unplayed:
    consent: Consent
    why: WhyUnplayed
    name: str | None = None
    """Of the person who was asked, whose seat may change hands."""


@dataclass(frozen=True)
class Proposal:
    """The bot in the seat `bot` waits for the go-ahead of the people in `waiting`."""

    id: str
    bot: str
    steps: Steps
    warning: PhraseJson | None
    waiting: tuple[str, ...]


@dataclass(frozen=True)
class Remark:
    """A line of the log that is no fact of the game: it is by or to a bot."""

    kind: RemarkKind
    bot: str
    words: PhraseJson
    at: dict[Side, int]
    """How many facts each side had seen."""
    met: Wish | None = None


@dataclass
class Vote(Part):
    id: str
    motion: Motion
    person: str
    side: Side
    waiting: list[str]
    moves: int
    """For a take-back, how many moves stand."""


@dataclass(frozen=True)
class Handover:
    moves: int
    seat: str
    to: str | None


@dataclass(frozen=True)
class Undone:
    """On cardboard: what was taken back in one go, and may have to be reversed on the board."""

    facts: list[dict[str, Any]]
    at: int
    """How many of the public's facts stood then."""
    state: int
    """The public's counter then."""


@dataclass(frozen=True)
class Posed:
    """A puzzle, whole, since a later version may pose another on that date."""

    date: str
    goal: Goal
    moves: int
    """Those before it."""
    answer: tuple[str, ...]


@dataclass
class Origin(Part):
    """How the game came to be."""

    setup: SetupJson | None
    known_deal: bool = False
    bot_seed: str = field(default_factory=new_secret)
    guide: str | None = None
    retry: RetryJson | None = None
    played_on: bool = False
    """The game comes from a record."""
    daily: str | None = None
    """The date whose deal this is."""
    puzzle: Posed | None = None


@dataclass
class ThisGame(Part):
    """What has become of it, with all that was taken back."""

    stage: Stage = "lobby"
    counters: dict[Side, int] = field(default_factory=lambda: dict.fromkeys(SIDES, 0))
    played_at: int = 0
    """Seconds since 1970, of the last change that everybody could see."""
    style: str | None = None
    """That of the bot who last played the terrorist. A secret until the game is over."""
    advised: bool = False
    """Somebody with a seat has been given a hint, the running chance or a puzzle's answer."""
    deduced: bool = False
    """The overlay or the counter was on in this game, before the options last changed."""
    is_hurried: bool = False
    """The terrorist is out, and wants only the result."""
    tries: int = 0
    """The answers to a puzzle that have been judged."""
    ruling: PhraseJson | None = None
    """On the last of them, until a move is made."""
    is_solved: bool = False
    take_backs: list[int] = field(default_factory=list)
    taken_back: list[PhraseJson] = field(default_factory=list)
    """On cardboard, what each of them had revealed."""
    undone: tuple[Undone, ...] = ()
    handovers: list[Handover] = field(default_factory=list)
    outcome: OutcomeJson | None = None
    share: str | None = None
    story: tuple[Milestone, ...] = ()
    """Once the game is over."""
    rematch: str | None = None

    def reopen(self) -> None:
        self.stage, self.outcome, self.share = "playing", None, None


@dataclass
class Talk(Part):
    """Between people and team bots. `talk.py` says when each of these ends."""

    plans: dict[str, PhraseJson] = field(default_factory=dict)
    wishes: tuple[Wish, ...] = ()
    remarks: tuple[Remark, ...] = ()
    agreed: Steps | None = None
    """What the bot to move has said and may go ahead with. None until it has outlined a plan."""
    accepted_costs: dict[str, int] = field(default_factory=dict)
    """By a bot's seat, its last warning about the wishes that stand."""


@dataclass
class Asking(Part):
    """What waits for people, until they answer or the game is over."""

    consent: Consent | None = None
    vote: Vote | None = None
    holding: list[str] = field(default_factory=list)


@dataclass
class ThisTurn(Part):
    """Each turn replaces it."""

    unplayed: Unplayed | None = None
    """The last question of this turn, if it ended without a yes."""
    declined: dict[str, list[str]] = field(default_factory=dict)
    """By a bot's seat, the actions that people have refused it in this turn."""
    skipping: list[str] = field(default_factory=list)
    """The people who have passed the rest of this turn."""
    stepping: tuple[str, ...] = ()
    """The people who have passed a single step in this turn, and so want to see the next."""


@dataclass
class ThisMoment(Part):
    """Each move or rewind that all can see replaces it. A list of games need replay none."""

    turn: int = 0
    to_move: str | None = None
    roles: tuple[str, ...] = ()
    cures: int = 0
    outbreaks: int = 0
    awaited: tuple[str, ...] | None = None
    """The seats that the game waits for. None stands for `to_move`."""
    passed: list[str] = field(default_factory=list)
    bot_is_ending: bool = False
    proposal: Proposal | None = None
