"""What the scripted terrorists share.

Each choice follows from the seed and the view alone, so he plays alike after an undo or a restart.
He needs only what cardboard has too: pawns, stations, purple, and infection cards.
"""

import secrets
from collections.abc import Callable, Iterator

from fifthstrain.bots.parameters.terrorist import (
    A_SAFE_ESCAPE,
    GATHERED,
    GATHERING,
    IMPATIENCE,
    NEARLY_WON,
    SPELL,
    SPELLS,
    Strength,
)
from fifthstrain.bots.search.heuristics import distance_from_pawns
from fifthstrain.bots.search.spreader import spreader_action
from fifthstrain.game.view import View
from fifthstrain.rules import action as verbs
from fifthstrain.rules.action import Action
from fifthstrain.rules.bits import has
from fifthstrain.rules.board import NONE, PURPLE
from fifthstrain.rules.cubes import shield
from fifthstrain.rules.hands import hand_size
from fifthstrain.rules.rng import QuickRng
from fifthstrain.rules.roles import BT
from fifthstrain.rules.state import (
    CAPTURED,
    TERRORIST,
    USED_FREE_DRIVE,
    USED_INFECT_LOCAL,
    USED_INFECT_REMOTE,
)
from fifthstrain.rules.turn import ACTIONS_OF_TERRORIST

Appeal = Callable[[int], float]
"""How much a city draws him."""


def own_seed(seed: int | str | None) -> str:
    return secrets.token_hex(16) if seed is None else str(seed)


def rng_for(seed: str, view: View) -> QuickRng:
    scene = view.scene
    return QuickRng(f"{seed} {scene.turn} {scene.actions_left} {scene.marks}")


class Spreader:
    def __init__(self, seed: int | str | None) -> None:
        self.seed = own_seed(seed)

    def choose(self, view: View) -> Action | None:
        legal = list(view.legal_actions)
        return spreader_action(view.scene, legal, rng_for(self.seed, view)) if legal else None


class Moment:
    """One decision. Each action that it offers is None where he cannot or will not play it."""

    def __init__(self, view: View, strength: Strength, seed: str) -> None:
        scene = self.scene = view.scene
        self.legal = view.legal_actions
        self.strength = strength
        self.rng = rng_for(seed, view)
        self.here: int = scene.terrorist.city
        self.has_free_drive = not scene.is_marked(USED_FREE_DRIVE)
        self.came_from = last_driven_from(view)
        spell = SPELLS[QuickRng(f"{seed} spell {scene.turn // SPELL}").below(len(SPELLS))]
        eases_off = scene.on_board(PURPLE) >= NEARLY_WON and not strength.is_wary
        pace = strength.pace * spell * (0.5 if eases_off else 1)
        self.roll = QuickRng(f"{seed} turn {scene.turn}").random()
        done = scene.is_marked(USED_INFECT_LOCAL) + scene.is_marked(USED_INFECT_REMOTE)
        self.infections_left = int(pace + self.roll + IMPATIENCE * quiet_turns(view)) - done
        self.spared: int = 0
        if strength.is_wary and has(scene.cured, PURPLE):
            self.infections_left = ACTIONS_OF_TERRORIST
        elif strength.is_wary:
            self.spared = sum(player.city_cards() for player in scene.team)
            if scene.turn <= GATHERING and hand_size(scene.terrorist) < GATHERED:
                self.infections_left = 0

    def away(self, city: int) -> int:
        return int(distance_from_pawns(self.scene, city))

    def cubes(self, city: int) -> int:
        return int(self.scene.cubes(city, PURPLE))

    def safety(self, city: int) -> float:
        """Best at the distance that he likes, and worst where he could do nothing."""
        is_barred = self.away(city) == 0 or bool(shield(self.scene, city, PURPLE))
        return -0.6 * abs(self.away(city) - self.strength.distance) - 4 * is_barred

    def fresh_ground(self, city: int) -> float:
        return self.safety(city) - (city == self.came_from) - self.cubes(city) / 2

    def best(self, verb: int, appeal: Appeal, least: float = -100) -> Action | None:
        """Among those whose city or card has at least that appeal, with a little chance."""

        def appeal_of(action: Action) -> float:
            return appeal(action.card if action.city == NONE else action.city)

        actions = [each for each in self.legal if each.verb == verb and appeal_of(each) >= least]
        return max(actions, key=lambda each: appeal_of(each) + self.rng.random(), default=None)

    def plain(self, verb: int) -> Action | None:
        return next((action for action in self.legal if action.verb == verb), None)

    def free_drive(self, appeal: Appeal) -> Action | None:
        return self.best(verbs.DRIVE, appeal) if self.has_free_drive else None

    def infect_here(self) -> Action | None:
        is_willing = self.infections_left > 0 and not has(self.spared, self.here)
        return self.plain(verbs.INFECT_LOCAL) if is_willing else None

    def infect_remotely(self, appeal: Appeal, least: float = -100) -> Action | None:
        def unless_spared(city: int) -> float:
            return least - 1 if has(self.spared, city) else appeal(city)

        is_willing = self.infections_left > 0
        return self.best(verbs.INFECT_REMOTE, unless_spared, least) if is_willing else None

    def draw(self, up_to: int) -> Action | None:
        return self.plain(verbs.DRAW) if hand_size(self.scene.terrorist) < up_to else None


class ScriptedTerrorist:
    """A style says what he would like to do; he plays the first of it that he can."""

    def __init__(self, strength: Strength, seed: str) -> None:
        self.strength = strength
        self.seed = seed

    def choose(self, view: View) -> Action | None:
        if not view.legal_actions:
            return None
        now = Moment(view, self.strength, self.seed)
        if now.scene.phase != TERRORIST:
            return now.best(view.legal_actions[0].verb, now.safety)
        if now.scene.status == CAPTURED:
            # He would rather wait for a second card than be caught again at once.
            least = (
                min(now.strength.distance, A_SAFE_ESCAPE)
                if hand_size(now.scene.terrorist) < 2
                else 0
            )
            action = now.best(verbs.ESCAPE, now.away, least) or now.plain(verbs.DRAW)
        elif now.scene.spotted_in != NONE:
            action = now.best(verbs.DRIVE, now.safety)
        else:
            action = next(filter(None, self.preferences(now)), None)
        return action or Action(verbs.END)

    def preferences(self, now: Moment) -> Iterator[Action | None]:
        raise NotImplementedError


def last_driven_from(view: View) -> int:
    drives = (f for f in reversed(view.facts) if f.kind == "sneak" and f.cause.endswith("drive"))
    return next((drive.origin for drive in drives), NONE)


def quiet_turns(view: View) -> int:
    """His whole turns since he last struck."""
    turns = 0
    for fact in reversed(view.facts):
        if fact.kind in ("infect", "sabotage"):
            break
        turns += fact.kind == "turn" and fact.seat == BT
    return max(0, turns - 1)
