"""The Gymnasium environment."""

from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

from fifthstrain.env.multi_agent import TableEnv
from fifthstrain.game import checks
from fifthstrain.game.errors import IllegalAction
from fifthstrain.game.setup import Setup

PATIENCE = 1000  # masked-out actions in a row


class SeatEnv(gymnasium.Env[dict[str, Any], Any]):
    """One seat against, or with, bots.

    A masked-out action changes nothing, earns 0 and puts the reason in `info["refused"]`. After
    `PATIENCE` of them in a row the episode is truncated.
    """

    def __init__(self, setup: Setup, seat: str, others: str) -> None:
        checks.one_of(seat, "the seat", setup.seats)
        self.seat = seat
        self.table = TableEnv(setup, {other: others for other in setup.seats if other != seat})
        self.action_space = self.table.action_space(seat)
        self.observation_space = self.table.observation_space(seat)
        self._refusals = 0

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[dict[str, Any], dict[str, Any]]:
        super().reset(seed=seed)
        self.table.reset(int(self.np_random.integers(2**63)) if seed is None else seed, options)
        self._refusals = 0
        return self.table.observe(self.seat), {}

    def step(self, action: Any) -> tuple[dict[str, Any], float, bool, bool, dict[str, Any]]:
        table, seat = self.table, self.seat
        if table.terminations[seat]:
            raise gymnasium.error.ResetNeeded("the game is over: call reset()")
        try:
            table.step(action)
            self._refusals, info = 0, table.infos[seat].copy()
        except IllegalAction as error:
            self._refusals, info = self._refusals + 1, {"refused": str(error)}
        gave_up = self._refusals >= PATIENCE
        return table.observe(seat), table.rewards[seat], table.terminations[seat], gave_up, info

    def action_masks(self) -> NDArray[np.bool_]:
        """Under the name that maskable learners look for."""
        return np.asarray(self.table.observe(self.seat)["action_mask"], np.bool_)
