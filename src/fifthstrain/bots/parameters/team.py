"""The team's bots. Those that are `Final` are compiled in, so changing one takes a new build."""

from typing import Final

from fifthstrain.bots.core.beam import Beam
from fifthstrain.bots.parameters.effort import Effort, LookAhead, Period, Round

# Near the end the network errs five times as much, so look-ahead gains most there. While he is in
# play, its further turns cost more and tell less.
LATE = LookAhead(20, 1.0, (Round(2, 2), Round(2, 2), Round(2, 3), Round(3, 3), Round(4, 3)))
LATE_HUNT = LookAhead(16, 1.0, (Round(2), Round(2, 2), Round(2, 2), Round(4, 3)))
EARLY = LookAhead(12, 0.3, (Round(1, 2), Round(1, 2), Round(2, 2), Round(3, 2)))
GLANCE = LookAhead(8, 1.0, (Round(1), Round(1), Round(2)), decided=2.7)
# Against terrorists other than the imagined one, the first world brings nearly all of the gain.
GLIMPSE = LookAhead(4, 0.3, (Round(1),), decided=2.7)
EFFORTS = {
    "easy": Effort(Beam(2, 1, 1)),
    "standard": Effort(
        Beam(13, 7, 4, fringe=3, proof=2_000),
        (Period(GLANCE, last_turns=8, is_without_him=True), Period(GLIMPSE, last_turns=13)),
    ),
    "expert": Effort(
        Beam(80, 40, 36, fringe=3, proof=60_000),
        (
            Period(LATE, last_turns=12, is_without_him=True),
            Period(LATE_HUNT, last_turns=12),
            Period(EARLY),
        ),
    ),
}

# The search of a turn
WORTH_OF_AN_ACTION: Final = 0.08  # in log-odds

# Look-ahead
QUICK_BEAM = Beam(3, 1, 1, fringe=3)
LOST_PER_CURE = 0.006  # enough to steer in a hopeless game, too little to be worth giving one up
SAMPLED_WORLDS = 4  # for each one that is played in
DRAW_WEIGHTS = {"epidemic": 8, "later epidemic": 3, "colour": 1, "infection": 1}

# Events that are played by rule of thumb
RESILIENT_POPULATION_AT = 5  # the harm of a city with two cubes
FORECAST_AT = 9.0  # the harm to be expected of an infection step
RESCUE_AT: Final = 0.1  # by how much it cuts the chance that the next card ends the game

# Wishes: what a plan owes them, in log-odds.
# Each of these outweighs the next, and a cube outweighs most of what the network could gain.
PER_CARD = 30.0
PER_TURN = 10.0
PER_CUBE = 2.0
PER_STEP = 0.1  # only shows the beam the way: actions that an errand can spare go to other work
AT_LARGE = 5.0  # the search credits each city that it looks into with its share of this
PER_STEP_TO_HIM = 0.4
WISH_BEAM = Beam(80, 30, 10)
"""For every level: a narrow beam would lose the way, and look-ahead knows nothing of wishes."""
COSTLY = 5  # points; a wasted turn costs about 7
GUESSED_HANDS = 4
