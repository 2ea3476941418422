"""`fifthstrain serve`."""

from pathlib import Path
from typing import Annotated

from typer import Option


def serve(
    host: Annotated[str, Option(help="0.0.0.0 lets in other devices.")] = "127.0.0.1",
    port: Annotated[int, Option(min=0, max=65535)] = 8055,
    data: Annotated[Path | None, Option(help="The folder where games are kept.")] = None,
    bot: Annotated[
        list[str] | None, Option(metavar="MODULE:CLASS", help="Offer a bot of your own for seats.")
    ] = None,
    open_browser: Annotated[bool, Option("--open", help="Open the browser, too.")] = False,
) -> None:
    """Serve the table."""
    from fifthstrain import server  # a slow import, which the other commands can do without

    server.serve(host, port, data, open_browser, bot or [])
