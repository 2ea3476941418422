"""The application: its pages, its guards, and how it answers what goes wrong."""

import mimetypes
import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from urllib.parse import urlsplit

from fastapi import FastAPI, Request, Response, WebSocket
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.responses import FileResponse, PlainTextResponse
from fastapi.staticfiles import StaticFiles
from pydantic import ValidationError
from starlette.datastructures import Headers, MutableHeaders
from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from fifthstrain.game.errors import InvalidInput
from fifthstrain.live.jobs import JobError
from fifthstrain.live.ports import StoreError
from fifthstrain.live.requests import refusal_for
from fifthstrain.protocol.requests import Failure
from fifthstrain.server import api, limits
from fifthstrain.server.home import ServerHome
from fifthstrain.server.network import LocalNetwork
from fifthstrain.server.socket import Socket
from fifthstrain.table.refusal import Refusal

STATIC = Path(__file__).parent / "static"
PAGES = (
    "/",
    "/new",
    "/cardboard",
    "/aid",
    "/results",
    "/daily",
    "/puzzle",
    "/puzzle/{date}",
    "/replay",
    "/t/{table}",
    "/r/{share}",
)
HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; "
        "form-action 'self'; frame-ancestors 'none'"
    ),
    "Referrer-Policy": "same-origin",  # A table's address is its invitation.
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
}
STATUS_OF_KEY = {
    "table.bad-token": 403,
    "table.foreign-origin": 403,
    "table.not-at-server": 403,
    "table.not-found": 404,
    "limit.upload": 408,
    "table.too-large": 413,
    "table.too-fast": 429,
    "table.database-damaged": 500,
    "table.fault": 500,
    "table.unreadable": 500,
    "table.too-many-tables": 503,
}


class BuiltFiles(StaticFiles):
    """A name with a hash never gets other contents, so a browser need not ask for it again."""

    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        if re.search(r"-[A-Z0-9]{8}\.\w+$", path):
            response.headers["Cache-Control"] = "max-age=31536000, immutable"
        return response


class Guard:
    """Turns away what other sites' pages send, and puts the security headers on every answer."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        if scope["type"] == "lifespan" or is_own_page(Headers(scope=scope)):
            await self.app(scope, receive, send_with_headers if scope["type"] == "http" else send)
        elif scope["type"] == "websocket":
            await send({"type": "websocket.close"})
        else:
            await failed(Refusal("table.foreign-origin"))(scope, receive, send_with_headers)


def is_own_page(headers: Headers) -> bool:
    """A program that is no browser names no origin, and has nobody's token but its own."""
    try:
        return "origin" not in headers or urlsplit(headers["origin"]).netloc == headers.get("host")
    except ValueError:
        return False


def failed(refusal: Refusal) -> Response:
    status = 503 if isinstance(refusal, StoreError) else STATUS_OF_KEY.get(refusal.reason["key"])
    return api.json_response(Failure(reason=refusal.reason), status or 400)


async def on_error(_: Request, error: Exception) -> Response:
    if isinstance(error, ClientDisconnect):
        return Response(status_code=408)
    return failed(refusal_for(error))


async def page() -> Response:
    if not (STATIC / "index.html").is_file():
        return PlainTextResponse("The browser client is not built. Run scripts/run.", 503)
    return FileResponse(STATIC / "index.html")


async def healthz() -> Response:
    return PlainTextResponse("ok")


def make_app(home: ServerHome, network: LocalNetwork) -> FastAPI:
    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        async with home.running():
            yield
            await network.close()

    app = FastAPI(lifespan=lifespan, openapi_url=None)
    app.state.registry, app.state.network = home.registry, network
    sockets: set[Socket] = set()

    @app.websocket("/ws")
    async def connect(websocket: WebSocket) -> None:
        sockets.add(socket := Socket(home.registry, websocket, api.address_of(websocket)))
        try:
            await socket.run(has_room=len(sockets) <= limits.CONNECTIONS)
        finally:
            sockets.remove(socket)

    app.include_router(api.router)
    app.add_api_route("/healthz", healthz, methods=["GET", "HEAD"])
    for path in PAGES:
        app.add_api_route(path, page, methods=["GET", "HEAD"])
    mimetypes.add_type("text/javascript", ".js")  # Some Windows machines call it plain text.
    if STATIC.is_dir():
        app.mount("/static", BuiltFiles(directory=STATIC))
    for kind in (Refusal, ValidationError, InvalidInput, JobError, ClientDisconnect):
        app.add_exception_handler(kind, on_error)
    app.add_middleware(GZipMiddleware, compresslevel=6)
    app.add_middleware(Guard)
    return app
