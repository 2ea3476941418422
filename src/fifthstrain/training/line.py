"""One way for a training game to go on, and what each side sees along it."""

from random import Random

import numpy as np

from fifthstrain.bots import Bot
from fifthstrain.bots.core.beam import Beam
from fifthstrain.bots.core.deck_odds import DeckOdds
from fifthstrain.bots.core.node import Node, node_at
from fifthstrain.bots.parameters.effort import Effort
from fifthstrain.bots.play import decisions
from fifthstrain.bots.search.options import whole_team
from fifthstrain.bots.search.terrorist_turn import his_node
from fifthstrain.bots.team.bot import TeamBot
from fifthstrain.bots.team.lookahead import value_of_ending
from fifthstrain.bots.team.plan import steps_to
from fifthstrain.bots.team.planner import Planner
from fifthstrain.bots.team.rules_of_thumb import by_rule_of_thumb, needs_search
from fifthstrain.bots.terrorist.searching import SearchTerrorist
from fifthstrain.game.game import Game
from fifthstrain.game.view import View
from fifthstrain.knowledge import Knowledge
from fifthstrain.rules.action import CONTINUE, END
from fifthstrain.rules.bits import size
from fifthstrain.rules.endings import winner
from fifthstrain.rules.rng import QuickRng
from fifthstrain.rules.roles import BT
from fifthstrain.rules.state import ACTIONS, INFECT, TERRORIST, State
from fifthstrain.rules.stock import END_TURN
from fifthstrain.training.episode import WIDTH, Episode, Features, Floats, features_of

EFFORT = Effort(Beam(4, 2, 2, fringe=3))
HIS_WIDTH = 2
# Where a game forks, the searches are as wide as a real bot's.
BEAM_AT_A_FORK, HIS_WIDTH_AT_A_FORK = Beam(16, 8, 4, fringe=2), 5
CANDIDATES = 32  # plans, of which siblings try a few


class HastyTerrorist(SearchTerrorist):
    """He trusts the network, and does not wait for the team's answer."""

    def best_plan(self, knowledge: Knowledge, rng: QuickRng) -> Node:
        return self.plans(knowledge, HIS_WIDTH, 1)[0]

    def plans(self, knowledge: Knowledge, width: int, count: int) -> list[Node]:
        start = his_node(knowledge.scene, knowledge.habits.shown_in)
        return self.planner.his_plans(knowledge, start, width, count)


class Line:
    """One bot plays the whole team, whose plan is a joint one."""

    def __init__(self, game: Game, planner: Planner, him: Bot) -> None:
        self.game, self.team, self.him = game, TeamBot(planner), him

    @property
    def bots(self) -> dict[str, Bot]:
        return dict.fromkeys(self.game.seats, self.team) | {"bt": self.him}

    def fork(self) -> "Line":
        him = self.him
        if isinstance(him, HastyTerrorist):
            him = HastyTerrorist(him.planner, him.seed)
        return Line(self.game.copy(), self.team.planner, him)

    def next_plans(self, for_him: bool, after_draw: bool = False) -> list[Node]:
        """Plays on to that side's next choice. The best plans there, or none at the end.

        The team's is one of actions or, with `after_draw`, may also be a discard or a late event.
        """
        while (seat := self.game.to_move) is not None:
            view = self.game.view(seat)
            scene = view.scene
            if for_him and scene.phase == TERRORIST and isinstance(self.him, HastyTerrorist):
                return self.him.plans(self.him.follow(view), HIS_WIDTH_AT_A_FORK, CANDIDATES)
            is_due = not for_him and (after_draw or scene.step == ACTIONS)
            if is_due and len(plans := self.team_plans(view)) > 1:
                return plans
            view, action = next(decisions(self.game, self.bots))
            self.game.play(action, view.seat)
        return []

    def team_plans(self, view: View) -> list[Node]:
        scene, everyone = view.scene, whole_team(view.scene)
        if scene.to_move == BT or not needs_search(scene):
            return []
        if by_rule_of_thumb(knowledge := self.team.follow(view), everyone.helpers):
            return []
        return self.team.planner.search(knowledge, BEAM_AT_A_FORK, everyone, CANDIDATES)

    def adopt(self, plan: Node) -> None:
        if self.game.to_move == "bt" and isinstance(self.him, HastyTerrorist):
            self.him.adopt([*(node.action for node in plan.path()), END_TURN], self.game.view("bt"))
        else:
            self.team.steps = steps_to(plan)

    def play(self, turns: int, sides: list[str], rng: Random) -> list[Episode]:
        """An episode for each of these sides, up to the draw of so many turns of the team."""
        seen: dict[str, list[Features]] = {side: [] for side in sides}
        him = self.him if isinstance(self.him, HastyTerrorist) and "terrorist" in sides else None
        began: tuple[DeckOdds, int] | None = None
        for view, action in decisions(self.game, self.bots):
            assert action is not None
            ends_turn, scene = action.verb == END, view.scene
            if him and view.seat == "bt":
                began = began or (DeckOdds(him.follow(view)), scene.terrorist.hand)
                if ends_turn:
                    odds, old_hand = began
                    seen["terrorist"].append(after_his_turn(him.follow(view), odds, old_hand, rng))
                    began = None
            elif him and ends_turn:
                seen["terrorist"].append(features_for(him.follow(self.game.view("bt"))))
            starts_infecting = scene.phase == INFECT and scene.infections_drawn == 0
            is_due = ends_turn or (action.verb == CONTINUE and starts_infecting)
            if is_due and view.side == "team" and "team" in sides:
                seen["team"].append(features_for(self.team.follow(view)))
            self.game.play(action, view.seat)
            turns -= ends_turn and view.side == "team"
            if turns == 0:
                break
        return [
            Episode(
                np.array(seen[side], np.uint8).reshape(-1, WIDTH),
                result_of(self.game.view(None).scene, side) if turns else None,
            )
            for side in sides
        ]


def features_for(knowledge: Knowledge) -> Features:
    secrets = knowledge.view.side == "terrorist"
    return features_of(DeckOdds(knowledge), node_at(knowledge.scene), secrets)


def after_his_turn(knowledge: Knowledge, odds: DeckOdds, old_hand: int, rng: Random) -> Features:
    """As his search sees it: by the odds from before, and often blind to the cards that he drew."""
    state = knowledge.scene.copy()
    if rng.random() < 0.5:
        state.terrorist.concealed = size(state.terrorist.hand & ~old_hand)
        state.terrorist.hand &= old_hand
    return features_of(odds, his_node(state, knowledge.habits.shown_in), secrets=True)


def result_of(scene: State, side: str) -> Floats:
    cures, overrun = int(size(scene.cured)) / 5, scene.ending in ("cubes", "outbreaks")
    worth = value_of_ending(scene) if side == "team" else winner(scene) == "terrorist"
    return np.array([worth, cures, scene.ending == "cards", overrun], np.float32)
