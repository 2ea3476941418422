"""What the PettingZoo and the Gymnasium environments have in common."""

import numpy as np
from gymnasium import spaces
from gymnasium.error import ResetNeeded

from fifthstrain.env.agent_table import AgentTable
from fifthstrain.env.observation import SIZE
from fifthstrain.env.steps import STEPS
from fifthstrain.game import checks
from fifthstrain.game.game import Game

RENDER_MODES = ["ansi", "human"]


class TableHolder:
    """Has a table from its first reset on, and shows it."""

    render_mode: str | None
    _table: AgentTable | None = None

    def check_reset(self) -> AgentTable:
        if self._table is None:
            raise ResetNeeded("there is no game yet: call reset() first")
        return self._table

    @property
    def table(self) -> AgentTable:
        return self.check_reset()

    @property
    def game(self) -> Game:
        """The truth: for you, not for your agents."""
        return self.check_reset().game

    def render(self) -> str | None:
        """The board as the public sees it. The mode `human` prints it, also after each step."""
        if self.render_mode != "human":
            return str(self.game)
        print(self.game, end="\n\n")
        return None


def checked_mode(render_mode: str | None) -> str | None:
    if render_mode is not None:
        checks.one_of(render_mode, "render_mode", RENDER_MODES)
    return render_mode


def observation_space() -> spaces.Dict:
    return spaces.Dict(
        observation=spaces.Box(0, 1, (SIZE,), np.float32),
        action_mask=spaces.Box(0, 1, (STEPS,), np.int8),
    )
