import pytest
from playing import COMPILED

from fifthstrain.analysis import choices, team
from fifthstrain.bots import levels
from fifthstrain.bots.core.beam import Beam
from fifthstrain.bots.parameters import terrorist
from fifthstrain.bots.parameters.effort import Effort, LookAhead, Period, Round


@pytest.fixture
def hasty(monkeypatch):
    """The same analysis with less effort. How well it judges is for the benchmarks to say."""
    beam = Beam(8, 3, 2) if COMPILED else Beam(3, 1, 1)
    monkeypatch.setitem(levels.EFFORTS, "standard", Effort(beam.proving(500)))
    monkeypatch.setitem(
        levels.EFFORTS, "expert", Effort(beam.proving(500), (Period(LookAhead(2, 1, (Round(1),))),))
    )
    monkeypatch.setattr(terrorist, "CANDIDATES", 3)
    monkeypatch.setattr(team, "WORLDS", 1)
    monkeypatch.setattr(choices, "WORLDS", 2)
    levels.planner_for.cache_clear()
    yield
    levels.planner_for.cache_clear()
