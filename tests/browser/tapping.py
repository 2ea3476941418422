"""Taps on the companion, and what it then shows."""

from browser.player import play_on, verb, with_seed
from playing import position as whole_position
from reporting import on_cardboard

from fifthstrain import Game

LINES = """() => [...document.querySelectorAll(".news .item .grow")]
  .map((line) => line.firstChild.textContent)"""
SETTLED = ".thumb :is([data-verb=undo], [data-verb=route])"


def begin(page, roles, seed, opponent=None):
    with_seed(page, seed)
    page.goto("/")
    page.locator("a[href$='/cardboard']").click()
    for role in roles:
        verb(page, role).tap()
    if opponent:
        page.get_by_role("button", name=opponent).tap()
    verb(page, "lay").tap()


def tap(page, *verbs):
    """The last of them tells the table something, and this waits for the whole answer."""
    for name in verbs:
        if name == "close":
            page.keyboard.press("Escape")
        else:
            verb(page, name).wait_for()  # An earlier tap may have told it something too.
            state = page.locator(".thumb").get_attribute("data-state")
            verb(page, name).tap()
    page.locator(f".thumb:not([data-state='{state}'])").wait_for()
    page.locator(SETTLED).first.wait_for()


def checklist(page):
    page.locator(SETTLED).first.wait_for()
    return page.evaluate(LINES)


def sit_down(page, **given):
    """As the team of a cardboard game that starts from a position."""
    play_on(page, Game.from_position(on_cardboard(whole_position(**given))), "team", SETTLED)


def purple(**counts):
    return {city: {"purple": count} for city, count in counts.items()}


DEVICE = """
  window.spoken = [];
  speechSynthesis.speak = ({ text, lang }) => text && spoken.push(`${lang} ${text.trim()}`);
  window.locks = 0;
  navigator.wakeLock.request = async () => (locks++, { release: () => locks-- });
"""


def hide_in(page, name):
    verb(page, "cities").tap()
    page.locator("dialog li button", has=page.get_by_text(name, exact=True)).tap()
