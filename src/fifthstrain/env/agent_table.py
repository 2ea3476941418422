"""Agents and bots round one game: an episode, whichever library it is played through."""

from collections.abc import Callable
from typing import final

from mypy_extensions import mypyc_attr

from fifthstrain.bots.base import Bot
from fifthstrain.env.decision_queue import queue_for
from fifthstrain.env.observation import observe
from fifthstrain.env.rewards import final_reward
from fifthstrain.game.errors import IllegalAction, InvalidInput
from fifthstrain.game.game import Game
from fifthstrain.game.view import View
from fifthstrain.knowledge.knowledge import Knowledge
from fifthstrain.rules.board import NONE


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

    def go_on(self) -> None:
        """Until an agent has to decide, or the game is over."""
        while self.queue.waiting:
            decision = self.queue.waiting[0]
            if decision.seat in self.bots:
                self.ask_bot(decision.seat, decision.may_pass)
            elif self.skips_forced and (step := decision.forced_step()) != NONE:
                self.take(step)
            else:
                return

    def ask_bot(self, seat: str, may_pass: bool) -> None:
        choose: Callable[[View], object] = self.bots[seat].choose  # It may answer with a text.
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
        knowledge = self.knowledge.get(view.side)
        if knowledge is None:
            knowledge = self.knowledge[view.side] = Knowledge(view)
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


def seen_at(tables: list[AgentTable]) -> tuple[bytearray, bytearray]:
    """The observations, and the masks, of the agents that are asked: one after the other."""
    cells = bytearray().join([table.observe(table.seat) for table in tables])
    return cells, bytearray().join([table.queue.mask(table.seat) for table in tables])
