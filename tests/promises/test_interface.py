"""Programs written against the docs of release 0.1.0 keep working. Add to this; change nothing."""

import copy
import json
import pickle
import random

import pytest
from browser.rig import Server
from promises import samples
from promises.client import client_of
from promises.released import FOLDER, fixture, lost
from promises.tour import tour

import fifthstrain
from fifthstrain import Action, Game, IllegalAction, InvalidInput, Outcome, Setup, View, make_bot
from fifthstrain.env import SECTIONS, STEP_NAMES, env, single_agent_env, steps_of
from fifthstrain.knowledge import Knowledge

ANSWERS = fixture("answers.json")
OWN_BOT = "examples.my_bot:Janitor"
FLAGS = {
    "serve": "--host --port --data --bot --open",
    "simulate": "--games --seed --team-bot --terrorist-bot --compare-team-bot --jobs --cluster "
    "--compare-terrorist-bot --results --records --report --json --team --epidemics --challenges "
    "--box --roles --events --house-rules --closed-hands",
    "replay": "--json",
    "train": "--games --jobs",
}


def test_every_route_and_message_does_and_answers_what_it_did(tmp_path, monkeypatch):
    monkeypatch.chdir(samples.ROOT)
    with Server(tmp_path, "--host", "127.0.0.1", "--bot", OWN_BOT) as server:
        with client_of(server) as client:
            assert sorted(set(ANSWERS["server"]) - tour(client)) == []
            assert OWN_BOT in client.call("GET /api/info")["bots"]
        assert (tmp_path / "tables.sqlite3").exists()


def test_the_setup_has_its_fields_and_defaults():
    defaults = {"team": 2, "epidemics": 4, "challenges": ("bio-terrorist",), "box": "brink"}
    defaults |= {"roles": None, "events": None, "house_rules": (), "closed_hands": False}
    assert Setup(**defaults) == Setup()
    assert {name: getattr(Setup(), name) for name in defaults} == defaults
    with pytest.raises(InvalidInput, match="epidemics"):
        Setup(epidemics=3)


def test_a_game_has_its_methods_and_arguments():
    game = Game.new(setup=Setup(roles=["medic", None]), seed=7)
    assert (game.seats, game.to_move, game.outcome) == (("p1", "p2", "bt"), "bt", None)
    assert game.position() == Game.new(Setup(roles=["medic", None]), "7").position()
    assert Game.new(Setup()).position() != Game.new(Setup(), seed=None).position()
    game.play(action="  START   Mailand", seat="bt")
    twin, action = game.copy(), game.legal_actions(seat=None)[0]
    with pytest.raises(IllegalAction, match="Tokyo is not linked to Atlanta"):
        game.play("drive Tokio")
    game.play(pickle.loads(pickle.dumps(action)))
    assert twin.position() != game.position()
    for same in (
        Game.from_position(position=game.position(), seed=0),
        Game.from_record(record=game.record()),
        pickle.loads(pickle.dumps(game)),
    ):
        assert same.position() == game.position()
    assert isinstance(action, Action)
    assert all(issubclass(error, ValueError) for error in (IllegalAction, InvalidInput))
    assert {"Bot", "View", "Outcome"} <= set(fifthstrain.__all__)


def test_a_view_has_its_fields():
    game = Game.from_position(fixture("positions.json")["terrorist"]["position"])
    for seat, side in ((None, "public"), ("p1", "team"), ("bt", "terrorist")):
        view = pickle.loads(pickle.dumps(game.view(seat=seat)))
        assert isinstance(view, View)
        assert (view.seat, view.side, view.to_move) == (seat, side, "bt")
        assert view.to_json()["legal_actions"] == [str(action) for action in view.legal_actions]
    knowledge = Knowledge(game.view("p1"))
    game.play("end")
    knowledge.follow(game.view("p1"))
    assert knowledge.summary() == Knowledge(view=game.view("p1")).summary()
    record = fixture("records/arena.json")
    assert sorted(set(ANSWERS["views"]) - samples.shapes_of_views(record)) == []
    outcome = Game.from_record(record).outcome
    assert isinstance(outcome, Outcome)
    assert {"winner": outcome.winner, "reason": outcome.reason} == record["outcome"]


@pytest.mark.parametrize("name", ["random", "easy", "standard", "expert", "spreader"])
def test_a_bot_keeps_its_name_and_plays_either_side(name):
    game = Game.new(Setup(), 7)
    for _ in range(2):
        view = game.view(game.to_move)
        action = make_bot(name=name, seed=1).choose(view=view)
        assert action in view.legal_actions
        game.play(action)


def test_an_agent_observes_and_acts_as_before():
    then = copy.deepcopy(ANSWERS["environment"])
    del then["seen"]["next_infections"]  # Its chances were wrong; see knowledge/test_counter.py.
    del then["seen"]["could_be"]  # Its likelihoods now learn from his habits.
    assert lost(then, samples.environment()) == []


def test_the_environment_has_its_arguments():
    table = env(setup=Setup(team=3), bots={"bt": "easy"})
    table.reset(seed=7)
    assert table.agents == ["p1", "p2", "p3"]
    assert table.game.record()["opening"] == Game.new(Setup(team=3), 7).record()["opening"]
    assert table.action_space("p1").n == len(STEP_NAMES) == 424
    assert isinstance(table.render(), str)
    with pytest.raises(IllegalAction):
        table.step(STEP_NAMES.index("drive tokyo"))
    position = Game.new(Setup(), 1).position()
    table = env()
    table.reset(options={"position": position})
    assert table.game.position() == position
    start = next(action for action in table.game.legal_actions() if str(action) == "start lima")
    assert [STEP_NAMES[step] for step in steps_of(action=start)] == ["start", "lima", "."]


def test_the_single_agent_environment_has_its_arguments():
    seat = single_agent_env(setup=Setup(), seat="bt", others="random")
    seen, _ = seat.reset(seed=1)
    assert seen["observation"][SECTIONS["me"]].tolist() == [0, 0, 0, 0, 0, 1]
    _, reward, is_over, _, info = seat.step(STEP_NAMES.index("drive tokyo"))
    assert (reward, is_over, "refused" in info) == (0, False, True)
    while not is_over:
        seen, reward, is_over, _, info = seat.step(seen["action_mask"].argmax())
    assert reward == (1 if info["winner"] == "terrorist" else -1)


def test_openspiel_has_its_game_and_parameters():
    pyspiel = pytest.importorskip("pyspiel", reason="OpenSpiel is not installed")
    import fifthstrain.env.openspiel  # noqa: F401

    fields = {"team": 3, "epidemics": 5, "challenges": "mutation+virulent-strain", "box": "base"}
    fields |= {"roles": "medic+scientist+researcher", "events": "none", "closed_hands": True}
    game = pyspiel.load_game("python_fifthstrain", fields | {"house_rules": "give-only"})
    state, rng = game.new_initial_state(), random.Random(1)
    while not state.is_terminal():
        state.apply_action(rng.choice(state.legal_actions()))
    assert state.returns() == [-1, -1, -1]
    assert "scientist" in state.information_state_string(0)
    assert len(state.observation_tensor(0)) == ANSWERS["environment"]["sections"]["spelt"][1]


@pytest.mark.parametrize("name", FLAGS)
def test_a_command_has_its_flags(name):
    assert set(FLAGS[name].split()) <= set(samples.output(name, "--help").split())


def test_simulate_compares_and_writes_its_files(tmp_path):
    flags = f"--games 2 --seed 1 --jobs 2 --team-bot random --compare-team-bot {OWN_BOT}"
    files = ["--records", tmp_path / "games", "--report", tmp_path / "report.html"]
    printed = samples.output("simulate", *flags.split(), "--challenges", "none", *files)
    assert "Team wins" in printed
    record = json.loads((tmp_path / "games/game-000002.json").read_text("utf-8"))
    assert (record["opening"]["chance"]["seed"], record["notes"]["game"]) == ("1/2", 2)
    assert "<svg" in (tmp_path / "report.html").read_text("utf-8")


def test_replay_tells_a_record_in_any_unicode_or_refuses_it(tmp_path):
    record = fixture("records/table.json")
    (file := tmp_path / "game.json").write_text(
        json.dumps(record, indent=1), "utf-16", None, "\r\n"
    )
    assert "Turn 2" in samples.output("replay", file)
    assert json.loads(samples.output("replay", file, "--json"))["phase"] == "over"
    refused = samples.command("replay", FOLDER / "positions.json")
    assert (refused.returncode, refused.stdout, "record" in refused.stderr) == (2, "", True)
