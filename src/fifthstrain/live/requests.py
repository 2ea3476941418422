"""Answers the requests that need no connection. `protocol/requests.py` describes them."""

import logging
from functools import cache
from importlib.resources import files

from pydantic import ValidationError
from pydantic_core import to_json

from fifthstrain.analysis.calibration import Bots
from fifthstrain.arena.balance import team_chance
from fifthstrain.bots.levels import BUILT_IN
from fifthstrain.game.errors import InvalidInput
from fifthstrain.game.formats.record import MOST_BYTES
from fifthstrain.game.setup import Setup
from fifthstrain.game.texts import Phrase, catalogue, languages
from fifthstrain.live.jobs import RateSetup
from fifthstrain.live.registry import TableRegistry
from fifthstrain.live.replays import ResumeRecord, WatchRecord
from fifthstrain.live.table import LiveTable
from fifthstrain.protocol.commands import CHAT_LENGTH, NAME_LENGTH, malformed
from fifthstrain.protocol.requests import (
    Balance,
    BalanceQuery,
    Estimate,
    Info,
    Key,
    Keys,
    ListedTable,
    Mine,
    NewGuide,
    NewTable,
    PlayOn,
)
from fifthstrain.table import opening, seating, votes
from fifthstrain.table.refusal import Refusal
from fifthstrain.table.results import result_of
from fifthstrain.table.room import Person, Room, side_of
from fifthstrain.table.schema import RetryJson
from fifthstrain.table.table import Table

log = logging.getLogger(__name__)


def info(registry: TableRegistry) -> Info:
    """As for a page that can invite nobody; a server adds its addresses."""
    return Info(
        languages=languages(),
        bots=registry.bots,
        addresses=[],
        loopback_only=False,
        can_open=False,
        name_length=NAME_LENGTH,
        chat_length=CHAT_LENGTH,
        record_bytes=MOST_BYTES,
    )


@cache
def parts_of(language: str) -> list[str]:
    folder = files("fifthstrain").joinpath("locales").joinpath(language)
    return sorted(file.name.removesuffix(".json") for file in folder.iterdir())


def texts(language: str, parts: str | None = None) -> dict[str, str]:
    if language not in languages():
        raise Refusal("table.not-found")
    merged: dict[str, str] = {}
    for source in ("en", language):  # English stands in for what a translation lacks.
        for part in parts_of(source):
            if parts is None or part in parts.split(","):
                merged |= catalogue(source, part)
    return merged


async def opened(registry: TableRegistry, table: Table, token: str) -> Key:
    await registry.add(table)
    return Key(table=table.id, token=token)


async def new_table(registry: TableRegistry, new: NewTable) -> Key:
    dealt = opening.deal(new.setup, new.seed, new.name, new.seats, new.options)
    return await opened(registry, *dealt)


async def new_guide(registry: TableRegistry, new: NewGuide) -> Key:
    return await opened(registry, *opening.open_guide(new.guide, new.name, new.options))


async def play_on(registry: TableRegistry, query: PlayOn, record: bytes) -> Key:
    game = await registry.ports.workers.run(ResumeRecord(record, query.moves, query.reshuffle))
    registry.check_bot(query.terrorist)
    table, token = opening.play_on(game, query.side, not query.reshuffle, query.terrorist)
    seating.set_options(table.room, {"pace": query.pace})
    if query.retry is not None:
        turn, seat = table.room.now.turn, str(game.to_move)
        table.room.origin.retry = RetryJson(
            moves=query.moves, turn=turn, seat=seat, cost=query.retry, terrorist=query.terrorist
        )
    return await opened(registry, table, token)


async def watch(registry: TableRegistry, record: bytes) -> bytes:
    """A `ReplayJson`."""
    return await registry.ports.workers.run(WatchRecord(record))


async def shared_record(registry: TableRegistry, share: str) -> bytes:
    """A table has a share only once its game is over."""
    table_id = await registry.store.shared(share)
    stored = await registry.store.read(table_id) if table_id else None
    if stored is None:
        raise Refusal("table.not-found")
    try:
        return to_json(stored.record())
    except (ValueError, TypeError):
        raise Refusal("table.unreadable") from None


async def mine(registry: TableRegistry, asked: Keys) -> Mine:
    rooms = await registry.store.rooms([key.table for key in asked.keys])
    tables = []
    for key in asked.keys:
        try:
            room = Room.from_json(rooms[key.table]) if key.table in rooms else None
        except ValueError:
            continue
        if room and (person := room.bearer_of(key.token)):
            tables.append(listed(key.table, room, person))
    return Mine(tables=sorted(tables, key=lambda table: -table["played_at"]))


def listed(table_id: str, room: Room, person: Person) -> ListedTable:
    seats = room.seats_of(person)
    awaited = (room.now.to_move,) if room.now.awaited is None else room.now.awaited
    chosen = (room.origin.setup or {}).get("roles") or []
    to_move = room.now.to_move if room.is_playing else None
    mover = room.holder(to_move) if to_move else None
    shown: ListedTable = {
        "table": table_id,
        "stage": room.game.stage,
        "setup": room.origin.setup,
        "guide": room.origin.guide,
        "seats": seats,
        "others": [other.name for other in room.seated() if other is not person],
        "name": person.name,
        "roles": chosen if room.game.stage == "lobby" else [*room.now.roles] or chosen,
        "turn": room.now.turn,
        "cures": room.now.cures,
        "outbreaks": room.now.outbreaks,
        "your_move": room.is_playing and any(seat in awaited for seat in seats),
        "to_move": to_move,
        "mover": mover.name if mover else None,
        "outcome": room.game.outcome,
        "share": room.game.share,
        "played_at": room.game.played_at,
    }
    if room.origin.puzzle:
        shown["puzzle"] = room.origin.puzzle.date
    if result := result_of(room, person):
        shown["result"] = result
    return shown


async def unlock(registry: TableRegistry, key: Key) -> tuple[LiveTable, str]:
    live = await registry.find(key.table)
    person = live.table.room.bearer_of(key.token)
    if person is None:
        raise Refusal("table.bad-token")
    return live, person.id


async def concede(registry: TableRegistry, key: Key) -> object:
    live, person_id = await unlock(registry, key)
    async with live.change() as table:
        person = seating.find_person(table.room, person_id)
        if not (seats := table.room.seats_of(person)):
            raise Refusal("table.no-seat")
        votes.propose(table, person, "concede", side_of(seats[0]))
    return {}


async def leave(registry: TableRegistry, key: Key) -> object:
    try:
        live, person = await unlock(registry, key)
    except Refusal as refusal:
        if refusal.reason["key"] != "table.unreadable":
            raise
        await registry.abandon(key.table, key.token)
    else:
        await registry.remove(live, person, person)
    return {}


async def balance(_: TableRegistry, query: BalanceQuery) -> Balance:
    setup = Setup.from_json(query.setup)
    return Balance(chance=team_chance(setup, query.team_bot, query.terrorist_bot))


async def estimate(registry: TableRegistry, query: BalanceQuery) -> Estimate:
    setup, names = Setup.from_json(query.setup), (query.team_bot, query.terrorist_bot)
    if setup.cardboard or not set(names) <= set(BUILT_IN):
        return Estimate(chance=None)
    return Estimate(chance=await registry.ports.workers.run(RateSetup(setup, Bots(*names))))


def refusal_for(error: Exception) -> Refusal:
    """What the page is told of a request that has raised."""
    match error:
        case Refusal():
            return error
        case ValidationError():
            return malformed(error)
        case InvalidInput():
            cause = str(error).encode(errors="replace").decode()
            why = error.reason or Phrase("invalid.rough")
            return Refusal("table.invalid", cause=cause, why=why.key, **why.details)
    log.error("A request has failed", exc_info=error)
    return Refusal("table.fault")
