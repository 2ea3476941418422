"""`fifthstrain train`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from fifthstrain.bots.workers import all_cores
from fifthstrain.cli.progress import progress_bar
from fifthstrain.training.run import TrainingRun


def train(
    folder: Annotated[Path, Argument(help="Holds the weights; run again with it to resume.")],
    games: Annotated[int | None, Option(min=1, help="Stop after so many.  [default: all]")] = None,
    jobs: Annotated[int | None, Option(min=1, help="Processes.  [default: all cores]")] = None,
) -> None:
    training = TrainingRun(folder)
    games = games or training.settings.games
    with progress_bar(games) as show:
        for progress in training.run(games, jobs or all_cores()):
            show(progress.games)
            won = ", ".join(f"{pairing} {share:.0%}" for pairing, share in progress.won.items())
            print(f"{progress.games:,} games; the team has lately won: {won}", flush=True)
    print(f"The weights are in {folder / 'weights.npz'}.")
