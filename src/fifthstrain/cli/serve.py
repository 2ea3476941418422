"""`fifthstrain serve`."""

from pathlib import Path
from typing import Annotated

from platformdirs import user_data_path
from typer import Option

HOST, PORT = "127.0.0.1", 8055

DataOption = Annotated[Path | None, Option("--data", help="The folder where games are kept.")]


def data_folder(chosen: Path | None) -> Path:
    return chosen or user_data_path("fifthstrain", appauthor=False)


def serve(
    host: Annotated[str, Option(help="0.0.0.0 lets in other devices.")] = HOST,
    port: Annotated[int, Option(min=0, max=65535)] = PORT,
    data: DataOption = None,
    bot: Annotated[
        list[str] | None, Option(metavar="MODULE:CLASS", help="Offer a bot of your own for seats.")
    ] = None,
    open_browser: Annotated[bool, Option("--open", help="Open the browser, too.")] = False,
) -> None:
    from fifthstrain.server import serving  # slow, and `backup` does without it

    serving.serve(host, port, data_folder(data), open_browser, bot or [])


def play() -> None:
    """Plain `fifthstrain`: somebody sits at this computer, and may let the home network in."""
    from fifthstrain.server import serving

    serving.serve(HOST, PORT, data_folder(None), open_browser=True, may_open=True)
