"""A friend's connection to a table in the host's tab. `test_relayed.py` adds the relays."""

import json
import random
import zlib

import pytest
from live.memory import Home, Page, patched
from playing import seeds
from table.tables import his_turn, played, position, table_at

from fifthstrain.in_browser import guests
from fifthstrain.in_browser.guests import GuestConnection, Party
from fifthstrain.live import limits
from fifthstrain.live.foresight import foresee
from fifthstrain.rules.board import CITY_IDS
from fifthstrain.table import moves
from fifthstrain.table.moves import set_unseen_drives


class Guest(Page):
    def __init__(self, party, home, table, token):
        super().__init__(home, table, token)
        self.batches = []
        self.connection = GuestConnection(party, self.hear_batch, lambda: None)

    def hear_batch(self, text):
        self.batches.append(batch := json.loads(text))
        for message in batch["messages"]:
            self.hear(json.dumps(message))


async def invited(home, table, token=None, party=None):
    guest = Guest(party or Party(home.registry, table), home, table, token)
    hello = {"type": "hello", "table": table, "token": token, "patches": True}
    await guest.connection.receive(json.dumps(hello))
    await home.clock.run_for(1)
    return guest


async def him_at(home, start):
    table, ada, *_, eve = table_at(start)
    (host,) = (await home.seat(table, ada, eve))[:1]
    return host, await invited(home, table.id, eve.name)


async def move(guest, kind, **fields):
    """One that takes a beat, which only passes while somebody else waits for the answer."""
    command = {"type": kind, "id": 99, "state": guest.game["state"], **fields}
    guest.connection.meanwhile(guest.connection.receive(json.dumps(command)))
    await guest.home.clock.run_for(1)
    return next(reply for reply in reversed(guest.heard) if reply.get("id") == 99)


def test_a_guest_reaches_its_table_and_the_rematch_and_no_other():
    home = Home()

    async def story():
        seats = {"p1": "me", "p2": "me", "bt": "easy"}
        key, other = [await home.ask("tables", seats=seats) for _ in range(2)]
        party = Party(home.registry, key["table"])
        stranger = await invited(home, other["table"], other["token"], party)
        assert [message["reason"]["key"] for message in stranger.heard] == ["table.not-found"]
        host, guest = await home.visit(**key), await invited(home, key["table"], None, party)
        await host.do("propose", motion="concede")
        ending, record = guest.batches[-1]["messages"]
        assert ending["patch"]["room"]["stage"] == "over"
        assert json.loads(record["record"])["setup"]["team"] == 2
        await host.do("rematch")
        assert (await invited(home, host.room["rematch"], None, party)).room["stage"] == "playing"

    home.run(story)


def test_the_servers_limits_hold_for_a_guest_of_a_home_that_has_none(monkeypatch):
    home = Home(rates=limits.UNSHARED)
    for what in ("chat", "hints", "tables"):
        monkeypatch.setitem(limits.RATES, what, (1.1, 0))

    async def story():
        table, ada, *_ = table_at(position())
        await home.seat(table, ada)
        guest = await invited(home, table.id, "Ada")
        await guest.do("hint", quick=True)
        assert guest.connection.party.hints.left == pytest.approx(1.1 - limits.QUICK_HINT)
        for kind, fields, limit in [
            ("say", {"text": "Hi"}, "chat"),
            ("compare", {}, "hints"),
            ("rematch", {}, "tables"),
        ]:
            await guest.ask(kind, **fields)
            assert (await guest.ask(kind, **fields))["reason"]["details"]["why"] == f"limit.{limit}"
        await guest.connection.receive(" " * limits.MESSAGE_BYTES + '{"type": "ping"}')
        await home.clock.settle()
        assert guest.heard[-1]["type"] == "closed"

    home.run(story)


@seeds(8)
def test_what_is_foreseen_is_what_happens(seed):
    rng, home = random.Random(seed), Home()
    cities = rng.sample([city for city in CITY_IDS if city != "khartoum"], 3)
    start = his_turn(him=cities[0], cities=cities[1:])
    start["terrorist"]["hand"] = ["cairo", "paris", "chennai"]

    async def story():
        _, eve = await him_at(home, start)
        ahead, real = eve.parts["ahead"], eve.game
        stop, facts = ahead["stops"][0], eve.facts[: ahead["facts"]]
        while stop["drives"]:
            action, drive = rng.choice([*stop["drives"].items()])
            stop, facts = ahead["stops"][drive["stop"]], facts + drive["facts"]
            await eve.play(action)
            assert patched(real, stop["game"]) | {"state": eve.game["state"]} == eve.game
            assert facts == eve.facts
        await home.clock.run_for(1)
        assert len(eve.parts["ahead"]["made"]) == len(facts) - ahead["facts"] > 0
        assert len(eve.parts["ahead"]["stops"]) == len(ahead["stops"])

    home.run(story)


def test_his_drives_come_with_his_next_open_move_or_not_at_all():
    home = Home()

    async def story():
        host, eve = await him_at(home, his_turn(him="mexico-city"))
        live = home.registry.tables[eve.table]
        for unseen, action in [
            (["drive lima"], "drive seoul"),
            (["drive chicago", "drive atlanta"], "end"),
            (["draw"], "end"),
        ]:
            reply = await move(eve, "play", seat="bt", action=action, unseen=unseen)
            assert (reply["type"], played(live.table)) == ("refused", [])
        reply = await move(host, "undo", unseen=["drive lima"])
        assert reply["reason"]["key"] == "table.not-your-seat"
        await move(eve, "play", seat="bt", action="end", unseen=["drive lima", "drive bogota"])
        await move(eve, "undo")
        assert eve.parts["ahead"]["made"] == ["drive lima", "drive bogota"]
        await move(eve, "play", seat="bt", action="end", unseen=["drive chicago"])
        assert played(live.table) == ["drive chicago", "end"]

    home.run(story)


@pytest.mark.parametrize("slowness", [1, 2.5])
def test_how_long_his_secrets_take_to_work_out_does_not_show(monkeypatch, slowness):
    def times(seconds, unseen):
        home, arrivals = Home(), []

        async def slow_foresight(table, person):
            await home.clock.sleep(slowness * (seconds if person.name == "Eve" else 0.1))
            return await foresee(table, person)

        def slow_drives(table, person, drives):
            home.clock.now += 0.002 * len(drives)
            set_unseen_drives(table, person, drives)

        async def story():
            _, eve = await him_at(home, his_turn(him="mexico-city"))
            await home.clock.run_for(2)
            await move(eve, "play", seat="bt", action="draw", unseen=unseen)
            await home.clock.run_for(2)

        monkeypatch.setattr(guests, "foresee", slow_foresight)
        monkeypatch.setattr(moves, "set_unseen_drives", slow_drives)
        with monkeypatch.context() as patch:
            hear = Guest.hear_batch
            patch.setattr(
                Guest, "hear_batch", lambda *a: arrivals.append(home.clock.now) or hear(*a)
            )
            home.run(story)
        assert len(arrivals) == 4
        return arrivals

    assert times(0.02, []) == pytest.approx(times(0.15, ["drive lima", "drive bogota"]))


def fill(batch):
    """The share of its cover that a batch takes."""
    text = json.dumps(batch["messages"], separators=(",", ":"))
    return len(zlib.compress(text.encode())) / batch["cover"]


@pytest.mark.parametrize("him", ["istanbul", "hong-kong", "delhi"])
def test_the_most_that_he_can_foresee_fits_its_cover(him):
    home = Home()
    hand = ["istanbul", "hong-kong", "baghdad", "karachi", "bangkok", "chennai", "cairo"]

    async def story():
        return (await him_at(home, his_turn(him=him, his_hand=hand)))[1].batches

    assert max(map(fill, home.run(story))) < 0.75


@seeds(2)
def test_every_batch_of_a_game_fits_its_cover(seed):
    rng, home = random.Random(seed), Home()

    async def story():
        setup = {
            "team": 4,
            "closed_hands": True,
            "challenges": ["bio-terrorist", "virulent-strain"],
        }
        key = await home.ask("tables", setup=setup, seats={}, seed=str(seed))
        ada, eve = await invited(home, **key), await invited(home, key["table"])
        eve.token = (await eve.do("join", name="Eve"))["token"]
        for guest, seats in ((ada, ["p1", "p2", "p3", "p4"]), (eve, ["bt"])):
            for seat in seats:
                await guest.do("sit", seat=seat)
        await ada.do("start")
        batches = []
        while ada.room["stage"] == "playing":
            mover = ada.game["table"]["to_move"]
            guest = eve if mover == "bt" else ada
            if guest.game["pause"]:
                await guest.do("pass")
            elif legal := guest.game["choices"][mover]["legal"]:
                await guest.play(rng.choice(legal)["text"])
            await home.clock.run_for(1)
            if rng.random() < 0.1:
                again = await invited(home, guest.table, guest.token)
                batches += again.batches
                again.leave()
        return batches + ada.batches + eve.batches

    covered = [
        one for one in home.run(story) if one["cover"] and "record" not in one["messages"][-1]
    ]
    assert len(covered) > 50
    assert max(map(fill, covered)) < 0.75
