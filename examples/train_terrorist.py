"""Teach a linear policy to play the terrorist by REINFORCE, and compare it with random play."""

import numpy as np

from fifthstrain.env import SECTIONS, STEP_NAMES, single_agent_env

TRAINING_GAMES, TEST_GAMES = 60, 80
env = single_agent_env(seat="bt", others="easy")
dice = np.random.default_rng(0)


def features(observation):
    return np.concatenate([[1], observation[SECTIONS["marks"]], observation[SECTIONS["status"]]])


def purple(observation):
    return 3 * observation[SECTIONS["cubes"]][-48:].sum()


def play(weights, seed, rate=0.0):
    """One game, learning at that rate from the cubes that each step adds. True if he won."""
    seen, _ = env.reset(seed=seed)
    is_over = False
    while not is_over:
        before, inputs = purple(seen["observation"]), features(seen["observation"])
        chances = np.exp(inputs @ weights) * seen["action_mask"]
        chances /= chances.sum()
        step = dice.choice(len(chances), p=chances)
        seen, reward, is_over, _, _ = env.step(step)
        # After `end` the team has moved, which says little about the step.
        gain = 0 if STEP_NAMES[step] == "end" else purple(seen["observation"]) - before
        slope = (np.arange(len(chances)) == step) - chances
        weights += rate * (gain + reward) * np.outer(inputs, slope)
    return reward > 0


def win_rate(weights):
    return np.mean([play(weights, 10_000 + game) for game in range(TEST_GAMES)])


weights = np.zeros((len(features(env.reset(seed=0)[0]["observation"])), len(STEP_NAMES)))
at_random = win_rate(weights)  # with no weights, every legal step is as likely
for game in range(TRAINING_GAMES):
    play(weights, game, rate=0.1)
trained = win_rate(weights)
print(f"random wins {at_random:.0%}, trained wins {trained:.0%} of {TEST_GAMES} new games")
