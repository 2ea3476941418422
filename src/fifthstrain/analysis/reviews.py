"""The review of a finished game, made at once or piece by piece."""

from collections.abc import Iterator
from copy import deepcopy
from dataclasses import dataclass

from fifthstrain.analysis.calibration import Bots
from fifthstrain.analysis.findings import findings, sides_of
from fifthstrain.analysis.plans import Plan, sentence_json
from fifthstrain.analysis.reviewer import Reviewer
from fifthstrain.analysis.schema import ReviewJson
from fifthstrain.analysis.verdict import verdict_of
from fifthstrain.game import checks
from fifthstrain.game.errors import InvalidInput
from fifthstrain.game.formats.record import Record
from fifthstrain.game.game import Game

VERSION = 2


@dataclass(frozen=True)
class Turn:
    number: int
    """As in the log: the terrorist's turn has the number of the one before."""
    seat: str
    chance: float
    """The team's, before it."""
    cost: float
    """How much worse it was for its side than the best plan. Never negative."""
    best: Plan
    luck: float
    """What the cards then did to the team's chance."""


class Review:
    def __init__(self, made: ReviewJson) -> None:
        assert made["findings"]
        self._made = made
        self.summary: str = made["findings"]["summary"]["text"]
        self.turns = [
            Turn(
                t["number"], t["seat"], t["chance"], t["cost"], Plan.from_json(t["best"]), t["luck"]
            )
            for t in made["turns"]
        ]

    def to_json(self) -> ReviewJson:
        """All of it, with the curve, the reasons and the findings."""
        return deepcopy(self._made)

    def __repr__(self) -> str:
        return f"<Review of {len(self.turns)} turns: {self.summary}>"


def review(game: Game, terrorist: str = "standard", *, conceded: bool = False) -> Review:
    """Judge each turn of a game that is over, or that was `conceded` where it stands.

    The chances are those of a team of `standard` bots against that terrorist.
    """
    if not isinstance(game, Game):
        raise InvalidInput(f"a review needs a Game, not {checks.show(game)}")
    *_, made = stages(reviewer_of(game, Bots(terrorist=terrorist), conceded))
    return Review(made)


def reviewer_of(game: Game, bots: Bots, conceded: bool) -> Reviewer:
    reviewer = Reviewer(game, bots)
    if game.outcome is None and not conceded:
        raise InvalidInput(
            f"only a game that is over has a review; this one waits for {game.to_move}"
        )
    return reviewer


def reviewer_of_record(game: Game, record: Record) -> Reviewer:
    """A record's notes tell who the terrorist was, and whether the game was conceded."""
    bots = Bots.against(record.players.get("bt"))
    return reviewer_of(game, bots, record.conceded_to is not None)


def stages(reviewer: Reviewer, made: ReviewJson | None = None) -> Iterator[ReviewJson]:
    """Add one point or turn after the other. It can go on from any stage, and ends the same."""
    made = made or {
        "format": "fifthstrain-review",
        "version": VERSION,
        "terrorist": reviewer.bots.terrorist if "bt" in reviewer.game.seats else None,
        "verdicts": {
            side: [sentence_json(line) for line in verdict_of(reviewer.game, side)]
            for side in sides_of(reviewer.game)
        },
        "length": len(reviewer.spans),
        "curve": [],
        "turns": [],
        "findings": None,
    }
    curve, turns = made["curve"], made["turns"]
    while len(curve) <= made["length"]:
        curve.append(reviewer.point(len(curve)))
        yield made
    while len(turns) < made["length"]:
        turns.append(reviewer.turn(curve, turns))
        yield made
    made["findings"] = findings(reviewer.game, curve, turns)
    yield made
