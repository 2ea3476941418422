"""Talking to a team bot, by pointing, by keyboard and on a phone."""

from browser.audit import covered, cut, unfit
from browser.player import Player, calm_seed, city, click, end_turn, lay_table, verb
from browser.rig import PHONE
from playwright.sync_api import expect

SETUP = {"challenges": [], "roles": ["scientist", "medic"], "events": []}


def sit_beside_a_bot(page):
    lay_table(page, {"p1": "me", "p2": "standard"}, setup=SETUP, seed=calm_seed(SETUP))
    expect(verb(page, "end")).to_be_visible()


def test_a_bot_comes_to_the_city_that_is_pointed_at_and_its_plan_stays(page):
    sit_beside_a_bot(page)
    click(page, "talk", "meet-where")
    city(page, "london").click()
    expect(page.locator(".seat.p2 .wished")).to_have_text("Meet Scientist in London")
    expect(page.locator(".tag.note")).to_have_text("Meet Medic")
    end_turn(page)
    page.wait_for_selector("[data-verb=agree], .log-turn:has-text('Turn 3')")
    if verb(page, "agree").count():
        verb(page, "agree").click()
    expect(page.locator(".log")).to_contain_text("Turn 3")
    page.reload()
    expect(page.locator(".seat.p2 .where")).to_have_text("London")
    expect(page.locator(".seat.p2 .mind")).to_contain_text("Meeting Scientist in London")
    expect(page.locator(".log .remark").first).to_contain_text("Medic plans Meeting Scientist")
    expect(page.locator(".log .remark").last).to_contain_text("A wish to Medic")

    click(page, "talk", "unwish")
    expect(page.locator(".wished, .tag.note")).to_have_count(0)


def test_asked_to_a_bot_shows_its_plan_and_waits_for_a_key(page):
    sit_beside_a_bot(page)
    verb(page, "talk").press("Enter")
    page.get_by_role("switch", name="Ask me before you play").press("Space")
    page.keyboard.press("Escape")
    end_turn(page)
    expect(page.locator(".bar-title")).to_contain_text("Medic asks before playing")
    expect(page.locator(".trail.plan > g").first).to_be_attached()
    expect(page.locator(".seat.p2 .where")).to_have_text("Atlanta")
    expect(verb(page, "agree")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator(".log")).to_contain_text("Turn 3")


def test_every_part_of_the_talk_fits_a_phone_in_german(new_page):
    page = new_page(PHONE, "de")

    def audit():
        assert covered(page) + cut(page) + unfit(page) == []

    sit_beside_a_bot(page)
    page.locator("[data-seat-of=p2]").tap()
    audit()
    verb(page, "talk").tap()
    verb(page, "keep-red").tap()
    page.get_by_role("switch").tap()
    audit()
    verb(page, "treat-where").tap()
    Player(page).point_at_lit_city()
    expect(verb(page, "wish")).to_be_visible()
    audit()
    verb(page, "wish").tap()
    end_turn(page)
    expect(verb(page, "agree")).to_be_visible()
    audit()
