"""One gesture makes one move, and quick deliberate play stays quick."""

import time

import pytest
from browser.player import (
    HIS_TURN,
    SETTLED,
    card,
    city,
    click,
    him,
    lay_table,
    member,
    middle,
    sit_at,
    sit_still,
    verb,
)
from browser.rig import DESKTOP, PHONE
from playwright.sync_api import expect

from fifthstrain.rules.board import CITY_IDS

CUBES = {"atlanta": {"blue": 3}, "lagos": {"yellow": 1}}
SEVEN = ["chicago", "essen", "london", "madrid", "milan", "paris", "lima"]


class Hand:
    """Presses at stated times, by a clock of its own.

    The page has always answered before the next press arrives, however busy the machine is. That
    is the hard case: something else has come under the finger.
    """

    def __init__(self, page):
        self.page = page
        self.devtools = page.context.new_cdp_session(page)
        self.touches = page.evaluate("matchMedia('(pointer: coarse)').matches")
        self.now = time.time()

    def send(self, kind, events, after):
        self.now = self.now + after / 1000 if after else max(self.now + 1, time.time())
        for event in events:
            self.devtools.send(f"Input.dispatch{kind}Event", event | {"timestamp": self.now})
        self.page.evaluate("new Promise(requestAnimationFrame)")
        expect(self.page.locator(".bar[aria-busy=true]:not(:has([data-verb=skip]))")).to_be_hidden()

    def press(self, spot, after=None):
        """`after` is in milliseconds. Without it, the press stands by itself."""
        if self.touches:
            down = {"type": "touchStart", "touchPoints": [spot]}
            self.send("Touch", [down, {"type": "touchEnd", "touchPoints": []}], after)
        else:
            click = spot | {"button": "left", "clickCount": 1}
            events = [click | {"type": kind} for kind in ("mousePressed", "mouseReleased")]
            self.send("Mouse", events, after)

    def press_twice(self, target, apart=200):
        spot = middle(target)
        self.press(spot)
        self.press(spot | {"x": spot["x"] + 3}, after=apart)

    def enter(self, after=None, held=False):
        key = {"type": "keyDown", "key": "Enter", "text": "\r", "windowsVirtualKeyCode": 13}
        self.send("Key", [key | {"autoRepeat": held}], after)


def expect_actions(page, count):
    expect(page.locator(f"{SETTLED} .pips b")).to_contain_text(f"{count} action")


@pytest.fixture(scope="module")
def mouse(new_lasting_page):
    return Hand(new_lasting_page(DESKTOP, hasty=True))


@pytest.fixture(scope="module")
def finger(new_lasting_page):
    return Hand(new_lasting_page(PHONE, hasty=True))


@pytest.fixture(params=["mouse", "finger"])
def hand(request):
    return request.getfixturevalue(request.param)


def test_a_double_press_treats_once_and_deliberate_ones_count(hand):
    page = hand.page
    sit_at(page, member("scientist"), member("medic", "lima"), cubes=CUBES)
    hand.press_twice(verb(page, "treat"))
    expect_actions(page, 3)
    hand.press_twice(verb(page, "treat"), apart=450)
    expect_actions(page, 1)


def test_a_press_elsewhere_counts_at_once(mouse):
    page = mouse.page
    sit_at(page, member("medic"))
    mouse.press(middle(city(page, "chicago")))
    mouse.press(middle(city(page, "montreal")), after=100)
    expect_actions(page, 2)


def test_a_double_press_discards_one_card(hand):
    page = hand.page
    sit_at(page, member("medic", hand=SEVEN), actions_left=0)
    hand.press(middle(verb(page, "end")))
    hand.press_twice(card(page, "chicago"))
    expect(page.locator(".hand .card")).to_have_count(8)
    expect(page.locator(".bar-title")).to_contain_text("Discard")


def test_he_draws_once_and_is_asked_before_he_wastes_an_action(hand):
    page = hand.page
    sit_at(page, member("medic"), terrorist=him("cairo"), **HIS_TURN)
    hand.press_twice(verb(page, "draw"))
    expect_actions(page, 1)
    hand.press_twice(verb(page, "end"))
    expect(page.locator(SETTLED)).to_contain_text("End the turn all the same?")


def test_a_double_click_takes_one_step_of_advice(mouse):
    page, winnable = mouse.page, list(CITY_IDS)
    sit_at(page, member("scientist"), member("medic", "lima"), cubes=CUBES, player_deck=winnable)
    mouse.press(middle(verb(page, "hint")))
    mouse.press_twice(verb(page, "follow"))
    expect_actions(page, 3)


def test_a_double_press_on_a_city_is_one_move(hand):
    page = hand.page
    sit_at(page, member("medic", hand=["remote-treatment"]), cubes=CUBES)
    hand.press_twice(city(page, "miami"))
    expect_actions(page, 3)
    hand.press(middle(card(page, "remote-treatment")))
    hand.press(middle(page.locator(".answers .primary")))
    hand.press_twice(city(page, "atlanta"))
    expect(page.locator(SETTLED)).to_contain_text("1 to go")


def test_a_double_press_hits_nothing_that_comes_under_the_finger(hand):
    page = hand.page
    sit_at(page, member("medic"))
    hand.press_twice(verb(page, "menu"))
    expect(page.get_by_role("dialog")).to_be_visible()


def test_a_bouncing_or_held_key_presses_once(mouse):
    page = mouse.page
    sit_at(page, member("medic"))
    verb(page, "end").focus()
    mouse.enter()
    mouse.enter(after=200)
    mouse.enter(after=600, held=True)
    expect(page.locator(SETTLED)).to_contain_text("End the turn all the same?")
    mouse.enter()
    expect(page.locator(".log")).to_contain_text("Drew Osaka")


def test_no_number_of_taps_in_one_place_lifts_his_curtain(finger):
    page = finger.page
    lay_table(page, {"p1": "me", "p2": "me", "bt": "me"}, setup={"events": []}, seed="5")
    spot = middle(verb(page, "lift"))
    for is_offered in (True, False, True):
        finger.press(spot)
        expect(verb(page, "unwatched")).to_be_visible(visible=is_offered)
    expect(page.locator(".hand.bt")).to_have_count(0)
    finger.press(middle(verb(page, "unwatched")))
    expect(page.locator(".hand.bt")).to_be_visible()


def test_each_quick_press_zooms(mouse):
    page = mouse.page
    sit_at(page, member("medic"))
    before = city(page, "cairo").bounding_box()["width"]
    mouse.press_twice(page.get_by_label("Zoom in"), apart=100)
    assert city(page, "cairo").bounding_box()["width"] == pytest.approx(before * 1.4**2, abs=1)


def test_a_press_that_just_misses_skip_ahead_plays_nothing(new_page):
    page = new_page(PHONE, speed="slow", hasty=True)
    deck = ["epidemic", "osaka", "taipei", "manila"]
    sit_still(page, member("medic", hand=SEVEN), actions_left=0, player_deck=deck)
    verb(page, "end").tap()
    spot = middle(verb(page, "skip"))
    expect(page.locator(".bar")).to_have_attribute("data-state", "3")  # all facts have come
    while verb(page, "skip").is_visible():
        page.clock.run_for(300)
    expect(page.locator(SETTLED)).to_contain_text("Discard")
    page.evaluate("window.presses = 0; document.addEventListener('click', () => presses++)")
    for presses in (0, 1):
        page.touchscreen.tap(**spot)
        page.clock.run_for(500)
        assert page.evaluate("presses") == presses


def test_a_seat_is_given_up_or_handed_over_only_on_purpose(page):
    lay_table(page, {"p1": "me", "p2": "me"}, setup={"challenges": []})
    click(page, "menu", "people", "stand")
    expect(page.get_by_role("dialog", name="Give up seat")).to_be_visible()
    page.keyboard.press("Escape")
    expect(page.locator("[data-verb=stand]")).to_have_count(2)
    click(page, "stand", "stand")
    holder = page.locator('[data-seat="p2"] small')
    expect(holder).to_have_text("Open seat")

    verb(page, "hand-over").press("ArrowDown")
    verb(page, "hand-over").press("Enter")
    page.keyboard.press("ArrowDown")
    expect(holder).to_have_text("Open seat")
    page.get_by_role("button", name="Bot: random").click()
    expect(holder).to_have_text("Bot: random")
