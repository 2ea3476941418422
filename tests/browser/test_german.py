"""No English word of the server's reaches a German page."""

import json

from browser.player import lay_table
from playwright.sync_api import expect

from fifthstrain import Game, Setup


def test_a_refused_record_and_a_replays_players(new_page):
    page = new_page(locale="de")
    page.goto("/replay")
    record = Game.new(Setup(), 1).record() | {"notes": {"players": {"p1": "Host", "bt": "easy"}}}
    for content in (b'{"format"', json.dumps(record).encode()):
        file = {"name": "a.json", "mimeType": "", "buffer": content}
        page.locator("input[type=file]").set_input_files(file)
        if len(content) < 20:
            expect(page.get_by_text("Die Datei ist keine Aufzeichnung")).to_be_visible()
            expect(page.locator("body")).not_to_contain_text("JSON")
    page.locator(".replay-side .choice button").last.click()
    expect(page.locator(".replay-tab")).to_contain_text("Gastgeber")
    expect(page.locator(".replay-tab")).to_contain_text("Bot: leicht")


def test_an_unnamed_host_and_a_name_of_spaces(page, new_page):
    lay_table(page, {"p1": "me", "p2": "open"}, name=None)
    guest = new_page(locale="de")
    guest.goto(page.url)
    expect(guest.get_by_role("heading", level=1)).to_contain_text("Gastgeber")
    guest.get_by_label("Dein Name").fill("   ")
    guest.get_by_label("Dein Name").press("Enter")
    expect(guest.get_by_text("Gib etwas anderes als Leerzeichen ein")).to_be_visible()
    expect(guest.locator("body")).not_to_contain_text("Host")
