"""The deal of the day, and the result that each person takes home."""

import asyncio

import pytest
from live.memory import Home
from table.tables import play, position, table_at

from fifthstrain.live import daily
from fifthstrain.table.refusal import Refusal

DAY = "2027-01-15"  # by the tests' clock, it is 8 o'clock UTC then
ALONE = {"p1": "me", "p2": "me", "bt": "easy-ghost"}


def first_round(date):
    home = Home()

    async def story():
        page = await home.visit(**await home.ask("daily", date=date))
        await home.clock.run_for(30)
        await page.do("prefer", stops="epidemics")
        await page.play("end")
        await home.clock.run_for(60)
        stored = await home.store.read(page.table)
        return stored.table().game.position()

    return home.run(story)


def test_a_date_gives_the_same_game_in_any_home_and_in_any_release():
    position = first_round(DAY)
    assert position == first_round(DAY) != first_round("2027-01-14")
    assert [player["role"] for player in position["team"]] == ["field-operative", "medic"]


@pytest.mark.parametrize("request_name", ["daily", "daily-bots"])
def test_tomorrows_deal_is_not_out(request_name):
    home = Home()
    with pytest.raises(Refusal, match=r"results\.too-early"):
        home.run(lambda: home.ask(request_name, date="2027-01-16"))


def test_the_bots_results_do_not_depend_on_where_a_piece_ends(monkeypatch):
    def results(seconds):
        monkeypatch.setattr(daily, "PIECE_SECONDS", seconds)
        monkeypatch.setattr(daily, "BOTS", ("easy", "standard"))
        home = Home()

        async def story():
            while None in (found := (await home.ask("daily-bots", date=DAY))["results"]).values():
                pass
            return found, len(home.workers.jobs)

        return home.run(story)

    (whole, few), (piecemeal, many) = results(600), results(0)
    assert whole == piecemeal
    assert few == 2 < many


def result_after(request, *commands, **body):
    home = Home()

    async def story():
        key = await home.ask(request, **body)
        page = await home.visit(**key)
        await home.clock.run_for(30)
        assert "result" not in page.room
        for kind, fields in (*commands, ("propose", {"motion": "concede"})):
            await page.do(kind, **fields)
        (listed,) = (await home.ask("mine", keys=[key]))["tables"]
        assert listed.get("result") == page.room.get("result")
        assert "result" not in (await home.visit(page.table)).room
        return listed.get("result")

    return home.run(story)


def test_a_result_names_side_level_and_roles():
    result = result_after("tables", seats=ALONE, setup={"roles": ["medic", "scientist"]})
    assert (result["side"], result["won"], result["opponent"]) == ("team", False, "easy")
    assert (result["roles"], result["caveats"]) == (["medic", "scientist"], [])


def test_a_result_says_what_was_not_plain():
    def caveats(*commands, **body):
        return result_after("tables", *commands, seats=ALONE, **body)["caveats"]

    assert caveats(seed="7") == ["known-deal"]
    assert caveats(setup={"events": []}) == ["variant"]
    assert caveats(("assign", {"seat": "bt", "bot": "gentle"})) == ["handover"]
    assert result_after("guides", guide="team") is None


def test_advice_counts_when_it_is_given_and_not_when_it_is_allowed():
    allow = "configure", {"options": {"hints": True, "chance": True}}
    assert result_after("daily", allow, date=DAY)["caveats"] == []
    assert result_after("daily", allow, ("hint", {}), date=DAY)["caveats"] == ["advice"]


def test_a_result_says_whether_the_page_has_ever_deduced():
    neither = {"overlay": False, "counter": False}

    def deduced(options, *changes):
        commands = [("configure", {"options": change}) for change in changes]
        return result_after("tables", *commands, seats=ALONE, options=options)["deduced"]

    assert not deduced(neither, {"pace": "fast"})
    assert deduced({"overlay": False})
    assert deduced({}, neither)
    assert deduced(neither, {"overlay": True}, neither)


def test_the_running_chance_is_advice_for_a_player_and_no_rival_learns_of_it():
    home = Home()

    async def story():
        page = await home.visit(**await home.ask("tables", seats=ALONE, options={"chance": True}))
        guest = await home.visit(page.table)
        for asker, caveats in (guest, []), (page, ["advice"]):
            question = asker.connection.receive('{"type": "chance", "id": 99}')
            await asyncio.gather(question, home.clock.run_for(30))
            assert page.room["terms"]["caveats"] == caveats
        await guest.do("join", name="Eve")
        await page.do("assign", seat="bt", person=guest.room["you"]["id"])
        assert "terms" not in page.room | guest.room

    home.run(story)


def test_a_story_keeps_the_order_of_the_milestones_and_nothing_else():
    hand = ["chicago", "london", "montreal", "paris"]
    deck = ["tokyo", "lima", "lagos"]
    start = position(hand, cubes={"tokyo": {"red": 3}}, infection_deck=deck)
    table, *_ = table_at(start)
    play(table, f"cure blue {' '.join(hand)}", "end")
    table.play("p1", "continue", by_person=False)
    table.finish({"winner": "terrorist", "reason": "conceded"})
    assert table.room.game.story == ("cure", "outbreak")


def test_a_rematch_of_the_deal_of_the_day_has_hints_again():
    home = Home()

    async def story():
        page = await home.visit(**await home.ask("daily", date=DAY))
        await page.do("propose", motion="concede")
        await page.do("rematch")
        following = await home.visit(page.room["rematch"], page.token)
        return page.room["options"]["hints"], following.room["options"]["hints"]

    assert home.run(story) == (False, True)
