"""One game between bots."""

import time
import traceback
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from fifthstrain.bots import Bot, make_bot, weights_hash
from fifthstrain.bots.levels import abilities_of
from fifthstrain.bots.play import bot_seed, decisions
from fifthstrain.game.errors import IllegalAction, InvalidInput, not_on_cardboard
from fifthstrain.game.game import Game
from fifthstrain.game.outcome import REASONS
from fifthstrain.game.setup import Setup
from fifthstrain.game.view import View
from fifthstrain.rules.action import Action
from fifthstrain.rules.bits import size
from fifthstrain.rules.board import CITY_IDS, COLOURS
from fifthstrain.rules.endings import winner

MOST_TURNS = 100  # The largest player deck lasts for about 30.
MOST_SECONDS = 1e9
Side = Literal["team", "terrorist"]
Weights = dict[Side, str]
"""The hash of the network of each side whose play depends on one."""


@dataclass(frozen=True)
class Match:
    setup: Setup
    seed: str
    team_bot: str = "standard"
    terrorist_bot: str = "standard"
    weights: Path | None = None
    """For the team's network. The terrorist keeps the shipped one, so that he stays the same."""

    def __post_init__(self) -> None:
        if self.setup.cardboard:
            raise not_on_cardboard("a team bot")
        if self.weights and not self.team_has_network:
            raise InvalidInput(f"the team bot {self.team_bot} has no network to take weights")

    @property
    def team_has_network(self) -> bool:
        return abilities_of(self.team_bot).team is not None

    def weight_hashes(self) -> Weights:
        hashes: Weights = {"team": weights_hash(self.weights)} if self.team_has_network else {}
        if abilities_of(self.terrorist_bot).terrorist == "search" and "bt" in self.setup.seats:
            hashes["terrorist"] = weights_hash()
        return hashes

    def make_bot(self, game: int, seat: str) -> Bot:
        weights = None if seat == "bt" else self.weights
        return make_bot(self.bot_for(seat), self.bot_seed(game, seat), weights)

    def bot_for(self, seat: str) -> str:
        return self.terrorist_bot if seat == "bt" else self.team_bot

    def game_seed(self, game: int) -> str:
        return f"{self.seed}/{game}"

    def bot_seed(self, game: int, seat: str) -> int:
        return bot_seed(self.game_seed(game), seat)

    def to_json(self) -> dict[str, Any]:
        bots = {"team_bot": self.team_bot, "terrorist_bot": self.terrorist_bot}
        return {"setup": self.setup.to_json(), "seed": self.seed, **bots}


@dataclass(frozen=True)
class Result:
    winner: str
    reason: str
    turns: int
    cures: int
    outbreaks: list[str]
    """The city of each."""
    infected: list[str]
    """The city of each of the terrorist's infections."""
    thinking: dict[str, tuple[float, float]]
    """For each side, the processor seconds of the whole game and of its slowest turn."""
    weights: Weights | None = None
    """As the process that played it had them. None if a file of results does not say."""

    def fits(self, match: Match) -> bool:
        """Whether a game of that match can have ended so. Results may come from a file."""
        sides = {"team", "terrorist"} if "bt" in match.setup.seats else {"team"}
        return (
            self.winner in {*sides, "nobody"}
            and self.reason in REASONS
            and (self.winner == "team") == (self.reason == "cures")
            and 1 <= self.turns <= MOST_TURNS
            and 0 <= self.cures <= COLOURS
            and self.thinking.keys() <= sides
            and all(0 <= each <= MOST_SECONDS for pair in self.thinking.values() for each in pair)
            and {*self.outbreaks, *self.infected} <= {*CITY_IDS}
        )


class BotError(Exception):
    """A bot raised or answered illegally. The record ends just where it was asked."""

    def __init__(self, message: str, record: dict[str, Any]) -> None:
        super().__init__(message, record)
        self.message = message
        self.record = record


class Stopwatch:
    """Stands in for the bots of all seats. It times them, and remembers which was asked last."""

    def __init__(self, bots: dict[str, Bot]) -> None:
        self.bots, self.asked = bots, ""
        self.seconds: dict[tuple[str, int], float] = {}

    def choose(self, view: View) -> Action | None:
        key, self.asked = (view.side, int(view.scene.turn)), str(view.seat)
        start = time.thread_time()
        action = self.bots[self.asked].choose(view)
        self.seconds[key] = self.seconds.get(key, 0.0) + time.thread_time() - start
        return action

    def by_side(self) -> dict[str, tuple[float, float]]:
        turns: dict[str, list[float]] = {}
        for (side, _), seconds in self.seconds.items():
            turns.setdefault(side, []).append(seconds)
        return {side: (round(sum(times), 4), round(max(times), 4)) for side, times in turns.items()}


def play_match(match: Match, number: int) -> tuple[Game, Result]:
    game = Game.new(match.setup, match.game_seed(number))
    stopwatch = Stopwatch({seat: match.make_bot(number, seat) for seat in game.seats})
    try:
        for view, action in decisions(game, dict.fromkeys(game.seats, stopwatch)):
            play_answer(game, action, view.seat)
    except (Exception, SystemExit) as error:
        seat = stopwatch.asked
        culprit = (
            f"the bot {match.bot_for(seat)} in seat {seat} (seed {match.bot_seed(number, seat)})"
        )
        message = (
            f"{culprit} failed in game {number}, at move {game.move_count + 1}: {blame(error)}"
        )
        raise BotError(message, noted_record(game, match, number)) from None
    return game, result_of(game.view(None), stopwatch, match.weight_hashes())


class BadAnswerError(Exception):
    pass


def play_answer(game: Game, action: object, seat: str | None) -> None:
    if action is None:
        raise BadAnswerError("it answered None while the game was waiting for it")
    try:
        game.play(action, seat)
    except IllegalAction as error:
        raise BadAnswerError(f"it answered '{action}', which is illegal: {error}") from None


def blame(error: BaseException) -> str:
    if isinstance(error, BadAnswerError):
        return str(error)
    where = traceback.extract_tb(error.__traceback__)[-1]
    return f"it raised {type(error).__name__}: {error} ({where.filename}, line {where.lineno})"


def noted_record(game: Game, match: Match, number: int) -> dict[str, Any]:
    bots = {seat: match.bot_for(seat) for seat in game.seats}
    seeds = {seat: str(match.bot_seed(number, seat)) for seat in game.seats}
    notes = {"game": number, "bots": bots, "bot_seeds": seeds, "weights": match.weight_hashes()}
    return game.record() | {"notes": notes}


def result_of(view: View, stopwatch: Stopwatch, weights: Weights) -> Result:
    cities: dict[str, list[str]] = {"outbreak": [], "infect": []}
    for fact in view.facts:
        if fact.kind in cities:
            cities[fact.kind].append(CITY_IDS[fact.city])
    scene = view.scene
    return Result(
        winner=winner(scene),
        reason=scene.ending,
        turns=scene.turn,
        cures=size(scene.cured),
        outbreaks=cities["outbreak"],
        infected=cities["infect"],
        thinking=stopwatch.by_side(),
        weights=weights,
    )
