"""The rest of the protocol: replies on the WebSocket, and the bodies of the HTTP routes.

Each route is named where its body is defined. A request that fails is answered by a `Failure`.
"""

from typing import Literal, NotRequired

from pydantic import Field
from typing_extensions import TypedDict

from fifthstrain.arena.balance import BalanceJson
from fifthstrain.server import limits
from fifthstrain.server.commands import Name, Strict, Word
from fifthstrain.table.shapes import (
    AdviceJson,
    ListedTable,
    OptionsJson,
    PhraseJson,
    Pointed,
    RouteJson,
    SetupJson,
    Update,
)


class Done(TypedDict):
    """The command was carried out, and whatever it changed is stored."""

    type: Literal["done"]
    id: int
    token: NotRequired[str]
    routes: NotRequired[list[RouteJson]]
    """Fewest actions first; each later one spends fewer cards, or another card."""
    advice: NotRequired[AdviceJson]


class Refused(TypedDict):
    type: Literal["refused"]
    id: int
    reason: PhraseJson


class Closed(TypedDict):
    """The last message of a connection that should not be opened again as it was."""

    type: Literal["closed"]
    reason: PhraseJson


ServerMessage = Update | Pointed | Done | Refused | Closed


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


class PlayOn(Strict):
    """The query of `POST /api/play-on`, whose body is a record's file. It gives a `Key`.

    `POST /api/replays`, with the same body, gives a `ReplayJson`, and so does
    `GET /api/replays/SHARE`. `GET /api/replays/SHARE/record` gives the file.
    """

    moves: int = Field(ge=0, strict=False)
    side: Literal["team", "terrorist"]
    reshuffle: bool = Field(default=False, strict=False)


class Key(Strict):
    """A person's key to a table. Also the body of `POST /api/concede` and `POST /api/leave`.

    The invitation is `/t/TABLE`, the personal link `/t/TABLE#TOKEN`, a replay `/r/SHARE`.
    A table is deleted when the last person with a seat leaves it.
    """

    table: Word
    token: Word


class Keys(Strict):
    """`POST /api/mine` gives `Mine`."""

    keys: list[Key] = Field(max_length=limits.LISTED_TABLES)


class Mine(TypedDict):
    tables: list[ListedTable]
    """The last played first."""
    gone: list[str]
    """Tables whose keys open nothing any more."""


class BalanceQuery(Strict):
    """`POST /api/balance` gives `Balance`."""

    setup: SetupJson
    team_bot: Word = "standard"
    terrorist_bot: Word = "standard"


class Balance(TypedDict):
    chance: BalanceJson | None


class QrQuery(Strict):
    """`POST /api/qr` gives `Qr`. A personal link holds a token, so it must not be in a URL."""

    text: str = Field(max_length=300)


class Qr(TypedDict):
    """Fill `path` in black on a white square of `size` units, which includes the margin."""

    size: int
    path: str
