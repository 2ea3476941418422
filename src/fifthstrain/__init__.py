"""Fifth Strain: Pandemic with the Bio-Terrorist challenge, as a library and as a table.

>>> game = Game.new(Setup(challenges=()), seed=7)
>>> game.play("drive Miami")
>>> game.view(None).to_json()["table"]["actions_left"] > 0
True

The names below are the public interface. Other modules may change, unless the docs name them.
"""

from fifthstrain.bots import Bot, make_bot
from fifthstrain.game.errors import IllegalAction, InvalidInput
from fifthstrain.game.game import Game
from fifthstrain.game.outcome import Outcome
from fifthstrain.game.setup import Setup
from fifthstrain.game.view import View
from fifthstrain.rules.action import Action

__version__ = "0.1.0"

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
