"""The twin test for relays: evenings that differ only in secrets make the same traffic.

The table is the real one, and so are both ends of the line, which run in Node.js on its clock.
"""

import json
import random
import re
import secrets
import shutil
import subprocess
from itertools import count

import pytest
from browser.rig import WEB, need
from in_browser.tabs import FakeDatabase, think
from live.memory import ManualClock, Page
from looping import run_in_new_loop
from table.tables import INFECTION_DECK, PLAYER_DECK, his_turn, played, position, table_at

from fifthstrain import Game, Setup
from fifthstrain.in_browser.home import BrowserHome
from fifthstrain.table import opening, seating
from fifthstrain.table.room import hashed

STEP = 0.02
BUNDLE = """require("esbuild").buildSync({
  entryPoints: ["site/tests/evening.ts"], bundle: true, globalName: "evening", logLevel: "error",
})"""
ANSWER_EACH_LINE = """;require("readline").createInterface(process.stdin).on("line", async (line) =>
  console.log(JSON.stringify(await evening.step(JSON.parse(line)))));"""
RANDOM = re.compile(r"[0-9a-f]{64}")


@pytest.fixture(scope="module")
def program(tmp_path_factory):
    node = need(shutil.which("node"), "Node.js")
    need((WEB / "site/node_modules/nostr-tools").exists(), "`npm ci` in web/ and web/site/")
    code = subprocess.run([node, "-e", BUNDLE], cwd=WEB, check=True, capture_output=True).stdout
    file = tmp_path_factory.mktemp("evening") / "evening.cjs"
    file.write_bytes(code + ANSWER_EACH_LINE.encode())
    return node, file


class Evening:
    """Whatever is asked takes the same time, whether or not anything is sent."""

    def __init__(self, node):
        self.node, self.clock = node, ManualClock()
        self.registry = BrowserHome(FakeDatabase(), think, lambda _: None, self.clock)
        self.pages, self.lines, self.local = {}, {}, {}
        self.from_table, self.from_pages, self.carried = [], [], []
        self.ids = count(1)

    async def sit(self, name, is_guest=True):
        page = self.pages[name] = Page(self, self.table.id, name)
        if not is_guest:
            self.local[name] = self.registry.open(lambda text: text and page.hear(text))
        await self.send(name, type="hello", table=self.table.id, token=name, patches=True)
        return page

    async def send(self, name, seconds=1, **message):
        if name in self.local:
            self.local[name](json.dumps(message))
        else:
            self.from_pages.append([name, json.dumps(message)])
        await self.wait(seconds)

    async def ask(self, name, kind, seconds=1, **fields):
        page, number = self.pages[name], next(self.ids)
        if kind not in ("say", "chance"):
            fields["state"] = page.game["state"]
        await self.send(name, seconds, type=kind, id=number, **fields)
        return next(reply for reply in page.heard if reply.get("id") == number)

    async def play(self, name, action, seconds=1):
        seat = self.pages[name].game["table"]["to_move"]
        assert (await self.ask(name, "play", seconds, seat=seat, action=action))["type"] == "done"

    async def in_secret(self, *deeds):
        """What Eve does in ten seconds."""
        for deed in deeds:
            if isinstance(deed, str):
                await self.play("Eve", deed)
            else:
                await self.ask("Eve", **deed)
        await self.wait(10 - len(deeds))

    async def wait(self, seconds):
        for _ in range(round(seconds / STEP)):
            given = {
                "fromTable": self.from_table,
                "fromPages": self.from_pages,
                "time": 1000 * STEP,
            }
            print(json.dumps(given), file=self.node.stdin, flush=True)
            self.from_table, self.from_pages = [], []
            answer = json.loads(self.node.stdout.readline())
            self.carried += answer["carried"]
            for name, text in answer["pages"]:
                self.pages[name].hear(text)
            for line, text in answer["table"]:
                self.line(line)(text)
            await self.clock.run_for(STEP)

    def line(self, line):
        if line not in self.lines:
            self.lines[line] = self.registry.open(
                lambda text: self.from_table.append([line, text]), self.table.id
            )
        return self.lines[line]

    @property
    def played(self):
        return played(self.registry.tables[self.table.id].table)

    def traffic(self):
        """With each ciphertext's length in its place, and keys numbered as they first appear."""
        numbers = {}
        for _, message in self.carried:
            if message[0] == "EVENT":
                sizes = [len(parcel) for parcel in message[-1]["content"].split()]
                message[-1] |= {"content": sizes, "sig": None}
        texts = map(json.dumps, self.carried)
        return [
            RANDOM.sub(lambda id: str(numbers.setdefault(id[0], len(numbers))), t) for t in texts
        ]


@pytest.fixture
def evening(program, monkeypatch):
    def run(lay, story):
        rng = random.Random(1)  # Ids are compressed with the rest, so twins get the same.
        monkeypatch.setattr(secrets, "token_bytes", rng.randbytes)

        async def main(e):
            e.table, *people = lay()
            for person in people:
                person.token_hash = hashed(person.name)
            async with e.registry.running():
                await e.registry.add(e.table)
                await story(e)
                return e.traffic(), e.played

        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
        with subprocess.Popen(program, **pipes) as node:
            return run_in_new_loop(main(Evening(node)))

    return run


ROUTES = {"kind": "routes", "seat": "bt", "city": "algiers"}
UNDO, HINT, CHANCE = {"kind": "undo"}, {"kind": "hint"}, {"kind": "chance"}


@pytest.mark.parametrize("host", ["Ada", "Eve"])
def test_his_city_hand_drives_questions_and_reload_tell_nothing(evening, host):
    def twin(him, hand, order, first, flight, second, third):
        decks = {
            "player_deck": PLAYER_DECK[:2] + PLAYER_DECK[2:][::order],
            "infection_deck": INFECTION_DECK[:3] + INFECTION_DECK[3:][::order],
        }

        async def story(e):
            for name in ("Ada", "Ben", "Eve"):
                await e.sit(name, is_guest=name != host)
            await e.in_secret(*first)
            await e.ask("Ben", "say", text="Where is he?")
            if host != "Eve":
                await e.sit("Eve")
            await e.wait(20)
            await e.play("Eve", flight)
            await e.play("Eve", "end")
            await e.play("Ben", "end", seconds=8)
            await e.in_secret(*second)
            await e.play("Eve", "end")
            await e.ask("Eve", "undo")
            await e.in_secret(*third)
            await e.play("Eve", "end")

        return evening(lambda: table_at(his_turn(him=him, his_hand=hand, **decks)), story)

    idle, his_moves = twin("santiago", ["cairo", "essen"], 1, [], "direct cairo", [], [])
    asking = [] if host == "Eve" else [HINT, CHANCE]
    first = ["drive karachi", UNDO, ROUTES, *asking, "drive baghdad", "drive cairo"]
    far = {"kind": "walk", "seat": "bt", "steps": ["drive bangkok", "drive kolkata"]}
    busy, her_moves = twin(
        *("riyadh", ["cairo", "hong-kong"], -1, first, "charter hong-kong"),
        *([far, "drive delhi"], [UNDO, UNDO, "drive chennai"]),
    )
    assert idle == busy
    assert len(idle) > 50
    assert his_moves[:2] == ["direct cairo", "end"]
    assert her_moves[:4] == ["drive baghdad", "drive cairo", "charter hong-kong", "end"]
    assert her_moves[-3:] == ["drive bangkok", "drive chennai", "end"]


def test_beside_a_real_board_his_start_and_drives_tell_nothing(evening):
    def lay():
        game = Game.new(Setup(cardboard=True, roles=["medic", "scientist"]), 1)
        table, _ = opening.open_table(game, "Ada", {"p1": "me", "p2": "me"}, {})
        ada, (eve, _) = table.room.people[0], seating.join(table, "Eve", [])
        seating.sit(table, eve, "bt")
        seating.start(table, ada)
        return table, ada, eve

    def twin(start, *drives):
        async def story(e):
            await e.sit("Ada", is_guest=False)
            await e.sit("Eve")
            await e.play("Eve", f"start {start}")
            await e.ask("Ada", "end-turn")
            await e.in_secret(*drives)
            await e.play("Eve", "end")

        return evening(lay, story)

    one, other = twin("lima"), twin("ho-chi-minh-city", "drive manila", "drive taipei")
    assert one[0] == other[0]
    assert other[1][-3:] == ["drive manila", "drive taipei", "end"]


def test_the_size_of_what_the_team_gets_tells_him_nothing_of_closed_hands(evening):
    def twin(*hand):
        async def story(e):
            for name in ("Ada", "Ben", "Eve"):
                await e.sit(name, is_guest=name != "Ada")
            await e.play("Ada", "drive miami")

        return evening(lambda: table_at(position([], hand, closed_hands=True)), story)

    assert twin("airlift", "government-grant") == twin("paris", "cairo")


def test_his_device_finds_this_turns_routes_and_a_seen_drive_goes_to_the_table(evening):
    async def story(e):
        eve = await e.sit("Eve")

        async def routes(city):
            found = (await e.ask("Eve", **ROUTES | {"city": city}))["routes"]
            return [[step["text"] for step in route["steps"]] for route in found]

        walk = ["drive mexico-city", "drive chicago", "drive atlanta"]
        assert await routes("bogota") == [["drive bogota"]]
        assert await routes("chicago") == [["direct chicago"], walk[:2]]
        assert await routes("paris") == [["drive mexico-city", "drive chicago", "charter paris"]]
        await e.ask("Eve", "walk", seat="bt", steps=walk)
        assert e.played == walk
        assert [fact["kind"] for fact in eve.facts[1:]] == ["sneak"] * 3 + ["spotted"]

    evening(lambda: table_at(his_turn(him="lima", his_hand=["chicago"])), story)
