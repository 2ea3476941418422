"""The browser's Back closes what is open, and leaves the page only when nothing is."""

from browser.player import SETTLED, click, lay_table, verb
from playwright.sync_api import expect

ALONE = {"p1": "me", "p2": "me"}


def test_back_closes_one_layer_at_a_time_and_then_leaves(page):
    page.goto("/")
    lay_table(page, ALONE, setup={"challenges": []})
    dialogs, sockets = page.locator("dialog[open]"), []
    page.locator(SETTLED).wait_for()
    page.on("websocket", lambda socket: sockets.append(socket))
    click(page, "menu", "people", "stand")
    for left in (2, 1):
        expect(dialogs).to_have_count(left)
        page.go_back()
    expect(dialogs).to_have_count(0)
    page.get_by_label("Play aid").first.click()
    expect(dialogs).to_have_count(1)
    page.go_back()
    expect(dialogs).to_have_count(0)
    expect(page.locator(".team-view")).to_be_visible()
    assert sockets == []

    click(page, "menu", "close")
    page.go_back()
    expect(page.locator(".hero")).to_be_visible()


def test_who_joins_in_a_dialog_is_still_that_person_after_back_and_a_reload(new_page):
    anna, ben = new_page(), new_page()
    ben.goto(f"/t/{lay_table(anna, ALONE, setup={'challenges': []})['table']}")
    ben.get_by_role("button", name="Join").click()
    ben.locator("input[autocomplete=nickname]").fill("Ben")
    verb(ben, "join").click()
    expect(verb(ben, "join")).to_have_text("Change name")
    ben.go_back()
    expect(ben.locator("dialog[open]")).to_have_count(0)
    ben.reload()
    click(ben, "menu", "people")
    expect(verb(ben, "join")).to_have_text("Change name")
