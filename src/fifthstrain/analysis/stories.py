"""A review, told to one side: how well it played, where the game turned, and what to mend."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal

from fifthstrain.analysis.plans import percent, sentence_json
from fifthstrain.analysis.schema import LessonJson, StoryJson, TurnJson
from fifthstrain.game.texts import Phrase

Cause = Literal["team", "cards", "terrorist"]

CAUSES: tuple[Cause, ...] = ("team", "cards", "terrorist")
GOOD_ENOUGH = 2  # points behind the best plan
DECIDED = 10  # points from 0 or 100, where any turn looks good
A_TURNING_POINT = 5
A_HABIT = 4  # points in all
HABITS = {
    "team": {
        "cures": ("wins", "cure", "set", "short", "dead", "starved", "sure", "meeting"),
        "outbreaks": ("drawn", "epidemic", "cubes", "supply", "risk", "loses", "eradicates"),
        "events": ("plays", "keeps", "order"),
        "hunt": ("capture", "hunt"),
        "tempo": ("unused", "station", "position"),
    },
    "terrorist": {
        "cover": ("caught", "exposed", "escapes", "harder"),
        "pressure": ("wins", "outbreak", "purple", "grows"),
        "delay": ("holds-out", "sabotage"),
        "supplies": ("card", "unused", "position"),
    },
}
"""By the weightiest reason of a lesson."""


def side_of(turn: TurnJson) -> str:
    return "terrorist" if turn["seat"] == "bt" else "team"


def points_lost(turn: TurnJson) -> int:
    return sum(lesson["points"] for lesson in turn["lessons"])


def habit_of(side: str, lesson: LessonJson) -> str:
    key = lesson["reasons"][0]["key"].removeprefix("review.why.")
    return next(habit for habit, keys in HABITS[side].items() if key in keys)


def story_of(side: str, turns: Sequence[TurnJson], final_chance: float) -> StoryJson:
    own = [turn for turn in turns if side_of(turn) == side]
    turning = turning_point(side, turns, final_chance)
    lines = [accuracy(own), turning and turning[1], habit(side, own)]
    told = [sentence_json(line) if line else None for line in lines]
    return {
        "accuracy": told[0],
        "turning_point": told[1],
        "turning_moves": turning[0]["moves"] if turning else None,
        "habit": told[2],
    }


def accuracy(own: Sequence[TurnJson]) -> Phrase | None:
    lost = [
        points_lost(turn)
        for turn in own
        if DECIDED <= percent(turn["chance"]) <= 100 - DECIDED or points_lost(turn) > GOOD_ENOUGH
    ]
    if not lost:
        return None
    good = sum(points <= GOOD_ENOUGH for points in lost)
    details: dict[str, str | int] = {"good": good, "count": len(lost), "points": GOOD_ENOUGH}
    return Phrase("review.accuracy", details | {"percent": percent(good / len(lost))})


def turning_point(
    side: str, turns: Sequence[TurnJson], final_chance: float
) -> tuple[TurnJson, Phrase] | None:
    """The one cause in one turn that did the most for how the game ended."""
    if not turns:
        return None
    sign = 1 if final_chance > turns[0]["chance"] else -1
    swings = [(turn, cause) for turn in turns for cause in CAUSES]
    turn, cause = max(swings, key=lambda swing: sign * swing[0]["points"][swing[1]])
    points = turn["points"][cause]
    if sign * points < A_TURNING_POINT:
        return None
    what = "encounter" if cause == "terrorist" and side_of(turn) == "team" else cause
    way = "for" if (points > 0) == (side == "team") else "against"
    key = f"review.turning.{side}.{what}-{way}"
    return turn, Phrase(key, {"turn": turn["number"], "points": abs(points)})


def habit(side: str, own: Sequence[TurnJson]) -> Phrase | None:
    costs: Counter[str] = Counter()
    for turn in own:
        for lesson in turn["lessons"]:
            costs[habit_of(side, lesson)] += lesson["points"]
    for name, points in costs.most_common(1):
        if points >= A_HABIT:
            return Phrase(f"review.habit.{name}", {"points": points})
    return None
