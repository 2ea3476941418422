"""The facts of a game: which move caused them, and who has seen them."""

from typing import Final, final

from fifthstrain.rules.facts import Audience, Fact
from fifthstrain.rules.state import State


@final
class Witness:
    """What one audience has seen so far, kept so that a view need not sift the facts again."""

    def __init__(self, opening: State, dealt: bool, audience: Audience) -> None:
        self.opening: Final = opening
        self.dealt: Final = dealt
        self.audience: Final = audience
        self.seen: tuple[Fact, ...] = ()
        self.sifted = 0

    def catch_up(self, facts: list[Fact]) -> tuple[Fact, ...]:
        if self.sifted < len(facts):
            news = [fact for fact in facts[self.sifted :] if fact.audience & self.audience]
            self.seen += tuple(news)
            self.sifted = len(facts)
        return self.seen

    def copy(self) -> "Witness":
        twin = Witness(self.opening, self.dealt, self.audience)
        twin.seen, twin.sifted = self.seen, self.sifted
        return twin


@final
class Chronicle:
    """Its first entry is the opening, and each move adds one."""

    def __init__(self) -> None:
        self.facts: Final[list[Fact]] = []
        self.witnesses: Final[dict[int, Witness]] = {}
        # How many there had been before each entry, and after the last.
        self.fact_counts: Final = [0]
        self.shuffle_counts: Final = [0]

    def close_entry(self, shuffles: int) -> None:
        self.fact_counts.append(len(self.facts))
        self.shuffle_counts.append(shuffles)

    def facts_of(self, entry: int) -> list[Fact]:
        return self.facts[self.fact_counts[entry] : self.fact_counts[entry + 1]]

    def copy(self) -> "Chronicle":
        twin = Chronicle()
        twin.facts.extend(self.facts)
        twin.witnesses.update({side: witness.copy() for side, witness in self.witnesses.items()})
        twin.fact_counts[:] = self.fact_counts
        twin.shuffle_counts[:] = self.shuffle_counts
        return twin
