"""A policy from the environments, as a bot."""

from collections.abc import Callable
from typing import Any

from fifthstrain.env.arrays import step_number, with_mask
from fifthstrain.env.decision_queue import PendingDecision
from fifthstrain.env.observation import observe
from fifthstrain.game import checks
from fifthstrain.game.errors import InvalidInput, not_on_cardboard
from fifthstrain.game.view import View
from fifthstrain.knowledge import Knowledge
from fifthstrain.rules.action import Action
from fifthstrain.rules.board import NONE


class PolicyBot:
    """Plays by a function that takes an observation with its mask, and returns a step.

    The function is asked just as an environment with the same `skip_forced` would ask its agent.
    """

    def __init__(
        self, policy: Callable[[dict[str, Any]], Any], *, skip_forced: bool = False
    ) -> None:
        if not callable(policy):
            raise InvalidInput(f"a policy must be a function, not {checks.show(policy)}")
        self.policy, self.skips_forced = policy, checks.flag(skip_forced, "skip_forced")
        self._knowledge: dict[str, Knowledge] = {}  # by side

    def choose(self, view: View) -> Action | None:
        if view.scene.variant.cardboard:
            raise not_on_cardboard("a policy")
        if view.seat is None or not view.legal_actions:
            return None
        decision = PendingDecision(
            view.seat, list(view.legal_actions), view.seat != view.to_move, []
        )
        while not decision.is_made():
            decision = decision.after(self._step(view, decision))
        return decision.action()

    def _step(self, view: View, decision: PendingDecision) -> int:
        if self.skips_forced and (step := decision.forced_step()) != NONE:
            return step
        known = self._knowledge[view.side] = self._knowledge.get(view.side) or Knowledge(view)
        cells = observe(known.follow(view), decision.spelt)
        return step_number(self.policy(with_mask(cells, decision.mask())))
