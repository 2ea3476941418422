"""Playing many games. Each has its own seed, so it does not matter where or when it is played."""

import json
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import chain, islice
from pathlib import Path
from typing import cast

from fifthstrain.arena.match import Match, Result, noted_record, play_match
from fifthstrain.arena.tally import Standings
from fifthstrain.bots.workers import Pool, WorkerLostError


@dataclass(frozen=True)
class Played:
    game: int
    results: list[Result]
    records: list[str]


def play_games(matches: Sequence[Match], with_records: bool, games: range) -> list[Played]:
    batch = []
    for number in games:
        played = Played(number, [], [])
        for match in matches:
            game, result = play_match(match, number)
            played.results.append(result)
            if with_records:
                played.records.append(json.dumps(noted_record(game, match, number)))
        batch.append(played)
    return batch


def play_all(
    matches: Sequence[Match], with_records: bool, numbers: range, pool: Pool
) -> Iterator[Played]:
    # A task should take long enough to be worth sending away.
    size = 50 if matches[0].team_bot == "random" else 2
    tasks = (numbers[start : start + size] for start in range(0, len(numbers), size))
    try:
        yield from chain.from_iterable(pool(partial(play_games, matches, with_records), tasks))
    except WorkerLostError as error:
        games = cast(range, error.task)
        raise ChildProcessError(
            f"{error} in one of the games {games[0]} to {games[-1]} of seed {matches[0].seed}. "
            "A bot may have crashed it, or memory has run out"
        ) from None


def simulate(
    matches: Sequence[Match],
    games: int,
    pool: Pool,
    *,
    results: Path | None = None,
    records: Path | None = None,
    on_progress: Callable[[int], None] = lambda games: None,
) -> Standings:
    standings = Standings(matches)
    journal = None
    if results:
        from fifthstrain.arena.journal import Journal  # slow, and no worker needs it

        journal = Journal(results, matches)
        for earlier in islice(journal.resume(), games):
            standings.add(earlier)
    if records:
        records.mkdir(parents=True, exist_ok=True)
    on_progress(standings.games)
    numbers = range(standings.games + 1, games + 1)
    for played in play_all(matches, bool(records), numbers, pool):
        if records:
            for record, suffix in zip(played.records, ("", "-compared"), strict=False):
                (records / f"game-{played.game:06}{suffix}.json").write_text(record, "utf-8")
        if journal:
            journal.add(played.game, played.results)
        standings.add(played.results)
        on_progress(standings.games)
    return standings
