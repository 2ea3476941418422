"""A short lost game whose first turn is a plain blunder, for every test of the review."""

from playing import game_at, play

BLUES = ["chicago", "essen", "london", "madrid", "milan"]
CARDS = ["lima", "osaka", "cairo", "tokyo", "delhi", "seoul", "sydney", "bogota"]


def start(**changes):
    """Three diseases are cured. Two more cards of blue win, and the other seat has them."""
    given = {
        "team": [
            {"role": "medic", "city": "miami", "hand": [*BLUES[:3], "airlift"]},
            {"role": "researcher", "city": "lagos", "hand": BLUES[3:]},
        ],
        "terrorist": {"city": "seoul", "hand": ["manila"]},
        "cured": ["black", "red", "yellow"],
        "cubes": {"washington": {"blue": 3}, "new-york": {"blue": 3}},
        "outbreaks": 6,
        "player_deck": CARDS,
        "infection_deck": ["paris", "tehran", "washington", "moscow"],
        "infection_discard": ["lima"],
        "exact_decks": True,
    }
    return game_at(**given | changes)


def idle(game):
    """Nobody does anything until the game is over."""
    while game.to_move:
        legal = list(map(str, game.legal_actions()))
        game.play(next((text for text in ("end", "continue") if text in legal), legal[0]))
    return game


def lost_game(**changes):
    return idle(play(start(**changes), "drive bogota", "end"))
