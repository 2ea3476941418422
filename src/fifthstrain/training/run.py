"""The rounds of playing and learning, with a checkpoint after each."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from io import BytesIO
from itertools import chain
from pathlib import Path

import numpy as np

from fifthstrain.bots.network.model import Network
from fifthstrain.bots.network.weights import DESIGN, members_of
from fifthstrain.bots.workers import worker_pool
from fifthstrain.game.errors import InvalidInput
from fifthstrain.training.episode import Twins, load_twins, save_twins
from fifthstrain.training.learner import LAMBDA, Learner, single
from fifthstrain.training.revival import revived
from fifthstrain.training.rounding import rounded, save_weights
from fifthstrain.training.selfplay import play_games

GAMES = 94_000
ROUND = 200  # games
TEACHER_GAMES = 1_000  # games that the rule of thumb plays alone
HANDOVER = 4_000  # games over which the network takes over
REPLAY_BUFFER = 12_000  # games
SAMPLED = 12_000  # twins from those, in each round
RESTART = 50_000  # games, after which dormant units are revived and the rate rises again
FIRST_RATES, SECOND_RATES = (2e-3, 1e-4), (5e-4, 5e-5)


def learning_rate(games: int) -> float:
    (high, low), progress = FIRST_RATES, games / RESTART
    if games >= RESTART:
        (high, low), progress = SECOND_RATES, (games - RESTART) / (GAMES - RESTART)
    return float(high * (low / high) ** min(1, progress))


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
        self.rounds: list[list[Twins]] = []
        if (folder / "checkpoint.npz").exists():
            self.resume()
        elif (folder / "weights.npz").exists():
            raise InvalidInput(f"{folder} holds weights but no checkpoint; train in a new folder")
        folder.mkdir(parents=True, exist_ok=True)

    def run(self, games: int, jobs: int) -> Iterator[Progress]:
        """It learns from the earlier rounds while the next is played, so that no core waits."""
        with worker_pool(jobs) as pool, ThreadPoolExecutor(1) as aside:
            while self.games < games:
                seeds = [f"training {self.games + game}" for game in range(ROUND)]
                trust = min(1.0, max(0.0, (self.games - TEACHER_GAMES) / HANDOVER))
                play = partial(play_games, Network(rounded(self.learner.average)), trust)
                fitting = aside.submit(self.fit)
                shares = [seeds[start : start + 5] for start in range(0, ROUND, 5)]
                played = list(chain(*pool(play, shares)))
                fitting.result()
                self.save([twins for game in played for twins in game.twins])
                yield Progress(self.games, sum(game.is_won for game in played) / ROUND)

    def fit(self) -> None:
        # Old games were played worse, so early on only the later half is learnt from.
        recent = list(chain(*self.rounds[-max(TEACHER_GAMES, self.games // 2) // ROUND :]))
        if recent:
            rng = np.random.default_rng(self.games)
            if self.games == RESTART:
                states = np.concatenate([episode.states for episode in chain(*self.rounds[-1])])
                weights = revived(self.learner.average, states, rng)
                self.learner = Learner(weights, single(weights))
            chosen = np.resize(rng.permutation(len(recent)), SAMPLED)
            decay = 0.9 if self.games < TEACHER_GAMES + HANDOVER else LAMBDA
            self.learner.fit(
                [recent[index] for index in chosen], learning_rate(self.games), rng, decay
            )

    def round_file(self, first_game: int) -> Path:
        return self.folder / f"games-{first_game}.npz"

    def save(self, twins: list[Twins]) -> None:
        save_twins(self.round_file(self.games), twins)
        self.rounds = [*self.rounds, twins][-REPLAY_BUFFER // ROUND :]
        self.games += ROUND
        draft = self.folder / "draft.npz"
        np.savez(draft, games=self.games, design=DESIGN, **self.learner.to_arrays())
        draft.replace(self.folder / "checkpoint.npz")
        save_weights(draft, rounded(self.learner.average))
        draft.replace(self.folder / "weights.npz")
        self.round_file(self.games - ROUND - REPLAY_BUFFER).unlink(missing_ok=True)

    def resume(self) -> None:
        members = members_of(self.folder / "checkpoint.npz")
        stored = {name: np.load(BytesIO(npy)) for name, npy in members.items()}
        self.games, self.learner = int(stored["games"]), Learner.from_arrays(stored)
        kept = range(max(0, self.games - REPLAY_BUFFER), self.games, ROUND)
        self.rounds = [load_twins(self.round_file(first_game)) for first_game in kept]
