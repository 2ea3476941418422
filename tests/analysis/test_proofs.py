"""What can be proved outranks the network: a sure win is 1, and a sure loss is 0."""

import random

import pytest
from playing import game_at, play, seeds
from reviewed import BLUES, idle

from fifthstrain import Game, Setup, make_bot
from fifthstrain.analysis import analyse, chance, choices, review
from fifthstrain.bots.core.fingerprint import fingerprint
from fifthstrain.bots.play import decisions
from fifthstrain.rules.board import CITIES_OF, CITY_IDS, COLOUR_IDS
from fifthstrain.rules.cards import EVENT_IDS
from fifthstrain.rules.roles import ROLE_IDS
from fifthstrain.rules.state import ACTIONS

BLUE = [city for n, city in enumerate(CITY_IDS) if CITIES_OF[COLOUR_IDS.index("blue")] >> n & 1]
DECK = ["lagos", "cairo", "miami", "delhi"]
THREE_CURES = {"challenges": [], "cured": ["black", "red", "yellow"], "exact_decks": True}


def on_the_brink(hand, deck, **changes):
    """One more outbreak loses, and the next seat stands at the station with the last cure."""
    given = {
        "team": [
            {"role": "dispatcher", "city": "santiago", "hand": hand},
            {"role": "scientist", "city": "atlanta", "hand": BLUES[:4]},
        ],
        "cubes": {"tokyo": {"red": 3}, "moscow": {"black": 3}, "essen": {"blue": 1}},
        "outbreaks": 7,
        "player_deck": DECK,
        "player_discard": [city for city in CITY_IDS if city not in [*BLUES[:4], *DECK]],
        "infection_deck": deck,
        "infection_discard": [city for city in CITY_IDS if city not in deck],
        "actions_left": 0,
    }
    return game_at(**THREE_CURES | given | changes)


def only_turn(game):
    return review(idle(game)).to_json()["turns"][0]


def test_a_known_fatal_card_is_a_sure_loss_and_a_known_harmless_one_a_sure_win():
    assert chance(on_the_brink([], ["tokyo", "moscow"]).view("p1")) == 0
    assert chance(on_the_brink([], ["paris", "lima"]).view("p1")) == 1
    assert 0.2 < chance(on_the_brink([], ["paris", "lima", "tokyo"]).view("p1")) < 0.5


@pytest.mark.parametrize("event", ["one-quiet-night", "remote-treatment"])
def test_an_event_left_unplayed_before_a_fatal_card_bears_the_whole_cost(event):
    game = on_the_brink([event], ["tokyo", "moscow"])
    turn = only_turn(game)
    [lesson] = turn["lessons"]
    assert lesson["chance"] == 0
    assert lesson["other"]["chance"] == turn["cost"] > 0.99
    assert lesson["other"]["steps"][0]["action"].startswith(f"event {event}")
    assert turn["verdict"] == "mistake"


def test_a_choice_between_two_cards_is_judged_and_is_its_holders():
    mate = {"role": "scientist", "city": "atlanta", "hand": [*BLUES[:4], "remote-treatment"]}
    team = [{"role": "dispatcher", "city": "santiago"}, mate]
    game = play(on_the_brink([], ["paris", "tokyo"], team=team), "end", "continue")
    [advice] = analyse(game.view("p1"))
    assert (advice.aim.key, advice.steps[0].seat) == ("intent.rescue", "p2")
    lesson = only_turn(game)["lesson"]
    assert (lesson["moves"], lesson["seat"], lesson["chance"]) == (2, "p2", 0)
    assert lesson["reasons"][0]["key"] == "review.why.loses"


def test_bad_luck_in_the_sampled_worlds_does_not_take_a_choice_below_its_proved_floor(monkeypatch):
    mate = {"role": "scientist", "city": "atlanta", "hand": [*BLUES[:4], "remote-treatment"]}
    team = [{"role": "dispatcher", "city": "santiago"}, mate]
    game = play(on_the_brink([], ["paris", "tokyo", "lima"], team=team), "end", "continue")
    monkeypatch.setattr(choices, "chances_after", lambda _, bots, steps: [0 if steps else 1] * 2)
    assert only_turn(game)["lesson"]["chance"] == pytest.approx(1 / 2, abs=0.2)


def test_a_forecast_that_puts_the_fatal_card_on_top_is_a_mistake():
    def stacked(*cards):
        game = play(on_the_brink(["forecast"], ["paris", "lima", "tokyo"]), "end", "event forecast")
        for card in cards:
            if f"stack {card}" in map(str, game.legal_actions()):
                game.play(f"stack {card}")
        return only_turn(game)

    assert stacked("lima", "paris", "tokyo")["cost"] == 0
    turn = stacked("tokyo", "paris", "lima")
    assert turn["cost"] > 0.9
    assert turn["lesson"]["reasons"][0]["key"] == "review.why.order"


@seeds(6)
def test_the_move_that_leaves_too_few_cards_bears_the_cost_and_no_later_one_is_a_mistake(seed):
    rng = random.Random(seed)
    left = rng.sample(BLUE[1:], 5)
    deck = rng.sample([city for city in CITY_IDS if city not in BLUE], 10)
    held = rng.randint(2, 4)
    deck[:0] = left[held:]
    game = game_at(
        **THREE_CURES,
        team=[{"role": "medic", "city": "lima", "hand": left[:held]}, {"role": "dispatcher"}],
        player_deck=deck,
        player_discard=[city for city in CITY_IDS if city not in left + deck],
        infection_deck=rng.sample(CITY_IDS, 48),
    )
    assert chance(game.view("p1")) > 0.05
    play(game, f"direct {left[0]}")
    assert {
        chance(game.view(seat), team) for seat in ("p1", None) for team in ("easy", "expert")
    } == {0}
    made = review(idle(game))
    first, *later = made.turns
    assert first.cost == first.chance
    assert {(turn.chance, turn.cost, turn.luck) for turn in later} == {(0, 0, 0)}
    assert made.summary.startswith("Mostly the team’s decisions")


def can_win(game, seen):
    """By trying every legal move of every seat, with none of the search's short cuts."""
    if game.outcome:
        return game.outcome.winner == "team"
    if (key := fingerprint(game.view("p1").scene)) in seen:
        return False
    seen.add(key)
    for seat in game.seats:
        for action in game.legal_actions(seat):
            if str(action) != "end":
                twin = game.copy()
                twin.play(action, seat)
                if can_win(twin, seen):
                    return True
    return False


HELPFUL = ["new-assignment", "government-grant", "re-examined-research", "special-orders"]
assert set(HELPFUL) <= set(EVENT_IDS)


@seeds(4)
def test_on_the_last_turn_the_chance_is_whether_a_win_exists(seed):
    rng, found = random.Random(seed), []
    for _ in range(8):
        cards, roles = rng.sample(BLUE, 7), rng.sample(ROLE_IDS, 2)
        split = rng.randint(3, 5)
        hands = cards[:split], [*cards[split:6], rng.choice(HELPFUL)]
        near = ["atlanta", "chicago", "washington", cards[5]]
        team = [
            {"role": role, "city": rng.choice(near), "hand": hand}
            for role, hand in zip(roles, hands, strict=True)
        ]
        game = game_at(
            **THREE_CURES, team=team, player_deck=[], player_discard=cards[6:], actions_left=2
        )
        found.append(can_win(game, set()))
        assert chance(game.view("p1")) == found[-1], game.position()
    assert set(found) == {True, False}


@seeds(6)
def test_in_bots_games_what_is_called_certain_comes_true(seed, hasty):
    game = Game.new(Setup(challenges=["bio-terrorist"] * (seed % 2), epidemics=5), seed)
    bots = {seat: make_bot("standard", seed) for seat in game.seats}
    certain = []
    for view, action in decisions(game, bots):
        if len(view.legal_actions) > 1 and (said := chance(view)) in (0, 1):
            certain.append((said, view.side == "team" and view.scene.phase == ACTIONS))
        game.play(action, view.seat)
    is_won = game.outcome.winner == "team"
    assert all(said == is_won for said, is_planning in certain if is_planning)
    assert not is_won or (1, True) in certain


def test_the_terrorist_is_told_a_sure_win_and_the_one_move_that_stops_the_team():
    def his_turn(**changes):
        team = [{"city": "lima"}, {"role": "scientist", "city": "atlanta", "hand": BLUES[:4]}]
        given = THREE_CURES | {"challenges": ["bio-terrorist"], "phase": "terrorist", "team": team}
        return game_at(**given | {"player_deck": DECK, "infection_deck": ["essen"]} | changes)

    wins = his_turn(terrorist={"city": "seoul"}, cubes={"seoul": {"purple": 3}}, outbreaks=7)
    assert chance(wins.view("bt")) == 0
    stops = his_turn(terrorist={"city": "seoul"})
    assert 0 < chance(stops.view("bt")) < 0.99
    turn = review(play(stops, "end"), conceded=True).to_json()["turns"][0]
    assert turn["lesson"]["chance"] == 1
    assert turn["lesson"]["reasons"][0]["key"] == "review.why.holds-out"
    is_too_late = his_turn(
        terrorist={"city": "seoul"},
        cured=[c for c in COLOUR_IDS if c != "blue"],
        cubes={"lagos": {"purple": 1}},
    )
    assert chance(is_too_late.view("bt")) == 1
