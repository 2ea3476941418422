"""Puts a table's bots to work: it keeps their memories, and accounts for their time."""

import asyncio
import logging
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from typing import TypeVar

from fifthstrain.bots.levels import is_own
from fifthstrain.game.errors import InvalidInput
from fifthstrain.game.notation import read_action
from fifthstrain.live.jobs import BotMove, ChooseMove, Decoy, Job, JobError, Rehearsal, Thought
from fifthstrain.live.ports import Ports
from fifthstrain.live.secrecy import (
    BEATS_TO_PLAY,
    PULSE_SECONDS,
    SECONDS_PER_BEAT,
    Cover,
    Padding,
    Stretch,
)
from fifthstrain.live.token_bucket import Allowance
from fifthstrain.table import guide, moves
from fifthstrain.table.table import Table
from fifthstrain.table.talk import mates

T = TypeVar("T", bound=Thought)
log = logging.getLogger(__name__)


class UnfitBotError(Exception):
    """The bot must give up its seat."""

    def __init__(self, seat: str, bot: str) -> None:
        self.seat, self.bot = seat, bot


class Thinker:
    def __init__(self, ports: Ports, known_bots: Collection[str], padding: Padding) -> None:
        self.clock, self.workers = ports.clock, ports.workers
        self.known_bots, self.padding = known_bots, padding
        self.time_left = Allowance(ports, "thinking")
        self.memories: dict[tuple[str, str], bytes] = {}
        """By seat and bot."""
        self.rehearsed: set[tuple[str, str]] = set()

    def job_for(self, table: Table, seat: str, declined: list[str] | None = None) -> ChooseMove:
        room, name, view = table.room, str(table.room.seats[seat].bot), table.view_of(seat)
        declined = room.turn.declined.get(seat, []) if declined is None else declined
        seed, memory = room.seed_for(seat), self.memories.get((seat, name), b"")
        return ChooseMove(
            table.id, name, seed, view, declined, room.talk.wishes, memory, mates(room)
        )

    async def choose(self, table: Table, seat: str, secret: Stretch | None = None) -> BotMove:
        """A move that the bot in this seat may propose."""
        scripted, legal = guide.next_move(table), table.view_of(seat).legal_actions
        if scripted and scripted[0] == seat and read_action(scripted[1]) in legal:
            return BotMove(scripted[1])
        declined = table.room.turn.declined.get(seat, [])
        while True:
            job = self.job_for(table, seat, declined)
            move = await self.run(table, job, job, secret)
            if not move.action or moves.bot_may_propose(table, seat, read_action(move.action)):
                return move
            declined = [*declined, move.action]

    async def run(
        self, table: Table, move: ChooseMove, job: Job[T], secret: Stretch | None = None
    ) -> T:
        """A job for the bot of that move."""
        seat, name = str(move.view.seat), move.bot
        if name not in self.known_bots:  # The command line no longer names it.
            raise UnfitBotError(seat, name)
        if not secret:
            await self.rest()
        asked_at = self.clock.monotonic()
        try:
            # `random` costs nothing, and as the last resort must not need a worker.
            thought = job.run() if name == "random" else await self.workers.run(job)
        except (JobError, InvalidInput) as error:
            fault = {"seat": seat, "bot": name, "seed": move.seed, "error": str(error)}
            log.error("The bot %(bot)s in seat %(seat)s has failed: %(error)s", fault)
            self.workers.report({**table.game.record(), "notes": {"fault": fault}})
            raise UnfitBotError(seat, name) from None
        taken = self.clock.monotonic() - asked_at
        if secret:
            secret.note_pulse(self.clock.monotonic())
            secret.thoughts.append(seconds := min(thought.seconds, taken))
            secret.waited += taken - seconds
        else:
            self.time_left.spend(taken)
        if thought.memory:
            self.memories[seat, name] = thought.memory
        return thought

    async def rest(self) -> None:
        """Until the table has thinking time again."""
        if self.time_left.left < 0:
            await self.clock.sleep(-self.time_left.left / self.time_left.rate)

    async def rehearse(self, table: Table, seats: list[str], cover: Cover) -> None:
        """Time each built-in bot beforehand, since its first real thought may be about an event."""
        for seat in seats:
            job = Rehearsal(**vars(self.job_for(table, seat)))
            if not is_own(job.bot) and (cover.kind, job.bot) not in self.rehearsed:
                with self.in_secret(table, seat, 0.0) as timed:
                    await self.run(table, job, job, timed)
                if not timed.has_stalled:
                    self.padding.learn(cover.kind, timed.thoughts[0])
                    self.rehearsed.add((cover.kind, job.bot))

    @contextmanager
    def in_secret(self, table: Table, seat: str, first_beat_from: float) -> Iterator[Stretch]:
        beat = SECONDS_PER_BEAT[table.room.pace]
        secret = Stretch(self.clock.monotonic(), beat, first_beat_from)

        async def pulse() -> None:
            while True:
                await self.clock.sleep(PULSE_SECONDS)
                secret.note_pulse(self.clock.monotonic())

        pulsing = asyncio.create_task(pulse())
        try:
            with self.workers.reserved_for(self.job_for(table, seat)):
                yield secret
        finally:
            pulsing.cancel()

    async def conceal(self, table: Table, seat: str, secret: Stretch, cover: Cover) -> float:
        """Send the jobs that were not needed, and wait until just before the beat that it gives.

        Nothing cuts this short: a next step that began sooner would show the true end.
        """
        decoy = Decoy(**vars(self.job_for(table, seat)))
        while len(secret.thoughts) < cover.jobs:
            await self.run(table, decoy, decoy, secret)
        end = self.padding.end_of(secret, cover, self.clock.monotonic())
        beat = secret.beat_after(end + (margin := BEATS_TO_PLAY * secret.beat))
        await self.clock.sleep(beat - margin - self.clock.monotonic())
        if not secret.has_stalled:
            self.time_left.spend(max(0.0, end - secret.began - secret.beat))
        return beat
