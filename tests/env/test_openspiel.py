import copy
import json
import pickle
import random

import numpy as np
import pytest
from playing import COMPILED, seeds

pyspiel = pytest.importorskip("pyspiel", reason="OpenSpiel is not installed")

from open_spiel.python import rl_environment  # noqa: E402
from open_spiel.python.algorithms import ismcts, mcts, tabular_qlearner  # noqa: E402
from open_spiel.python.observation import make_observation  # noqa: E402

import fifthstrain.env.openspiel  # noqa: E402, F401
from fifthstrain import Game  # noqa: E402
from fifthstrain.env.arrays import floats  # noqa: E402
from fifthstrain.env.observation import observe  # noqa: E402
from fifthstrain.knowledge import Knowledge  # noqa: E402
from fifthstrain.rules.cards import EVENT_IDS  # noqa: E402


@pytest.mark.parametrize(
    ("challenges", "serialize"), [("bio-terrorist+virulent-strain", False), ("mutation", True)]
)
def test_openspiels_own_simulation_test(challenges, serialize):
    game = pyspiel.load_game("python_fifthstrain", {"challenges": challenges, "epidemics": 7})
    pyspiel.random_sim_test(game, num_sims=1, serialize=serialize, verbose=False)


def test_all_chance_is_explicit():
    def played(seed):
        rng = random.Random(seed)
        state = pyspiel.load_game("python_fifthstrain").new_initial_state()
        while not state.is_terminal():
            state.apply_action(rng.choice(state.legal_actions()))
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


def random_states(seed, **parameters):
    """Each decision of a game. It likes the first steps, which begin actions that are spelt out."""
    rng = random.Random(seed)
    state = pyspiel.load_game("python_fifthstrain", parameters).new_initial_state()
    while not state.is_terminal():
        legal = state.legal_actions()
        if not state.is_chance_node():
            yield state
        state.apply_action(rng.choice(rng.choice([legal, legal[:3]])))


@pytest.mark.parametrize("seed", [0, 1])
def test_a_resampled_state_looks_the_same_to_its_player_and_hides_the_rest(seed):
    sampler, moved = random.Random(seed).random, set()
    for state in random_states(seed, team=3, events="+".join(EVENT_IDS), closed_hands=seed == 1):
        for player in (state.current_player(), int(4 * sampler())):
            twin = state.resample_from_infostate(player, sampler)
            assert twin.information_state_string(player) == state.information_state_string(player)
            assert twin.observation_tensor(player) == state.observation_tensor(player)
            own_steps = list(twin.node.own_steps.values())
            assert sum(map(len, own_steps)) == len(own_steps[player])
            if player == state.current_player():
                assert (twin.current_player(), twin.legal_actions()) == (
                    player,
                    state.legal_actions(),
                )
            if twin.game.position()["terrorist"] != state.game.position()["terrorist"]:
                moved.add(player)
    assert moved == {0, 1, 2}


@pytest.mark.skipif(not COMPILED, reason="whole games of search are too slow for the interpreter")
def test_ismcts_plays_a_whole_game():
    game = pyspiel.load_game("python_fifthstrain", {"epidemics": 7})
    rng = np.random.RandomState(1)
    bot = ismcts.ISMCTSBot(game, mcts.RandomRolloutEvaluator(1, rng), 2, 3, random_state=rng)
    state = game.new_initial_state()
    while not state.is_terminal():
        is_chance = state.is_chance_node()
        state.apply_action(rng.choice(state.legal_actions()) if is_chance else bot.step(state))
    assert Game.from_record(state.game.record()).outcome


@pytest.mark.parametrize("recall", [False, True])
def test_a_public_observer_shows_no_secret(recall):
    state = next(state for state in random_states(1) if state.game.move_count)
    kind = pyspiel.IIGObservationType(True, recall, pyspiel.PrivateInfoType.NONE)
    observer = make_observation(state.get_game(), kind)
    observer.set_from(state, 2)
    assert state.game.position()["terrorist"]["city"]
    assert not observer.dict["bt"][: 48 + 61].any()
    assert observer.string_from(state, 2) == observer.string_from(state, 0)
    shown = json.loads(observer.string_from(state, 2))
    assert (shown[0]["table"] if recall else shown[1]) == state.game.view(None).to_json()["table"]


@seeds(4)
def test_equal_observation_strings_have_equal_legal_actions(seed):
    legal = {}
    for state in random_states(seed, events="+".join(EVENT_IDS)):
        now = state.legal_actions()
        assert legal.setdefault(state.observation_string(), now) == now


def test_a_pickled_game_and_state_keep_their_setup():
    state = next(random_states(1, team=3, challenges="mutation+virulent-strain", closed_hands=True))
    game = state.get_game()
    for twin in (pickle.loads(pickle.dumps(game)), copy.deepcopy(game)):
        assert (twin.setup, twin.new_initial_state().node.setup) == (game.setup, game.setup)
    twin = pickle.loads(pickle.dumps(state))
    assert (str(twin), twin.get_game().setup) == (str(state), game.setup)
    assert twin.resample_from_infostate(0, random.random).node.setup == game.setup


@seeds(4)
def test_clones_go_their_own_ways_and_observe_as_if_from_nothing(seed):
    rng = random.Random(seed)
    for state in random_states(seed, events="+".join(EVENT_IDS)):
        if rng.random() < 0.8:
            continue
        before, twin = str(state), state.clone()
        assert twin.history() == state.history()
        while not twin.is_terminal() and (twin.is_chance_node() or rng.random() < 0.9):
            twin.apply_action(rng.choice(twin.legal_actions()))
        for each in (twin, state):
            view = each.game.view(each.game.seats[player := rng.randrange(3)])
            spelt = each.node.queue.spelt_by(view.seat)
            expected = floats(observe(Knowledge(view), spelt)).tolist()
            assert each.observation_tensor(player) == expected
            assert pyspiel.State.observation_tensor(each, player) == expected
            assert json.loads(each.information_state_string(player))[0] == view.to_json()
        assert str(state) == before


def test_chance_has_no_observation():
    with pytest.raises(pyspiel.SpielError, match="needs a player"):
        pyspiel.load_game("python_fifthstrain").new_initial_state().observation_tensor()
