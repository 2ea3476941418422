"""Positions and random games for the tests."""

import copy
import random
from importlib.resources import files

import numpy as np
import pytest

from fifthstrain import Game, Setup
from fifthstrain.bots.network.weights import SHAPES, WEIGHT_UNITS
from fifthstrain.rules import referee
from fifthstrain.rules.board import CITY_IDS
from fifthstrain.rules.cards import EVENT_IDS
from fifthstrain.rules.state import HOUSE_RULE_IDS

COMPILED = not referee.__file__.endswith(".py")
SPARE_ROLES = [
    "contingency-planner",
    "epidemiologist",
    "archivist",
    "troubleshooter",
    "operations-expert",
]
CHALLENGES = [
    ("bio-terrorist",),
    (),
    ("bio-terrorist", "virulent-strain"),
    ("mutation",),
    ("bio-terrorist",),
    ("mutation", "virulent-strain"),
    ("virulent-strain",),
]


def seeds(count):
    """Parametrize over that many seeds; over fewer where the engine runs interpreted."""
    return pytest.mark.parametrize("seed", range(count if COMPILED else max(2, count // 4)))


def position(**given):
    """A whole position from its differences to an empty board, as the conformance cases have it."""
    whole = {
        "challenges": ["bio-terrorist"],
        "house_rules": [],
        "closed_hands": False,
        "team": [{}, {}],
        "terrorist": {},
        "cubes": {},
        "stations": ["atlanta"],
        "cured": [],
        "outbreaks": 0,
        "epidemics": 0,
        "strain": None,
        "effects": [],
        "player_deck": [],
        "player_discard": [],
        "infection_deck": [],
        "infection_discard": [],
        "active": "p1",
        "phase": "actions",
        **copy.deepcopy(given),
    }
    team = whole["team"] = [
        {"role": role, "city": "atlanta", "hand": [], "stored": None, "samples": {}} | seat
        for role, seat in zip(SPARE_ROLES, whole["team"], strict=False)
    ]
    him = {"status": "free", "city": "santiago", "hand": []} | whole["terrorist"]
    if him["status"] != "free" or whole["phase"] == "hide":
        him["city"] = None
    whole["terrorist"] = him if "bio-terrorist" in whole["challenges"] else None
    is_generalist = team[int(whole["active"][1]) - 1]["role"] == "generalist"
    whole.setdefault("actions_left", 2 if whole["phase"] == "terrorist" else 4 + is_generalist)
    bottom = whole.pop("infection_bottom", [])
    if not whole.pop("exact_decks", False):
        held = [card for seat in team for card in seat["hand"]]
        fill(whole["player_deck"], held + whole["player_discard"])
        fill(whole["infection_deck"], him["hand"] + whole["infection_discard"] + bottom)
    whole["infection_deck"] += bottom
    return whole


def fill(deck, elsewhere):
    deck += [city for city in CITY_IDS if city not in deck and city not in elsewhere]


def game_at(**given):
    return Game.from_position(position(**given))


def play(game, *texts):
    for text in texts:
        game.play(text)
    return game


def random_setup(seed):
    rng = random.Random(f"setup {seed}")
    challenges = CHALLENGES[seed % len(CHALLENGES)]
    return Setup(
        team=rng.randint(2, 4 if "bio-terrorist" in challenges else 5),
        epidemics=rng.choice([4, 4, 5, 7]),
        challenges=challenges,
        events=rng.choice([None, EVENT_IDS, EVENT_IDS]),
        house_rules=[rule for rule in HOUSE_RULE_IDS if rng.random() < 0.25],
        closed_hands=rng.random() < 0.4,
    )


def random_move(game, rng):
    """A seat and an action. The kind is picked first, or flights would crowd out all else."""
    kinds = {}
    for seat in game.seats:
        for action in game.legal_actions(seat):
            kinds.setdefault((seat, action.verb, action.event), []).append(action)
    (seat, *_), actions = rng.choice(list(kinds.items()))
    return seat, rng.choice(actions)


def states(seed, setup=None):
    """One game, yielded before each random move and at its end."""
    game, rng = Game.new(setup or random_setup(seed), seed), random.Random(seed)
    while game.outcome is None:
        yield game
        seat, action = random_move(game, rng)
        game.play(action, seat)
    yield game


def finished_game(seed, setup=None):
    *_, game = states(seed, setup)
    return game


def shipped_floats(network):
    """The weights as the learner has them, read by NumPy itself."""
    with np.load(files("fifthstrain.bots") / "weights.npz") as stored:
        return {
            name: stored[f"{network} {name}"] / np.float32(WEIGHT_UNITS) for name in SHAPES[network]
        }
