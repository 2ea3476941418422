"""Moves the game on when no person has to: it lets pauses pass and plays the bots' moves."""

import asyncio
import hashlib
import logging
import math
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import NoReturn

from fifthstrain.game.notation import read_action
from fifthstrain.rules.board import NONE
from fifthstrain.rules.state import ACTIONS
from fifthstrain.table import guide, moves, pauses, seating
from fifthstrain.table.allowance import Allowance
from fifthstrain.table.live import LiveTable
from fifthstrain.table.refusal import Refusal
from fifthstrain.table.room import Seat
from fifthstrain.table.shapes import Pace
from fifthstrain.table.table import Table
from fifthstrain.table.thinking import BotError, Thought, think

log = logging.getLogger(__name__)

SECONDS_PER_MOVE: dict[Pace, float] = {"instant": 0.0, "fast": 0.35, "normal": 0.8, "slow": 1.6}
# Thinking that depends on secrets ends only on a beat, which is far longer than most of it.
SECONDS_PER_BEAT: dict[Pace, float] = {"instant": 0.25, "fast": 0.75, "normal": 1.5, "slow": 3.0}
THINKING = 120.0, 0.5
"""Seconds of a worker: a burst, and then so many a second."""
RETRY_SECONDS = 2.0


class Overtaken(Exception):  # noqa: N818 - nothing is wrong
    """The table has changed since this step began."""


def situation(table: Table) -> object:
    """All that a step rests on. The team's counter is enough: a person's drives need no dealer."""
    room = table.room
    pause = pauses.pause_of(table)
    waits = (pause["seconds"],) if pause else None
    return room.counters["team"], room.stage, room.seats, room.consent, room.vote, waits


class Dealer:
    def __init__(self, live: LiveTable) -> None:
        self.live = live
        self.thinking = Allowance(*THINKING)
        self.mates_asked_at = -1
        self.began, self.basis = time.monotonic(), situation(live.table)

    async def run(self) -> None:
        trouble = None
        while True:
            self.live.changed.clear()
            try:
                if not await self.step():
                    await self.live.changed.wait()
                trouble = None
            except Overtaken:
                pass
            except Exception as error:
                refusal = error if isinstance(error, Refusal) else Refusal("table.fault")
                if refusal.reason != trouble:
                    trouble = refusal.reason
                    log.error("A table cannot move on", exc_info=error)
                    self.live.tell_all({"type": "refused", "id": 0, "reason": trouble})
                await asyncio.sleep(RETRY_SECONDS)

    async def step(self) -> bool:
        """Do the next thing that needs no person, or say that there is none."""
        table = self.live.table
        room, seat = table.room, table.game.to_move
        if (
            room.stage != "playing"
            or room.vote
            or room.consent
            or not self.live.screens
            or not seat
        ):
            return False
        self.began, self.basis = time.monotonic(), situation(table)
        if seat == "bt":
            return bool(room.seats[seat].bot) and await self.play_terrorist_turn(table)
        if await self.ask_mates(table):
            return True
        moment = pauses.moment_of(table, table.view("public"))
        if pause := pauses.pause_of(table):
            if pause["seconds"] is None:
                return False
            await self.wait_until(max(self.began + pause["seconds"], self.due(table)))
            await self.commit(lambda draft: draft.room.passed.extend(p.id for p in room.people))
        elif moment not in (None, "cure"):
            if not room.passed:
                await self.wait_until(self.due(table))
            action = "end" if moment == "end" else "continue"
            await self.commit(lambda draft: draft.play(seat, action, by_person=False))
        elif room.seats[seat].bot:
            await self.propose(table, seat, await self.ask(table, seat))
        else:
            return False
        return True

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
                    thought = await self.ask(table, seat)
                    if thought.action not in (None, "continue"):
                        await self.propose(table, seat, thought)
                        return True
        self.mates_asked_at = room.counters["team"]
        return False

    async def propose(self, table: Table, seat: str, thought: Thought) -> None:
        def carry_out(draft: Table) -> None:
            if thought.plan:
                draft.room.plans[seat] = thought.plan
            if thought.action == "end":
                draft.room.bot_is_ending = True
                draft.room.passed.clear()
            elif thought.action:
                moves.walk(draft, seat, [read_action(thought.action)])

        # The pause before `end` takes a move's time itself.
        is_pause = thought.action == "end" and not table.view("public").scene.variant.closed_hands
        await self.wait_until(self.began if is_pause else self.due(table))
        await self.commit(carry_out)

    async def play_terrorist_turn(self, table: Table) -> bool:
        """Think the whole turn through in private, and then show it all at once, on a beat."""
        private = table.draft()
        while private.game.to_move == "bt":
            private.play("bt", str((await self.ask(private, "bt")).action), by_person=False)

        def carry_out(draft: Table) -> None:
            for move in private.history[len(table.history) :]:
                draft.play("bt", move.action, by_person=False)

        await self.wait_until(self.next_beat(table))
        await self.commit(carry_out)
        return True

    async def ask(self, table: Table, seat: str) -> Thought:
        room, view = table.room, table.game.view(seat)
        scripted = guide.next_move(table)
        if scripted and scripted[0] == seat and read_action(scripted[1]) in view.legal_actions:
            return Thought(scripted[1])
        name = str(room.seats[seat].bot)
        if name not in self.live.services.bots:  # The command line no longer names it.
            await self.replace(seat, name)
        seed = hashlib.blake2b(f"{room.bot_seed} {seat}".encode(), digest_size=8).hexdigest()
        job = partial(think, table.id, name, seed, view, room.declined.get(seat, []))
        if name == "random":
            return job()  # It costs nothing, and as the last resort it must not need a worker.
        if self.thinking.left < 0:
            await asyncio.sleep(-self.thinking.left / self.thinking.rate)
        asked_at = time.monotonic()
        try:
            return await self.live.services.work(table.id, job)
        except BotError as error:
            fault = {"seat": seat, "bot": name, "seed": seed, "error": str(error)}
            self.live.services.report({**table.game.record(), "notes": {"fault": fault}})
            await self.replace(seat, name)
        finally:
            self.thinking.spend(time.monotonic() - asked_at)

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
        return self.began + beat * (math.floor((time.monotonic() - self.began) / beat) + 1)

    async def wait_until(self, deadline: float) -> None:
        await asyncio.sleep(0)
        while (left := deadline - time.monotonic()) > 0:
            self.check_basis(self.live.table)
            self.live.changed.clear()
            with suppress(TimeoutError):
                async with asyncio.timeout(left):
                    await self.live.changed.wait()

    async def commit(self, change: Callable[[Table], object]) -> None:
        async with self.live.change() as draft:
            self.check_basis(draft)
            change(draft)

    def check_basis(self, table: Table) -> None:
        if situation(table) != self.basis:
            raise Overtaken
