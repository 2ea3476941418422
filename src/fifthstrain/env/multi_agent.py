"""The PettingZoo environment."""

from collections.abc import Iterable
from typing import Any, ClassVar

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv

from fifthstrain.env.agent_table import AgentTable
from fifthstrain.env.arrays import floats, step_number, with_mask
from fifthstrain.env.common import RENDER_MODES, TableHolder, checked_mode, observation_space
from fifthstrain.env.dealer import Dealer
from fifthstrain.env.observation import SIZE
from fifthstrain.env.steps import STEPS


class TableEnv(TableHolder, AECEnv):  # type: ignore[misc]
    """The agents are the seats."""

    metadata: ClassVar[dict[str, Any]] = {
        "name": "fifthstrain_v0",
        "render_modes": RENDER_MODES,
        "is_parallelizable": False,
    }

    def __init__(self, dealer: Dealer, render_mode: str | None) -> None:
        super().__init__()
        self.render_mode = checked_mode(render_mode) or "ansi"
        self.dealer, self.setup = dealer, dealer.setup
        self.possible_agents = dealer.agents.copy()
        self.action_spaces = {agent: spaces.Discrete(STEPS) for agent in self.possible_agents}
        self.observation_spaces = {agent: observation_space() for agent in self.possible_agents}
        self.state_space = spaces.Box(0, 1, (len(self.setup.seats) * SIZE,), np.float32)

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> "spaces.Discrete[np.int64]":
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """A seed deals what `Game.new` deals with it. The option `position` starts from one."""
        self._table = table = self.dealer.deal(seed, options)
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._select_agent(table)

    def agent_iter(self, max_iter: int = 2**63) -> Iterable[str]:
        self.check_reset()
        agents: Iterable[str] = super().agent_iter(max_iter)
        return agents

    def last(self, observe: bool = True) -> Any:
        self.check_reset()
        agent = self.agent_selection
        seen, reward = self.observe(agent) if observe else None, self._cumulative_rewards[agent]
        return seen, reward, self.terminations[agent], self.truncations[agent], self.infos[agent]

    def state(self) -> NDArray[np.float32]:
        """Every seat's observation in a row, for a central critic. It holds both sides' secrets."""
        return floats(bytearray().join(map(self.table.observe, self.setup.seats)))

    def observe(self, agent: str) -> dict[str, Any]:
        table = self.check_reset()
        return with_mask(table.observe(agent), table.queue.mask(agent))

    def step(self, action: Any) -> None:
        """A masked-out action raises `IllegalAction` and changes nothing."""
        table = self.check_reset()
        if self.terminations[self.agent_selection]:
            self._was_dead_step(action)
            return
        table.take(step_number(action))
        table.go_on()
        self._cumulative_rewards[self.agent_selection] = 0.0
        self._select_agent(table)

    def _select_agent(self, table: AgentTable) -> None:
        self.agent_selection: str = table.seat
        if table.score or table.is_over:
            for agent in self.agents:
                self.rewards[agent] = table.collect_reward(agent)
            self._accumulate_rewards()
        if table.is_over:
            self.terminations = dict.fromkeys(self.agents, True)
            self.infos = {agent: table.ending() for agent in self.agents}
        if self.render_mode == "human":
            self.render()

    def close(self) -> None:
        """It holds nothing that needs closing."""
