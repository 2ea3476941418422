"""The JSON Lines file that results stream into, and from which a run resumes."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter

from fifthstrain.arena.match import Match, Result
from fifthstrain.game import checks
from fifthstrain.game.errors import InvalidInput

FORMAT = "fifthstrain-results"
VERSION = 1
RESULTS = TypeAdapter(list[Result])


class Journal:
    """A line that says what is played, then a line for each game, in order."""

    def __init__(self, file: Path, matches: Sequence[Match]) -> None:
        self.file = file
        self.matches = [match.to_json() for match in matches]

    def resume(self) -> Iterator[list[Result]]:
        """The games so far. A last line that was cut short is dropped, to be played again."""
        if not self.file.exists() or not self.file.stat().st_size:
            self.append({"format": FORMAT, "version": VERSION, "matches": self.matches})
        with self.file.open("r+b") as stream:
            self.check_heading(stream.readline(100_000))
            for game, line in enumerate(iter(stream.readline, b""), 1):
                if not line.endswith(b"\n"):
                    stream.truncate(stream.tell() - len(line))
                    return
                yield self.read_game(line, game)

    def check_heading(self, line: bytes) -> None:
        try:
            heading = json.loads(line)
        except ValueError:
            heading = None
        if not isinstance(heading, dict) or heading.get("format") != FORMAT:
            raise InvalidInput(f"{self.file} is not a file of results; choose another name")
        checks.known_version(heading.get("version"), str(self.file), VERSION)
        if heading.get("matches") != self.matches:
            raise InvalidInput(f"{self.file} holds results for another set-up, seed or bot")

    def read_game(self, line: bytes, game: int) -> list[Result]:
        try:
            entry = json.loads(line)
            results = RESULTS.validate_python(entry["results"])
            if entry["game"] == game and len(results) == len(self.matches):
                return results
        except (ValueError, KeyError, TypeError):
            pass
        raise InvalidInput(f"line {game + 1} of {self.file} is damaged: it should hold game {game}")

    def add(self, game: int, results: list[Result]) -> None:
        self.append({"game": game, "results": [asdict(result) for result in results]})

    def append(self, entry: dict[str, Any]) -> None:
        with self.file.open("ab") as stream:
            stream.write(json.dumps(entry, separators=(",", ":")).encode() + b"\n")
