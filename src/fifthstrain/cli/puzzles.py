"""`fifthstrain puzzles`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from fifthstrain.bots.workers import all_cores
from fifthstrain.cli.progress import progress_bar
from fifthstrain.puzzles.mining import mine


def puzzles(
    file: Annotated[Path, Argument(help="Gets one line of JSON for each day.")],
    days: Annotated[int, Option(min=1, help="How many.")] = 366,
    seed: Annotated[str, Option(help="Of the games.")] = "puzzles",
    jobs: Annotated[int | None, Option(min=1, help="Processes.  [default: all cores]")] = None,
) -> None:
    lines = []
    with progress_bar(days, "Puzzles") as show:
        for puzzle in mine(days, seed, jobs or all_cores()):
            lines.append(f"{puzzle.to_line()}\n")
            show(len(lines))
    file.write_text("".join(lines), "utf-8")
    print(f"{len(lines)} puzzles are in {file}.")
