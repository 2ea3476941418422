"""Choosing the terrorist's style, hearing it named, and leaving early when he is out."""

import json

from browser.player import concede_first_turn, go_to, him, member, quiet_game, verb
from browser.rig import PHONE
from playwright.sync_api import expect

from fifthstrain.rules.board import CITY_IDS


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


def test_a_terrorist_who_is_out_is_offered_the_result_at_once(new_page):
    page = new_page(PHONE)
    deck = list(CITY_IDS[:16])
    out = him(None, status="out")
    game = quiet_game(member("medic"), terrorist=out, cured=["purple"], player_deck=deck)
    route = "/api/play-on?moves=0&side=terrorist&pace=slow"
    go_to(page, page.request.post(route, data=json.dumps(game.record()).encode()).json())
    expect(page.get_by_text("You are out.")).to_be_visible()
    expect(verb(page, "hurry")).to_be_in_viewport(ratio=1)
    verb(page, "hurry").click()
    # At the table's pace, these nine turns would take over a minute.
    expect(page.get_by_role("heading", name="Everybody loses").first).to_be_visible()
    expect(verb(page, "hurry")).to_be_hidden()
