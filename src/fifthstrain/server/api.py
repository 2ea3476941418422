"""The HTTP routes under `/api`. Their bodies are described in `protocol/requests.py`."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import segno
from fastapi import APIRouter, Request, Response
from pydantic_core import to_json
from starlette.requests import HTTPConnection

from fifthstrain.game.record import MOST_BYTES
from fifthstrain.live import requests, reviews
from fifthstrain.live.registry import TableRegistry
from fifthstrain.protocol.requests import PlayOn, Qr, QrQuery
from fifthstrain.server import limits
from fifthstrain.server.addresses import is_loopback
from fifthstrain.server.network import Network
from fifthstrain.table.refusal import Refusal

router = APIRouter(prefix="/api")

QR_MARGIN = 4


def registry_of(request: Request) -> TableRegistry:
    registry: TableRegistry = request.app.state.registry
    return registry


def address_of(request: HTTPConnection) -> str:
    return request.client.host if request.client else ""


def json_response(content: object, status: int = 200) -> Response:
    data = content if isinstance(content, bytes) else to_json(content)
    return Response(data, status, {"Cache-Control": "no-store"}, "application/json")


async def read(request: Request, most: int = limits.REQUEST_BYTES) -> bytes:
    content = bytearray()
    async with asyncio.timeout(limits.UPLOAD_SECONDS):
        async for chunk in request.stream():
            content += chunk
            if len(content) > most:
                raise Refusal("table.too-large", limit=most // 1000)
    return bytes(content)


def admit(request: Request) -> None:
    registry_of(request).admit(address_of(request))


@asynccontextmanager
async def room_for_a_record(request: Request) -> AsyncIterator[TableRegistry]:
    """Records are large, so only a few are in memory at once."""
    admit(request)
    records: asyncio.Semaphore = request.app.state.records
    if records.locked():
        raise Refusal("table.too-fast")
    async with records:
        yield registry_of(request)


def is_at_this_computer(request: Request) -> bool:
    """A proxy or a tunnel connects from loopback too, but under another host name."""
    return is_loopback(address_of(request)) and is_loopback(request.url.hostname or "")


@router.get("/info")
async def info(request: Request) -> Response:
    answer = requests.info(registry_of(request))
    network: Network = request.app.state.network
    if is_at_this_computer(request):
        answer["addresses"] = network.origins or []
        answer["loopback_only"] = network.origins is None
        answer["can_open"] = network.origins is None and network.may_open
    return json_response(answer)


@router.post("/open")
async def open_to_home_network(request: Request) -> Response:
    network: Network = request.app.state.network
    if not (network.may_open and is_at_this_computer(request)):
        raise Refusal("table.not-at-server")
    network.open_to_home(request.app)
    return await info(request)


@router.get("/texts/{language}")
async def texts(language: str, parts: str | None = None) -> Response:
    return json_response(requests.texts(language, parts))


def add_json_route(name: str) -> None:
    @router.post(f"/{name}")
    async def post(request: Request) -> Response:
        registry, body = registry_of(request), await read(request)
        return json_response(await requests.answer(registry, name, body, address_of(request)))


for name in requests.HANDLERS:
    add_json_route(name)


@router.post("/play-on")
async def play_on(request: Request) -> Response:
    query = PlayOn.model_validate(dict(request.query_params))
    async with room_for_a_record(request) as registry:
        record = await read(request, MOST_BYTES)
        return json_response(await requests.play_on(registry, query, record))


@router.post("/replays")
async def uploaded_replay(request: Request) -> Response:
    async with room_for_a_record(request) as registry:
        return json_response(await requests.watch(registry, await read(request, MOST_BYTES)))


@router.get("/replays/{share}")
async def shared_replay(request: Request, share: str) -> Response:
    async with room_for_a_record(request) as registry:
        record = await requests.shared_record(registry, share)
        return json_response(await requests.watch(registry, record))


@router.get("/replays/{share}/record")
async def record(request: Request, share: str) -> Response:
    admit(request)
    response = json_response(await requests.shared_record(registry_of(request), share))
    response.headers["Content-Disposition"] = 'attachment; filename="fifthstrain-game.json"'
    return response


@router.post("/reviews")
async def uploaded_review(request: Request) -> Response:
    async with room_for_a_record(request) as registry:
        record = await read(request, MOST_BYTES)
        return json_response(await reviews.review_uploaded(registry, record))


@router.get("/reviews/{share}")
async def shared_review(request: Request, share: str) -> Response:
    async with room_for_a_record(request) as registry:
        return json_response(await reviews.review_shared(registry, share))


@router.post("/qr")
async def qr(request: Request) -> Response:
    admit(request)
    rows = segno.make_qr(QrQuery.model_validate_json(await read(request)).text, error="m").matrix
    path = "".join(
        f"M{x + QR_MARGIN} {y + QR_MARGIN}h1v1h-1z"
        for y, row in enumerate(rows)
        for x, dark in enumerate(row)
        if dark
    )
    return json_response(Qr(size=len(rows) + 2 * QR_MARGIN, path=path))
