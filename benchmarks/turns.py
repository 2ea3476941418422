"""The bots' thinking time. It runs in the site's Python too."""

import time

from fifthstrain import Game, Setup, make_bot


def seconds_a_turn(level: str, games: int, turns: int) -> float:
    """Of the team, over so many turns of each game. A browser has no processor time."""
    spent, played = 0.0, 0
    for seed in range(games):
        game, enough = Game.new(Setup(team=2 + seed % 3), f"speed {seed}"), played + turns
        team, him = make_bot(level, 1), make_bot("easy", 1)
        while game.outcome is None and played < enough:
            seat, began = game.to_move, time.perf_counter()
            action = (him if seat == "bt" else team).choose(game.view(seat))
            if seat != "bt":
                spent += time.perf_counter() - began
                played += str(action) == "end"
            game.play(action)
    return spent / played
