"""The twin test: tables that differ only in secrets send everybody else the very same bytes."""

import json
import logging
import random
import re

import pytest
from server.harness import settled
from table.tables import INFECTION_DECK, PLAYER_DECK, his_turn, position

ID = re.compile(r'"[0-9a-f]{12}"|"(?:token|share)":"[^"]+"')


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
