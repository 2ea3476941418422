"""The HTTP routes under `/api`. Their bodies are described in `protocol.py`."""

import asyncio
from collections.abc import Callable
from functools import cache, partial
from importlib.resources import files
from typing import TypeVar

import segno
from fastapi import APIRouter, Request, Response
from pydantic import BaseModel
from pydantic_core import to_json

from fifthstrain.arena.balance import team_chance
from fifthstrain.game.record import MOST_BYTES
from fifthstrain.game.setup import Setup
from fifthstrain.game.texts import catalogue, languages
from fifthstrain.server import limits, protocol
from fifthstrain.server.addresses import is_loopback
from fifthstrain.server.hall import Hall
from fifthstrain.table import opening, replays, seating, votes
from fifthstrain.table.live import LiveTable
from fifthstrain.table.refusal import Refusal
from fifthstrain.table.room import Room, side_of
from fifthstrain.table.screen import listed
from fifthstrain.table.table import Table

T = TypeVar("T")
Body = TypeVar("Body", bound=BaseModel)

router = APIRouter(prefix="/api")

QR_MARGIN = 4


def hall_of(request: Request) -> Hall:
    hall: Hall = request.app.state.hall
    return hall


def address_of(request: Request) -> str:
    return request.client.host if request.client else ""


def json_response(content: object, status: int = 200) -> Response:
    data = content if isinstance(content, bytes) else to_json(content)
    return Response(data, status, {"Cache-Control": "no-store"}, "application/json")


async def read_bytes(request: Request, most: int) -> bytes:
    content = bytearray()
    async with asyncio.timeout(limits.UPLOAD_SECONDS):
        async for chunk in request.stream():
            content += chunk
            if len(content) > most:
                raise Refusal("table.too-large", limit=most // 1000)
    return bytes(content)


async def read(request: Request, model: type[Body]) -> Body:
    return model.model_validate_json(await read_bytes(request, limits.REQUEST_BYTES))


def admit(request: Request) -> None:
    hall_of(request).admit(address_of(request))


async def opened(request: Request, table: Table, token: str) -> Response:
    await hall_of(request).add(table)
    return json_response(protocol.Key(table=table.id, token=token))


async def unlock(request: Request) -> tuple[LiveTable, str]:
    key = await read(request, protocol.Key)
    live = await hall_of(request).find(key.table)
    person = live.table.room.bearer_of(key.token)
    if person is None:
        raise Refusal("table.bad-token")
    return live, person.id


async def shared_record(hall: Hall, share: str) -> bytes:
    """A table has a share only once its game is over."""
    rows = await hall.store.shared(share)
    if rows is None:
        raise Refusal("table.not-found")
    try:
        return to_json(rows.record())
    except (ValueError, TypeError):
        raise Refusal("table.unreadable") from None


async def with_record(request: Request, job: Callable[[bytes], T], share: str | None = None) -> T:
    """Have a worker read the record that is shared under this id, or else the uploaded one."""
    hall = hall_of(request)
    admit(request)
    if hall.records.locked():
        raise Refusal("table.too-fast")
    async with hall.records:
        content = await (shared_record(hall, share) if share else read_bytes(request, MOST_BYTES))
        return await hall.workers.idlest().run(partial(job, content))


@router.get("/info")
async def info(request: Request) -> Response:
    addresses: list[str] | None = request.app.state.addresses
    is_local = is_loopback(address_of(request)) and is_loopback(request.url.hostname or "")
    return json_response(
        protocol.Info(
            languages=languages(),
            bots=hall_of(request).bots,
            addresses=(addresses or []) if is_local else [],
            loopback_only=is_local and addresses is None,
            name_length=limits.NAME_LENGTH,
            chat_length=limits.CHAT_LENGTH,
            record_bytes=MOST_BYTES,
        )
    )


@cache
def parts_of(language: str) -> list[str]:
    folder = files("fifthstrain").joinpath("locales").joinpath(language)
    return sorted(file.name.removesuffix(".json") for file in folder.iterdir())


@router.get("/texts/{language}")
async def texts(language: str, parts: str | None = None) -> Response:
    if language not in languages():
        raise Refusal("table.not-found")
    merged: dict[str, str] = {}
    for source in ("en", language):  # English stands in for what a translation lacks.
        for part in parts_of(source):
            if parts is None or part in parts.split(","):
                merged |= catalogue(source, part)
    return json_response(merged)


@router.post("/tables")
async def new_table(request: Request) -> Response:
    admit(request)
    new = await read(request, protocol.NewTable)
    return await opened(
        request, *opening.deal(new.setup, new.seed, new.name, new.seats, new.options)
    )


@router.post("/guides")
async def new_guide(request: Request) -> Response:
    admit(request)
    new = await read(request, protocol.NewGuide)
    return await opened(request, *opening.open_guide(new.guide, new.name, new.options))


@router.post("/play-on")
async def play_on(request: Request) -> Response:
    query = protocol.PlayOn.model_validate(dict(request.query_params))
    resume = partial(replays.resume, moves=query.moves, reshuffle=query.reshuffle)
    game = await with_record(request, resume)
    return await opened(request, *opening.play_on(game, query.side, not query.reshuffle))


@router.post("/replays")
async def uploaded_replay(request: Request) -> Response:
    return json_response(await with_record(request, replays.watch))


@router.get("/replays/{share}")
async def shared_replay(request: Request, share: str) -> Response:
    return json_response(await with_record(request, replays.watch, share))


@router.get("/replays/{share}/record")
async def record(request: Request, share: str) -> Response:
    admit(request)
    response = json_response(await shared_record(hall_of(request), share))
    response.headers["Content-Disposition"] = 'attachment; filename="fifthstrain-game.json"'
    return response


@router.post("/mine")
async def mine(request: Request) -> Response:
    keys = (await read(request, protocol.Keys)).keys
    rooms = await hall_of(request).store.rooms([key.table for key in keys])
    answer = protocol.Mine(tables=[], gone=[])
    for key in keys:
        try:
            room = Room.from_json(rooms[key.table].encode()) if key.table in rooms else None
        except ValueError:
            continue  # A backup may yet bring it back, so its key is not called gone.
        if room and (person := room.bearer_of(key.token)):
            answer["tables"].append(listed(key.table, room, person))
        else:
            answer["gone"].append(key.table)
    answer["tables"].sort(key=lambda table: -table["played_at"])
    return json_response(answer)


@router.post("/concede")
async def concede(request: Request) -> Response:
    live, person_id = await unlock(request)
    async with live.change() as table:
        person = seating.find_person(table.room, person_id)
        if not (seats := table.room.seats_of(person)):
            raise Refusal("table.no-seat")
        votes.propose(table, person, "concede", side_of(seats[0]))
    return json_response({})


@router.post("/leave")
async def leave(request: Request) -> Response:
    live, person = await unlock(request)
    await hall_of(request).remove(live, person, person)
    return json_response({})


@router.post("/balance")
async def balance(request: Request) -> Response:
    query = await read(request, protocol.BalanceQuery)
    chance = team_chance(Setup.from_json(query.setup), query.team_bot, query.terrorist_bot)
    return json_response(protocol.Balance(chance=chance))


@router.post("/qr")
async def qr(request: Request) -> Response:
    admit(request)
    rows = segno.make_qr((await read(request, protocol.QrQuery)).text, error="m").matrix
    path = "".join(
        f"M{x + QR_MARGIN} {y + QR_MARGIN}h1v1h-1z"
        for y, row in enumerate(rows)
        for x, dark in enumerate(row)
        if dark
    )
    return json_response(protocol.Qr(size=len(rows) + 2 * QR_MARGIN, path=path))
