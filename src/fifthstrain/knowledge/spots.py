"""The figures that `whereabouts.py` keeps for each city."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from fifthstrain.rules.board import LINKS, City

MOST_DRIVES: Final = 3
NEIGHBOURS: Final = [bytes(links) for links in LINKS]


@final
@mypyc_attr(acyclic=True)
class Spot:
    """The weight of his being in one city, by how many drives he has made in this turn.

    They are fields, since a compiled list would make an object of every number.
    """

    def __init__(self, city: City, weight: float) -> None:
        self.city: Final = city
        self.links: Final = NEIGHBOURS[city]
        self.undriven = weight
        self.once = 0.0
        self.twice = 0.0
        self.thrice = 0.0
        self.lure = 1.0  # how much the city draws him in this turn
        self.lure_around = float(len(NEIGHBOURS[city]))
        self.outflow = 0.0  # in the drive at hand, for each unit of a neighbour's lure
        self.likelihood = 0.0  # as it was last worked out

    def weight(self, drives: i64) -> float:
        if drives < 2:
            return self.once if drives else self.undriven
        return self.twice if drives == 2 else self.thrice

    def put(self, drives: i64, weight: float) -> None:
        if drives == 0:
            self.undriven = weight
        elif drives == 1:
            self.once = weight
        elif drives == 2:
            self.twice = weight
        else:
            self.thrice = weight

    def total(self) -> float:
        return self.undriven + self.once + self.twice + self.thrice

    def reset(self, weight: float) -> None:
        self.undriven = weight
        self.once = self.twice = self.thrice = 0.0

    def copy(self) -> "Spot":
        twin = Spot(self.city, self.undriven)
        twin.once, twin.twice, twin.thrice = self.once, self.twice, self.thrice
        twin.lure, twin.lure_around = self.lure, self.lure_around
        return twin
