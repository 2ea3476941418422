"""The piles of the player deck, and so the odds of an epidemic."""

from mypy_extensions import i64

from fifthstrain.rules.deal import pile_size
from fifthstrain.rules.state import State


def piles_left(opening: State, dealt: bool, now: State) -> list[tuple[int, int]]:
    """From the top: how many cards each pile still has, and how many of them are epidemics."""
    if not dealt or opening.epidemics_left == 0:
        return [(len(now.player_deck), now.epidemics_left)]
    epidemics = opening.epidemics_left
    drawn: i64 = len(opening.player_deck) - len(now.player_deck)
    struck = epidemics - now.epidemics_left
    piles: list[tuple[int, int]] = []
    pile: i64
    for pile in range(epidemics):
        cards = pile_size(len(opening.player_deck) - epidemics, epidemics, pile)
        if drawn <= cards:
            piles.append((cards + 1 - drawn, int(pile >= struck)))
        drawn = max(0, drawn - cards - 1)
    return piles


def epidemic_chance(piles: list[tuple[int, int]], cards: int) -> float:
    """That the next cards hold at least one epidemic."""
    calm = 1.0
    for count, epidemics in piles:
        if cards <= 0:
            break
        for drawn in range(min(cards, count)):
            calm *= max(0, count - drawn - epidemics) / (count - drawn)
        cards -= count
    return 1.0 - calm
