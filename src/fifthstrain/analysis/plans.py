"""Plans, as the library, hints and reviews show them."""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

from fifthstrain.analysis.schema import PlanJson, PlayJson, SentenceJson
from fifthstrain.game.notation import read_action
from fifthstrain.game.texts import Phrase
from fifthstrain.rules.action import CONTINUE, END, Action
from fifthstrain.rules.roles import SEAT_IDS, Seat

T = TypeVar("T")

NOTICEABLE = 0.005
"""A plan that is less than this behind the best is as good."""


class Step(NamedTuple):
    seat: str
    action: Action


@dataclass(frozen=True)
class Plan:
    steps: list[Step]
    """They end where a card is drawn or seen, since what follows depends on it."""
    chance: float
    """The team's, also in a plan of the terrorist."""
    aim: Phrase
    """`str(plan.aim)` is a line of English."""

    def to_json(self) -> PlanJson:
        steps = steps_json(self.steps)
        return {"steps": steps, "chance": rounded(self.chance), "aim": sentence_json(self.aim)}

    @staticmethod
    def from_json(plan: PlanJson) -> "Plan":
        steps = [Step(step["seat"], read_action(step["action"])) for step in plan["steps"]]
        return Plan(steps, plan["chance"], Phrase(plan["aim"]["key"], plan["aim"]["details"]))


@dataclass(frozen=True)
class Judgement:
    """Of what was played from one view."""

    best: Plan
    chance: float
    """After what was played."""
    reasons: list[Phrase]
    """In favour of the best plan or, if there is an obvious one, of what was played."""
    obvious: Plan | None = None
    """What a hasty player would have done instead, if that is much worse."""

    @property
    def cost(self) -> float:
        return abs(self.best.chance - self.chance)


def numbered(steps: Sequence[Step]) -> list[tuple[Seat, Action]]:
    return [(SEAT_IDS.index(seat), action) for seat, action in steps]


def is_whole(steps: Sequence[Step]) -> bool:
    """Whether they go all the way to the next card or turn."""
    return bool(steps) and steps[-1].action.verb in (END, CONTINUE)


def varied(ranked: Iterable[T], count: int, aim_of: Callable[[T], Phrase]) -> list[T]:
    """The best for each aim, in their order. Others only fill up, if there are too few aims."""
    firsts: dict[str, int] = {}
    seen: list[T] = []
    for place, plan in enumerate(ranked):
        seen.append(plan)
        firsts.setdefault(str(aim_of(plan)), place)
        if len(firsts) == count:
            break
    repeats = [place for place in range(len(seen)) if place not in firsts.values()]
    return [seen[place] for place in sorted([*firsts.values(), *repeats][:count])]


def percent(chance: float) -> int:
    """As the browser rounds."""
    return math.floor(100 * chance + 0.5)


def rounded(chance: float) -> float:
    return round(chance, 6) + 0.0  # The sum is never -0.0.


def steps_json(steps: Sequence[Step]) -> list[PlayJson]:
    return [{"seat": seat, "action": str(action)} for seat, action in steps]


def sentence_json(phrase: Phrase) -> SentenceJson:
    return {"key": phrase.key, "details": phrase.details, "text": str(phrase)}
