"""`fifthstrain train`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from fifthstrain.bots.workers import all_cores
from fifthstrain.cli.progress import progress_bar
from fifthstrain.training.run import GAMES, TrainingRun


def train(
    folder: Annotated[Path, Argument(help="Holds the weights; run again with it to resume.")],
    games: Annotated[int, Option(min=1)] = GAMES,
    jobs: Annotated[int | None, Option(min=1, help="Processes.  [default: all cores]")] = None,
) -> None:
    training = TrainingRun(folder)
    with progress_bar(games) as show:
        for progress in training.run(games, jobs or all_cores()):
            show(progress.games)
            print(f"{progress.games:,} games; won {progress.won:.0%} of the last round", flush=True)
    print(f"The weights are in {folder / 'weights.npz'}.")
