"""The puzzle of the day, from the start page to its share line."""

import json
from datetime import date, timedelta

from browser.audit import serious_violations, unfit
from browser.hosting import FileHost
from browser.player import SETTLED, city, click, end_turn, unfold, verb
from browser.rig import PHONE
from playwright.sync_api import expect

from fifthstrain.puzzles.puzzle import puzzle_of


def day_with_a_plain_answer():
    """It takes one tap for each step."""
    for day in (date.today() - timedelta(days) for days in range(1, 367)):
        puzzle = puzzle_of(day)
        steps = [step.split()[1:] for step in puzzle.answer[:-1]]
        colours = {len(cubes) for cubes in puzzle.position["cubes"].values()}
        if (
            puzzle.goal == "survive"
            and {s[0] for s in steps} == {"drive", "treat"}
            and colours == {1}
        ):
            return day, steps
    raise LookupError


def test_a_link_opens_its_puzzle_which_is_missed_solved_and_shared_on_a_phone_in_german(new_page):
    page, (day, steps) = new_page(PHONE, locale="de"), day_with_a_plain_answer()
    page.goto(f"/puzzle/{day}")
    panel = page.locator("dialog.puzzle-task")
    expect(panel).to_contain_text("Übersteh die nächsten Karten")
    click(page, "solve")
    assert unfit(page) == []
    end_turn(page)
    expect(panel).to_contain_text("Noch nicht: Die Karte")
    click(page, "start-over")
    for name, target in steps:
        page.locator(SETTLED).first.wait_for()
        (city(page, target) if name == "drive" else verb(page, "treat")).click()
    click(page, "end")
    expect(panel).to_contain_text("Gelöst")
    line = f"Fifth Strain {day} 🧩 Übersteh die nächsten Karten\nIn 2 Versuchen gelöst\n"
    expect(panel.locator("textarea")).to_have_value(
        f"{line}{page.url.split('/t/')[0]}/puzzle/{day}"
    )
    assert serious_violations(page) == []
    panel.get_by_role("link", name="Startseite").click()
    expect(verb(page, "puzzle")).to_contain_text("Ein Zug, zwei Minuten")


def test_todays_puzzle_is_resumed_gives_its_answer_by_keyboard_and_is_no_listed_game(page):
    page.goto("/")
    verb(page, "puzzle").press("Enter")
    verb(page, "answer").press("Enter")
    expect(page.locator(".puzzle")).to_contain_text("One answer: ")
    expect(verb(page, "hint")).to_have_count(0)
    table = page.url
    page.goto("/")
    unfold(page)
    expect(page.locator(".own-games")).to_have_count(0)
    click(page, "puzzle")
    expect(page).to_have_url(table)


def test_a_solved_puzzle_is_remembered_in_format_1(page):
    kept = {str(date.today()): {"table": "gone", "solved": {"tries": 3, "told": False}}}
    page.goto("/")
    page.evaluate("(text) => (localStorage['fifthstrain.puzzles-1'] = text)", json.dumps(kept))
    page.reload()
    expect(verb(page, "puzzle")).to_contain_text("Solved in 3 tries")


def test_the_static_site_poses_and_judges_a_linked_puzzle(new_page, site):
    day, _ = day_with_a_plain_answer()
    with FileHost(site) as host:
        page = new_page(PHONE, at=host)
        page.goto(f"{host.url}?/puzzle/{day}")
        click(page, "solve")
        end_turn(page)
        expect(page.locator("dialog.puzzle-task")).to_contain_text("would end the game")
