"""What a page may send over its connection: first `hello`, then commands."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, StringConstraints, TypeAdapter, ValidationError

from fifthstrain.bots.team.wishes.wish import WishKind
from fifthstrain.game.notation import MOST_REPORTS
from fifthstrain.rules.turn import CARDS_DRAWN
from fifthstrain.table.moves import MOST_DRIVES
from fifthstrain.table.refusal import Refusal
from fifthstrain.table.schema import Motion, OptionsJson, Stops

NAME_LENGTH = 24
CHAT_LENGTH = 500
# Neither control characters nor those that turn the direction of the text around them.
PRINTABLE = r"^[^\p{Cc}\u202a-\u202e\u2066-\u2069]*$"
Word = Annotated[str, StringConstraints(max_length=64, pattern=PRINTABLE)]
ActionText = Annotated[str, StringConstraints(max_length=200, pattern=PRINTABLE)]
Typed = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, pattern=PRINTABLE)]
Name = Annotated[Typed, StringConstraints(max_length=NAME_LENGTH)]


class Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True, use_attribute_docstrings=True)


class Hello(Strict):
    """Opens a table. Without a token you watch, and may `join`."""

    type: Literal["hello"]
    table: Word
    token: Word | None = None
    patches: bool = False
    """A part that this connection has comes as a `patch` from then on, and not whole."""


class Numbered(Strict):
    id: int = Field(default=0, ge=0, lt=2**53)
    """Comes back in the `done` or `refused` that answers this command, after any update."""


class AtState(Numbered):
    state: int
    """The `state` of the game that this was meant for."""


class Move(AtState):
    unseen: list[ActionText] | None = Field(default=None, max_length=MOST_DRIVES)
    """The terrorist's drives before this, if his device has kept them to itself: all since his
    last move that others saw. They replace those that the table has, unless this is refused."""


class Join(Numbered):
    """Become a person at this table; `done` brings your token. Sent again, it renames you."""

    type: Literal["join"]
    name: Name


class Sit(Numbered):
    """Take a seat that no person holds, in the lobby."""

    type: Literal["sit"]
    seat: Word


class Stand(Numbered):
    """Give up one of your seats, which is then open."""

    type: Literal["stand"]
    seat: Word


class Assign(Numbered):
    """Host: hand a seat to a person or a bot, or open it. Not one whose holder is connected."""

    type: Literal["assign"]
    seat: Word
    person: Word | None = None
    bot: Word | None = None


class Remove(Numbered):
    """Host: send a person away, whose seats are then open. Anybody may remove themselves."""

    type: Literal["remove"]
    person: Word


class Configure(Numbered):
    """Host: change the table's switches."""

    type: Literal["configure"]
    options: OptionsJson


class Start(Numbered):
    """Host: deal. Bots take the open seats."""

    type: Literal["start"]


class Rematch(Numbered):
    """After the game: a new table with the same people and a new deal. See `room.rematch`."""

    type: Literal["rematch"]


class Prefer(Numbered):
    """Your own switches."""

    type: Literal["prefer"]
    always_allow: bool | None = None
    stops: Stops | None = None
    """`epidemics`: pauses wait for you only in a turn with an epidemic, after a cure, or held.
    `urgent`: alone and with open hands, only where an event could matter, or held."""
    ask_first: bool | None = None
    """Team bots put their plan to you before they play it."""


class Play(Move):
    """Play an action. If it needs consent, `done` means only that the question has been put."""

    type: Literal["play"]
    seat: Word
    action: ActionText


class Walk(Move):
    """Play a route's steps while they are legal; it stops where the terrorist is spotted."""

    type: Literal["walk"]
    seat: Word
    steps: list[ActionText] = Field(min_length=1, max_length=20)


class Routes(AtState):
    """Ask for the cheapest ways to a city, for the seat's own pawn or for `pawn`."""

    type: Literal["routes"]
    seat: Word
    city: Word
    pawn: Word | None = None


class Hint(AtState):
    """Ask "What should I do?"."""

    type: Literal["hint"]
    quick: bool = False
    """For the team, the `standard` bot's plan: something to show until the expert has thought."""


class Chance(Numbered):
    """Ask for the team's chance, as your side sees the game now. It needs the option `chance`."""

    type: Literal["chance"]


class Compare(Numbered):
    """Ask how the turn of `room.retry` compares, once it has been played."""

    type: Literal["compare"]


class EndTurn(AtState):
    """On cardboard: report these epidemics, and draw all infection cards that are still due."""

    type: Literal["end-turn"]
    epidemics: int = Field(default=0, ge=0, le=CARDS_DRAWN)


class Correct(AtState):
    """On cardboard: set the pieces by these reports, all together and playing no rules."""

    type: Literal["correct"]
    reports: list[Word] = Field(min_length=1, max_length=MOST_REPORTS)


class Lose(AtState):
    """On cardboard: the table has lost. What the game has played since then is taken back."""

    type: Literal["lose"]
    reason: Word
    facts: int | None = Field(default=None, ge=0)
    """How many of the public's facts had happened by then. Without it, all."""


class Undo(Move):
    """On cardboard it takes back the team's last command, whatever that has revealed."""

    type: Literal["undo"]


class StartOver(Numbered):
    """At a puzzle that is not solved: go back to its start, and give up if `with_answer`."""

    type: Literal["start-over"]
    with_answer: bool = False


class GuideBack(Numbered):
    """In a guided game, also one that is over: go back to where it left its line."""

    type: Literal["guide-back"]


class Pass(AtState):
    """Let this pause go by. With `turn`, the turn's other pauses too, unless an epidemic comes."""

    type: Literal["pass"]
    turn: bool = False


class Hold(Numbered):
    """Stop the countdown of this pause or the next, until you `pass` or let go."""

    type: Literal["hold"]
    on: bool


class Propose(AtState):
    """Take back your last move that undo cannot reach, or concede. Other people are asked."""

    type: Literal["propose"]
    motion: Motion


class Hurry(Numbered):
    """For a terrorist who is out, against bots alone: let them play the rest without a pause."""

    type: Literal["hurry"]


class Answer(Numbered):
    """To a consent request or a vote, by its id. `always` allows all later consent requests."""

    type: Literal["answer"]
    question: Word
    yes: bool
    always: bool = False


class MakeWish(Numbered):
    """From your `seat` to one of `mates.seats`. `meet` and `treat` take a city, `keep` a colour."""

    type: Literal["wish"]
    kind: WishKind
    seat: Word
    bot: Word
    city: Word | None = None
    colour: Word | None = None
    on: bool = True
    """False withdraws it, whoever has made it."""


class Agree(Numbered):
    """Give a bot's proposal your go-ahead, by its id. To object, make or withdraw a wish."""

    type: Literal["agree"]
    question: Word


class Curtain(Numbered):
    """Lift the curtain on this connection, or drop it with null. It drops between the sides."""

    type: Literal["curtain"]
    side: Literal["team", "terrorist"] | None


class Say(Numbered):
    type: Literal["say"]
    text: Annotated[Typed, StringConstraints(max_length=CHAT_LENGTH)]


class Point(Numbered):
    type: Literal["point"]
    city: Word


class Ping(Numbered):
    """Does nothing. Its `done` shows that the connection is alive."""

    type: Literal["ping"]


RoomCommand = Join | Sit | Stand | Assign | Configure | Start | Prefer | Say
GameCommand = (
    Play
    | Walk
    | EndTurn
    | Correct
    | Lose
    | Undo
    | GuideBack
    | StartOver
    | Pass
    | Hold
    | Propose
    | Hurry
    | Answer
)
TalkCommand = MakeWish | Agree
SlowCommand = Hint | Chance | Compare
Command = (
    RoomCommand
    | GameCommand
    | TalkCommand
    | Curtain
    | Remove
    | Rematch
    | Routes
    | SlowCommand
    | Point
    | Ping
)

COMMAND: TypeAdapter[Command] = TypeAdapter(Annotated[Command, Field(discriminator="type")])


# What a person can get wrong in a name or a line of chat, by Pydantic's name for it.
TYPING_MISTAKES = {
    "string_too_short": "invalid.blank",
    "string_pattern_mismatch": "invalid.unprintable",
}


def malformed(error: ValidationError) -> Refusal:
    """Names the first thing that is wrong. It repeats no value, which might be a token."""
    first = error.errors(include_input=False)[0]
    if first["type"] == "string_too_long":
        return Refusal("table.text-too-long", limit=first["ctx"]["max_length"])
    where = ".".join(map(str, first["loc"]))
    cause = f"{where}: {first['msg']}".removeprefix(": ")[:200]
    if first["type"] in TYPING_MISTAKES:
        return Refusal("table.malformed", cause=cause, why=TYPING_MISTAKES[first["type"]])
    return Refusal("table.malformed", cause=cause)
