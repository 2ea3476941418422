import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

from fifthstrain import Game, __version__
from fifthstrain.cli import main

ROOT = Path(__file__).parents[2]
RECORD = ROOT / "tests/fixtures/record-v1.json"


def quick(*flags):
    """The command for some fast games. The flags take the place of these."""
    usual = {"--seed": 1, "--team-bot": "random", "--terrorist-bot": "random", "--jobs": 1}
    kept = [word for pair in usual.items() if pair[0] not in flags for word in pair]
    return [str(word) for word in ("simulate", *kept, *flags)]


@pytest.fixture
def run(monkeypatch, capsys):
    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["fifthstrain", *map(str, arguments)])
        with pytest.raises(SystemExit) as stop:
            main()
        return stop.value.code, *capsys.readouterr()

    return run


def test_the_number_of_jobs_changes_nothing(run):
    alone = json.loads(run(*quick("--games", 120, "--json"))[1])
    command = [sys.executable, "-m", "fifthstrain", *quick("--games", 120, "--jobs", 2, "--json")]
    shared = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
    assert alone["games"] == sum(alone["wins"].values()) == 120
    assert alone | {"seconds_per_turn": None} == shared | {"seconds_per_turn": None}


def test_there_is_a_flag_for_each_field_of_the_setup(run):
    flags = "--team 3 --epidemics 5 --challenges none --box base --roles medic,scientist"
    flags += " --roles archivist --events airlift --house-rules give-only --closed-hands"
    assert json.loads(run(*quick("--games", 1, "--json", *flags.split()))[1])["setup"] == {
        "team": 3,
        "epidemics": 5,
        "challenges": [],
        "box": "base",
        "closed_hands": True,
        "roles": ["medic", "scientist", "archivist"],
        "events": ["airlift"],
        "house_rules": ["give-only"],
    }


def test_flags_take_names(run):
    flags = ["--roles", "Quarantine Specialist,Sanitäter", "--events", "One Quiet Night airlift"]
    setup = json.loads(run(*quick("--games", 1, "--json", *flags))[1])["setup"]
    assert setup["roles"] == ["quarantine-specialist", "medic"]
    assert setup["events"] == ["one-quiet-night", "airlift"]


def test_the_version(run):
    assert run("--version")[:2] == (0, f"fifthstrain {__version__}\n")


def test_a_comparison_with_records_and_a_report(run, tmp_path):
    files = ["--records", tmp_path, "--report", tmp_path / "report.html"]
    status, out, _ = run(*quick("--games", 4, "--compare-terrorist-bot", "spreader", *files))
    assert status == 0
    for words in ("Team wins", "Lost to outbreaks", "Team turns", "thinks", "On the same seeds"):
        assert words in out
    one, other = (
        json.loads((tmp_path / f"game-000004{end}.json").read_text()) for end in ("", "-compared")
    )
    assert one["opening"] == other["opening"]
    assert Game.from_record(other).outcome
    page = (tmp_path / "report.html").read_text("utf-8")
    assert page.count("Outbreaks, per 100 games</h3>") == 2
    assert not re.search(r'https?:|<script|<link|src="', page)


@pytest.mark.parametrize(
    ("flag", "bot"), [("--team-bot", "my_bot:Janitor"), ("--terrorist-bot", "sampling_bot:Sampler")]
)
def test_a_bot_of_your_own(run, monkeypatch, flag, bot):
    monkeypatch.chdir(ROOT)
    status, out, _ = run(*quick("--games", 2, flag, f"examples.{bot}", "--json"))
    assert (status, json.loads(out)["games"]) == (0, 2)


@pytest.mark.parametrize(
    ("name", "answer", "message"),
    [
        ("raises", "1 / 0", "ZeroDivisionError.*raises.py, line 3"),
        ("cheats", "'infect-local'", "'infect-local', which is illegal: Only the terrorist"),
        ("quits", "exit(0)", "SystemExit"),
        ("sulks", "None", "answered None"),
    ],
)
def test_a_broken_bot_is_reported_with_a_record(run, tmp_path, monkeypatch, name, answer, message):
    (tmp_path / f"{name}.py").write_text(
        f"class Bot:\n  def choose(self, view):\n    return {answer}"
    )
    monkeypatch.chdir(tmp_path)
    status, _, err = run(*quick("--team-bot", f"{name}:Bot", "--records", tmp_path))
    assert status == 2
    assert re.search(f"{name}:Bot in seat p. .*game 1, at move 2: .*{message}", err)
    record = json.loads(next(tmp_path.glob("bot-failure-*")).read_text())
    assert Game.from_record(record).move_count == 1


def test_replay_tells_the_game_or_prints_its_last_position(run):
    story = run("replay", RECORD)[1]
    assert "Turn 2, bt" in story
    assert story.endswith("The terrorist wins: there were eight outbreaks.\n")
    position = Game.from_record(json.loads(RECORD.read_text())).position()
    assert json.loads(run("replay", RECORD, "--json")[1]) == position


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["replay", "nowhere.json"], "nowhere.json: No such file"),
        (["replay", ROOT / "LICENSE"], "not valid JSON"),
        (["replay", ROOT / "tests/fixtures/position-v1.json"], "not a Fifth Strain record"),
        (quick("--games", "0"), "--games"),
        (quick("--team", "7"), "from 2 to 4"),
        (quick("--team-bot", "clever"), "cannot be 'clever'"),
        (quick("--roles", "medic,nurse"), "cannot be 'nurse'"),
        (quick("--events", "Quiet Night"), "did you mean 'one-quiet-night'"),
        (quick("--seed", "\udcff"), "a seed must be"),
        (quick("--weights", RECORD), "random has no network"),
        (quick("--team-bot", "easy", "--compare-weights", RECORD), "cannot be read as weights"),
        (quick("--records", RECORD), "File exists"),
        (["simulate", "--results", "results.jsonl"], "needs --seed"),
        (["serve", "--bot", "no.such:Bot"], "cannot be made"),
    ],
)
def test_bad_input_names_its_cause(run, arguments, message):
    status, out, err = run(*arguments)
    assert (status, out) == (2, "")
    assert message in err


def test_a_missing_extra_says_what_to_install(run, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    status, _, err = run(*quick("--cluster", "127.0.0.1:8786"))
    assert status == 2
    assert 'pip install ".[cluster]"' in err.splitlines()[-1]


@pytest.mark.parametrize(
    ("words", "spared"),
    [
        (["--help"], {"fifthstrain.game.game", "numpy", "pydantic", "rich"}),
        (["replay", RECORD], {"fifthstrain.bots", "numpy", "rich"}),
        (quick("--games", 1, "--json"), {"autograd", "fifthstrain.arena.journal", "rich"}),
    ],
)
def test_a_command_loads_only_what_it_needs(words, spared):
    script = "import atexit, sys; atexit.register(lambda: print(*sys.modules, file=sys.stderr))\n"
    command = [sys.executable, "-c", script + "from fifthstrain.cli import main; main()", *words]
    loaded = {*subprocess.run(command, capture_output=True, text=True, check=True).stderr.split()}
    assert "typer" in loaded
    assert loaded & spared == set()
