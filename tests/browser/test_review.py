"""The review, a second try, advice and the running chance, as a player meets them."""

import re

from browser.audit import cut, overflowing, serious_violations, small_targets
from browser.player import action, city, play_on, verb
from browser.rig import PHONE
from browser.test_replay import drop, press
from playwright.sync_api import expect
from reviewed import BLUES, lost_game, start

READY = [{"role": "medic", "city": "miami", "hand": [*BLUES, "airlift"]}, {}]


def test_one_click_from_the_end_screen_leads_to_the_review(page):
    play_on(page, start(team=READY, player_deck=["lima"]), "team")
    verb(page, "end").click()
    action(page, "end").or_(page.locator(".bar .primary")).first.click()
    close = "the Medic held the cards for it"
    expect(page.locator("dialog.ending")).to_contain_text(close)
    page.get_by_role("link", name="Why did we lose?").click()
    expect(page.locator(".review-headline")).to_contain_text(close)
    expect(page.locator(".review-story")).to_contain_text("your decisions cost 100 points")
    expect(page.locator(".review-ledger td")).to_have_text(["100%", "−100", "0", "0", "0%"])
    expect(page.locator(".review")).to_contain_text("These are a bot’s chances")
    page.reload()
    expect(page.locator(".review-lesson")).to_contain_text("Mistake: cost 100 points")


def test_a_lesson_is_shown_on_the_map_and_played_again_by_keyboard(page):
    drop(page, lost_game(team=READY).record())
    press(page, "Review")
    lesson = page.locator(".review-lesson").first
    expect(lesson).to_contain_text("The better plan wins the game on the spot.")
    expect(page.locator(".review")).to_contain_text("Airlift: held to the end by Medic")
    expect(
        page.get_by_role("img", name="The team’s chance over the game: from 100% to 0%")
    ).to_be_visible()
    lesson.locator("[data-verb=show]").first.press("Enter")
    expect(page.locator(".trail.played > g")).to_have_count(1)
    expect(page.locator(".trail.plan > g")).to_have_count(1)
    assert serious_violations(page) == []
    with page.expect_request("**/api/play-on?*pace=instant*"):
        verb(lesson, "retry").press("Enter")
    expect(page.locator(".retry")).to_contain_text("Play turn 1 again")
    verb(page, "hint").click()
    expect(page.locator(".advice:not(.retry)")).to_contain_text("100%")
    verb(page, "follow").click()
    expect(page.locator(".advice:not(.retry)")).to_contain_text("Discovering the blue cure")
    verb(page, "follow").click()
    expect(page.locator(".retry")).to_contain_text("As good as the best plan!")


def test_the_review_fits_a_phone_in_german(new_page):
    page = new_page(PHONE, locale="de")
    drop(page, lost_game().record())
    press(page, "Analyse")
    expect(page.locator(".review-story")).to_contain_text("Der Wendepunkt")
    expect(page.locator(".review-headline")).to_contain_text("Ihr habt verloren")
    expect(page.locator(".review-headline")).to_be_in_viewport()
    assert (overflowing(page), cut(page), small_targets(page)) == ([], [], [])
    page.locator(".review").get_by_role("button", name="Terrorist").click()
    expect(page.locator(".review")).to_contain_text("Was er das Team gekostet hat")
    expect(page.locator(".review-headline")).to_contain_text("Du hast verloren")


def test_an_unfinished_record_is_offered_no_review(page):
    drop(page, start().record())
    expect(page.get_by_role("button", name="Moments")).to_be_visible()
    expect(page.get_by_role("button", name="Review")).to_have_count(0)


def test_advice_has_a_second_choice_and_a_table_may_show_the_chance(page):
    play_on(page, start(), "team")
    verb(page, "hint").click()
    verb(page, "second").wait_for()
    heading = page.locator(".advice b")
    first = heading.text_content()
    verb(page, "second").click()
    expect(heading).not_to_have_text(first)
    expect(verb(page, "second")).to_contain_text(first)
    verb(page, "menu").click()
    page.get_by_role("switch", name="Running chance").click()
    page.keyboard.press("Escape")
    chip = page.locator(".running-chance")
    expect(chip).to_have_text(re.compile(r"A bot team’s chance: \d+%"))
    before = chip.text_content()
    for place in ("bogota", "lima", "santiago"):
        city(page, place).click()
    expect(chip).not_to_have_text(before)
