"""Whole games through the page, alone."""

import json

from browser.player import (
    SETTLED,
    Player,
    action,
    city,
    click,
    lay_table,
    lift_for_him,
    unfold,
    verb,
    with_seed,
)
from playwright.sync_api import expect

from fifthstrain import Game

WINNERS = {
    "team": "The team wins",
    "terrorist": "The terrorist wins",
    "nobody": "Everybody loses",
}


def check_ending(page):
    """The end screen agrees with the record that it offers."""
    with page.expect_download() as download:
        page.get_by_role("button", name="Save record").click()
    game = Game.from_record(json.loads(download.value.path().read_text("utf-8")))
    expect(page.get_by_role("dialog", name=WINNERS[game.outcome.winner])).to_be_visible()
    return game


def test_a_whole_game_as_the_team_and_a_rematch(page):
    with_seed(page, "1")
    page.goto("/")
    verb(page, "play-team").click()
    Player(page).play_to_the_end()
    check_ending(page)
    first = page.url
    verb(page, "rematch").click()
    expect(page).not_to_have_url(first)
    expect(page.locator(".pips")).to_contain_text("actions left")


def test_a_whole_game_as_the_terrorist(page):
    lay_table(page, {"p1": "random", "p2": "random", "bt": "me"}, seed="5")
    player = Player(page)
    expect(page.locator(SETTLED)).to_contain_text("Choose the city where you start")
    city(page, "karachi").click()
    expect(page.locator(".stops")).to_contain_text("Karachi")
    expect(page.locator(".tag")).to_contain_text("You are here")
    assert player.play_to_the_end() > 5
    assert "start karachi" in json.dumps(check_ending(page).record())


class Typist(Player):
    """Has Tab, the arrows and Enter, and checks at every decision that the focus is somewhere."""

    def press(self, target):
        for _ in range(80):
            if target.evaluate("(target) => target === document.activeElement"):
                return self.page.keyboard.press("Enter")
            is_ahead = "(target) => document.activeElement.compareDocumentPosition(target) & 4"
            self.page.keyboard.press("Tab" if target.evaluate(is_ahead) else "Shift+Tab")
        raise AssertionError(f"no key leads to {target}")

    def point_at_lit_city(self):
        page = self.page
        if page.locator(".actions").count():
            return self.press(verb(page, "move"))
        self.press(verb(page, "cities"))
        page.keyboard.type(page.locator(".city-list .lit b").first.inner_text())
        return page.keyboard.press("Enter")

    def respond(self, situation):
        assert self.page.evaluate("document.activeElement !== document.body")
        super().respond(situation)


def test_a_whole_game_by_keyboard(page):
    setup = {"challenges": ["virulent-strain", "mutation"], "epidemics": 7}
    lay_table(page, {"p1": "me", "p2": "me"}, setup=setup, seed="2")
    expect(page.locator(SETTLED)).to_be_visible()
    page.keyboard.press("Tab")
    Typist(page).play_to_the_end()
    expect(page.get_by_role("log")).to_contain_text("Game over")
    expect(page.locator(".in-force")).to_contain_text("Virulent strain")


def test_the_map_by_keyboard(page):
    lay_table(page, {"p1": "me", "p2": "me"}, setup={"challenges": []}, seed="2")
    page.locator('.city[tabindex="0"]').focus()
    expect(city(page, "atlanta")).to_be_focused()
    for key, name in [
        ("ArrowRight", "washington"),
        ("c", "cairo"),
        ("c", "chennai"),
        ("c", "chicago"),
    ]:
        page.keyboard.press(key)
        expect(city(page, name)).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.get_by_role("log")).to_contain_text("Drove from Atlanta to Chicago. 3 actions left")
    expect(city(page, "chicago")).to_be_focused()


def test_setting_up_resuming_conceding_and_deleting(page):
    with_seed(page, "1")
    page.goto("/new")
    page.get_by_role("button", name="3", exact=True).click()
    page.get_by_label("Seat 1: role").select_option("medic")
    for seat in ("Seat 2", "Seat 3"):
        page.get_by_label(f"{seat}: played by").select_option("me")
    page.get_by_role("button", name="Heroic").click()
    page.get_by_text("Advanced").click()
    page.get_by_role("switch", name="Preset").click()
    page.get_by_role("switch", name="Card counter").click()
    expect(page.locator(".chance")).to_contain_text("An estimate for bots")
    verb(page, "lay").click()
    expect(page.locator(".status")).to_contain_text("6 epidemics to come")
    expect(page.locator(".seat.p1")).to_contain_text("Medic")
    expect(verb(page, "counter")).to_have_count(0)
    verb(page, "menu").click()
    expect(page.get_by_role("dialog")).to_contain_text("One cube per chain")
    page.get_by_role("switch", name="Sound when").click()
    page.get_by_label("Language").select_option("de")
    page.get_by_role("link", name="Startseite").click()

    page.get_by_role("link", name="Fortsetzen").click()
    expect(page.locator(".seat.p1")).to_contain_text("Sanitäter")
    page.goto("/")
    unfold(page)
    page.get_by_label("Aufgeben").click()
    verb(page, "concede").click()
    expect(page.locator(".own-games")).to_contain_text("Der Terrorist gewinnt")
    page.get_by_label("Löschen").click()
    verb(page, "leave").click()
    expect(page.locator(".own-games")).to_have_count(0)


def test_the_curtain_takes_his_view_off_the_page_and_survives_a_reload(page):
    lay_table(page, {"p1": "me", "p2": "me", "bt": "me"}, setup={"events": []}, seed="5")
    expect(page.get_by_role("dialog")).to_contain_text("Pass the device to the terrorist")
    lift_for_him(page)
    expect(page.locator(".hand.bt .card")).to_have_count(2)
    # Nothing confirms it while the pointer is on it.
    for _ in range(2):
        city(page, "karachi").click()
    page.keyboard.press("Enter")
    action(page, "start karachi").click()
    expect(page.locator(".city:hover")).to_have_count(0)

    def holds_no_secret():
        his = ".world .figure.bt, .hand.bt, .stops, .trail.route *, .trail-badge.route"
        expect(page.locator(his)).to_have_count(0)
        assert "Hid in" not in page.content()
        assert "karachi" not in page.evaluate("JSON.stringify([localStorage, sessionStorage])")

    expect(page.get_by_role("dialog")).to_contain_text("Pass the device to the team")
    holds_no_secret()
    page.reload()
    expect(page.get_by_role("dialog")).to_contain_text("Pass the device to the team")
    page.keyboard.press("Escape")
    page.keyboard.press("Escape")
    verb(page, "lift").click()
    expect(page.locator(".pips")).to_be_visible()
    holds_no_secret()

    verb(page, "curtain").click()
    lift_for_him(page, "lift-other")
    expect(page.locator(".world .figure.bt")).to_have_count(1)
    assert "Hid in" in page.content()
    click(page, "menu", "concede", "concede")
    expect(page.get_by_role("dialog", name="The team wins")).to_be_visible()
