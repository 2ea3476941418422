"""What a narrow search finds, and what it spares itself. A taste stands in for the network."""

import pytest
from playing import game_at

from fifthstrain.bots.core.beam import Beam
from fifthstrain.bots.core.node import city_of
from fifthstrain.bots.parameters.effort import Effort
from fifthstrain.bots.search.options import whole_team
from fifthstrain.bots.team.planner import Planner
from fifthstrain.knowledge import Knowledge
from fifthstrain.rules.board import CITY_IDS, distance

NARROW = Beam(3, 1, 2)
BLUE_SET = ["essen", "london", "madrid", "milan", "paris"]


class Taste:
    def __init__(self, value):
        self.value, self.seen = value, []

    def evaluator(self, odds, secrets=False):
        return lambda nodes: self.seen.extend(nodes) or [float(self.value(n)) for n in nodes]


def steps_of(node):
    return [str(step.action) for step in node.path()]


def best_plan(taste, beam=NARROW, **given):
    knowledge = Knowledge(game_at(challenges=[], **given).view("p1"))
    planner = Planner(taste, Effort(beam))
    return steps_of(planner.search(knowledge, beam, whole_team(knowledge.scene), 1)[0])


def few_cubes(node):
    return -sum(cubes.total for cubes in node.state.board)


def near(city):
    return lambda node: -distance(city_of(node.pawns, 0), CITY_IDS.index(city))


@pytest.mark.parametrize("holder", [0, 1])
def test_a_pawn_is_lifted_between_two_jobs(holder):
    team = [{"role": "scientist", "city": "lima"}, {"role": "researcher"}]
    team[holder]["hand"] = ["airlift"]
    cubes = {"lima": {"yellow": 2}, "seoul": {"red": 2}}
    assert best_plan(Taste(few_cubes), team=team, cubes=cubes) == [
        *["treat yellow"] * 2,
        "event airlift seoul p1",
        *["treat red"] * 2,
    ]


def test_a_role_does_its_work_before_another_is_taken():
    me = {"role": "medic", "hand": [*BLUE_SET[:4], "new-assignment"]}
    taste = Taste(lambda node: few_cubes(node) + 2 * node.state.cured)
    given = {"team": [me, {"role": "researcher"}], "cubes": {"atlanta": {"red": 3}}}
    assert best_plan(taste, Beam(3, 1, 30), actions_left=2, **given) == [
        "treat red",
        "event new-assignment p1 scientist",
        "cure blue essen london madrid milan",
    ]


def test_the_way_to_a_cure_is_kept_though_every_step_of_it_looks_bad():
    me = {"role": "medic", "city": "los-angeles", "hand": BLUE_SET}
    taste = Taste(lambda node: near("jakarta")(node) + 100 * node.state.cured)
    plan = best_plan(taste, Beam(2, 1, 1), team=[me, {"role": "researcher"}])
    assert plan[:3] == ["drive chicago", "drive atlanta", f"cure blue {' '.join(BLUE_SET)}"]


def test_no_card_is_spent_on_a_way_that_is_free():
    taste = Taste(near("chicago"))
    best_plan(taste, team=[{"role": "medic", "hand": ["chicago", "lima"]}, {"role": "researcher"}])
    first_steps = [steps_of(node) for node in taste.seen]
    assert ["direct lima"] in first_steps
    assert ["direct chicago"] not in first_steps


def test_only_the_best_of_a_lane_try_flights():
    taste = Taste(near("bogota"))
    me = {"role": "medic", "hand": ["atlanta", "chicago", "miami", "washington"]}
    best_plan(taste, team=[me, {"role": "researcher", "city": "seoul"}])
    two_steps = [steps for node in taste.seen if len(steps := steps_of(node)) == 2]
    assert {first for first, _ in two_steps} >= {"drive chicago", "drive miami", "drive washington"}
    assert {first for first, second in two_steps if second == "charter seoul"} == {"drive miami"}
