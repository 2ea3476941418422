"""What a review says of the whole game, once each turn is judged."""

from collections.abc import Iterator, Sequence
from statistics import fmean
from typing import Any, Literal

from fifthstrain.analysis.plans import percent, rounded, sentence_json
from fifthstrain.analysis.schema import (
    FindingsJson,
    PointJson,
    PurpleJson,
    SwingJson,
    TurnJson,
    UnusedEventJson,
)
from fifthstrain.game.game import Game
from fifthstrain.game.texts import Phrase
from fifthstrain.rules.cards import EVENT_IDS

Cause = Literal["team", "cards", "terrorist"]

NAMED_TURNS = 3
LONG_ODDS = 0.15
HELP = 0.1
"""Less than this is not worth thanking the terrorist for."""


def findings(game: Game, curve: Sequence[PointJson], turns: Sequence[TurnJson]) -> FindingsJson:
    swing: SwingJson = {
        "team": rounded(sum(turn["swing"]["team"] for turn in turns)),
        "cards": rounded(sum(turn["swing"]["cards"] for turn in turns)),
        "terrorist": rounded(sum(turn["swing"]["terrorist"] for turn in turns)),
    }
    costliest, finds = {}, {}
    for side in ["team", "terrorist"] if "bt" in game.seats else ["team"]:
        own = [i for i, turn in enumerate(turns) if (turn["seat"] == "bt") == (side != "team")]
        found = [index for index in own if turns[index]["verdict"] == "find"]
        costly = [index for index in own if turns[index]["lesson"] and index not in found]
        costliest[side] = sorted(costly, key=lambda index: -turns[index]["cost"])[:NAMED_TURNS]
        finds[side] = sorted(found, key=lambda index: -gain(turns[index]))[:NAMED_TURNS]
    moves = game.record()["moves"]
    return {
        "summary": sentence_json(summary(game, curve, turns, swing)),
        "swing": swing,
        "costliest": costliest,
        "finds": finds,
        "unplayed": list(unplayed(game, moves)),
        "purple": purple(moves, turns) if "bt" in game.seats else None,
    }


def gain(turn: TurnJson) -> float:
    lesson = turn["lesson"]
    return abs(lesson["chance"] - lesson["other"]["chance"]) if lesson else 0.0


def summary(
    game: Game, curve: Sequence[PointJson], turns: Sequence[TurnJson], swing: SwingJson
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
    causes: list[Cause] = ["cards", "terrorist"]
    if mistakes:  # Small differences add up in any long game, and are no reason to blame it.
        causes.append("team")
    _, cause = min((swing[each], each) for each in causes)
    if swing[cause] > -0.01 or max(point["chance"] for point in curve) < LONG_ODDS:
        return told("long-odds")
    worst = min(turns, key=lambda turn: turn["swing"][cause])
    return told(f"lost-{cause}", count=percent(-swing[cause]), turn=worst["number"])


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
