"""Train a terrorist with Stable Baselines, try him in the arena, and then play against him.

pip install ".[rl]" sb3-contrib
python examples/train_terrorist.py [--steps N] [--games N] [--seed S]
fifthstrain serve --open --bot examples.train_terrorist:trained
"""

import argparse
import subprocess
import sys
from functools import cache
from pathlib import Path

import torch
from sb3_contrib import MaskablePPO
from sb3_contrib.ppo_mask import MultiInputPolicy
from stable_baselines3.common.env_util import make_vec_env
from stable_baselines3.common.torch_layers import BaseFeaturesExtractor
from torch import nn

from fifthstrain.env import SECTIONS, STEP_NAMES, PolicyBot, single_agent_env

CHECKOUT = Path(__file__).parents[1]
MODEL = CHECKOUT / "build" / "terrorist.zip"
NAME = "examples.train_terrorist:trained"
TEAM = "easy"

CITIES = [name.split()[1] for name in STEP_NAMES if name.startswith("drive ")]
VERBS = ["drive", "direct", "charter", "draw", "infect-local", "infect-remote", "sabotage", "end"]
HERE, HIDDEN = len(CITIES), 32
WORDS = [name.split() for name in STEP_NAMES]
CITY_OF_STEP = [CITIES.index(words[-1]) if words[-1] in CITIES else HERE for words in WORDS]
VERB_OF_STEP = [VERBS.index(words[0]) if words[0] in VERBS else len(VERBS) for words in WORDS]

torch.set_num_threads(1)  # The network is too small to share out.


class CityNet(BaseFeaturesExtractor):
    """One small network rates each verb in each city, so a lesson in Lima holds in Tokyo too."""

    def __init__(self, space):
        super().__init__(space, len(STEP_NAMES) + 2 * HIDDEN)
        self.hidden = nn.Sequential(nn.Linear(16, HIDDEN), nn.Tanh())
        self.verbs = nn.Linear(HIDDEN, len(VERBS) + 1)
        nn.init.zeros_(self.verbs.weight)  # He starts by playing at random.
        nn.init.zeros_(self.verbs.bias)

    def forward(self, seen):
        part = {name: seen["observation"][:, section] for name, section in SECTIONS.items()}
        purple, he, hand = 3 * part["cubes"][:, -48:], part["bt"][:, :48], part["bt"][:, 48:96]
        pawns = part["p1"][:, :48] + part["p2"][:, :48]
        cities = torch.stack([purple, purple > 0, pawns, part["stations"], hand, he], dim=2)
        here = he[:, None] @ cities
        now = torch.cat([here[:, 0], 4 * part["counters"][:, 5:6], part["marks"][:, 7:10]], dim=1)
        rows = torch.cat([torch.cat([cities, here], dim=1), now[:, None].expand(-1, 49, -1)], dim=2)
        hidden = self.hidden(rows)
        logits = self.verbs(hidden)[:, CITY_OF_STEP, VERB_OF_STEP]
        return torch.cat([logits, hidden[:, HERE], hidden.mean(dim=1)], dim=1)


class CityPolicy(MultiInputPolicy):
    """Takes the ratings as they are. What follows them is for the critic."""

    def _get_action_dist_from_latent(self, latent):
        return self.action_dist.proba_distribution(latent[:, : len(STEP_NAMES)])


def train(steps, seed):
    envs = make_vec_env(
        lambda: single_agent_env(seat="bt", mates=TEAM, skip_forced=True, shaping=True),
        n_envs=16,
        seed=seed,
        monitor_kwargs={"info_keywords": ["winner"]},
    )
    model = MaskablePPO(
        CityPolicy,
        envs,
        policy_kwargs={
            "features_extractor_class": CityNet,
            "net_arch": {"pi": [], "vf": [HIDDEN]},
            "ortho_init": False,
        },
        learning_rate=5e-3,
        n_steps=32,
        batch_size=128,
        n_epochs=4,
        gamma=0.8,
        gae_lambda=0.7,
        seed=seed,
    )
    while model.num_timesteps < steps:
        model.learn(4096, reset_num_timesteps=False)
        wins = [game["winner"] == "terrorist" for game in model.ep_info_buffer]
        print(
            f"{model.num_timesteps:7,} steps: he won {sum(wins)} of the last {len(wins)}",
            flush=True,
        )
    MODEL.parent.mkdir(exist_ok=True)
    model.save(MODEL)


@cache
def trained():
    """The bot that `simulate` and `serve` ask for."""
    model = MaskablePPO.load(MODEL)

    def policy(seen):
        return model.predict(seen, action_masks=seen["action_mask"], deterministic=True)[0]

    return PolicyBot(policy, skip_forced=True)


def compare_with_random(games):
    """On deals that he has never seen."""
    flags = f"--games {games} --seed unseen --jobs 1 --team-bot {TEAM} --terrorist-bot {NAME}"
    command = ["simulate", *flags.split(), "--compare-terrorist-bot", "random"]
    print("\nfifthstrain", *command, flush=True)
    subprocess.run([sys.executable, "-m", "fifthstrain", *command], cwd=CHECKOUT, check=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("--steps", type=int, default=24_000)
    parser.add_argument("--games", type=int, default=200, help="in the arena")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    train(options.steps, options.seed)
    compare_with_random(options.games)
    print(f"\nTo play against him: fifthstrain serve --open --bot {NAME}")
