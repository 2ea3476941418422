"""Three ways to play the terrorist that a team can recognise, and answer."""

from collections.abc import Iterator

from fifthstrain.bots.parameters.terrorist import OUT_OF_REACH, WORTH_SHOWING
from fifthstrain.bots.terrorist.scripted import Moment, ScriptedTerrorist
from fifthstrain.rules import action as verbs
from fifthstrain.rules.action import Action
from fifthstrain.rules.bits import has, members
from fifthstrain.rules.board import CITIES_OF, COLOUR_OF, LINKS, PURPLE, distance
from fifthstrain.rules.state import FULL, USED_INFECT_LOCAL, USED_INFECT_REMOTE


def drives(origin: int, destination: int) -> int:
    return int(distance(origin, destination))


class Saboteur(ScriptedTerrorist):
    """Heads for the nearest station that no pawn is close to. The team can guard them."""

    def preferences(self, now: Moment) -> Iterator[Action | None]:
        hand = now.scene.terrorist.hand

        def cards_for(station: int) -> list[int]:
            return members(hand & CITIES_OF[COLOUR_OF[station]])

        yield now.plain(verbs.SABOTAGE)
        targets = [
            station
            for station in members(now.scene.stations)
            if cards_for(station) and now.away(station) >= min(2, now.strength.distance - 1)
        ]
        target = min(targets, key=lambda station: drives(now.here, station), default=None)
        if target is None:
            yield now.infect_here()
            yield now.infect_remotely(now.safety)
            yield now.draw(5)
            yield now.free_drive(now.fresh_ground)
            return

        def spare(card: int) -> float:
            return -10 if cards_for(target) == [card] else 0

        def shortcut(card: int) -> float:
            return spare(card) + now.safety(card) + drives(now.here, target) - drives(card, target)

        yield now.infect_here()
        yield now.best(verbs.DIRECT, shortcut, least=4)
        yield now.infect_remotely(spare, least=0)
        yield now.draw(3)
        yield now.free_drive(lambda city: now.fresh_ground(city) - 3 * drives(city, target))


class Ghost(ScriptedTerrorist):
    """Keeps far away and infects by card. The team does better to treat than to hunt."""

    def preferences(self, now: Moment) -> Iterator[Action | None]:
        def refuge(city: int) -> float:
            # A discarded card comes back with the next epidemic, and then adds to his purple.
            comes_back = has(now.scene.infection_discard, city)
            is_used = 2 * now.cubes(city) + (city == now.came_from)
            return min(now.away(city), 5) + comes_back - is_used

        yield now.infect_remotely(now.away)
        is_spare = now.infections_left > 1 or now.scene.is_marked(USED_INFECT_REMOTE)
        is_worth_it = now.scene.on_board(PURPLE) >= WORTH_SHOWING and not now.cubes(now.here)
        if is_spare and is_worth_it and now.away(now.here) >= now.strength.distance:
            yield now.infect_here()
        yield now.draw(4)
        yield now.free_drive(refuge)


class Gambler(ScriptedTerrorist):
    """Piles purple up in a well-linked city until it breaks out. The team knows where to go."""

    def preferences(self, now: Moment) -> Iterator[Action | None]:
        def stake(city: int) -> float:
            is_full = now.cubes(city) == FULL
            return now.safety(city) + 1.5 * now.cubes(city) + 2 * is_full + 0.6 * len(LINKS[city])

        is_threatened = now.away(now.here) < min(3, now.strength.distance - 1)
        is_best_here = all(stake(now.here) >= stake(city) for city in LINKS[now.here])
        has_shown, is_wary = now.scene.is_marked(USED_INFECT_LOCAL), now.strength.is_wary
        if not (is_best_here or is_threatened or has_shown or is_wary):
            yield now.free_drive(stake)
        yield now.infect_here()
        yield now.infect_remotely(stake)
        yield now.draw(3)
        # A wary one has kept his free drive for getting away.
        must_go = now.away(now.here) < OUT_OF_REACH or has(now.spared, now.here)
        if is_threatened or (is_wary and must_go):
            yield now.free_drive(now.fresh_ground if is_threatened or has_shown else stake)


STYLES: dict[str, type[ScriptedTerrorist]] = {
    "saboteur": Saboteur,
    "ghost": Ghost,
    "gambler": Gambler,
}
