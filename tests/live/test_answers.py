"""Which questions reach a worker."""

import asyncio
import json

import pytest
from live.memory import Home, InlineWorkers
from table.tables import his_turn, position, table_at

from fifthstrain.live.jobs import Advise


class Stalled(InlineWorkers):
    """It answers when the test lets it."""

    def __init__(self):
        super().__init__()
        self.go, self.dropped = asyncio.Event(), []

    async def run(self, job):
        self.jobs.append(job)
        try:
            await self.go.wait()
        except asyncio.CancelledError:
            self.dropped.append(job)
            raise
        return len(self.jobs)


async def put(page, kind, number):
    state = {"state": page.game["state"]} if kind == "hint" else {}
    await page.connection.receive(json.dumps({"type": kind, "id": number, **state}))
    await page.home.clock.settle()


def reply(page, number):
    return next(message for message in page.heard if message.get("id") == number)


def test_equal_estimates_are_worked_out_once_for_whoever_stays():
    home = Home(workers=Stalled())

    async def story():
        asks = [asyncio.create_task(home.ask("estimate", setup={"team": n})) for n in [2] * 9 + [3]]
        await home.clock.settle()
        for ask in [*asks[:8], asks[9]]:
            ask.cancel()
        await home.clock.settle()
        home.workers.go.set()
        assert await asks[8] == await home.ask("estimate", setup={"team": 2})

    home.run(story)
    assert [job.setup.team for job in home.workers.jobs] == [2, 3]
    assert [job.setup.team for job in home.workers.dropped] == [3]


def test_a_hint_is_shared_by_a_seats_windows_but_with_no_other_table():
    home = Home(workers=Stalled())

    async def story():
        (page,), (twin,) = [await home.seat(*table_at(position(), p2="Ada")[:2]) for _ in range(2)]
        window = await home.visit(page.table, page.token)
        for each in (page, window, twin):
            await put(each, "hint", 70)
        assert [job.table for job in home.workers.jobs] == [page.table, twin.table]
        page.leave()
        twin.leave()
        await home.clock.settle()
        assert [job.table for job in home.workers.dropped] == [twin.table]
        home.workers.go.set()
        await home.clock.settle()
        assert reply(window, 70)["type"] == "done"

    home.run(story)


@pytest.mark.parametrize(("mate", "is_counted_on"), [("Ben", True), ("easy", False)])
def test_a_hint_counts_on_a_persons_event_but_not_on_a_bots(mate, is_counted_on):
    """A win: treat the last purple, be lifted to Atlanta, and find the last cure."""
    late = {"cured": ["yellow", "black", "red"], "player_deck": ["osaka", "tokyo"]}
    blues = ["essen", "london", "madrid", "milan"]
    start = position(blues, ["airlift"], cities=("santiago", "lima"), actions_left=2, **late)
    home = Home()

    async def story():
        page, *_ = await home.seat(*table_at(start, p2=mate))
        advice = (await page.do("hint", quick=True))["advice"]
        assert ("airlift" in str(advice["steps"])) == is_counted_on

    home.run(story)


def test_neither_side_queues_behind_the_others_hint():
    table, *_ = table_at(position())
    assert Advise("", table.view("team")).lane != Advise("", table.view("terrorist")).lane


def test_a_seat_that_has_moved_on_leaves_no_queue_of_old_hints():
    home = Home(workers=Stalled())

    async def story():
        (page,) = await home.seat(*table_at(position(), p2="Ada")[:2])
        await put(page, "hint", 70)
        await page.play("treat blue")
        await put(page, "hint", 71)
        assert home.workers.dropped == home.workers.jobs[:1]
        assert reply(page, 70)["reason"]["key"] == "table.stale"

    home.run(story)


@pytest.mark.parametrize(
    ("start", "person", "level", "share"),
    [(position, 0, "standard", 0.1), (his_turn, 2, "expert", 1)],
)
def test_only_the_team_has_a_quick_hint_and_it_costs_little(start, person, level, share):
    home = Home()

    async def story():
        page = (await home.seat(*table_at(start())))[person]
        assert (await page.do("hint", quick=True))["advice"]["steps"]
        assert [job.level for job in home.workers.jobs if isinstance(job, Advise)] == [level]
        allowances = home.registry.tables[page.table].hints.values()
        assert sum(each.burst - each.left for each in allowances) == pytest.approx(share)

    home.run(story)
