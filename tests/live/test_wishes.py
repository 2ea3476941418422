"""Wishes, warnings and a bot's question before it plays, at live tables with real bots."""

import pytest
from live.memory import Home
from table.tables import position, table_at

from fifthstrain.live import limits
from fifthstrain.rules.board import CITY_IDS
from fifthstrain.table import talk

MEET = {"kind": "meet", "seat": "p1", "bot": "p2", "city": "algiers"}
KEEP = {"kind": "keep", "seat": "p1", "bot": "p2", "colour": "black"}
BLACKS = ["algiers", "cairo", "tehran"]
CALM = ["essen", "milan", "madrid", "osaka", "manila", "taipei", "sydney", "lima", "paris", "seoul"]
LONG_DECK = [city for city in CITY_IDS if city not in BLACKS]


@pytest.fixture
def costs(monkeypatch):
    """What wishes are said to cost, turn after turn. The last figure stays."""
    figures = [0]

    def cost_of_wishes(*_):
        return figures.pop(0) if len(figures) > 1 else figures[0]

    monkeypatch.setattr("fifthstrain.live.outlines.cost_of_wishes", cost_of_wishes)
    return figures


def evening(story, start=None, **seats):
    """Ada sits at p1, in Algiers, and a bot at p2. Eve is the terrorist."""
    start = start or position([], BLACKS, cities=("algiers", "atlanta"), player_deck=CALM)
    home = Home()

    async def main():
        await story(home, *await home.seat(*table_at(start, **{"p2": "easy"} | seats)))

    home.run(main)


async def to_next_turn(home, ada, eve):
    """Ends whichever turn is a person's, and lets the bot play as far as it goes by itself."""
    if ada.game["table"]["to_move"] == "p1":
        await ada.play("end")
        await home.clock.run_for(30)
    await eve.play("end")
    await home.clock.run_for(30)


def said(page):
    remarks = [message["remarks"] for message in page.heard if "remarks" in message]
    return [(remark["kind"], remark["words"]["key"]) for remark in remarks[-1]] if remarks else []


def proposal(page):
    return page.game["mates"]["proposal"]


def bot_of(page):
    return page.game["table"]["team"][1]


def test_a_bot_promises_nothing_that_takes_a_persons_event():
    """With Ada's Airlift it could treat the last purple, and then find the last cure."""

    async def story(home, ada, eve):
        await to_next_turn(home, ada, eve)
        [(kind, aim)] = said(ada)
        assert kind == "plan"
        assert aim != "intent.cure"

    blues = ["essen", "london", "madrid", "milan", "montreal"]
    late = {"cured": ["yellow", "black", "red"], "player_deck": CALM[3:]}
    evening(story, position(["airlift"], blues, cities=("lima", "santiago"), **late), p2="standard")


def test_a_bot_brings_its_cards_to_a_meeting_and_its_plan_stays(costs):
    async def story(home, ada, eve):
        await ada.do("wish", **MEET)
        assert eve.game["mates"]["wishes"] == [MEET]
        await to_next_turn(home, ada, eve)
        assert bot_of(ada)["city"] == "algiers"
        assert set(BLACKS) < set(bot_of(ada)["hand"])
        assert ada.game["mates"]["wishes"] == [MEET]
        await to_next_turn(home, ada, eve)
        assert ada.game["mates"]["wishes"] == []
        await ada.play("drive paris")
        await ada.play("drive algiers")
        await ada.do("undo")
        assert ada.game["plans"]["p2"]["key"] == "wish.plan.meet-there"
        late = await home.visit(ada.table)
        assert [kind for kind, _ in said(late)] == ["wished", "plan", "met"]
        assert said(ada) == said(eve) == said(late)

    evening(story)


def test_a_remark_stands_at_the_same_place_in_each_sides_log(costs):
    async def story(home, ada, eve):
        await ada.play("end")
        await home.clock.run_for(30)
        await eve.play("drive tokyo")
        await ada.do("wish", **KEEP)
        for page in (ada, eve):
            assert page.heard[-1 - (page is ada)]["remarks"][0]["at"] == len(page.facts)
        assert len(eve.facts) > len(ada.facts)

    evening(story)


def test_a_new_errand_replaces_the_old_and_kept_colours_add_up():
    async def story(home, ada, eve):
        hunt, red = {"kind": "hunt", "seat": "p1", "bot": "p2"}, KEEP | {"colour": "red"}
        for wish in (MEET, KEEP, KEEP, red, hunt):
            await ada.do("wish", **wish)
        await ada.do("wish", **MEET, on=False)  # from a tab that is behind
        assert ada.game["mates"]["wishes"] == [KEEP, red, hunt]
        await ada.do("wish", **KEEP, on=False)
        assert ada.game["mates"]["wishes"] == [red, hunt]

    evening(story)


def test_what_cannot_be_wished_says_why():
    async def story(home, ada, eve):
        for page, wish, reason in [
            (eve, MEET, "table.not-your-seat"),
            (eve, MEET | {"seat": "bt"}, "wish.no-mate"),
            (ada, MEET | {"bot": "bt"}, "wish.no-mate"),
            (ada, MEET | {"bot": "p1"}, "wish.no-mate"),
            (ada, MEET | {"city": "narnia"}, "wish.unclear"),
            (ada, KEEP | {"colour": "purple"}, "wish.unclear"),
            (ada, KEEP | {"city": "paris"}, "wish.unclear"),
            (ada, KEEP, "wish.needless.keep"),
            (ada, MEET | {"city": "atlanta"}, "wish.needless.meet"),
            (ada, MEET | {"kind": "treat"}, "wish.needless.treat"),
        ]:
            await home.clock.run_for(5)
            assert (await page.ask("wish", **wish))["reason"]["key"] == reason
        assert said(ada) == []

    evening(story, position(cured=["black"]))


def test_a_bot_that_cannot_plan_takes_no_wishes():
    async def story(home, ada, eve):
        assert "mates" not in ada.game
        assert (await ada.ask("wish", **MEET))["reason"]["key"] == "wish.no-mate"

    evening(story, p2="random")


def test_an_undo_brings_back_the_wish_that_the_move_had_met():
    async def story(home, ada, eve):
        treat = MEET | {"kind": "treat", "city": "atlanta"}
        await ada.do("wish", **treat)
        await ada.play("treat blue")
        await ada.play("treat blue")
        assert (ada.game["mates"]["wishes"], said(ada)[-1][0]) == ([], "met")
        await ada.do("undo")
        assert (ada.game["mates"]["wishes"], said(ada)[-1][0]) == ([treat], "wished")

    evening(story, position())


def test_a_wish_ends_when_its_seat_changes_hands():
    async def story(home, ada, eve):
        await ada.do("wish", **MEET)
        await ada.do("assign", seat="p2", bot="standard")
        assert (ada.game["mates"]["wishes"], said(ada)[-1][0]) == ([], "withdrawn")

    evening(story)


def test_a_bot_warns_of_a_wish_that_leaves_three_cities_to_break_out():
    async def story(home, ada, eve):
        await ada.do("wish", **MEET | {"city": "beijing"})
        await to_next_turn(home, ada, eve)
        assert proposal(ada)["warning"]["details"]["points"] >= 5
        assert (ada.game["waiting_for"], ada.game["waiting"]) == ("answer", ["p1"])
        assert bot_of(ada)["city"] == "chicago"
        await ada.do("wish", **MEET | {"city": "beijing"}, on=False)
        await home.clock.run_for(30)
        assert ada.game["table"]["to_move"] == "bt"
        assert "montreal" not in ada.game["table"]["cubes"]

    cubes = {city: {"blue": 3} for city in ("washington", "montreal", "new-york")}
    cities = "beijing", "chicago"
    evening(story, position(cities=cities, cubes=cubes, outbreaks=6, player_deck=LONG_DECK))


@pytest.mark.parametrize(("turns", "warned"), [([4, 5, 4], [5]), ([8, 12, 13], [8, 13])])
def test_an_accepted_cost_is_brought_up_again_only_when_it_has_grown_much(costs, turns, warned):
    costs[:] = turns

    async def story(home, ada, eve):
        await ada.do("prefer", always_allow=True)
        await ada.do("wish", **KEEP)
        warnings = []
        for turn in range(3):
            if turn:
                await to_next_turn(home, ada, eve)
            await to_next_turn(home, ada, eve)
            if asked := proposal(ada):
                warnings.append(asked["warning"]["details"]["points"])
                await ada.do("agree", question=asked["id"])
                await home.clock.run_for(30)
        assert warnings == warned

    decks = {"player_deck": LONG_DECK, "infection_deck": LONG_DECK, "infection_discard": []}
    evening(story, position([], BLACKS, cities=("sydney", "atlanta"), **decks))


def test_asked_to_a_bot_waits_and_then_plays_what_it_has_shown():
    async def story(home, ada, eve):
        await ada.do("prefer", ask_first=True)
        await to_next_turn(home, ada, eve)
        asked = proposal(ada)
        assert asked == proposal(eve)
        assert (asked["warning"], ada.game["table"]["actions_left"]) == (None, 4)
        assert (await eve.ask("agree", question=asked["id"]))["type"] == "refused"
        await ada.do("agree", question=asked["id"])
        assert (await ada.ask("agree", question=asked["id"]))["type"] == "refused"
        await home.clock.run_for(30)
        history = (await home.registry.find(ada.table)).table.history
        played = [move.action for move in history if move.seat == "p2"]
        assert played[: played.index("end") + 1] == [s["action"]["text"] for s in asked["steps"]]

    evening(story)


def test_a_wish_answers_the_question_with_a_new_plan_and_the_switch_lets_the_bot_go(costs):
    async def story(home, ada, eve):
        await ada.do("prefer", ask_first=True)
        await to_next_turn(home, ada, eve)
        first = proposal(ada)
        await ada.do("wish", **MEET)
        assert proposal(ada)["steps"][-2]["action"]["city"] == "algiers"
        assert (await ada.ask("agree", question=first["id"]))["type"] == "refused"
        await ada.do("prefer", ask_first=False)
        await home.clock.run_for(30)
        assert bot_of(ada)["city"] == "algiers"

    evening(story)


def test_a_bot_asks_anew_when_it_runs_into_the_terrorist(costs):
    async def story(home, ada, eve):
        await ada.do("prefer", ask_first=True)
        await ada.do("wish", **MEET)
        await to_next_turn(home, ada, eve)
        await ada.do("agree", question=proposal(ada)["id"])
        await home.clock.run_for(30)
        assert bot_of(ada)["city"] == "new-york"
        assert proposal(ada)["steps"]

    evening(story, position(cities=("algiers", "atlanta"), him="new-york"))


@pytest.mark.parametrize("cost", [0, 20])
def test_nobody_waits_for_the_go_ahead_of_somebody_who_has_left(costs, cost):
    costs[:] = [cost]

    async def story(home, ada, eve):
        await ada.do("prefer", ask_first=True)
        await ada.do("wish", **MEET)
        await to_next_turn(home, ada, eve)
        ada.leave()
        await home.clock.run_for(limits.ABSENT_SECONDS + 60)
        assert eve.game["table"]["to_move"] == "bt"
        assert eve.game["mates"]["wishes"] == ([] if cost else [MEET])

    evening(story)


def test_wishes_and_an_open_question_outlast_a_restart(costs):
    costs[:] = [20]

    async def story(home, ada, eve):
        await ada.do("wish", **MEET)
        await to_next_turn(home, ada, eve)
        room = (await home.registry.find(ada.table)).table.room
        assert room.now.proposal
        assert (await home.store.read(ada.table)).table().room == room

    evening(story)


def test_a_flood_of_wishes_is_slowed_and_the_oldest_remarks_go(monkeypatch):
    monkeypatch.setattr(talk, "MOST_REMARKS", 3)

    async def story(home, ada, eve):
        replies = [await ada.ask("wish", **KEEP, on=turn % 2 == 0) for turn in range(30)]
        assert replies[-1]["reason"]["key"] == "table.too-fast"
        assert len(said(ada)) == 3

    evening(story)
