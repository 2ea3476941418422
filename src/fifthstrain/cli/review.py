"""`fifthstrain review`."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from fifthstrain.analysis.plans import percent
from fifthstrain.analysis.reviews import reviewer_of_record, stages
from fifthstrain.analysis.schema import LessonJson, PlayJson, PointsJson, ReviewJson, TurnJson
from fifthstrain.analysis.stories import points_lost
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
        start = f"{turn['number']:4}  {turn['seat']:4}  {percent(turn['chance']):5}%"
        verdict = f"  {turn['verdict']}" if turn["verdict"] else ""
        yield f"{start}{columns(turn['points'])}{points_lost(turn):6}{verdict}"
    yield f"{'in all':10}  {percent(made['curve'][-1]['chance']):5}%{columns(findings['points'])}"
    for side, story in findings["stories"].items():
        yield f"\nTo the {side}: {' '.join(line['text'] for line in made['verdicts'][side])}"
        told = story["accuracy"], story["turning_point"], story["habit"]
        yield from (line["text"] for line in told if line)
        for title, named in (
            ("costliest turns", findings["costliest"]),
            ("finds", findings["finds"]),
        ):
            if named[side]:
                yield f"\nThe {side}'s {title}"
                for index in named[side]:
                    yield from lessons_of(turns[index])
    if events := [name_of("card", event["card"]) for event in findings["unplayed"]]:
        yield f"\nNever played: {', '.join(events)}."
    if purple := findings["purple"]:
        yield (
            f"\nWhat the terrorist cost the team. Points a turn: {percent(purple['harm'])}, "
            f"actions: {purple['actions']}, cards: {purple['cards']}, "
            f"purple outbreaks: {purple['outbreaks']}, stations: {purple['stations']}."
        )


def columns(points: PointsJson) -> str:
    return f"{points['team']:+7}{points['cards']:+7}{points['terrorist']:+11}"


def lessons_of(turn: TurnJson) -> Iterator[str]:
    if turn["verdict"] == "find" and turn["lesson"]:
        yield from lesson_of(turn, turn["lesson"], "obvious")
    for lesson in turn["lessons"]:
        if lesson["points"]:
            yield from lesson_of(turn, lesson, "better")


def lesson_of(turn: TurnJson, lesson: LessonJson, kind: str) -> Iterator[str]:
    other, seat = lesson["other"], lesson["seat"]
    yield f"  Turn {turn['number']}, {seat}"
    yield f"    played  {percent(lesson['chance']):3}%  {line_of(lesson['played'], seat)}"
    yield f"    {kind:7} {percent(other['chance']):3}%  {line_of(other['steps'], seat)}"
    yield from (f"    {reason['text']}" for reason in lesson["reasons"])


def line_of(steps: list[PlayJson], seat: str) -> str:
    return ", ".join(
        step["action"] if step["seat"] == seat else f"{step['seat']}: {step['action']}"
        for step in steps
    )
