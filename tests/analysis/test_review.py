"""The review of a game. How often it finds a wasted turn is shown by a benchmark."""

import json
import random

import pytest
from playing import finished_game, game_at, play, random_setup, seeds
from reviewed import BLUES, CARDS, lost_game, start

from fifthstrain import Game, Setup
from fifthstrain.analysis import analyse, chance, review
from fifthstrain.analysis.calibration import Bots
from fifthstrain.analysis.ledger import Decision, lesson_of
from fifthstrain.analysis.plans import Judgement, Plan, Step, percent
from fifthstrain.analysis.reasons import reason, team_reasons
from fifthstrain.analysis.reviews import reviewer_of, stages
from fifthstrain.bots.levels import planner_for
from fifthstrain.game.notation import read_action
from fifthstrain.knowledge import Knowledge
from fifthstrain.rules.board import CITY_IDS


def first_turn(game):
    return review(game, conceded=True).to_json()["turns"][0]


def reasons(turn):
    return [reason["text"] for reason in turn["lesson"]["reasons"]]


@seeds(7)
def test_any_game_has_a_review_whose_sums_add_up(seed, hasty):
    game = finished_game(seed)
    made = review(game)
    shown = json.loads(json.dumps(made.to_json()))
    told = [fact for fact in game.view(None).to_json()["facts"] if fact["kind"] == "turn"]
    assert [(t.number, t.seat) for t in made.turns] == [(f["count"], f["seat"]) for f in told]
    for turn, kept, after in zip(made.turns, shown["turns"], shown["curve"][1:], strict=True):
        assert 0 <= turn.chance <= 1
        assert turn.cost >= 0
        assert turn.luck == kept["swing"]["cards"]
        assert turn.chance + sum(kept["swing"].values()) == pytest.approx(after["chance"], abs=1e-4)
        assert percent(turn.chance) + sum(kept["points"].values()) == percent(after["chance"])
        then = game.rewound(kept["moves"])
        assert turn.chance == turn.best.chance == round(chance(then.view(turn.seat)), 6)
        seat, action = turn.best.steps[0]
        assert action in then.legal_actions(seat)
        sign = -1 if turn.seat == "bt" else 1
        pairs = [(lesson["other"]["chance"], lesson["chance"]) for lesson in kept["lessons"]]
        assert sum(sign * (best - own) for best, own in pairs) == pytest.approx(turn.cost)
        points = [sign * (percent(best) - percent(own)) for best, own in pairs]
        assert [lesson["points"] for lesson in kept["lessons"]] == points
        assert kept["points"]["team"] == (0 if turn.seat == "bt" else -sum(points))
    assert shown["curve"][-1]["chance"] == (game.outcome.winner == "team")


def test_a_missed_win_is_the_costliest_turn_and_sums_the_game_up():
    game = lost_game(team=[{"city": "miami", "hand": [*BLUES, "airlift"]}, {}])
    made = review(game).to_json()
    findings = made["findings"]
    turn = made["turns"][findings["costliest"]["team"][0]]
    assert (turn["number"], turn["verdict"], turn["best"]["chance"]) == (1, "mistake", 1)
    assert [step["action"] for step in turn["lesson"]["played"]] == ["drive bogota", "end"]
    assert reasons(turn) == ["The better plan wins the game on the spot."]
    assert findings["summary"]["key"] == "review.summary.lost-team"
    assert findings["unplayed"] == [{"seat": "p1", "card": "airlift", "discarded": False}]


@pytest.mark.parametrize(
    ("better", "worse", "words"),
    [
        (
            "drive lagos, treat yellow",
            "drive johannesburg, drive khartoum",
            "Lagos had 3 yellow cubes and a 50% chance of being drawn.",
        ),
        (
            "drive khartoum, treat yellow",
            "drive johannesburg, drive khartoum",
            "Khartoum had 2 yellow cubes, "
            "and an epidemic (25% in this turn) would bring its card back.",
        ),
        ("drive lagos", "", "The weaker plan leaves 4 actions unused."),
        (
            "drive lagos",
            "direct milan",
            "After the better plan, the Medic is only 1 card short of the blue cure.",
        ),
        (
            "drive lagos",
            "event airlift tokyo p2, drive lagos",
            "The better plan keeps Airlift for later.",
        ),
        ("build", "drive lagos", "A station in Kinshasa shortens the ways to come."),
        (
            "drive johannesburg",
            "drive lagos",
            "The better plan brings p1 and p2 together in Johannesburg.",
        ),
    ],
)
def test_a_reason_is_a_true_difference_that_the_team_could_see(better, worse, words):
    deck = ["tokyo", "lima", "lagos", "essen"]
    medic = {"role": "medic", "city": "kinshasa", "hand": [*BLUES[1:], "airlift", "kinshasa"]}
    game = start(
        challenges=[],
        team=[medic, {"city": "johannesburg"}],
        cubes={"lagos": {"yellow": 3}, "khartoum": {"yellow": 2}},
        cured=[],
        infection_deck=deck,
        infection_discard=[city for city in CITY_IDS if city not in deck],
        player_deck=[*CARDS[1:], "epidemic"],
    )
    knowledge, planner = Knowledge(game.view("p1")), planner_for("easy", None)
    nodes = [
        planner.score(knowledge, [(0, read_action(text)) for text in plan.split(", ") if text])
        for plan in (better, worse)
    ]
    assert list(map(str, team_reasons(knowledge, *nodes))) == [words]


def test_a_turn_is_judged_by_what_could_be_known_and_never_by_what_came(hasty):
    calm, grim = ["paris", "tehran", "washington"], ["washington", "paris", "tehran"]
    turns = [first_turn(lost_game(infection_deck=deck)) for deck in (calm, grim)]
    assert turns[0]["cost"] == turns[1]["cost"] > 0
    assert turns[0]["best"] == turns[1]["best"]
    assert turns[0]["luck"] > turns[1]["luck"]


def test_running_into_him_is_luck_and_letting_him_go_a_mistake():
    def walk(him, *more):
        cubes = {city: {"purple": 2} for city in ("essen", "osaka", "delhi", "sydney", "cairo")}
        game = game_at(terrorist={"city": him, "hand": ["lima", "paris"]}, cubes=cubes)
        return first_turn(play(game, "drive miami", *more))

    missed, met = walk("tokyo"), walk("miami")
    assert missed["cost"] == met["cost"]
    spared = walk("miami", "drive bogota", "end")
    assert spared["swing"]["terrorist"] > 0
    assert spared["lesson"]["moves"] == 1
    assert "The better plan captures the terrorist." in reasons(spared)


def test_a_discard_after_the_draw_is_judged_too():
    team = [{"city": "santiago", "hand": [*BLUES, "lagos", "miami"]}, {}]
    kept, broken = (
        first_turn(play(start(challenges=[], team=team, actions_left=0), "end", *discards))
        for discards in (["discard lagos", "discard miami"], ["discard essen", "discard london"])
    )
    assert broken["cost"] > kept["cost"] + 0.02
    assert broken["lesson"]["moves"] == 1
    assert "holds all the cards for the blue cure" in reasons(broken)[0]


def test_a_mates_discard_is_the_mates():
    mate = {"role": "medic", "city": "lagos", "hand": [*BLUES, "kinshasa", "miami"]}
    team = [{"role": "dispatcher", "city": "lagos", "hand": ["lagos"]}, mate]
    game = start(challenges=[], team=team, player_deck=CARDS[:2], cubes={})
    play(game, "give lagos p2", "discard essen", "drive sao-paulo p2", "end")
    lessons = first_turn(game)["lessons"]
    for lesson in lessons:
        assert {step["seat"] for step in lesson["played"]} == {lesson["seat"]}
    costliest = max(lessons, key=lambda lesson: lesson["points"])
    assert costliest["played"] == [{"seat": "p2", "action": "discard essen"}]


def test_an_event_that_was_asked_for_is_not_blamed_when_it_comes():
    def lesson(*reasons, taught=()):
        steps = [Step("p1", read_action("end"))]
        judgement = Judgement(Plan(steps, 0.5, reasons[0]), 0.3, list(reasons))
        return lesson_of(Decision(0, steps, judgement), taught)

    asked = lesson(reason("plays", card="airlift"))
    keeps = [reason("keeps", card=card) for card in ("airlift", "forecast")]
    assert len(lesson(*keeps)["reasons"]) == 2
    assert [one["details"] for one in lesson(*keeps, taught=[asked])["reasons"]] == [
        {"card": "forecast"}
    ]


@seeds(8)
def test_following_the_advice_costs_nothing(seed, hasty):
    """Whether it is asked for at each step or followed to its end, and for either side."""
    game, rng = Game.new(random_setup(seed), seed), random.Random(seed)
    while game.to_move and game.view(None).scene.turn < 12:
        steps = analyse(game.view(game.to_move), 1)[0].steps
        for seat, action in steps[: rng.choice([1, 2, None])]:
            game.play(action, seat)
            if "spotted" in str(game.recorded_move(game.move_count - 1)["facts"]):
                break
    assert {turn.cost for turn in review(game, conceded=True).turns} == {0}


def test_the_terrorist_is_judged_by_his_own_view():
    cubes = {"seoul": {"purple": 3}}
    made = review(
        play(start(phase="terrorist", cubes=cubes, outbreaks=7), "end"), conceded=True
    ).to_json()
    turn = made["turns"][0]
    assert (turn["seat"], turn["verdict"], turn["best"]["chance"]) == ("bt", "mistake", 0)
    assert turn["best"]["steps"] == [{"seat": "bt", "action": "infect-local"}]
    costliest = made["findings"]["costliest"]["terrorist"]
    assert {made["turns"][place]["seat"] for place in costliest} == {"bt"}


def test_what_his_purple_cost_is_counted():
    team = [{"city": "tokyo"}, {}]
    game = game_at(phase="terrorist", active="p2", team=team, cubes={"tokyo": {"purple": 1}})
    play(game, "infect-local", "drive lima", "end", "treat purple")
    purple = review(game, conceded=True).to_json()["findings"]["purple"]
    assert purple | {"harm": 0} == {
        "harm": 0,
        "actions": 1,
        "cards": 0,
        "outbreaks": 0,
        "stations": 0,
    }
    game = start(phase="terrorist", cubes={"seoul": {"purple": 3}}, outbreaks=7)
    purple = review(play(game, "infect-local")).to_json()["findings"]["purple"]
    assert (purple["harm"] > 0.05, purple["outbreaks"]) == (True, 1)


def test_a_review_in_pieces_is_the_same_as_one_made_at_once(hasty):
    game, made = lost_game(), None
    while not (made and made["findings"]):
        made = json.loads(json.dumps(next(stages(reviewer_of(game, Bots(), False), made))))
    assert made == review(game).to_json()


def test_a_game_that_was_conceded_at_once_has_a_review():
    made = review(Game.new(Setup(), 1), conceded=True)
    assert made.turns == []
    assert "conceded" in made.summary
