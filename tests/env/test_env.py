import random
import sys

import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test, seed_test
from playing import CHALLENGES, position, seeds, states

from fifthstrain import Game, IllegalAction, InvalidInput, Setup
from fifthstrain.env import SECTIONS, STEP_NAMES, env, single_agent_env, steps_of
from fifthstrain.env.floor import Floor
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
    seed_test(lambda: env(bots={"p2": "random"}), num_cycles=100)


@pytest.mark.parametrize("seat", ["p1", "bt"])
def test_gymnasiums_own_check(seat):
    check_env(single_agent_env(seat=seat, others="random"), skip_render_check=True)


@seeds(14)
def test_every_legal_action_can_be_reached(seed):
    dice = random.Random(seed)
    for game in states(seed):
        for seat in game.seats:
            legal = game.legal_actions(seat)
            assert len({tuple(steps_of(action)) for action in legal}) == len(legal)
            for action in dice.sample(legal, min(3, len(legal))):
                floor = Floor(game)
                while floor.seat != seat:
                    assert floor.take(STEP("pass")) is None
                for step in steps_of(action):
                    assert floor.mask(seat)[step] == 1
                    if reached := floor.take(step):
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
