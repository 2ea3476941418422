"""A terrorist who is out can skip to the result."""

import pytest
from live.memory import Home
from table.tables import position, table_at

from fifthstrain.table import votes
from fifthstrain.table.refusal import Refusal

OUT = {"terrorist": {"status": "out", "city": None, "hand": []}, "cured": ["purple"], "cubes": {}}


def test_the_bots_then_finish_the_game_in_no_time():
    home = Home()
    table, eve = table_at(position(**OUT), p1="easy", p2="easy", bt="Ada")

    async def evening():
        [page] = await home.seat(table, eve)
        await home.clock.run_for(3)
        assert page.room["stage"] == "playing"
        await page.do("hurry")
        await home.clock.run_for(1)
        return page.room

    room = home.run(evening)
    assert room["outcome"]["winner"] in ("team", "nobody")
    assert room["options"]["pace"] == "normal"


@pytest.mark.parametrize(("given", "mate"), [({}, "easy"), (OUT, "Ada")])
def test_not_while_he_is_in_play_or_a_person_plays_on(given, mate):
    table, *people = table_at(position(**given), p1=mate, p2="easy", bt="Eve")
    for person in people:
        with pytest.raises(Refusal, match="cannot-hurry"):
            votes.hurry(table, person)
