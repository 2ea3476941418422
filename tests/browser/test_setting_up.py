"""The set-up page offers only what can be played, and shows only a figure that fits."""

import re

from browser.player import click, lay_table, verb
from browser.rig import PHONE
from playwright.sync_api import expect

from fifthstrain import Setup
from fifthstrain.arena.balance import team_chance

UNKNOWN = "No games between bots have been measured"


def test_a_figure_is_for_this_very_table_and_says_whether_it_was_measured(page):
    page.goto("/new")
    chance = page.locator(".chance")
    figure = f"The team wins {int(100 * team_chance(Setup(), 'standard', 'easy')['rate'] + 0.5)}%"
    expect(chance).to_contain_text(figure)
    expect(chance).to_contain_text("A skilled bot played each person’s seat")
    page.get_by_role("button", name="3", exact=True).click()
    page.get_by_label("Seat 3: played by").select_option("random")
    expect(chance).to_contain_text(UNKNOWN)
    page.get_by_role("button", name="2", exact=True).click()
    expect(chance).to_contain_text(figure)
    page.get_by_role("button", name="Legendary").click()
    page.get_by_role("switch", name="Virulent Strain").click()
    expect(chance).to_contain_text("An estimate for bots: this very table has not been measured")


def test_a_role_is_given_up_with_its_seat_or_its_box(page):
    page.goto("/new")
    terrorist, five = (
        page.get_by_role("switch").first,
        page.get_by_role("button", name="5", exact=True),
    )
    terrorist.click()
    five.click()
    page.get_by_label("Seat 5: role").select_option("medic")
    terrorist.click()
    page.get_by_label("Seat 1: role").select_option("medic")
    page.get_by_label("Seat 2: role").select_option("archivist")
    terrorist.click()
    five.click()
    expect(page.get_by_label("Seat 5: role")).to_have_value("")

    page.get_by_text("Advanced").click()
    page.get_by_role("switch", name="Base box").click()
    expect(page.get_by_label("Seat 1: role")).to_have_value("medic")
    expect(page.get_by_label("Seat 2: role")).to_have_value("")
    expect(page.get_by_label("Seat 2: role").locator("option")).to_have_count(1 + 7)


def test_the_choices_are_still_there_after_back(page):
    page.goto("/new")
    page.get_by_label("Seat 1: role").select_option("medic")
    page.get_by_text("Advanced").click()
    page.get_by_role("switch", name="Giving only").click()
    page.get_by_role("button", name="Start the game").click()
    expect(page.locator(".table")).to_be_visible()
    page.go_back()
    expect(page.get_by_label("Seat 1: role")).to_have_value("medic")
    expect(page.get_by_role("switch", name="Giving only")).to_be_checked()


def test_the_start_page_is_one_screen_and_says_whose_move_it_is(new_page):
    page = new_page(PHONE | {"viewport": {"width": 375, "height": 553}}, "de")
    page.goto("/")
    click(page, "friends", "lay", "deal")
    expect(page.locator(".table")).to_be_visible()
    page.goto("/")
    expect(page.locator(".resume")).to_contain_text(re.compile(r"Zug \d: .+ dran"))
    for choice in page.locator("main :is(a, button)").all():
        expect(choice).to_be_in_viewport(ratio=0.95)


def test_a_table_without_a_terrorist_or_events_has_no_switch_for_them(page):
    setup = {"challenges": [], "events": [], "roles": ["medic", "scientist"]}
    lay_table(page, {"p1": "me", "p2": "me"}, setup=setup)
    verb(page, "menu").click()
    menu = page.get_by_role("dialog")
    expect(menu.get_by_text("Speed of play")).to_be_hidden()
    verb(page, "advanced").click()
    expect(menu.get_by_text("Speed of play")).to_be_visible()
    expect(menu).not_to_contain_text(re.compile("where he could|Stop for|Always allow|Time to"))
