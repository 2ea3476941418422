"""Bots round one game."""

from collections.abc import Iterator, Mapping
from hashlib import blake2b

from fifthstrain.bots.base import Bot
from fifthstrain.game.game import Game
from fifthstrain.game.view import View
from fifthstrain.rules.action import Action


def bot_seed(game_seed: str, seat: str) -> int:
    """Hashed, so that it tells a bot nothing of the game's seed or another bot's."""
    text = f"{game_seed}/{seat}".encode(errors="surrogatepass")
    return int.from_bytes(blake2b(text, digest_size=7).digest())


def decisions(game: Game, bots: Mapping[str, Bot]) -> Iterator[tuple[View, Action | None]]:
    """Each next choice with the view that it was made from, for the caller to play."""
    seats = game.seats
    while (to_move := game.to_move) is not None:
        mates = [seat for seat in seats if seat != to_move and game.legal_actions(seat)]
        for seat in [*mates, to_move]:
            view = game.view(seat)
            action = bots[seat].choose(view)
            if action is not None or seat == to_move:
                yield view, action
                break
