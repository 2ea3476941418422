"""The requests that need no connection, and their answers.

Each route is named where its body is defined. A request that fails is answered by a `Failure`.
"""

import datetime
from typing import Literal, NotRequired

from pydantic import Field
from typing_extensions import TypedDict

from fifthstrain.analysis.schema import BalanceJson
from fifthstrain.game.schema import OutcomeJson
from fifthstrain.protocol.commands import Name, Strict, Word
from fifthstrain.rules.schema import RoleId
from fifthstrain.table.schema import OptionsJson, Pace, PhraseJson, ResultJson, SetupJson, Stage

LISTED_TABLES = 200


class Failure(TypedDict):
    reason: PhraseJson


class Info(TypedDict):
    """`GET /api/info`."""

    languages: list[str]
    """`GET /api/texts/LANG` gives all of a language's texts; `?parts=a,b` those files only."""
    bots: list[str]
    addresses: list[str]
    """For a browser on the server's own machine: origins that other devices can reach."""
    loopback_only: bool
    can_open: bool
    """Whether `POST /api/open` from here would let the home network in. It gives the new `Info`."""
    name_length: int
    chat_length: int
    record_bytes: int


class NewTable(Strict):
    """`POST /api/tables` gives a `Key`. With no open seat the game starts at once."""

    name: Name | None = None
    setup: SetupJson = Field(default_factory=SetupJson)
    seats: dict[Word, Word]
    """By seat: `me`, `open` or a bot's name. A seat that is left out is open."""
    options: OptionsJson = Field(default_factory=OptionsJson)
    seed: Word | None = None


class NewGuide(Strict):
    """`POST /api/guides` gives a `Key` to a table that starts from a prepared position."""

    guide: Word
    name: Name | None = None
    options: OptionsJson = Field(default_factory=OptionsJson)


class DailyQuery(Strict):
    """`POST /api/daily-bots` gives `DailyBots`. Ask again until no result is null."""

    date: datetime.date


class NewDaily(DailyQuery):
    """`POST /api/daily` gives a `Key` to that day's deal, if the day has begun anywhere.

    `POST /api/puzzles` gives one to that day's puzzle.
    """

    name: Name | None = None
    options: OptionsJson = Field(default_factory=OptionsJson)


class BotResult(TypedDict):
    won: bool
    turns: int
    cures: int
    outbreaks: int


class DailyBots(TypedDict):
    results: dict[str, BotResult | None]
    """By the team's level."""


class PlayOn(Strict):
    """The query of `POST /api/play-on`, whose body is a record's file. It gives a `Key`.

    `POST /api/replays`, with the same body, gives a `ReplayJson`, and so does
    `GET /api/replays/SHARE`. `GET /api/replays/SHARE/record` gives the file.
    """

    moves: int = Field(ge=0, strict=False)
    side: Literal["team", "terrorist"]
    reshuffle: bool = Field(default=False, strict=False)
    terrorist: Word | None = None
    """The bot that plays against the team, if not `standard`."""
    pace: Pace = "normal"
    retry: float | None = Field(default=None, ge=0, le=10, strict=False)
    """The `cost` of the turn that begins there, in its review. The table will `compare` with it."""


class Key(Strict):
    """A person's key to a table. Also the body of `POST /api/concede` and `POST /api/leave`.

    The invitation is `/t/TABLE`, the personal link `/t/TABLE#TOKEN`, a replay `/r/SHARE`.
    A table is deleted when the last person with a seat leaves it.
    """

    table: Word
    token: Word


class Keys(Strict):
    """`POST /api/mine` gives `Mine`."""

    keys: list[Key] = Field(max_length=LISTED_TABLES)


class ListedTable(TypedDict):
    """One of a person's own games."""

    table: str
    stage: Stage
    setup: SetupJson | None
    guide: str | None
    puzzle: NotRequired[str]
    """Its date."""
    seats: list[str]
    others: list[str]
    """The names of the other people who hold seats."""
    name: str
    """This person's own."""
    roles: list[RoleId | None]
    """In seat order. Null, or left out at the end, if not known yet."""
    turn: int
    cures: int
    outbreaks: int
    your_move: bool
    """The game waits for this person: for a move, at a pause, or for an answer."""
    to_move: str | None
    """The seat whose move it is, while the game runs."""
    mover: str | None
    """The name of the person in that seat."""
    outcome: OutcomeJson | None
    share: str | None
    played_at: int
    """Seconds since 1970, of the last change that this person could see."""
    result: NotRequired[ResultJson]


class Mine(TypedDict):
    tables: list[ListedTable]
    """The last played first."""


class BalanceQuery(Strict):
    """`POST /api/balance` gives `Balance`."""

    setup: SetupJson
    team_bot: Word = "standard"
    terrorist_bot: Word = "standard"


class Balance(TypedDict):
    chance: BalanceJson | None


class Estimate(TypedDict):
    """`POST /api/estimate` takes a `BalanceQuery` too, for a table that has not been measured."""

    chance: float | None
    """The mean over some deals. Null for bots or a table that the analysis does not know."""


class QrQuery(Strict):
    """`POST /api/qr` gives `Qr`. A personal link holds a token, so it must not be in a URL."""

    text: str = Field(max_length=300)


class Qr(TypedDict):
    """Fill `path` in black on a white square of `size` units, which includes the margin."""

    size: int
    path: str
