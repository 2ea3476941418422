"""Questions about a game: the team's chance, the best plans, and what went wrong."""

from fifthstrain.analysis.advice import analyse
from fifthstrain.analysis.chances import chance
from fifthstrain.analysis.plans import Plan, Step
from fifthstrain.analysis.reviews import Review, Turn, review

__all__ = ["Plan", "Review", "Step", "Turn", "analyse", "chance", "review"]
