"""What follows from a view: where he could be, what the decks may hold, and a world that fits."""

from fifthstrain.knowledge.knowledge import Knowledge

__all__ = ["Knowledge"]
