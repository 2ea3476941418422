"""The OpenSpiel game `python_fifthstrain`. Importing this module registers it.

Every shuffle is explicit chance: a run of chance nodes, each of which picks the next card.
"""

import json
from typing import Any

import numpy as np

from fifthstrain.env.floor import Floor, reward
from fifthstrain.env.observation import SECTIONS, SIZE
from fifthstrain.env.steps import STEP_NAMES, STEPS
from fifthstrain.game.extras import require
from fifthstrain.game.game import Game
from fifthstrain.game.setup import Setup, lay_out
from fifthstrain.knowledge import Knowledge
from fifthstrain.rules.action import Action
from fifthstrain.rules.chance import SeededChance

pyspiel: Any = require("pyspiel", "openspiel")

# Lists are written with "+" between their ids. An empty `roles` or `events` means dealt.
PARAMETERS = {
    "team": 2,
    "epidemics": 4,
    "challenges": "bio-terrorist",
    "box": "brink",
    "roles": "",
    "events": "",
    "house_rules": "",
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
        is_dealt = name in ("roles", "events") and not fields[name]
        ids = [word for word in fields[name].split("+") if word not in ("", "none")]
        fields[name] = None if is_dealt else ids
    return Setup(**fields)


class FifthStrainGame(pyspiel.Game):  # type: ignore[misc]
    def __init__(self, params: dict[str, Any] | None = None) -> None:
        self.setup = setup_from(params or {})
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
        return Observer(getattr(kind, "perfect_recall", False))


class FifthStrainState(pyspiel.State):  # type: ignore[misc]
    """Tries the deal, or an action, on a copy, and asks chance for each shuffle that it met."""

    def __init__(self, spiel: FifthStrainGame) -> None:
        super().__init__(spiel)
        self.setup = spiel.setup
        self.game: Game | None = None
        self.floor: Floor | None = None
        self.pending: tuple[Action, str | None] | None = None
        self.shuffles: list[list[int]] = []
        self.unpicked: list[int] = []
        self.own_steps: dict[str, list[int]] = {seat: [] for seat in self.setup.seats}
        self.go_on()

    def go_on(self) -> None:
        if self.game is None or self.pending is None:
            chance = SeededChance("", script=self.shuffles)
            opening = lay_out(self.setup, chance)
            needed = chance.results
            game = Game(opening, chance, self.setup)
        else:
            game = self.game.copy()
            needed = game.play_with_shuffles(*self.pending, self.shuffles)
        if len(needed) > len(self.shuffles):
            self.unpicked = sorted(needed[len(self.shuffles)])
            self.shuffles.append([])
        else:
            self.game, self.floor, self.pending, self.shuffles = game, Floor(game), None, []

    def current_player(self) -> Any:
        if self.unpicked or self.floor is None:
            return pyspiel.PlayerId.CHANCE
        seat = self.floor.seat
        return pyspiel.PlayerId.TERMINAL if seat is None else self.setup.seats.index(seat)

    def chance_outcomes(self) -> list[tuple[int, float]]:
        return [(place, 1 / len(self.unpicked)) for place in self.unpicked]

    def _legal_actions(self, player: int) -> list[int]:
        assert self.floor is not None
        return list(np.flatnonzero(self.floor.mask(self.setup.seats[player])).tolist())

    def _apply_action(self, action: int) -> None:
        if self.unpicked or self.floor is None:
            self.unpicked.remove(action)
            self.shuffles[-1].append(action)
            if len(self.unpicked) == 1:
                self.shuffles[-1].append(self.unpicked.pop())
                self.go_on()
            return
        seat = str(self.floor.seat)
        completed = self.floor.take(action)
        self.own_steps[seat].append(action)
        if completed is not None:
            self.pending = completed, seat
            self.go_on()

    def _action_to_string(self, player: int, action: int) -> str:
        return f"pick {action}" if player == pyspiel.PlayerId.CHANCE else str(STEP_NAMES[action])

    def is_terminal(self) -> bool:
        return self.game is not None and self.game.outcome is not None

    def returns(self) -> list[float]:
        return [reward(self.game, seat) if self.game else 0.0 for seat in self.setup.seats]

    def __str__(self) -> str:
        position = self.game.position() if self.game else None
        return json.dumps([position, self.shuffles, self.own_steps])


class Observer:
    """Always a seat's own view. With perfect recall, all that it has seen and done, as text."""

    def __init__(self, perfect_recall: bool) -> None:
        self.perfect_recall = perfect_recall
        self.tensor = np.zeros(SIZE, np.float32)
        self.dict = {name: self.tensor[section] for name, section in SECTIONS.items()}

    def set_from(self, state: FifthStrainState, player: int) -> None:
        self.tensor.fill(0)
        if state.game and state.floor:
            view = state.game.view(state.setup.seats[player])
            self.tensor[:] = state.floor.observation(Knowledge(view))

    def string_from(self, state: FifthStrainState, player: int) -> str:
        seat = state.setup.seats[player]
        if state.game is None:
            return f"{seat} waits for the deal"
        view = state.game.view(seat).to_json()
        seen = [view, state.own_steps[seat]] if self.perfect_recall else [seat, view["table"]]
        return json.dumps(seen)


pyspiel.register_game(GAME_TYPE, FifthStrainGame)
