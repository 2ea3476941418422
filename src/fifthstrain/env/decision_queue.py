"""Who decides next: one decision at a time, out-of-turn events included."""

import numpy as np
from numpy.typing import NDArray

from fifthstrain.env.observation import ONE, observe
from fifthstrain.env.steps import PASS, STEP_NAMES, STEPS, mask_of, narrowed
from fifthstrain.game.errors import IllegalAction, refused
from fifthstrain.game.game import Game
from fifthstrain.knowledge import Knowledge
from fifthstrain.rules.action import Action


class DecisionQueue:
    """For one state of a game. Mates who could step in are asked first, then the seat to move."""

    def __init__(self, game: Game) -> None:
        self.to_move = to_move = game.to_move
        self.waiting: list[tuple[str, list[Action]]] = []
        self.spelt: list[int] = []
        if to_move is not None:
            for seat in game.seats:
                if seat != to_move and (legal := game.legal_actions(seat)):
                    self.waiting.append((seat, legal))
            self.waiting.append((to_move, game.legal_actions()))

    @property
    def seat(self) -> str | None:
        return self.waiting[0][0] if self.waiting else None

    def spelt_by(self, seat: str | None) -> list[int]:
        return self.spelt if seat == self.seat else []

    def as_known_to(self, seat: str, sample: Game) -> "DecisionQueue":
        """For a game sampled from the seat's view. It knows only how far it has got itself."""
        twin = DecisionQueue(sample)
        if seat == self.seat:
            twin.waiting, twin.spelt = self.waiting.copy(), self.spelt.copy()
        elif seat not in dict(self.waiting) and seat in dict(twin.waiting):  # It has passed.
            del twin.waiting[: list(dict(twin.waiting)).index(seat) + 1]
        return twin

    def mask(self, seat: str) -> NDArray[np.int8]:
        if seat != self.seat:
            return np.zeros(STEPS, np.int8)
        may_pass = seat != self.to_move and not self.spelt
        return np.frombuffer(mask_of(self.waiting[0][1], len(self.spelt), may_pass), np.int8)

    def observation(self, knowledge: Knowledge) -> NDArray[np.float32]:
        spelt = self.spelt_by(knowledge.view.seat)
        cells = np.frombuffer(observe(knowledge, spelt), np.uint8).astype(np.float32)
        cells /= np.float32(ONE)
        return cells

    def take(self, step: int) -> Action | None:
        """The action that this step completes, if any. A masked-out step changes nothing."""
        seat, actions = self.waiting[0]
        if step == PASS and seat != self.to_move and not self.spelt:
            del self.waiting[0]
            return None
        left = narrowed(actions, len(self.spelt), step)
        if not left:
            name = STEP_NAMES[step] if 0 <= step < STEPS else "no step"
            raise IllegalAction(refused("masked-out", step=step, word=name))
        if len(left) == 1:
            return left[0]
        self.waiting[0] = seat, left
        self.spelt.append(step)
        return None


def reward(game: Game, seat: str) -> float:
    """At the end 1 for a winner and -1 for everybody else, who may be everybody."""
    if game.outcome is None:
        return 0.0
    return 1.0 if game.outcome.winner == ("terrorist" if seat == "bt" else "team") else -1.0
