import numpy as np
import pytest
from playing import COMPILED, seeds, states

from fifthstrain.bots.network import Network, as_rows, split
from fifthstrain.bots.search import features
from fifthstrain.bots.search.outlook import Outlook
from fifthstrain.knowledge import Knowledge
from fifthstrain.training import course, learner


@seeds(7)
def test_no_row_of_features_spills_into_the_next(seed):
    for game in states(seed):
        view = game.view("p1")
        describer = features.Describer(Outlook(Knowledge(view)), 2)
        describer.describe(view.scene)
        assert describer.at <= features.WIDTH
        diseases, seats, _ = split(as_rows(describer.features))
        assert not diseases[view.scene.variant.colours :].any()
        assert not seats[len(view.scene.team) :].any()


def test_the_gradients_are_those_of_the_loss():
    dice = np.random.default_rng(0)
    network = learner.Learner.fresh(dice).network()
    rows = dice.integers(0, 16, (8, features.WIDTH), dtype=np.uint8)
    targets = dice.random((8, 4), dtype=np.float32)

    def loss(weights):
        out = Network(weights).layers(*split(rows))[-1].astype(float)
        return ((np.logaddexp(0, out) - targets * out) * learner.IMPORTANCE).sum() / len(rows)

    for name, slope in learner.gradients(network, rows, targets).items():
        nudge = 1e-3 * slope / np.linalg.norm(slope)
        up, down = (
            network.weights | {name: network.weights[name] + way * nudge} for way in (1, -1)
        )
        assert (loss(up) - loss(down)) / 2e-3 == pytest.approx(np.linalg.norm(slope), rel=0.03)


@pytest.mark.skipif(not COMPILED, reason="whole games of search are too slow for the interpreter")
def test_an_interrupted_training_resumes_to_the_same_weights(tmp_path, monkeypatch):
    for name in ("ROUND", "TAUGHT", "WEANING", "STUDIED"):
        monkeypatch.setattr(course, name, 3)
    assert [step.games for step in course.Course(tmp_path / "whole").run(9, 1)] == [3, 6, 9]
    next(course.Course(tmp_path / "cut").run(9, 1))
    assert [step.games for step in course.Course(tmp_path / "cut").run(9, 1)] == [6, 9]
    whole, cut = (Network.load(tmp_path / name / "weights.npz") for name in ("whole", "cut"))
    assert all(np.array_equal(whole.weights[name], cut.weights[name]) for name in whole.weights)
