import pytest
from playing import game_at

from fifthstrain import IllegalAction, InvalidInput

BLUES = ["chicago", "essen", "london", "madrid", "milan"]
HIS_TURN = {"phase": "terrorist"}


@pytest.mark.parametrize(
    ("given", "text", "message"),
    [
        (
            HIS_TURN | {"terrorist": {"city": "atlanta"}},
            "infect-local",
            "cannot infect while he is spotted",
        ),
        (
            HIS_TURN | {"terrorist": {"status": "captured"}},
            "drive lima",
            "he can only draw a card or escape",
        ),
        (HIS_TURN, "treat red", "Only the team can do that"),
        ({}, "drive tokyo", "Tokyo is not linked to Atlanta"),
        ({}, "charter tokyo", "You do not hold the card Atlanta"),
        ({}, "treat blue", "no blue cube in Atlanta"),
        ({}, "sample blue", "Only the Field Operative"),
        ({"actions_left": 0}, "drive miami", "no actions left"),
        ({"team": [{"hand": BLUES}, {}]}, "cure blue essen", "takes exactly 5 cards"),
        (
            {"team": [{"hand": BLUES}, {}]},
            "cure purple " + " ".join(BLUES),
            "a city that holds purple",
        ),
        ({}, "fly lima", "no action called 'fly'"),
        ({}, "drive atlantis", "no city called 'atlantis'"),
        ({}, "event airlift lima", "written 'event airlift CITY SEAT'"),
        ({}, "cure blue essen essen", "paid twice"),
        ({}, "", "no action called"),
        ({}, None, "no action called"),
    ],
)
def test_a_refusal_says_why(given, text, message):
    with pytest.raises(IllegalAction, match=message):
        game_at(**given).play(text)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("  DIRECT   Mailand\t", "direct milan"),
        ("direct Bogotá", "direct bogota"),
        ("direct Bogota\u0301", "direct bogota"),
        ("Cure Blue Milan madrid LONDON essen chicago", "cure blue " + " ".join(BLUES)),
    ],
)
def test_typed_text_is_understood(typed, meant):
    game = game_at(team=[{"hand": [*BLUES, "bogota"]}, {}])
    game.play(typed)
    assert game.record()["moves"][0]["action"] == meant


def test_a_seat_that_is_not_in_the_game():
    game = game_at()
    with pytest.raises(IllegalAction, match="no seat 'p3'"):
        game.play("end", "p3")
    with pytest.raises(InvalidInput, match="no seat 'P1'"):
        game.view("P1")


def test_changing_the_list_of_legal_actions_changes_nothing():
    game = game_at()
    game.legal_actions().clear()
    assert "end" in map(str, game.legal_actions())
