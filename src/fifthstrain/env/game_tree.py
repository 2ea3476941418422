"""The game as a tree in which every shuffle is a run of chance nodes. Each picks the next card."""

import json
from dataclasses import dataclass, field
from typing import Any

from fifthstrain.env.decision_queue import DecisionQueue, queue_for
from fifthstrain.env.observation import SIZE, observe
from fifthstrain.game.game import Game
from fifthstrain.game.history import NO_HISTORY
from fifthstrain.game.setup import Setup, lay_out
from fifthstrain.game.view import View
from fifthstrain.knowledge import Knowledge
from fifthstrain.rules.action import Action
from fifthstrain.rules.rng import SeededRng


@dataclass(slots=True)
class TreeNode:
    """What it stands for never changes, so all copies of a state share one."""

    setup: Setup
    game: Game | None
    """None until the deal is complete."""
    queue: DecisionQueue
    own_steps: dict[str, tuple[int, ...]]
    knowledge: dict[str, Knowledge]
    """By side, of this node or else of one on the way here."""
    told: dict[str, tuple[int, str]]
    """Likewise: how many facts the side has seen, and their JSON."""
    pending: tuple[Action, str] | None = None
    """The move that waits for its shuffles."""
    shuffles: list[list[int]] = field(default_factory=list)
    unpicked: list[int] = field(default_factory=list)

    def __deepcopy__(self, memo: object) -> "TreeNode":
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        chance = self.pending, self.shuffles, self.unpicked
        return TreeNode, (self.setup, self.game, self.queue, self.own_steps, {}, {}, *chance)

    def child(self, choice: int) -> "TreeNode":
        """After a step, or at a chance node after a pick."""
        kept = self.knowledge.copy(), self.told.copy()
        child = TreeNode(self.setup, self.game, self.queue, self.own_steps, *kept)
        if self.unpicked:
            left = self.unpicked.copy()
            left.remove(choice)
            order = [*self.shuffles[-1], choice]
            child.pending = self.pending
            if len(left) > 1:
                child.shuffles, child.unpicked = [*self.shuffles[:-1], order], left
            else:
                child._try_with([*self.shuffles[:-1], order + left])
            return child
        seat, queue = str(self.queue.seat), self.queue.copy()
        action = queue.take(choice)
        child.own_steps = self.own_steps | {seat: (*self.own_steps[seat], choice)}
        if action is None:
            child.queue = queue
        else:
            child.pending = action, seat
            child._try_with([])
        return child

    def _try_with(self, shuffles: list[list[int]]) -> None:
        """Tries the deal, or the move, on a copy. If it needs a further shuffle, chance is next."""
        if self.game is None or self.pending is None:
            rng = SeededRng("", script=shuffles)
            opening = lay_out(self.setup, rng)
            needed = rng.results
            game = Game(opening, rng, self.setup)
        else:
            game = self.game.copy()
            needed = game.play_with_shuffles(*self.pending, shuffles)
        if len(needed) > len(shuffles):
            self.shuffles, self.unpicked = [*shuffles, []], sorted(needed[len(shuffles)])
        else:
            self.game, self.queue, self.pending = game, queue_for(game), None

    def observe(self, seat: str | None) -> bytearray:
        if self.game is None:
            return bytearray(SIZE)
        return observe(self.known_to(seat), self.queue.spelt_by(seat))

    def known_to(self, seat: str | None) -> Knowledge:
        assert self.game is not None
        view = self.game.view(seat)
        earlier = self.knowledge.get(view.side)
        known = earlier.copy().follow(view) if earlier else Knowledge(view)
        self.knowledge[view.side] = known
        return known

    def view_as_text(self, seat: str | None) -> str:
        """Its JSON. A search asks at every node, so only the new facts are written out."""
        assert self.game is not None
        view = self.game.view(seat)
        count, facts = self.told.get(view.side, (0, ""))
        if news := json.dumps([fact.to_json() for fact in view.facts[count:]])[1:-1]:
            facts = f"{facts}, {news}" if facts else news
            self.told[view.side] = len(view.facts), facts
        rest = View(seat, view.scene, view.legal_actions, view.opening, view.dealt, NO_HISTORY)
        return json.dumps(rest.to_json()).replace('"facts": []', f'"facts": [{facts}]')

    def resampled(self, seat: str, seed: str) -> "TreeNode":
        """One that the seat cannot tell from this one."""
        known = self.known_to(seat)
        side, game = known.view.side, known.sample(seed)
        own_steps = dict.fromkeys(self.own_steps, ()) | {seat: self.own_steps[seat]}
        queue = self.queue.as_known_to(seat, game)
        told = {side: self.told[side]} if side in self.told else {}
        return TreeNode(self.setup, game, queue, own_steps, {side: known}, told)


def root_of(setup: Setup) -> TreeNode:
    root = TreeNode(setup, None, DecisionQueue([]), dict.fromkeys(setup.seats, ()), {}, {})
    root._try_with([])
    return root
