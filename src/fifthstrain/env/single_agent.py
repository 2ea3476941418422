"""The Gymnasium environment."""

from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

from fifthstrain.env.agent_table import seen_at
from fifthstrain.env.arrays import step_number, with_mask
from fifthstrain.env.common import RENDER_MODES, TableHolder, checked_mode, observation_space
from fifthstrain.env.dealer import Dealer
from fifthstrain.env.steps import STEPS
from fifthstrain.game import checks
from fifthstrain.game.errors import IllegalAction, InvalidInput

PATIENCE = 1000  # masked-out actions in a row
MOST_DEALS = 100


class SeatEnv(TableHolder, gymnasium.Env[dict[str, Any], Any]):
    """One seat, or all of the team's, against or with bots.

    A masked-out action changes nothing, earns 0 and puts the reason in `info["refused"]`. After
    `PATIENCE` of them in a row the episode is truncated.
    """

    metadata = {"render_modes": RENDER_MODES, "render_fps": 2}  # noqa: RUF012 - as in its base

    def __init__(self, dealer: Dealer, seat: str, render_mode: str | None) -> None:
        self.dealer, self.seat, self.render_mode = dealer, seat, checked_mode(render_mode)
        self.action_space = gymnasium.spaces.Discrete(STEPS)
        self.observation_space = observation_space()
        self._first_seat = dealer.agents[0]
        self._refusals = 0

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[dict[str, Any], dict[str, Any]]:
        """A game that ends before this seat's first decision is skipped, and counted in `info`."""
        info = self.begin(seed, options)
        return with_mask(*seen_at([self.check_reset()])), info

    def step(self, action: Any) -> tuple[dict[str, Any], float, bool, bool, dict[str, Any]]:
        reward, is_over, gave_up, info = self.advance(step_number(action))
        return with_mask(*seen_at([self.check_reset()])), reward, is_over, gave_up, info

    def action_masks(self) -> NDArray[np.bool_]:
        """Under the name that maskable learners look for."""
        table = self.check_reset()
        return np.frombuffer(table.queue.mask(table.seat), np.bool_)

    def begin(self, seed: int | None, options: dict[str, Any] | None) -> dict[str, Any]:
        """`reset` without the arrays, which a batch makes for all at once."""
        if seed is not None:
            if isinstance(seed, str) or not checks.seed_text(seed).isdigit():
                raise InvalidInput(f"a seed must be a whole number from 0, not {checks.show(seed)}")
            seed = int(seed)
        super().reset(seed=seed)
        seed = int(self.np_random.integers(2**63)) if seed is None else seed
        self._refusals = 0
        for skipped in range(MOST_DEALS):
            self._table = self.dealer.deal(None if skipped else seed, options)
            if not self._table.is_over:
                if self.render_mode == "human":
                    self.render()
                return {"skipped": skipped} if skipped else {}
        raise InvalidInput(f"{MOST_DEALS} games in a row ended before {self.seat} had a decision")

    def advance(self, step: int) -> tuple[float, bool, bool, dict[str, Any]]:
        """Likewise for `step`."""
        table = self.check_reset()
        if table.is_over:
            raise gymnasium.error.ResetNeeded("the game is over: call reset()")
        try:
            table.take(step)
        except IllegalAction as error:
            self._refusals += 1
            return 0.0, False, self._refusals >= PATIENCE, {"refused": str(error)}
        self._refusals = 0
        table.go_on()
        if self.render_mode == "human":
            self.render()
        reward = table.collect_reward(self._first_seat)
        return (reward, True, False, self.ending()) if table.is_over else (reward, False, False, {})
