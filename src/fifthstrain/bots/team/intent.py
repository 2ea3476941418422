"""A plan in one line: its most telling deed, or else what most of its actions go into."""

import math
from collections import Counter
from collections.abc import Sequence
from itertools import takewhile

from fifthstrain.bots.team.plan import PlannedMove
from fifthstrain.game.texts import Phrase
from fifthstrain.knowledge import Knowledge
from fifthstrain.rules import action as verbs
from fifthstrain.rules.action import Action
from fifthstrain.rules.bits import has
from fifthstrain.rules.board import (
    CITIES_OF,
    CITY_COLOURS,
    CITY_IDS,
    COLOUR_IDS,
    COLOUR_OF,
    NONE,
    City,
)
from fifthstrain.rules.cards import CARD_IDS, FORECAST
from fifthstrain.rules.cures import has_cards_for
from fifthstrain.rules.facts import Fact
from fifthstrain.rules.referee import apply
from fifthstrain.rules.roles import SEAT_IDS, Seat
from fifthstrain.rules.state import FREE, State

TELLING = ("cure", "eradicate", "capture", "give", "take")
"""However few actions they take, and in this order."""
A_SWEEP = 2
"""The cities in which cubes are removed on the way, or from afar."""
A_HUNT = 0.3
"""The chance of running into him with an action left to capture him."""


def intent_of(knowledge: Knowledge, steps: Sequence[PlannedMove]) -> Phrase:
    moves = [(step.seat, step.action) for step in steps]
    return intent_of_moves(knowledge.scene, moves, knowledge.could_be())


def intent_of_moves(
    scene: State, moves: Sequence[tuple[Seat, Action]], could_be: Sequence[float]
) -> Phrase:
    """Each deed is credited with the way to it. The way after the last has an aim of its own."""
    state, start = scene.copy(), scene.team[scene.active].city
    deeds: list[tuple[str, Phrase]] = []
    effort: Counter[str] = Counter()
    cleared: list[Fact] = []
    way, pawn = 0, scene.active
    searched: dict[int, float] = {}
    for seat, action in takewhile(lambda move: is_foreseeable(move[1]), moves):
        facts: list[Fact] = []
        state.facts = facts
        apply(state, seat, action)
        here = state.team[scene.active].city
        if state.status == FREE and state.actions_left and here != start:
            searched[here] = could_be[here]
        for fact in facts:
            if fact.kind == "move":
                way, pawn = way + 1, fact.seat
            elif found := deed_of(fact, scene, here):
                deeds.append(found)
                effort[str(found[1])] += way + max(1, fact.count)
                way = 0
        cleared += [fact for fact in facts if fact.kind == "removed"]
    for telling in TELLING:
        if told := [deed for purpose, deed in deeds if purpose == telling]:
            return told[0]
    is_by_the_way = any(fact.cause not in ("treat", "sample") for fact in cleared)
    if is_by_the_way and len(cities := {fact.city for fact in cleared}) >= A_SWEEP:
        cubes = sum(fact.count for fact in cleared)
        return Phrase("intent.sweep", {"cubes": cubes, "cities": len(cities)})
    if math.fsum(searched.values()) >= A_HUNT:
        return Phrase("intent.hunt", {"city": CITY_IDS[max(searched, key=searched.__getitem__)]})
    arrival = aim_of_way(state, pawn) if way else Phrase("intent.stay", {"city": CITY_IDS[start]})
    if deeds and (max(effort.values()) >= way or arrival.key in ("intent.go", "intent.send")):
        return max((deed for _, deed in deeds), key=lambda deed: effort[str(deed)])
    return arrival


def deed_of(fact: Fact, scene: State, here: City) -> tuple[str, Phrase] | None:
    """Its purpose and its words. `here` is where the active pawn has come to."""

    def deed(purpose: str, is_on_the_spot: bool, **details: str) -> tuple[str, Phrase]:
        stays = "-here" if is_on_the_spot and here == scene.team[scene.active].city else ""
        city = CITY_IDS[here if fact.city == NONE else fact.city]
        return purpose, Phrase(f"intent.{purpose}{stays}", {**details, "city": city})

    match fact.kind, fact.cause:
        case "cure", _:
            return deed("cure", True, colour=COLOUR_IDS[fact.colour])
        case "eradicated", _:
            return deed("eradicate", False, colour=COLOUR_IDS[fact.colour])
        case "capture", _:
            return deed("capture", True)
        case "pass", "give" if fact.card != NONE:
            return deed("give", True, card=CARD_IDS[fact.card], seat=SEAT_IDS[fact.other])
        case "pass", _ if fact.card != NONE:
            return deed("take", True, card=CARD_IDS[fact.card], seat=SEAT_IDS[fact.seat])
        case "recover" | "store", _:
            return deed("recover", False, card=CARD_IDS[fact.card])
        case "station", "build":
            return deed("build", True)
        case "station", _:
            return deed("grant", False)
        case "removed", "treat" | "sample":
            return deed("treat", True, colour=COLOUR_IDS[fact.colour])
        case "removed", _:
            return deed("clear", False, colour=COLOUR_IDS[fact.colour])
    return None


def is_foreseeable(action: Action) -> bool:
    return action.verb not in (verbs.END, verbs.CONTINUE) and action.event != FORECAST


def aim_of_way(state: State, pawn: Seat) -> Phrase:
    """Why that pawn has come to where it stands at the end of the turn."""
    player = state.team[pawn]
    city = player.city
    mates = [seat for seat, mate in enumerate(state.team) if seat != pawn and mate.city == city]

    def aim(key: str, **details: str) -> Phrase:
        return Phrase(f"intent.{key}", {"city": CITY_IDS[city], **details})

    for mate in mates:
        if can_share(state, pawn, mate):
            return aim("meet-for", seat=SEAT_IDS[pawn], other=SEAT_IDS[mate])
    if pawn == state.active:
        for colour in CITY_COLOURS:
            if has_cards_for(state, player, colour):
                return aim("carry", colour=COLOUR_IDS[colour])
    if mates:
        return aim("meet", seat=SEAT_IDS[pawn], other=SEAT_IDS[mates[0]])
    if pawn != state.active:
        return aim("send", seat=SEAT_IDS[pawn])
    if any(can_share(state, pawn, seat) for seat in range(len(state.team)) if seat != pawn):
        return aim("await")
    worst = max(range(state.variant.colours), key=lambda colour: state.cubes(city, colour))
    return aim("approach", colour=COLOUR_IDS[worst]) if state.cubes(city, worst) > 1 else aim("go")


def can_share(state: State, pawn: Seat, mate: Seat) -> bool:
    """Whether one of the two holds the card of the pawn's city, and the other collects its kind."""
    city = state.team[pawn].city
    colour, one, other = COLOUR_OF[city], state.team[pawn].hand, state.team[mate].hand
    collector = other if has(one, city) else one if has(other, city) else 0
    return not has(state.cured, colour) and collector & CITIES_OF[colour] != 0
