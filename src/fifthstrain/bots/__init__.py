"""A view in, an action out."""

from fifthstrain.bots.base import Bot, RandomBot


def make_bot(name: str, seed: int | str | None = None) -> Bot:
    return RandomBot(seed)


__all__ = ["Bot", "make_bot"]
