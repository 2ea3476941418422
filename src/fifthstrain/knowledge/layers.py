"""The layers of the infection deck, and the cards that the terrorist may have drawn from them."""

from typing import final

from mypy_extensions import i64

from fifthstrain.rules.bits import Bits, bit, has, members, pack, size
from fifthstrain.rules.board import ALL_CITIES
from fifthstrain.rules.cards import MUTATION_CARDS, RESTING_CARDS, Card
from fifthstrain.rules.facts import Fact
from fifthstrain.rules.roles import BT
from fifthstrain.rules.state import State


@final
class Layer:
    """Of these cards, `in_deck` lie here in unknown order and `held` are in his hand."""

    def __init__(self, cards: Bits, in_deck: i64, held: i64 = 0, peeked: bool = False) -> None:
        self.cards = cards
        self.in_deck = in_deck
        self.held = held
        self.peeked = peeked  # known from a look that the other side was not given
        # After an unseen Forecast, the cards `near` are known to be within the `front` top places.
        self.near: Bits = 0
        self.front: i64 = 0

    def copy(self) -> "Layer":
        twin = Layer(self.cards, self.in_deck, self.held, self.peeked)
        twin.near = self.near
        twin.front = self.front
        return twin


def bottom_layer(opening: State) -> Layer:
    cards: Bits = ALL_CITIES | MUTATION_CARDS if opening.variant.mutation else ALL_CITIES
    cards &= ~(opening.infection_discard | opening.terrorist.hand)
    return Layer(cards, len(opening.infection_deck), opening.terrorist.concealed)


@final
class InfectionDeck:
    """Layers from the top down. No card is in two of them."""

    def __init__(self, layers: list[Layer]) -> None:
        self.layers = layers

    def learn(self, fact: Fact) -> None:
        kind = fact.kind
        if kind == "reveal":
            self.take(fact.card, 1, 0, from_top=fact.cause == "infection")
        elif kind == "intensify":
            self.layers.insert(0, Layer(pack(list(fact.cards)), len(fact.cards)))
        elif kind == "refill":
            self.layers.append(Layer(pack(list(fact.cards)), len(fact.cards)))
        elif kind == "peek" and fact.cards:
            for card in fact.cards:
                self.take(card, 1, 0)
            self.layers = [Layer(bit(card), 1, 0, True) for card in fact.cards] + self.layers
        elif kind == "peek" and fact.cause == "forecast":
            self.mix_top(fact.count)
        elif kind == "stack":
            self.take(fact.card, 1, 0)
            self.layers.insert(fact.count, Layer(bit(fact.card), 1, 0, True))
        elif kind == "back" and fact.cards:
            self.layers.append(Layer(pack(list(fact.cards)), 0, len(fact.cards)))
        elif fact.seat == BT and kind == "discard":
            self.take(fact.card, 0, 1)
        elif fact.seat == BT and kind == "draw":
            self.let_him_draw(fact.cards)

    def take(self, card: Card, from_deck: i64, from_hand: i64, from_top: bool = False) -> None:
        for layer in self.layers:
            if has(layer.cards, card):
                layer.cards &= ~bit(card)
                layer.in_deck -= from_deck
                layer.held -= from_hand
                layer.near &= ~bit(card)
                layer.front = min(layer.front - 1 if from_top else layer.front, layer.in_deck)
        self.layers = [layer for layer in self.layers if layer.in_deck or layer.held]

    def let_him_draw(self, seen: tuple[Card, ...]) -> None:
        if seen:
            self.take(seen[0], 1, 0, from_top=True)
            return
        for layer in self.layers:
            if layer.in_deck:
                layer.in_deck -= 1
                layer.held += 1
                layer.near = 0
                return

    def mix_top(self, count: i64) -> None:
        """An unseen Forecast makes one layer of all that it touched. That errs on the safe side."""
        mixed = Layer(0, 0)
        mixed.front = count
        untouched: list[Layer] = []
        for layer in self.layers:
            if layer.in_deck and mixed.in_deck < count:
                mixed.cards |= layer.cards
                mixed.in_deck += layer.in_deck
                mixed.held += layer.held
                if mixed.in_deck <= count and size(layer.cards) == layer.in_deck:
                    mixed.near |= layer.cards
            else:
                untouched.append(layer)
        self.layers = [mixed, *untouched]

    def may_hold(self) -> Bits:
        cards: Bits = 0
        for layer in self.layers:
            if layer.held:
                cards |= layer.cards
        return cards

    def top(self) -> Bits:
        """The cards that may be drawn next."""
        for layer in self.layers:
            if layer.in_deck:
                return layer.cards
        return 0

    def bottom(self) -> Bits:
        """The cards that an epidemic may strike."""
        for layer in reversed(self.layers):
            if layer.in_deck:
                return layer.cards
        return 0

    def chances(self, draws: i64) -> list[float]:
        """For each card, the chance that it is among the next draws from the top."""
        chances = [0.0] * len(RESTING_CARDS)
        for layer in self.layers:
            drawn = min(draws, layer.in_deck)
            if drawn > 0:
                chance = int(drawn) / int(size(layer.cards))
                for card in members(layer.cards):
                    chances[card] = chance
                draws -= drawn
        return chances

    def copy(self) -> "InfectionDeck":
        return InfectionDeck([layer.copy() for layer in self.layers])
