"""Starting a server."""

import gc
import logging
import socket
import sys
import threading
import webbrowser
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import uvicorn
from platformdirs import user_data_path

from fifthstrain.bots import make_bot
from fifthstrain.game.errors import InvalidInput
from fifthstrain.server import limits
from fifthstrain.server.addresses import EVERYWHERE, network_addresses, origin
from fifthstrain.server.app import make_app
from fifthstrain.server.hall import Hall


def serve(
    host: str, port: int, data: Path | None, open_browser: bool, extra_bots: Sequence[str]
) -> None:
    """Run until interrupted. Port 0 takes any free one."""
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    for name in extra_bots:
        make_bot(name)  # A wrong name should fail here, not in somebody's game.
    with listen(host, port) as listener:
        port = listener.getsockname()[1]
        hall = Hall(data or user_data_path("fifthstrain", appauthor=False), extra_bots)
        addresses = network_addresses(host, port)
        here = origin("127.0.0.1" if host in EVERYWHERE else host, port)
        print(greeting(here, addresses, hall.folder), flush=True)
        if open_browser:
            threading.Thread(target=webbrowser.open, args=[here], daemon=True).start()
        allow_many_connections()
        gc.freeze()  # A full collection holds up every table, so spare it the imported modules.
        with suppress(KeyboardInterrupt):
            make_server(hall, addresses).run([listener])


def make_server(hall: Hall, addresses: list[str] | None) -> uvicorn.Server:
    config = uvicorn.Config(
        make_app(hall, addresses),
        ws="websockets-sansio",
        ws_max_size=limits.MESSAGE_BYTES,
        ws_per_message_deflate=False,  # It would take more memory than the games do.
        log_config=None,
        log_level="warning",
        access_log=False,  # A table's path is its invitation.
        server_header=False,
        timeout_graceful_shutdown=3,
    )
    return uvicorn.Server(config)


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


def greeting(here: str, addresses: list[str] | None, folder: Path) -> str:
    lines = [f"Fifth Strain is at {here}"]
    if addresses is None:
        lines.append("Only this computer can reach it. To invite others, add --host 0.0.0.0")
    elif not addresses:
        lines.append("This computer seems to be on no network, so no other device can reach it.")
    else:
        lines.append(f"Phones on the same network can open {' or '.join(addresses)}")
    return "\n".join([*lines, f"Games are kept in {folder}", "Stop with Ctrl+C."])


def allow_many_connections() -> None:
    if sys.platform != "win32":
        import resource

        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 2 * limits.CONNECTIONS
        if most != resource.RLIM_INFINITY:
            wanted = min(wanted, most)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(allowed, wanted), most))
