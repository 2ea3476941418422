"""The terrorists."""

from dataclasses import dataclass

from fifthstrain.bots.core.beam import Beam
from fifthstrain.bots.parameters.effort import Effort, LookAhead, Period, Round


@dataclass(frozen=True)
class Strength:
    pace: float
    """The infections that he aims at in a turn, on average."""
    distance: int
    """The drives that he likes to keep between the nearest pawn and what he does."""
    is_wary: bool = False
    """He hands the team no purple cure, and once it is found he does all he can to stay in."""


# Tuned so that the styles of a level are about equally hard. They are meant for people, so they do
# not rise with the team's bots.
STRENGTHS = {
    "gentle": {
        "saboteur": Strength(0.25, 2),
        "ghost": Strength(0.5, 6),
        "gambler": Strength(0.12, 1),
    },
    "easy": {
        "saboteur": Strength(1.1, 3),
        "ghost": Strength(2.0, 4),
        "gambler": Strength(1.1, 4),
    },
    "standard": {
        "saboteur": Strength(4.0, 5, is_wary=True),
        "ghost": Strength(4.5, 3, is_wary=True),
        "gambler": Strength(3.6, 6, is_wary=True),
    },
}

# By script
SPELL = 2  # turns
SPELLS = (0.45, 1.0, 1.55)  # his pace in a lull, as usual and in a burst
NEARLY_WON = 9  # purple cubes, from which on one who is not wary halves his pace
IMPATIENCE = 0.15  # for each quiet turn: a long silence would leave the team nothing to follow
WORTH_SHOWING = 3  # purple cubes, from which on a ghost will give his city away
OUT_OF_REACH = 5  # drives from the nearest pawn
A_SAFE_ESCAPE = 4
# A wary one first gathers cards: an early capture, with little purple about, would put him out.
GATHERING = 2  # turns
GATHERED = 4  # cards

# By search
WIDTH = 40  # Nearly all of his plans: they cost little beside the answers to them.
CANDIDATES = 12  # plans that he tries against the team's answer
ANSWER = Beam(6, 4, 2, fringe=4, proof=500)
TRUST_IN_ANSWER = 0.45  # against the network's first opinion of a plan
# A real team seldom plays on just as the imagined one does, so a world counts for little. Near the
# end, look-ahead gains three times as much.
LATE = LookAhead(12, 1.0, (Round(3), Round(4), Round(6)), decided=3.0, prior=8)
EARLY = LookAhead(4, 0.3, (Round(2), Round(3)), decided=3.0, prior=8)
EFFORT = Effort(ANSWER, (Period(LATE, last_turns=9), Period(EARLY)))
NOISE = 0.04  # in log-odds, so that he cannot be read like a book
