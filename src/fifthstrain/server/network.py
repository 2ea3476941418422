"""Listening: where the server was started, and later on the home network too."""

import asyncio
import socket
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import uvicorn
from starlette.types import ASGIApp

from fifthstrain.game.errors import InvalidInput
from fifthstrain.live import limits
from fifthstrain.server import addresses
from fifthstrain.table.refusal import Refusal


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family, dualstack_ipv6=host == "::")
    except (OSError, OverflowError, ValueError) as error:
        cause = getattr(error, "strerror", None) or str(error)
        raise InvalidInput(
            f"cannot listen on {host}, port {port}: {cause.partition(' (while')[0]}. "
            "Choose another with --host or --port"
        ) from None
    # Small messages must not wait for each other. Accepted connections inherit this.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def config_for(app: ASGIApp) -> uvicorn.Config:
    return uvicorn.Config(
        app,
        ws="websockets-sansio",
        ws_max_size=limits.MESSAGE_BYTES,
        ws_per_message_deflate=False,  # It would take more memory than the games do.
        log_config=None,
        log_level="warning",
        access_log=False,  # A table's path is its invitation.
        server_header=False,
        timeout_graceful_shutdown=3,
    )


class SecondServer(uvicorn.Server):
    """Serves a running application on further sockets. The first server starts and stops it."""

    def __init__(self, app: ASGIApp) -> None:
        config = config_for(app)
        config.lifespan = "off"
        super().__init__(config)

    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        yield


class LocalNetwork:
    """Which other devices can reach the server."""

    def __init__(self, host: str, port: int, *, may_open: bool = False) -> None:
        self.port = port
        self.origins = addresses.network_addresses(host, port)
        """None while only this computer can."""
        self.may_open = may_open
        self._second: tuple[SecondServer, asyncio.Task[None]] | None = None

    def open_to_home(self, app: ASGIApp) -> None:
        """Private addresses only: a computer that is also on the internet stays closed to it."""
        if self.origins is not None:
            return
        listeners = {}
        for host in addresses.home_hosts():
            with suppress(InvalidInput):
                listeners[addresses.origin(host, self.port)] = listen(host, self.port)
        if not listeners:
            raise Refusal("table.no-network", port=self.port)
        server = SecondServer(app)
        self._second = server, asyncio.create_task(server.serve(list(listeners.values())))
        self.origins = list(listeners)
        print(addresses.invitation(self.origins), flush=True)

    async def close(self) -> None:
        if self._second:
            server, serving = self._second
            server.should_exit = True
            await serving
