"""How long secret thinking is made to take, so that its length tells nothing.

Three things would tell: how many decisions there were, how long each took, and how often they
queued for a worker. So a stretch of thinking always sends as many jobs as it could have needed,
and each thought that it could have had counts as long as the slowest so far, rounded up. That
time starts at a tenth of a beat, only ever doubles, and never falls: all that can be learnt is
when it doubles, which it can do only a few times before a bot is out of time.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field

from fifthstrain.bots.levels import abilities_of, is_own
from fifthstrain.bots.team.rules_of_thumb import needs_search
from fifthstrain.game.view import View
from fifthstrain.rules.state import ACTIONS, HIDE
from fifthstrain.rules.turn import ACTIONS_OF_TERRORIST
from fifthstrain.table.schema import Pace

SECONDS_PER_BEAT: dict[Pace, float] = {"instant": 0.25, "fast": 0.75, "normal": 1.5, "slow": 3.0}
HIS_DECISIONS = ACTIONS_OF_TERRORIST + 2  # with the free drive and `end`
THOUGHTS_PER_BEAT = HIS_DECISIONS + 1  # One is left for the way to a worker and back.
HEADROOM = 1.25
BEATS_TO_PLAY = 0.05
"""So much before its beat, what was thought out is played on a draft, which takes time too."""
PULSE_SECONDS, STALL_SECONDS = 1.0, 5.0
ROUTINE = {"move", "station", "removed", "pass", "discard", "sample", "store", "spent"}
"""Facts after which a built-in team bot goes on with the plan that it has."""


def to_next_beat(taken: float, beat: float) -> float:
    """How long to wait after work, so that it has taken whole beats."""
    return (math.floor(taken / beat) + 1) * beat - taken


@dataclass
class Stretch:
    """What has really happened in secret."""

    began: float
    beat: float
    first_beat_from: float
    """Later than `began` while the screens still play out earlier moves."""
    thoughts: list[float] = field(default_factory=list)
    """Each job's seconds in its worker."""
    waited: float = 0.0
    """The rest of their time: in a queue, on the way, or while a worker started."""
    last_pulse: float | None = None
    has_stalled: bool = False
    """The whole home has stood still, as on a locked phone. That says nothing of a bot."""

    def note_pulse(self, now: float) -> None:
        last = self.began if self.last_pulse is None else self.last_pulse
        self.has_stalled |= now - last > STALL_SECONDS
        self.last_pulse = now

    def beat_after(self, moment: float) -> float:
        beats = math.floor(max(0.0, moment - self.first_beat_from) / self.beat) + 1
        return self.first_beat_from + beats * self.beat


@dataclass(frozen=True)
class Cover:
    """What could have happened, for all that the other side knows."""

    kind: str
    """Stretches of one kind are made to look alike."""
    jobs: int
    thoughts: int
    """How many of the jobs could have taken long."""
    is_routine: bool = False


def cover_for_terrorist(bot: str, before: View, actions: Sequence[str]) -> Cover:
    """His draws and discards are seen by all."""
    if before.scene.phase == HIDE:
        return Cover(f"{bot} hides", 1, 1)
    verbs = [action.partition(" ")[0] for action in actions]
    jobs = HIS_DECISIONS + verbs.count("discard")
    plans_whole_turn = abilities_of(bot).terrorist == "search"
    return Cover(bot, jobs, 1 + verbs.count("draw") if plans_whole_turn else jobs)


def cover_for_team(bots: Sequence[str], public: View) -> Cover:
    """With closed hands, any of these bots may hold an event."""
    kind = " ".join(["team", *sorted(set(filter(is_own, bots)))])
    return Cover(kind, len(bots), len(bots), not is_own(kind) and is_routine(public))


def is_routine(public: View) -> bool:
    if not needs_search(public.scene):
        return True
    kinds = [fact.kind for fact in public.this_turn()[:2]]
    return public.scene.phase == ACTIONS and bool(kinds) and set(kinds) <= ROUTINE


class Padding:
    """Remembers the slowest thought of each kind."""

    def __init__(self, of_own_bots: dict[str, float]) -> None:
        self.slowest: dict[str, float] = {}
        self.of_own_bots = of_own_bots
        """All tables share it, so that what one game has learnt covers the next."""

    def allowed(self, kind: str) -> float:
        return self._book_of(kind).get(kind, 0.0)

    def learn(self, kind: str, seconds: float) -> None:
        """With room to spare, so that thoughts of about the same length add nothing."""
        if seconds > self.allowed(kind):
            self._book_of(kind)[kind] = HEADROOM * seconds

    def end_of(self, stretch: Stretch, cover: Cover, now: float) -> float:
        unit, start = stretch.beat / THOUGHTS_PER_BEAT, stretch.began + stretch.waited
        if cover.is_routine and now <= (routine_end := start + stretch.beat - unit):
            return routine_end
        if not stretch.has_stalled:
            for seconds in (*stretch.thoughts, (now - start) / cover.thoughts):
                self.learn(cover.kind, seconds)
        doublings = math.ceil(math.log2(max(self.allowed(cover.kind) / unit, 0.5)))
        return max(now, start + cover.thoughts * unit * 2.0**doublings)

    def _book_of(self, kind: str) -> dict[str, float]:
        return self.of_own_bots if is_own(kind) else self.slowest
