"""The team's chance at any moment, from one side's view."""

from collections.abc import Iterator
from statistics import fmean

from fifthstrain.analysis.calibration import Bots, Scale
from fifthstrain.analysis.proofs import OPEN, SURE_LOSS, Bounds, Prover
from fifthstrain.analysis.terrorist import TerroristAnalysis
from fifthstrain.analysis.usual_play import is_for_search, played_on
from fifthstrain.analysis.valuation import Reading, Valuation, final_reading
from fifthstrain.bots.search.spreader import spreader_action
from fifthstrain.game import checks
from fifthstrain.game.errors import InvalidInput, not_on_cardboard
from fifthstrain.game.game import Game
from fifthstrain.game.setup import Setup
from fifthstrain.game.view import View
from fifthstrain.knowledge import Knowledge
from fifthstrain.rules.rng import QuickRng
from fifthstrain.rules.state import INFECT, TERRORIST

WORLDS = 8
DEALS = 48
QUIET_FACTS = {"turn", "event", "spent", "quiet", "lifted", "removed", "stack"}
"""Those that owe nothing to chance."""


def chance(view: View, team: str = "standard", terrorist: str = "standard") -> float:
    """The team's chance, from 0 to 1, if those bots play on. It rests on the view alone."""
    return chance_for(knowledge_of(view, "a chance"), Bots(team, terrorist))


def chance_of_setup(setup: Setup, bots: Bots) -> float:
    """Before the deal: the mean over some."""
    return fmean(reading.chance for reading in opening_readings(setup, bots))


def opening_readings(setup: Setup, bots: Bots) -> Iterator[Reading]:
    for index in range(DEALS):
        game = Game.new(setup, f"deal {index}")
        if game.to_move == "bt":
            game.play(spreader_action(game.view("bt").scene, game.legal_actions(), QuickRng(index)))
        yield from readings(knowledge_of(game.view("p1"), "a chance"), bots)


def knowledge_of(view: View, purpose: str) -> Knowledge:
    if not isinstance(view, View):
        raise InvalidInput(f"{purpose} needs a view, from game.view(seat), not {checks.show(view)}")
    if view.scene.variant.cardboard:
        raise not_on_cardboard(purpose)
    return Knowledge(view)


def chance_for(knowledge: Knowledge, bots: Bots) -> float:
    if is_his_to_play(knowledge):
        return TerroristAnalysis(knowledge, bots).chance
    read = readings(knowledge, bots)
    mean = fmean(reading.chance for reading in read)
    return mean if len(read) == 1 else bounds_of(knowledge).clamp(mean)


def is_his_to_play(knowledge: Knowledge) -> bool:
    return knowledge.view.side == "terrorist" and knowledge.scene.phase == TERRORIST


def sees_hands(knowledge: Knowledge) -> bool:
    return knowledge.view.side == "team" or not knowledge.scene.variant.closed_hands


def readings(knowledge: Knowledge, bots: Bots) -> list[Reading]:
    """One where the team can plan, and else one for each of some worlds, played on until it can."""
    scene = knowledge.scene
    if scene.ending:
        return [final_reading(scene, Scale(knowledge, bots))]
    if sees_hands(knowledge) and is_for_search(knowledge):
        return [Valuation(knowledge, Scale(knowledge, bots)).reading]
    found = []
    for index in range(WORLDS):
        world = knowledge.sample_world(QuickRng(f"{len(knowledge.view.facts)} {index}"))
        world.facts = []
        found.append(played_on(knowledge, world, bots, is_for_search))
        is_quiet = all(fact.kind in QUIET_FACTS for fact in world.facts)
        if is_quiet and sees_hands(knowledge) and scene.step != TERRORIST:
            return found[-1:]
    return found


def bounds_of(knowledge: Knowledge) -> Bounds:
    """At a moment at which the team cannot plan."""
    scene, prover = knowledge.scene, Prover(knowledge)
    if prover.hope_of_cards(scene) == 0:
        return SURE_LOSS
    if scene.phase != INFECT or not sees_hands(knowledge):
        return OPEN
    return prover.bounds(scene, goes_on=False)
