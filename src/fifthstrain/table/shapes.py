"""The JSON shapes of what a table tells a screen. The browser's types are generated from them."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from fifthstrain.game.shapes import FactJson, OutcomeJson, TableJson
from fifthstrain.knowledge.shapes import KnowledgeJson

Side = Literal["team", "terrorist", "public"]
Stage = Literal["lobby", "playing", "over"]
Pace = Literal["instant", "fast", "normal", "slow"]
Stops = Literal["all", "epidemics"]
Motion = Literal["take-back", "concede"]
Moment = Literal["infect", "intensify", "epidemic", "cure", "end"]


class PhraseJson(TypedDict):
    """A text of the catalogue. A detail called `name` or `by` is a person's name, as typed."""

    key: str
    details: dict[str, str | int]


class ActionJson(TypedDict):
    """An action: its text, which is what `play` takes, and its words by their meaning."""

    text: str
    verb: str
    city: NotRequired[str]
    seat: NotRequired[str]
    card: NotRequired[str]
    colour: NotRequired[str]
    event: NotRequired[str]
    origin: NotRequired[str]
    role: NotRequired[str]
    cards: NotRequired[list[str]]


class SetupJson(TypedDict, total=False):
    """The fields of `Setup`. The server sends all of them; a request may leave any out."""

    team: int
    epidemics: int
    challenges: list[str]
    box: str
    roles: list[str | None] | None
    events: list[str] | None
    house_rules: list[str]
    closed_hands: bool


class OptionsJson(TypedDict, total=False):
    """The table's switches. The server sends all of them; a request may leave any out."""

    pace: Pace
    """How long bots and passing pauses take. Default `normal`."""
    countdown: int
    """Seconds that a pause waits for events when several people play, 0 to 30. Default 5."""
    overlay: bool
    """Whether the table is told where the terrorist could be."""
    counter: bool
    """Whether the table is told the odds of the next cards."""
    hints: bool


class PersonJson(TypedDict):
    id: str
    name: str
    connected: bool


class SeatJson(TypedDict):
    """A seat with neither a person nor a bot is open."""

    seat: str
    person: str | None
    bot: str | None


class YouJson(TypedDict):
    id: str
    always_allow: bool
    stops: Stops


class VoteJson(TypedDict):
    """`person` asks for a take-back or to concede; those in `waiting` have yet to `answer`."""

    id: str
    motion: Motion
    person: str
    waiting: list[str]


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


class ChoicesJson(TypedDict):
    """What one of your seats can do now."""

    legal: list[ActionJson]
    why_not: dict[str, PhraseJson]
    """By verb, and by the id of a held or stored event, for each that has no legal action."""


class PauseJson(TypedDict):
    """The game waits for people's events. At `cure` and `end` a bot waits in its own turn."""

    moment: Moment
    seconds: int | None
    """The length of the countdown, which starts anew with each `state`; null if there is none."""
    waiting: list[str]
    """The people who have yet to `pass`."""


class ConsentJson(TypedDict):
    """The seat `asker` wants to play an action that touches the seat `asked`."""

    id: str
    asker: str
    asked: str
    action: ActionJson
    yours: bool
    """True: you `answer`. False: you have asked, and `answer` with no withdraws."""


class CurtainJson(TypedDict):
    """For a person with seats on both sides. While it is down, the view is the public's."""

    down: bool
    side: Side
    """The side that is shown, or that the curtain should be lifted for."""


class GuideJson(TypedDict):
    """A guided game has followed `played` moves of its line, not counting `continue`."""

    name: str
    played: int
    strayed: bool


class GameJson(TypedDict):
    """The game as this connection may see it."""

    side: Side
    state: int
    """This side's counter. A command names it, and is refused if it has moved on."""
    table: TableJson
    choices: dict[str, ChoicesJson]
    """By seat, for those that you hold on this side. `continue` is never listed: send `pass`."""
    waiting: list[str]
    """The seats that the game waits for."""
    pause: PauseJson | None
    holds: list[str]
    """The people who hold the game at this pause, or will at the next."""
    can_hold: bool
    can_undo: bool
    can_take_back: bool
    consent: ConsentJson | None
    curtain: CurtainJson | None
    guide: GuideJson | None
    plans: dict[str, PhraseJson]
    """By seat: what each team bot last said it is up to."""
    knowledge: KnowledgeJson | None
    """Null if `overlay` and `counter` are both off; the fields of one that is off are empty."""


class LogJson(TypedDict):
    """Keep your first `keep` facts and add these. After an undo, `keep` is less than you have."""

    keep: int
    facts: list[FactJson]
    live: bool
    """They have just happened. False on connecting, and when the side shown changes."""


class LineJson(TypedDict):
    """A line of the chat: what `name` said, or a notice by the table."""

    name: NotRequired[str]
    text: NotRequired[str]
    notice: NotRequired[PhraseJson]


class Update(TypedDict):
    """Holds the parts that have changed. The first one on a connection holds all that exist."""

    type: Literal["update"]
    room: NotRequired[RoomJson]
    game: NotRequired[GameJson]
    log: NotRequired[LogJson]
    chat: NotRequired[list[LineJson]]
    """New lines; in the first update, all that are kept."""


class Pointed(TypedDict):
    type: Literal["pointed"]
    person: str
    city: str


class RouteJson(TypedDict):
    steps: list[ActionJson]
    cards: list[str]
    """The cards that it spends."""
    now: int
    """How many of the steps fit into this turn."""


class StepJson(TypedDict):
    seat: str
    action: ActionJson


class AdviceJson(TypedDict):
    steps: list[StepJson]
    reason: PhraseJson


class ListedTable(TypedDict):
    """One of a person's own games."""

    table: str
    stage: Stage
    setup: SetupJson | None
    guide: str | None
    seats: list[str]
    others: list[str]
    """The names of the other people who hold seats."""
    turn: int
    your_move: bool
    outcome: OutcomeJson | None
    share: str | None
    played_at: int
    """Seconds since 1970, of the last change that this person could see."""


class ReplayMove(TypedDict):
    seat: str
    action: str
    facts: list[FactJson]
    """With their `audience`, where that is not everybody."""
    could_be: dict[str, float]


class ReplayJson(TypedDict):
    """A game from its stored facts. No rule was run to make it."""

    setup: SetupJson | None
    opening: TableJson
    """The truth: every hand is shown."""
    facts: list[FactJson]
    """What happened before the first move."""
    moves: list[ReplayMove]
    outcome: OutcomeJson | None
    players: dict[str, str]
    """By seat, a person's name or a bot's, where the record tells."""
    take_backs: list[int]
    """For each take-back, the number of moves that it left standing."""
