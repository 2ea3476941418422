"""What a review says of the whole game, once each turn is judged."""

from collections.abc import Iterator, Sequence
from statistics import fmean
from typing import Any

from fifthstrain.analysis.plans import percent, rounded, sentence_json
from fifthstrain.analysis.schema import (
    FindingsJson,
    PointJson,
    PointsJson,
    PurpleJson,
    TurnJson,
    UnusedEventJson,
)
from fifthstrain.analysis.stories import Cause, habit_of, points_lost, side_of, story_of
from fifthstrain.game.game import Game
from fifthstrain.game.texts import Phrase
from fifthstrain.rules.cards import EVENT_IDS

NAMED_TURNS = 3
LONG_ODDS = 0.15
HELP = 10
"""Fewer points are not worth thanking the terrorist for."""


def sides_of(game: Game) -> list[str]:
    return ["team", "terrorist"] if "bt" in game.seats else ["team"]


def findings(game: Game, curve: Sequence[PointJson], turns: Sequence[TurnJson]) -> FindingsJson:
    def swing(cause: Cause) -> float:
        return rounded(sum(turn["swing"][cause] for turn in turns))

    def total(cause: Cause) -> int:
        return sum(turn["points"][cause] for turn in turns)

    points = PointsJson(team=total("team"), cards=total("cards"), terrorist=total("terrorist"))
    sides, moves = sides_of(game), game.record()["moves"]
    return {
        "summary": sentence_json(summary(game, curve, turns, points)),
        "swing": {"team": swing("team"), "cards": swing("cards"), "terrorist": swing("terrorist")},
        "points": points,
        "stories": {side: story_of(side, turns, curve[-1]["chance"]) for side in sides},
        "costliest": {side: costliest(side, turns) for side in sides},
        "finds": {side: finds(side, turns) for side in sides},
        "unplayed": list(unplayed(game, moves)),
        "purple": purple(moves, turns) if "bt" in game.seats else None,
    }


def costliest(side: str, turns: Sequence[TurnJson]) -> list[int]:
    """Of the turns that teach the same, such as one cure that was put off, only the worst."""
    places: dict[tuple[str, object], int] = {}
    for place, turn in sorted(
        enumerate(turns), key=lambda one: (-points_lost(one[1]), -one[1]["cost"])
    ):
        if side_of(turn) == side and points_lost(turn) and (lesson := turn["lesson"]):
            details = lesson["reasons"][0]["details"]
            about = next((details[key] for key in ("city", "card", "colour") if key in details), "")
            places.setdefault((habit_of(side, lesson), about), place)
    return list(places.values())[:NAMED_TURNS]


def finds(side: str, turns: Sequence[TurnJson]) -> list[int]:
    gains = {
        place: turn["lesson"]["points"]
        for place, turn in enumerate(turns)
        if side_of(turn) == side and turn["verdict"] == "find" and turn["lesson"]
    }
    return sorted(gains, key=lambda place: -gains[place])[:NAMED_TURNS]


def summary(
    game: Game, curve: Sequence[PointJson], turns: Sequence[TurnJson], swing: PointsJson
) -> Phrase:
    start, end = percent(curve[0]["chance"]), percent(curve[-1]["chance"])
    mistakes = [turn for turn in turns if turn["verdict"] == "mistake" and turn["seat"] != "bt"]

    def told(key: str, **details: int) -> Phrase:
        return Phrase(f"review.summary.{key}", {"start": start, **details})

    if game.outcome is None:
        return told("conceded", end=end)
    if game.outcome.winner == "team":
        if mistakes:
            return told("won-despite", count=len(mistakes))
        return told("won-helped" if swing["terrorist"] > max(HELP, swing["cards"]) else "won")
    for turn in reversed(mistakes):
        if any(lesson["chance"] == 0 for lesson in turn["lessons"]):
            return told("lost-team", count=points_lost(turn), turn=turn["number"])
    causes: list[Cause] = ["cards", "terrorist"]
    if mistakes:  # Small differences add up in any long game, and are no reason to blame it.
        causes.append("team")
    _, cause = min((swing[each], each) for each in causes)
    if swing[cause] >= 0 or max(point["chance"] for point in curve) < LONG_ODDS:
        return told("long-odds")
    worst = min(turns, key=lambda turn: turn["points"][cause])
    return told(f"lost-{cause}", count=-worst["points"][cause], turn=worst["number"])


def facts_of(moves: Sequence[dict[str, Any]], *kinds: str) -> list[dict[str, Any]]:
    return [fact for move in moves for fact in move["facts"] if fact["kind"] in kinds]


def unplayed(game: Game, moves: Sequence[dict[str, Any]]) -> Iterator[UnusedEventJson]:
    """An event that came with the very last draw never had its moment, and is left out."""
    named = {fact["card"] for fact in facts_of(moves, "event")}
    named |= {card for fact in facts_of(moves[-1:], "draw") for card in fact.get("cards", ())}
    held = [
        (seat, card, False)
        for seat, player in zip(game.seats, game.position()["team"], strict=False)
        for card in [*player["hand"], player["stored"]]
    ]
    discarded = [(fact["seat"], fact["card"], True) for fact in facts_of(moves, "discard")]
    for seat, card, is_discarded in held + discarded:
        if card in EVENT_IDS and card not in named:
            named.add(card)
            yield {"seat": seat, "card": card, "discarded": is_discarded}


def purple(moves: Sequence[dict[str, Any]], turns: Sequence[TurnJson]) -> PurpleJson:
    actions = [move["action"].split() for move in moves]
    cures = [words for words in actions if words[:2] == ["cure", "purple"]]
    chores = (["treat", "purple"], ["sample", "purple"], ["capture"])
    return {
        "harm": rounded(fmean([turn["harm"] for turn in turns if turn["seat"] == "bt"] or [0])),
        "actions": len(cures) + sum(words in chores for words in actions),
        "cards": sum(len(words[2:]) for words in cures),
        "outbreaks": sum(fact["colour"] == "purple" for fact in facts_of(moves, "outbreak")),
        "stations": len(facts_of(moves, "sabotage")),
    }
