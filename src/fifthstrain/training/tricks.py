"""Cheap tricks: terrorists of a few rules, with random parameters."""

from dataclasses import dataclass, replace
from random import Random

from fifthstrain.bots.search.heuristics import distance_from_pawns
from fifthstrain.bots.terrorist.scripted import rng_for
from fifthstrain.game.view import View
from fifthstrain.rules import action as verbs
from fifthstrain.rules.action import Action
from fifthstrain.rules.bits import has, members, size
from fifthstrain.rules.board import LINKS, NONE, PURPLE, STANDARD_COLOURS, distance
from fifthstrain.rules.cubes import shield
from fifthstrain.rules.hands import hand_size
from fifthstrain.rules.state import CAPTURED, TERRORIST, USED_FREE_DRIVE, USED_INFECT_LOCAL, State
from fifthstrain.rules.stock import END_TURN


@dataclass(frozen=True)
class Trick:
    """The floats say how much each trait of a city draws him."""

    spares: str = "none"
    """The cities that he does not infect: `none`, the `held` ones, or all `unspent` ones."""
    greedy_from: int = 12
    """With so many purple cubes on the board, or purple cured, he infects any city."""
    sleeps: int = 0
    """Until this turn he only gathers cards."""
    keeps: int = 0
    """The cards that he saves for an escape."""
    least_distance: int = 0
    """He does not show himself any nearer to a pawn."""
    drives_first: bool = False
    prefers_cards: bool = False
    sabotages: bool = True
    flees_by_air: bool = False
    distance: float = 1.0
    spent: float = 0.0
    held: float = 0.0
    purple: float = -2.0
    discarded: float = 0.0
    links: float = 0.0
    station: float = 0.0
    whim: float = 1.0


def random_trick(rng: Random) -> Trick:
    """Half of them never hold back for their own safety, which makes the hardest opponents."""
    trick = Trick(
        spares=rng.choice(["none", "held", "held", "unspent", "unspent"]),
        greedy_from=rng.choice([12, 12, rng.randint(4, 10)]),
        sleeps=rng.choice([0, 0, 0, 0, rng.randint(2, 14)]),
        keeps=rng.choice([0, 0, 0, 1, 2]),
        least_distance=rng.choice([0, 0, 0, 2, 3, 4]),
        drives_first=rng.random() < 0.12,
        prefers_cards=rng.random() < 0.3,
        sabotages=rng.random() < 0.8,
        flees_by_air=rng.random() < 0.3,
        distance=rng.uniform(0.2, 2),
        spent=rng.uniform(0, 3),
        held=rng.uniform(-3, 0),
        purple=rng.choice([rng.uniform(-4, 0), rng.uniform(-4, 0), rng.uniform(0, 3)]),
        discarded=rng.uniform(-0.5, 2),
        links=rng.uniform(-0.4, 0.6),
        station=rng.choice([0, 0, rng.uniform(-1, 2)]),
        whim=rng.uniform(0.3, 3),
    )
    if rng.random() < 0.5:
        return trick
    return replace(trick, sleeps=0, keeps=0, least_distance=0, purple=-abs(trick.purple))


class Trickster:
    def __init__(self, trick: Trick, seed: str) -> None:
        self.trick, self.seed = trick, seed

    def choose(self, view: View) -> Action | None:
        scene, rng = view.scene, rng_for(self.seed, view)

        def appeal(action: Action) -> float:
            city = action.card if action.city == NONE else action.city
            return 0 if city == NONE else self.appeal(scene, city) + self.trick.whim * rng.random()

        if scene.phase != TERRORIST:
            return max(view.legal_actions, key=appeal, default=None)
        for verb in self.preferences(scene):
            actions = [a for a in view.legal_actions if a.verb == verb and self.allows(scene, a)]
            if actions:
                return max(actions, key=appeal)
        return END_TURN

    def preferences(self, scene: State) -> list[int]:
        if scene.status == CAPTURED:
            return [verbs.ESCAPE, verbs.DRAW]
        trick, here = self.trick, scene.terrorist.city
        infecting = [verbs.INFECT_LOCAL, verbs.INFECT_REMOTE][:: -1 if trick.prefers_cards else 1]
        wanted = [*[verbs.SABOTAGE] * trick.sabotages, *infecting, verbs.DRAW]
        if trick.flees_by_air and distance_from_pawns(scene, here) <= 1:
            wanted.insert(0, verbs.DIRECT)
        if scene.is_marked(USED_FREE_DRIVE):
            return wanted
        is_hindered = scene.spotted_in != NONE or shield(scene, here, PURPLE)
        if (is_hindered or trick.drives_first) and not scene.is_marked(USED_INFECT_LOCAL):
            return [verbs.DRIVE, *wanted]
        return [*wanted, verbs.DRIVE]

    def allows(self, scene: State, action: Action) -> bool:
        trick, him = self.trick, scene.terrorist
        if action.verb == verbs.DRAW:
            return hand_size(him) < 7
        if action.verb == verbs.DIRECT:
            return distance_from_pawns(scene, action.city) >= 4
        if action.verb not in (verbs.INFECT_LOCAL, verbs.INFECT_REMOTE):
            return True
        cubes, is_local = scene.on_board(PURPLE), action.verb == verbs.INFECT_LOCAL
        is_about_to_lose = cubes < 2 and size(scene.cured & STANDARD_COLOURS) >= 3
        if cubes >= trick.greedy_from or has(scene.cured, PURPLE) or is_about_to_lose:
            return True
        city = him.city if is_local else action.city
        if is_local and distance_from_pawns(scene, city) < trick.least_distance:
            return False
        if scene.turn < trick.sleeps or (not is_local and hand_size(him) <= trick.keeps):
            return False
        if trick.spares == "unspent":
            return has(scene.player_discard, city)
        return trick.spares == "none" or not is_held(scene, city)

    def appeal(self, scene: State, city: int) -> float:
        trick, away = self.trick, min(int(distance_from_pawns(scene, city)), 5)
        if away == 0 or shield(scene, city, PURPLE):
            return away - 20
        to_station = min((int(distance(city, each)) for each in members(scene.stations)), default=0)
        return (
            trick.distance * away
            + trick.spent * has(scene.player_discard, city)
            + trick.held * is_held(scene, city)
            + trick.purple * has(scene.infected(PURPLE), city)
            + trick.discarded * has(scene.infection_discard, city)
            + trick.links * len(LINKS[city])
            - trick.station * to_station
        )


def is_held(scene: State, city: int) -> bool:
    return any(has(player.hand, city) for player in scene.team)
