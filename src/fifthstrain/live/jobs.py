"""All that takes long, as data for a worker. A bot's job carries a view, never the game."""

import time
from dataclasses import dataclass, field
from functools import lru_cache
from typing import ClassVar, Protocol, TypeVar

from fifthstrain.analysis.advice import Advice, advise
from fifthstrain.analysis.calibration import Bots
from fifthstrain.analysis.chances import chance, chance_of_setup
from fifthstrain.analysis.headings import later_headings
from fifthstrain.analysis.reviewer import Reviewer, cost_of
from fifthstrain.analysis.reviews import reviewer_of_record, stages
from fifthstrain.analysis.schema import ReviewJson
from fifthstrain.bots import Bot, make_bot
from fifthstrain.bots.levels import EitherSide
from fifthstrain.bots.team.wishes import Wish
from fifthstrain.game.game import Game, restore
from fifthstrain.game.notation import read_action
from fifthstrain.game.record import decode_record, read_record
from fifthstrain.game.setup import Setup
from fifthstrain.game.view import View
from fifthstrain.live import limits, replays
from fifthstrain.live.choices import action_json
from fifthstrain.protocol.replies import AdviceJson, ComparisonJson
from fifthstrain.rules.action import EVENT, RELEASE
from fifthstrain.table.refusal import phrase_json
from fifthstrain.table.schema import PhraseJson, RetryJson

T_co = TypeVar("T_co", covariant=True)

REMEMBERED_BOTS = 200


class JobError(Exception):
    """A job has raised, answered illegally, taken too long or taken its process down."""


class Job(Protocol[T_co]):
    @property
    def table(self) -> str | None:
        """The table that waits for it, if one does. Its bots remember their plans in one worker."""

    def run(self) -> T_co: ...


@dataclass(frozen=True)
class BotMove:
    action: str | None
    plan: PhraseJson | None = None


@dataclass
class SeatedBot:
    bot: Bot
    declined: set[str] = field(default_factory=set)


@lru_cache(maxsize=REMEMBERED_BOTS)
def seated_bot(table: str, name: str, seed: str) -> SeatedBot:
    """A bot keeps its plan between actions, but a forgotten one is simply made again."""
    return SeatedBot(make_bot(name, seed))


@dataclass(frozen=True)
class ChooseMove:
    table: str
    bot: str
    seed: str
    view: View
    declined: list[str]
    """The actions that people have refused this bot in this turn."""
    wishes: tuple[Wish, ...] = ()

    def briefed_bot(self) -> Bot:
        """It has heard what people have refused and wished."""
        seated = seated_bot(self.table, self.bot, self.seed)
        if decline := getattr(seated.bot, "decline", None):
            for text in self.declined:
                if text not in seated.declined:
                    decline(read_action(text))
        seated.declined = set(self.declined)
        if isinstance(seated.bot, EitherSide) and self.view.side == "team":
            seated.bot.mate().listen(self.wishes, self.view.scene)
        return seated.bot

    def run(self) -> BotMove:
        view, declined, bot = self.view, self.declined, self.briefed_bot()
        legal = {str(action): action for action in view.legal_actions}
        open_to_it = tuple(action for text, action in legal.items() if text not in declined)
        choice = bot.choose(
            View(view.seat, view.scene, open_to_it, view.opening, view.dealt, view.facts)
        )
        if choice is None and view.seat != view.to_move:
            return BotMove(None)
        if str(choice) not in legal:
            raise JobError(f"it chose {str(choice)[:100]!r}, which is not legal")
        if str(choice) in declined:
            # Nobody is asked the same thing twice, so it gets the plainest way on, if it needs one.
            plain = [str(action) for action in open_to_it if action.verb not in (EVENT, RELEASE)]
            return BotMove(plain[-1] if plain else None)
        speaks = view.side == "team" and ":" not in self.bot
        plan = getattr(bot, "intent", None) if speaks else None
        return BotMove(str(choice), phrase_json(plan) if plan else None)


@dataclass(frozen=True)
class Advise:
    table: str
    view: View
    terrorist: str | None = None

    def run(self) -> AdviceJson:
        return self.to_json(advise(self.view, self.terrorist))

    def to_json(self, advice: Advice) -> AdviceJson:
        reasons = advice.reason, *later_headings(self.view.scene, advice.steps)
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
    table: ClassVar[None] = None
    view: View
    terrorist: str | None

    def run(self) -> float:
        return round(chance(self.view, terrorist=Bots.against(self.terrorist).terrorist), 2)


@dataclass(frozen=True)
class RateSetup:
    table: ClassVar[None] = None
    setup: Setup
    bots: Bots

    def run(self) -> float:
        return round(chance_of_setup(self.setup, self.bots), 2)


@dataclass(frozen=True)
class JudgeTurn:
    """It carries the game in order to replay a turn, which is then judged by its side's views."""

    table: ClassVar[None] = None
    game: Game
    retry: RetryJson
    judge: str

    def run(self) -> ComparisonJson | None:
        reviewer = Reviewer(self.game, Bots.against(self.retry["terrorist"]), self.judge)
        decisions = reviewer.whole_turn_from(self.retry["moves"])
        if not decisions:
            return None
        best, sign = decisions[0].judgement.best.chance, 1 if self.retry["seat"] == "bt" else -1

        def after(cost: float) -> float:
            return round(min(max(best + sign * cost, 0.0), 1.0), 4)

        return {
            "best": after(0),
            "now": after(cost_of(decisions)),
            "before": after(self.retry["cost"]),
        }


@lru_cache(maxsize=2)
def reviewer_for(content: bytes, judge: str) -> Reviewer:
    """Kept for the next piece."""
    record = read_record(decode_record(content))
    return reviewer_of_record(restore(record), record, judge)


@dataclass(frozen=True)
class ReviewRecord:
    """One more piece. It also ends with the curve, which can be shown at once."""

    table: ClassVar[None] = None
    content: bytes
    judge: str
    made: ReviewJson | None

    def run(self) -> ReviewJson:
        due = time.monotonic() + limits.REVIEW_SECONDS
        for made in stages(reviewer_for(self.content, self.judge), self.made):
            ends_curve = len(made["curve"]) > made["length"] and not made["turns"]
            if ends_curve or time.monotonic() >= due:
                break
        return made


@dataclass(frozen=True)
class WatchRecord:
    table: ClassVar[None] = None
    content: bytes

    def run(self) -> bytes:
        return replays.watch(self.content)


@dataclass(frozen=True)
class ResumeRecord:
    table: ClassVar[None] = None
    content: bytes
    moves: int
    reshuffle: bool

    def run(self) -> Game:
        return replays.resume(self.content, self.moves, self.reshuffle)
