"""The puzzle of the day at a table."""

from dataclasses import replace

import pytest
from live.memory import Home
from playing import position

from fifthstrain.puzzles.puzzle import Puzzle
from fifthstrain.rules.board import CITY_IDS
from fifthstrain.table import daily
from fifthstrain.table.refusal import Refusal

DAY = "2027-01-15"
BLUES = ["chicago", "essen", "london", "madrid", "milan"]
WIN = Puzzle(
    "win",
    position(
        team=[{"role": "medic", "city": "bogota", "hand": BLUES}, {}],
        cured=["black", "red", "yellow"],
    ),
    [],
    ["p1 drive miami", "p1 drive atlanta", f"p1 cure blue {' '.join(BLUES)}"],
)
SURVIVE = Puzzle(
    "survive",
    position(
        team=[{"role": "scientist", "city": "bogota"}, {}],
        cubes={"lima": {"yellow": 3}, "tokyo": {"red": 3}},
        outbreaks=7,
        player_deck=["paris", "essen"],
        infection_deck=[city for city in CITY_IDS if city != "tokyo"],
        infection_discard=["tokyo"],
        exact_decks=True,
    ),
    [],
    ["p1 drive lima", "p1 treat yellow", "p1 end"],
)
CATCH = Puzzle(
    "catch",
    position(
        team=[{"role": "scientist", "city": "taipei"}, {}],
        terrorist={"city": "osaka"},
        phase="terrorist",
        active="p2",
    ),
    ["draw", "infect-local", "drive tokyo", "end"],
    ["p1 drive osaka", "p1 drive tokyo", "p1 capture"],
)


@pytest.fixture
def tried(monkeypatch):
    """What the page knows of the puzzle after these moves and commands."""

    def run(puzzle, *steps):
        monkeypatch.setattr(daily, "puzzle_of", lambda _: puzzle)
        home = Home()

        async def story():
            page = await home.visit(**await home.ask("puzzles", date=DAY))
            for step in steps:
                await (page.play(step) if isinstance(step, str) else page.do(step[0], **step[1]))
            stored = await home.store.read(page.table)
            assert stored.table().room.game.is_solved == page.room["puzzle"]["solved"]
            ruling = page.room["puzzle"]["ruling"]
            return page.room["puzzle"] | {"ruling": ruling and ruling["key"], "page": page}

        return home.run(story)

    return run


def moves_of(puzzle):
    return [step.removeprefix("p1 ") for step in puzzle.answer]


@pytest.mark.parametrize("puzzle", [WIN, SURVIVE, CATCH], ids=lambda puzzle: puzzle.goal)
def test_a_turn_that_misses_is_not_ended_and_can_be_mended(tried, puzzle):
    missed = tried(puzzle, "end")
    assert (missed["solved"], missed["tries"], missed["answer"]) == (False, 1, [])
    assert missed["ruling"].startswith("puzzle.missed.")
    assert missed["page"].game["table"]["actions_left"] == 4
    solved = tried(puzzle, "end", *moves_of(puzzle))
    assert (solved["solved"], solved["tries"]) == (True, 2)
    assert solved["ruling"] == f"puzzle.solved.{puzzle.goal}"


def test_another_right_answer_is_accepted(tried):
    assert tried(WIN, "drive mexico-city", "drive miami", *moves_of(WIN)[1:])["solved"]
    assert tried(SURVIVE, "drive mexico-city", *moves_of(SURVIVE))["solved"]


def test_a_draw_is_judged_by_every_card_that_could_come_and_names_the_fatal_one(tried):
    ruling = tried(SURVIVE, "drive miami", "end")["page"].room["puzzle"]["ruling"]
    assert ruling["details"] == {"city": "lima"}


def test_a_lucky_catch_is_no_answer(tried):
    staying = replace(CATCH, prelude=["draw", "infect-local", "end"])
    dawdling = ["drive manila", "drive taipei", "drive osaka", "capture"]
    lucky = tried(staying, *dawdling)
    assert (lucky["solved"], lucky["ruling"]) == (False, "puzzle.missed.lucky")
    again = tried(staying, *dawdling, ("start-over", {}), "drive osaka", "capture")
    assert (again["solved"], again["tries"]) == (True, 2)


def test_the_answer_is_sent_only_when_asked_for(tried):
    told = tried(WIN, "drive lima", ("start-over", {"with_answer": True}))
    assert [action["verb"] for action in told["answer"]] == ["drive", "drive", "cure"]
    assert told["page"].game["table"]["team"][0]["city"] == "bogota"


def test_a_puzzle_gives_no_hints_and_tomorrows_is_not_out():
    home = Home()

    async def story():
        page = await home.visit(**await home.ask("puzzles", date=DAY, options={"hints": True}))
        replies = [await page.ask("hint"), await page.ask("configure", options={"hints": True})]
        with pytest.raises(Refusal, match=r"results\.too-early"):
            await home.ask("puzzles", date="2027-01-16")
        return [reply["reason"]["key"] for reply in replies]

    assert home.run(story) == ["table.hints-off", "table.no-advice"]
