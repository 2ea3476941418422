"""A few worlds that stand for all: what is likely to be drawn next comes up about as often."""

from collections import Counter
from collections.abc import Iterator
from itertools import chain

from fifthstrain.bots.parameters.team import DRAW_WEIGHTS, SAMPLED_WORLDS
from fifthstrain.knowledge import Knowledge
from fifthstrain.rules.board import COLOUR_OF
from fifthstrain.rules.cards import goes_to_hand, is_city
from fifthstrain.rules.rng import QuickRng
from fifthstrain.rules.state import State


def typical_worlds(knowledge: Knowledge, count: int) -> Iterator[State]:
    """By herding: each is the one of a sample that best makes up for those before it."""
    rng, sampled = QuickRng(f"worlds {len(knowledge.view.facts)}"), SAMPLED_WORLDS * count
    sample = [knowledge.sample_world(rng) for _ in range(sampled)]
    draws = [next_draws(world) for world in sample]
    shares = Counter(chain(*draws))
    owed: Counter[tuple[str, int]] = Counter()

    def fit(index: int) -> int:
        return sum(DRAW_WEIGHTS[draw[0]] * (2 * owed[draw] - sampled) for draw in draws[index])

    left = list(range(sampled))
    for _ in range(count):
        owed.update(shares)
        best = max(left, key=fit)
        owed.subtract(dict.fromkeys(draws[best], sampled))
        left.remove(best)
        yield sample[best]


def next_draws(world: State) -> set[tuple[str, int]]:
    now, later = world.player_deck[:2], world.player_deck[2:4]
    draws = {("infection", card) for card in world.infection_deck[: world.rate()]}
    draws |= {("colour", int(COLOUR_OF[card])) for card in now if is_city(card)}
    for kind, cards in ("epidemic", now), ("later epidemic", later):
        if not all(map(goes_to_hand, cards)):
            draws.add((kind, 0))
    return draws
