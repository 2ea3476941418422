"""Who holds which seat, forced steps, shaped rewards, batches, and a policy as a bot."""

import json
import random
import subprocess
import sys

import gymnasium
import numpy as np
import pytest
from playing import game_at, position, random_setup, seeds

from fifthstrain import Game, IllegalAction, InvalidInput, Setup, make_bot
from fifthstrain.bots.play import decisions
from fifthstrain.env import SECTIONS, STEP_NAMES, PolicyBot, env, progress, single_agent_env

STEP = STEP_NAMES.index


def at_random(seen):
    """By what it sees alone. It likes the first steps, which begin actions that are spelt out."""
    rng = random.Random(seen["observation"].tobytes())
    legal = seen["action_mask"].nonzero()[0]
    return rng.choice(rng.choice([legal, legal[:3]]))


def episode(seat, seed):
    """Each observation that is acted on, and the reward that followed."""
    (seen, _), is_over = seat.reset(seed=seed), False
    while not is_over:
        before = seen
        seen, reward, is_over, _, _ = seat.step(at_random(seen))
        yield before, reward


class Spy:
    def __init__(self, seed=None):
        self.bot, self.seed, self.seats = make_bot("random", seed), seed, set()

    def choose(self, view):
        self.seats.add(view.seat)
        return self.bot.choose(view)


def test_the_team_holds_all_its_seats_and_never_his():
    him = Spy(1)
    seat = single_agent_env(Setup(team=3), "team", terrorist=him)
    asked = {seen["observation"][SECTIONS["me"]].argmax() for seen, _ in episode(seat, 1)}
    assert (asked, him.seats) == ({0, 1, 2}, {"bt"})


def test_mates_and_terrorist_are_apart_and_may_be_objects_or_their_makers():
    mate, made = Spy(1), []

    def make_him(seed):
        made.append(Spy(seed))
        return made[-1]

    seat = single_agent_env(Setup(team=3), "p2", mates=mate, terrorist=make_him)
    for seed in (1, 2, 1):
        list(episode(seat, seed))
    first, second, third = made[-3:]
    assert (mate.seats, first.seats, second.seats) == ({"p1", "p3"}, {"bt"}, {"bt"})
    assert first.seed == third.seed != second.seed


def test_built_in_bots_serve_as_objects_in_many_games_at_once():
    bots = {"mates": make_bot("easy"), "terrorist": make_bot("easy", 1)}
    batch = gymnasium.make_vec("FifthStrain-v0", 2, **bots)
    seen, _ = batch.reset(seed=1)
    for _ in range(12):
        seen, *_ = batch.step(seen["action_mask"].argmax(axis=1))
    assert all({"p2", "bt"} < {m["seat"] for m in g.record()["moves"]} for g in batch.call("game"))


@pytest.mark.parametrize("answer", [None, "drive atlantis"])
def test_a_bots_illegal_answer_is_not_blamed_on_the_agent(answer):
    class Stubborn:
        def choose(self, view):
            return answer

    seat = single_agent_env(seat="team", terrorist=Stubborn)
    seat.reset(options={"position": position(player_deck=["lima", "paris"])})
    with pytest.raises(InvalidInput, match=f"the bot in seat bt answered '{answer}'"):
        [seat.step(STEP(name)) for name in ("end", "continue", "continue", "continue")]
    with pytest.raises(InvalidInput, match=r"call reset\(\)"):
        seat.step(STEP("end"))


@seeds(8)
def test_skipping_leaves_out_the_forced_steps_and_nothing_else(seed):
    def choices(skip_forced):
        seat = single_agent_env(random_setup(seed), "team", "random", skip_forced=skip_forced)
        steps = [
            (seen["action_mask"].sum(), seen["observation"]) for seen, _ in episode(seat, seed)
        ]
        return [(legal, seen.tolist()) for legal, seen in steps], seat.game.record()

    (every, record), (fewer, same_record) = choices(False), choices(True)
    assert len(fewer) < len(every)
    assert fewer == [step for step in every if step[0] > 1]
    assert record == same_record


@pytest.mark.parametrize("name", ["team", "bt"])
def test_only_a_shaped_reward_comes_before_the_end_and_it_adds_up_to_the_progress(name):
    *earlier, final = [reward for _, reward in episode(single_agent_env(None, name, "random"), 1)]
    assert not any(earlier)
    seat, own = single_agent_env(None, name, "random", shaping=True), name.replace("team", "p1")
    seat.reset(seed=1)
    at_first = progress(seat.game.view(own))
    *earlier, last = [reward for _, reward in episode(seat, 1)]
    assert any(earlier)
    assert sum(earlier) + last == pytest.approx(final + progress(seat.game.view(own)) - at_first)


BLUE = ["atlanta", "chicago", "essen", "london", "madrid"]


@pytest.mark.parametrize(
    ("seat", "action", "given"),
    [
        ("p1", "treat blue", {"cubes": {"atlanta": {"blue": 2}}}),
        ("p1", "take atlanta p2", {"team": [{"hand": ["essen"]}, {"hand": ["atlanta"]}]}),
        ("p1", f"cure blue {' '.join(BLUE)}", {"team": [{"hand": BLUE}, {}]}),
        ("bt", "infect-local", {"phase": "terrorist"}),
    ],
)
def test_what_brings_a_win_nearer_is_progress(seat, action, given):
    game = game_at(**given)
    before = progress(game.view(seat))
    game.play(action)
    assert progress(game.view(seat)) > before


def test_each_agent_is_rewarded_by_its_own_view_since_it_last_acted():
    def score(view):
        return len(view.facts) + 1000 * view.to_json()["table"]["terrorist"]["hand_size"]

    table = env(Setup(closed_hands=True), shaping=score)
    table.reset(seed=1)
    scores = {seat: score(table.game.view(seat)) for seat in table.agents}
    for agent in table.agent_iter(60):
        seen, reward, *_ = table.last()
        before, scores[agent] = scores[agent], score(table.game.view(agent))
        assert reward == scores[agent] - before
        table.step(at_random(seen))


@pytest.mark.parametrize("arguments", [{}, {"seat": "team", "skip_forced": True, "shaping": True}])
def test_a_batch_gives_what_gymnasiums_own_would(arguments):
    ours, theirs = (
        gymnasium.make_vec("FifthStrain-v0", 3, mode, others="random", **arguments)
        for mode in (None, "sync")
    )
    assert not isinstance(ours, gymnasium.vector.SyncVectorEnv)
    assert ours.observation_space == theirs.observation_space
    assert ours.action_space == theirs.action_space
    rng, keys = random.Random(1), set()
    np.testing.assert_equal(given := ours.reset(seed=5), theirs.reset(seed=5))
    for _ in range(150):
        masks = given[0]["action_mask"]
        steps = np.array([rng.choice([*mask.nonzero()[0]] * 9 + [7]) for mask in masks])
        np.testing.assert_equal(given := ours.step(steps), theirs.step(steps))
        assert ours.observation_space.contains(given[0])
        keys |= given[-1].keys()
    assert {"winner", "refused"} < keys
    picked = np.array([False, True, False])
    np.testing.assert_equal(*(one.reset(options={"reset_mask": picked}) for one in (ours, theirs)))


def test_a_bad_batch_of_steps_changes_nothing():
    batch = gymnasium.make_vec("FifthStrain-v0", 2, seat="team", others="random")
    before, _ = batch.reset(seed=1)
    legal = before["action_mask"].argmax(axis=1)
    for steps, message in ((legal[:1], "must have 2 entries"), ([legal[0], "end"], "of a step")):
        with pytest.raises(InvalidInput, match=message):
            batch.step(steps)
    after, *_ = batch.step([STEP("."), STEP(".")])  # which is masked out
    np.testing.assert_equal(after, before)


@seeds(8)
def test_a_policy_bot_is_shown_and_plays_what_its_agent_would(seed):
    setup, skips, shown = random_setup(seed), seed % 2 == 1, []

    def policy(seen):
        shown.append((seen["observation"].tobytes(), seen["action_mask"].tobytes()))
        return at_random(seen)

    table = env(setup, skip_forced=skips)
    table.reset(seed=seed)
    while table.game.outcome is None:
        table.step(policy(table.last()[0]))
    as_agent, shown[:] = shown.copy(), []
    game = Game.new(setup, seed)
    for view, action in decisions(
        game, dict.fromkeys(game.seats, PolicyBot(policy, skip_forced=skips))
    ):
        game.play(action, view.seat)
    assert shown == as_agent
    assert game.record() == table.game.record()


def test_a_policys_mistakes_are_named():
    view = game_at().view("p1")
    with pytest.raises(IllegalAction, match=r"\(drive tokyo\) is masked out"):
        PolicyBot(lambda seen: STEP("drive tokyo")).choose(view)
    with pytest.raises(InvalidInput, match="number of a step"):
        PolicyBot(lambda seen: (3, None)).choose(view)
    with pytest.raises(InvalidInput, match="must be a function"):
        PolicyBot("model.zip")
    cardboard = Game.new(Setup(cardboard=True, roles=["medic", "scientist"]), 1)
    with pytest.raises(InvalidInput, match="on cardboard"):
        PolicyBot(at_random).choose(cardboard.view("bt"))


def test_a_policy_bot_enters_simulate_as_an_object_or_from_a_function(tmp_path):
    (tmp_path / "mine.py").write_text(
        "from fifthstrain.env import PolicyBot\n"
        "def make(): return PolicyBot(lambda seen: seen['action_mask'].argmax())\n"
        "bot = make()\n"
    )
    flags = "simulate --games 2 --jobs 1 --json --team-bot mine:bot --terrorist-bot mine:make"
    command = [sys.executable, "-m", "fifthstrain", *flags.split()]
    printed = subprocess.run(command, cwd=tmp_path, capture_output=True, check=True).stdout
    assert sum(json.loads(printed)["wins"].values()) == 2
