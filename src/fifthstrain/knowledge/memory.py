"""What one side has gathered from its facts so far."""

from typing import Final, final

from fifthstrain.knowledge.layers import InfectionDeck, bottom_layer
from fifthstrain.knowledge.whereabouts import Whereabouts
from fifthstrain.rules.cards import Card, goes_to_hand
from fifthstrain.rules.facts import Fact
from fifthstrain.rules.state import State

STRIDE: Final = 100  # facts from one kept copy to the next


@final
class Memory:
    """It keeps copies of itself along the way, so that an undo need not start at the opening."""

    def __init__(self, whereabouts: Whereabouts, infection_deck: InfectionDeck) -> None:
        self.whereabouts: Final = whereabouts
        self.infection_deck: Final = infection_deck
        self.gone: list[Card] = []  # player cards that have been seen to leave the game
        self.count = 0  # of the facts
        self.earlier: tuple[Memory, ...] = ()

    def learn(self, fact: Fact) -> None:
        if self.count == (len(self.earlier) + 1) * STRIDE:
            self.earlier += (self.copy(),)
        self.count += 1
        self.infection_deck.learn(fact)
        if self.whereabouts.opening.variant.bio_terrorist:
            self.whereabouts.learn(fact)
        kind = fact.kind
        if kind == "draw":
            self.gone += [card for card in fact.cards if not goes_to_hand(card)]
        elif kind == "event" and fact.cause == "stored":
            self.gone.append(fact.card)

    def back_to(self, count: int) -> "Memory":
        """One that has learnt at most so many of its facts."""
        if count >= self.count:
            return self
        kept = count // STRIDE
        return self.earlier[kept - 1].copy() if kept else blank_memory(self.whereabouts.opening)

    def copy(self) -> "Memory":
        twin = Memory(self.whereabouts.copy(), self.infection_deck.copy())
        twin.gone = self.gone.copy()
        twin.count = self.count
        twin.earlier = self.earlier
        return twin


def blank_memory(opening: State) -> Memory:
    return Memory(Whereabouts(opening), InfectionDeck([bottom_layer(opening)]))
