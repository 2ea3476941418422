"""`chance`, `analyse` and the advice. Whether chances come true is shown by a benchmark."""

from itertools import islice

import pytest
from playing import game_at, play, seeds, states
from reviewed import BLUES, lost_game, start

from fifthstrain import Game, InvalidInput, Setup, make_bot
from fifthstrain.analysis import analyse, chance, review
from fifthstrain.analysis.advice import advise
from fifthstrain.analysis.calibration import calibration
from fifthstrain.analysis.plans import numbered
from fifthstrain.bots.levels import BOT_NAMES, abilities_of, weights_hash
from fifthstrain.bots.team.intent import intent_of_moves
from fifthstrain.game.notation import read_action
from fifthstrain.knowledge import Knowledge

REFIT = "run `python benchmarks/renew.py FOLDER`"


def test_the_calibration_is_for_these_weights_and_bots():
    fitted = calibration()
    assert fitted["weights"] == weights_hash(), REFIT
    for name in BOT_NAMES:
        terms = {f"terrorist {name}", f"team {abilities_of(name).team or name}"}
        assert terms <= set(fitted["offsets"]), REFIT


def test_the_chance_knows_who_is_playing():
    view = play(Game.new(Setup(), 3), "start tokyo").view("p1")
    against = [chance(view, terrorist=name) for name in ("gentle", "standard", "expert")]
    assert against == sorted(set(against), reverse=True)
    assert chance(view, team="random") < 0.05 < chance(view, team="easy") < chance(view)
    assert chance(view, terrorist="easy-ghost") == chance(view, terrorist="easy")


def test_what_is_certain_is_said_so():
    ready = [{"city": "miami", "hand": BLUES}, {}]
    assert chance(start(team=ready).view("p2")) == 1
    assert chance(start(team=[{}, {}], player_deck=["lima"]).view("p1")) == 0
    assert chance(lost_game().view(None)) == 0
    won = play(start(team=ready), "drive atlanta", f"cure blue {' '.join(BLUES)}")
    assert (chance(won.view("bt")), analyse(won.view("p1"))) == (1, [])


@seeds(7)
def test_every_seat_gets_a_chance_and_playable_plans_in_every_phase(seed, hasty):
    seen = set()
    for game in islice(states(seed), 150):
        if (phase := game.position()["phase"]) in seen:
            continue
        seen.add(phase)
        for seat in [*game.seats[:2], game.seats[-1], None]:
            view = game.view(seat)
            assert 0 <= chance(view) <= 1
            plans = analyse(view)
            assert plans or seat != game.to_move or game.outcome
            chances = [plan.chance for plan in plans]
            assert chances == sorted(chances, reverse=seat != "bt")
            for plan in plans:
                assert str(plan.aim)
                assert plan.steps[0].action in game.legal_actions(plan.steps[0].seat)


@pytest.mark.parametrize("seed", range(2))
def test_the_best_plan_is_the_experts_and_the_others_have_other_aims(seed):
    game = Game.new(Setup(challenges=(), events=()), seed)
    plans = analyse(game.view(game.to_move))
    assert len({str(plan.aim) for plan in plans}) == 3
    assert plans[0].chance == chance(game.view("p1"))
    expert = make_bot("expert")
    for seat, action in plans[0].steps:
        assert expert.choose(game.view(seat)) == action
        game.play(action, seat)


def test_a_sides_chance_and_plans_rest_on_nothing_that_it_cannot_see(hasty):
    twins = start(), start(terrorist={"city": "kinshasa", "hand": ["essen"]})
    assert len({(chance(g.view("p1")), repr(analyse(g.view("p1")))) for g in twins}) == 1
    hands = [
        [{"hand": hand}, {}] for hand in (BLUES, ["manila", "lagos", "riyadh", "paris", "miami"])
    ]
    twins = [start(closed_hands=True, phase="terrorist", team=team) for team in hands]
    assert len({(chance(g.view("bt")), repr(analyse(g.view("bt")))) for g in twins}) == 1
    assert chance(twins[0].view("p1")) > chance(twins[1].view("p1"))


DISPATCH = [
    {"role": "dispatcher", "city": "algiers", "hand": ["milan"]},
    {"role": "medic", "city": "essen", "hand": ["paris"]},
]


@pytest.mark.parametrize(
    ("team", "plan", "aim"),
    [
        (
            DISPATCH,
            "treat black, drive paris, drive milan, drive milan p2",
            "Bringing p2 and p1 together in Milan, so that its card can change hands",
        ),
        (
            DISPATCH,
            "treat black, treat black, drive paris, drive milan",
            "Treating black in Algiers",
        ),
        (DISPATCH, "drive paris, drive essen", "Bringing p1 and p2 together in Essen"),
        (DISPATCH, "drive paris, drive milan", "Heading to Milan, where its card can change hands"),
        (DISPATCH, "drive london p2", "Moving p2 to London"),
        (
            DISPATCH,
            "drive istanbul, drive baghdad",
            "Heading to Baghdad, to be ready to treat black",
        ),
        (
            DISPATCH,
            "treat black, drive istanbul, drive baghdad, treat black",
            "Heading to Baghdad to treat black",
        ),
        (
            [{"city": "lima", "hand": BLUES}, {}],
            "drive bogota",
            "Heading to Bogotá, with the cards",
        ),
    ],
)
def test_a_plan_is_named_for_what_its_actions_go_into(team, plan, aim):
    game = game_at(team=team, cubes={"algiers": {"black": 2}, "baghdad": {"black": 3}})
    moves = numbered([("p1", read_action(text)) for text in plan.split(", ")])
    assert str(intent_of_moves(game.view("p1").scene, moves, [0.0] * 48)).startswith(aim)


def test_a_medic_who_clears_cubes_by_walking_is_said_to():
    cubes = {"tokyo": {"red": 3}, "osaka": {"red": 3}, "taipei": {"red": 2}, "manila": {"red": 1}}
    game = game_at(team=[{"role": "medic", "city": "seoul"}, {}], cured=["red"], cubes=cubes)

    def aim(*cities):
        moves = numbered([("p1", read_action(f"drive {city}")) for city in cities])
        return str(intent_of_moves(game.view("p1").scene, moves, [0.0] * 48))

    assert aim("tokyo", "osaka", "taipei", "hong-kong") == "Clearing 8 cubes from 3 cities"
    assert aim("shanghai", "tokyo") == "Clearing red from Tokyo"
    assert aim("tokyo", "osaka", "taipei", "manila") == "Eradicating red"


@pytest.mark.parametrize(
    ("plan", "aim"),
    [
        ("drive miami, drive bogota, drive lima", "Heading to Lima to hunt the terrorist"),
        ("drive washington, drive miami, drive bogota, drive lima", "Heading to Lima, to be ready"),
        ("drive chicago", "Heading to Chicago, to be ready"),
    ],
)
def test_a_plan_is_a_hunt_if_it_looks_where_he_may_be_with_an_action_left(plan, aim):
    game = play(game_at(phase="terrorist", terrorist={"city": "santiago"}), "infect-local", "end")
    knowledge = Knowledge(game.view("p1"))
    moves = numbered([(game.to_move, read_action(text)) for text in plan.split(", ")])
    assert str(intent_of_moves(knowledge.scene, moves, knowledge.could_be())).startswith(aim)


@pytest.mark.parametrize("phase", ["actions", "terrorist"])
def test_advice_has_a_chance_and_another_second_choice(phase):
    game = game_at(phase=phase, terrorist={"hand": ["lagos"]}, cubes={"miami": {"yellow": 3}})
    advice = advise(game.view(game.to_move))
    assert 0 < advice.chance < 1
    assert advice.second.reason != advice.reason
    assert advise(game.view(game.to_move), "gentle").chance > advice.chance


@seeds(40)
def test_a_hint_has_a_second_choice_whoever_holds_events(seed, hasty):
    game = play(Game.new(Setup(), seed), "start tokyo")
    advice = advise(game.view(game.to_move))
    assert {each.steps[0].seat for each in (advice, advice.second)} == {game.to_move}


def test_bad_arguments_are_named():
    game = start()
    cardboard = Game.new(Setup(cardboard=True, roles=["medic", "scientist"]), 1)
    for call, cause in [
        (lambda: chance(game), "needs a view"),
        (lambda: chance(game.view("p1"), team="exprt"), "did you mean 'expert'"),
        (lambda: analyse(game.view("p1"), plans=0), "number of plans"),
        (lambda: review(game.view("p1")), "needs a Game"),
        (lambda: review(game), "only a game that is over"),
        (lambda: chance(cardboard.view("p1")), "a chance cannot be used on cardboard"),
        (lambda: analyse(cardboard.view("bt")), "an analysis cannot be used on cardboard"),
        (lambda: review(cardboard), "a review cannot be used on cardboard"),
    ]:
        with pytest.raises(InvalidInput, match=cause):
            call()
