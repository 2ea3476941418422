"""The guided games, played by someone who knows nothing and presses what the coach points at."""

import pytest
from browser.audit import serious_violations, unfit
from browser.player import Player, city, unfold, until, verb
from browser.rig import PHONE
from playwright.sync_api import expect

from fifthstrain import Game
from fifthstrain.game.texts import catalogue
from fifthstrain.table.guide import guides

# The control with the coach's ring that is nearest to playing the move.
POINTED_AT = """() => {
  if (document.querySelector(".coach a")) return document.querySelector(".coach a");
  if (!document.querySelector(".bar[aria-busy=false]")) return null;
  const kinds = ["[data-action]", "dialog [data-verb]", "[data-verb]", ".card", "[data-panel]"];
  return [".coach .primary[data-verb]", ...kinds, ".plate", ".city"]
    .flatMap((kind) => [...document.querySelectorAll(kind)])
    .filter((control) => control.checkVisibility({ visibilityProperty: true }))
    .find((control) => getComputedStyle(control).outlineColor === "rgb(255, 210, 63)")
    ?.closest("button");
}"""


def follow_coach(page, press, last=None):
    """Returns what the coach said on the way, to the end or to the lesson with that title."""
    said = ""
    for _ in range(60):
        control = until(page, POINTED_AT).as_element()
        words = page.locator(".coach").text_content()
        said += words
        if control.get_attribute("href") or (last and last in words):
            return said
        press(control)
    raise AssertionError(f"the coach is stuck at: {words}")


def begin(page, side):
    page.goto("/")
    verb(page, f"guide-{side}").click()


def unsaid(said, language, side):
    texts = catalogue(language, "guide")
    return [key for key in texts if key.startswith(f"guide.{side}.") and texts[key] not in said]


def guided_game(side, moves):
    game = Game.from_position(guides()[side].position, guides()[side].seed)
    for move in moves:
        seat, action = move.split(" ", 1)
        game.play(action, seat)
        while "continue" in map(str, game.legal_actions()):
            game.play("continue")
    return game


@pytest.mark.parametrize("side", ["team", "terrorist"])
def test_the_line_is_legal_and_wins(side):
    assert guided_game(side, guides()[side].line).outcome.winner == side


def test_the_team_guide_leads_to_a_win_on_a_german_phone(new_page):
    page = new_page(PHONE, "de")
    begin(page, "team")
    said = follow_coach(page, Player(page).press, last="Eine Epidemie und eine Spur")
    assert unfit(page) == []
    said += follow_coach(page, Player(page).press)
    assert unsaid(said, "de", "team") == []
    expect(page.locator(".bar")).to_contain_text("Das Team gewinnt")

    page.get_by_role("button", name="Jetzt den Terroristen lernen").tap()
    expect(page.locator(".coach")).to_contain_text("Starte in Bagdad.")


def test_the_terrorist_guide_leads_to_a_win_by_keyboard(page):
    begin(page, "terrorist")
    said = follow_coach(page, lambda control: control.press("Enter"))
    assert unsaid(said, "en", "terrorist") == []
    expect(page.locator(".bar")).to_contain_text("The terrorist wins")
    assert serious_violations(page) == []

    page.goto("/")
    expect(verb(page, "play-team")).to_be_visible()
    expect(verb(page, "guide-team")).to_be_hidden()
    unfold(page)
    expect(verb(page, "guide-team")).to_be_visible()


def test_the_coach_copes_with_another_move_an_undo_and_a_reload(page):
    begin(page, "team")
    coach = page.locator(".coach")
    follow_coach(page, Player(page).press, last="Three cubes mean danger")
    page.reload()
    expect(coach).to_contain_text("Treat black.")

    verb(page, "treat").click()
    expect(coach).to_contain_text("Drive to Istanbul.")
    verb(page, "undo").click()
    expect(coach).to_contain_text("Treat black.")

    city(page, "khartoum").click()
    expect(coach).to_contain_text("Your own way")
    page.reload()
    page.get_by_role("button", name="Back to the guide").click()
    expect(coach).to_contain_text("Treat black.")
    expect(page.locator(".hand .where")).to_have_text("Cairo")

    page.get_by_role("button", name="Read the rule").click()
    expect(page.locator("article[aria-current=true]")).to_contain_text("Treat disease")


def test_the_two_cubes_of_an_event_may_be_removed_in_either_order(page):
    begin(page, "team")
    follow_coach(page, Player(page).press, last="Remove the cube in Lima")
    city(page, "santiago").click()
    expect(page.locator(".log")).to_contain_text("Santiago −1")
    expect(page.locator(".coach")).to_contain_text("Remove the cube in Lima")
    follow_coach(page, Player(page).press)
    expect(page.locator(".bar")).to_contain_text("The team wins")
