"""The JSON shape of what a side can work out."""

from typing_extensions import TypedDict


class KnowledgeJson(TypedDict):
    could_be: dict[str, float]
    """Each city where the terrorist can be, with its likelihood. From public facts alone."""
    epidemic_chance: float
    """That the next draw of two player cards brings an epidemic."""
    next_infections: dict[str, float]
    """Each card's chance to come up in the coming infection step, barring an epidemic."""
    he_may_draw: bool
    """He may draw before that step, so its figures rest on how often he has drawn so far."""
    may_hold: list[str]
    """The cards that may be in his hand."""
