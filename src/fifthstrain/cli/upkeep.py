"""`fifthstrain backup`, `restore` and `tables`."""

import time
from enum import StrEnum
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from fifthstrain.cli.serve import DataOption, data_folder
from fifthstrain.game.errors import InvalidInput
from fifthstrain.server import upkeep

SECONDS_PER_DAY = 24 * 60 * 60


class Stage(StrEnum):
    LOBBY = "lobby"
    PLAYING = "playing"
    OVER = "over"
    DAMAGED = "damaged"


def backup(
    file: Annotated[Path, Argument(help="The copy to make.")], data: DataOption = None
) -> None:
    print(f"Copied {counted(upkeep.back_up(data_folder(data), file))} to {file}")


def restore(
    file: Annotated[Path, Argument(help="A copy that `backup` has made.")], data: DataOption = None
) -> None:
    count, replaced = upkeep.restore(folder := data_folder(data), file)
    print(f"Restored {counted(count)} to {folder}")
    if replaced:
        print(f"What was there is kept in {replaced}")


def tables(
    ids: Annotated[list[str] | None, Argument(metavar="[ID]...", help="Only these.")] = None,
    data: DataOption = None,
    idle: Annotated[
        int | None, Option(min=0, metavar="DAYS", help="Only those with no move for so long.")
    ] = None,
    stage: Annotated[list[Stage] | None, Option(help="Only those at this stage.")] = None,
    remove: Annotated[bool, Option("--remove", help="Remove them for good.")] = False,
) -> None:
    if remove and idle is None and not ids:
        raise InvalidInput("--remove needs ids, or --idle DAYS to say how old a table must be")
    folder, newest = data_folder(data), time.time() - (idle or 0) * SECONDS_PER_DAY
    # Nobody knows how old a damaged table is, so it goes only when it is asked for by name.
    stages = stage or [each for each in Stage if each != Stage.DAMAGED or idle is None]
    entries = upkeep.entries(folder, tries_games=Stage.DAMAGED in (stage or []))
    if unknown := set(ids or []) - {entry.id for entry in entries}:
        raise InvalidInput(f"there is no table {min(unknown)} in {folder}")
    chosen = [
        entry
        for entry in entries
        if entry.stage in stages
        and (not idle or entry.played_at <= newest)
        and (not ids or entry.id in ids)
    ]
    for entry in chosen:
        day = time.strftime("%Y-%m-%d", time.localtime(entry.played_at)) if entry.played_at else ""
        turn = f"turn {entry.turn}" if entry.stage in (Stage.PLAYING, Stage.OVER) else ""
        print(f"{entry.id}  {day:10}  {entry.stage:7}  {turn:8}  {', '.join(entry.people)}".strip())
    print(f"Removed {counted(upkeep.remove(folder, chosen))}" if remove else counted(len(chosen)))


def counted(tables: int) -> str:
    return "1 table" if tables == 1 else f"{tables:,} tables"
