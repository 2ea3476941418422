"""Why one plan is better than another, in a player's words.

Each reason is a true difference between the boards that the two plans leave. The weightier kinds
come first, and each is worded so that it fits a plan that was missed and one that was found.
"""

from collections.abc import Iterator, Sequence
from itertools import chain, islice

from fifthstrain.analysis.plans import Step, percent
from fifthstrain.analysis.proofs import OPEN, Bounds
from fifthstrain.analysis.valuation import Reading
from fifthstrain.bots.core.node import Node
from fifthstrain.bots.search.heuristics import threat
from fifthstrain.bots.search.shortage import lacks_cards
from fifthstrain.bots.terrorist.searching import Trial
from fifthstrain.game.texts import Phrase
from fifthstrain.knowledge import Knowledge
from fifthstrain.rules.action import EVENT, STACK, Action
from fifthstrain.rules.bits import has, lowest, members, size
from fifthstrain.rules.board import CITY_COLOURS, CITY_IDS, COLOUR_IDS, NONE, PURPLE, City, Colour
from fifthstrain.rules.cards import CARD_IDS
from fifthstrain.rules.cubes import shield
from fifthstrain.rules.cures import cards_for, fewest_cards_needed
from fifthstrain.rules.hands import hand_size
from fifthstrain.rules.roles import ROLE_IDS, SEAT_IDS
from fifthstrain.rules.state import ACTIONS, CAPTURED, FULL, State

MOST_REASONS = 3
LOW_SUPPLY = 4
NEAR_A_CURE = 3  # cards short of it
LIKELY_HERE = 0.2
A_RISK = 0.1
ALL_BUT_SURE = 0.75


def reason(key: str, **details: str | int) -> Phrase:
    return Phrase(f"review.why.{key}", details)


def proved_reasons(better: Reading, worse: Reading, left: State) -> list[Phrase]:
    """`left` is what the worse plan leaves."""
    if lacks_cards(left):
        return [reason("dead" if worse.chance == 0 else "starved")]
    if better.bounds.ceiling - worse.bounds.ceiling >= A_RISK:
        return [risk_of(worse.bounds)]
    return [reason("sure")] if better.bounds.floor >= ALL_BUT_SURE > worse.bounds.floor else []


def risk_of(bounds: Bounds) -> Phrase:
    if bounds.ceiling == 0:
        return reason("loses")
    return reason("risk", percent=min(95, 5 * round(20 * (1 - bounds.ceiling))))


def choice_reasons(better: Sequence[Step], worse: Sequence[Step], bounds: Bounds) -> list[Phrase]:
    """`bounds` are those after the worse."""
    found = [risk_of(bounds)] if OPEN.ceiling - bounds.ceiling >= A_RISK else []
    if worse[0].action.verb == STACK:
        return [reason("order")]
    found += events_used([step.action for step in better], [step.action for step in worse])
    return found or [reason("position")]


def team_reasons(
    knowledge: Knowledge, better: Node, worse: Node, proved: Sequence[Phrase] = ()
) -> list[Phrase]:
    if better.state.ending:
        return [reason("wins")]
    found = chain(proved, team_differences(knowledge, better, worse))
    return list(islice(found, MOST_REASONS)) or [reason("position")]


def team_differences(knowledge: Knowledge, better: Node, worse: Node) -> Iterator[Phrase]:
    good, bad = better.state, worse.state
    for colour in range(good.variant.colours):
        if has(good.cured & ~bad.cured, colour):
            yield reason("cure", colour=COLOUR_IDS[colour])
        elif good.is_eradicated(colour) and not bad.is_eradicated(colour):
            yield reason("eradicates", colour=COLOUR_IDS[colour])
    if good.status == CAPTURED != bad.status:
        yield reason("capture")
    if bad.phase == ACTIONS and bad.actions_left > good.actions_left:
        yield reason("unused", count=bad.actions_left)
    dangers = list(cubes_left(knowledge, good, bad))
    yield from (phrase for cubes, phrase in dangers[:1] if cubes == FULL)
    yield from cards_gained(good, bad)
    for colour in range(good.variant.colours):
        if bad.supply(colour) < min(good.supply(colour), LOW_SUPPLY):
            yield reason("supply", colour=COLOUR_IDS[colour], count=bad.supply(colour))
    yield from events_used(*([node.action for node in plan.path()] for plan in (better, worse)))
    yield from (phrase for cubes, phrase in dangers[:1] if cubes < FULL)
    if size(good.stations) > size(bad.stations):
        yield reason("station", city=CITY_IDS[lowest(good.stations & ~bad.stations)])
    could_be = knowledge.could_be()
    for city in members(better.searched & ~worse.searched):
        if LIKELY_HERE <= could_be[city] < 1:
            yield reason("hunt", city=CITY_IDS[city], percent=percent(could_be[city]))
    yield from meetings(good, bad)


def cubes_left(knowledge: Knowledge, good: State, bad: State) -> Iterator[tuple[int, Phrase]]:
    """Where only the better plan treats, the most dangerous first, with the cubes there."""
    scene, drawn = knowledge.scene, knowledge.next_infections()
    places: list[tuple[City, Colour]] = [
        (city, colour)
        for colour in range(scene.variant.colours)
        for city in members(bad.infected(colour))
        if good.cubes(city, colour) < bad.cubes(city, colour) == scene.cubes(city, colour)
    ]
    places.sort(key=lambda place: -int(threat(bad, *place)) * (drawn[place[0]] + 0.3))
    epidemic = knowledge.epidemic_chance() if scene.step == ACTIONS else 0.0
    for city, colour in places:
        count = scene.cubes(city, colour)
        details = {"city": CITY_IDS[city], "colour": COLOUR_IDS[colour]}
        is_open = has(cards_for(colour), city) and not shield(bad, city, colour)
        if is_open and drawn[city] >= 0.05:
            yield count, reason("drawn", count=count, percent=percent(drawn[city]), **details)
        elif is_open and has(scene.infection_discard, city) and epidemic >= 0.15:
            yield count, reason("epidemic", count=count, percent=percent(epidemic), **details)
        else:
            yield count, reason("cubes", count=count, **details)


def closest_to_cure(state: State, colour: Colour) -> tuple[int, int]:
    """How many cards are lacking, and to which seat."""
    return min(
        (fewest_cards_needed(state, player, colour) - size(player.hand & cards_for(colour)), seat)
        for seat, player in enumerate(state.team)
    )


def cards_gained(good: State, bad: State) -> Iterator[Phrase]:
    for colour in CITY_COLOURS:
        lacking, seat = closest_to_cure(good, colour)
        is_open = not has(good.cured | bad.cured, colour)
        if is_open and max(lacking, 0) < closest_to_cure(bad, colour)[0] and lacking <= NEAR_A_CURE:
            who = {"role": ROLE_IDS[good.team[seat].role], "colour": COLOUR_IDS[colour]}
            yield reason("short", count=lacking, **who) if lacking > 0 else reason("set", **who)


def events_used(better: Sequence[Action], worse: Sequence[Action]) -> Iterator[Phrase]:
    good, bad = ([one.event for one in plan if one.verb == EVENT] for plan in (better, worse))
    yield from (reason("plays", card=CARD_IDS[event]) for event in good if event not in bad)
    yield from (reason("keeps", card=CARD_IDS[event]) for event in bad if event not in good)


def meetings(good: State, bad: State) -> Iterator[Phrase]:
    for seat, player in enumerate(good.team):
        for mate, other in enumerate(good.team[:seat]):
            if player.city == other.city and bad.team[seat].city != bad.team[mate].city:
                city = CITY_IDS[player.city]
                yield reason("meeting", seat=SEAT_IDS[mate], other=SEAT_IDS[seat], city=city)
                return


def is_exposed(plan: Node) -> bool:
    return plan.shown_in == plan.state.terrorist.city


def terrorist_reasons(knowledge: Knowledge, better: Trial, worse: Trial) -> list[Phrase]:
    if better.plan.state.ending:
        return [reason("wins")]
    found = terrorist_differences(knowledge, better, worse)
    return list(islice(found, MOST_REASONS)) or [reason("harder")]


def terrorist_differences(knowledge: Knowledge, better: Trial, worse: Trial) -> Iterator[Phrase]:
    good, bad = better.plan.state, worse.plan.state
    after_better, after_worse = better.answered, worse.answered
    if after_worse.ending and not after_better.ending:
        yield reason("holds-out")
    if bad.terrorist.city == NONE != good.terrorist.city:
        yield reason("escapes")
    elif bad.terrorist.city != NONE:
        city = CITY_IDS[bad.terrorist.city]
        if after_worse.status == CAPTURED != after_better.status:
            yield reason("caught", city=city)
        elif is_exposed(worse.plan) and not is_exposed(better.plan):
            yield reason("exposed", city=city)
    if good.outbreaks > bad.outbreaks:
        yield reason("outbreak")
    if good.on_board(PURPLE) > bad.on_board(PURPLE):
        yield reason("purple", count=good.on_board(PURPLE) - bad.on_board(PURPLE))
    for station in members(bad.stations & ~good.stations):
        yield reason("sabotage", city=CITY_IDS[station])
    drawn = knowledge.next_infections()
    for target in members(good.infected(PURPLE) & ~bad.infected(PURPLE)):
        if drawn[target] >= 0.25:
            yield reason("grows", city=CITY_IDS[target], percent=percent(drawn[target]))
    if bad.actions_left > good.actions_left:
        yield reason("unused", count=bad.actions_left)
    if hand_size(good.terrorist) > hand_size(bad.terrorist):
        yield reason("card")
