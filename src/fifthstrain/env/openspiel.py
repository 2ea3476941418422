"""The OpenSpiel game `python_fifthstrain`. Importing this module registers it."""

import json
from collections.abc import Callable
from typing import Any

import numpy as np

from fifthstrain.env.arrays import floats
from fifthstrain.env.game_tree import root_of
from fifthstrain.env.observation import SECTIONS, SIZE
from fifthstrain.env.rewards import final_reward
from fifthstrain.env.steps import STEP_NAMES, STEPS
from fifthstrain.game.describe import board_json
from fifthstrain.game.errors import InvalidInput, require
from fifthstrain.game.game import Game
from fifthstrain.game.setup import Setup

pyspiel: Any = require("pyspiel", "openspiel")

# Lists are written with "+" between their ids. No default is empty: OpenSpiel 1.6 cannot read that.
PARAMETERS = {
    "team": 2,
    "epidemics": 4,
    "challenges": "bio-terrorist",
    "box": "brink",
    "roles": "dealt",
    "events": "dealt",
    "house_rules": "none",
    "closed_hands": False,
}
LARGEST_SHUFFLE = 64
GAME_TYPE = pyspiel.GameType(
    short_name="python_fifthstrain",
    long_name="Fifth Strain",
    dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
    chance_mode=pyspiel.GameType.ChanceMode.EXPLICIT_STOCHASTIC,
    information=pyspiel.GameType.Information.IMPERFECT_INFORMATION,
    utility=pyspiel.GameType.Utility.GENERAL_SUM,
    reward_model=pyspiel.GameType.RewardModel.TERMINAL,
    max_num_players=5,
    min_num_players=2,
    provides_information_state_string=True,
    provides_information_state_tensor=False,
    provides_observation_string=True,
    provides_observation_tensor=True,
    parameter_specification=PARAMETERS,
)


def setup_from(parameters: dict[str, Any]) -> Setup:
    fields: dict[str, Any] = PARAMETERS | parameters
    for name in ("challenges", "roles", "events", "house_rules"):
        is_dealt = name in ("roles", "events") and fields[name] in ("", "dealt")
        ids = [word for word in fields[name].split("+") if word not in ("", "none")]
        fields[name] = None if is_dealt else ids
    return Setup(**fields)


class FifthStrainGame(pyspiel.Game):  # type: ignore[misc]
    def __init__(self, params: dict[str, Any] | None = None) -> None:
        self.setup = setup_from(params or {})
        self.root = root_of(self.setup)
        info = pyspiel.GameInfo(
            num_distinct_actions=STEPS,
            max_chance_outcomes=LARGEST_SHUFFLE,
            num_players=len(self.setup.seats),
            min_utility=-1.0,
            max_utility=1.0,
            max_game_length=10_000,
        )
        super().__init__(GAME_TYPE, info, params or {})

    def new_initial_state(self) -> "FifthStrainState":
        return FifthStrainState(self)

    def make_py_observer(self, kind: Any = None, params: Any = None) -> "Observer":
        private = getattr(kind, "private_info", pyspiel.PrivateInfoType.SINGLE_PLAYER)
        if private == pyspiel.PrivateInfoType.ALL_PLAYERS:
            raise InvalidInput("an observer shows one seat's view or the public's, not all seats'")
        is_public = private == pyspiel.PrivateInfoType.NONE
        return Observer(getattr(kind, "perfect_recall", False), is_public)

    def __reduce__(self) -> tuple[Any, ...]:
        return FifthStrainGame, (self.get_parameters(),)


class FifthStrainState(pyspiel.State):  # type: ignore[misc]
    """OpenSpiel clones a state by deep-copying each of its attributes. So it has only one."""

    def __init__(self, spiel: FifthStrainGame) -> None:
        super().__init__(spiel)
        self.node = spiel.root

    @property
    def game(self) -> Game | None:
        """A copy of the truth, once it is dealt."""
        return self.node.game and self.node.game.copy()

    def current_player(self) -> Any:
        if self.node.unpicked:
            return pyspiel.PlayerId.CHANCE
        seat = self.node.queue.seat
        return pyspiel.PlayerId.TERMINAL if seat is None else self.node.setup.seats.index(seat)

    def chance_outcomes(self) -> list[tuple[int, float]]:
        chance = 1 / len(self.node.unpicked)
        return [(place, chance) for place in self.node.unpicked]

    def _legal_actions(self, player: int) -> list[int]:
        return self.node.queue.waiting[0].steps()

    def _apply_action(self, action: int) -> None:
        self.node = self.node.child(action)

    def observation_tensor(self, player: int | None = None) -> list[float]:
        """The same as OpenSpiel's own, which observes a new game each time to learn the size."""
        player = self.current_player() if player is None else player
        seats = self.node.setup.seats
        if not 0 <= player < len(seats):
            raise pyspiel.SpielError(f"an observation needs a player from 0 to {len(seats) - 1}")
        tensor: list[float] = floats(self.node.observe(seats[player])).tolist()
        return tensor

    def resample_from_infostate(
        self, player: int, sampler: Callable[[], float]
    ) -> "FifthStrainState":
        """A state that the player cannot tell from this one. Its `history()` starts empty."""
        if self.node.unpicked:
            raise InvalidInput("a state cannot be resampled in the middle of a shuffle")
        twin = FifthStrainState(self.get_game())
        twin.node = self.node.resampled(self.node.setup.seats[player], repr(sampler()))
        return twin

    def _action_to_string(self, player: int, action: int) -> str:
        return f"pick {action}" if player == pyspiel.PlayerId.CHANCE else str(STEP_NAMES[action])

    def is_terminal(self) -> bool:
        return self.node.game is not None and self.node.game.outcome is not None

    def returns(self) -> list[float]:
        game = self.node.game
        return [final_reward(game, seat) if game else 0.0 for seat in self.node.setup.seats]

    def __str__(self) -> str:
        node = self.node
        return json.dumps([node.game and node.game.position(), node.shuffles, node.own_steps])


class Observer:
    """A seat's view or the public's. With perfect recall, its text is all it has seen and done."""

    def __init__(self, perfect_recall: bool, is_public: bool) -> None:
        self.perfect_recall, self.is_public = perfect_recall, is_public
        self.tensor = np.zeros(SIZE, np.float32)
        self.dict = {name: self.tensor[section] for name, section in SECTIONS.items()}

    def seat_of(self, state: FifthStrainState, player: int) -> str | None:
        return None if self.is_public else state.node.setup.seats[player]

    def set_from(self, state: FifthStrainState, player: int) -> None:
        self.tensor[:] = floats(state.node.observe(self.seat_of(state, player)))

    def string_from(self, state: FifthStrainState, player: int) -> str:
        seat, node = self.seat_of(state, player), state.node
        if node.game is None:
            return f"{seat or 'the public'} waits for the deal"
        if self.perfect_recall:
            return f"[{node.view_as_text(seat)}, {list(node.own_steps[seat] if seat else ())}]"
        view = node.game.view(seat)
        # The board does not settle what is legal: it does not show a cure just made, for one.
        spelt = [STEP_NAMES[step] for step in node.queue.spelt_by(seat)]
        return json.dumps([seat, board_json(view.scene), spelt, list(map(str, view.legal_actions))])


pyspiel.register_game(GAME_TYPE, FifthStrainGame)
