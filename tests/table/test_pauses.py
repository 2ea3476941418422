import pytest
from table.tables import play, position, table_at

from fifthstrain.table.pauses import hold, let_pass, pause_of
from fifthstrain.table.refusal import Refusal

EPIDEMIC_NEXT = ["epidemic", "lima", "essen", "milan"]
BLUE_CARDS = ["chicago", "london", "montreal", "paris"]


def next_stop(table):
    """Let pauses go by until one waits for somebody."""
    while not pause_of(table) and table.game.to_move != "bt":
        table.play("p1", "continue", by_person=False)
    return pause_of(table)


def test_a_pause_waits_only_for_whoever_could_play_an_event():
    table, _, ben, _ = table_at(position([], ["airlift"]))
    play(table, "end")
    assert pause_of(table) == {"moment": "infect", "seconds": 5, "waiting": [ben.id]}
    for hand in ([], ["borrowed-time"]):
        table, *_ = table_at(position([], hand))
        play(table, "end")
        assert next_stop(table) is None


def test_the_countdown_is_longer_after_an_epidemic():
    table, *_ = table_at(position(["airlift"], player_deck=EPIDEMIC_NEXT))
    play(table, "end")
    assert next_stop(table)["seconds"] == 10
    table.play("p1", "continue", by_person=False)
    assert pause_of(table)["seconds"] == 5


def test_a_lone_person_is_not_raced_by_a_countdown():
    table, _ = table_at(position(["airlift"]), p2="Ada", bt="easy")
    play(table, "end")
    assert pause_of(table)["seconds"] is None


@pytest.mark.parametrize(("turn", "clicks"), [(False, 3), (True, 1)])
def test_one_click_can_pass_a_whole_turn(turn, clicks):
    table, ada, *_ = table_at(position(["airlift"]))
    play(table, "end")
    for _ in range(clicks):
        assert next_stop(table)
        let_pass(table, ada, turn)
    assert next_stop(table) is None


def test_an_epidemic_stops_somebody_who_has_passed_the_turn():
    start = position([], ["airlift"], player_deck=EPIDEMIC_NEXT)
    table, ada, _ = table_at(start, p1="standard", p2="Ada")
    table.room.bot_is_ending = True
    assert pause_of(table)["moment"] == "end"
    let_pass(table, ada, True)
    table.play("p1", "end", by_person=False)
    assert next_stop(table)["moment"] == "infect"


@pytest.mark.parametrize(("deck", "stops"), [(EPIDEMIC_NEXT, True), (["lima", "essen"], False)])
def test_a_person_may_want_to_stop_only_for_epidemics(deck, stops):
    table, ada, *_ = table_at(position(["airlift"], player_deck=deck))
    ada.stops = "epidemics"
    play(table, "end")
    assert bool(next_stop(table)) == stops


def test_a_hold_stops_the_countdown_of_the_next_pause():
    table, ada, ben, eve = table_at(position([], ["airlift"]))
    for person in (ada, eve):
        with pytest.raises(Refusal, match="no-event"):
            hold(table, person, True)
    ben.stops = "epidemics"
    hold(table, ben, True)
    play(table, "end")
    assert pause_of(table) == {"moment": "infect", "seconds": None, "waiting": [ben.id]}
    let_pass(table, ben, False)
    assert next_stop(table) is None


@pytest.mark.parametrize(
    ("event", "waits"), [("rapid-vaccine-deployment", True), ("airlift", False)]
)
def test_a_bots_cure_waits_for_the_event_that_would_miss_its_moment(event, waits):
    table, *_ = table_at(
        position(BLUE_CARDS, [event], cities=("atlanta", "lima")), p1="standard", p2="Ada"
    )
    table.play("p1", f"cure blue {' '.join(BLUE_CARDS)}", by_person=False)
    assert bool(pause_of(table)) == waits


@pytest.mark.parametrize("hand", [["airlift"], ["paris"]])
def test_with_closed_hands_a_pause_is_the_same_whoever_holds_what(hand):
    table, ada, ben, _ = table_at(position([], hand, closed_hands=True))
    play(table, "end")
    assert pause_of(table) == {"moment": "infect", "seconds": 5, "waiting": [ada.id, ben.id]}
    hold(table, ben, True)
    assert pause_of(table)["seconds"] is None


def test_the_active_seat_cannot_hurry_a_pause():
    table, ada, *_ = table_at(position([], ["airlift"]))
    play(table, "end")
    with pytest.raises(Refusal, match="pass-instead"):
        play(table, "Continue")
    with pytest.raises(Refusal, match="no-pause"):
        let_pass(table, ada, False)
