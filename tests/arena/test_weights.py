"""Comparing networks, and resuming results that another one began."""

import json
from dataclasses import replace
from importlib.resources import files

import numpy as np
import pytest

from fifthstrain import Setup
from fifthstrain.arena import summary
from fifthstrain.arena.match import Match
from fifthstrain.arena.simulation import simulate
from fifthstrain.bots import weights_hash
from fifthstrain.cli.simulate import with_rival

MATCH = Match(Setup(challenges=(), epidemics=7), "1", "easy")


@pytest.fixture(scope="module")
def perverse(tmp_path_factory):
    """The shipped network, with the liking for each state turned round."""
    with np.load(str(files("fifthstrain.bots") / "weights.npz")) as shipped:
        file = tmp_path_factory.mktemp("weights") / "perverse.npz"
        np.savez(file, **{**shipped, "out": -shipped["out"]})
    return file


def test_two_weight_files_play_the_same_seeds(perverse):
    standings = simulate(with_rival(MATCH, None, None, perverse), 1, map)
    shown = standings.to_json()
    assert shown["weights"] == {"team": weights_hash()}
    assert shown["compared"]["weights"] == {"team": weights_hash(perverse)} != shown["weights"]
    first, second = standings.tallies
    assert (first.lengths, first.outbreaks) != (second.lengths, second.outbreaks)
    assert f"with easy ({perverse}) instead of easy" in summary.verdict(standings)


def test_results_that_other_weights_began_resume_with_a_warning(tmp_path, perverse, caplog):
    def warnings(match, games):
        caplog.clear()
        assert simulate([match], games, map, results=tmp_path / "results.jsonl").games == games
        return [message.rpartition(".jsonl ")[2] for message in caplog.messages]

    other = replace(MATCH, weights=perverse)
    assert warnings(other, 1) == warnings(other, 2) == []
    assert ["game 1." in warning for warning in warnings(MATCH, 3)] == [True]
    assert ["game 3." in warning for warning in warnings(other, 3)] == [True]
    heading = json.loads((tmp_path / "results.jsonl").read_text().partition("\n")[0])
    assert heading["weights"] == [{"team": weights_hash(perverse)}]
