"""An event that could be played for nothing is never thrown away, by a bot or in advice."""

import json
import random
from pathlib import Path

import pytest
from playing import COMPILED, game_at, play

from fifthstrain import Game, make_bot
from fifthstrain.analysis.advice import advise
from fifthstrain.rules.board import CITY_IDS
from fifthstrain.rules.cards import EVENT_IDS

RECORD = Path(__file__).parents[1] / "fixtures/discards-an-event.json"
FREE_EVENTS = [event for event in EVENT_IDS if event != "new-assignment"]


def is_wasteful(game, seat, action):
    verb, card, *_ = [*str(action).split(), ""]
    playable = {legal.parts().get("event") for legal in game.legal_actions(seat)}
    return verb == "discard" and card in playable and card in FREE_EVENTS


def full_table(event, seed):
    """Seven cards with the event, and a Researcher at hand who holds an eighth that is wanted."""
    blues = ["chicago", "essen", "london", "madrid", "milan"]
    others = random.Random(seed).sample([city for city in CITY_IDS if city not in blues], 6)
    return game_at(
        challenges=[],
        team=[
            {"hand": [event, *blues[:4], *others[:2]]},
            {"role": "researcher", "hand": blues[4:]},
        ],
        player_deck=others[2:4],
        player_discard=others[4:],
        infection_discard=["lagos"],
        cubes={"lagos": {"yellow": 2}},
    )


def test_the_advice_plays_one_quiet_night_rather_than_discard_it():
    game = Game.from_record(json.loads(RECORD.read_text("utf-8")))
    [(seat, action)] = advise(game.view("p2")).steps
    assert not is_wasteful(game, seat, action)


@pytest.mark.parametrize("event", FREE_EVENTS)
@pytest.mark.parametrize("way", ["end", "take milan p2"])
def test_no_bot_discards_what_it_could_play(event, way):
    for seed in range(4 if COMPILED else 1):
        game, bot = play(full_table(event, seed), way), make_bot("easy")
        assert game.position()["phase"] == "discard"
        while game.position()["phase"] == "discard":
            action = bot.choose(game.view("p1"))
            assert not is_wasteful(game, "p1", action)
            game.play(action)


@pytest.mark.parametrize("event", ["forecast", "resilient-population"])
def test_no_later_step_of_the_advice_discards_what_could_be_played(event):
    blues = ["chicago", "essen", "london", "madrid"]
    team = [{"hand": [event, *blues, "osaka", "tokyo"]}, {"role": "researcher", "hand": ["milan"]}]
    game = game_at(
        challenges=[], cured=["black", "red", "yellow"], team=team, infection_discard=["lagos"]
    )
    for seat, action in advise(game.view("p1")).steps:
        assert not is_wasteful(game, seat, action)
        game.play(action, seat)


def test_a_hand_of_nothing_but_events_finds_a_way():
    hand = [event for event in FREE_EVENTS if event not in ("forecast", "resilient-population")]
    game = game_at(challenges=[], team=[{}, {"hand": hand[:8]}])
    assert make_bot("easy").choose(game.view("p2")) in game.legal_actions("p2")
