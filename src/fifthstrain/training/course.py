"""The rounds of playing and learning, with a checkpoint after each."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from itertools import chain
from pathlib import Path

import numpy as np

from fifthstrain.bots.workers import worker_pool
from fifthstrain.training.learner import LAMBDA, Learner
from fifthstrain.training.selfplay import Episode, play_episodes

GAMES = 92_000
ROUND = 400  # games
TAUGHT = 1_600  # games that the rule of thumb plays alone
WEANING = 10_000  # games over which the network takes over
REMEMBERED = 30_000  # games
STUDIED = 4_000  # of those, after each round
FIRST_RATE, LAST_RATE = 2e-3, 1e-4


@dataclass(frozen=True)
class Progress:
    games: int
    won: float
    """The share of the last round's games."""


class Course:
    """Keeps `weights.npz`, a checkpoint and the remembered games in a folder, and resumes there."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        folder.mkdir(parents=True, exist_ok=True)
        self.games = 0
        self.learner = Learner.fresh(np.random.default_rng(0))
        self.memory: list[Episode] = []
        if (folder / "checkpoint.npz").exists():
            self.resume()

    def run(self, games: int, jobs: int) -> Iterator[Progress]:
        with worker_pool(jobs) as pool:
            while self.games < games:
                seeds = [f"training {self.games + game}" for game in range(ROUND)]
                trust = min(1.0, max(0.0, (self.games - TAUGHT) / WEANING))
                play = partial(play_episodes, self.learner.network(), trust)
                shares = [seeds[start : start + 20] for start in range(0, ROUND, 20)]
                episodes = list(chain(*pool(play, shares)))
                self.memory = (self.memory + episodes)[-REMEMBERED:]
                self.study(self.games / games)
                if self.games < games / 2:
                    self.learner.note_midway()
                self.save(episodes)
                yield Progress(self.games, sum(e.result[0] == 1 for e in episodes) / ROUND)

    def study(self, done: float) -> None:
        dice = np.random.default_rng(self.games)
        rate = FIRST_RATE * (LAST_RATE / FIRST_RATE) ** done
        # Old games were played worse, so early on only the later half is studied.
        recent = self.memory[-max(TAUGHT, self.games // 2) :]
        for _ in range(max(1, STUDIED // len(recent))):
            chosen = dice.permutation(len(recent))[:STUDIED]
            decay = 0.9 if self.games < TAUGHT else LAMBDA
            self.learner.study([recent[index] for index in chosen], rate, dice, decay)

    def round_file(self, first_game: int) -> Path:
        return self.folder / f"games-{first_game}.npz"

    def save(self, episodes: list[Episode]) -> None:
        np.savez(
            self.round_file(self.games),
            states=np.concatenate([episode.states for episode in episodes]),
            ends=np.cumsum([len(episode.states) for episode in episodes]),
            results=np.stack([episode.result for episode in episodes]),
        )
        self.games += ROUND
        draft = self.folder / "draft.npz"
        np.savez(draft, games=self.games, allow_pickle=False, **self.learner.arrays)
        draft.replace(self.folder / "checkpoint.npz")
        self.learner.graduate().save(draft)
        draft.replace(self.folder / "weights.npz")
        self.round_file(self.games - ROUND - REMEMBERED).unlink(missing_ok=True)

    def resume(self) -> None:
        with np.load(self.folder / "checkpoint.npz") as stored:
            self.games = int(stored["games"])
            self.learner = Learner({name: stored[name] for name in stored if name != "games"})
        for first_game in range(max(0, self.games - REMEMBERED), self.games, ROUND):
            with np.load(self.round_file(first_game)) as stored:
                states = np.split(stored["states"], stored["ends"][:-1])
                self.memory += map(Episode, states, stored["results"])
