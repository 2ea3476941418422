"""Features that take some reckoning say what their names say."""

import pytest
from playing import game_at

from fifthstrain.bots.network.encoder import FEATURES
from fifthstrain.bots.network.rows import ONE
from fifthstrain.knowledge import Knowledge
from fifthstrain.rules.bits import members
from fifthstrain.rules.board import CITIES_OF, CITY_IDS
from fifthstrain.training.episode import split
from fifthstrain.training.line import features_for

BLUE = [CITY_IDS[city] for city in members(CITIES_OF[0])]
OTHERS = ["lima", "osaka", "tokyo", "cairo", "delhi", "lagos", "miami"]


def first_row(game, kind, seat="p1"):
    """That of blue, or of the seat that plays next."""
    rows = split(features_for(Knowledge(game.view(seat)))[None], [kind])
    return dict(zip(FEATURES[kind], rows[kind][0, 0].tolist(), strict=True))


@pytest.mark.parametrize(
    ("role", "hand", "on_foot", "by_air"),
    [("scientist", [], 3, 3), ("medic", [], 4, 4), ("medic", ["tokyo"], 4, 6)],
)
def test_a_sweep_is_the_best_and_not_the_nearest(role, hand, on_foot, by_air):
    cubes = {"washington": 1, "chicago": 3, "mexico-city": 1, "tokyo": 3, "osaka": 3}
    game = game_at(
        team=[{"role": "researcher"}, {"role": role, "hand": hand}],
        cubes={city: {"purple": count} for city, count in cubes.items()},
    )
    row = first_row(game, "seat")
    assert (2 * row["purple swept"], 2 * row["purple swept after a flight"]) == (on_foot, by_air)


@pytest.mark.parametrize(("deck", "chance"), [(2, 0), (4, 0), (6, 2 / 6), (8, 2 / 8)])
def test_only_draws_before_the_holders_last_turn_count(deck, chance):
    cards = [BLUE[4], *OTHERS][:deck]
    game = game_at(
        challenges=[],
        team=[{"role": "medic"}, {"role": "researcher", "hand": BLUE[:4]}],
        player_deck=cards,
        player_discard=BLUE[5:],
        exact_decks=True,
    )
    assert first_row(game, "disease")["chance to draw the set"] / 2 == pytest.approx(
        chance, abs=1 / ONE
    )


@pytest.mark.parametrize(
    ("city", "card", "forced"), [("miami", "essen", 2), ("miami", "lagos", 0), ("lima", "essen", 0)]
)
def test_he_can_force_a_detour_with_a_card_of_the_stations_colour_from_two_drives_away(
    city, card, forced
):
    game = game_at(
        phase="terrorist",
        team=[{"city": "tokyo"}, {"city": "washington"}],
        stations=["atlanta", "essen"],
        terrorist={"city": city, "hand": [card]},
    )
    row = first_row(game, "secrets", "bt")
    assert round(3 * row["next seat: detour without it"]) == 2
    assert round(3 * row["next seat: detour that he could force"]) == forced
