"""Walks through a game and judges each turn by what its side could know."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from fifthstrain.analysis.calibration import Bots
from fifthstrain.analysis.chances import can_plan, chance_for
from fifthstrain.analysis.plans import Judgement, Step, rounded, sentence_json, steps_json
from fifthstrain.analysis.schema import LessonJson, PointJson, TurnJson
from fifthstrain.analysis.team import TeamAnalysis
from fifthstrain.analysis.terrorist import TerroristAnalysis
from fifthstrain.bots.search.options import DECK_EVENTS
from fifthstrain.game.errors import not_on_cardboard
from fifthstrain.game.game import Game
from fifthstrain.game.notation import read_action
from fifthstrain.game.view import View
from fifthstrain.knowledge import Knowledge
from fifthstrain.rules.action import CONTINUE, END, EVENT
from fifthstrain.rules.bits import has
from fifthstrain.rules.state import TERRORIST

MISTAKE = 0.05
"""A smaller cost is within the doubt of the analysis."""
NOTICEABLE = 0.005
ENCOUNTERS = {"spotted", "capture"}


@dataclass(frozen=True)
class Span:
    """A turn, as a range of moves."""

    number: int
    seat: str
    start: int
    stop: int


@dataclass(frozen=True)
class Decision:
    moves: int
    judgement: Judgement
    surprise: float = 0.0
    """What running into the terrorist had just done to the chance."""


def cost_of(decisions: Sequence[Decision]) -> float:
    return sum(decision.judgement.cost for decision in decisions)


class Reviewer:
    def __init__(self, game: Game, bots: Bots) -> None:
        if game.view(None).scene.variant.cardboard:
            raise not_on_cardboard("a review")
        self.game, self.bots = game, bots
        self.record = record = game.record()
        self.steps = [Step(move["seat"], read_action(move["action"])) for move in record["moves"]]
        facts = [record["facts"], *(move["facts"] for move in record["moves"])]
        self.kinds = [{fact["kind"] for fact in told} for told in facts[1:]]
        begun = {
            moves: (fact["count"], fact["seat"])
            for moves, told in enumerate(facts)
            for fact in told
            if fact["kind"] == "turn" and moves < len(self.steps)
        }
        stops = [*begun, len(self.steps)][1:]
        self.spans = [
            Span(*begun[start], start, stop) for start, stop in zip(begun, stops, strict=True)
        ]
        self._now = game.rewound(0)
        self._knowledge: dict[str, Knowledge] = {}
        if self.spans and not self.can_decide(self.spans[0].start, self.spans[0].seat):
            del self.spans[0]  # A position may begin in the middle of anything.

    def view_at(self, moves: int, seat: str) -> View:
        """The only door to the game: nothing is judged by more than a view."""
        if moves < self._now.move_count:
            self._now = self.game.rewound(moves)
        for move in self.record["moves"][self._now.move_count : moves]:
            self._now.play_with_shuffles(move["action"], move["seat"], move.get("chance", []))
        return self._now.view(seat)

    def knowledge_at(self, moves: int, seat: str = "p1") -> Knowledge:
        """Good until the next call for that side."""
        view = self.view_at(moves, seat)
        known = self._knowledge.get(view.side)
        self._knowledge[view.side] = known = known.follow(view) if known else Knowledge(view)
        return known

    def point(self, index: int) -> PointJson:
        """Before that turn or, after the last, at the end."""
        moves = self.spans[index].start if index < len(self.spans) else len(self.steps)
        return {"moves": moves, "chance": rounded(chance_for(self.knowledge_at(moves), self.bots))}

    def turn(self, index: int, curve: Sequence[PointJson]) -> TurnJson:
        span, before, after = self.spans[index], curve[index]["chance"], curve[index + 1]["chance"]
        team, hunt, harm = 0.0, after - before, 0.0
        if span.seat == "bt":
            rested = chance_for(self.knowledge_at(span.start), self.bots, if_he_rests=True)
            harm = max(0.0, rested - after)
        decisions = list(self.decisions(span))
        first, cost = decisions[0].judgement, cost_of(decisions)
        if span.seat != "bt":
            team = max(0.0, first.best.chance - before) - cost
            hunt = sum(decision.surprise for decision in decisions)
        luck = rounded(after - before - team - hunt)
        shown = max(decisions, key=lambda decision: decision.judgement.cost)
        verdict: Literal["mistake", "find"] | None = "mistake" if cost >= MISTAKE else None
        if cost < NOTICEABLE and first.obvious:
            shown, verdict = decisions[0], "find"
        return {
            "number": span.number,
            "seat": span.seat,
            "moves": span.start,
            "chance": before,
            "cost": rounded(cost),
            "best": first.best.to_json(),
            "luck": luck,
            "swing": {"team": rounded(team), "cards": luck, "terrorist": rounded(hunt)},
            "harm": rounded(harm),
            "verdict": verdict,
            "lesson": self.lesson(shown, span) if verdict or cost >= NOTICEABLE else None,
        }

    def whole_turn_from(self, moves: int) -> list[Decision]:
        """Empty unless a turn begins there and has been played to its end."""
        for span in self.spans:
            if span.start == moves and self.kinds[span.stop - 1] & {"turn", "over"}:
                return list(self.decisions(span))
        return []

    def decisions(self, span: Span) -> Iterator[Decision]:
        """One from the start of the turn, and one more after each piece of news."""
        start, expected = span.start, None
        while start < span.stop:
            steps: list[Step] = []
            if self.can_decide(start, span.seat):
                knowledge, steps = self.knowledge_at(start, span.seat), self.stretch(start, span)
                if span.seat == "bt":
                    judgement = TerroristAnalysis(knowledge, self.bots).judge(steps)
                else:
                    judgement = TeamAnalysis(knowledge, self.bots).judge(steps)
                has_met_him = expected is not None and self.kinds[start - 1] & ENCOUNTERS
                surprise = judgement.best.chance - (expected or 0.0) if has_met_him else 0.0
                yield Decision(start, judgement, surprise)
                expected = judgement.chance
            start += len(steps) or 1

    def can_decide(self, moves: int, seat: str) -> bool:
        scene = self.view_at(moves, seat).scene
        return scene.phase == TERRORIST if seat == "bt" else can_plan(scene)

    def stretch(self, start: int, span: Span) -> list[Step]:
        """What was played until there was news, or an event that no search can weigh."""
        news = {"draw"} if span.seat == "bt" else {"peek", *ENCOUNTERS}
        for index in range(start, span.stop):
            action = self.steps[index].action
            if action.verb == EVENT and has(DECK_EVENTS, action.event):
                return self.steps[start:index]
            if action.verb in (END, CONTINUE) or self.kinds[index] & news:
                return self.steps[start : index + 1]
        return self.steps[start : span.stop]

    def lesson(self, decision: Decision, span: Span) -> LessonJson:
        judgement, played = decision.judgement, []
        for step in self.steps[decision.moves : span.stop]:
            played.append(step)
            if step.action.verb in (END, CONTINUE):
                break
        return {
            "moves": decision.moves,
            "played": steps_json(played),
            "chance": rounded(judgement.chance),
            "other": (judgement.obvious or judgement.best).to_json(),
            "reasons": list(map(sentence_json, judgement.reasons)),
        }
