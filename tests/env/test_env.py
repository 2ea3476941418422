import copy
import json
import pickle
import random
import sys
from functools import partial
from pathlib import Path

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test, render_test, seed_test
from playing import CHALLENGES, position, seeds, states

from fifthstrain import Game, IllegalAction, InvalidInput, Setup, make_bot
from fifthstrain.env import SECTIONS, STEP_NAMES, env, single_agent_env, steps_of
from fifthstrain.env.decision_queue import queue_for
from fifthstrain.rules.board import CITY_IDS

STEP = STEP_NAMES.index


@pytest.mark.filterwarnings("ignore::UserWarning")  # advice on naming agents and on Dict spaces
@pytest.mark.parametrize("challenges", sorted(set(CHALLENGES)), ids=str)
def test_pettingzoos_own_tests(challenges):
    api_test(env(Setup(challenges=challenges)), num_cycles=300)
    seed_test(lambda: env(Setup(challenges=challenges)), num_cycles=100)


@pytest.mark.filterwarnings("ignore::UserWarning")
def test_pettingzoos_own_tests_with_bots_in_some_seats():
    api_test(env(Setup(team=3), bots={"p1": "random", "bt": "easy"}), num_cycles=300)
    api_test(env(bots={"bt": "random"}, skip_forced=True, shaping=True), num_cycles=300)
    seed_test(lambda: env(bots={"p2": "random"}), num_cycles=100)


@pytest.mark.parametrize("seat", ["p1", "bt", "team"])
def test_gymnasiums_own_check(seat):
    check_env(single_agent_env(seat=seat, others="random"), skip_render_check=True)


@seeds(14)
def test_every_legal_action_can_be_reached(seed):
    rng = random.Random(seed)
    for game in states(seed):
        for seat in game.seats:
            legal = game.legal_actions(seat)
            assert len({tuple(steps_of(action)) for action in legal}) == len(legal)
            for action in rng.sample(legal, min(3, len(legal))):
                queue = queue_for(game)
                while queue.seat != seat:
                    assert queue.take(STEP("pass")) is None
                for step in steps_of(action):
                    assert queue.mask(seat)[step] == 1
                    if reached := queue.take(step):
                        break
                assert reached == action


def table_at(**given):
    table = env()
    table.reset(seed=0, options={"position": position(**given)})
    return table


def given_to(table, agent):
    seen = table.observe(agent)
    return seen["observation"].tolist(), seen["action_mask"].tolist(), table.infos[agent]


def test_the_team_is_given_none_of_his_secrets():
    one = table_at(phase="terrorist", terrorist={"city": "lima", "hand": ["cairo", "essen"]})
    other = table_at(phase="terrorist", terrorist={"city": "cairo", "hand": ["cairo", "milan"]})
    for step, others in (("direct cairo", ["charter osaka", "drive tokyo"]), ("draw", ["draw"])):
        assert given_to(one, "bt") != given_to(other, "bt")
        one.step(STEP(step))
        for name in others:
            other.step(STEP(name))
        for agent in ("p1", "p2"):
            assert given_to(one, agent) == given_to(other, agent)


def test_he_is_given_nothing_of_closed_hands():
    one = table_at(closed_hands=True, team=[{}, {"hand": ["airlift"]}])
    other = table_at(closed_hands=True, team=[{}, {"hand": ["forecast"]}])
    one.step(STEP("airlift"))
    assert given_to(one, "bt") == given_to(other, "bt")
    assert given_to(one, "p2") != given_to(other, "p2")


def test_the_sections_hold_what_they_say():
    table = table_at(
        cubes={"algiers": {"purple": 2}}, outbreaks=4, team=[{}, {"hand": ["airlift"]}]
    )
    table.step(STEP("airlift"))
    seen = {name: table.observe("p2")["observation"][part] for name, part in SECTIONS.items()}
    assert seen["cubes"].reshape(5, 48)[4, 0] == pytest.approx(2 / 3)
    assert seen["p2"][:48].argmax() == CITY_IDS.index("atlanta")
    assert np.count_nonzero(seen["could_be"]) == 47
    assert seen["counters"][0] == 0.5
    assert seen["me"].tolist() == [0, 1, 0, 0, 0, 0]
    assert seen["variant"].tolist() == [1, 0, 0, 0, 0, 0, 0, 0]
    assert seen["spelt"].nonzero()[0].tolist() == [STEP("airlift")]


def test_a_seed_deals_what_it_deals_in_the_library():
    table = env()
    table.reset(seed=7)
    assert table.game.position() == Game.new(Setup(), 7).position()


ALONE = Setup(challenges=(), events=())


def before_p1_acts():
    """So that no bot has moved, and only the cards can differ."""
    return Game.new(ALONE, 3).position() | {"active": "p1"}


def future(game):
    """What the cards do while nobody does anything."""
    while game.outcome is None:
        idle = ("end", "continue", "discard")
        game.play(next(a for word in idle for a in game.legal_actions() if str(a).startswith(word)))
    return str([move["facts"] for move in game.record()["moves"]])


@pytest.mark.parametrize("make", [env, partial(single_agent_env, others="random")])
def test_the_seed_decides_the_shuffles_after_a_position(make):
    options, made = {"position": before_p1_acts()}, make(ALONE)
    futures = []
    for seed in (None, None, 1, None, 2, 1, None):
        made.reset(seed=seed, options=options)
        futures.append(future(made.game))
    assert len(set(futures)) == 5
    assert futures[2:4] == futures[5:]
    assert options == {"position": before_p1_acts()}


def test_each_environment_of_a_batch_has_its_own_future():
    batch = gymnasium.make_vec("FifthStrain-v0", 3, setup=ALONE, others="random")
    batch.reset(seed=1, options={"position": before_p1_acts()})
    assert len({future(game) for game in batch.get_attr("game")}) == 3


@pytest.mark.parametrize(
    ("make", "arguments", "message"),
    [
        *[(make, {"setup": {"team": 3}}, r"Setup\(\*\*") for make in (env, single_agent_env)],
        *[(env, {"setup": wrong}, "needs a Setup") for wrong in ({}, 0, "easy", Setup)],
        *[(env, {"bots": wrong}, "bots must be") for wrong in ("easy", ["bt"], ())],
        (env, {"bots": {"bt": 3}}, "the bot cannot be"),
        (env, {"bots": {"bt": object}}, "object has no method choose"),
        (env, {"bots": {"bt": lambda seen: 0}}, "cannot be made: TypeError"),
        (env, {"shaping": "dense"}, "shaping must be"),
        (env, {"skip_forced": "no"}, "skip_forced must be"),
        (single_agent_env, {"others": make_bot("easy")}, "both sides' secrets"),
        (single_agent_env, {"seat": "team", "mates": "easy"}, "no seat is left .* mates"),
        (single_agent_env, {"seat": "bt", "terrorist": "easy"}, "no seat is left .* terrorist"),
        (partial(gymnasium.make_vec, "FifthStrain-v0"), {"num_envs": 0}, "num_envs must be"),
        (env, {"render_mode": True}, "render_mode cannot be"),
        (single_agent_env, {"seat": 0}, "the seat cannot be"),
        (single_agent_env, {"others": {"bt": "easy"}}, "the bot cannot be"),
    ],
)
def test_an_argument_of_the_wrong_type_is_named(make, arguments, message):
    with pytest.raises(InvalidInput, match=message):
        make(**arguments)


@pytest.mark.parametrize("make", [env, partial(single_agent_env, others="random")])
def test_a_bad_reset_or_step_is_named_and_changes_nothing(make):
    made, untouched = make(), make()
    for one in (made, untouched):
        one.reset(seed=1)
    for arguments, message in [
        ({"seed": 1.5}, "seed must be"),
        ({"seed": 2, "options": "position"}, "options must be"),
        ({"seed": 2, "options": {"position": {}}}, "lacks the key"),
        ({"options": {"position": Game.new(Setup(), 1)}}, "position must be"),
    ]:
        with pytest.raises(InvalidInput, match=message):
            made.reset(**arguments)
    for action in (None, "end", 2.5, float("nan"), [1, 2], np.zeros(424)):
        with pytest.raises(InvalidInput, match="number of a step"):
            made.step(action)
    games = [one.game for one in (made, untouched)]
    assert games[0].record() == games[1].record()


def test_everybody_can_lose():
    table = table_at(player_deck=[], exact_decks=True)
    table.step(STEP("end"))
    assert table.rewards == {"p1": -1, "p2": -1, "bt": -1}
    assert table.infos["bt"] == {"winner": "nobody", "reason": "cards"}


def test_a_masked_out_action_changes_nothing():
    table = table_at()
    with pytest.raises(IllegalAction, match=r"\(drive tokyo\) is masked out"):
        table.step(STEP("drive tokyo"))
    seat = single_agent_env(seat="bt", others="random")
    before, _ = seat.reset(seed=1)
    after, reward, is_over, gave_up, info = seat.step(STEP("end"))
    assert (reward, is_over, gave_up) == (0, False, False)
    assert "masked out" in info["refused"]
    assert np.array_equal(before["observation"], after["observation"])


def test_a_bot_in_a_seat_that_does_not_exist():
    with pytest.raises(InvalidInput, match="cannot be 'p3'"):
        env(bots={"p3": "easy"})


def test_a_missing_extra_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "pettingzoo", None)
    with pytest.raises(ImportError, match=r'^[^\n]*pip install "\.\[rl\]"[^\n]*$'):
        env()


@pytest.mark.filterwarnings("ignore::UserWarning")
def test_pettingzoos_own_tests_of_rendering_and_the_state(capsys):
    render_test(env)
    assert "bt to move, phase hide" in capsys.readouterr().out
    table = table_at(terrorist={"city": "lima"})
    assert table.render() == str(table.game.view(None))
    assert table.state_space.contains(state := table.state())
    assert state.reshape(3, -1)[2][SECTIONS["bt"]][:48].argmax() == CITY_IDS.index("lima")
    with pytest.raises(InvalidInput, match="render_mode"):
        env(render_mode="rgb_array")


def test_gymnasium_makes_it_by_its_id():
    seat = gymnasium.make("fifthstrain.env:FifthStrain-v0", seat="bt", render_mode="ansi")
    seen, _ = seat.reset(seed=1)
    seat.step(seat.get_wrapper_attr("action_masks")().argmax())
    assert seen["observation"][SECTIONS["me"]].argmax() == 5
    assert seat.render().startswith("Turn 0")


def test_reset_skips_a_game_that_ends_before_the_seats_first_decision():
    setup = Setup(team=4, epidemics=7)
    table = env(setup, dict.fromkeys(["p1", "p2", "p3", "bt"], "random"))
    table.reset(seed=97)
    assert table.game.outcome
    seat = single_agent_env(setup, "p4", "random")
    seen, info = seat.reset(seed=97)
    assert (info, seen["action_mask"].any()) == ({"skipped": 1}, True)
    assert np.array_equal(seat.reset(seed=97)[0]["observation"], seen["observation"])
    with pytest.raises(InvalidInput, match="ended before p1 had a decision"):
        single_agent_env(others="random").reset(options={"position": position(outbreaks=8)})


def test_nothing_works_before_a_reset_and_says_so():
    table, seat = env(), single_agent_env()
    calls = [
        table.last,
        table.agent_iter,
        table.state,
        table.render,
        seat.render,
        seat.action_masks,
    ]
    for call in (*calls, lambda: table.step(0), lambda: table.observe("p1"), lambda: seat.step(0)):
        with pytest.raises(gymnasium.error.ResetNeeded, match=r"call reset\(\)"):
            call()


def test_numpys_numbers_and_arrays_are_taken(monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[2])
    roles = np.array(["medic", "scientist", "researcher"])
    setup = Setup(team=np.int64(3), epidemics=np.uint8(5), roles=roles, closed_hands=np.True_)
    plain = Setup(team=3, epidemics=5, roles=roles.tolist(), closed_hands=True)
    assert json.dumps(setup.to_json()) == json.dumps(plain.to_json())
    seat = single_agent_env(setup, "bt", "random")
    seat.reset(seed=np.int32(7))
    assert seat.game.position() == Game.new(plain, np.int64(7)).position()
    assert Game.from_position(position(outbreaks=np.int16(2))).position()["outbreaks"] == 2
    assert make_bot("examples.my_bot:Janitor", np.int64(1)).choose(seat.game.view("bt"))


@pytest.mark.parametrize("twin_of", [copy.deepcopy, lambda it: pickle.loads(pickle.dumps(it))])
def test_a_copy_of_a_used_environment_plays_on_alike(twin_of):
    def play(seat, steps):
        for _ in range(steps):
            seen, *_ = seat.step(seat.action_masks().argmax())
        return seen["observation"].tolist(), seat.game.record()

    seat = single_agent_env(seat="p1", others="easy")
    seat.reset(seed=1)
    play(seat, 5)
    assert play(twin_of(seat), 12) == play(seat, 12)
