"""The search's shortcuts change nothing: it sees what the rules and the features would give."""

from itertools import islice

from playing import COMPILED, seeds, states

from fifthstrain import Setup
from fifthstrain.bots.core.beam import Beam
from fifthstrain.bots.core.deck_odds import DeckOdds
from fifthstrain.bots.core.fingerprint import setting_key
from fifthstrain.bots.core.node import node_at, pawns_of
from fifthstrain.bots.levels import networks_of
from fifthstrain.bots.parameters.effort import Effort
from fifthstrain.bots.search.options import PlanConstraints
from fifthstrain.bots.search.terrorist_turn import his_node
from fifthstrain.bots.team.bot import needs_search
from fifthstrain.bots.team.plan import steps_to
from fifthstrain.bots.team.planner import Planner
from fifthstrain.knowledge import Knowledge
from fifthstrain.rules.rng import QuickRng
from fifthstrain.rules.state import TERRORIST


class CheckedModel:
    """Works every node out again the slow way."""

    def __init__(self):
        self.checked = 0

    def evaluator(self, odds, secrets=False):
        evaluate = networks_of(None).evaluator(odds, secrets)

        def check(nodes):
            values = evaluate(nodes)
            for node, value in zip(nodes, values, strict=True):
                assert setting_key(node.setting.state) == setting_key(node.state)
                assert node.pawns == pawns_of(node.state)
                alone = his_node(node.state, node.shown_in)
                assert [value] == networks_of(None).evaluator(odds, secrets)([alone])
            self.checked += len(nodes)
            return values

        return check


def searchable(games):
    for game in games:
        if game.to_move not in (None, "bt") and needs_search(game.view("p1").scene):
            yield Knowledge(game.view("p1"))


def everybody(knowledge):
    return PlanConstraints(2 ** len(knowledge.scene.team) - 1, 0, [])


@seeds(21)
def test_quiet_moves_and_remembered_rows_are_what_the_rules_give(seed):
    model = CheckedModel()
    for knowledge in islice(searchable(states(seed)), 0, None, 3 if COMPILED else 25):
        Planner(model, Effort(Beam(6, 3, 2, fringe=1))).rank(knowledge, everybody(knowledge))
    assert model.checked


def test_an_analysis_gives_different_plans_with_their_chances_best_first():
    knowledge = next(searchable(states(1)))
    planner = Planner(networks_of(None), Effort(Beam(6, 3, 2)))
    plans = planner.rank(knowledge, everybody(knowledge), 3)
    [(best, first), (_, second), (_, third)] = plans
    assert len({tuple(steps_to(node)) for node, _ in plans}) == 3
    assert 1 > first >= second >= third > 0
    assert steps_to(best) == planner.plan(knowledge, everybody(knowledge))


@seeds(8)
def test_his_search_remembers_no_row_that_has_changed(seed):
    model = CheckedModel()
    games = (game for game in states(seed, Setup()) if game.view("bt").scene.phase == TERRORIST)
    for game in islice(games, 0, None, 2 if COMPILED else 12):
        knowledge = Knowledge(game.view("bt"))
        start = his_node(knowledge.scene, knowledge.habits.shown_in)
        Planner(model, Effort(Beam(1, 1, 1))).his_plans(knowledge, start, 2, 1)
    assert model.checked


@seeds(4)
def test_only_his_own_evaluation_reads_his_city_and_cards(seed):
    differs = False
    for knowledge in islice(searchable(states(seed, Setup())), 0, 40, 4):
        worlds = [knowledge.sample_world(QuickRng(index)) for index in range(4)]
        teams, his = (
            {
                networks_of(None).evaluator(DeckOdds(knowledge), secrets)([node_at(world)])[0]
                for world in worlds
            }
            for secrets in (False, True)
        )
        assert len(teams) == 1
        differs |= len(his) > 1
    assert differs
