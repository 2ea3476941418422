"""What this terrorist has been seen to do, and what that says about the cities that draw him."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from fifthstrain.knowledge.spots import Spot
from fifthstrain.rules.bits import Bits, bit, has
from fifthstrain.rules.board import NONE, City
from fifthstrain.rules.cards import is_city
from fifthstrain.rules.facts import Fact
from fifthstrain.rules.roles import BT

STUBBORNNESS: Final = 2.0  # the belief so far counts as so many of his appearances
MOST_LURE: Final = 30.0


@final
@mypyc_attr(acyclic=True)
class Habits:
    """From public facts alone. A lure says how much more a kind of city draws him than others."""

    def __init__(self, spent: Bits, held: Bits) -> None:
        self.spent = spent  # the cities whose player card is discarded
        self.held = held  # those whose card is in an open hand
        self.turns: i64 = 0
        self.draws: i64 = 0
        self.sabotages: i64 = 0
        self.infections: i64 = 0
        # Of those infections:
        self.local: i64 = 0
        self.in_spent: i64 = 0
        self.in_held: i64 = 0
        self.in_purple: i64 = 0
        self.drives_away: i64 = 0  # from the nearest pawn, summed
        self.shown_in: City = NONE  # where he has given himself away in his latest turn
        self.shown_before: City = NONE
        self.lure_of_spent = 1.0
        self.lure_of_held = 1.0
        self.lure_of_purple = 0.2
        self.lure_of_pawns = 1.0
        self.lure_of_staying = 1.0

    def follow_cards(self, fact: Fact, hands_are_open: bool) -> None:
        if fact.seat == BT:
            self.draws += int(fact.kind == "draw")
        elif fact.kind == "draw":
            for card in fact.cards:
                if hands_are_open and is_city(card):
                    self.held |= bit(card)
        elif is_city(fact.card) and fact.kind == "discard":
            self.held &= ~bit(fact.card)
            self.spent |= bit(fact.card)
        elif is_city(fact.card):
            self.held |= bit(fact.card)
            self.spent &= ~bit(fact.card)

    def begin_turn(self) -> None:
        self.turns += 1
        self.shown_before, self.shown_in = self.shown_in, NONE

    def see_infection(self, city: City, is_local: bool, purple: Bits, drives_away: i64) -> None:
        self.infections += 1
        self.local += int(is_local)
        self.in_spent += int(has(self.spent, city))
        self.in_held += int(has(self.held, city))
        self.in_purple += int(has(purple, city))
        self.drives_away += drives_away

    def see_him_in(self, city: City, expected: list[Spot], purple: Bits, near_pawns: Bits) -> None:
        if self.shown_in == NONE:
            self.lure_of_spent = revised(self.lure_of_spent, self.spent, city, expected)
            self.lure_of_held = revised(self.lure_of_held, self.held, city, expected)
            self.lure_of_purple = revised(self.lure_of_purple, purple, city, expected)
            self.lure_of_pawns = revised(self.lure_of_pawns, near_pawns, city, expected)
            if self.shown_before != NONE:
                same = bit(self.shown_before)
                self.lure_of_staying = revised(self.lure_of_staying, same, city, expected)
        self.shown_in = city

    def lure_of(self, city: City, purple: Bits, near_pawns: Bits) -> float:
        lure = self.lure_of_purple if has(purple, city) else 1.0
        lure *= self.lure_of_pawns if has(near_pawns, city) else 1.0
        lure *= self.lure_of_spent if has(self.spent, city) else 1.0
        return lure * (self.lure_of_held if has(self.held, city) else 1.0)

    def copy(self) -> "Habits":
        twin = Habits(self.spent, self.held)
        twin.turns, twin.draws, twin.sabotages = self.turns, self.draws, self.sabotages
        twin.infections, twin.local, twin.drives_away = (
            self.infections,
            self.local,
            self.drives_away,
        )
        twin.in_spent, twin.in_held, twin.in_purple = self.in_spent, self.in_held, self.in_purple
        twin.shown_in, twin.shown_before = self.shown_in, self.shown_before
        twin.lure_of_spent, twin.lure_of_held = self.lure_of_spent, self.lure_of_held
        twin.lure_of_purple, twin.lure_of_pawns = self.lure_of_purple, self.lure_of_pawns
        twin.lure_of_staying = self.lure_of_staying
        return twin


def revised(lure: float, kind: Bits, city: City, expected: list[Spot]) -> float:
    """It rises if he turns up in that kind of city, and falls if not. Surprises count most."""
    inside, total = 0.0, 0.0
    for spot in expected:
        total += spot.total()
        if has(kind, spot.city):
            inside += spot.total()
    if total == 0:
        return lure
    share, found = inside / total, 1.0 if has(kind, city) else 0.0
    lure *= (STUBBORNNESS + found) / (STUBBORNNESS + share)
    lure *= (STUBBORNNESS + 1 - share) / (STUBBORNNESS + 1 - found)
    return min(MOST_LURE, max(1 / MOST_LURE, lure))
