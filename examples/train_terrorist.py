"""Teach a linear policy to play the terrorist by REINFORCE, and compare it with random play.

python examples/train_terrorist.py [TEST_GAMES]
"""

import sys

import numpy as np

from fifthstrain.env import SECTIONS, STEP_NAMES, single_agent_env

TRAINING_GAMES = 100
TEST_GAMES = int(sys.argv[1]) if sys.argv[1:] else 200
RATE, DISCOUNT = 0.05, 0.3
env = single_agent_env(seat="bt", others="easy")
rng = np.random.default_rng(0)

# All steps with one verb share their weights, so that a lesson in Lima holds in Tokyo too.
VERBS = ["drive", "direct", "charter", "draw", "escape", "infect-local", "infect-remote", "end"]
CITIES = [name.split()[1] for name in STEP_NAMES if name.startswith("drive ")]
VERB_OF = np.array([[name.split()[0] == verb for verb in VERBS] for name in STEP_NAMES])
CITY_OF = np.array([[name.split()[-1] == city for city in CITIES] for name in STEP_NAMES])


def purple(observation):
    return 3 * observation[SECTIONS["cubes"]][-48:]


def features(observation):
    """For each step, by its verb: are there cubes or pawns where it leads, and where he is?"""
    he, p1, p2 = (observation[SECTIONS[seat]][:48] for seat in ("bt", "p1", "p2"))
    cities = np.stack([purple(observation) > 0, p1 + p2], axis=1)
    here = np.tile([1, *(he @ cities)], (len(STEP_NAMES), 1))
    facts = np.hstack([CITY_OF @ cities, here])
    return (VERB_OF[:, :, None] * facts[:, None, :]).reshape(len(STEP_NAMES), -1)


def play(weights, seed):
    """Whether he won, and each step with the cubes that it added and the policy's gradient."""
    seen, _ = env.reset(seed=seed)
    steps, is_over = [], False
    while not is_over:
        before, inputs = purple(seen["observation"]), features(seen["observation"])
        chances = np.exp(inputs @ weights) * seen["action_mask"]
        chances /= chances.sum()
        step = rng.choice(len(chances), p=chances)
        seen, reward, is_over, _, _ = env.step(step)
        # What the team treats in the meantime says little about the step.
        cubes = (purple(seen["observation"]) - before).clip(0).sum()
        steps.append((STEP_NAMES[step], cubes, inputs[step] - chances @ inputs))
    return reward > 0, steps


def learn(weights, steps):
    """Make a step likelier if more cubes than usual followed it."""
    ahead, returns = 0, []
    for name, cubes, _ in reversed(steps):
        # Discounted by turns: by steps, a free drive would look like a delay.
        ahead = cubes + (DISCOUNT if name == "end" else 1) * ahead
        returns.insert(0, ahead)
    for advantage, (*_, gradient) in zip(returns - np.mean(returns), steps, strict=True):
        weights += RATE * advantage * gradient


def win_rate(weights):
    return np.mean([play(weights, 10_000 + game)[0] for game in range(TEST_GAMES)])


weights = np.zeros(features(env.reset(seed=0)[0]["observation"]).shape[1])
at_random = win_rate(weights)  # with no weights, every legal step is as likely
for game in range(TRAINING_GAMES):
    learn(weights, play(weights, game)[1])
trained = win_rate(weights)
print(f"random wins {at_random:.0%}, trained wins {trained:.0%} of {TEST_GAMES} new games")
