"""Comparing networks, and resuming results that another one began."""

import re
import shutil
from dataclasses import replace
from importlib.resources import files
from pathlib import Path

import numpy as np
import pytest

from fifthstrain import InvalidInput, Setup
from fifthstrain.arena import summary
from fifthstrain.arena.match import Match
from fifthstrain.arena.simulation import play_games, simulate
from fifthstrain.bots import weights_hash
from fifthstrain.cli.simulate import simulate as simulate_command
from fifthstrain.cli.simulate import with_rival

MATCH = Match(Setup(challenges=(), epidemics=7), "1", "easy")


@pytest.fixture(scope="module")
def perverse(tmp_path_factory):
    """The shipped weights, with the cooperative liking for each state turned round."""
    with np.load(str(files("fifthstrain.bots") / "weights.npz")) as shipped:
        file = tmp_path_factory.mktemp("weights") / "perverse.npz"
        np.savez(file, **{**shipped, "cooperative out": -shipped["cooperative out"]})
    return file


def test_two_weight_files_play_the_same_seeds(perverse):
    standings = simulate(with_rival(MATCH, None, None, perverse), 1, map)
    shown = standings.to_json()
    assert shown["weights"] == {"team": weights_hash()}
    assert shown["compared"]["weights"] == {"team": weights_hash(perverse)} != shown["weights"]
    first, second = standings.tallies
    assert (first.lengths, first.outbreaks) != (second.lengths, second.outbreaks)
    assert f"with easy ({perverse}) instead of easy" in summary.verdict(standings)


def test_other_weights_can_read_a_file_of_results_but_not_add_to_it(tmp_path, perverse):
    file, other = tmp_path / "results.jsonl", replace(MATCH, weights=perverse)
    for games in (1, 2):
        assert simulate([other], games, map, results=file).games == games
    before = file.read_bytes()
    with pytest.raises(InvalidInput, match=f"other weights .{weights_hash(perverse)}."):
        simulate([MATCH], 3, map, results=file)
    assert file.read_bytes() == before
    read = simulate([MATCH], 2, map, results=file)
    assert read.to_json()["weights"] == {"team": weights_hash(perverse)}
    assert weights_hash(perverse) in summary.describe_bots(read.tallies[0])


def test_a_worker_with_other_weights_is_counted_apart(tmp_path, perverse):
    """As on a cluster, or when training writes the file anew during a run."""

    def other_machine(_, tasks):
        return (play_games([replace(MATCH, weights=perverse)], False, task) for task in tasks)

    file = tmp_path / "results.jsonl"
    simulate([MATCH], 1, map, results=file)
    simulate([MATCH], 2, other_machine, results=file)
    shown = simulate([MATCH], 3, map, results=file).to_json()
    assert (shown["games"], shown["weights"]) == (3, None)
    parts = [(part["games"], part["weights"]["team"]) for part in shown["by_weights"]]
    assert parts == [(2, weights_hash()), (1, weights_hash(perverse))]


def test_games_whose_weights_were_not_noted_are_shown_apart(tmp_path, capsys):
    file = shutil.copy(Path(__file__).parents[1] / "fixtures/0.1.0/results-plain.jsonl", tmp_path)
    page = tmp_path / "report.html"
    bots = {"team_bot": "easy", "terrorist_bot": "spreader"}
    simulate_command(games=4, seed="1", jobs=1, results=Path(file), report=page, **bots)
    printed = capsys.readouterr().out
    assert re.findall(r"(\d) games: .*\s+(.*) team against", printed) == [
        ("3", "easy (weights unknown)"),
        ("1", "easy"),
    ]
    assert re.findall(r"(\d) games</h2>", page.read_text("utf-8")) == ["3", "1"]
