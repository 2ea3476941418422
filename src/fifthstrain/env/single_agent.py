"""The Gymnasium environment."""

from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

from fifthstrain.env.agent_table import Transition
from fifthstrain.env.arrays import step_number, with_mask
from fifthstrain.env.common import RENDER_MODES, TableHolder, checked_mode, observation_space
from fifthstrain.env.dealer import Dealer
from fifthstrain.env.steps import STEPS
from fifthstrain.game import checks
from fifthstrain.game.errors import InvalidInput

MOST_DEALS = 100


class SeatEnv(TableHolder, gymnasium.Env[dict[str, Any], Any]):
    """One seat, or all of the team's, against or with bots.

    A masked-out action changes nothing, earns 0 and puts the reason in `info["refused"]`. After
    1,000 of them in a row the episode is truncated.
    """

    metadata = {"render_modes": RENDER_MODES, "render_fps": 2}  # noqa: RUF012 - as in its base

    def __init__(self, dealer: Dealer, seat: str, render_mode: str | None) -> None:
        self.dealer, self.seat, self.render_mode = dealer, seat, checked_mode(render_mode)
        self.action_space = gymnasium.spaces.Discrete(STEPS)
        self.observation_space = observation_space()

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[dict[str, Any], dict[str, Any]]:
        """A game that ends before this seat's first decision is skipped, and counted in `info`."""
        cells, mask, *_, info = self.begin(seed, options)
        if self.render_mode == "human":
            self.render()
        return with_mask(cells, mask), info

    def step(self, action: Any) -> tuple[dict[str, Any], float, bool, bool, dict[str, Any]]:
        table = self.check_reset()
        if table.is_over:
            raise gymnasium.error.ResetNeeded("the game is over: call reset()")
        cells, mask, reward, is_over, gave_up, info = table.step(step_number(action))
        if self.render_mode == "human":
            self.render()
        return with_mask(cells, mask), reward, is_over, gave_up, info

    def action_masks(self) -> NDArray[np.bool_]:
        """Under the name that maskable learners look for."""
        table = self.check_reset()
        return np.frombuffer(table.queue.mask(table.seat), np.bool_)

    def begin(self, seed: int | None, options: dict[str, Any] | None) -> Transition:
        """`reset` without the arrays, which a batch makes for all at once."""
        if seed is not None:
            if isinstance(seed, str) or not checks.seed_text(seed).isdigit():
                raise InvalidInput(f"a seed must be a whole number from 0, not {checks.show(seed)}")
            seed = int(seed)
        super().reset(seed=seed)
        seed = int(self.np_random.integers(2**63)) if seed is None else seed
        for skipped in range(MOST_DEALS):
            self._table = self.dealer.deal(None if skipped else seed, options)
            if not self._table.is_over:
                return self._table.transition(0.0, {"skipped": skipped} if skipped else {})
        raise InvalidInput(f"{MOST_DEALS} games in a row ended before {self.seat} had a decision")
