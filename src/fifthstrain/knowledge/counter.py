"""The card counter: each infection card's chance to be drawn for the next infection step.

It bars an epidemic that has not been drawn yet, and any event that has not been played. The
figures are exact but for two guesses: how often the terrorist draws first, and that a Forecast
which this side has not seen left the cards in any order.
"""

from itertools import combinations
from math import comb
from typing import TypeAlias, final

from mypy_extensions import i64

from fifthstrain.knowledge.chances import Chances
from fifthstrain.knowledge.habits import Habits
from fifthstrain.knowledge.layers import InfectionDeck, Layer
from fifthstrain.rules.bits import Bits, bit, members, pack, size
from fifthstrain.rules.board import ALL_CITIES, CITIES_OF, NONE
from fifthstrain.rules.cards import FORECAST, RATE_EFFECT
from fifthstrain.rules.events import unstacked
from fifthstrain.rules.infection import cards_due
from fifthstrain.rules.state import (
    INFECT,
    INTENSIFY,
    RATE_EFFECT_FIRED,
    TERRORIST,
    State,
)
from fifthstrain.rules.turn import ACTIONS_OF_TERRORIST, pass_to_next_seat

# From the top of the deck, the cards of which any one may lie in each place.
Places: TypeAlias = list[Bits]


@final
class InfectionDraws:
    """`early` cards by the house rule, `due` by the rate, and one more if those hold a `spark`."""

    def __init__(self, scene: State) -> None:
        repeats = scene.step == INTENSIFY and scene.variant.infect_after_epidemic
        self.early: i64 = scene.rate() if repeats else 0
        self.due: i64 = cards_due(scene) if scene.waiting_epidemic == NONE else 0
        self.sparks: Bits = 0
        may_fire = scene.in_force(RATE_EFFECT) and not scene.is_marked(RATE_EFFECT_FIRED)
        if may_fire and scene.strain != NONE and not scene.is_eradicated(scene.strain):
            self.sparks = CITIES_OF[scene.strain]


def is_step_over(scene: State) -> bool:
    if scene.step == TERRORIST:
        return True
    return scene.step == INFECT and scene.infections_drawn > 0 and cards_due(scene) == 0


def his_actions_first(scene: State, seen: i64) -> i64:
    """How many he may take before the step. The others have `seen` some of this turn's."""
    if not is_step_over(scene) or not scene.has_him_in_play():
        return 0
    if scene.step != TERRORIST:
        return ACTIONS_OF_TERRORIST
    return ACTIONS_OF_TERRORIST - seen if scene.actions_left == NONE else scene.actions_left


def odds_of_his_draws(habits: Habits, actions: i64) -> list[float]:
    """Of none, one and so on. An action is a draw as often as so far, starting from a third."""
    if actions == 0:
        return [1.0]
    share = int(habits.draws + 1) / int(ACTIONS_OF_TERRORIST * habits.turns + 3)
    left = int(actions)
    return [comb(left, n) * share**n * (1 - share) ** (left - n) for n in range(left + 1)]


def infection_chances(deck: InfectionDeck, scene: State, his_draws: list[float]) -> Chances:
    chances = Chances()
    count(chances, 1.0, deck, next_turn(scene) if is_step_over(scene) else scene, his_draws)
    return chances


def next_turn(scene: State) -> State:
    later = scene.copy()
    later.infection_deck = ()  # nobody can look at cards that a scene does not hold
    pass_to_next_seat(later)
    return later


def count(
    chances: Chances, weight: float, deck: InfectionDeck, scene: State, his_draws: list[float]
) -> None:
    step, discards = InfectionDraws(scene), scene.infection_discard
    if scene.step == INTENSIFY:
        deck = InfectionDeck([Layer(discards, size(discards)), *deck.layers])
        discards = 0
    if scene.waiting_epidemic != NONE and step.early == 0:
        count_after_epidemic(chances, weight, deck, scene, discards)
        return
    orders = orders_of(deck, discards, len(his_draws) + step.early + step.due)
    for places in orders:
        if scene.open_event == FORECAST:
            loosen_unstacked(places, scene)
        for drawn, odds in enumerate(his_draws):
            left = places[drawn:] if drawn else places
            count_step(chances, weight * odds / len(orders), left, step)


def count_after_epidemic(
    chances: Chances, weight: float, deck: InfectionDeck, scene: State, discards: Bits
) -> None:
    """A second epidemic waits. Each card that it may strike goes on top with the discards."""
    later = scene.copy()
    if scene.waiting_epidemic == RATE_EFFECT:
        later.put_in_force(RATE_EFFECT)
    later.step, later.waiting_epidemic = INTENSIFY, NONE
    later.epidemics += 1
    struck = members(deck.bottom() & ALL_CITIES)
    for city in struck:
        rest = deck.copy()
        rest.take(city, 1, 0)
        later.infection_discard = discards | bit(city)
        count(chances, weight / len(struck), rest, later, [1.0])


def orders_of(deck: InfectionDeck, discards: Bits, depth: i64) -> list[Places]:
    """Equally likely ways in which the top of the deck may lie. Mostly there is only one."""
    orders: list[Places] = [[]]
    for layer in deck.layers:
        if layer.near:
            orders = [above + places for above in orders for places in orders_in(layer)]
        else:
            for above in orders:
                above.extend([layer.cards] * min(layer.in_deck, depth))
        if len(orders[0]) >= depth:
            return orders
        discards |= layer.cards if layer.in_deck else 0
    # The deck runs out, and all that has been turned up is shuffled for the rest.
    return [places + [discards] * size(discards) for places in orders]


def orders_in(layer: Layer) -> list[Places]:
    """After an unseen Forecast."""
    others = layer.cards & ~layer.near
    return [
        [layer.near if place in chosen else others for place in range(int(layer.in_deck))]
        for chosen in combinations(range(int(layer.front)), int(size(layer.near)))
    ]


def loosen_unstacked(places: Places, scene: State) -> None:
    """The team has seen a Forecast's cards, but has yet to choose their order."""
    loose = [card for card in unstacked(scene) if card != NONE]
    places[scene.event_done : scene.event_done + len(loose)] = [pack(loose)] * len(loose)


def count_step(chances: Chances, weight: float, places: Places, step: InfectionDraws) -> None:
    last = step.early + step.due
    for place in range(min(last, len(places))):
        cards = places[place]
        chances.add(cards, weight / int(size(cards)))
    if step.sparks and last < len(places):
        share = weight / int(size(places[last]))
        for card in members(places[last]):
            fires = 1 - calm(places[step.early : last], step.sparks, bit(card))
            chances.add(bit(card), share * fires)


def calm(places: Places, sparks: Bits, elsewhere: Bits) -> float:
    """The chance that none of these places holds a spark, if one card is known to lie elsewhere."""
    chance = 1.0
    for index, cards in enumerate(places):
        taken = places[:index].count(cards)
        pool = cards & ~elsewhere
        chance *= max(0, int(size(pool & ~sparks)) - taken) / max(1, int(size(pool)) - taken)
    return chance
