"""All that takes long, as data for a worker. A bot's job carries a view, never the game."""

import time
import traceback
from collections.abc import Collection
from dataclasses import dataclass, field
from functools import lru_cache
from typing import ClassVar, Generic, Literal, Protocol, TypeVar, cast

from fifthstrain.analysis.advice import Advice, advise
from fifthstrain.analysis.aims import later_headings
from fifthstrain.analysis.calibration import Bots
from fifthstrain.analysis.chances import chance, chance_of_setup
from fifthstrain.analysis.ledger import points_of
from fifthstrain.analysis.plans import percent
from fifthstrain.analysis.reviewer import Reviewer
from fifthstrain.analysis.reviews import reviewer_of_record, stages
from fifthstrain.analysis.schema import ReviewJson
from fifthstrain.bots import Bot
from fifthstrain.bots.levels import EitherSide, abilities_of, is_own, is_scripted, networks_of
from fifthstrain.bots.parameters.team import EFFORTS
from fifthstrain.bots.search.options import whole_team
from fifthstrain.bots.team.planner import Planner
from fifthstrain.bots.team.wishes.wish import Wish
from fifthstrain.game.errors import InvalidInput
from fifthstrain.game.formats.record import decode_record, read_record
from fifthstrain.game.game import Game, restore
from fifthstrain.game.notation import read_action
from fifthstrain.game.setup import Setup
from fifthstrain.game.view import View
from fifthstrain.knowledge import Knowledge
from fifthstrain.live import limits
from fifthstrain.live.bot_memory import SeatedBot, memory_of, recall
from fifthstrain.live.choices import action_json
from fifthstrain.protocol.replies import AdviceJson, ComparisonJson
from fifthstrain.rules.action import EVENT, RELEASE
from fifthstrain.table.refusal import phrase_json
from fifthstrain.table.schema import PhraseJson, RetryJson

T_co = TypeVar("T_co", covariant=True)

Lane = Literal["move", "own-bot", "glance", "advice", "his-advice", "study"]
"""Who waits: a game, for a built-in bot or a host's own; a person, for a moment or for a search;
or a page, for something that it shows by and by."""


class JobError(Exception):
    """A job has raised, answered illegally, taken too long or taken its process down."""


class Job(Protocol[T_co]):
    @property
    def lane(self) -> Lane: ...

    @property
    def table(self) -> str | None:
        """The table that waits for it, if one does."""

    def run(self) -> T_co: ...


@dataclass(frozen=True)
class Attempt(Generic[T_co]):
    """What became of a job, fit to be sent back from any worker."""

    value: T_co | None = None
    error: InvalidInput | JobError | None = None

    def result(self) -> T_co:
        if self.error:
            raise self.error
        return cast(T_co, self.value)


def attempt(job: Job[T_co]) -> Attempt[T_co]:
    try:
        return Attempt(job.run())
    except InvalidInput as error:
        return Attempt(error=error)
    except (Exception, SystemExit):
        return Attempt(error=JobError(traceback.format_exc()))


@dataclass(frozen=True, kw_only=True)
class Thought:
    memory: bytes = field(default=b"", repr=False)
    """For the bot's next job. Empty if the last one still holds."""
    seconds: float = 0.0


@dataclass(frozen=True)
class BotMove(Thought):
    action: str | None
    plan: PhraseJson | None = None


@dataclass(frozen=True)
class ChooseMove:
    table: str
    bot: str
    seed: str
    view: View
    declined: list[str]
    """The actions that people have refused this bot in this turn."""
    wishes: tuple[Wish, ...] = ()
    memory: bytes = b""
    mates: Collection[str] = ()
    """The team's seats that have a bot who plans."""

    @property
    def lane(self) -> Lane:
        return "own-bot" if is_own(self.bot) else "move"

    def briefed_bot(self) -> SeatedBot:
        """It has heard what people have refused and wished, and has loaded what it thinks with."""
        seated = recall(self.table, self.bot, self.seed, self.memory)
        if decline := getattr(seated.bot, "decline", None):
            for text in self.declined:
                if text not in seated.declined:
                    decline(read_action(text))
        seated.declined = set(self.declined)
        if isinstance(seated.bot, EitherSide):
            if self.view.side == "team":
                seated.bot.mate().mates = self.mates
                seated.bot.mate().listen(self.wishes, self.view.scene)
            elif not is_scripted(self.bot):
                networks_of(None)
        return seated

    def run(self) -> BotMove:
        seated = self.briefed_bot()
        began = time.monotonic()
        action, plan = self.choice_of(seated.bot)
        memory = memory_of(self.bot, seated)
        return BotMove(action, plan, memory=memory, seconds=time.monotonic() - began)

    def choice_of(self, bot: Bot) -> tuple[str | None, PhraseJson | None]:
        view, declined = self.view, self.declined
        legal = {str(action): action for action in view.legal_actions}
        open_to_it = tuple(action for text, action in legal.items() if text not in declined)
        choice = bot.choose(
            View(view.seat, view.scene, open_to_it, view.opening, view.dealt, view.history)
        )
        if choice is None and view.seat != view.to_move:
            return None, None
        if str(choice) not in legal:
            raise JobError(f"it chose {str(choice)[:100]!r}, which is not legal")
        if str(choice) in declined:
            # Nobody is asked the same thing twice, so it gets the plainest way on, if it needs one.
            plain = [str(action) for action in open_to_it if action.verb not in (EVENT, RELEASE)]
            return plain[-1] if plain else None, None
        speaks = view.side == "team" and not is_own(self.bot)
        plan = getattr(bot, "intent", None) if speaks else None
        return str(choice), phrase_json(plan) if plan else None


class Decoy(ChooseMove):
    """It goes the way of a move to a worker and back, but no bot hears of it."""

    def run(self) -> BotMove:
        return BotMove(None)


class Rehearsal(ChooseMove):
    """How long a turn takes such a team bot: in another game, with as much effort as at its end."""

    def run(self) -> BotMove:
        level = abilities_of(self.bot).team
        if level is None:
            return BotMove(None)
        view = Game.new(Setup(challenges=()), self.seed).view("p1")
        planner = Planner(networks_of(None), EFFORTS[level].at_its_most())
        began = time.monotonic()
        planner.rank(Knowledge(view), whole_team(view.scene))
        return BotMove(None, seconds=time.monotonic() - began)


@dataclass(frozen=True)
class Advise:
    table: str
    view: View
    terrorist: str | None = None
    level: str = "expert"
    mates: Collection[str] = ()

    @property
    def lane(self) -> Lane:
        """If one side queued behind the other, it could time the other's search."""
        return "his-advice" if self.view.side == "terrorist" else "advice"

    def run(self) -> AdviceJson:
        return self.to_json(advise(self.view, self.terrorist, self.level, self.mates))

    def to_json(self, advice: Advice) -> AdviceJson:
        reasons = advice.reason, *later_headings(Knowledge(self.view), advice.steps)
        shown: AdviceJson = {
            "steps": [
                {"seat": seat, "action": action_json(step), "reason": phrase_json(reason)}
                for (seat, step), reason in zip(advice.steps, reasons, strict=False)
            ],
            "reason": phrase_json(advice.reason),
            "chance": round(advice.chance, 2),
        }
        if advice.second:
            shown["second"] = self.to_json(advice.second)
        return shown


@dataclass(frozen=True)
class RateView:
    lane: ClassVar[Lane] = "glance"
    table: str
    view: View
    terrorist: str | None

    def run(self) -> float:
        return round(chance(self.view, terrorist=Bots.against(self.terrorist).terrorist), 2)


@dataclass(frozen=True)
class RateSetup:
    lane: ClassVar[Lane] = "study"
    table: ClassVar[None] = None
    setup: Setup
    bots: Bots

    def run(self) -> float:
        return round(chance_of_setup(self.setup, self.bots), 2)


@dataclass(frozen=True)
class JudgeTurn:
    """It carries the game in order to replay a turn, which is then judged by its side's views."""

    lane: ClassVar[Lane] = "advice"
    table: str
    game: Game
    retry: RetryJson

    def run(self) -> ComparisonJson | None:
        reviewer = Reviewer(self.game, Bots.against(self.retry["terrorist"]))
        decisions = reviewer.whole_turn_from(self.retry["moves"])
        if not decisions:
            return None
        now = sum(points_of(one.judgement) for one in decisions if one.judgement.cost)
        return {"now": now, "before": percent(self.retry["cost"])}


@lru_cache(maxsize=2)
def reviewer_for(content: bytes) -> Reviewer:
    """Kept for the next piece."""
    record = read_record(decode_record(content))
    return reviewer_of_record(restore(record), record)


@dataclass(frozen=True)
class ReviewRecord:
    """One more piece. It also ends with the curve, which can be shown at once."""

    lane: ClassVar[Lane] = "study"
    table: ClassVar[None] = None
    content: bytes
    made: ReviewJson | None

    def run(self) -> ReviewJson:
        due = time.monotonic() + limits.REVIEW_SECONDS
        for made in stages(reviewer_for(self.content), self.made):
            ends_curve = len(made["curve"]) > made["length"] and not made["turns"]
            if ends_curve or time.monotonic() >= due:
                break
        return made
