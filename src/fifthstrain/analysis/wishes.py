"""What it costs the team if the bot to move follows people's wishes in this turn."""

from collections.abc import Collection, Sequence
from statistics import fmean

from fifthstrain.analysis.calibration import Bots, Scale
from fifthstrain.analysis.plans import percent
from fifthstrain.bots.levels import planner_for
from fifthstrain.bots.search.options import PlanConstraints
from fifthstrain.bots.team.heeding import heed
from fifthstrain.bots.team.wishes import Wish
from fifthstrain.game.view import View
from fifthstrain.knowledge import Knowledge
from fifthstrain.knowledge.worlds import sample_world
from fifthstrain.rules.bits import pack
from fifthstrain.rules.chance import QuickChance
from fifthstrain.rules.roles import SEAT_IDS

COSTLY = 5  # points; a wasted turn costs about 7
WORLDS = 4


def cost_of_wishes(public: View, wishes: Sequence[Wish], mates: Collection[str], bots: Bots) -> int:
    """In points of the team's chance, with the help of the events of the seats `mates`.

    It is said aloud, so it takes a spectator's view, and guesses closed hands.
    """
    knowledge = Knowledge(public)
    guesses = [knowledge]
    if public.scene.variant.closed_hands:
        seeds = (QuickChance(f"{len(public.facts)} {index}") for index in range(WORLDS))
        guesses = [knowledge.imagine(sample_world(knowledge, seed)) for seed in seeds]
    limits = PlanConstraints(pack([SEAT_IDS.index(seat) for seat in mates]), 0, [])
    return percent(fmean(cost_in(guess, wishes, limits, bots) for guess in guesses))


def cost_in(
    knowledge: Knowledge, wishes: Sequence[Wish], limits: PlanConstraints, bots: Bots
) -> float:
    planner, scale = planner_for("standard", None), Scale(knowledge, bots)
    own = planner.rank(knowledge, limits)[0][0]
    wished = heed(own, planner.model, knowledge, limits, wishes)
    worth = planner.score(knowledge, [(node.seat, node.action) for node in wished.path()]).value
    return max(0.0, scale.chance(own.value) - scale.chance(worth))
