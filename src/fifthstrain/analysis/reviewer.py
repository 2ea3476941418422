"""Walks through a game and judges each turn by what its side could know."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from fifthstrain.analysis.advice import plans_for
from fifthstrain.analysis.calibration import Bots
from fifthstrain.analysis.chances import chance_for
from fifthstrain.analysis.choices import judge_choice, usual_steps
from fifthstrain.analysis.ledger import Decision, Span, turn_json
from fifthstrain.analysis.plans import Judgement, Step, rounded
from fifthstrain.analysis.proofs import may_forecast
from fifthstrain.analysis.schema import PointJson, TurnJson
from fifthstrain.analysis.team import TeamAnalysis
from fifthstrain.analysis.terrorist import TerroristAnalysis
from fifthstrain.analysis.usual_play import can_plan, is_for_search
from fifthstrain.bots.search.options import DECK_EVENTS
from fifthstrain.game.errors import not_on_cardboard
from fifthstrain.game.game import Game
from fifthstrain.game.notation import read_action
from fifthstrain.game.view import View
from fifthstrain.knowledge import Knowledge
from fifthstrain.rules.action import CONTINUE, DONE, END, EVENT, REMOVE, STACK
from fifthstrain.rules.bits import has
from fifthstrain.rules.roles import BT
from fifthstrain.rules.state import TERRORIST

ENCOUNTERS = {"spotted", "capture"}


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
        if self.spans and not self.can_begin(self.spans[0]):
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

    def can_begin(self, span: Span) -> bool:
        scene = self.view_at(span.start, span.seat).scene
        return scene.phase == TERRORIST if span.seat == "bt" else can_plan(scene)

    def point(self, index: int) -> PointJson:
        """Before that turn, from the view of whoever plays it. After the last, at the end."""
        span = self.spans[index] if index < len(self.spans) else None
        moves, seat = (span.start, span.seat) if span else (len(self.steps), "p1")
        chance = chance_for(self.knowledge_at(moves, seat), self.bots)
        return {"moves": moves, "chance": rounded(chance)}

    def turn(self, curve: Sequence[PointJson], earlier: Sequence[TurnJson]) -> TurnJson:
        """The one after the earlier ones."""
        index = len(earlier)
        span, before, after = self.spans[index], curve[index]["chance"], curve[index + 1]["chance"]
        return turn_json(span, list(self.decisions(span)), before, after, earlier)

    def whole_turn_from(self, moves: int) -> list[Decision]:
        """Empty unless a turn begins there and has been played to its end."""
        for span in self.spans:
            if span.start == moves and self.kinds[span.stop - 1] & {"turn", "over"}:
                return list(self.decisions(span))
        return []

    def decisions(self, span: Span) -> Iterator[Decision]:
        """One from the start of the turn, and one more after each piece of news."""
        decide = self.his_decision if span.seat == "bt" else self.team_decision
        start, expected = span.start, None
        while start < span.stop:
            if decision := decide(start, span):
                if (
                    expected is not None
                    and span.seat != "bt"
                    and self.kinds[start - 1] & ENCOUNTERS
                ):
                    decision.surprise = decision.judgement.best.chance - expected
                expected = decision.judgement.chance
                yield decision
            start += len(decision.steps) if decision else 1

    def his_decision(self, start: int, span: Span) -> Decision | None:
        knowledge = self.knowledge_at(start, "bt")
        if knowledge.scene.phase != TERRORIST or self.is_forced(start, span):
            return None
        analysis = TerroristAnalysis(knowledge, self.bots)
        steps = self.stretch(start, span, {"draw"})
        rested = analysis.chance_if_he_rests() if start == span.start else 0.0
        judgement = analysis.judge(steps)
        return Decision(start, steps, self.excused(judgement, start, steps), rested=rested)

    def team_decision(self, start: int, span: Span) -> Decision | None:
        knowledge, first = self.knowledge_at(start), self.steps[start]
        if knowledge.scene.to_move == BT or self.is_forced(start, span):
            return None
        if is_for_search(knowledge) and not is_about_the_deck(first):
            return self.planned(start, self.stretch(start, span, {"peek", *ENCOUNTERS}))
        more = takewhile(belongs_to_an_event, self.steps[start + 1 : span.stop])
        steps = [first, *([] if "peek" in self.kinds[start] else more)]
        if start > span.start and not is_for_search(knowledge) and steps == usual_steps(knowledge):
            return None
        [best] = plans_for(knowledge, 1, self.bots)
        return Decision(start, steps, judge_choice(knowledge, self.bots, best, steps))

    def is_forced(self, moves: int, span: Span) -> bool:
        """A turn's first move never counts as that, so that every turn has a decision."""
        views = (self.view_at(moves, seat) for seat in self.game.seats)
        return moves > span.start and sum(len(view.legal_actions) for view in views) == 1

    def planned(self, start: int, steps: list[Step]) -> Decision:
        """If several seats had a hand in something costly, only the first one's part."""
        goes_on = len(steps) > 1 and steps[-1].action.verb == CONTINUE
        if goes_on and may_forecast(self.view_at(start + len(steps) - 1, "p1").scene):
            steps = steps[:-1]
        judgement = TeamAnalysis(self.knowledge_at(start), self.bots).judge(steps)
        judgement = self.excused(judgement, start, steps)
        own = list(takewhile(lambda step: step.seat == steps[0].seat, steps))
        if judgement.cost and own != steps:
            return self.planned(start, own)
        return Decision(start, steps, judgement)

    def excused(self, judgement: Judgement, start: int, steps: list[Step]) -> Judgement:
        """Advice may be asked for at any step, and may then differ. To follow it costs nothing."""
        reached = 0
        for done in range(len(steps) if judgement.cost else 0):
            if done > reached:
                break
            advice = judgement.best
            if done:
                knowledge = self.knowledge_at(start + done, steps[done].seat)
                [advice] = plans_for(knowledge, 1, self.bots)
            pairs = zip(advice.steps, steps[done:], strict=False)
            reached = max(reached, done + len(list(takewhile(lambda two: two[0] == two[1], pairs))))
            if reached == len(steps):
                return Judgement(judgement.best, judgement.best.chance, [])
        return judgement

    def stretch(self, start: int, span: Span, news: set[str]) -> list[Step]:
        """What was played until there was such news, or an event that no search can weigh."""
        for index in range(start, span.stop):
            if is_about_the_deck(self.steps[index]):
                return self.steps[start:index]
            if self.steps[index].action.verb in (END, CONTINUE) or self.kinds[index] & news:
                return self.steps[start : index + 1]
        return self.steps[start : span.stop]


def is_about_the_deck(step: Step) -> bool:
    return step.action.verb == EVENT and has(DECK_EVENTS, step.action.event)


def belongs_to_an_event(step: Step) -> bool:
    return step.action.verb in (STACK, REMOVE, DONE)
