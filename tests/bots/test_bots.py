import copy
import pickle
import subprocess
import sys
from itertools import islice

import pytest
from playing import COMPILED, game_at, play, random_setup, seeds, states

from fifthstrain import Game, InvalidInput, Setup, make_bot
from fifthstrain.analysis.advice import advise
from fifthstrain.bots import BOT_NAMES, levels
from fifthstrain.bots.core.beam import Beam
from fifthstrain.bots.parameters import terrorist
from fifthstrain.bots.parameters.effort import Effort, LookAhead, Period, Round
from fifthstrain.bots.play import decisions

BLUES = ["chicago", "essen", "london", "madrid", "milan"]
THREE_CURES = {"challenges": [], "cured": ["black", "red", "yellow"]}


@pytest.fixture(autouse=True)
def hasty_bots(monkeypatch):
    """The same search with less effort. How well the bots play is for the benchmarks to say."""
    monkeypatch.setitem(levels.EFFORTS, "standard", Effort(Beam(6, 2, 1)))
    monkeypatch.setitem(
        levels.EFFORTS, "expert", Effort(Beam(6, 2, 1), (Period(LookAhead(2, 1, (Round(1, 2),))),))
    )
    monkeypatch.setattr(terrorist, "CANDIDATES", 3)
    monkeypatch.setattr(
        terrorist, "EFFORT", levels.EFFORTS["expert"]._replace(beam=terrorist.ANSWER)
    )
    levels.planner_for.cache_clear()
    yield
    levels.planner_for.cache_clear()


def let_bots_play(game, name, moves=None, seed=1):
    bots = {seat: make_bot(name, seed) for seat in game.seats}
    played = []
    for view, action in islice(decisions(game, bots), moves):
        assert action in view.legal_actions
        game.play(action, view.seat)
        played.append(f"{view.seat} {action}")
    return played


@seeds(7)
@pytest.mark.parametrize("name", BOT_NAMES)
def test_bots_play_legally_and_repeatably(name, seed):
    moves = None if COMPILED else 14
    one, other = (Game.new(random_setup(seed), seed) for _ in range(2))
    assert let_bots_play(one, name, moves) == let_bots_play(other, name, moves)
    assert one.outcome or not COMPILED


@seeds(7)
def test_a_fresh_bot_and_the_advice_cope_with_any_moment(seed):
    for game in islice(states(seed), seed % 3, None, 3 if COMPILED else 30):
        for seat in game.seats:
            view = pickle.loads(pickle.dumps(game.view(seat)))
            action = make_bot("standard", seed).choose(view)
            assert action in view.legal_actions or (action is None and seat != game.to_move)
        if game.to_move:
            advice = advise(game.view(game.to_move))
            first_seat, first = advice.steps[0] if advice.steps else (game.to_move, None)
            assert first is None or first in game.legal_actions(first_seat)
            assert str(advice.reason)


def test_the_team_walks_to_a_station_and_wins():
    game = game_at(team=[{"city": "bogota", "hand": BLUES}, {}], **THREE_CURES)
    assert let_bots_play(game, "standard")[:2] == ["p1 drive miami", "p1 drive atlanta"]
    assert game.outcome.winner == "team"


def test_a_mate_steps_in_with_an_event():
    team = [{"city": "santiago", "hand": BLUES}, {"hand": ["government-grant"]}]
    game = game_at(team=team, actions_left=1, **THREE_CURES)
    assert let_bots_play(game, "standard")[0] == "p2 event government-grant santiago"
    assert game.outcome.winner == "team"


def test_a_bot_goes_on_when_a_mate_keeps_its_event():
    team = [{"city": "santiago", "hand": BLUES}, {"hand": ["government-grant"]}]
    game = game_at(team=team, actions_left=1, **THREE_CURES)
    assert make_bot("standard").choose(game.view("p1")) in game.legal_actions()


def test_a_forecast_puts_the_dangerous_card_last():
    game = game_at(team=[{"hand": ["forecast"]}, {}], cubes={"algiers": {"black": 3}})
    assert let_bots_play(play(game, "event forecast"), "standard", 6)[-1] == "p1 stack algiers"


def test_a_bot_says_its_plan_and_does_not_ask_twice():
    team = [{"hand": BLUES[:4]}, {"role": "researcher", "hand": ["paris"]}]
    game, bot = game_at(team=team, **THREE_CURES), make_bot("standard")
    asked = bot.choose(game.view("p1"))
    assert str(asked) == "take paris p2"
    assert str(bot.intent) == "Discovering the blue cure in Atlanta"
    bot.decline(asked)
    while game.to_move == "p1":
        action = bot.choose(game.view("p1"))
        assert "p2" not in str(action)
        game.play(action)


@pytest.mark.parametrize("secret", ["closed hands", "a forecast"])
def test_a_plan_that_rests_on_a_secret_goes_unsaid(secret):
    team = [{"city": "miami", "hand": [*BLUES, "forecast"]}, {}]
    game = game_at(team=team, closed_hands=secret == "closed hands")
    if secret == "a forecast":
        let_bots_play(play(game, "event forecast"), "standard", 6)
    bot = make_bot("standard")
    assert bot.choose(game.view("p1"))
    assert bot.intent is None


def test_the_spreader_sabotages_infects_and_moves_on():
    game = game_at(phase="terrorist", terrorist={"hand": ["lagos"]}, stations=["santiago"])
    assert let_bots_play(game, "spreader", 4) == [
        *("bt sabotage lagos", "bt infect-local", "bt drive lima", "bt end")
    ]


@pytest.mark.parametrize("name", ["easy", "standard", "spreader"])
def test_a_captured_terrorist_escapes(name):
    game = game_at(phase="terrorist", terrorist={"status": "captured"}, infection_deck=["osaka"])
    assert let_bots_play(game, name, 2) == ["bt draw", "bt escape osaka"]


def test_the_captured_expert_escapes_by_a_card_that_is_far_from_the_team():
    him = {"status": "captured", "hand": ["chicago", "jakarta"]}
    game = game_at(phase="terrorist", terrorist=him, cubes={"lagos": {"purple": 1}})
    escapes = [move for move in let_bots_play(game, "expert", 30) if "escape" in move]
    assert escapes[0] != "bt escape chicago"


def test_the_expert_terrorist_finds_the_last_outbreak():
    game = game_at(phase="terrorist", outbreaks=7, cubes={"bogota": {"purple": 3}})
    let_bots_play(game, "expert", 3)
    assert game.outcome.winner == "terrorist"


def test_the_expert_terrorist_sabotages_before_a_cure():
    game = game_at(
        phase="terrorist",
        team=[{}, {"city": "bogota", "hand": BLUES}],
        terrorist={"hand": ["lagos"]},
        stations=["lima"],
        cured=["black", "purple", "red", "yellow"],
        cubes={"osaka": {"purple": 1}},
    )
    assert "bt sabotage lagos" in let_bots_play(game, "expert", 3)


def test_the_easy_terrorist_varies_with_his_seed():
    starts = {let_bots_play(Game.new(Setup(), 1), "easy", 1, seed)[0] for seed in range(10)}
    assert len(starts) > 3


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("clever", "choose from random, gentle"),
        ("no.such:Bot", "cannot be made"),
        ("builtins:object", "no method choose"),
    ],
)
def test_an_unknown_bot_is_refused(name, message):
    with pytest.raises(InvalidInput, match=message):
        make_bot(name)


@pytest.mark.parametrize("name", BOT_NAMES)
@pytest.mark.parametrize("clone", [copy.deepcopy, lambda bots: pickle.loads(pickle.dumps(bots))])
def test_a_copy_of_used_bots_plays_on_as_they_do(name, clone):
    def play_on(game, bots):
        for view, action in islice(decisions(game, bots), 14):
            game.play(action, view.seat)
        return game.record()

    game = Game.new(Setup(), 1)
    bots = {seat: make_bot(name, 1) for seat in game.seats}
    play_on(game, bots)
    assert play_on(game.copy(), clone(bots)) == play_on(game, bots)


@pytest.mark.skipif(not COMPILED, reason="interpreted, the network needs it")
def test_no_bot_loads_numpy():
    program = """
import sys
from fifthstrain import Game, Setup, make_bot
from fifthstrain.bots import BOT_NAMES
for name in BOT_NAMES:
    game, team, him = Game.new(Setup(), 1), make_bot("easy", 1), make_bot(name, 1)
    while seat := game.to_move:
        game.play((him if seat == "bt" else team).choose(game.view(seat)))
assert "numpy" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", program], check=True)
