"""`fifthstrain simulate`."""

import json
import secrets
import tempfile
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any

from typer import Option

from fifthstrain.arena import simulation, summary
from fifthstrain.arena.cluster import cluster_pool
from fifthstrain.arena.match import BotError, Match
from fifthstrain.arena.report import report as report_page
from fifthstrain.arena.tally import Standings
from fifthstrain.bots import BOT_NAMES
from fifthstrain.bots.workers import all_cores, worker_pool
from fifthstrain.cli.progress import progress_bar
from fifthstrain.game.checks import seed_text
from fifthstrain.game.errors import InvalidInput, not_on_cardboard
from fifthstrain.game.names import split_names
from fifthstrain.game.setup import Setup
from fifthstrain.rules.cards import EVENT_IDS
from fifthstrain.rules.roles import ROLE_IDS
from fifthstrain.rules.state import CHALLENGE_IDS, HOUSE_RULE_IDS

BOTS = f"{', '.join(BOT_NAMES)}, or MODULE:CLASS."


def listed(text: str) -> Any:
    return Option(metavar="A,B", help=text)


def simulate(
    games: Annotated[int, Option(min=1)] = 100,
    seed: Annotated[str | None, Option(help="The same seed gives the same games.")] = None,
    team_bot: Annotated[str, Option(help=BOTS)] = "standard",
    terrorist_bot: Annotated[str, Option(help=BOTS)] = "standard",
    compare_team_bot: Annotated[str | None, Option(help="Play each seed with it, too.")] = None,
    compare_terrorist_bot: Annotated[str | None, Option(help="Likewise.")] = None,
    weights: Annotated[Path | None, Option(help="A file from train, for the team's bot.")] = None,
    compare_weights: Annotated[Path | None, Option(help="Play each seed with these, too.")] = None,
    team: Annotated[int, Option(help="Team seats.")] = 2,
    epidemics: int = 4,
    challenges: Annotated[list[str] | None, listed("Or none.  [default: bio-terrorist]")] = None,
    box: Annotated[str, Option(help="brink or base.")] = "brink",
    roles: Annotated[list[str] | None, listed("One for each seat.  [default: dealt]")] = None,
    events: Annotated[list[str] | None, listed("Or none.  [default: dealt]")] = None,
    house_rules: Annotated[list[str] | None, listed("Or play-aid, for all four.")] = None,
    closed_hands: Annotated[bool, Option("--closed-hands")] = False,
    cardboard: Annotated[bool, Option("--cardboard", hidden=True)] = False,
    jobs: Annotated[int | None, Option(min=1, max=512, help="[default: all cores]")] = None,
    cluster: Annotated[str | None, Option(metavar="ADDRESS", help="A Dask scheduler.")] = None,
    results: Annotated[Path | None, Option(help="Stream to, and resume from, JSON Lines.")] = None,
    records: Annotated[Path | None, Option(help="A folder for each game's record.")] = None,
    report: Annotated[Path | None, Option(help="Write an HTML page with charts.")] = None,
    as_json: Annotated[bool, Option("--json", help="Print one JSON object.")] = False,
) -> None:
    if cardboard:
        raise not_on_cardboard("a team bot, and so simulate,")
    chosen_rules = ids(house_rules, [*HOUSE_RULE_IDS, "play-aid"]) or []
    setup = Setup(
        team=team,
        epidemics=epidemics,
        challenges=Setup.challenges if challenges is None else ids(challenges, CHALLENGE_IDS) or [],
        box=box,
        roles=ids(roles, ROLE_IDS),
        events=ids(events, EVENT_IDS),
        house_rules=HOUSE_RULE_IDS if chosen_rules == ["play-aid"] else chosen_rules,
        closed_hands=closed_hands,
    )
    if results and seed is None:
        raise InvalidInput("--results needs --seed, so that the run can be resumed")
    seed = secrets.token_hex(8) if seed is None else seed_text(seed)
    match = Match(setup, seed, team_bot, terrorist_bot, weights)
    matches = with_rival(match, compare_team_bot, compare_terrorist_bot, compare_weights)
    if report:
        report.parent.mkdir(parents=True, exist_ok=True)
        report.open("ab").close()  # fail now, not after an hour of games
    workers = cluster_pool(cluster) if cluster else worker_pool(min(jobs or all_cores(), games))
    try:
        with workers as pool, progress_bar(games) as show:
            standings = simulation.simulate(
                matches, games, pool, results=results, records=records, on_progress=show
            )
    except BotError as error:
        raise InvalidInput(f"{error.message}\nThe record: {keep(error.record, records)}") from None
    if report:
        report.write_text(report_page(standings), "utf-8")
    if as_json:
        print(json.dumps(standings.to_json()))
    else:
        for part in standings.by_weights.values():
            print_standings(part)


def ids(given: list[str] | None, known: Sequence[str]) -> list[str] | None:
    """A list may be given by repeating its flag, or with commas."""
    if given is None:
        return None
    return [name for name in split_names(",".join(given), [*known, "none"]) if name != "none"]


def with_rival(
    match: Match, team_bot: str | None, terrorist_bot: str | None, weights: Path | None
) -> list[Match]:
    if (team_bot or weights) and terrorist_bot:
        raise InvalidInput("compare either two team bots or two terrorist bots, not both at once")
    if terrorist_bot and not summary.has_terrorist(match):
        raise InvalidInput("--compare-terrorist-bot needs the challenge bio-terrorist")
    matches = [match]
    if team_bot or weights:
        rival = replace(match, team_bot=team_bot or match.team_bot, weights=None)
        kept = match.weights if rival.team_has_network else None
        matches.append(replace(rival, weights=weights or kept))
    elif terrorist_bot:
        matches.append(replace(match, terrorist_bot=terrorist_bot))
    for one in matches:  # A wrong name or file should fail here, not in a worker.
        for seat in ("p1", "bt"):
            one.make_bot(0, seat)
    return matches


def keep(record: dict[str, Any], folder: Path | None) -> str:
    with tempfile.NamedTemporaryFile(
        "w", encoding="utf-8", prefix="bot-failure-", suffix=".json", dir=folder, delete=False
    ) as file:
        json.dump(record, file)
    return file.name


def print_standings(standings: Standings) -> None:
    from rich.console import Console  # slow, and `--json` does without it
    from rich.table import Table

    tallies = standings.tallies
    table = Table("", *(summary.describe_bots(tally) for tally in tallies), box=None)
    columns = [summary.rows(tally) for tally in tallies]
    for label in columns[0]:
        table.add_row(label, *(column[label] for column in columns))
    console = Console(markup=False, highlight=False)
    console.print(f"{standings.games:,} games: {summary.describe_table(tallies[0].match)}")
    console.print(table)
    if len(tallies) > 1:
        console.print(summary.verdict(standings))
    console.print("Shares come with their 95% intervals.")
