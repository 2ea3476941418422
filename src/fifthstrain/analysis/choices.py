"""The team's choices that no search can weigh: those between two cards, and about the deck."""

from collections.abc import Sequence
from statistics import fmean, stdev

from fifthstrain.analysis.aims import aim_of_choice
from fifthstrain.analysis.calibration import Bots
from fifthstrain.analysis.chances import chance_for
from fifthstrain.analysis.plans import NOTICEABLE, Judgement, Plan, Step, is_whole, numbered
from fifthstrain.analysis.proofs import OPEN, Prover
from fifthstrain.analysis.reasons import choice_reasons
from fifthstrain.analysis.usual_play import played_on, usual_move
from fifthstrain.bots.search.peril import rescue
from fifthstrain.bots.team.planner import start_for
from fifthstrain.game.texts import Phrase
from fifthstrain.knowledge import Knowledge
from fifthstrain.rules.action import CONTINUE, EVENT
from fifthstrain.rules.bits import bit
from fifthstrain.rules.board import NONE
from fifthstrain.rules.cards import CARD_IDS, FORECAST
from fifthstrain.rules.referee import apply
from fifthstrain.rules.rng import QuickRng
from fifthstrain.rules.roles import SEAT_IDS
from fifthstrain.rules.state import ACTIONS

WORLDS = 16


def usual_steps(knowledge: Knowledge) -> list[Step]:
    """One move, or an event with all that belongs to it."""
    state, steps = start_for(knowledge), []
    state.facts = []
    while True:
        seat, action = usual_move(knowledge.imagine(state))
        steps.append(Step(SEAT_IDS[seat], action))
        if action.verb == CONTINUE or action.event == FORECAST:
            return steps
        apply(state, seat, action)
        if state.open_event == NONE or state.ending:
            return steps


def usual_choice(knowledge: Knowledge, bots: Bots) -> Plan:
    steps = usual_steps(knowledge)
    [(seat, action), *_] = numbered(steps)
    aim = aim_of_choice(action)
    if action.verb == EVENT and rescue(knowledge.scene, knowledge.infection_deck.top(), bit(seat)):
        aim = Phrase("intent.rescue", {"card": CARD_IDS[action.event]})
    return Plan(steps, chance_for(knowledge, bots), aim)


def judge_choice(knowledge: Knowledge, bots: Bots, best: Plan, steps: Sequence[Step]) -> Judgement:
    """Both are played on in the same worlds, and the doubt counts for what was played."""
    free = Judgement(best, best.chance, [])
    if best.chance == 0 or list(steps) == best.steps:
        return free
    usual, played = (chances_after(knowledge, bots, each) for each in ([], steps))
    losses = [one - other for one, other in zip(usual, played, strict=True)]
    loss = fmean(losses) - stdev(losses) / WORLDS**0.5
    bounds = Prover(knowledge).bounds(knowledge.scene, goes_on=True) if is_whole(steps) else OPEN
    chance = best.chance * (1 - loss / fmean(usual)) if loss > 0 else best.chance
    if is_whole(steps) and bounds.ceiling < OPEN.ceiling:
        chance = min(chance, bounds.ceiling)
    if best.chance - chance < NOTICEABLE:
        return free
    chance = max(chance, min(bounds.floor, best.chance))
    return Judgement(best, chance, choice_reasons(best.steps, steps, bounds))


def chances_after(knowledge: Knowledge, bots: Bots, steps: Sequence[Step]) -> list[float]:
    """In each world, when the team next has its actions."""
    chances = []
    for index in range(WORLDS):
        world = knowledge.sample_world(QuickRng(f"choice {len(knowledge.view.facts)} {index}"))
        world.facts = []
        for seat, action in numbered(steps):
            apply(world, seat, action)
        reading = played_on(knowledge, world, bots, lambda later: later.scene.phase == ACTIONS)
        chances.append(reading.chance)
    return chances
