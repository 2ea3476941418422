"""An environment's arguments, checked, and the series of games that follows from them."""

import secrets
from collections.abc import Callable, Mapping
from typing import Any

from fifthstrain.bots import Bot, make_bot
from fifthstrain.bots.levels import bot_from, is_bot
from fifthstrain.bots.play import bot_seed
from fifthstrain.env.agent_table import AgentTable
from fifthstrain.env.rewards import progress
from fifthstrain.game import checks
from fifthstrain.game.errors import InvalidInput, not_on_cardboard
from fifthstrain.game.game import Game
from fifthstrain.game.setup import Setup
from fifthstrain.game.view import View

AnyBot = str | Bot | Callable[..., Bot]
"""A name, a bot, or a class or function that makes one."""
Shaping = bool | Callable[[View], float]


class Dealer:
    def __init__(
        self, setup: Setup, bots: Mapping[str, AnyBot], skip_forced: bool, shaping: Shaping
    ) -> None:
        self.setup, self.bots = setup, dict(checks.mapping(bots, "bots"))
        for seat, bot in self.bots.items():
            checks.one_of(seat, "a bot's seat", setup.seats)
            seated(bot, 0)
        his = self.bots.get("bt")
        if is_bot(his) and sum(bot is his for bot in self.bots.values()) > 1:
            raise InvalidInput(
                "one bot would see both sides' secrets: give the terrorist one of his own"
            )
        self.agents = [seat for seat in setup.seats if seat not in self.bots]
        if not self.agents:
            raise InvalidInput("at least one seat must be left to an agent")
        self.skips_forced = checks.flag(skip_forced, "skip_forced")
        self.score = score_for(shaping)
        self._series, self._deals = secrets.token_hex(16), 0

    def deal(self, seed: object, options: object) -> AgentTable:
        """Without a seed, the next game of the series that the last seed began."""
        is_first = seed is None and self._deals == 0
        series, number = (
            (self._series, self._deals) if seed is None else (checks.seed_text(seed), 0)
        )
        deal = f"{series}/{number}" if number else series
        position = None if options is None else checks.mapping(options, "options").get("position")
        if position is None:
            game = Game.new(self.setup, deal)
        else:
            # A position carries a seed, which would give every episode the same future.
            game = self._start_at(position, deal, keeps_own_seed=is_first)
        self._series, self._deals = series, number + 1
        bots = {seat: seated(bot, bot_seed(deal, seat)) for seat, bot in self.bots.items()}
        return AgentTable(game, bots, self.skips_forced, self.score)

    def _start_at(self, position: object, seed: str, keeps_own_seed: bool) -> Game:
        fields = dict(checks.mapping(position, "the position"))
        if not keeps_own_seed:
            fields.pop("chance", None)
        game = Game.from_position(fields, seed)
        if fields.get("cardboard"):
            raise not_on_cardboard("an environment")
        if game.seats != self.setup.seats:
            raise InvalidInput(f"the position must have the seats {', '.join(self.setup.seats)}")
        return game


def seated(bot: Any, seed: int) -> Bot:
    if is_bot(bot) or callable(bot):
        return bot_from(lambda: bot, getattr(bot, "__name__", type(bot).__name__), seed)
    return make_bot(bot, seed)


def score_for(shaping: Any) -> Callable[[View], float] | None:
    if callable(shaping):
        return shaping  # type: ignore[no-any-return]
    if not isinstance(checks.plain(shaping), bool):
        raise InvalidInput(
            f"shaping must be true, false or a function of a view, not {checks.show(shaping)}"
        )
    return progress if shaping else None
