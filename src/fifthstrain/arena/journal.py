"""The JSON Lines file that results stream into, and from which a run resumes."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import asdict, replace
from pathlib import Path
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter

from fifthstrain.arena.match import Match, Result, Side, Weights
from fifthstrain.game import checks
from fifthstrain.game.errors import InvalidInput

FORMAT = "fifthstrain-results"
VERSION = 1
LONGEST_LINE = 100_000
GAME_BEGINS = b'{"game":'
NotedWeights = list[dict[Side, Annotated[str, Field(pattern="^[0-9a-f]{1,64}$")]]] | None
WEIGHTS_OF_MATCHES: TypeAdapter[NotedWeights] = TypeAdapter(NotedWeights)


class JournalLine(BaseModel):
    model_config = ConfigDict(strict=True)

    game: int
    results: list[Result]
    weights: NotedWeights = None
    """Only if they are not the heading's."""


class Journal:
    """A line that says what is played, then a line for each game, in order."""

    def __init__(self, file: Path, matches: Sequence[Match]) -> None:
        self.file = file
        self.matches = matches
        self.weights = [match.weight_hashes() for match in matches]
        self.first_weights: list[Weights] | None = self.weights

    def resume(self) -> Iterator[list[Result]]:
        """The games so far. Whoever reads past the last one readies the file for more.

        A last line that was cut short is dropped, to be played again.
        """
        played = [match.to_json() for match in self.matches]
        if not self.file.exists() or not self.file.stat().st_size:
            heading = {"format": FORMAT, "version": VERSION, "matches": played}
            self.append(heading | {"weights": self.weights})
        game, noted = 1, []
        with self.file.open("r+b") as stream:
            self.first_weights = self.read_heading(last := stream.readline(LONGEST_LINE), played)
            for number, line in enumerate(iter(lambda: stream.readline(LONGEST_LINE), b""), 2):
                if entry := self.read_game(line, game):
                    if entry.weights and entry.weights not in noted:
                        noted.append(entry.weights)
                    yield entry.results
                    game += 1
                elif is_cut_short(line):
                    stream.truncate(stream.tell() - len(line))
                    break
                elif line.strip():
                    cause = f"it should hold the results of game {game}"
                    raise InvalidInput(f"line {number} of {self.file} is damaged: {cause}")
                last = line
        if noted and self.weights not in noted:
            raise InvalidInput(
                f"{self.file} was played with other weights ({hashes_in(noted[-1])}) than this "
                f"run's ({hashes_in(self.weights)}); play on with those, or choose another name"
            )
        if not last.endswith(b"\n"):
            self.write(b"\n")

    def read_heading(self, line: bytes, played: object) -> list[Weights] | None:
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
        try:
            return WEIGHTS_OF_MATCHES.validate_python(heading.get("weights"))
        except ValueError:
            raise InvalidInput(f"line 1 of {self.file} is damaged: it names no weights") from None

    def read_game(self, line: bytes, game: int) -> JournalLine | None:
        try:
            entry = JournalLine.model_validate_json(line)
            entry.weights = entry.weights or self.first_weights
            unnoted = [None if needed else needed for needed in self.weights]
            entry.results = [
                replace(result, weights=weights)
                for result, weights in zip(entry.results, entry.weights or unnoted, strict=True)
            ]
            fitting = [
                one.fits(match) for one, match in zip(entry.results, self.matches, strict=True)
            ]
        except ValueError:
            return None
        return entry if entry.game == game and all(fitting) else None

    def add(self, game: int, results: list[Result]) -> None:
        stored = [asdict(result) for result in results]
        weights = [result.pop("weights") for result in stored]
        entry = {"game": game, "results": stored}
        is_other = any(weights) and weights != self.first_weights
        self.append(entry | {"weights": weights} if is_other else entry)

    def append(self, entry: dict[str, Any]) -> None:
        self.write(json.dumps(entry, separators=(",", ":")).encode() + b"\n")

    def write(self, data: bytes) -> None:
        with self.file.open("ab") as stream:
            stream.write(data)


def hashes_in(weights: list[Weights]) -> str:
    return ", ".join(network for match in weights for network in match.values())


def is_cut_short(line: bytes) -> bool:
    """A crash leaves the beginning of a line, and on some file systems zeros after it."""
    begun = line.rstrip(b"\0")
    if line.endswith(b"\n") or len(line) == LONGEST_LINE:
        return False
    is_whole = begun.count(b"{") == begun.count(b"}") > 0
    return GAME_BEGINS.startswith(begun[: len(GAME_BEGINS)]) and not is_whole
