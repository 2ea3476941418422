"""Many Gymnasium environments in one process, whose arrays are made in one go."""

from operator import or_
from typing import Any

import numpy as np
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from fifthstrain.env.agent_table import Transition
from fifthstrain.env.arrays import step_number, with_mask
from fifthstrain.env.single_agent import SeatEnv
from fifthstrain.game import checks
from fifthstrain.game.errors import InvalidInput

Arrays = dict[str, NDArray[Any]]
Batch = tuple[Arrays, NDArray[np.float64], NDArray[np.bool_], NDArray[np.bool_], dict[str, Any]]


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
        """The seed n stands for n, n + 1 and so on. The option `reset_mask` picks environments."""
        count, seed = self.num_envs, checks.plain(seed)
        if isinstance(seed, int) and not isinstance(seed, bool):
            seed = list(range(seed, seed + count))
        seeds = self._one_each([None] * count if seed is None else seed, "seeds")
        picks = checks.mapping(options or {}, "options").get("reset_mask", [True] * count)
        transitions = [
            env.begin(own_seed, options) if is_picked else env.table.transition(0.0, {})
            for env, own_seed, is_picked in zip(
                self.envs, seeds, self._one_each(picks, "reset_mask"), strict=True
            )
        ]
        seen, *_, infos = self._batched(transitions)
        return seen, infos

    def step(self, actions: Any) -> Batch:
        steps = self._one_each(actions, "actions")
        if set(map(type, steps)) != {int}:
            steps = list(map(step_number, steps))
        return self._batched(
            [
                env.begin(None, None) if has_ended else env.check_reset().step(step)
                for env, step, has_ended in zip(self.envs, steps, self._has_ended, strict=True)
            ]
        )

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

    def _batched(self, transitions: list[Transition]) -> Batch:
        cells, masks, rewards, are_over, gave_up, own_infos = zip(*transitions, strict=True)
        self._has_ended = list(map(or_, are_over, gave_up))
        flat = with_mask(bytearray().join(cells), bytearray().join(masks))
        seen = {name: array.reshape(self.num_envs, -1) for name, array in flat.items()}
        infos: dict[str, Any] = {}
        for index, info in enumerate(own_infos):
            if info:
                infos = self._add_info(infos, info, index)
        if self.render_mode == "human":
            self.render()
        return seen, np.array(rewards), np.array(are_over), np.array(gave_up), infos
