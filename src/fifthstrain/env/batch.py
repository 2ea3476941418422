"""Many Gymnasium environments in one process, whose arrays are made in one go."""

from typing import Any

import numpy as np
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from fifthstrain.env.agent_table import seen_at
from fifthstrain.env.arrays import step_number, with_mask
from fifthstrain.env.single_agent import SeatEnv
from fifthstrain.game import checks
from fifthstrain.game.errors import InvalidInput

Arrays = dict[str, NDArray[Any]]
Flags = NDArray[np.bool_]


class BatchEnv(VectorEnv[Arrays, Any, Any]):
    """It gives what `SyncVectorEnv` would. The step after an episode's last begins the next."""

    metadata = {**SeatEnv.metadata, "autoreset_mode": AutoresetMode.NEXT_STEP}  # noqa: RUF012

    def __init__(self, envs: list[SeatEnv]) -> None:
        self.envs, self.num_envs, self.render_mode = envs, len(envs), envs[0].render_mode
        self.single_action_space = envs[0].action_space
        self.single_observation_space = envs[0].observation_space
        self.action_space = batch_space(self.single_action_space, len(envs))
        self.observation_space = batch_space(self.single_observation_space, len(envs))
        self._has_ended = [False] * len(envs)

    def reset(
        self, *, seed: Any = None, options: dict[str, Any] | None = None
    ) -> tuple[Arrays, dict[str, Any]]:
        """One seed stands for that one and the next. The option `reset_mask` picks environments."""
        count, seed = self.num_envs, checks.plain(seed)
        if isinstance(seed, int) and not isinstance(seed, bool):
            seed = list(range(seed, seed + count))
        seeds = self._one_each([None] * count if seed is None else seed, "seeds")
        picks = checks.mapping(options or {}, "options").get("reset_mask", [True] * count)
        infos: dict[str, Any] = {}
        for index, is_picked in enumerate(self._one_each(picks, "reset_mask")):
            if is_picked:
                infos = self._add_info(infos, self.envs[index].begin(seeds[index], options), index)
                self._has_ended[index] = False
        return self._seen(), infos

    def step(
        self, actions: Any
    ) -> tuple[Arrays, NDArray[np.float64], Flags, Flags, dict[str, Any]]:
        steps = [step_number(action) for action in self._one_each(actions, "actions")]
        rewards = np.zeros(self.num_envs)
        are_over, gave_up = np.zeros(self.num_envs, bool), np.zeros(self.num_envs, bool)
        infos: dict[str, Any] = {}
        for index, env in enumerate(self.envs):
            if self._has_ended[index]:
                self._has_ended[index], info = False, env.begin(None, None)
            else:
                rewards[index], is_over, gives_up, info = env.advance(steps[index])
                if is_over or gives_up:
                    are_over[index], gave_up[index], self._has_ended[index] = (
                        is_over,
                        gives_up,
                        True,
                    )
            if info:
                infos = self._add_info(infos, info, index)
        return self._seen(), rewards, are_over, gave_up, infos

    def render(self) -> Any:
        return self.call("render")

    def call(self, name: str, *args: Any, **kwargs: Any) -> tuple[Any, ...]:
        """Each environment's answer to a method, or its attribute of that name."""
        found = [getattr(env, name) for env in self.envs]
        return tuple(each(*args, **kwargs) if callable(each) else each for each in found)

    get_attr = call

    def _one_each(self, given: object, what: str) -> list[Any]:
        items = checks.sequence(checks.plain(given), what)
        if len(items) != self.num_envs:
            raise InvalidInput(f"{what} must have {self.num_envs} entries, not {len(items)}")
        return list(items)

    def _seen(self) -> Arrays:
        flat = with_mask(*seen_at([env.check_reset() for env in self.envs]))
        return {name: array.reshape(self.num_envs, -1) for name, array in flat.items()}
