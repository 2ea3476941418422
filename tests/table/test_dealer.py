"""The dealer's timing, on a clock that only the test moves."""

import asyncio
from types import SimpleNamespace

import pytest
from table.tables import his_turn, played, position, table_at

from fifthstrain.table import allowance, dealer
from fifthstrain.table.thinking import Thought

BEAT = dealer.SECONDS_PER_BEAT["normal"]


class Rehearsal(dealer.Dealer):
    """Its bots play the given actions, and take so many seconds for each."""

    def __init__(self, monkeypatch, table, actions, seconds):
        self.now = 0.0
        for module in (dealer, allowance):
            monkeypatch.setattr(module, "time", SimpleNamespace(monotonic=lambda: self.now))
        monkeypatch.setattr(dealer, "asyncio", SimpleNamespace(sleep=self.sleep))
        actions = iter(actions)

        async def work(table_id, job):
            self.now += seconds
            return Thought(next(actions))

        services = SimpleNamespace(bots=["standard"], work=work)
        super().__init__(SimpleNamespace(table=table, screens=["one"], services=services))

    async def sleep(self, seconds):
        self.now += seconds

    async def wait_until(self, deadline):
        self.now = max(self.now, deadline)

    async def commit(self, change):
        change(self.live.table)

    def time_of_step(self):
        before = self.now
        assert asyncio.run(self.step())
        return self.now - before


@pytest.mark.parametrize("turn", [["end"], ["drive tokyo", "drive osaka", "drive taipei", "end"]])
def test_a_bot_terrorists_pace_does_not_depend_on_what_he_does(monkeypatch, turn):
    table, *_ = table_at(his_turn(), bt="standard")
    assert Rehearsal(monkeypatch, table, turn, 0.2).time_of_step() == BEAT
    assert played(table) == turn


@pytest.mark.parametrize("hand", [["airlift"], ["paris"]])
def test_with_closed_hands_a_bots_pondering_does_not_show(monkeypatch, hand):
    table, *_ = table_at(position([], hand, closed_hands=True), p1="standard", p2="standard")
    table.play("p1", "end", by_person=False)
    assert Rehearsal(monkeypatch, table, [None], 1.0).time_of_step() == BEAT
    assert played(table) == ["end", "continue"]


def test_bots_that_have_used_up_their_thinking_time_wait(monkeypatch):
    monkeypatch.setattr(dealer, "THINKING", (10, 0.5))
    table, *_ = table_at(position(), p1="standard")
    rehearsal = Rehearsal(monkeypatch, table, ["treat blue"] * 2, 20)
    assert [rehearsal.time_of_step() for _ in range(2)] == [20, 20 + 20]


def test_bots_rest_while_nobody_is_connected(monkeypatch):
    table, *_ = table_at(his_turn(), bt="standard")
    rehearsal = Rehearsal(monkeypatch, table, ["end"], 0)
    rehearsal.live.screens.clear()
    assert not asyncio.run(rehearsal.step())
    assert played(table) == []
