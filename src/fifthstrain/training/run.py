"""The rounds of playing and learning, with a checkpoint after each."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from io import BytesIO
from itertools import chain
from pathlib import Path
from statistics import fmean

import numpy as np

from fifthstrain.bots.network.model import Networks, networks_in
from fifthstrain.bots.network.weights import (
    DESIGN,
    SHAPES,
    NetworkName,
    WholeWeights,
    members_of,
    read_weights,
)
from fifthstrain.bots.workers import worker_pool
from fifthstrain.game.errors import InvalidInput
from fifthstrain.training.episode import Family, Siblings, load_families, save_families
from fifthstrain.training.learner import Learner
from fifthstrain.training.revival import revived
from fifthstrain.training.rounding import rounded, save_weights
from fifthstrain.training.selfplay import League, PlayedGame, play_games
from fifthstrain.training.settings import Pairing, settings_for

GAMES_A_TASK = 4


@dataclass(frozen=True)
class Progress:
    games: int
    won: dict[Pairing, float]
    """The team's share of the last round's games."""


def shares_won(played: list[PlayedGame]) -> dict[Pairing, float]:
    pairings = sorted({game.pairing for game in played})
    return {each: fmean(g.is_won for g in played if g.pairing == each) for each in pairings}


class TrainingRun:
    """Keeps `weights.npz`, a checkpoint, past versions and the latest games, and resumes there."""

    def __init__(self, folder: Path) -> None:
        self.folder, self.settings = folder, settings_for(folder)
        networks_in(self.settings.rival)  # A bad file is refused now, not in the first game.
        self.games = 0
        self.rounds: dict[int, list[Family]] = {}  # by the number of their first game
        if (folder / "checkpoint.npz").exists():
            self.resume()
        elif (folder / "weights.npz").exists():
            raise InvalidInput(f"{folder} holds weights but no checkpoint; train in a new folder")
        elif self.settings.start:
            start = read_weights(self.settings.start)
            self.learners = {
                name: Learner.going_on_from(shapes, start[name]) for name, shapes in SHAPES.items()
            }
        else:
            rng = np.random.default_rng(0)
            self.learners = {name: Learner.fresh(shapes, rng) for name, shapes in SHAPES.items()}
        folder.mkdir(parents=True, exist_ok=True)

    def run(self, games: int, jobs: int) -> Iterator[Progress]:
        """It learns from the earlier rounds while the next is played, so that no core waits."""
        settings = self.settings
        with worker_pool(jobs) as pool, ThreadPoolExecutor(1) as aside:
            while self.games < games:
                seeds = [f"league {self.games + game}" for game in range(settings.round)]
                networks, trust = Networks(self.weights()), settings.trust_after(self.games)
                league = League(networks, trust, self.past_versions(), settings.rival, settings.mix)
                fitting = aside.submit(self.fit)
                tasks = [seeds[at : at + GAMES_A_TASK] for at in range(0, len(seeds), GAMES_A_TASK)]
                played = list(chain(*pool(partial(play_games, league), tasks)))
                fitting.result()
                self.save([family for game in played for family in game.families])
                yield Progress(self.games, shares_won(played))

    def weights(self) -> WholeWeights:
        return {name: rounded(learner.average) for name, learner in self.learners.items()}

    def past_versions(self) -> list[Path]:
        """Today's joins them if it is due."""
        count = self.games // self.settings.version_every + 1
        files = [self.folder / f"version-{number}.npz" for number in range(count)]
        if not files[-1].exists():
            self.write_weights(files[-1])
        return [file for file in files if file.exists()]

    def fit(self) -> None:
        settings = self.settings
        # Old games were played worse, so early on only the later half is learnt from.
        oldest = min(self.games // 2, self.games - settings.teacher_games)
        recent = [each for first, kept in self.rounds.items() if first >= oldest for each in kept]
        rng = np.random.default_rng(self.games)
        chosen = [recent[index] for index in rng.permutation(len(recent))[: settings.sampled]]
        for name in settings.rates:
            if families := [each.siblings for each in chosen if each.network == name]:
                self.teach(name, families, rng)

    def teach(self, name: NetworkName, families: list[Siblings], rng: np.random.Generator) -> None:
        settings = self.settings
        if any(0 <= self.games - games < settings.round for games in settings.revivals):
            states = np.concatenate([episode.states for episode in chain(*families)])
            self.learners[name] = Learner(revived(self.learners[name].average, states, rng))
        self.learners[name].fit(families, settings.lesson_after(self.games, name), rng)

    def round_file(self, first_game: int) -> Path:
        return self.folder / f"games-{first_game}.npz"

    def write_weights(self, file: Path) -> None:
        save_weights(self.folder / "draft.npz", self.weights())
        (self.folder / "draft.npz").replace(file)

    def save(self, families: list[Family]) -> None:
        save_families(self.round_file(self.games), families)
        self.rounds[self.games] = families
        self.games += self.settings.round
        stale = [first for first in self.rounds if first < self.games - self.settings.replay]
        kept, draft = sorted(self.rounds.keys() - stale), self.folder / "draft.npz"
        arrays = {
            f"{name} {key}": array
            for name, learner in self.learners.items()
            for key, array in learner.to_arrays().items()
        }
        np.savez(draft, games=self.games, rounds=kept, design=DESIGN, **arrays)
        draft.replace(self.folder / "checkpoint.npz")
        self.write_weights(self.folder / "weights.npz")
        for first in stale:
            del self.rounds[first]
            self.round_file(first).unlink()

    def resume(self) -> None:
        _, members = members_of(self.folder / "checkpoint.npz", [DESIGN])
        stored = {name: np.load(BytesIO(npy)) for name, npy in members.items()}
        self.games, self.learners = int(stored["games"]), {}
        for name, shapes in SHAPES.items():
            own = {key.removeprefix(f"{name} "): array for key, array in stored.items()}
            self.learners[name] = Learner.from_arrays(shapes, own)
        firsts = stored["rounds"].tolist()
        self.rounds = {first: load_families(self.round_file(first)) for first in firsts}
