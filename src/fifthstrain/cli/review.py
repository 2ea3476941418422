"""`fifthstrain review`."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from fifthstrain.analysis.plans import percent
from fifthstrain.analysis.reviews import reviewer_of_record, stages
from fifthstrain.analysis.schema import PlayJson, ReviewJson, SwingJson, TurnJson
from fifthstrain.bots.workers import use_one_thread
from fifthstrain.cli.progress import progress_bar
from fifthstrain.game.formats.record import MOST_BYTES, decode_record, read_record
from fifthstrain.game.game import Game
from fifthstrain.game.texts import name_of


def review(
    file: Annotated[Path, Argument(help="A record, from the end screen or from simulate.")],
    as_json: Annotated[bool, Option("--json", help="Print all of it as one object.")] = False,
) -> None:
    with file.open("rb") as stream:
        record = decode_record(stream.read(MOST_BYTES + 1))
    reviewer = reviewer_of_record(Game.from_record(record), read_record(record))
    use_one_thread()
    with progress_bar(len(reviewer.spans), "Turns") as show:
        for made in stages(reviewer):
            show(len(made["turns"]))
    print(json.dumps(made) if as_json else "\n".join(report(made)))


def report(made: ReviewJson) -> Iterator[str]:
    findings, turns = made["findings"], made["turns"]
    assert findings
    against = f" against the {made['terrorist']} terrorist" if made["terrorist"] else ""
    yield findings["summary"]["text"]
    yield f"The chances are those of a team of standard bots{against}.\n"
    yield "turn  seat  chance   team  cards  terrorist  cost"
    for turn in turns:
        start = f"{turn['number']:4}  {turn['seat']:4}  {turn['chance']:6.0%}"
        verdict = f"  {turn['verdict']}" if turn["verdict"] else ""
        yield f"{start}{columns(turn['swing'])}{percent(turn['cost']):6}{verdict}"
    yield f"{'in all':10}  {made['curve'][-1]['chance']:6.0%}{columns(findings['swing'])}"
    for side in findings["costliest"]:
        for title, named in (
            ("costliest turns", findings["costliest"]),
            ("finds", findings["finds"]),
        ):
            if named[side]:
                yield f"\nThe {side}'s {title}"
                for index in named[side]:
                    yield from lesson_of(turns[index])
    if events := [name_of("card", event["card"]) for event in findings["unplayed"]]:
        yield f"\nNever played: {', '.join(events)}."
    if purple := findings["purple"]:
        yield (
            f"\nWhat the terrorist cost the team. Points a turn: {percent(purple['harm'])}, "
            f"actions: {purple['actions']}, cards: {purple['cards']}, "
            f"purple outbreaks: {purple['outbreaks']}, stations: {purple['stations']}."
        )


def columns(swing: SwingJson) -> str:
    return (
        f"{percent(swing['team']):+7}{percent(swing['cards']):+7}{percent(swing['terrorist']):+11}"
    )


def lesson_of(turn: TurnJson) -> Iterator[str]:
    lesson = turn["lesson"]
    assert lesson
    other = lesson["other"]
    kind = "obvious" if turn["verdict"] == "find" else "better"
    yield f"  Turn {turn['number']}, {turn['seat']}"
    yield f"    played  {lesson['chance']:4.0%}  {line_of(lesson['played'], turn['seat'])}"
    yield f"    {kind:7} {other['chance']:4.0%}  {line_of(other['steps'], turn['seat'])}"
    yield from (f"    {reason['text']}" for reason in lesson["reasons"])


def line_of(steps: list[PlayJson], seat: str) -> str:
    return ", ".join(
        step["action"] if step["seat"] == seat else f"{step['seat']}: {step['action']}"
        for step in steps
    )
