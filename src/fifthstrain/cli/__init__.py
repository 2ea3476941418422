"""The command line: parse arguments, print, exit."""

import io
import sys
from importlib import import_module
from pathlib import Path
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from fifthstrain import __version__
from fifthstrain.cli.flags import StrictCommand
from fifthstrain.game.errors import InvalidInput, MissingExtraError

# Each is the function of that name in one of this folder's modules.
COMMANDS = {
    "serve": ("serve", "Serve the table."),
    "backup": ("upkeep", "Copy all games into one file, also while people play."),
    "restore": ("upkeep", "Put a backup's games in the place of those of a stopped server."),
    "tables": ("upkeep", "List a server's tables, or remove old ones."),
    "simulate": ("simulate", "Let bots play many games, and print how they went."),
    "replay": ("replay", "Check a record move by move, and tell the game."),
    "review": ("review", "Tell blunders from bad luck in a finished game."),
    "puzzles": ("puzzles", "Mine a year of puzzles from bots' games."),
    "train": ("train", "Train the network of both sides."),
}


def load_command(name: str) -> Any:
    module, summary = COMMANDS[name]
    function = getattr(import_module(f"{__name__}.{module}"), name)
    alone = typer.Typer(add_completion=False, rich_markup_mode=None)
    alone.command(cls=StrictCommand, help=summary)(function)
    return typer.main.get_command(alone)


class LazyGroup(TyperGroup):
    """Lists stand-ins, and loads only the command that is run."""

    def resolve_command(self, ctx: Any, args: list[str]) -> Any:
        if args[0] in COMMANDS:
            self.add_command(load_command(args[0]))
        return super().resolve_command(ctx, args)


app = typer.Typer(
    cls=LazyGroup,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for name, (_, summary) in COMMANDS.items():
    app.command(name, help=summary)(lambda: None)


@app.callback(invoke_without_command=True)
def start(
    context: typer.Context,
    show_version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """Pandemic with the Bio-Terrorist. Without a command: serve the table and open the browser."""
    if show_version:
        print(f"fifthstrain {__version__}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        from fifthstrain.cli.serve import play

        play()


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    sys.path.append(str(Path.cwd()))  # so that a bot of your own is found where you are
    try:
        app(prog_name="fifthstrain")
    except (InvalidInput, MissingExtraError) as error:
        fail(str(error))
    except OSError as error:
        fail(f"{error.filename}: {error.strerror}" if error.filename else str(error))


def fail(message: str) -> None:
    print(f"fifthstrain: {message}", file=sys.stderr)
    sys.exit(2)
