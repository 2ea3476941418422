from itertools import islice

import numpy as np
import pytest
from playing import COMPILED, states

from fifthstrain import InvalidInput
from fifthstrain.bots.levels import network_of
from fifthstrain.bots.network.model import Network
from fifthstrain.bots.search.deck_odds import DeckOdds
from fifthstrain.bots.search.node import node_at
from fifthstrain.knowledge import Knowledge
from fifthstrain.training import learner, run
from fifthstrain.training.episode import Episode, features_of


def positions(seed):
    return [Knowledge(game.view("p1")) for game in islice(states(seed), 2, 60, 4)]


@pytest.mark.parametrize("seed", range(4))
def test_the_learner_and_the_bots_see_the_same_network(seed):
    network = network_of(None)
    for knowledge in positions(seed):
        [played] = network.evaluator(DeckOdds(knowledge))([node_at(knowledge.scene)])
        learnt = learner.predict(network.weights, features_of(knowledge)[None])[0, 0]
        assert played == pytest.approx(learnt, abs=0.03)


def test_the_learner_learns_which_games_were_won():
    rng = np.random.default_rng(0)
    won, lost = (np.stack([features_of(each) for each in positions(seed)]) for seed in (0, 1))
    episodes = [Episode(won, np.ones(4, np.float32)), Episode(lost, np.zeros(4, np.float32))]
    student = learner.Learner.fresh(rng)
    student.fit(episodes * 300, 2e-3, rng, decay=1)
    assert learner.predict(student.weights, won).min() > 1
    assert learner.predict(student.weights, lost).max() < -1
    assert (
        learner.predict(student.average, won).mean() > learner.predict(student.midway, won).mean()
    )


@pytest.mark.skipif(not COMPILED, reason="whole games of search are too slow for the interpreter")
def test_an_interrupted_training_resumes_to_the_same_weights(tmp_path, monkeypatch):
    for name in ("ROUND", "TEACHER_GAMES", "HANDOVER", "SAMPLED"):
        monkeypatch.setattr(run, name, 3)
    assert [step.games for step in run.TrainingRun(tmp_path / "whole").run(9, 1)] == [3, 6, 9]
    next(run.TrainingRun(tmp_path / "cut").run(9, 1))
    assert [step.games for step in run.TrainingRun(tmp_path / "cut").run(9, 1)] == [6, 9]
    whole, cut = (Network.load(tmp_path / name / "weights.npz") for name in ("whole", "cut"))
    assert whole.hash == cut.hash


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
