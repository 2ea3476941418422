from itertools import islice

import numpy as np
import pytest
from playing import COMPILED, shipped_floats, states

from fifthstrain import Game, InvalidInput, Setup, make_bot
from fifthstrain.bots import weights_hash
from fifthstrain.bots.core.deck_odds import DeckOdds
from fifthstrain.bots.core.node import node_at
from fifthstrain.bots.levels import network_of
from fifthstrain.bots.team.planner import Planner
from fifthstrain.knowledge import Knowledge
from fifthstrain.training import learner, run, selfplay
from fifthstrain.training.episode import Episode, features_of
from fifthstrain.training.revival import revived


def positions(seed):
    return [Knowledge(game.view("p1")) for game in islice(states(seed), 2, 60, 4)]


@pytest.mark.parametrize("seed", range(4))
def test_the_learner_and_the_bots_see_the_same_network(seed):
    network = network_of(None)
    for knowledge in positions(seed):
        [played] = network.evaluator(DeckOdds(knowledge))([node_at(knowledge.scene)])
        learnt = learner.predict(shipped_floats(), features_of(knowledge)[None])[0, 0]
        assert played == pytest.approx(learnt, abs=0.03)


def test_the_learner_learns_which_games_were_won():
    rng = np.random.default_rng(0)
    won, lost = (np.stack([features_of(each) for each in positions(seed)]) for seed in (0, 1))
    twins = Episode(won, np.ones(4, np.float32)), Episode(lost, np.zeros(4, np.float32))
    student = learner.Learner.fresh(rng)
    before = learner.predict(student.average, won).mean()
    student.fit([twins] * 600, 2e-3, rng, decay=1)
    assert learner.predict(student.weights, won).min() > 1
    assert learner.predict(student.weights, lost).max() < -1
    assert learner.predict(student.average, won).mean() > before


def test_a_target_mixes_what_comes_later_and_needs_a_result_or_a_later_state():
    values = np.array([0.2, 0.4, 0.8])
    assert learner.lambda_returns(values, 1.0, 0.5) == pytest.approx([0.65, 0.9, 1.0])
    assert learner.lambda_returns(values, None, 0.5)[:2] == pytest.approx([0.6, 0.8])


def test_a_state_is_paired_with_its_twin_while_both_have_a_target():
    went_on, ended = Episode(np.zeros((4, 1)), None), Episode(np.zeros((2, 1)), np.ones(4))
    pairs = learner.paired([(went_on, ended), (ended, ended)])
    assert pairs.tolist() == [[0, 4], [1, 5], [2, 2], [6, 8], [7, 9]]


def test_dormant_units_fire_again_and_the_values_stay():
    rng = np.random.default_rng(0)
    batch = np.stack([features_of(each) for seed in (0, 1) for each in positions(seed)])
    old = learner.Learner.fresh(rng).weights
    old["hidden"][:, :16] = -1
    new = revived(old, batch, rng)
    assert learner.predict(new, batch) == pytest.approx(learner.predict(old, batch), abs=0.01)
    only_those = np.zeros_like(old["out"])
    only_those[:16] = 1
    assert not learner.predict(old | {"out": only_those}, batch).any()
    assert learner.predict(new | {"out": only_those}, batch).all()


def test_twins_draw_the_same_cards():
    planner = Planner(network_of(None), selfplay.EFFORT)
    line = selfplay.Line(Game.new(Setup(challenges=(), events=()), 1), planner, make_bot("random"))
    plans, twin = line.next_plans(), line.fork()
    one, other = line.play(plans[0], 2), twin.play(plans[-1], 2)
    assert (one.states != other.states).any()

    def drawn(game):
        return [fact.cards for fact in game.view("p1").facts if fact.kind == "draw"]

    assert drawn(line.game) == drawn(twin.game) != []


@pytest.mark.skipif(not COMPILED, reason="whole games of search are too slow for the interpreter")
def test_an_interrupted_training_resumes_to_the_same_weights(tmp_path, monkeypatch):
    for name in ("ROUND", "TEACHER_GAMES", "HANDOVER", "SAMPLED", "RESTART"):
        monkeypatch.setattr(run, name, 3)
    assert [step.games for step in run.TrainingRun(tmp_path / "whole").run(9, 1)] == [3, 6, 9]
    next(run.TrainingRun(tmp_path / "cut").run(9, 1))
    assert [step.games for step in run.TrainingRun(tmp_path / "cut").run(9, 1)] == [6, 9]
    whole, cut = (weights_hash(tmp_path / name / "weights.npz") for name in ("whole", "cut"))
    assert whole == cut


@pytest.mark.parametrize(
    ("file", "message"),
    [("checkpoint.npz", "trained for other features"), ("weights.npz", "no checkpoint")],
)
def test_a_folder_that_cannot_be_resumed_is_refused_and_left_untouched(tmp_path, file, message):
    np.savez(tmp_path / file, games=400, design="0123456789ab")
    before = (tmp_path / file).read_bytes()
    with pytest.raises(InvalidInput, match=message) as refusal:
        run.TrainingRun(tmp_path)
    assert str(tmp_path) in str(refusal.value)
    assert [each.read_bytes() for each in tmp_path.iterdir()] == [before]
