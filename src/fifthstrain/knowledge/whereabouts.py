"""Where the terrorist can be, from public facts alone.

The set is exact: a city is in it if and only if some legal play fits all that was announced.
The likelihoods assume odds for his free drive: 1:4 before each action that is seen, and at the end
of his turn 3:1, or 12:1 if he has shown himself. Those of a further drive are 1:4. A linked city
draws him three times as much for each drive that it lies further from the nearest pawn, up to five,
and a charter flight lands anywhere alike. `habits.py` learns the rest from what he does.
"""

from typing import Final, final

from mypy_extensions import i64

from fifthstrain.knowledge.habits import Habits
from fifthstrain.knowledge.spots import MOST_DRIVES, Spot
from fifthstrain.rules.bits import Bits, bit, has, lowest, pack
from fifthstrain.rules.board import ALL_CITIES, CITIES, NONE, PURPLE, City, distance
from fifthstrain.rules.facts import Fact
from fifthstrain.rules.roles import BT
from fifthstrain.rules.state import FREE, State

ODDS_OF_EARLY_DRIVE: Final = 0.25
ODDS_OF_LATE_DRIVE: Final = 3.0
ODDS_OF_GETAWAY: Final = 12.0
ODDS_OF_FURTHER_DRIVE: Final = 0.25
NEAR: Final = 2  # drives from a pawn
FARTHEST: Final = 5
LURE_OF_DISTANCE: Final = [3.0**drives for drives in range(FARTHEST + 1)]
FAINTEST: Final = 1e-30  # so that no possible city ever rounds to zero


def begins_report(fact: Fact) -> bool:
    """Of those that can put him out, other than by a pawn's arrival."""
    if fact.kind == "removed":
        return fact.cause in ("treat", "sample", "report")
    return fact.kind in ("correction", "event") or (fact.kind == "cure" and not fact.cause)


def open_hands(state: State) -> Bits:
    cards: Bits = 0
    if not state.variant.closed_hands:
        for player in state.team:
            cards |= player.city_cards()
    return cards


@final
class Whereabouts:
    """A weight for each city, and each number of drives in this turn.

    A flight or a pawn's move can leave weight where his being there would have to be announced.
    The next fact either announces it or, by its silence, rules it out.
    """

    def __init__(
        self, opening: State, spots: list[Spot] | None = None, habits: Habits | None = None
    ) -> None:
        self.opening: Final = opening
        self.habits: Final = habits or Habits(opening.player_discard, open_hands(opening))
        self.near_pawns: Bits = 0  # as his turn began
        self.pawns: list[City] = [player.city for player in opening.team]
        self.watched: Bits = opening.pawn_cities()
        self.spotted_in: City = opening.spotted_in
        self.purple = opening.board[PURPLE]
        self.is_his_turn = False
        self.actions_seen: i64 = 0
        weight = 1.0 if opening.status == FREE else 0.0
        self.spots: Final = spots or [Spot(city, weight) for city in range(CITIES)]
        self.comeback: list[float] | None = None  # on cardboard, where he was when he went out
        self._is_weighed = False  # until a fact bears on the likelihoods
        self._with_drives = False

    def learn(self, fact: Fact) -> None:
        kind = fact.kind
        if self.opening.variant.cardboard:
            self.mind_comeback(fact)
        if kind == "draw" or kind == "discard" or kind == "recover":
            self.habits.follow_cards(fact, not self.opening.variant.closed_hands)
        if kind == "move":
            if fact.cause != "correction":  # which looks for him only once all pawns stand
                self.keep_only(self.announced_as(self.spotted_in))
            self.pawns[fact.seat] = fact.city
            self.watched = pack(self.pawns)
        elif kind == "turn":
            self.begin_turn(fact.seat == BT)
        elif fact.colour == PURPLE and (kind == "cubes" or kind == "removed"):
            change = fact.count if kind == "cubes" else -fact.count
            self.purple = self.purple.changed(fact.city, change)
            return
        elif kind == "spotted" or kind == "vanished":
            self.announce(fact.city if kind == "spotted" else NONE)
        elif kind == "sighted":
            self.see_action(NONE)
            self.fly(self.spots[fact.city], fact.cause == "escape")
            self.habits.shown_in = fact.city
        elif kind == "sabotage":
            self.see_action(fact.city)
            self.habits.sabotages += 1
        elif kind == "infect":
            is_local = fact.cause == "infect-local"
            self.see_action(fact.city if is_local else NONE)
            away = self.drives_from_pawns(fact.city)
            self.habits.see_infection(fact.city, is_local, self.purple.infected, away)
        elif kind == "draw" and fact.seat == BT:
            self.see_action(NONE)
        elif kind == "capture" or kind == "out":
            self.keep_only(0)
            self.spotted_in = NONE
        else:
            return
        self._is_weighed = False

    def mind_comeback(self, fact: Fact) -> None:
        """He can go out and come back. A pawn whose arrival put him out has not looked for him."""
        kind = fact.kind
        if kind == "out":
            self.comeback = [spot.undriven for spot in self.spots]
        elif kind == "back":
            if fact.cause == "free":
                for spot in self.spots:
                    spot.reset(self.comeback[spot.city] if self.comeback else 1.0)
            self.comeback = None
        elif begins_report(fact):
            self.keep_only(self.announced_as(self.spotted_in))
        else:
            return
        self._is_weighed = False

    def likelihoods(self, may_have_moved: bool) -> list[float]:
        """For each city. All are zero while he is not on the board."""
        return [spot.likelihood for spot in self.weighed(may_have_moved)]

    def weighed(self, may_have_moved: bool) -> list[Spot]:
        """The spots, each with its likelihood."""
        if not self._is_weighed or self._with_drives != may_have_moved:
            self._is_weighed, self._with_drives = True, may_have_moved
            self.weigh((self.driven() if may_have_moved else self).spots)
        return self.spots

    def weigh(self, weights: list[Spot]) -> None:
        possible, total = self.announced_as(self.spotted_in), 0.0
        for spot in weights:
            if has(possible, spot.city):
                total += spot.total()
        for spot in weights:
            weight = spot.total() if has(possible, spot.city) else 0.0
            self.spots[spot.city].likelihood = max(weight / total, FAINTEST) if weight > 0 else 0.0

    def possibilities(self, may_have_moved: bool) -> list[float]:
        """The weight of each city without a drive, then of each after one, and so on."""
        possible = self.announced_as(self.spotted_in)
        spots = (self.driven() if may_have_moved else self).spots
        return [
            spot.weight(drives) if has(possible, spot.city) else 0.0
            for drives in range(MOST_DRIVES + 1)
            for spot in spots
        ]

    def most_drives(self) -> i64:
        return max(0, MOST_DRIVES - self.actions_seen)

    def announced_as(self, seen: City) -> Bits:
        """Where he can be if he is spotted in `seen`, or for NONE if he is not spotted."""
        return ALL_CITIES & ~self.watched if seen == NONE else self.watched & bit(seen)

    def keep_only(self, cities: Bits) -> None:
        others = ALL_CITIES & ~cities
        while others:
            self.spots[lowest(others)].reset(0.0)
            others &= others - 1

    def begin_turn(self, is_his: bool) -> None:
        if self.is_his_turn:
            self.let_him_drive(self.odds_of_last_drive())
        if self.is_his_turn or self._with_drives or not self._is_weighed:
            self.weigh(self.spots)
        for spot in self.spots:
            spot.reset(spot.likelihood)
        self.is_his_turn = is_his
        self.actions_seen = 0
        if is_his:
            self.habits.begin_turn()
            self.set_lures()

    def drives_from_pawns(self, city: City) -> i64:
        away: i64 = FARTHEST
        for pawn in self.pawns:
            away = min(away, distance(pawn, city))
        return away

    def set_lures(self) -> None:
        spots = self.spots
        self.near_pawns = 0
        for spot in spots:
            away = self.drives_from_pawns(spot.city)
            if away <= NEAR:
                self.near_pawns |= bit(spot.city)
            spot.lure = self.habits.lure_of(spot.city, self.purple.infected, self.near_pawns)
            spot.lure *= LURE_OF_DISTANCE[away]
        index: i64
        for spot in spots:
            lure, links = 0.0, spot.links
            for index in range(len(links)):
                lure += spots[links[index]].lure
            spot.lure_around = lure

    def odds_of_last_drive(self) -> float:
        if self.habits.shown_in == NONE:
            return ODDS_OF_LATE_DRIVE
        return ODDS_OF_GETAWAY / self.habits.lure_of_staying

    def let_him_drive(self, odds: float) -> None:
        """As far as he can without being seen."""
        self.keep_only(self.announced_as(self.spotted_in))
        if self.spotted_in == NONE:
            for drives in range(self.most_drives()):
                self.drive_from(self.spots, drives, NONE, odds)

    def driven(self) -> "Whereabouts":
        twin = self.copy()
        twin.let_him_drive(self.odds_of_last_drive())
        return twin

    def drive_from(self, before: list[Spot], drives: i64, seen: City, odds: float) -> None:
        """Add what a further drive brings to the cities where it would be announced as `seen`."""
        odds, possible = ODDS_OF_FURTHER_DRIVE if drives else odds, self.announced_as(seen)
        for spot in before:
            spot.outflow = spot.weight(drives) * odds / spot.lure_around
        index: i64
        for spot in self.spots:
            if has(possible, spot.city):
                weight, links = spot.weight(drives + 1), spot.links
                for index in range(len(links)):
                    weight += before[links[index]].outflow * spot.lure
                spot.put(drives + 1, weight)

    def announce(self, seen: City) -> None:
        """What was just told explains this, or else a drive of his does."""
        before = self.driven().spots if self.is_his_turn else None
        self.keep_only(self.announced_as(seen))
        if before is not None:
            for drives in range(self.most_drives()):
                self.drive_from(before, drives, seen, ODDS_OF_LATE_DRIVE)
        self.spotted_in = seen

    def see_action(self, where: City) -> None:
        self.actions_seen += 1
        self.let_him_drive(ODDS_OF_EARLY_DRIVE)
        if where != NONE:
            self.habits.see_him_in(where, self.spots, self.purple.infected, self.near_pawns)
        self.keep_only(ALL_CITIES if where == NONE else bit(where))
        for spot in self.spots:  # The action leaves no room for so many drives any more.
            spot.put(self.most_drives() + 1, 0.0)

    def fly(self, card: Spot, is_escape: bool) -> None:
        """To the card's city from any other, or from that city to any other."""
        if is_escape:
            card.undriven = 1.0
            return
        for drives in range(self.most_drives() + 1):
            direct, charter = 0.0, card.weight(drives) / (CITIES - 1)
            for spot in self.spots:
                if spot is not card:
                    direct += spot.weight(drives)
                    spot.put(drives, charter)
            card.put(drives, direct)

    def copy(self) -> "Whereabouts":
        twin = Whereabouts(self.opening, [spot.copy() for spot in self.spots], self.habits.copy())
        twin.near_pawns = self.near_pawns
        twin.pawns = self.pawns.copy()
        twin.watched = self.watched
        twin.spotted_in = self.spotted_in
        twin.purple = self.purple
        twin.comeback = self.comeback
        twin.is_his_turn = self.is_his_turn
        twin.actions_seen = self.actions_seen
        return twin
