"""A turn's account: from the chance before it, by decisions, cards and terrorist, to that after."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from fifthstrain.analysis.plans import Judgement, Step, percent, rounded, sentence_json, steps_json
from fifthstrain.analysis.reasons import reason
from fifthstrain.analysis.schema import LessonJson, TurnJson
from fifthstrain.rules.action import CONTINUE

MISTAKE = 5
"""Fewer points are within the doubt of the analysis."""


@dataclass(frozen=True)
class Span:
    """A turn, as a range of moves."""

    number: int
    seat: str
    start: int
    stop: int


@dataclass
class Decision:
    moves: int
    steps: list[Step]
    judgement: Judgement
    surprise: float = 0.0
    """What running into the terrorist had just done to the chance."""
    rested: float = 0.0
    """At the start of his turn: the chance if he had done nothing."""


def turn_json(
    span: Span,
    decisions: Sequence[Decision],
    before: float,
    after: float,
    earlier: Sequence[TurnJson],
) -> TurnJson:
    first = decisions[0]
    lessons: list[LessonJson] = []
    taught = [lesson for turn in earlier for lesson in turn["lessons"]]
    for decision in decisions:
        if decision.judgement.cost:
            lessons.append(lesson_of(decision, taught + lessons))
    cost = sum(abs(lesson["other"]["chance"] - lesson["chance"]) for lesson in lessons)
    lost = sum(lesson["points"] for lesson in lessons)
    change, points = after - before, percent(after) - percent(before)
    team, team_points, hunt, hunt_points, harm = 0.0, 0, change, points, 0.0
    if span.seat == "bt":
        harm = max(0.0, first.rested - before - cost)
    else:
        hunt = sum(decision.surprise for decision in decisions)
        team, team_points, hunt_points = -cost, -lost, percent(hunt)
    shown = max(lessons, key=lambda lesson: lesson["points"], default=None)
    verdict: Literal["mistake", "find"] | None = "mistake" if lost >= MISTAKE else None
    if not lessons and first.judgement.obvious:
        shown, verdict = lesson_of(first, []), "find"
    luck = rounded(change - team - hunt)
    return {
        "number": span.number,
        "seat": span.seat,
        "moves": span.start,
        "chance": before,
        "cost": rounded(cost),
        "best": first.judgement.best.to_json(),
        "luck": luck,
        "swing": {"team": rounded(team), "cards": luck, "terrorist": rounded(hunt)},
        "points": {
            "team": team_points,
            "cards": points - team_points - hunt_points,
            "terrorist": hunt_points,
        },
        "harm": rounded(harm),
        "verdict": verdict,
        "lesson": shown,
        "lessons": lessons,
    }


def points_of(judgement: Judgement) -> int:
    other = judgement.obvious or judgement.best
    return abs(percent(rounded(other.chance)) - percent(rounded(judgement.chance)))


def lesson_of(decision: Decision, taught: Sequence[LessonJson]) -> LessonJson:
    """It never blames the play of an event that an earlier lesson has asked for."""
    judgement, steps = decision.judgement, decision.steps
    other = judgement.obvious or judgement.best
    urged = [
        reason("keeps", **each["details"])
        for lesson in taught
        for each in lesson["reasons"]
        if each["key"] == "review.why.plays"
    ]
    reasons = [each for each in judgement.reasons if each not in urged] or [reason("position")]
    has_let_it_pass = steps[0].action.verb == CONTINUE
    return {
        "moves": decision.moves,
        "seat": (other.steps if has_let_it_pass else steps)[0].seat,
        "played": steps_json(steps),
        "chance": rounded(judgement.chance),
        "other": other.to_json(),
        "points": points_of(judgement),
        "reasons": list(map(sentence_json, reasons)),
    }
