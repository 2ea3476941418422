"""A chance for each card, kept for the few sets of cards that have the same."""

from typing import Final, final

from mypy_extensions import mypyc_attr

from fifthstrain.rules.bits import Bits, members
from fifthstrain.rules.cards import RESTING_CARDS


@final
@mypyc_attr(acyclic=True)
class Group:
    def __init__(self, cards: Bits, chance: float) -> None:
        self.cards = cards
        self.chance = chance


@final
class Chances:
    def __init__(self) -> None:
        self.groups: Final[list[Group]] = []  # No card is in two.

    def add(self, cards: Bits, chance: float) -> None:
        for index in range(len(self.groups)):
            group = self.groups[index]
            raised, both = min(1.0, group.chance + chance), group.cards & cards
            if both == group.cards:
                group.chance = raised
            elif both:
                group.cards &= ~both
                self.groups.append(Group(both, raised))
            cards &= ~both
        if cards:
            self.groups.append(Group(cards, min(1.0, chance)))

    def by_card(self) -> list[float]:
        chances = [0.0] * len(RESTING_CARDS)
        for group in self.groups:
            for card in members(group.cards):
                chances[card] = group.chance
        return chances
