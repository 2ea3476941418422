"""The twin test: tables that differ only in secrets send everybody else the very same bytes."""

import json
import logging
import random
import re
from types import SimpleNamespace

import pytest
from live.memory import Home
from live.wishes import Wishes
from server.harness import settled
from table.tables import INFECTION_DECK, PLAYER_DECK, his_turn, position, table_at

from fifthstrain.bots.team.planner import Planner
from fifthstrain.rules.board import CITY_IDS
from fifthstrain.table import proposals

ID = re.compile(r'"[0-9a-f]{12}"|"(?:token|share)": ?"[^"]+"')


def transcript(guest):
    """All that a guest was sent, with ids numbered as they first appear."""
    numbers = {}
    return [ID.sub(lambda id: str(numbers.setdefault(id[0], len(numbers))), m) for m in guest.heard]


class Evening:
    """Three people and a spectator, who all hear of one command before the next is sent."""

    def __init__(self, site, start):
        people = site.party_at(start, "p1", "p2", "bt", options={"countdown": 30})
        self.everybody = settled(*people, site.visit(people[0].table))
        self.ada, self.ben, self.eve, self.watcher = self.everybody
        self.seats = dict(zip(("p1", "p2", "bt"), people, strict=True))

    def play(self, seat, *actions):
        for action in actions:
            if action == "undo":
                self.seats[seat].do("undo")
            else:
                self.seats[seat].play(action, seat)

    def sync(self):
        settled(*self.everybody)

    def reach(self, seat):
        for guest in self.everybody:
            guest.until(lambda guest=guest: guest.game["table"]["to_move"] == seat)

    def pry(self, guest, seat):
        """Ask whatever might be answered differently."""
        for action in (
            "capture",
            "end p1",
            "drive seoul",
            "discard cairo",
            "event airlift lima p1",
        ):
            assert guest.ask("play", seat=seat, action=action)["type"] == "refused"
        guest.ask("undo", state=guest.game["state"] + 1)
        guest.ask("routes", seat=seat, city="beijing")
        self.everybody += (late := guest.again(),)
        return late


def test_his_city_hand_drives_and_flight_and_the_decks_order_tell_the_others_nothing(site):
    def evening(him, hand, first_turn, flight, order):
        decks = {
            "player_deck": PLAYER_DECK[:2] + PLAYER_DECK[2:][::order],
            "infection_deck": INFECTION_DECK[:2] + INFECTION_DECK[2:][::order],
        }
        e = Evening(site, his_turn(him=him, his_hand=hand, **decks))
        e.play("bt", *first_turn)
        late = e.pry(e.ada, "p1")
        e.play("bt", flight, "end")
        e.reach("p2")
        e.play("p2", "treat blue", "undo", "drive miami", "end")
        e.reach("bt")
        e.play("bt", "draw")
        e.ben.do("ping")
        e.ben.do("propose", motion="take-back")
        for voter in (e.ada, e.eve):
            voter.do("answer", question=e.ben.room["vote"]["id"], yes=True)
        e.sync()
        return [transcript(guest) for guest in (e.ada, e.ben, e.watcher, late, e.eve)]

    one = evening("seoul", ["cairo", "paris"], [], "direct cairo", 1)
    drives = ["drive karachi", "undo", "drive baghdad", "drive cairo"]
    other = evening("riyadh", ["cairo", "london"], drives, "charter sydney", -1)
    assert one[:-1] == other[:-1]
    assert one[-1] != other[-1]


def test_a_forecast_and_closed_hands_tell_him_and_the_spectators_nothing(site):
    def evening(hand, deck, stacked, step):
        start = position(["forecast", "atlanta"], hand, closed_hands=True, player_deck=deck)
        e = Evening(site, start)
        e.play("p1", "event forecast", *(f"stack {card}" for card in stacked))
        e.play("p1", step)
        e.ben.do("ping")
        e.ben.do("answer", question=e.ben.game["consent"]["id"], yes=True)
        e.ada.do("ping")
        e.play("p1", "end")
        late = e.pry(e.eve, "bt")
        for guest in (e.ada, e.ben):
            settled(guest)[0].do("pass", turn=True)
        e.reach("bt")
        return [transcript(guest) for guest in (e.eve, e.watcher, late, e.ada)]

    top, rest = INFECTION_DECK[:2], INFECTION_DECK[2:6]
    one = evening(["airlift"], PLAYER_DECK, top + rest, "give atlanta p2")
    other = evening(["paris"], PLAYER_DECK[::-1], top + rest[::-1], "give atlanta p2")
    assert one[:-1] == other[:-1]
    assert one[-1] != other[-1]


def overheard(start, seats, evening):
    """What the terrorist and a spectator hear in each half second, on a clock of the test's."""
    home = Home(workers=Wishes("event airlift lima p1", "event airlift lima p2"))

    async def story():
        table, *people = table_at(start, **seats)
        *team, eve = await home.seat(table, *people)
        listeners, counts = (eve, await home.visit(table.id)), []
        for tick in range(120):
            await evening(tick, *team)
            await home.clock.run_for(0.5)
            counts.append([len(page.heard) for page in listeners])
        assert eve.game["table"]["to_move"] == "bt"
        texts = [[json.dumps(message) for message in page.heard] for page in listeners]
        return counts, [transcript(SimpleNamespace(heard=heard)) for heard in texts]

    return home.run(story)


@pytest.mark.parametrize("holds", [False, True])
@pytest.mark.parametrize("ending", ["no", "withdrawal", "silence", "absence"])
def test_with_closed_hands_a_question_about_an_event_changes_nothing_for_him(ending, holds):
    def heard(card):
        async def evening(tick, ada, ben):
            if tick == 0:
                await ada.play("end")
                await ben.do("hold", on=holds)
            if tick == 3 and card == "airlift":
                await ben.play("event airlift lima p1", "p2")
                assert ada.game["consent"]["yours"]
            if tick == 6 and ending == "absence":
                ada.leave()
            if tick == 6 and card == "airlift" and ending in ("no", "withdrawal"):
                page = ada if ending == "no" else ben
                await page.do("answer", question=page.game["consent"]["id"], yes=False)
            if tick == 80 and holds:
                await ben.do("hold", on=False)

        return overheard(position([], [card], closed_hands=True), {}, evening)

    assert heard("airlift") == heard("paris")


@pytest.mark.parametrize("bot", ["p1", "p2"])
def test_with_closed_hands_a_bot_does_not_wait_for_consent_to_an_event(bot):
    async def evening(tick, ada):
        if tick == 0 and bot == "p2":
            await ada.play("end")

    def heard(card):
        start = position(**{bot: [card]}, closed_hands=True, cities=("lima", "lima"))
        start["team"][bot == "p1"]["city"] = "atlanta"
        return overheard(start, {"p1": "Ada", "p2": "Ada", bot: "easy"}, evening)

    assert heard("airlift") == heard("paris")


@pytest.fixture
def talk_before_a_bots_turn(monkeypatch):
    """Ada has played her turn, and wishes in Eve's. It ends with the bot's question to Ada.

    Gives what Ada, Eve and a spectator have heard, and how much the bot has had to think.
    """
    monkeypatch.setattr(proposals, "COSTLY", 1)
    search, thought = Planner.search, []

    def counted_search(planner, *question):
        before, found = planner.evaluations, search(planner, *question)
        thought.append(planner.evaluations - before)
        return found

    monkeypatch.setattr(Planner, "search", counted_search)

    def talk(start, wish, her_turn=(), his_drives=()):
        home = Home()

        async def story():
            pages = ada, eve = await home.seat(*table_at(start, p2="easy"))
            pages.append(await home.visit(ada.table))
            await ada.do("prefer", ask_first=True)
            for action in (*her_turn, "end"):
                await ada.play(action)
            await home.clock.run_for(60)
            for drive in his_drives:
                await eve.play(drive)
            await ada.do("wish", seat="p1", bot="p2", **wish)
            if his_drives:
                await eve.do("undo")
            thought.clear()
            await eve.play("end")
            await home.clock.run_for(60)
            texts = [SimpleNamespace(heard=list(map(json.dumps, page.heard))) for page in pages]
            heard = dict(zip(("ada", "eve", "watcher"), map(transcript, texts), strict=True))
            question = eve.game["mates"]["proposal"]
            return SimpleNamespace(**heard, thought=thought.copy(), question=question)

        return home.run(story)

    return talk


FIRE = {city: {"blue": 3} for city in ("washington", "chicago", "montreal")}
AWAY = {"kind": "meet", "city": "kinshasa"}
LONG_DECK = [city for city in CITY_IDS if city not in ("cairo", "tehran", "algiers", "kinshasa")]


def test_what_a_bot_says_of_a_wish_tells_him_nothing_of_closed_hands(talk_before_a_bots_turn):
    def talk(hand, order):
        deck = LONG_DECK[::order]
        start = position([], hand, closed_hands=True, cubes=FIRE, player_deck=deck)
        return talk_before_a_bots_turn(start, AWAY)

    one, other = talk(["kinshasa", "cairo"], 1), talk(["tehran", "algiers"], -1)
    assert (one.eve, one.watcher, one.thought) == (other.eve, other.watcher, other.thought)
    assert one.question["warning"]
    assert one.ada != other.ada


def test_what_a_bot_says_of_a_wish_tells_him_nothing_of_a_forecast(talk_before_a_bots_turn):
    def talk(order):
        deck = ["tokyo", "lagos", "chicago", "washington", "delhi", "moscow", "riyadh"]
        decks = {"player_deck": LONG_DECK, "infection_deck": deck}
        start = position(["forecast"], cubes=FIRE, outbreaks=4, **decks)
        stacked = [f"stack {card}" for card in deck[:2] + deck[2:6][::order]]
        return talk_before_a_bots_turn(start, AWAY, ["event forecast", *stacked])

    one, other = talk(1), talk(-1)
    assert (one.eve, one.watcher, one.thought) == (other.eve, other.watcher, other.thought)
    assert one.question["warning"]
    assert one.ada != other.ada


def test_a_bot_that_hunts_him_tells_the_team_nothing_of_his_city(talk_before_a_bots_turn):
    def talk(him, drives, order):
        deck = LONG_DECK[:2] + LONG_DECK[2:][::order]
        start = position(him=him, cubes=FIRE, player_deck=deck)
        return talk_before_a_bots_turn(start, {"kind": "hunt"}, his_drives=drives)

    one, other = talk("seoul", [], 1), talk("essen", ["drive london", "drive new-york"], -1)
    assert (one.ada, one.watcher, one.thought) == (other.ada, other.watcher, other.thought)
    assert one.question["steps"]
    assert one.eve != other.eve


@pytest.mark.parametrize("seed", range(4))
def test_random_unseen_drives_send_nothing(site, seed):
    def evening(rng):
        e = Evening(site, his_turn(him=rng.choice(["seoul", "chennai", "kinshasa"])))
        for mover in ("p2", "p1", "p2"):
            for _ in range(rng.randrange(4)):
                legal = e.eve.game["choices"]["bt"]["legal"]
                far = [a["text"] for a in legal if a["verb"] == "drive" and a["city"] != "atlanta"]
                e.play("bt", rng.choice(far), *["undo"] * rng.randrange(2))
            e.play("bt", "end")
            e.reach(mover)
            e.play(mover, "end")
            e.reach("bt")
        return [transcript(guest) for guest in (e.ada, e.ben, e.watcher)]

    assert evening(random.Random(seed)) == evening(random.Random(-1 - seed))


def test_consent_requests_and_hints_go_to_their_addressee_alone(site):
    e = Evening(site, position(["atlanta"]))
    before = [len(guest.heard) for guest in (e.eve, e.watcher)]
    e.ada.do("hint")
    e.play("p1", "give atlanta p2")
    e.ben.do("ping")
    e.ben.do("answer", question=e.ben.game["consent"]["id"], yes=False)
    e.sync()
    assert [len(guest.heard) - 1 for guest in (e.eve, e.watcher)] == before
    assert not any("advice" in message for message in e.ben.heard)


def test_a_bot_terrorists_turn_comes_in_one_piece(site):
    (ada,) = site.party_at(position(), "p1", bots={"p2": "server.own_bots:Idle", "bt": "random"})
    ada.play("end")
    ada.until(lambda: ada.game["table"]["active"] == "p2")
    games = [json.loads(message).get("game") for message in ada.heard]
    assert [game["table"]["to_move"] for game in games if game].count("bt") == 1


def test_the_curtain_keeps_his_side_off_the_page_also_after_a_reload(site):
    me = site.table({"p1": "me", "p2": "me", "bt": "me"}, setup={"events": []})
    assert me.game["curtain"] == {"down": True, "side": "terrorist"}
    assert me.refusal("play", seat="bt", action="start seoul") == "table.curtain-down"
    me.do("curtain", side="terrorist")
    me.play("start seoul")
    for screen in (me, me.again()):
        assert screen.game["curtain"] == {"down": True, "side": "team"}
        assert screen.game["table"] == site.visit(me.table).game["table"]
        assert screen.game["choices"] == {}
        assert "sneak" not in [fact["kind"] for fact in screen.facts]
    me.do("curtain", side="team")
    assert list(me.game["choices"]) == ["p1", "p2"]
    assert me.game["table"]["terrorist"]["city"] is None
    assert not me.game["can_undo"]


def test_seed_and_record_are_refused_until_the_game_is_over(site):
    me = site.table({"p1": "me", "p2": "me", "bt": "random"}, seed="a chosen seed")
    assert site.visit(me.table).room["known_deal"]
    assert me.room["share"] is None
    for guess in (me.table, "None", "null"):
        assert site.http.get(f"/api/replays/{guess}/record").status_code == 404
    me.until(lambda: me.game["table"]["phase"] == "actions")
    me.do("propose", motion="concede")
    assert not any("a chosen seed" in message for message in me.heard)
    record = json.dumps(me.record())
    assert "a chosen seed" in record
    assert me.table not in record


def test_tokens_are_stored_hashed_and_never_logged(own_site, tmp_path, caplog):
    caplog.set_level(logging.DEBUG, "fifthstrain")
    ada, eve = own_site.party("p1", "bt", bots={"p2": "random"})
    own_site.post("/api/mine", keys=[{"table": ada.table, "token": ada.token}])
    complaint = own_site.http.post("/api/leave", json={"token": [ada.token]})
    assert complaint.status_code == 400
    stored = b"".join(file.read_bytes() for file in tmp_path.glob("tables.*"))
    assert b"Guest bt" in stored
    for token in (ada.token, eve.token):
        assert token.encode() not in stored
        assert token not in caplog.text + complaint.text
    assert not any(eve.token in message for message in ada.heard)
