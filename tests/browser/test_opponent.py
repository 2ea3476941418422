"""Choosing the terrorist's style, and hearing it named."""

from browser.player import concede_first_turn, verb
from playwright.sync_api import expect


def test_a_chosen_style_survives_a_change_of_level_and_is_named_at_the_end(page):
    page.goto("/new")
    page.get_by_label("Seat 2: played by").select_option("me")
    level = page.locator(".seat-row").last.locator("select").first
    page.get_by_label("His style").select_option("ghost")
    level.select_option("gentle")
    expect(page.locator(".style-note")).to_contain_text("infects by card")
    verb(page, "lay").click()
    concede_first_turn(page)
    expect(page.locator(".his-style")).to_contain_text("His style: Ghost.")
