"""Which moves reveal something, and so cannot be undone.

Whether undo is offered must itself tell nothing. So a team's move is judged by what it could have
shown: a step into the unknown reveals something, whether or not the terrorist was there.
"""

from typing import Any

from fifthstrain.rules.bits import has
from fifthstrain.rules.board import CITY_IDS, NONE
from fifthstrain.rules.state import FREE, State

# An entry of a record's `moves`.
Move = dict[str, Any]

TELLING = {"draw", "peek", "reveal", "capture", "out", "over"}
TELLING_OF_CLOSED_HANDS = {"discard", "event"}


def is_unseen(move: Move) -> bool:
    return move["seat"] == "bt" and all(
        fact.get("audience") == ["terrorist"] for fact in move["facts"]
    )


def reveals(before: State, move: Move) -> bool:
    """`before` is the public's scene before the move."""
    kinds = {fact["kind"] for fact in move["facts"]}
    hidden = before.status == FREE and before.spotted_in == NONE
    if move["seat"] == "bt":
        harmless = {"sneak", "turn", "lifted", "spent", "vanished"}
        was_seen = before.spotted_in != NONE
        return not kinds <= (harmless | {"spotted"} if was_seen else harmless)
    if kinds & TELLING or (before.variant.closed_hands and kinds & TELLING_OF_CLOSED_HANDS):
        return True
    entered = [fact["city"] for fact in move["facts"] if fact["kind"] == "move"]
    return hidden and any(not has(before.pawn_cities(), CITY_IDS.index(city)) for city in entered)
