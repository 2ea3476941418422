"""What a table asks the analysis, besides hints. Each answer rests on the asker's view alone."""

from fifthstrain.live import limits
from fifthstrain.live.jobs import JudgeTurn, RateView
from fifthstrain.live.screen import Screen
from fifthstrain.live.secrecy import to_next_beat
from fifthstrain.live.table import LiveTable
from fifthstrain.protocol.replies import ComparisonJson
from fifthstrain.table.refusal import Refusal
from fifthstrain.table.room import Room, side_of
from fifthstrain.table.schema import Side


def terrorist_bot(room: Room) -> str | None:
    return room.seats["bt"].bot if "bt" in room.seats else None


def side_on(live: LiveTable, screen: Screen) -> Side:
    return screen.side_shown(live.table.room, live.table.room.person(screen.person))


def check_side(live: LiveTable, screen: Screen, side: Side) -> None:
    """After a wait, in which the curtain may have dropped or a seat changed hands."""
    if side_on(live, screen) != side:
        raise Refusal("table.stale")


async def note_advice(live: LiveTable) -> None:
    """Before it is given, so that the result says so whatever happens next."""
    if not live.table.room.game.advised:
        async with live.change() as table:
            table.room.game.advised |= table.room.is_playing


async def running_chance(live: LiveTable, screen: Screen) -> float:
    """Each side waits only for its own questions, and on a beat: the worker is shared."""
    side = side_on(live, screen)
    async with live.rating[side]:
        table, room = live.table, live.table.room
        if not room.options.get("chance") or table.on_cardboard:
            raise Refusal("table.chance-off")
        table.check_playing()
        moment = room.game.counters[side], terrorist_bot(room)
        known, chance = live.chances.get(side, (None, 0.0))
        if known != moment:
            began = live.clock.monotonic()
            job = RateView(table.id, table.view(side), terrorist_bot(room))
            chance = await live.ports.workers.run(job)
            taken = live.clock.monotonic() - began
            await live.clock.sleep(to_next_beat(taken, limits.CHANCE_BEAT_SECONDS))
            live.chances[side] = moment, chance
    if side != "public":
        await note_advice(live)
    check_side(live, screen, side)
    return chance


async def comparison(live: LiveTable, screen: Screen) -> ComparisonJson:
    side, retry = side_on(live, screen), live.table.room.origin.retry
    if retry is None or side != side_of(retry["seat"]):
        raise Refusal("table.no-comparison")
    live.hints[side].use()
    compared = await live.ports.workers.run(JudgeTurn(live.table.id, live.table.game, retry))
    check_side(live, screen, side)
    if compared is None:
        raise Refusal("table.no-comparison")
    return compared
