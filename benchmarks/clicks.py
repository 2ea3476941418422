"""The gestures of whole games in a real browser, with and without dragging and the fewer stops.

python benchmarks/clicks.py [GAMES]

One person plays both seats, and makes the `standard` bot's moves. A drag counts as one gesture.
Every other game has the Dispatcher.
"""

import sys
import tempfile
from collections import Counter
from dataclasses import dataclass
from itertools import takewhile
from pathlib import Path
from statistics import fmean

from playwright.sync_api import sync_playwright

from fifthstrain import make_bot
from fifthstrain.analysis.routes import routes
from fifthstrain.bots.play import decisions
from fifthstrain.game.describe import names
from fifthstrain.rules.action import TEAM_MOVES
from fifthstrain.rules.cards import CARD_IDS
from fifthstrain.rules.costs import cards_used
from fifthstrain.rules.roles import SEAT_IDS
from fifthstrain.table import opening, pauses

sys.path.append(str(Path(__file__).parents[1] / "tests"))

from browser.player import DELIBERATE, SETTLED, Player, card, city, lay_table, value, verb
from browser.rig import DESKTOP, Server, launch
from browser.test_map import drag

SEATS = {"p1": "me", "p2": "me", "bt": "easy"}


@dataclass
class Move:
    view: object
    action: object
    at_pause: bool
    is_waited_for: bool

    @property
    def is_unasked(self):
        """An event at a pause that would pass by itself."""
        return self.at_pause and not self.is_waited_for and str(self.action) != "continue"

    @property
    def pawn(self):
        is_move = self.action.verb in TEAM_MOVES
        return is_move and self.action.parts().get("seat", self.view.seat)

    def needless_fare(self):
        """The card that it spends although a click on the city would go there for nothing."""
        if not self.pawn:
            return None
        scene, seat, action = self.view.scene, SEAT_IDS.index(self.view.seat), self.action
        ways = [
            a for a in self.view.legal_actions if a.verb in TEAM_MOVES and a.city == action.city
        ]
        is_free = any(a.seat == action.seat and not cards_used(scene, seat, a) for a in ways)
        return is_free and "".join(names(cards_used(scene, seat, action), CARD_IDS))


def script(setup, seed, stops):
    """The team's moves, by the state in which each is made."""
    table, _ = opening.deal(setup, seed, None, SEATS, {})
    room, moves = table.room, {}
    room.people[0].stops = stops
    bots = {s: make_bot(room.seats[s].bot or "standard", room.seed_for(s)) for s in SEATS}
    for view, action in decisions(table.game, bots):
        if view.side == "team":
            at_pause = view.scene.phase in pauses.MOMENT_OF_PHASE
            moves[room.counters["team"]] = Move(
                view, action, at_pause, bool(pauses.pause_of(table))
            )
        table.play(view.seat, str(action), by_person=False)
    return moves


class Hand:
    """Makes each move in the fewest gestures that it knows, and counts them by turn."""

    def __init__(self, page, moves, drags):
        self.page, self.moves, self.drags = page, moves, drags
        self.gestures = Counter()
        self.turn = self.steered = None

    def state(self):
        return int(self.page.locator(".bar").get_attribute("data-state"))

    def click(self, target):
        self.gestures[self.turn] += 1
        target.click()

    def drag(self, pawn, to):
        self.gestures[self.turn] += 1
        drag(self.page, pawn, to)

    def play_to_the_end(self):
        while Player(self.page).situation() != "over":
            state = self.state()
            move = self.moves[state]
            if self.turn != move.view.scene.turn:
                self.turn, self.steered = move.view.scene.turn, move.view.to_move
            rest = [m for at, m in self.moves.items() if at >= state]
            self.begin(move, [m for m in rest if m.view.scene.turn == self.turn])
            while self.is_asking(state):
                assert self.gestures[self.turn] < 60, f"stuck at {move.action}"
                self.answer(move)

    def is_asking(self, state):
        moved_on = f":not([data-state='{state}'])"
        self.page.wait_for_selector(f"{SETTLED}:is({moved_on}, :has(.answers button))")
        return self.state() == state

    def begin(self, move, rest):
        page, parts = self.page, move.action.parts()
        name = {"give": "share", "take": "share"}.get(parts["verb"], parts["verb"])
        if fare := move.needless_fare():
            self.click(card(page, fare))
        elif move.pawn:
            self.travel(list(takewhile(lambda later: later.pawn == move.pawn, rest)))
        elif name == "continue":
            is_more = any("event" in later.action.parts() for later in rest)
            self.click(verb(page, "step" if is_more and verb(page, "step").count() else name))
        elif name == "event" and not verb(page, parts["event"]).count():
            if not card(page, parts["event"]).count():
                self.click(page.locator(f"[data-panel={move.view.seat}]"))
            self.click(card(page, parts["event"]))
        elif name not in ("discard", "stack", "remove"):
            if name == "end" and any(later.is_unasked for later in rest):
                self.click(verb(page, "hold"))
            self.click(verb(page, parts.get("event", name)))

    def travel(self, run):
        """The longest beginning of a run of moves that one route covers, or else its first."""
        page, pawn = self.page, run[0].pawn
        while True:
            goal, steps = run[-1].action.parts()["city"], [move.action for move in run]
            ways = routes(run[0].view, goal, pawn) if len(run) > 1 else []
            is_plain = [list(way.steps) for way in ways] == [steps] and not ways[0].cards
            if self.drags and (is_plain or (len(run) == 1 and pawn != self.steered)):
                self.steered, state = pawn, self.state()
                self.drag(pawn, goal)
                return self.is_asking(state)
            if len(run) == 1 or (len(run) > 2 and steps in [list(way.steps) for way in ways]):
                break
            run = run[:-1]
        if pawn != self.steered:
            self.steered = pawn
            if not self.drags:
                self.click(verb(page, "move"))
            self.click(
                page.locator(f".handle[data-pawn={pawn}]") if self.drags else value(page, pawn)
            )
        self.click(city(page, goal).locator(".plate"))
        if len(run) > 1:
            self.click(page.locator(f'[data-action="{", ".join(map(str, steps))}"]'))
        return None

    def answer(self, move):
        page, parts = self.page, move.action.parts()
        answers = page.locator(".answers")
        if parts["verb"] == "cure" and verb(answers, "cure").count():
            for one in answers.locator("[data-value]").all():
                is_wanted = one.get_attribute("data-value") in parts["cards"]
                if is_wanted != (one.get_attribute("aria-pressed") == "true"):
                    self.click(one)
        words = [*(word for word in parts.values() if isinstance(word, str)), move.view.seat, ""]
        places = [parts[key] for key in ("city", "origin") if key in parts]
        choices = [
            page.locator(f'[data-action="{move.action}"]'),
            verb(answers, parts["verb"]),
            *(value(page, word) for word in words),
            *(page.locator(f".city.lit[data-city={place}] .plate") for place in places),
        ]
        self.click(next(choice for choice in choices if choice.count()).first)


def count_stops(stops, games=100):
    """This needs no browser."""
    stopped, events = 0, []
    for number in range(games):
        moves = script({}, str(number), stops).values()
        stopped += len({move.view.scene.turn for move in moves if move.is_waited_for})
        events += [move for move in moves if move.at_pause and "event" in move.action.parts()]
    unasked = sum(move.is_unasked for move in events)
    print(f"{stops}: {stopped} turns with a stop; {unasked} of {len(events)} events need a Hold")


def main(games=6):
    for stops in ("all", "urgent"):
        count_stops(stops)
    with (
        tempfile.TemporaryDirectory() as data,
        Server(data) as server,
        sync_playwright() as playwright,
    ):
        browser = launch(playwright)
        for name, stops, drags in ("without", "all", False), ("with", "urgent", True):
            turns, dispatching = [], []
            for number in range(games):
                setup, seed = {"roles": ["dispatcher" if number % 2 else None, None]}, str(number)
                page = browser.new_page(base_url=server.url, reduced_motion="reduce", **DESKTOP)
                page.add_init_script(
                    f"""{DELIBERATE} localStorage["fifthstrain.speed"] = '"instant"';
                    localStorage["fifthstrain.stops"] = '"{stops}"'"""
                )
                lay_table(page, SEATS, setup=setup, seed=seed)
                hand = Hand(page, moves := script(setup, seed, stops), drags)
                hand.play_to_the_end()
                page.close()
                his = {m.view.scene.turn for m in moves.values() if m.view.to_move == "p1"}
                turns += hand.gestures.values()
                dispatching += [hand.gestures[turn] for turn in his if number % 2]
            print(
                f"{name}: {len(turns)} turns, {fmean(turns):.1f} gestures each;"
                f" the Dispatcher's {fmean(dispatching):.1f}, at most {max(dispatching)}"
            )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
