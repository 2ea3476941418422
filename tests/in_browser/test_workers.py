"""The site has one worker for all that takes long."""

import asyncio
import pickle

from live.memory import ManualClock
from looping import run_in_new_loop

from fifthstrain import Game, Setup
from fifthstrain.in_browser.workers import BrowserWorkers
from fifthstrain.live.jobs import Advise, Attempt, ChooseMove, RateView

VIEW = Game.new(Setup(), 1).view("bt")
MOVE = ChooseMove("move", "expert", "1", VIEW, [])


def started(story):
    """Each job that reaches the worker, where it takes a second, and when."""
    clock, jobs = ManualClock(), []

    async def think(job):
        jobs.append((pickle.loads(job).table, clock.now))
        await clock.sleep(1)
        return pickle.dumps(Attempt(None))

    async def main():
        workers, tasks = BrowserWorkers(think), []

        async def ask(job):
            tasks.append(asyncio.create_task(workers.run(job)))
            await clock.settle()
            return tasks[-1]

        await story(workers, ask, clock)
        await clock.run_for(9)

    run_in_new_loop(main())
    return jobs


def test_a_move_passes_the_questions_and_one_whose_asker_has_gone_is_dropped():
    async def story(workers, ask, clock):
        running, waiting, _ = [await ask(RateView(name, VIEW, None)) for name in "abc"]
        await ask(MOVE)
        running.cancel()
        waiting.cancel()

    assert started(story) == [("a", 0), ("move", 1), ("c", 2)]


def test_no_answer_shows_when_secret_thinking_has_really_ended():
    async def story(workers, ask, clock):
        with workers.reserved_for(MOVE):
            await ask(MOVE)
            await ask(RateView("chance", VIEW, None))
            await clock.run_for(5)

    assert started(story) == [("move", 0), ("chance", 5)]


def test_the_worker_is_woken_once_and_a_quick_hint_does_not_wait_for_it():
    async def story(workers, ask, clock):
        workers.warm_up()
        workers.warm_up()
        view = Game.new(Setup(challenges=()), 1).view("p1")
        assert (await ask(Advise("quick", view, level="standard"))).result()["steps"]
        await ask(Advise("expert", view))

    assert started(story) == [("", 0), ("expert", 1)]
