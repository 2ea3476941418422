"""The rounds of playing and learning, with a checkpoint after each."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from itertools import chain
from pathlib import Path

import numpy as np

from fifthstrain.bots.network.model import DESIGN, Network, read_arrays
from fifthstrain.bots.workers import worker_pool
from fifthstrain.game.errors import InvalidInput
from fifthstrain.training.episode import Episode
from fifthstrain.training.learner import LAMBDA, Learner
from fifthstrain.training.selfplay import play_episodes

GAMES = 92_000
ROUND = 400  # games
TEACHER_GAMES = 1_600  # games that the rule of thumb plays alone
HANDOVER = 10_000  # games over which the network takes over
REPLAY_BUFFER = 30_000  # games
SAMPLED = 4_000  # of those, after each round
FIRST_RATE, LAST_RATE = 2e-3, 1e-4


@dataclass(frozen=True)
class Progress:
    games: int
    won: float
    """The share of the last round's games."""


class TrainingRun:
    """Keeps `weights.npz`, a checkpoint and the latest games in a folder, and resumes there."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.games = 0
        self.learner = Learner.fresh(np.random.default_rng(0))
        self.buffer: list[Episode] = []
        if (folder / "checkpoint.npz").exists():
            self.resume()
        elif (folder / "weights.npz").exists():
            raise InvalidInput(f"{folder} holds weights but no checkpoint; train in a new folder")
        folder.mkdir(parents=True, exist_ok=True)

    def run(self, games: int, jobs: int) -> Iterator[Progress]:
        with worker_pool(jobs) as pool:
            while self.games < games:
                seeds = [f"training {self.games + game}" for game in range(ROUND)]
                trust = min(1.0, max(0.0, (self.games - TEACHER_GAMES) / HANDOVER))
                play = partial(play_episodes, Network(self.learner.average), trust)
                shares = [seeds[start : start + 20] for start in range(0, ROUND, 20)]
                episodes = list(chain(*pool(play, shares)))
                self.buffer = (self.buffer + episodes)[-REPLAY_BUFFER:]
                self.fit(self.games / games)
                if self.games < games / 2:
                    self.learner.note_midway()
                self.save(episodes)
                yield Progress(self.games, sum(e.result[0] == 1 for e in episodes) / ROUND)

    def fit(self, done: float) -> None:
        rng = np.random.default_rng(self.games)
        rate = FIRST_RATE * (LAST_RATE / FIRST_RATE) ** done
        # Old games were played worse, so early on only the later half is learnt from.
        recent = self.buffer[-max(TEACHER_GAMES, self.games // 2) :]
        chosen = np.resize(rng.permutation(len(recent)), SAMPLED)
        decay = 0.9 if self.games < TEACHER_GAMES else LAMBDA
        self.learner.fit([recent[index] for index in chosen], rate, rng, decay)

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
        np.savez(draft, games=self.games, design=DESIGN, **self.learner.to_arrays())
        draft.replace(self.folder / "checkpoint.npz")
        self.learner.export().save(draft)
        draft.replace(self.folder / "weights.npz")
        self.round_file(self.games - ROUND - REPLAY_BUFFER).unlink(missing_ok=True)

    def resume(self) -> None:
        stored = read_arrays(self.folder / "checkpoint.npz")
        self.games, self.learner = int(stored["games"]), Learner.from_arrays(stored)
        for first_game in range(max(0, self.games - REPLAY_BUFFER), self.games, ROUND):
            with np.load(self.round_file(first_game)) as stored:
                states = np.split(stored["states"], stored["ends"][:-1])
                self.buffer += map(Episode, states, stored["results"])
