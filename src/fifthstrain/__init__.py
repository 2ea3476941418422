"""Fifth Strain: Pandemic with the Bio-Terrorist challenge, as a library and as a table.

>>> from fifthstrain import Game, Setup
>>> game = Game.new(Setup(challenges=()), seed=7)
>>> game.play("drive Miami")
>>> game.view(None).to_json()["table"]["actions_left"] > 0
True

The names below are the public interface. Other modules may change, unless the docs name them.
"""

import os
import sys
from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from fifthstrain.bots import Bot, make_bot
    from fifthstrain.game.errors import IllegalAction, InvalidInput
    from fifthstrain.game.game import Game
    from fifthstrain.game.outcome import Outcome
    from fifthstrain.game.setup import Setup
    from fifthstrain.game.view import View
    from fifthstrain.rules.action import Action
else:

    def __getattr__(name):
        """Each name is loaded when it is first used, so a command pays only for what it needs."""
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        globals()[name] = getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
        return globals()[name]

    def __dir__():
        return sorted({*globals(), *__all__})


__version__ = "0.2.0"

__all__ = [
    "Action",
    "Bot",
    "Game",
    "IllegalAction",
    "InvalidInput",
    "Outcome",
    "Setup",
    "View",
    "make_bot",
]
_HOMES = {
    "Action": "rules.action",
    "Bot": "bots",
    "Game": "game.game",
    "IllegalAction": "game.errors",
    "InvalidInput": "game.errors",
    "Outcome": "game.outcome",
    "Setup": "game.setup",
    "View": "game.view",
    "make_bot": "bots",
}


def _tell_if_slow() -> None:
    """pip hides what a build says, so this is where a user learns that it found no compiler."""
    is_worker = any("from multiprocessing." in word for word in sys.orig_argv)
    is_meant = os.environ.get("FIFTHSTRAIN_INTERPRETED")
    if is_meant or is_worker:
        return
    if (referee := find_spec("fifthstrain.rules.referee")) and str(referee.origin).endswith(".py"):
        print(
            "fifthstrain: running interpreted, so bots think 40 times as long. To mend that, "
            "install a C compiler and Python's headers, and then Fifth Strain again. "
            "FIFTHSTRAIN_INTERPRETED=1 hides this notice.",
            file=sys.stderr,
        )


_tell_if_slow()
