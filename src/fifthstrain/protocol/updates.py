"""What a connection is told of its table."""

from typing import Any, Literal, NotRequired

from typing_extensions import TypedDict

from fifthstrain.aids.threats import ThreatJson
from fifthstrain.bots.team.wishes.wish import WishKind
from fifthstrain.game.schema import BoardJson, FactJson, OutcomeJson
from fifthstrain.knowledge.schema import KnowledgeJson
from fifthstrain.protocol.cardboard import BoxJson, OffersJson
from fifthstrain.puzzles.puzzle import Goal
from fifthstrain.rules.schema import CardId, CityId, ColourId, EventId, RoleId, SeatId, VerbId
from fifthstrain.table.schema import (
    Awaited,
    GuideJson,
    LineJson,
    Motion,
    OptionsJson,
    PauseJson,
    PhraseJson,
    RemarkKind,
    ResultJson,
    RetryJson,
    SetupJson,
    Side,
    Stage,
    Stops,
    TermsJson,
    WhyUnplayed,
)


class ActionJson(TypedDict):
    """An action: its text, which is what `play` takes, and its words by their meaning."""

    text: str
    verb: VerbId
    city: NotRequired[CityId]
    seat: NotRequired[SeatId]
    card: NotRequired[CardId]
    colour: NotRequired[ColourId]
    event: NotRequired[EventId]
    origin: NotRequired[CityId]
    role: NotRequired[RoleId]
    cards: NotRequired[list[CardId]]
    reason: NotRequired[str]
    uses: NotRequired[list[CardId]]
    """The seat's own cards that it calls for. This and the costs below come with `choices`."""
    spends: NotRequired[list[CardId]]
    """Those of them that are neither kept nor passed on."""
    actions: NotRequired[int]
    samples: NotRequired[int]


class PersonJson(TypedDict):
    id: str
    name: str
    connected: bool


class SeatJson(TypedDict):
    """A seat with neither a person nor a bot is open."""

    seat: SeatId
    person: str | None
    bot: str | None


class YouJson(TypedDict):
    id: str
    always_allow: bool
    stops: Stops
    stops_unchosen: NotRequired[bool]
    lost_seats: list[SeatId]
    """Those that the host has handed on while you were away."""
    ask_first: bool


class VoteJson(TypedDict):
    """`person` asks for a take-back or to concede; those in `waiting` have yet to `answer`."""

    id: str
    motion: Motion
    person: str
    waiting: list[str]


class PuzzleJson(TypedDict):
    date: str
    goal: Goal
    tries: int
    """The answers that have been judged."""
    ruling: PhraseJson | None
    """On the last of them."""
    solved: bool
    answer: list[ActionJson]
    """Empty unless it has been asked for."""


class RoomJson(TypedDict):
    """Who is at the table, and all else that is not the game."""

    stage: Stage
    setup: SetupJson | None
    """Null for a game that started from a position."""
    options: OptionsJson
    known_deal: bool
    """The seed was chosen, or the cards come from a record: somebody may know them."""
    guide: str | None
    host: str
    people: list[PersonJson]
    seats: list[SeatJson]
    you: YouJson | None
    """Null until this connection has joined."""
    vote: VoteJson | None
    outcome: OutcomeJson | None
    """As on the table, or with the reason `conceded`."""
    share: str | None
    """Once the game is over: the id of its replay and its record."""
    rematch: str | None
    """The id of the table that follows this one. Everybody's token is valid there too."""
    trouble: PhraseJson | None
    """Why bots and pauses cannot move on. It is also sent once as a `refused` with the id 0."""
    verdict: NotRequired[list[PhraseJson]]
    """Once the game is over, if you had one side of it: how it ended for you, and how closely."""
    style: NotRequired[str]
    """Once the game is over: that of a scripted terrorist, whether chosen or dealt."""
    retry: NotRequired[RetryJson]
    """At a table that a review has laid."""
    daily: NotRequired[str]
    """The date whose deal this is."""
    puzzle: NotRequired[PuzzleJson]
    terms: NotRequired[TermsJson]
    """While you play one side of a game that was dealt here, and no person the other."""
    result: NotRequired[ResultJson]
    """Once the game is over, if it was dealt here and you had one side of it."""
    taken_back: NotRequired[list[PhraseJson]]
    """On cardboard: what was undone after it had revealed something, if anything was."""


class ChoicesJson(TypedDict):
    """What one of your seats can do now."""

    legal: list[ActionJson]
    why_not: dict[str, PhraseJson]
    """By verb, and by the id of a held or stored event, for each that has no legal action."""


class ConsentJson(TypedDict):
    """The seat `asker` wants to play an action that touches the seat `asked`."""

    id: str
    asker: SeatId
    asked: SeatId
    action: ActionJson
    yours: bool
    """True: you `answer`. False: you have asked, and `answer` with no withdraws."""


class UnplayedJson(TypedDict):
    """A consent request of this turn that has ended without a yes, and not by your doing."""

    id: str
    asked: SeatId
    name: str | None
    """Of whoever held that seat then."""
    action: ActionJson
    why: WhyUnplayed


class WishJson(TypedDict):
    """A wish that stands, from the person in `seat` to the bot in the seat `bot`."""

    kind: WishKind
    seat: SeatId
    bot: SeatId
    city: NotRequired[CityId]
    colour: NotRequired[ColourId]


class RemarkJson(TypedDict):
    """A line for the log by or to the bot in the seat `bot`, after `at` of your facts."""

    at: int
    kind: RemarkKind
    bot: SeatId
    words: PhraseJson


class StepJson(TypedDict):
    seat: SeatId
    action: ActionJson
    reason: NotRequired[PhraseJson]
    """In advice: what the plan is for from this step on."""


class ProposalJson(TypedDict):
    """The bot to move plays on once the people in `waiting` `agree`."""

    id: str
    bot: SeatId
    steps: list[StepJson]
    """Empty if they may rest on a secret."""
    warning: PhraseJson | None
    """What the wishes to it cost, if that is much."""
    waiting: list[str]


class MatesJson(TypedDict):
    """The team bots that take wishes. Every side is told the same."""

    seats: list[SeatId]
    wishes: list[WishJson]
    proposal: ProposalJson | None


class CurtainJson(TypedDict):
    """For a terrorist whose screen others may see. While it is down, the view is the public's."""

    down: bool
    side: Side
    """The side that is shown, or that the curtain should be lifted for."""
    hides_question: NotRequired[bool]
    """The game waits for your answer on the team's side."""


class HelpJson(KnowledgeJson):
    threats: NotRequired[list[ThreatJson]]
    """With `counter` on, and not on cardboard."""


class OwnJson(TypedDict):
    """The part of a `GameJson` that is made for each connection."""

    side: Side
    state: int
    """This side's counter. A command names it, and is refused if it has moved on."""
    choices: dict[str, ChoicesJson]
    """By seat, for those that you hold on this side. `continue` is never listed: send `pass`.
    On cardboard all of the team get the reports of the seat to move, and `continue` too."""
    waiting: list[SeatId]
    """The seats that the game waits for."""
    waiting_for: Awaited
    pause: PauseJson | None
    holds: list[str]
    """The people who hold the game at this pause, or will at the next."""
    can_hold: bool
    can_undo: bool
    can_take_back: bool
    news_from: NotRequired[int]
    """On cardboard: how many of the log's facts came before the team's last command."""
    undone: NotRequired[list[list[FactJson]]]
    """On cardboard, after an undo: the public facts of each undo that led here, latest first."""
    offers: NotRequired[OffersJson]
    """On cardboard, whenever you can report."""
    box: NotRequired[BoxJson]
    """On cardboard, until the team's first command."""
    consent: ConsentJson | None
    unplayed: UnplayedJson | None
    curtain: CurtainJson | None
    guide: GuideJson | None
    plans: dict[str, PhraseJson]
    """By seat: what each team bot last said it is up to, until its next turn."""
    mates: NotRequired[MatesJson]


class GameJson(OwnJson):
    """The game as this connection may see it."""

    table: BoardJson
    knowledge: HelpJson | None
    """Null if `overlay` and `counter` are both off; the fields of one that is off are empty."""


class LogJson(TypedDict):
    """Keep your first `keep` facts and add these. After an undo, `keep` is less than you have."""

    keep: int
    facts: list[FactJson]
    live: bool
    """They have just happened. False on connecting, and when the side shown changes."""
    opening: NotRequired[BoardJson]
    """The board before the first fact, as this side saw it. It comes unless `live`."""


class Update(TypedDict):
    """Holds the parts that have changed. The first one on a connection holds all that exist."""

    type: Literal["update"]
    room: NotRequired[RoomJson]
    game: NotRequired[GameJson]
    log: NotRequired[LogJson]
    remarks: NotRequired[list[RemarkJson]]
    """All that are kept, whenever they change. A first update without them means none."""
    chat: NotRequired[list[LineJson]]
    """New lines; in the first update, all that are kept."""
    patch: NotRequired[dict[str, Any]]
    """After `hello` with `patches`: by a part's name, what has changed in it."""
