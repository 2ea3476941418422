"""What the page says when the game waits, and when something has happened to its player."""

import json
import re

from browser.player import (
    SETTLED,
    action,
    card,
    city,
    click,
    end_turn,
    him,
    member,
    play_on,
    quiet_game,
    sit_at,
    value,
    verb,
)
from browser.rig import PHONE
from browser.tapping import purple
from browser.test_night import gather
from playing import play
from playwright.sync_api import expect


def test_a_no_is_told_and_keeps_the_hold_and_a_vote_stops_play(new_page):
    anna, ben = gather(new_page, countdown=30)
    end_turn(anna)
    expect(ben.locator(".countdown")).to_have_count(1)
    card(ben, "airlift").click()
    value(ben, "p1").click()
    city(ben, "sydney").click()
    verb(anna, "no").click()
    expect(ben.locator(".notice")).to_contain_text("Dispatcher (Anna) has said no: Airlift")
    expect(anna.locator(".bar")).to_contain_text("Held by")

    verb(anna, "undo").click(force=True)
    verb(anna, "take-back").click()
    expect(anna.locator(".bar")).to_contain_text("A vote is under way")
    ben.goto("/")
    expect(ben.locator(".resume")).to_contain_text("your move")
    expect(anna.locator(".bar")).to_contain_text("Nobody is connected")
    click(anna, "people", "hand-over")
    anna.get_by_role("button", name="Bot: random").click()
    ben.get_by_text("Resume").click()
    expect(ben.locator(".notice")).to_contain_text("your seat (Medic) was handed on")
    expect(ben.locator(".notice")).to_contain_text("The host can hand it back.")


def test_a_seat_that_another_person_has_is_not_promised_back(new_page):
    anna, ben = gather(new_page)
    ben.goto("/")
    click(anna, "menu", "people", "hand-over")
    anna.get_by_role("button", name="Anna", exact=True).click()
    ben.get_by_text("Resume").click()
    expect(ben.locator(".notice")).to_contain_text("once Anna gives it up")


def test_a_question_leaves_the_hand_in_view_on_a_phone(new_page):
    anna, ben = gather(new_page, screen=PHONE)
    verb(anna, "move").click()
    value(anna, "p2").click()
    city(anna, "miami").click()
    expect(verb(ben, "yes")).to_be_in_viewport(ratio=1)
    expect(card(ben, "airlift")).to_be_in_viewport()
    card(ben, "airlift").tap(trial=True)


def test_with_closed_hands_picking_up_an_event_holds_nothing(new_page):
    anna, ben = gather(new_page, closed_hands=True, countdown=30)
    end_turn(anna)
    expect(ben.locator(".countdown")).to_have_count(1)
    card(ben, "airlift").click()
    expect(value(ben, "p1")).to_be_visible()
    expect(verb(ben, "hold")).to_have_attribute("aria-pressed", "false")
    verb(ben, "hold").click()
    expect(anna.locator(".bar")).to_contain_text("Held by")


def test_a_table_that_cannot_move_on_says_so(page):
    """As a full disk would have it, which `tests/live` brings about."""
    sockets, updates = [], []

    def line(socket):
        sockets.append(socket)
        socket.connect_to_server().on_message(lambda m: (updates.append(m), socket.send(m)))

    page.route_web_socket("**/ws", line)
    sit_at(page, member("medic", hand=["airlift"]))
    end_turn(page)
    expect(verb(page, "continue")).to_be_visible()
    full = {"key": "table.disk-full", "details": {}}
    sockets[0].send(json.dumps({"type": "refused", "id": 0, "reason": full}))
    expect(page.locator(".toast")).to_contain_text("disk is full")
    room = json.loads(updates[0])["room"]
    for trouble, words in ((full, "disk is full"), (None, "Continue")):
        sockets[0].send(json.dumps({"type": "update", "room": room | {"trouble": trouble}}))
        expect(page.locator(".bar")).to_contain_text(words)


def test_a_sample_is_released_in_another_seats_turn_and_before_its_supply_runs_out(new_page):
    page = new_page(PHONE)
    red = ["osaka", "taipei", "manila", "seoul", "jakarta", "bangkok", "beijing"]
    cubes = {name: {"red": 3} for name in red}
    operative = member("field-operative", "lima", samples={"red": 3})
    sit_at(page, member("medic"), operative, cubes=cubes)
    verb(page, "release").click()
    action(page, "release red").click()
    expect(page.locator(".pips")).to_be_visible()
    page.locator("[data-seat-of=p2]").click()
    expect(page.locator("dialog .samples")).to_contain_text("2")
    verb(page, "close").click()
    end_turn(page)
    expect(page.locator(SETTLED)).to_contain_text("Cubes could run out (red)")
    expect(verb(page, "release")).to_be_visible()


def test_the_terrorist_is_told_that_he_is_captured_and_his_route_has_him_in_no_city(page):
    game = quiet_game(member("medic"), terrorist=him("atlanta", "cairo"), cubes=purple(lima=1))
    play_on(page, play(game, "capture", "end", *["continue"] * 3), "terrorist")
    expect(page.locator(".notice")).to_contain_text("You are captured")
    expect(page.locator(".stops b")).to_have_text(["Captured"] * 2)


def test_advice_is_headed_by_what_is_left_of_it_and_ends_when_he_is_spotted(page):
    """Only a drive to Atlanta and a cure win at once."""
    blue = ["chicago", "london", "montreal", "paris"]
    team = member("scientist", "miami", blue), member("medic", "lima")
    heading = page.locator(".advice b")
    for place, is_spotted in (("seoul", False), ("atlanta", True)):
        sit_at(page, *team, terrorist=him(place), cured=["yellow", "black", "red"], actions_left=2)
        verb(page, "hint").click()
        expect(heading).to_contain_text("Heading to Atlanta")
        verb(page, "follow").click()
        expect(heading).to_have_text([] if is_spotted else [re.compile("Discovering")])
