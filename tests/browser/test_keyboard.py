"""The way round a table by keyboard, and what a screen reader is told on it."""

import re

import pytest
from browser.player import SETTLED, city, lay_table, member, sit_at, verb
from playwright.sync_api import expect


@pytest.fixture(scope="module")
def page(new_lasting_page):
    return new_lasting_page()


def test_the_log_is_one_stop_and_the_map_is_near(page):
    lay_table(page, {"p1": "me", "p2": "me"}, setup={"challenges": []}, seed="2")
    expect(verb(page, "move")).to_be_focused()
    for _ in range(7):
        page.keyboard.press("Shift+Tab")
    expect(city(page, "atlanta")).to_be_focused()

    lines = page.locator(".log button")
    lines.first.focus()
    for key, number in [("ArrowDown", 1), ("End", -1), ("ArrowUp", -2)]:
        page.keyboard.press(key)
        expect(lines.nth(number if number > 0 else lines.count() + number)).to_be_focused()
    page.keyboard.press("Shift+Tab")
    expect(page.locator(".log :focus")).to_have_count(0)


def test_a_turn_starts_with_the_focus_in_sight(page):
    sit_at(page, member("medic"), actions_left=0)
    verb(page, "end").press("Enter")
    expect(page.locator(f"{SETTLED} .pips")).to_contain_text("4 actions left")
    expect(page.locator(".bar button:focus-visible")).to_have_css("outline-width", "2px")


def test_a_dashed_action_says_why(page):
    sit_at(page, member("medic"))
    reason = re.compile("cubes? .*Atlanta|Atlanta .*cubes?")
    expect(verb(page, "treat")).to_have_accessible_description(reason)
    verb(page, "treat").focus()
    page.keyboard.press("Enter")
    expect(page.locator(":focus")).to_contain_text(reason)
    page.keyboard.press("Escape")
    expect(page.locator(".actions :focus")).to_have_count(1)
