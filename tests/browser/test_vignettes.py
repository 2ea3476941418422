"""Turned cards, vignettes and sounds. The page's clock stands still unless a test moves it."""

import pytest
from browser.audit import overflowing
from browser.player import (
    SETTLED,
    Player,
    city,
    him,
    lay_table,
    member,
    sit_at,
    sit_still,
    until,
    verb,
)
from browser.rig import PHONE
from playwright.sync_api import expect

BLUES = ["chicago", "essen", "london", "madrid", "milan"]
CARDS = ".infection-cards:not(.gone) li"

# Counts the notes and noises that are begun.
LISTEN = """{
  window.voices = 0;
  const { stop } = AudioScheduledSourceNode.prototype;
  AudioScheduledSourceNode.prototype.stop = function (when) { voices++; stop.call(this, when); };
}"""

MOVING = """() => [...new Set(document.querySelector(".map").getAnimations({ subtree: true })
  .filter(({ effect }) => effect.target.closest(".vignettes, .sights"))
  .flatMap(({ effect }) => effect.getKeyframes().flatMap(Object.keys)))]
  .filter((key) => !["offset", "computedOffset", "easing", "composite"].includes(key)).sort()"""


def run_until(page, selector):
    """Gives the milliseconds that have passed on the page."""
    passed = 0
    while not page.locator(selector).count():
        page.clock.run_for(150)
        passed += 150
    return passed


def test_an_epidemic_and_then_the_infection_cards_one_by_one(new_page):
    page = new_page(PHONE, speed="normal")
    deck, cubes = ["epidemic", "osaka", "lima", "paris"], {"osaka": {"red": 3}}
    sit_still(page, member("medic"), actions_left=0, player_deck=deck, cubes=cubes, epidemics=2)
    verb(page, "end").tap()
    expect(page.locator(".vignette")).to_have_text("EpidemicNo. 3 · Infection rate 3")
    assert page.evaluate(MOVING) == []
    assert overflowing(page) == []
    page.keyboard.press("Escape")
    expect(page.locator(".infection-cards")).to_have_text("Bottom cardBeijing, red")
    expect(page.locator(".vignette")).to_have_count(0)

    run_until(page, f"{CARDS}:nth-child(2)")
    expect(page.locator(CARDS)).to_have_text(["Beijing, red", "", ""])
    run_until(page, f"{CARDS}:nth-child(3) .upshot")
    expect(page.locator(CARDS)).to_have_text(["Beijing, red", "Osaka, red", "Taipei, red+1"])
    expect(page.locator(f"{CARDS} .of-outbreak")).to_have_count(2)


def test_skipping_ahead_takes_the_cards_away(new_page):
    page = new_page(speed="slow")
    sit_still(page, member("medic"), actions_left=0)
    verb(page, "end").click()
    expect(page.locator(".bar")).to_have_attribute("data-state", "5")  # all facts have come
    run_until(page, CARDS)
    verb(page, "skip").click()
    expect(page.locator(SETTLED)).to_contain_text("4 actions left")
    expect(page.locator(CARDS)).to_have_count(0)


def test_a_quick_player_plays_on_through_each_vignette(new_page):
    page = new_page(speed="slow", motion="no-preference")
    cubes = {"essen": {"blue": 1}}
    sit_still(page, member("generalist", hand=BLUES), terrorist=him("chicago"), cubes=cubes)
    verb(page, "cure").click()
    expect(page.locator(".vignette")).to_contain_text("Cure for blue discovered")
    assert set(page.evaluate(MOVING)) <= {"opacity", "transform"}
    city(page, "chicago").click()
    expect(page.locator(".log")).to_contain_text("Drove from Atlanta to Chicago")
    run_until(page, ".vignette.of-spotted")
    verb(page, "capture").click()
    expect(page.locator(".vignette")).to_have_text("CapturedChicago · Generalist")
    page.reload()
    expect(page.locator(SETTLED)).to_be_visible()
    expect(page.locator(".vignette")).to_have_count(0)


@pytest.mark.parametrize(("speed", "length"), [("fast", 1170), ("slow", 4420)])
def test_the_result_follows_the_last_vignette_at_the_chosen_speed(new_page, speed, length):
    page = new_page(speed=speed)
    purple = {"lima": {"purple": 1}}
    sit_still(
        page, member("medic"), terrorist=him("lima"), cubes=purple, actions_left=0, player_deck=[]
    )
    verb(page, "end").click()
    expect(page.locator(".vignette")).to_contain_text("The terrorist wins")
    expect(page.locator(SETTLED)).to_contain_text("The terrorist wins")
    assert run_until(page, "dialog.ending") == pytest.approx(length, abs=400)


def test_a_click_leads_from_the_last_vignette_to_the_result(new_page):
    page = new_page(speed="normal")
    sit_still(page, member("medic"), actions_left=0, player_deck=[])
    verb(page, "end").click()
    expect(page.locator(".vignette")).to_contain_text("Everybody loses")
    page.mouse.click(700, 300)
    assert run_until(page, "dialog.ending") < 500


def test_at_instant_speed_nothing_is_staged_and_sounds_wait_for_their_switch(page):
    page.add_init_script(LISTEN)
    cubes = {"essen": {"blue": 1}}
    sit_at(page, member("medic", hand=BLUES), terrorist=him("chicago"), cubes=cubes)
    verb(page, "cure").click()
    expect(page.locator(".log")).to_contain_text("discovered")
    expect(page.locator(".vignettes")).to_have_count(0)
    assert page.evaluate("voices") == 0
    verb(page, "menu").click()
    page.get_by_role("switch", name="Sound effects").click()
    page.keyboard.press("Escape")
    page.evaluate("voices = 0")
    city(page, "chicago").click()
    until(page, "voices > 0")


@pytest.mark.parametrize(("mate", "is_heard"), [("random", True), ("me", False)])
def test_his_turn_makes_no_sound_where_the_team_could_hear_it(page, mate, is_heard):
    page.add_init_script(LISTEN + "localStorage['fifthstrain.sound-effects'] = 'true'")
    seats = {"p1": "random", "p2": mate, "bt": "me"}
    lay_table(page, seats, setup={"events": [], "roles": ["scientist", "researcher"]}, seed="1")
    player = Player(page)
    while (situation := player.situation()) != "actions" or not page.locator(".pips.bt").count():
        if situation == "map":
            city(page, "miami").click()
        elif situation == "actions":
            verb(page, "end").click()
        else:
            player.respond(situation)
    page.evaluate("voices = 0")
    city(page, "atlanta").click()
    expect(page.locator(".log")).to_contain_text("Terrorist spotted in Atlanta")
    assert (page.evaluate("voices") > 0) == is_heard
