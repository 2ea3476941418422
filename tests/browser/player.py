"""Plays through the page as a person would: it sees only what is shown, and points at it."""

import itertools
import json
import random
import time
from contextlib import contextmanager
from urllib.parse import urlsplit

from browser.audit import wait_for_fonts
from browser.rig import PATIENCE, PHONE
from playwright.sync_api import expect
from table.tables import position
from websockets.sync.client import connect

from fifthstrain import Game, Setup

SETTLED = ".bar[aria-busy=false]"
HIS_TURN = {"side": "terrorist", "phase": "terrorist", "actions_left": 2}

# The page takes two quick presses in one place for one gesture. A test presses far quicker than a
# person and means every press, so by this init script the page hears each a second after the last.
DELIBERATE = """{
  let time = 1e9;
  Object.defineProperty(MouseEvent.prototype, "timeStamp", { get: () => (time += 1000) });
}"""

# A table that a test lays is its browser's own, as one that the set-up page has laid.
ADOPT = """({ table, token }) => {
  if (location.hash !== `#${token}`) return;
  const own = JSON.parse(localStorage["fifthstrain.tokens"] ?? "{}");
  localStorage["fifthstrain.tokens"] = JSON.stringify({ ...own, [table]: token });
}"""

# What the page is asking of its player, if anything.
SITUATION = """() => {
  const has = (selector) => document.querySelector(selector);
  if (has(".offline") || !has(".bar[aria-busy=false]")) return null;
  if (has("dialog.ending")) return "over";
  if (has("[data-verb=yes]")) return "consent";
  if (has("dialog.curtain")) return "curtain";
  if (has(".bar .actions")) return "actions";
  if (has(".bar [data-verb=continue]")) return "pause";
  if (has(".answers [data-verb=cities]")) return "map";
  if (has(".answers :is([data-action], [data-value], [data-verb=end])")) return "question";
  if (has(".answers [data-verb=anyway]")) return "question";
  if (has(".card.asked-for")) return has(".answers .primary") ? "question" : "cards";
  return has(".bar [data-verb=cancel]") && "idle";
}"""
USABLE = ".actions button:not([aria-disabled], [data-verb=move], [data-verb=more])"


def phone(width, height):
    return PHONE | {"viewport": {"width": width, "height": height}}


def until(page, script, argument=None):
    """The script's first true result. The content policy forbids Playwright's own waiting."""
    deadline = time.monotonic() + PATIENCE / 1000
    while not (result := page.evaluate_handle(script, argument)).evaluate("(it) => !!it"):
        assert time.monotonic() < deadline, f"this never came true: {script}"
        page.wait_for_timeout(20)
    return result


def verb(page, name):
    """The button for a verb; if a dialog has one too, that one."""
    return page.locator(f'[data-verb="{name}"]').last


def click(page, *verbs):
    for name in verbs:
        verb(page, name).click()


def end_turn(page):
    """With actions left, so the page asks back."""
    click(page, "end", "end")


def concede_first_turn(page):
    """Not earlier: a bot that has yet to hide has played no game."""
    page.wait_for_selector(".city.lit")
    concede(page)


def concede(page):
    click(page, "menu", "concede", "concede")
    expect(page.locator("dialog.ending")).to_be_visible()


def middle(target):
    target.wait_for()
    wait_for_fonts(target.page)
    box = target.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def city(page, name):
    return page.locator(f'.city[data-city="{name}"]')


def card(page, name):
    return page.locator(f'.card[data-card="{name}"]')


def value(page, name):
    return page.locator(f'.answers [data-value="{name}"]')


def action(page, text):
    return page.locator(f'.answers [data-action="{text}"]')


def unfold(page):
    """Show the rest of the start page, with the list of games."""
    if verb(page, "unfold").get_attribute("aria-expanded") == "false":
        verb(page, "unfold").click()


def lift_for_him(page, first="lift"):
    click(page, first, "unwatched")


def go_to(page, key):
    page.goto(f"/t/{key['table']}#{key['token']}")


def with_seed(page, seed):
    """Slips a seed into the tables that the page lays, where no player can choose one."""
    page.route(
        "**/api/tables",
        lambda route: route.continue_(post_data=route.request.post_data_json | {"seed": seed}),
    )


def lay_table(page, seats, **request):
    request.setdefault("seed", "1")
    request["options"] = {"pace": "instant", "countdown": 0} | request.get("options", {})
    reply = page.request.post("/api/tables", data={"seats": seats, **request})
    assert reply.ok, reply.text()
    page.add_init_script(f"({ADOPT})({reply.text()})")
    go_to(page, reply.json())
    return reply.json()


def member(role, place="atlanta", hand=(), **more):
    return {"role": role, "city": place, "hand": list(hand), "stored": None, "samples": {}} | more


def him(place, *hand, status="free"):
    return {"status": status, "city": place, "hand": list(hand)}


def calm_seed(setup, *cards):
    """The first seat begins, the second holds these cards, and the first round has no epidemic."""

    def suits(seed):
        start = Game.new(Setup(**setup), seed).position()
        is_calm = start["active"] == "p1" and "epidemic" not in start["player_deck"][:4]
        return is_calm and {*cards} <= {*start["team"][1]["hand"]}

    return next(filter(suits, map(str, itertools.count())))


def quiet_game(*team, **changes):
    """From a position that is quiet but for `changes`."""
    quiet = position(
        challenges=["bio-terrorist"] if changes.get("terrorist") else [],
        team=list(team) if len(team) > 1 else [*team, member("scientist", "sydney")],
        terrorist=None,
        cubes={"lagos": {"yellow": 1}},
        player_deck=["osaka", "taipei", "manila", "seoul", "jakarta", "bangkok"],
        infection_deck=["osaka", "taipei", "manila", "seoul", "jakarta", "bangkok", "beijing"],
        infection_discard=[],
    )
    return Game.from_position(quiet | changes)


def sit_at(page, *team, side="team", **changes):
    play_on(page, quiet_game(*team, **changes), side)


def sit_still(page, *team, **changes):
    """From then on, the page's clock stands still unless the test moves it."""
    page.clock.install()
    sit_at(page, *team, **changes)
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 5"))


def play_on(page, game, side, settled=SETTLED):
    route = f"/api/play-on?moves={game.move_count}&side={side}"
    reply = page.request.post(route, data=json.dumps(game.record()).encode())
    assert reply.ok, reply.text()
    go_to(page, reply.json())
    page.locator(settled).wait_for()


@contextmanager
def friend_at(page):
    """Comes to the page's table by a socket. This gives a function by which he sends commands."""
    address = urlsplit(page.url)
    numbers = itertools.count(1)
    with connect(f"ws://{address.netloc}/ws", proxy=None, max_queue=None) as friend:

        def send(kind, **fields):
            if kind in ("play", "propose"):
                fields["state"] = int(page.locator(".bar").get_attribute("data-state"))
            friend.send(json.dumps({"type": kind, "id": (number := next(numbers)), **fields}))
            while (reply := json.loads(friend.recv(PATIENCE / 1000))).get("id") != number:
                pass
            assert reply["type"] == "done", reply

        friend.send(json.dumps({"type": "hello", "table": address.path.split("/")[-1]}))
        yield send


class Player:
    """Takes whatever decision the page puts to it, at random, with the mouse or a finger."""

    def __init__(self, page, seed=0):
        self.page = page
        self.chance = random.Random(seed)
        self.touches = page.evaluate("matchMedia('(pointer: coarse)').matches")

    def press(self, target):
        if self.touches:
            target.tap()
        else:
            target.click()

    def press_any(self, selector):
        targets = self.page.locator(selector)
        self.press(targets.nth(self.chance.randrange(targets.count())))

    def point_at_lit_city(self):
        lit = self.page.locator(".city.lit")
        self.press(lit.nth(self.chance.randrange(lit.count())))

    def take_action(self):
        page = self.page
        if page.locator(USABLE).count() and self.chance.random() < 0.6:
            self.press_any(USABLE)
        elif page.locator(".city.lit").count() and self.chance.random() < 0.7:
            self.point_at_lit_city()
        else:
            self.press(verb(page, "end"))

    def respond(self, situation):
        page = self.page
        buttons = {"consent": "yes", "curtain": "lift", "pause": "continue", "idle": "cancel"}
        if situation == "curtain" and verb(page, "unwatched").is_visible():
            self.press(verb(page, "unwatched"))
        elif situation in buttons:
            self.press(verb(page, buttons[situation]))
        elif situation == "actions":
            self.take_action()
        elif situation == "cards":
            self.press_any(".card.asked-for")
        elif situation == "map":
            self.point_at_lit_city()
        elif page.locator(".answers .primary").count():
            self.press(page.locator(".answers .primary"))
        else:
            self.press_any(".answers button")

    def situation(self):
        return until(self.page, SITUATION).json_value()

    def play_to_the_end(self):
        """Returns the number of decisions taken."""
        decisions = 0
        while (situation := self.situation()) != "over":
            self.respond(situation)
            decisions += 1
        return decisions
