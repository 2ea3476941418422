"""The job by which a team bot works out what to say before it plays."""

from dataclasses import dataclass
from typing import ClassVar

from fifthstrain.analysis.calibration import Bots
from fifthstrain.bots.levels import EitherSide, planner_for
from fifthstrain.bots.team.wishes.cost import cost_of_wishes
from fifthstrain.game.view import View
from fifthstrain.live.bot_memory import memory_of
from fifthstrain.live.jobs import ChooseMove, Lane, Thought
from fifthstrain.rules.roles import SEAT_IDS
from fifthstrain.table.refusal import phrase_json
from fifthstrain.table.schema import PhraseJson


@dataclass(frozen=True)
class Outline(Thought):
    """A cost that is worth no warning is left out, and so is a plan that may rest on a secret."""

    cost: int = 0
    plan: PhraseJson | None = None
    steps: tuple[tuple[str, str], ...] = ()


@dataclass(frozen=True)
class OutlinePlan:
    """All sides hear its answer and see how long it takes, so both rest on public facts."""

    lane: ClassVar[Lane] = "move"
    move: ChooseMove
    public: View
    terrorist: str | None
    warning_cost: int | None
    is_asked_to: bool

    @property
    def table(self) -> str:
        return self.move.table

    def run(self) -> Outline:
        cost = self.cost_to_warn_of()
        if not cost and not self.is_asked_to:
            return Outline()
        seated = self.move.briefed_bot()
        bot = seated.bot
        assert isinstance(bot, EitherSide)
        steps = bot.mate().outline(self.move.view)
        said = tuple((SEAT_IDS[step.seat], str(step.action)) for step in steps)
        plan = phrase_json(bot.intent) if bot.intent else None
        return Outline(cost, plan, said, memory=memory_of(self.move.bot, seated))

    def cost_to_warn_of(self) -> int:
        if self.warning_cost is None:
            return 0
        planner, bots = planner_for("standard", None), Bots.against(self.terrorist)
        cost = cost_of_wishes(self.public, self.move.wishes, self.move.mates, planner, bots.chance)
        return cost if cost >= self.warning_cost else 0
