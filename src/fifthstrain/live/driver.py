"""Moves the game on when no person has to: it lets pauses pass and plays the bots' moves."""

import asyncio
import logging
import math
from collections.abc import Callable, Collection
from typing import NoReturn, TypeVar

from fifthstrain.bots.levels import style_of
from fifthstrain.game.errors import InvalidInput
from fifthstrain.game.notation import read_action
from fifthstrain.live import limits
from fifthstrain.live.conferring import Confer
from fifthstrain.live.jobs import BotMove, ChooseMove, Job, JobError
from fifthstrain.live.questions import terrorist_bot
from fifthstrain.live.table import SECONDS_PER_MOVE, LiveTable
from fifthstrain.live.token_bucket import TokenBucket
from fifthstrain.rules.board import NONE
from fifthstrain.rules.state import ACTIONS
from fifthstrain.table import guide, moves, pauses, proposals, seating, talk
from fifthstrain.table.refusal import Refusal
from fifthstrain.table.room import Seat
from fifthstrain.table.schema import Pace
from fifthstrain.table.table import Table

T = TypeVar("T")

log = logging.getLogger(__name__)

# Thinking that depends on secrets ends only on a beat, which is far longer than most of it.
SECONDS_PER_BEAT: dict[Pace, float] = {"instant": 0.25, "fast": 0.75, "normal": 1.5, "slow": 3.0}
RETRY_SECONDS = 2.0


class Overtaken(Exception):  # noqa: N818 - nothing is wrong
    """The table has changed since this step began."""


def situation(live: LiveTable) -> object:
    """All that a step rests on. The team's counter is enough: a person's drives need no driver."""
    room, pause = live.table.room, live.pause
    waits = (pause["seconds"],) if pause else None
    question = room.question_in_the_way()
    # A wish starts neither a countdown anew nor the terrorist's thinking.
    is_heard = not pause and room.to_move != "bt"
    said = is_heard and (room.wishes, proposals.want_to_be_asked(room))
    return room.counters["team"], room.stage, room.seats, question, room.vote, waits, said


class BotDriver:
    def __init__(self, live: LiveTable, bots: Collection[str]) -> None:
        self.live, self.bots = live, bots
        self.clock, self.workers = live.ports.clock, live.ports.workers
        self.thinking = TokenBucket(self.clock, *limits.THINKING)
        self.mates_asked_at = -1
        self.began, self.basis = self.clock.monotonic(), situation(live)

    async def run(self) -> None:
        while True:
            self.live.changed.clear()
            try:
                has_stepped = await self.step()
                self.live.report(None)
                if not has_stepped:
                    await self.live.changed.wait()
            except Overtaken:
                pass
            except Exception as error:
                refusal = error if isinstance(error, Refusal) else Refusal("table.fault")
                if refusal.reason != self.live.trouble:
                    log.error("A table cannot move on", exc_info=error)
                self.live.report(refusal.reason)
                await self.clock.sleep(RETRY_SECONDS)

    async def step(self) -> bool:
        """Do the next thing that needs no person, or say that there is none."""
        table = self.live.table
        room, seat = table.room, table.game.to_move
        if (
            room.stage != "playing"
            or room.vote
            or room.question_in_the_way()
            or room.proposal
            or not self.live.screens
            or not seat
        ):
            return False
        self.began = max(self.clock.monotonic(), self.live.shown_at)
        self.basis = situation(self.live)
        if seat == "bt":
            return bool(room.seats[seat].bot) and await self.play_terrorist_turn(table)
        if not self.live.pause and proposals.must_confer(table):
            await self.confer(table, seat)
            return True
        if await self.ask_mates(table):
            return True
        moment = pauses.moment_of(table, table.view("public"))
        if pause := self.live.pause:
            if pause["seconds"] is None:
                return False
            await self.wait_until(max(self.began + pause["seconds"], self.due(table)))
            await self.commit(lambda draft: pauses.go_on(draft, pause["moment"]))
        elif moment and moment != "cure":
            if not room.passed:
                await self.wait_until(self.due(table))
            await self.commit(lambda draft: pauses.go_on(draft, moment))
        elif room.seats[seat].bot:
            await self.propose(table, seat, await self.ask(table, seat))
        else:
            return False
        return True

    async def confer(self, table: Table, seat: str) -> None:
        room = table.room
        move = self.job_for(table, seat, room.declined.get(seat, []))
        people = proposals.warning_cost(room), bool(proposals.want_to_be_asked(room))
        job = Confer(move, table.view("public"), talk.mates(room), terrorist_bot(room), *people)
        outline = await self.work(table, move, job)
        await self.commit(lambda draft: proposals.propose(draft, *outline))
        self.mates_asked_at = -1  # The plan may be a new one, and count on their events.

    async def ask_mates(self, table: Table) -> bool:
        """Give each bot its chance to play an event, once in each state."""
        room, game, scene = table.room, table.game, table.view("public").scene
        if self.mates_asked_at == room.counters["team"] or guide.next_move(table):
            return False
        decides = None if scene.phase in pauses.MOMENT_OF_PHASE else game.to_move
        person_acts = decides and scene.phase == ACTIONS and not room.seats[decides].bot
        if not person_acts or scene.just_cured != NONE:
            for seat, holder in room.seats.items():
                legal = game.legal_actions(seat) if holder.bot and seat != decides else []
                if any(str(action) != "continue" for action in legal):
                    move = await self.ask(table, seat)
                    if move.action not in (None, "continue"):
                        await self.propose(table, seat, move)
                        return True
        self.mates_asked_at = room.counters["team"]
        return False

    async def propose(self, table: Table, seat: str, move: BotMove) -> None:
        def carry_out(draft: Table) -> None:
            if move.plan:
                talk.tell_plan(draft, seat, move.plan)
            if move.action == "end":
                draft.room.bot_is_ending = True
                draft.room.passed.clear()
            elif move.action:
                moves.walk(draft, seat, [read_action(move.action)])

        # The pause before `end` takes a move's time itself.
        is_pause = move.action == "end" and not table.view("public").scene.variant.closed_hands
        await self.wait_until(self.began if is_pause else self.due(table))
        await self.commit(carry_out)

    async def play_terrorist_turn(self, table: Table) -> bool:
        """Think the whole turn through in private, and then show it all at once, on a beat."""
        private = table.draft()
        while private.game.to_move == "bt":
            private.play("bt", str((await self.ask(private, "bt")).action), by_person=False)

        def carry_out(draft: Table) -> None:
            draft.room.style = style_of(str(draft.room.seats["bt"].bot), draft.room.seed_for("bt"))
            for move in private.history[len(table.history) :]:
                draft.play("bt", move.action, by_person=False)

        await self.wait_until(self.next_beat(table))
        await self.commit(carry_out)
        return True

    async def ask(self, table: Table, seat: str) -> BotMove:
        declined = table.room.declined.get(seat, [])
        while True:
            move = await self.think(table, seat, declined)
            if not move.action or moves.bot_may_propose(table, seat, read_action(move.action)):
                return move
            declined = [*declined, move.action]

    async def think(self, table: Table, seat: str, declined: list[str]) -> BotMove:
        view = table.view_of(seat)
        scripted = guide.next_move(table)
        if scripted and scripted[0] == seat and read_action(scripted[1]) in view.legal_actions:
            return BotMove(scripted[1])
        move = self.job_for(table, seat, declined)
        return await self.work(table, move, move)

    def job_for(self, table: Table, seat: str, declined: list[str]) -> ChooseMove:
        room, view = table.room, table.view_of(seat)
        name = str(room.seats[seat].bot)
        return ChooseMove(table.id, name, room.seed_for(seat), view, declined, room.wishes)

    async def work(self, table: Table, move: ChooseMove, job: Job[T]) -> T:
        """A job for the bot of that move, which is replaced if it fails."""
        seat, name, seed = str(move.view.seat), move.bot, move.seed
        if name not in self.bots:  # The command line no longer names it.
            await self.replace(seat, name)
        if name == "random":
            return job.run()  # It costs nothing, and as the last resort must not need a worker.
        if self.thinking.left < 0:
            await self.clock.sleep(-self.thinking.left / self.thinking.rate)
        asked_at = self.clock.monotonic()
        try:
            return await self.workers.run(job)
        except (JobError, InvalidInput) as error:
            fault = {"seat": seat, "bot": name, "seed": seed, "error": str(error)}
            self.workers.report({**table.game.record(), "notes": {"fault": fault}})
            await self.replace(seat, name)
        finally:
            self.thinking.spend(self.clock.monotonic() - asked_at)

    async def replace(self, seat: str, failed: str) -> NoReturn:
        async with self.live.change() as table:
            if table.room.seats[seat].bot == failed and table.room.stage == "playing":
                heir = "random" if failed == seating.FILLING_BOT else seating.FILLING_BOT
                seating.hand_over(table, seat, Seat(bot=heir))
                table.announce("table.bot-replaced", seat=seat)
        raise Overtaken

    def due(self, table: Table) -> float:
        if table.view("public").scene.variant.closed_hands:
            return self.next_beat(table)  # Only a bot with an event has something to think about.
        return self.began + SECONDS_PER_MOVE[table.room.options["pace"]]

    def next_beat(self, table: Table) -> float:
        beat = SECONDS_PER_BEAT[table.room.options["pace"]]
        spent = max(0.0, self.clock.monotonic() - self.began)
        return self.began + beat * (math.floor(spent / beat) + 1)

    async def wait_until(self, deadline: float) -> None:
        await asyncio.sleep(0)
        while (left := deadline - self.clock.monotonic()) > 0:
            self.check_basis()
            self.live.changed.clear()
            await self.clock.sleep(left, unless=self.live.changed)

    async def commit(self, change: Callable[[Table], object]) -> None:
        async with self.live.change() as draft:
            self.check_basis()
            change(draft)

    def check_basis(self) -> None:
        if situation(self.live) != self.basis:
            raise Overtaken
