"""The JSON Lines file that results stream into, and from which a run resumes."""

import json
import logging
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ConfigDict

from fifthstrain.arena.match import Match, Result
from fifthstrain.game import checks
from fifthstrain.game.errors import InvalidInput

log = logging.getLogger(__name__)

FORMAT = "fifthstrain-results"
VERSION = 1
LONGEST_LINE = 100_000
GAME_BEGINS = b'{"game":'
MIXED_WEIGHTS = (
    "Warning: %s holds games that other weights played, first game %d. The figures mix both."
)


class Entry(BaseModel):
    model_config = ConfigDict(strict=True)

    game: int
    results: list[Result]
    weights: object = None
    """Only if they are not the heading's."""


class Journal:
    """A line that says what is played, then a line for each game, in order."""

    def __init__(self, file: Path, matches: Sequence[Match]) -> None:
        self.file = file
        self.matches = matches
        self.weights = [match.weight_hashes() for match in matches]
        self.first_weights: object = self.weights

    def resume(self) -> Iterator[list[Result]]:
        """The games so far. A last line that was cut short is dropped, to be played again."""
        played = [match.to_json() for match in self.matches]
        if not self.file.exists() or not self.file.stat().st_size:
            heading = {"format": FORMAT, "version": VERSION, "matches": played}
            self.append(heading | {"weights": self.weights})
        game, has_warned = 1, not any(self.weights)
        with self.file.open("r+b") as stream:
            self.first_weights = self.read_heading(last := stream.readline(LONGEST_LINE), played)
            for number, line in enumerate(iter(lambda: stream.readline(LONGEST_LINE), b""), 2):
                if entry := self.read_game(line, game):
                    if not has_warned and (entry.weights or self.first_weights) != self.weights:
                        has_warned = True
                        log.warning(MIXED_WEIGHTS, self.file, game)
                    yield entry.results
                    game += 1
                elif is_cut_short(line):
                    stream.truncate(stream.tell() - len(line))
                    break
                elif line.strip():
                    cause = f"it should hold the results of game {game}"
                    raise InvalidInput(f"line {number} of {self.file} is damaged: {cause}")
                last = line
        if not last.endswith(b"\n"):
            self.write(b"\n")

    def read_heading(self, line: bytes, played: object) -> object:
        """Gives the weights that the file was begun with. Release 0.1.0 did not note them."""
        try:
            heading = json.loads(line.decode("utf-8-sig"))
        except (ValueError, RecursionError):
            heading = None
        if not isinstance(heading, dict) or heading.get("format") != FORMAT:
            raise InvalidInput(
                f"{self.file} is not a file of results, whose line 1 is their heading as JSON "
                "in UTF-8; choose another name"
            )
        checks.known_version(heading.get("version"), str(self.file), VERSION)
        if heading.get("matches") != played:
            raise InvalidInput(f"{self.file} holds results for another set-up, seed or bot")
        return heading.get("weights")

    def read_game(self, line: bytes, game: int) -> Entry | None:
        try:
            entry = Entry.model_validate_json(line)
            fitting = [
                one.fits(match) for one, match in zip(entry.results, self.matches, strict=True)
            ]
        except ValueError:
            return None
        return entry if entry.game == game and all(fitting) else None

    def add(self, game: int, results: list[Result]) -> None:
        entry = {"game": game, "results": [asdict(result) for result in results]}
        is_mixed = any(self.weights) and self.weights != self.first_weights
        self.append(entry | {"weights": self.weights} if is_mixed else entry)

    def append(self, entry: dict[str, Any]) -> None:
        self.write(json.dumps(entry, separators=(",", ":")).encode() + b"\n")

    def write(self, data: bytes) -> None:
        with self.file.open("ab") as stream:
            stream.write(data)


def is_cut_short(line: bytes) -> bool:
    """A crash leaves the beginning of a line, and on some file systems zeros after it."""
    begun = line.rstrip(b"\0")
    if line.endswith(b"\n") or len(line) == LONGEST_LINE:
        return False
    is_whole = begun.count(b"{") == begun.count(b"}") > 0
    return GAME_BEGINS.startswith(begun[: len(GAME_BEGINS)]) and not is_whole
