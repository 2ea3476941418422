"""Runs natively and in the site's Python, where it must give the very same text."""

import json
import random
from itertools import islice

from fifthstrain import Game, Setup, make_bot
from fifthstrain.analysis import analyse, chance, review
from fifthstrain.bots.play import decisions

SETUPS = [
    Setup(),
    Setup(team=4, epidemics=6, challenges=("bio-terrorist", "virulent-strain"), closed_hands=True),
    Setup(team=5, challenges=("mutation", "virulent-strain")),
]


def at_random(setup, seed):
    game, rng = Game.new(setup, seed), random.Random(seed)
    while game.outcome is None:
        game.play(rng.choice(game.legal_actions()))
    return game


def by_bots(name, setup, moves=None):
    game = Game.new(setup, name)
    bots = {seat: make_bot(name, 1) for seat in game.seats}
    for view, action in islice(decisions(game, bots), moves):
        game.play(action, view.seat)
    return game


def samples():
    games = [at_random(setup, seed) for setup in SETUPS for seed in range(10)]
    games += [by_bots(name, setup) for name in ("easy", "standard") for setup in SETUPS]
    games.append(by_bots("expert", SETUPS[0], 24))
    view = by_bots("standard", SETUPS[2], 20).view("p1")
    found = [round(chance(view), 6), *(plan.to_json() for plan in analyse(view))]
    found.append(review(min(games[:10], key=lambda game: game.view(None).scene.turn)).to_json())
    return json.dumps([*found, *(game.record() for game in games)])
