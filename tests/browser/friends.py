"""People who play from the static site, a browser each."""

import json
import time

from browser.hosting import PATIENCE_FOR_PYTHON
from browser.player import SITUATION, Player, verb


class Traffic:
    """What pages have sent to relays, and what relays have refused."""

    def __init__(self):
        self.events, self.refusals, self.urls = [], [], []

    def watch(self, page):
        page.on("websocket", self.note_socket)
        return page

    def note_socket(self, socket):
        def sent(frame):
            if frame.startswith('["EVENT"'):
                self.events.append((socket.url.rstrip("/"), frame))

        def received(frame):
            if frame.startswith('["OK"') and not (answer := json.loads(frame))[2]:
                self.refusals.append(answer[3].partition(":")[0])

        self.urls.append(socket.url.rstrip("/"))
        socket.on("framesent", sent)
        socket.on("framereceived", received)


def lay_for_friends(page, seed, epidemics=7):
    """Gives the link. Without events no pause counts down, so nothing moves on by itself."""
    verb(page, "friends").click()
    page.get_by_role("button", name=f"{epidemics} epidemics").click()
    page.locator("summary").click()
    page.get_by_role("switch", name="event cards").click()
    page.get_by_label("Seed").fill(seed)
    page.get_by_label("Your name").fill("Ada")
    verb(page, "lay").click()
    return page.get_by_role("textbox", name="Invitation").input_value()


def take_seat(page, name, seat):
    page.locator("input[autocomplete=nickname]").fill(name)
    verb(page, "join").click()
    page.locator(f"[data-seat={seat}] [data-verb=sit]").click()
    page.locator(f"[data-seat={seat}] [data-verb=stand]").wait_for()


def decisions(*pages, rest=0):
    """Each plays when it is asked. Yields before each decision, with who takes it, to the end."""
    players = [Player(page, seed) for seed, page in enumerate(pages)]
    last = time.monotonic()
    while players:
        for player in players.copy():
            situation = player.page.evaluate(SITUATION)
            if situation == "over":
                players.remove(player)
            elif situation:
                yield player.page
                player.respond(player.situation())
                player.page.wait_for_timeout(rest)
                last = time.monotonic()
        assert time.monotonic() - last < PATIENCE_FOR_PYTHON / 1000, "the game is stuck"
        pages[0].wait_for_timeout(10)
