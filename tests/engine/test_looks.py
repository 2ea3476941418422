"""A game in a terminal and in a notebook, and its docstrings."""

from xml.etree import ElementTree

import pytest
from playing import game_at, seeds, states
from reporting import random_reports

from fifthstrain import Action, Game, View
from fifthstrain.knowledge import Knowledge

GIVEN = {
    "team": [
        {"role": "medic", "hand": ["airlift", "new-york"]},
        {"role": "field-operative", "city": "cairo", "samples": {"black": 1}},
    ],
    "terrorist": {"city": "seoul", "hand": ["lima"]},
    "cubes": {"cairo": {"black": 2, "purple": 1}, "delhi": {"black": 3}},
    "cured": ["red", "black"],
    "infection_discard": ["delhi"],
    "outbreaks": 3,
}
AS_HE_SEES_IT = """\
Turn 1     p1 to move, phase actions, actions left 4
Counters   outbreaks 3 of 8, epidemics 0, infection rate 2, player deck 47 (epidemics in it 0)
Blue       supply 24
Yellow     supply 24
Black      supply 18, cured: Delhi 3, Cairo 2
Red        supply 24, eradicated
Purple     supply 11: Cairo 1
Stations   Atlanta
p1         Medic in Atlanta: Airlift, New York
p2         Field Operative in Cairo: no cards; samples black 1
bt         Terrorist, hidden in Seoul: Lima
Discards   infection cards: Delhi
           player cards: none"""


def words_at(svg, city):
    return list(ElementTree.fromstring(svg).find(f".//*[@class='{city}']").itertext())


def test_the_text_and_the_picture_show_the_board():
    view = game_at(**GIVEN).view("bt")
    assert str(view) == AS_HE_SEES_IT
    assert words_at(view._repr_svg_(), "cairo") == ["Cairo", "2", "1", "p2"]
    assert words_at(view._repr_svg_(), "seoul") == ["Seoul", "bt"]


def test_a_game_shows_what_the_public_sees():
    one = game_at(**GIVEN, closed_hands=True)
    team = [{"role": "medic", "hand": ["forecast", "paris"]}, GIVEN["team"][1]]
    secrets = {"team": team, "terrorist": {"city": "tokyo", "hand": ["essen"]}}
    other = game_at(**GIVEN | secrets, closed_hands=True, player_deck=["milan"])
    assert (str(one), one._repr_svg_()) == (str(other), other._repr_svg_())
    assert "Terrorist, hidden: 1 unseen card\n" in str(one)


@seeds(7)
def test_every_moment_can_be_shown(seed):
    for game in states(seed) if seed else random_reports(seed):
        assert max(map(len, str(game.view("p1")).splitlines())) <= 100
    assert words_at(game._repr_svg_(), "lima")[0] == "Lima"


@pytest.mark.parametrize(
    ("thing", "words"),
    [
        (Game, "One game of Pandemic"),
        (Game.new, "The same seed"),
        (Game.play, "`IllegalAction`"),
        (Game.to_move, "waits for"),
        (View.to_json, "ready for JSON"),
        (Action, "drive paris"),
        (Knowledge.sample, "dealt anew"),
    ],
)
def test_docstrings_are_there_also_when_compiled(thing, words):
    assert words in thing.__doc__
