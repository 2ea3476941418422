"""How the bots do on a deal of the day. Each request adds a piece, as for a review."""

import time
from dataclasses import dataclass
from datetime import date
from typing import ClassVar

from fifthstrain.bots import make_bot
from fifthstrain.bots.play import decisions
from fifthstrain.game.game import Game
from fifthstrain.live.jobs import Lane
from fifthstrain.live.registry import TableRegistry
from fifthstrain.live.requests import opened
from fifthstrain.protocol.requests import BotResult, DailyBots, DailyQuery, Key, NewDaily
from fifthstrain.rules.bits import size
from fifthstrain.table import daily

BOTS = ("easy", "standard", "expert")
PIECE_SECONDS = 1.0
KEPT_GAMES = 30


@dataclass(frozen=True)
class PlayDaily:
    """Some more turns of a team of this bot, against the very terrorist that people meet."""

    lane: ClassVar[Lane] = "study"
    table: ClassVar[None] = None
    day: date
    bot: str
    game: Game | None

    def run(self) -> Game:
        due = time.monotonic() + PIECE_SECONDS
        table, _ = daily.open_daily(self.day, None, {})
        game, room = self.game or table.game, table.room
        while True:
            # Made anew for each turn, so that it does not matter where a piece ends.
            bots = {
                name: make_bot(seat.bot or self.bot, room.seed_for(name))
                for name, seat in room.seats.items()
            }
            turn = game.view(None).scene.turn
            for view, action in decisions(game, bots):
                game.play(str(action), view.seat)
                if game.view(None).scene.turn > turn:
                    break
            if game.outcome or time.monotonic() >= due:
                return game


async def new_daily(registry: TableRegistry, new: NewDaily) -> Key:
    daily.check_has_begun(new.date, registry.clock.time())
    return await opened(registry, *daily.open_daily(new.date, new.name, new.options))


async def new_puzzle(registry: TableRegistry, new: NewDaily) -> Key:
    daily.check_has_begun(new.date, registry.clock.time())
    return await opened(registry, *daily.open_puzzle(new.date, new.name, new.options))


async def daily_bots(registry: TableRegistry, query: DailyQuery) -> DailyBots:
    daily.check_has_begun(query.date, registry.clock.time())
    bots, games = BOTS, registry.daily_games

    def result(bot: str) -> BotResult | None:
        game = games.get((query.date, bot))
        if not game or not game.outcome:
            return None
        scene = game.view(None).scene
        return {
            "won": game.outcome.winner == "team",
            "turns": scene.turn,
            "cures": size(scene.cured),
            "outbreaks": scene.outbreaks,
        }

    if not all(map(result, bots)):
        async with registry.playing_daily:  # Two readers must not do the same piece.
            if bot := next((bot for bot in bots if not result(bot)), None):
                job = PlayDaily(query.date, bot, games.get((query.date, bot)))
                games[query.date, bot] = await registry.ports.workers.run(job)
                if len(games) > KEPT_GAMES:
                    del games[next(iter(games))]
    return {"results": {bot: result(bot) for bot in bots}}
