"""Guided games: a prepared position, and a line of moves that the bots' seats follow."""

import json
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Any

from fifthstrain.table.refusal import Refusal
from fifthstrain.table.shapes import GuideJson
from fifthstrain.table.table import Table


@dataclass(frozen=True)
class Guide:
    seats: list[str]
    position: dict[str, Any]
    seed: str
    line: list[str]
    """Both sides' moves, as `SEAT ACTION`, without `continue`."""


@cache
def guides() -> dict[str, Guide]:
    found = {}
    for file in files("fifthstrain.table").joinpath("guides").iterdir():
        data = json.loads(file.read_text("utf-8"))
        line = [move for lesson in data["lessons"] for move in lesson["moves"]]
        guide = Guide(data["seats"], data["position"], data["seed"], line)
        found[file.name.removesuffix(".json")] = guide
    return found


def retrace(table: Table, name: str) -> tuple[int, int | None]:
    """How many moves of the line were played, and which move of the game then left it, if any."""
    line, played = guides()[name].line, 0
    for index, move in enumerate(table.history):
        if played < len(line) and move.action != "continue":
            if f"{move.seat} {move.action}" != line[played]:
                return played, index
            played += 1
    return played, None


def progress(table: Table) -> GuideJson | None:
    if (name := table.room.guide) is None:
        return None
    played, left_at = retrace(table, name)
    return {"name": name, "played": played, "strayed": left_at is not None}


def next_move(table: Table) -> tuple[str, str] | None:
    """The seat and the action that the line asks for, as long as the game is on it."""
    if (name := table.room.guide) is None:
        return None
    played, left_at = retrace(table, name)
    if left_at is not None or played == len(guides()[name].line):
        return None
    seat, _, action = guides()[name].line[played].partition(" ")
    return seat, action


def go_back(table: Table) -> None:
    room = table.room
    left_at = retrace(table, room.guide)[1] if room.guide else None
    if left_at is None:
        raise Refusal("table.on-line")
    room.stage, room.outcome, room.share, room.vote = "playing", None, None, None
    table.rewind(left_at)
