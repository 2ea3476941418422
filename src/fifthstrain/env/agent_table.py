"""Agents and bots round one game: an episode, whichever library it is played through."""

from collections.abc import Callable
from typing import Any, Final, TypeAlias, final

from mypy_extensions import mypyc_attr

from fifthstrain.bots.base import Bot, RandomBot
from fifthstrain.env.decision_queue import PendingDecision, queue_for
from fifthstrain.env.observation import observe
from fifthstrain.env.rewards import final_reward
from fifthstrain.game.errors import IllegalAction, InvalidInput
from fifthstrain.game.game import Game
from fifthstrain.game.view import View
from fifthstrain.knowledge.knowledge import Knowledge
from fifthstrain.rules.board import NONE
from fifthstrain.rules.rng import QuickRng

PATIENCE: Final = 1000  # masked-out steps in a row

# The observation and the mask; then the reward, `terminated`, `truncated` and `info`.
Transition: TypeAlias = tuple[bytearray, bytearray, float, bool, bool, dict[str, Any]]


@final
@mypyc_attr(serializable=True)
class AgentTable:
    """`game` is the truth. All that an agent is given comes from its seat's view."""

    def __init__(
        self,
        game: Game,
        bots: dict[str, Bot],
        skips_forced: bool,
        score: Callable[[View], float] | None,
    ) -> None:
        self.game = game
        self.bots = bots
        self.skips_forced = skips_forced
        self.score = score
        self.queue = queue_for(game)
        self.knowledge: dict[str, Knowledge] = {}  # by side
        self.agents = [seat for seat in game.seats if seat not in bots]
        self.refusals = 0
        self.go_on()
        self.scores = {seat: self.score_of(seat) for seat in self.agents}

    @property
    def is_over(self) -> bool:
        return not self.queue.waiting

    @property
    def seat(self) -> str:
        """The agent that is asked, or at the end the first."""
        return self.queue.waiting[0].seat if self.queue.waiting else self.agents[0]

    def take(self, step: int) -> None:
        """An agent's. One that is masked out raises `IllegalAction` and changes nothing."""
        seat = self.queue.waiting[0].seat
        if seat in self.bots:
            raise InvalidInput(f"the bot in seat {seat} has failed: call reset()")
        action = self.queue.take(step)
        if action is not None:
            self.play(action, seat)

    def step(self, step: int) -> Transition:
        """As Gymnasium's environment has it, where a masked-out step is no error."""
        try:
            self.take(step)
        except IllegalAction as error:
            self.refusals += 1
            return self.transition(0.0, {"refused": str(error)})
        self.refusals = 0
        self.go_on()
        return self.transition(self.collect_reward(self.agents[0]), self.ending())

    def transition(self, reward: float, info: dict[str, Any]) -> Transition:
        seat, gave_up = self.seat, self.refusals >= PATIENCE
        return self.observe(seat), self.queue.mask(seat), reward, self.is_over, gave_up, info

    def ending(self) -> dict[str, Any]:
        outcome = self.game.outcome
        return {} if outcome is None else dict(outcome.to_json())

    def go_on(self) -> None:
        """Until an agent has to decide, or the game is over."""
        while self.queue.waiting:
            decision = self.queue.waiting[0]
            if decision.seat in self.bots:
                self.ask_bot(decision)
            elif self.skips_forced and (step := decision.forced_step()) != NONE:
                self.take(step)
            else:
                return

    def ask_bot(self, decision: PendingDecision) -> None:
        seat, may_pass, bot = decision.seat, decision.may_pass, self.bots[decision.seat]
        answer: object
        if type(bot) is RandomBot:  # It would look at nothing in a view but these.
            rng: QuickRng = bot.rng
            answer = None if may_pass else rng.choice(decision.actions)
        else:
            choose: Callable[[View], object] = bot.choose  # It may answer with a text.
            answer = choose(self.game.view(seat))
        if answer is None and may_pass:
            self.queue.waiting.pop(0)
            return
        try:
            self.play(answer, seat)
        except IllegalAction as error:
            raise InvalidInput(
                f"the bot in seat {seat} answered '{answer}', which is illegal: {error}"
            ) from None

    def play(self, action: object, seat: str) -> None:
        self.game.play(action, seat)
        self.queue = queue_for(self.game)

    def observe(self, seat: str) -> bytearray:
        view = self.game.view(seat)
        knowledge = self.knowledge.get(side := view.side)
        if knowledge is None:
            knowledge = self.knowledge[side] = Knowledge(view)
        return observe(knowledge.follow(view), self.queue.spelt_by(seat))

    def collect_reward(self, seat: str) -> float:
        """What the seat has earned since it last collected."""
        if self.score is None:
            return final_reward(self.game, seat)
        before, now = self.scores[seat], self.score_of(seat)
        self.scores[seat] = now
        return final_reward(self.game, seat) + (now - before)

    def score_of(self, seat: str) -> float:
        score: Callable[[View], object] | None = self.score  # It may give any kind of number.
        return 0.0 if score is None else float(score(self.game.view(seat)))  # type: ignore[arg-type]
