"""The facts of a game: which move caused them, and who has seen them."""

from typing import Final, final

from fifthstrain.game.history import NO_HISTORY, History
from fifthstrain.rules.facts import Audience, Fact
from fifthstrain.rules.state import State

STRIDE: Final = 32  # moves from one kept state to the next


@final
class Witness:
    """What one audience has seen so far, kept so that a view need not sift the facts again."""

    def __init__(self, opening: State, dealt: bool, audience: Audience) -> None:
        self.opening: Final = opening
        self.dealt: Final = dealt
        self.audience: Final = audience
        self.seen = NO_HISTORY
        self.sifted = 0

    def catch_up(self, facts: list[Fact]) -> History:
        if self.sifted < len(facts):
            if news := self.sift(facts, self.sifted, len(facts)):
                self.seen = History(tuple(news), self.seen)
            self.sifted = len(facts)
        return self.seen

    def sift(self, facts: list[Fact], start: int, end: int) -> list[Fact]:
        return [facts[at] for at in range(start, end) if facts[at].audience & self.audience]

    def before(self, end: int, facts: list[Fact]) -> "Witness":
        """As it was when only so many of the facts had happened."""
        twin = Witness(self.opening, self.dealt, self.audience)
        twin.seen, twin.sifted = self.seen, min(self.sifted, end)
        if later := self.sift(facts, end, self.sifted):
            twin.seen = History(self.seen.whole()[: -len(later)])
        return twin


@final
class Chronicle:
    """Its first entry is the opening, and each move adds one."""

    def __init__(self) -> None:
        self.facts: list[Fact] = []
        self.witnesses: dict[int, Witness] = {}
        # How many there had been before each entry, and after the last.
        self.fact_counts = [0]
        self.shuffle_counts = [0]
        self.states: list[State] = []  # so that going back need not start at the opening

    def close_entry(self, state: State, shuffles: int) -> None:
        if len(self.fact_counts) % STRIDE == 1:
            self.states.append(state.copy())
        self.fact_counts.append(len(self.facts))
        self.shuffle_counts.append(shuffles)

    def facts_of(self, entry: int) -> list[Fact]:
        return self.facts[self.fact_counts[entry] : self.fact_counts[entry + 1]]

    def up_to(self, moves: int) -> "Chronicle":
        """An independent one that ends with that move."""
        twin, end = Chronicle(), self.fact_counts[moves + 1]
        twin.facts = self.facts[:end]
        for audience, witness in self.witnesses.items():
            twin.witnesses[audience] = witness.before(end, self.facts)
        twin.fact_counts = self.fact_counts[: moves + 2]
        twin.shuffle_counts = self.shuffle_counts[: moves + 2]
        twin.states = self.states[: moves // STRIDE + 1]
        return twin
