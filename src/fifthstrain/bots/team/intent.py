"""A plan in one line: its most telling deed, or else what most of its actions go into."""

import math
from collections import Counter
from collections.abc import Sequence
from itertools import takewhile

from fifthstrain.bots.core.node import after
from fifthstrain.bots.team.plan import PlannedMove
from fifthstrain.game.texts import Phrase
from fifthstrain.knowledge import Knowledge
from fifthstrain.rules import action as verbs
from fifthstrain.rules.action import Action
from fifthstrain.rules.bits import has, size
from fifthstrain.rules.board import CITIES_OF, CITY_COLOURS, CITY_IDS, COLOUR_IDS, COLOUR_OF, NONE
from fifthstrain.rules.cards import AIRLIFT, FORECAST
from fifthstrain.rules.cures import fewest_cards_needed
from fifthstrain.rules.roles import SEAT_IDS, Seat
from fifthstrain.rules.state import FREE, State

PURPOSES = {
    verbs.CURE: "cure",
    verbs.CAPTURE: "capture",
    verbs.GIVE: "give",
    verbs.TAKE: "take",
    verbs.COLLECT: "take",
    verbs.BUILD: "build",
    verbs.TREAT: "treat",
    verbs.SAMPLE: "treat",
}
TELLING = ("cure", "capture", "give", "take")
"""However few actions they take, and in this order."""
A_HUNT = 0.3
"""The chance of running into him with an action left to capture him."""
DETAILS = ("seat", "card", "colour")


def intent_of(knowledge: Knowledge, steps: Sequence[PlannedMove]) -> Phrase:
    moves = [(step.seat, step.action) for step in steps]
    return intent_of_moves(knowledge.scene, moves, knowledge.could_be())


def intent_of_moves(
    scene: State, moves: Sequence[tuple[Seat, Action]], could_be: Sequence[float]
) -> Phrase:
    """Each deed is credited with the way to it. The way after the last has an aim of its own."""
    state, start = scene, scene.team[scene.active].city
    deeds: list[tuple[str, Phrase]] = []
    effort: Counter[str] = Counter()
    way, pawn = 0, scene.active
    searched: dict[int, float] = {}
    for seat, action in takewhile(lambda move: is_foreseeable(move[1]), moves):
        state = after(state, seat, action)
        if state.status == FREE and state.actions_left and state.team[scene.active].city != start:
            searched[state.team[scene.active].city] = could_be[state.team[scene.active].city]
        if action.verb in verbs.TEAM_MOVES or action.event == AIRLIFT:
            way, pawn = way + 1, scene.active if action.seat == NONE else action.seat
        elif purpose := PURPOSES.get(action.verb):
            city, parts = state.team[scene.active].city, action.parts()
            details = {name: parts[name] for name in DETAILS if name in parts}
            here = "-here" if city == start else ""
            deed = Phrase(f"intent.{purpose}{here}", details | {"city": CITY_IDS[city]})
            deeds.append((purpose, deed))
            effort[str(deed)] += way + 1
            way = 0
    for telling in TELLING:
        if found := [deed for purpose, deed in deeds if purpose == telling]:
            return found[0]
    if math.fsum(searched.values()) >= A_HUNT:
        return Phrase("intent.hunt", {"city": CITY_IDS[max(searched, key=searched.__getitem__)]})
    if deeds and max(effort.values()) >= way:
        return max((deed for _, deed in deeds), key=lambda deed: effort[str(deed)])
    return aim_of_way(state, pawn) if way else Phrase("intent.stay", {"city": CITY_IDS[start]})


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
            held = size(player.hand & CITIES_OF[colour])
            if not has(state.cured, colour) and held >= fewest_cards_needed(state, player, colour):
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
