"""The nodes of a search. Most differ only in where the pawns stand, and share the rest."""

from collections.abc import Callable
from operator import attrgetter
from typing import Final, TypeAlias, final

from mypy_extensions import i64, mypyc_attr

from fifthstrain.rules.action import Action
from fifthstrain.rules.bits import Bits
from fifthstrain.rules.board import NONE, City
from fifthstrain.rules.referee import apply
from fifthstrain.rules.roles import Seat
from fifthstrain.rules.state import State
from fifthstrain.rules.stock import END_TURN

WON: Final = 100.0

Pawns: TypeAlias = i64
"""The city of each team seat, six bits apiece."""

PAWNS_BITS: Final = 30
_VALUE: Final = attrgetter("value")


def pawns_of(state: State) -> Pawns:
    pawns: Pawns = 0
    for seat, player in enumerate(state.team):
        pawns = with_pawn(pawns, seat, player.city)
    return pawns


def city_of(pawns: Pawns, seat: Seat) -> City:
    return pawns >> 6 * seat & 63


def pawn_mask(seat: Seat) -> Pawns:
    ones: i64 = 63
    return ones << 6 * seat


def with_pawn(pawns: Pawns, seat: Seat, city: City) -> Pawns:
    return pawns & ~pawn_mask(seat) | city << 6 * seat


@final
@mypyc_attr(acyclic=True)
class Setting:
    """A state but for the pawns' cities and the actions left, which must not be read from it."""

    def __init__(self, state: State, number: i64 = 0) -> None:
        self.state: Final = state
        self.number: Final = number
        self.lacks_cards = False  # for the cures, however well the team plays
        self.holds_set = False  # the active seat has the cards for a cure


@final
@mypyc_attr(acyclic=True)
class Node:
    """A state, and the step by which it came from its parent."""

    def __init__(
        self,
        setting: Setting,
        pawns: Pawns,
        state: State | None,
        parent: "Node | None" = None,
        seat: Seat = NONE,
        action: Action = END_TURN,
    ) -> None:
        self.setting: Final = setting
        self.pawns: Final = pawns
        self._state = state
        self.parent: Final = parent
        self.seat: Final = seat
        self.action: Final = action
        self.lane: i64 = 0
        self.place: i64 = 0  # among the states of its depth and lane, from the best
        self.has_arrived = False  # a pawn has just moved, and an action is left
        self.can_cure = False  # by a walk to a station, with the actions that are left
        self.value = 0.0  # the log-odds that the searching side wins
        self.shown_in: City = NONE  # in his search: where he has given himself away in this turn
        self.searched: Bits = 0  # the cities that were entered with an action left for a capture
        self.capture_bonus = 0.0  # the part of the value that rests on his being in one of them

    @property
    def state(self) -> State:
        """Played out only when asked for: most nodes are evaluated and then dropped."""
        state = self._state
        if state is None:
            assert self.parent is not None
            state = self._state = after(self.parent.state, self.seat, self.action)
        return state

    def path(self) -> list["Node"]:
        """From the first step to this one."""
        return [] if self.parent is None else [*self.parent.path(), self]


def node_at(state: State) -> Node:
    return Node(Setting(state), pawns_of(state), state)


def after(before: State, seat: Seat, action: Action) -> State:
    state = before.copy()
    apply(state, seat, action)
    return state


def ranked(nodes: list[Node]) -> list[Node]:
    """Best first; among equals the earlier, and so the shorter plan."""
    return sorted(nodes, key=_VALUE, reverse=True)


Evaluate: TypeAlias = Callable[[list[Node]], list[float]]
"""For each node of one search, the log-odds that its side wins."""
