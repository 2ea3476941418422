import random

import pytest

pyspiel = pytest.importorskip("pyspiel", reason="OpenSpiel is not installed")

from open_spiel.python import rl_environment  # noqa: E402
from open_spiel.python.algorithms import tabular_qlearner  # noqa: E402

import fifthstrain.env.openspiel  # noqa: E402, F401
from fifthstrain import Game  # noqa: E402


@pytest.mark.parametrize(
    ("challenges", "serialize"), [("bio-terrorist+virulent-strain", False), ("mutation", True)]
)
def test_openspiels_own_simulation_test(challenges, serialize):
    game = pyspiel.load_game("python_fifthstrain", {"challenges": challenges, "epidemics": 7})
    pyspiel.random_sim_test(game, num_sims=1, serialize=serialize, verbose=False)


def test_all_chance_is_explicit():
    def played(seed):
        dice = random.Random(seed)
        state = pyspiel.load_game("python_fifthstrain").new_initial_state()
        while not state.is_terminal():
            state.apply_action(dice.choice(state.legal_actions()))
        return state

    state = played(1)
    assert str(state) == str(played(1))
    assert state.game.record()["opening"] != played(2).game.record()["opening"]
    assert Game.from_record(state.game.record()).position() == state.game.position()


def test_q_learning_plays_it_from_observations():
    table = rl_environment.Environment(
        "python_fifthstrain", observation_type=rl_environment.ObservationType.OBSERVATION
    )
    steps = table.action_spec()["num_actions"]
    agents = [tabular_qlearner.QLearner(player, steps) for player in range(table.num_players)]
    now = table.reset()
    while not now.last():
        now = table.step([agents[now.observations["current_player"]].step(now).action])
    assert now.rewards in ([1, 1, -1], [-1, -1, 1], [-1, -1, -1])
