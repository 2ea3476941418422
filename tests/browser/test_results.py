"""The ladder, the deal of the day, and what the browser keeps of finished games."""

import json
import re
from functools import partial
from pathlib import Path
from types import SimpleNamespace

from browser.audit import serious_violations, unfit
from browser.player import SETTLED, click, concede_first_turn, him, member, quiet_game, unfold, verb
from browser.rig import PHONE
from playwright.sync_api import expect
from server.harness import in_thread

from fifthstrain import Setup
from fifthstrain.table import opening
from fifthstrain.table.parts import Origin

KEPT = json.loads((Path(__file__).parents[1] / "fixtures/browser-results-1.json").read_bytes())


def remember(page, kept):
    page.goto("/")
    for name, value in kept.items():
        page.evaluate("([key, text]) => (localStorage[key] = text)", [name, json.dumps(value)])
    page.reload()


def table_laid_by(page, button):
    heard = []
    page.once("websocket", lambda socket: socket.on("framereceived", lambda m: heard.append(m)))
    verb(page, button).click()
    expect(page.locator(".pips")).to_be_visible()
    room = next(message["room"] for message in map(json.loads, heard) if "room" in message)
    return room["seats"][-1]["bot"], room["setup"]["epidemics"]


def test_a_newcomer_meets_gentle_and_a_game_counts_once_even_when_deleted(page):
    page.goto("/")
    assert table_laid_by(page, "play-team") == ("gentle", 4)
    concede_first_turn(page)
    page.reload()
    page.locator("dialog.ending").get_by_role("link", name="Start page").click()
    unfold(page)
    page.get_by_role("button", name="Delete").click()
    verb(page, "leave").click()
    expect(page.locator(".own-games")).to_have_count(0)
    page.get_by_role("link", name="0 of 1 game won").click()
    expect(page.get_by_role("row", name="Gentle terrorist · 4 epidemics")).to_contain_text("0 of 1")


def test_kept_results_open_and_only_a_plain_win_climbs(new_page):
    """The fixture has won against gentle and easy, and against expert with a take-back."""
    page = new_page(PHONE, "de")
    damaged = {"fifthstrain.results-1": KEPT["fifthstrain.results-1"] | {"x": 7, "y": {"won": 1}}}
    remember(page, KEPT | damaged)
    expect(verb(page, "play-team")).to_contain_text("Sprosse 3 von 5")
    unfold(page)
    page.get_by_role("link", name="3 von 5 Partien gewonnen").click()
    expect(page.get_by_role("row", name="Sanitäter")).to_contain_text("2 von 3")
    assert unfit(page) == []
    page.go_back()
    assert table_laid_by(page, "play-team") == ("standard", 4)


def test_the_deal_of_the_day_is_resumed_and_shared_without_a_spoiler(new_page):
    page, other = new_page(), new_page(locale="de")
    hands = []
    for one in (page, other):
        one.goto("/")
        verb(one, "daily").click()
        expect(one.locator(f"{SETTLED} .pips")).to_be_visible()
        hands.append(one.locator(".card").evaluate_all("all => all.map((c) => c.dataset.card)"))
    assert sorted(hands[0]) == sorted(hands[1])
    table = page.url
    page.goto("/daily")
    expect(page).to_have_url(table)
    concede_first_turn(page)
    expect(page.locator(".daily-table tbody tr").nth(1)).to_contain_text("in turn")
    lines = r"Fifth Strain \d{4}-\d\d-\d\d · Lost in turn 1\n☣️\nCures: 0 · Outbreaks: 0"
    link = f"\n{table.split('/t/')[0]}/daily"
    expect(page.locator("textarea")).to_have_value(re.compile(f"^{lines}{link}$"))
    assert serious_violations(page) == []

    page.goto(link.strip())
    expect(page).to_have_url(re.compile("/results$"))
    verb(page, "daily").click()
    concede_first_turn(page)
    expect(page.locator("textarea")).to_have_value(re.compile(f"^{lines} · try 2{link}$"))


def test_an_upper_step_deduces_nothing_and_asks_before_the_hint_that_forfeits_it(page):
    won = KEPT["fifthstrain.results-1"]["one"] | {"opponent": "standard"}
    remember(page, {"fifthstrain.results-1": {"one": won}})
    assert table_laid_by(page, "play-team") == ("standard", 5)
    expect(page.locator(".table")).not_to_contain_text(re.compile("%|Could be in"))
    click(page, "hint", "no-hint", "hint", "take-hint")
    page.locator(".advice .quiet").click()
    verb(page, "hint").click()
    expect(page.locator(".advice")).to_be_visible()


def test_a_win_climbs_the_ladder_unless_it_had_advice(new_page, tmp_path, monkeypatch):
    """Each deal is one cure from the end."""
    medic = member("medic", hand=["chicago", "essen", "london", "madrid", "milan"])
    deal = partial(quiet_game, medic, terrorist=him("cairo"), cured=["yellow", "black", "red"])
    monkeypatch.setattr(opening, "Game", SimpleNamespace(new=lambda *_: deal()))
    monkeypatch.setattr(opening, "origin_of", lambda _: Origin(Setup().to_json()))
    with in_thread(tmp_path) as site:
        page = new_page(at=SimpleNamespace(url=f"http://127.0.0.1:{site.port}"))
        ending = page.get_by_role("dialog", name="The team wins")
        page.goto("/")
        click(page, "play-team", "hint", "take-hint", "follow")
        expect(ending).to_contain_text("This win does not count for the ladder: with advice.")
        expect(verb(page, "climb")).to_have_count(0)
        click(page, "rematch")
        expect(ending).to_be_hidden()
        click(page, "cure")
        expect(ending).to_contain_text("Next: step 2 of 5")
        assert table_laid_by(page, "climb") == ("easy", 4)
