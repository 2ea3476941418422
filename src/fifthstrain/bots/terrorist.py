"""The terrorist's scripted bots: the spreader, and those that hold back on purpose."""

from dataclasses import dataclass

from fifthstrain.bots.search.instincts import distance_from_pawns
from fifthstrain.bots.search.spreader import spread
from fifthstrain.game.view import View
from fifthstrain.rules import action as verbs
from fifthstrain.rules.action import Action
from fifthstrain.rules.board import NONE, PURPLE
from fifthstrain.rules.chance import QuickChance
from fifthstrain.rules.hands import hand_size
from fifthstrain.rules.roles import BT
from fifthstrain.rules.state import FREE, TERRORIST, USED_FREE_DRIVE, State

STRIKES = (verbs.SABOTAGE, verbs.INFECT_LOCAL, verbs.INFECT_REMOTE)


class Spreader:
    def __init__(self, seed: int | str | None) -> None:
        self.chance = QuickChance(seed)

    def choose(self, view: View) -> Action | None:
        legal = list(view.legal_actions)
        return spread(view.scene, legal, self.chance) if legal else None


@dataclass(frozen=True)
class Temper:
    zeal: float
    """The chance that he strikes in a turn."""
    greed: float
    """The chance that he strikes a second time, if he can."""
    plague: int
    """With this many purple cubes on the board he only strikes half as often."""
    caution: float
    """The chance that he strikes before he drives, so as not to end where he was seen."""
    distance: int
    """How many drives from the nearest pawn he likes to keep, at the least."""


class Prowler:
    """Keeps moving near the team and strikes mostly where he is, so he leaves a trail."""

    def __init__(self, temper: Temper, seed: int | str | None) -> None:
        self.temper = temper
        self.chance = QuickChance(seed)
        # Habits that last a game, so that no two are alike.
        self.wanderlust = 0.3 * self.chance.random()
        self.stealth = 0.1 + 0.3 * self.chance.random()
        self.favourite_distance = temper.distance + self.chance.below(2)
        self._turn = NONE
        self._wishes: list[int] = []
        self._came_from = NONE

    def choose(self, view: View) -> Action | None:
        scene, legal = view.scene, list(view.legal_actions)
        if not legal:
            return None
        if scene.phase != TERRORIST:
            return self.pick(scene, legal)
        if scene.status != FREE:
            return spread(scene, legal, self.chance)
        if self._turn != scene.turn:
            self._turn, self._wishes = scene.turn, self.wishes_for(scene, view)
        while self._wishes:
            verb = self._wishes.pop(0)
            if actions := [action for action in legal if action.verb == verb]:
                if verb in STRIKES and self.chance.random() >= self.temper.greed:
                    self._wishes = [wish for wish in self._wishes if wish not in STRIKES]
                return self.pick(scene, actions)
        return Action(verbs.END)

    def wishes_for(self, scene: State, view: View) -> list[int]:
        roll, cubes = self.chance.random, scene.on_board(PURPLE)
        zeal = self.temper.zeal * (0.5 if cubes >= self.temper.plague else 1.0)
        wishes: list[int] = []
        if roll() < zeal + 0.15 * quiet_turns(view) - 0.15:
            wishes = [verbs.INFECT_LOCAL, verbs.INFECT_REMOTE]
            if roll() < self.stealth:
                wishes.reverse()
            if roll() < zeal:
                wishes.insert(0, verbs.SABOTAGE)
        if not scene.is_marked(USED_FREE_DRIVE):
            drives_first = scene.spotted_in != NONE or roll() >= self.temper.caution
            wishes.insert(0 if drives_first else len(wishes), verbs.DRIVE)
        if roll() < self.wanderlust:
            wishes.append(verbs.DIRECT if roll() < 0.5 else verbs.DRIVE)
        if hand_size(scene.terrorist) < 2:
            wishes.append(verbs.DRAW)
        return wishes

    def pick(self, scene: State, actions: list[Action]) -> Action:
        def appeal(action: Action) -> float:
            if action.city == NONE:
                return self.chance.random()
            away = int(distance_from_pawns(scene, action.city))
            score = -0.6 * abs(away - self.favourite_distance) - 3 * (away == 0)
            score -= (action.city == self._came_from) + int(scene.cubes(action.city, PURPLE)) / 2
            return score + 1.5 * self.chance.random()

        action = max(actions, key=appeal)
        if action.verb == verbs.DRIVE:
            self._came_from = scene.terrorist.city
        return action


def quiet_turns(view: View) -> int:
    """Since he last struck. A long silence would leave the team nothing to follow."""
    turns = 0
    for fact in reversed(view.facts):
        if fact.kind in ("infect", "sabotage"):
            break
        turns += fact.kind == "turn" and fact.seat == BT
    return turns
