"""A view in, an action out."""

from fifthstrain.bots.advice import Advice, advise
from fifthstrain.bots.base import Bot
from fifthstrain.bots.levels import BOT_NAMES, make_bot

__all__ = ["BOT_NAMES", "Advice", "Bot", "advise", "make_bot"]
