"""What a bot is, and the simplest one."""

from typing import Protocol

from fifthstrain.game.view import View
from fifthstrain.rules.action import Action
from fifthstrain.rules.rng import QuickRng


class Bot(Protocol):
    """Plays one seat of one game."""

    def choose(self, view: View) -> Action | None:
        """One of `view.legal_actions`, or None if the game does not wait for this seat."""


class RandomBot:
    """Picks any legal action with the same chance, and never steps in out of turn."""

    def __init__(self, seed: int | str | None = None) -> None:
        self.rng = QuickRng(seed)

    def choose(self, view: View) -> Action | None:
        if view.seat != view.to_move or not view.legal_actions:
            return None
        return self.rng.choice(view.legal_actions)
