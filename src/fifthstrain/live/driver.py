"""Moves the game on when no person has to: it lets pauses pass and plays the bots' moves."""

import asyncio
import logging
from collections.abc import Callable

from fifthstrain.bots.levels import style_of
from fifthstrain.game.notation import read_action
from fifthstrain.live.jobs import BotMove
from fifthstrain.live.outlines import OutlinePlan
from fifthstrain.live.questions import terrorist_bot
from fifthstrain.live.secrecy import Stretch, cover_for_team, cover_for_terrorist
from fifthstrain.live.table import SECONDS_PER_MOVE, LiveTable
from fifthstrain.live.thinking import Thinker, UnfitBotError
from fifthstrain.rules.board import NONE
from fifthstrain.rules.state import ACTIONS
from fifthstrain.table import guide, moves, pauses, proposals, seating, talk
from fifthstrain.table.refusal import Refusal
from fifthstrain.table.room import Seat
from fifthstrain.table.table import Table

log = logging.getLogger(__name__)

RETRY_SECONDS = 2.0


class Overtaken(Exception):  # noqa: N818 - nothing is wrong
    """The table has changed since the driver began on this."""


def situation(live: LiveTable) -> object:
    """What the driver acts on. The team's counter is enough: a person's drives need no driver."""
    room, pause = live.table.room, live.pause
    waits = (pause["seconds"],) if pause else None
    asked = room.question_in_the_way(), room.asking.vote
    # A wish starts neither a countdown anew nor the terrorist's thinking.
    is_heard = not pause and room.now.to_move != "bt"
    said = is_heard and (room.talk.wishes, proposals.want_to_be_asked(room))
    return room.game.counters["team"], room.game.stage, room.seats, asked, waits, said


class BotDriver:
    def __init__(self, live: LiveTable, thinker: Thinker) -> None:
        self.live, self.thinker, self.clock = live, thinker, live.clock
        self.mates_asked_at = -1
        self.began, self.basis = self.clock.monotonic(), situation(live)

    async def run(self) -> None:
        while True:
            self.live.changed.clear()
            try:
                has_advanced = await self.advance_or_replace_bot()
                self.live.report(None)
                if not has_advanced:
                    await self.live.changed.wait()
            except Overtaken:
                pass
            except Exception as error:
                refusal = error if isinstance(error, Refusal) else Refusal("table.fault")
                if refusal.reason != self.live.trouble:
                    log.error("A table cannot move on", exc_info=error)
                self.live.report(refusal.reason)
                await self.clock.sleep(RETRY_SECONDS)

    async def advance_or_replace_bot(self) -> bool:
        try:
            return await self.advance()
        except UnfitBotError as failed:
            async with self.live.change() as table:
                if table.room.seats[failed.seat].bot == failed.bot and table.room.is_playing:
                    heir = "random" if failed.bot == seating.FILLING_BOT else seating.FILLING_BOT
                    seating.hand_over(table, failed.seat, Seat(bot=heir))
                    table.announce("table.bot-replaced", seat=failed.seat)
            return True

    async def advance(self) -> bool:
        """Do the next thing that needs no person, or say that there is none."""
        table = self.live.table
        room, seat = table.room, table.game.to_move
        is_asking = room.asking.vote or room.question_in_the_way() or room.now.proposal
        if is_asking or not (room.is_playing and seat and self.live.screens):
            return False
        self.began = max(self.clock.monotonic(), self.live.shown_at)
        self.basis = situation(self.live)
        if seat == "bt":
            return bool(room.seats[seat].bot) and await self.play_terrorist_turn(table)
        pause, moment = self.live.pause, pauses.moment_of(table, table.view("public"))
        if not pause and proposals.must_outline(table):
            await self.outline_plan(table, seat)
            return True
        is_bots_move = not pause and moment in (None, "cure") and room.seats[seat].bot
        if chosen := await self.find_team_move(table, seat if is_bots_move else None):
            await self.play_team_move(table, *chosen)
        elif pause and pause["seconds"] is not None:
            await self.wait_until(max(self.began + pause["seconds"], self.due(table)))
            await self.commit(lambda draft: pauses.go_on(draft, pause["moment"]))
        elif not pause and moment and moment != "cure":
            if not room.now.passed:
                await self.wait_until(self.due(table))
            await self.commit(lambda draft: pauses.go_on(draft, moment))
        else:
            return False
        return True

    async def outline_plan(self, table: Table, seat: str) -> None:
        room, move = table.room, self.thinker.job_for(table, seat)
        people = proposals.warning_cost(room), bool(proposals.want_to_be_asked(room))
        job = OutlinePlan(move, table.view("public"), terrorist_bot(room), *people)
        said = await self.thinker.run(table, move, job)
        await self.commit(lambda draft: proposals.propose(draft, said.cost, said.plan, said.steps))
        self.mates_asked_at = -1  # The plan may be a new one, and count on their events.

    async def find_team_move(self, table: Table, due: str | None) -> tuple[str, BotMove] | None:
        """An event of a bot that steps in, or else the move of the bot that is `due`."""
        mates = self.mates_to_ask(table)
        asked = [*mates, due] if due else mates
        if not (asked and table.hands_are_closed):
            return await self.ask_in_turn(table, mates, due)
        # Only a bot with an event has anything to think about, and that is a secret.
        bots = [str(table.room.seats[seat].bot) for seat in asked]
        cover = cover_for_team(bots, table.view("public"))
        await self.thinker.rest()
        await self.thinker.rehearse(table, asked, cover)
        with self.thinker.in_secret(table, asked[0], self.began) as secret:
            chosen = await self.ask_in_turn(table, mates, due, secret)
            beat = await self.thinker.conceal(table, asked[0], secret, cover)
        await self.clock.sleep(beat - self.clock.monotonic())
        return chosen

    def mates_to_ask(self, table: Table) -> list[str]:
        """Each bot gets its chance to play an event, once in each state."""
        room, scene = table.room, table.scene
        if self.mates_asked_at == room.game.counters["team"] or guide.next_move(table):
            return []
        decides = None if scene.phase in pauses.MOMENT_OF_PHASE else table.game.to_move
        person_acts = decides and scene.phase == ACTIONS and not room.seats[decides].bot
        if person_acts and scene.just_cured == NONE:
            return []
        return [seat for seat, its in room.seats.items() if its.bot and seat not in (decides, "bt")]

    async def ask_in_turn(
        self, table: Table, mates: list[str], due: str | None, secret: Stretch | None = None
    ) -> tuple[str, BotMove] | None:
        for seat in mates:
            if any(str(action) != "continue" for action in table.game.legal_actions(seat)):
                move = await self.thinker.choose(table, seat, secret)
                if move.action not in (None, "continue"):
                    return seat, move
        self.mates_asked_at = table.room.game.counters["team"]
        return (due, await self.thinker.choose(table, due, secret)) if due else None

    async def play_team_move(self, table: Table, seat: str, move: BotMove) -> None:
        def carry_out(draft: Table) -> None:
            if move.plan:
                talk.tell_plan(draft, seat, move.plan)
            if move.action == "end":
                draft.room.now.bot_is_ending = True
                draft.room.now.passed.clear()
            elif move.action:
                moves.walk(draft, seat, [read_action(move.action)])

        # The pause before `end` takes a move's time itself.
        is_pause = move.action == "end" and not table.hands_are_closed
        await self.wait_until(self.began if is_pause else self.due(table))
        await self.commit(carry_out)

    async def play_terrorist_turn(self, table: Table) -> bool:
        """Think the whole turn through in private, and then show it all at once, on a beat."""
        thinker, bot = self.thinker, str(table.room.seats["bt"].bot)
        private, actions, memories = table.draft(), list[str](), thinker.memories.copy()
        await thinker.rest()
        try:
            with thinker.in_secret(table, "bt", self.began) as secret:
                while private.game.to_move == "bt":
                    actions.append(str((await thinker.choose(private, "bt", secret)).action))
                    private.play("bt", actions[-1], by_person=False)
                cover = cover_for_terrorist(bot, table.view("public"), actions)
                beat = await thinker.conceal(table, "bt", secret, cover)
            async with self.live.change() as draft:
                self.check_basis()
                draft.room.game.style = style_of(bot, draft.room.seed_for("bt"))
                for action in actions:
                    draft.play("bt", action, by_person=False)
                await self.clock.sleep(beat - self.clock.monotonic())
        except BaseException:
            thinker.memories = memories  # He will think of the same turn again.
            raise
        return True

    def due(self, table: Table) -> float:
        return self.began + SECONDS_PER_MOVE[table.room.pace]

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
