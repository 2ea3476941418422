"""A puzzle, and the year of them that is shipped."""

import json
from dataclasses import asdict, dataclass
from datetime import date
from functools import cache
from importlib.resources import files
from typing import Any, Literal

from fifthstrain.game.game import Game

Goal = Literal["win", "survive", "catch"]


@dataclass(frozen=True)
class Puzzle:
    goal: Goal
    position: dict[str, Any]
    prelude: list[str]
    """The terrorist's moves before it, from which the team deduces where he may be."""
    answer: list[str]
    """One of the right ones, as `SEAT ACTION`."""

    def game(self) -> Game:
        game = Game.from_position(self.position, "puzzle")
        for action in self.prelude:
            game.play(action)
        return game

    def to_line(self) -> str:
        return json.dumps(asdict(self), separators=(",", ":"))

    @staticmethod
    def from_line(line: str) -> "Puzzle":
        return Puzzle(**json.loads(line))


@cache
def year() -> list[str]:
    return files("fifthstrain.puzzles").joinpath("year.jsonl").read_text("utf-8").splitlines()


def puzzle_of(day: date) -> Puzzle:
    return Puzzle.from_line(year()[day.toordinal() % len(year())])
