"""The PettingZoo environment."""

import json
import secrets
from collections.abc import Mapping
from typing import Any, ClassVar

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from fifthstrain.bots import Bot, make_bot
from fifthstrain.bots.play import bot_seed
from fifthstrain.env.floor import Floor, reward
from fifthstrain.env.observation import SIZE
from fifthstrain.env.steps import PASS, STEPS
from fifthstrain.game import checks
from fifthstrain.game.errors import InvalidInput
from fifthstrain.game.game import Game
from fifthstrain.game.setup import Setup
from fifthstrain.knowledge import Knowledge


class TableEnv(AECEnv):  # type: ignore[misc]
    """The agents are the seats. `game` is the truth: for you, not for them."""

    metadata: ClassVar[dict[str, Any]] = {
        "name": "fifthstrain_v0",
        "render_modes": ["ansi"],
        "is_parallelizable": False,
    }
    render_mode = "ansi"

    def __init__(self, setup: Setup, bots: Mapping[str, str]) -> None:
        super().__init__()
        for seat, name in bots.items():
            checks.one_of(seat, "a bot's seat", setup.seats)
            make_bot(name, 0)
        self.setup = setup
        self.possible_agents = [seat for seat in setup.seats if seat not in bots]
        if not self.possible_agents:
            raise InvalidInput("at least one seat must be left to an agent")
        self.action_spaces = {agent: spaces.Discrete(STEPS) for agent in self.possible_agents}
        self.observation_spaces = {agent: observation_space() for agent in self.possible_agents}
        self._bot_names = dict(bots)
        self._seed, self._resets = secrets.token_hex(16), 0

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> "spaces.Discrete[np.int64]":
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """A seed deals what `Game.new` deals with it. The option `position` starts from one."""
        self._seed, self._resets = (
            (self._seed, self._resets + 1) if seed is None else (str(seed), 0)
        )
        deal = f"{self._seed}/{self._resets}" if self._resets else self._seed
        position = (options or {}).get("position")
        game = Game.from_position(position, deal) if position else Game.new(self.setup, deal)
        if game.seats != self.setup.seats:
            raise InvalidInput(f"the position must have the seats {', '.join(self.setup.seats)}")
        self.game = game
        self._bots: dict[str, Bot] = {
            seat: make_bot(name, bot_seed(deal, seat)) for seat, name in self._bot_names.items()
        }
        self._knowledge: dict[str, Knowledge] = {}
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._floor = Floor(game)
        self._find_next_agent()

    def observe(self, agent: str) -> dict[str, Any]:
        view = self.game.view(agent)
        knowledge = self._knowledge.get(view.side)
        knowledge = self._knowledge[view.side] = (knowledge or Knowledge(view)).follow(view)
        floor = self._floor
        return {"observation": floor.observation(knowledge), "action_mask": floor.mask(agent)}

    def step(self, action: Any) -> None:
        """A masked-out action raises `IllegalAction` and changes nothing."""
        if self.terminations[self.agent_selection]:
            self._was_dead_step(action)
            return
        self._play(self._floor.take(int(action)))
        self._find_next_agent()

    def _play(self, action: object) -> None:
        if action is not None:
            self.game.play(action, self._floor.seat)
            self._floor = Floor(self.game)

    def _find_next_agent(self) -> None:
        while (seat := self._floor.seat) in self._bots:
            self._play(self._bots[seat].choose(self.game.view(seat)) or self._floor.take(PASS))
        self.agent_selection: str = seat or self.agents[0]
        if outcome := self.game.outcome:
            for agent in self.agents:
                self.rewards[agent] = self._cumulative_rewards[agent] = reward(self.game, agent)
                self.terminations[agent] = True
                self.infos[agent] = dict(outcome.to_json())

    def render(self) -> str:
        """The table as the public sees it."""
        return json.dumps(self.game.view(None).to_json()["table"], indent=1)

    def close(self) -> None:
        """It holds nothing that needs closing."""


def observation_space() -> spaces.Dict:
    return spaces.Dict(
        observation=spaces.Box(0, 1, (SIZE,), np.float32),
        action_mask=spaces.Box(0, 1, (STEPS,), np.int8),
    )
