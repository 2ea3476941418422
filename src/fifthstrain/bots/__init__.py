"""A view in, an action out."""

from fifthstrain.bots.base import Bot
from fifthstrain.bots.levels import BOT_NAMES, make_bot, weights_hash

__all__ = ["BOT_NAMES", "Bot", "make_bot", "weights_hash"]
