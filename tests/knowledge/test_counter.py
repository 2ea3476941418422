"""The card counter against the cards that really come."""

import json
import random
from collections import Counter
from math import sqrt
from pathlib import Path

import pytest
from playing import CHALLENGES, COMPILED, game_at, play, seeds, states

from fifthstrain import Game, Setup
from fifthstrain.knowledge import Knowledge
from fifthstrain.rules import action as verbs
from fifthstrain.rules.cards import CARD_IDS, EVENT_IDS, is_epidemic
from fifthstrain.rules.infection import is_card_due
from fifthstrain.rules.referee import apply, legal_actions
from fifthstrain.rules.rng import QuickRng
from fifthstrain.rules.state import INFECT

FIXTURES = Path(__file__).parents[1] / "fixtures"
PATIENT = (verbs.CONTINUE, verbs.END, verbs.DISCARD, verbs.START, verbs.STACK, verbs.REMOVE)


def counted(game, seat="p1"):
    return Knowledge(game.view(seat)).summary()["next_infections"]


def coming(world, rng, his_draws=0):
    """The cards of the next infection step, by the rules. None if the game ends before its end."""
    world.facts, cards = [], set()
    world.outbreaks = -100
    world.player_deck = tuple(card for card in world.player_deck if not is_epidemic(card))
    has_step = world.step == INFECT and world.infections_drawn == 0
    while not world.ending:
        if world.step == INFECT and not is_card_due(world):
            if has_step or cards or world.infections_drawn == 0:
                return cards
        elif cards and world.waiting_epidemic >= 0:
            return cards
        legal = legal_actions(world, world.to_move)
        draws = [action for action in legal if action.verb == verbs.DRAW and his_draws]
        his_draws -= len(draws)
        apply(world, world.to_move, rng.choice(draws or [a for a in legal if a.verb in PATIENT]))
        turned = [
            fact for fact in world.facts if (fact.kind, fact.cause) == ("reveal", "infection")
        ]
        cards = {CARD_IDS[fact.card] for fact in turned}
    return None


@seeds(14)
def test_no_card_comes_unlisted_and_a_certain_one_comes(seed):
    setup = Setup(
        challenges=CHALLENGES[seed % len(CHALLENGES)],
        epidemics=7,
        events=EVENT_IDS,
        roles=["troubleshooter", None],
        house_rules=["infect-after-epidemic"] if seed % 3 == 0 else [],
    )
    rng, sides = random.Random(seed), {}
    for game in states(seed, setup):
        truth = game._state.copy()
        truth.rng = QuickRng(seed)
        if (cards := coming(truth, rng, rng.randrange(3))) is None:
            continue
        for seat in ("p1", game.seats[-1], None):
            view = game.view(seat)
            odds = sides.setdefault(seat, Knowledge(view)).follow(view).summary()["next_infections"]
            assert {card for card in odds if odds[card] == 1} <= cards <= odds.keys()


STRAIN = {"challenges": ["virulent-strain"], "strain": "red", "effects": ["rate-effect"]}
HOUSE = {"house_rules": ["infect-after-epidemic"]}
DISCARDS = {"infection_discard": ["tokyo", "osaka", "lima", "essen", "cairo", "milan"]}
ONE, TWO = ({"player_deck": ["epidemic"] * count, "epidemics": 1} for count in (1, 2))
BAN = {"team": [{"hand": ["commercial-travel-ban", "one-quiet-night", "forecast"]}, {}]}
NEXT_TURN = ["end", "continue", "continue", "end"]
SCENES = {
    "rate effect": (STRAIN | ONE | DISCARDS, ["end", "continue"]),
    "rate effect in mid-step": (STRAIN | ONE | DISCARDS, ["end", "continue", "continue"]),
    "house rule": (STRAIN | HOUSE | ONE | DISCARDS, ["end"]),
    "second epidemic": (STRAIN | TWO | DISCARDS, ["end"]),
    "second epidemic, house rule": (HOUSE | TWO | DISCARDS, ["end", "continue"]),
    "mutation": (ONE | DISCARDS | {"challenges": ["mutation"]}, ["end"]),
    "ban that lifts": (
        BAN | {"challenges": []},
        ["event commercial-travel-ban", *NEXT_TURN, "continue"],
    ),
    "quiet night": (BAN, ["event one-quiet-night"]),
    "forecast": (BAN, ["event forecast"]),
}


@pytest.mark.parametrize("name", SCENES)
def test_the_figures_are_how_often_the_cards_come(name):
    given, moves = SCENES[name]
    game = play(game_at(**given), *moves)
    knowledge, chance, rng = Knowledge(game.view("p1")), QuickRng(1), random.Random(1)
    trials = 4000 if COMPILED else 300
    came = Counter()
    for _ in range(trials):
        came.update(coming(knowledge.sample_world(chance), rng))
    odds = counted(game)
    assert came.total() / trials == pytest.approx(sum(odds.values()), abs=2 / sqrt(trials))
    for card in {*odds, *came}:
        p = odds[card]
        # Five standard deviations, since the scenes have some hundred cards between them.
        assert abs(came[card] - trials * p) <= 5 * sqrt(trials * p * (1 - p)) + 2, card


def test_his_draws_spread_what_the_team_knew_for_certain():
    top = ["lima", "essen", "cairo", "tokyo", "milan", "osaka"]
    game = game_at(infection_deck=top, **BAN)
    play(game, "event forecast", *(f"stack {card}" for card in top), "end", *["continue"] * 3)
    assert Knowledge(game.view("p1")).summary()["he_may_draw"]
    # He has not drawn in his one turn so far, so each of his two actions is a draw one time in 5.
    assert counted(game) == {"cairo": 0.64, "tokyo": 0.96, "milan": 0.36, "osaka": 0.04}
    play(game, "draw", "draw")
    assert not Knowledge(game.view("p1")).summary()["he_may_draw"]
    assert counted(game) == {"milan": 1, "osaka": 1}


def test_an_unseen_forecast_keeps_the_top_cards_near_the_top():
    game = play(game_at(infection_discard=["lima", "essen"], **BAN, **ONE), "end", "continue")
    game.play("event forecast")
    while game.position()["phase"] == "forecast":
        game.play(game.legal_actions()[0])
    odds = counted(game, "bt")
    assert odds["lima"] == odds["essen"] == pytest.approx(2 / 6, abs=1e-4)
    assert odds["tokyo"] == pytest.approx(1 / 45, abs=1e-4)


def recorded(name):
    return Game.from_record(json.loads((FIXTURES / f"{name}.json").read_bytes()))


def test_rate_effects_third_card_is_listed():
    assert counted(recorded("rate-effect"))["cairo"] > 0


def test_a_travel_ban_that_lifts_first_is_not_counted():
    assert set(counted(recorded("travel-ban"), "bt").values()) == {0.3333}


def test_an_unseen_forecast_of_a_short_deck_leaves_all_unseen_cards_possible():
    """In a position, cards that are listed nowhere are out of the game, and nobody knows which."""
    start = game_at(**BAN, **ONE).position()
    start["infection_deck"] = start["infection_deck"][:5]
    game = play(Game.from_position(start), "end", "continue", "event forecast")
    while game.position()["phase"] == "forecast":
        game.play(game.legal_actions()[0])
    odds = counted(game, "bt")
    assert len(odds) > 40
    assert sum(odds.values()) == pytest.approx(2, abs=0.01)
