"""Planning under wishes. What a plan still owes them is taken off its value, in log-odds."""

import math
from collections.abc import Callable, Iterator, Sequence

from fifthstrain.bots.core.deck_odds import DeckOdds
from fifthstrain.bots.core.node import Evaluate, Node, city_of, node_at
from fifthstrain.bots.core.stations import drives_to
from fifthstrain.bots.parameters import team as tuned
from fifthstrain.bots.parameters.effort import Effort
from fifthstrain.bots.search.options import PlanConstraints
from fifthstrain.bots.team.intent import TELLING
from fifthstrain.bots.team.planner import Model, Planner
from fifthstrain.bots.team.wishes.wish import Wish
from fifthstrain.game.texts import Phrase
from fifthstrain.knowledge import Knowledge
from fifthstrain.rules.bits import Bits, has, size
from fifthstrain.rules.board import CITIES, CITIES_OF, CITY_IDS, COLOUR_IDS, COLOUR_OF, distance
from fifthstrain.rules.roles import MEDIC, SEAT_IDS, Seat
from fifthstrain.rules.state import ACTIONS, FREE, State
from fifthstrain.rules.turn import actions_of

Debt = Callable[[Node], float]
"""What the end of a plan owes to a wish, and 0 if it does all that is asked."""


def plan_under(
    own: Node, model: Model, knowledge: Knowledge, limits: PlanConstraints, wishes: Sequence[Wish]
) -> Node:
    """The bot's own plan if that wins or owes nothing, and else the best that owes least."""
    debts = [debt for wish in wishes for debt in debts_to(wish, knowledge)]
    if own.state.ending or not any(debt(own) for debt in debts):
        return own
    return Planner(IndebtedModel(model, debts), Effort(tuned.WISH_BEAM)).search(
        knowledge, tuned.WISH_BEAM, limits, 1
    )[0]


def sets_back(wishes: Sequence[Wish], knowledge: Knowledge, later: State) -> bool:
    now, then = node_at(knowledge.scene), node_at(later)
    return any(debt(then) > debt(now) for wish in wishes for debt in debts_to(wish, knowledge))


class IndebtedModel:
    def __init__(self, model: Model, debts: list[Debt]) -> None:
        self.model, self.debts = model, debts

    def evaluator(self, odds: DeckOdds, secrets: bool = False) -> Evaluate:
        evaluate = self.model.evaluator(odds, secrets)

        def less_debts(nodes: list[Node]) -> list[float]:
            values = evaluate(nodes)
            for debt in self.debts:
                values = [value - debt(node) for value, node in zip(values, nodes, strict=True)]
            return values

        return less_debts


def debts_to(wish: Wish, knowledge: Knowledge) -> Iterator[Debt]:
    scene, bot, seat = knowledge.scene, SEAT_IDS.index(wish.bot), SEAT_IDS.index(wish.seat)
    is_its_turn = scene.step == ACTIONS and scene.active == bot
    if wish.colour:
        yield keeping(scene, bot, seat, COLOUR_IDS.index(wish.colour))
    elif wish.city:
        city = CITY_IDS.index(wish.city)
        errand = (going if wish.kind == "meet" else clearing)(scene, bot, city)
        yield errand if is_its_turn else no_worse(errand, scene)
        if wish.kind == "meet":
            # Pawns meet for the cards of a city's colour, so those are no fare to get there.
            yield keeping(scene, bot, seat, COLOUR_OF[city])
            yield no_worse(going(scene, seat, city), scene)
    elif is_its_turn:
        yield hunting(knowledge, bot)


def no_worse(debt: Debt, scene: State) -> Debt:
    """In another seat's turn, a plan need not further an errand, but must not set it back."""
    now = debt(node_at(scene))
    return lambda node: max(0.0, debt(node) - now)


def keeping(scene: State, bot: Seat, seat: Seat, colour: int) -> Debt:
    """The cards may go into their cure, or to whoever wished."""
    cards = scene.team[bot].hand & CITIES_OF[colour]

    def debt(node: Node) -> float:
        state = node.setting.state
        lost = cards & ~state.team[bot].hand & ~state.team[seat].hand
        return 0.0 if has(state.cured, colour) else tuned.PER_CARD * int(size(lost))

    return debt


def going(scene: State, pawn: Seat, goal: int) -> Debt:
    debts = [delay(steps, scene.team[pawn].role) for steps in steps_to_city(goal, scene.stations)]
    return lambda node: debts[city_of(node.pawns, pawn)]


def clearing(scene: State, bot: Seat, goal: int) -> Debt:
    steps, role = steps_to_city(goal, scene.stations), scene.team[bot].role

    def debt(node: Node) -> float:
        state, cubes, treatments = node.setting.state, 0, 0
        for colour, disease in enumerate(state.board):
            if count := disease.count(goal):
                cubes += count
                treatments += 1 if role == MEDIC or has(state.cured, colour) else count
        actions = steps[city_of(node.pawns, bot)] + treatments
        return tuned.PER_CUBE * cubes + delay(actions, role) if cubes else 0.0

    return debt


def hunting(knowledge: Knowledge, bot: Seat) -> Debt:
    places = [
        (likelihood, steps_to_city(city, knowledge.scene.stations))
        for city, likelihood in enumerate(knowledge.could_be())
        if likelihood
    ]
    debts = [
        tuned.AT_LARGE
        + tuned.PER_STEP_TO_HIM * math.fsum(share * steps[city] for share, steps in places)
        for city in range(CITIES)
    ]
    return lambda node: debts[city_of(node.pawns, bot)] * (node.setting.state.status == FREE)


def delay(actions: int, role: int) -> float:
    return tuned.PER_TURN * math.ceil(actions / actions_of(role)) + tuned.PER_STEP * actions


def steps_to_city(goal: int, stations: Bits) -> list[int]:
    """From each city, by car and shuttle."""
    to_station = drives_to(stations)
    last_leg = 1 + to_station[goal]
    return [min(distance(city, goal), to_station[city] + last_leg) for city in range(CITIES)]


def intent_on_errand(intent: Phrase | None, errand: Wish, last: State) -> Phrase:
    """The errand explains a plan, unless that has a greater deed to tell. It ends in `last`."""
    if intent and intent.key.removeprefix("intent.").removesuffix("-here") in TELLING:
        return intent
    city = CITY_IDS[last.team[last.active].city]
    is_there = city == errand.city or (errand.kind == "treat" and errand.is_met(last))
    there = "-there" if is_there else ""
    return Phrase(
        f"wish.plan.{errand.kind}{there}", {"city": errand.city or city, "seat": errand.seat}
    )
