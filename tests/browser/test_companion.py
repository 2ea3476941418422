"""The companion for the cardboard game, on a phone."""

from statistics import mean, median

import pytest
from browser.audit import overflowing, serious_violations, small_targets
from browser.evening import CITIES, Cardboard, taps_in_each_turn, turns_of, whole_game
from browser.player import until, verb
from browser.rig import PHONE
from browser.tapping import DEVICE, begin, checklist, purple, sit_down, tap
from playwright.sync_api import expect


def go_astray(page, position):
    """A step that was never taken, and an epidemic that was never drawn."""
    here = position["team"][int(position["active"][1]) - 1]["city"]
    for wrong in (CITIES[here]["links"][0], "end-1"):
        tap(page, wrong)
        tap(page, "undo")
        expect(page.locator(".answer")).to_contain_text("Taken back")


@pytest.mark.parametrize(
    ("roles", "seed"),
    [(["medic", "scientist"], "1"), (["dispatcher", "quarantine-specialist", "medic"], "2")],
)
def test_a_whole_evening_by_the_checklist_alone(new_page, roles, seed):
    moves = list(whole_game(roles, seed))
    page, board, position = new_page(PHONE), Cardboard(), moves[0]["after"]
    begin(page, roles, seed)
    for line in checklist(page):
        board.follow(line, position)
    for number, errands in turns_of(moves).items():
        board.assert_equals(position)
        if number == 2:
            go_astray(page, position)
        for errand in errands:
            position = errand.moves[-1]["after"]
            for move in errand.moves:
                board.play(move)
            if errand.taps:
                tap(page, *errand.taps)
                for line in checklist(page):
                    board.follow(line, position)
        if number == 3:
            lines = checklist(page)
            page.reload()
            assert checklist(page) == lines != []
    if not verb(page, "route").count():
        for name in ("menu", "lost", position["progress"]["ending"]):
            verb(page, name).tap()
        drawn = [fact["card"] for fact in moves[-1]["facts"] if fact["kind"] == "reveal"]
        if drawn:
            page.locator("[data-verb=moment]", has_text=CITIES[drawn[-1]]["en"]).last.tap()
        else:
            verb(page, "moment").tap()
    has_purple = any("purple" in cubes for cubes in position["cubes"].values())
    lost = "The terrorist wins" if has_purple else "Everybody loses"
    won = position["progress"]["ending"] == "cures"
    expect(page.locator(".the-end h2")).to_contain_text("The team wins" if won else lost)
    expect(page.locator(".taken-back li").last).to_have_text("Turn 2: infection cards or his turn")

    verb(page, "route").tap()
    expect(page.locator(".his-route li").first).to_be_visible()
    sneaked = [f["city"] for move in moves for f in move["facts"] if f["kind"] == "sneak"]
    shown = page.locator(".his-route b").all_inner_texts()
    assert [name.strip() for name in shown][: len(sneaked)] == [CITIES[c]["en"] for c in sneaked]


def test_a_usual_turn_takes_at_most_six_taps():
    """They are the taps that the whole evening is played with."""
    taps = list(taps_in_each_turn(30))
    assert median(taps) <= 6
    assert mean(taps) <= 6


def test_the_checklist_plays_a_purple_chain_with_its_shields(new_page):
    page = new_page(PHONE)
    sit_down(
        page,
        team=[
            {"role": "quarantine-specialist", "city": "cairo"},
            {"role": "medic", "city": "lima"},
        ],
        cubes=purple(lagos=3, kinshasa=3, essen=1),
        cured=["yellow"],
        epidemics=5,
        infection_deck=["lagos", "essen", "algiers", "lima"],
    )
    tap(page, "end", "continue")
    expect(page.locator(".news .item")).to_have_count(7)
    assert checklist(page) == [
        "Lagos: 1 yellow.",
        "Purple breaks out in Lagos! Move the outbreak marker.",
        "Take 2 purple from Lagos.",
        "1 purple each: São Paulo.",
        "Purple breaks out in Kinshasa! Move the outbreak marker.",
        "Take 2 purple from Kinshasa.",
        "1 purple each: Johannesburg.",
    ]
    expect(page.locator(".news")).to_contain_text("No yellow if you have eradicated it.")
    expect(page.locator(".news")).to_contain_text("Shielded: Khartoum.")
    tap(page, "end-0")
    assert checklist(page)[:3] == [
        "Essen: 1 blue and 1 purple.",
        "Algiers: nothing.",
        "Lima: nothing.",
    ]
    expect(page.locator(".news")).to_contain_text("The Medic keeps yellow out.")


def test_a_tap_that_changes_nothing_on_the_board_says_so(new_page):
    page = new_page(PHONE)
    sit_down(page, terrorist={"status": "out"}, cured=["purple"])
    tap(page, "end")
    for _ in range(3):
        tap(page, "continue")
    expect(page.locator(".news")).to_have_text("Nothing to do on the board.")


def test_deeds_take_one_tap_and_the_board_can_be_set_right(new_page):
    page, six = new_page(PHONE), ["atlanta", "lima", "paris", "cairo", "tokyo", "delhi"]
    sit_down(
        page,
        team=[{"role": "field-operative", "samples": {"purple": 2}}, {}],
        terrorist={"city": "miami"},
        cubes=purple(miami=3, essen=1),
        stations=six,
    )
    expect(verb(page, "capture")).to_have_count(0)
    tap(page, "miami")
    expect(page.locator(".answer")).to_contain_text("He is here!")
    for deed in ("capture", "treat", "sample"):
        tap(page, deed)
    tap(page, "build", "delhi")
    tap(page, "cures", "cured-with-samples")
    corrections = ["place-p2", "osaka", "add", "sydney", "less-essen", "station-paris"]
    tap(page, "menu", "differs", *corrections, "close")
    verb(page, "overview").tap()
    for words in ("in Osaka", "Captured", "Miami 1, Sydney 1", "10 in the supply"):
        expect(page.locator(".overview")).to_contain_text(words)
    expect(page.locator(".overview")).to_contain_text("Atlanta, Cairo, Lima, Miami, and Tokyo")


@pytest.mark.parametrize("locale", ["en", "de"])
def test_every_screen_fits_a_small_phone_and_can_be_read(new_page, locale):
    page = new_page(PHONE, locale)

    def check():
        assert (overflowing(page), small_targets(page)) == ([], [])
        assert "companion." not in page.locator("body").inner_text()
        assert locale == "de" or serious_violations(page) == []

    page.goto("/cardboard")
    verb(page, "medic").wait_for()
    check()
    begin(page, ["containment-specialist", "quarantine-specialist", "medic", "scientist"], "1")
    for taps in ([], ["fly", "hong-kong"], ["end-2"], ["undo"], ["end"], ["forecast"]):
        tap(page, *taps) if taps else checklist(page)
        check()
    tap(page, "undo")
    for way in (["fly"], ["overview"], ["history"], ["events"], ["menu"], ["menu", "differs"]):
        for name in way:
            verb(page, name).tap()
        check()
        page.keyboard.press("Escape")
    tap(page, "menu", "lost", "cards")
    verb(page, "route").tap()
    page.locator(".his-route").wait_for()
    check()


def test_it_is_read_aloud_keeps_the_screen_on_and_works_by_keyboard(new_page):
    page = new_page(PHONE)
    page.add_init_script(DEVICE)
    sit_down(page, infection_deck=["lima", "tokyo"], terrorist={"status": "out"}, cured=["purple"])
    verb(page, "speech").tap()
    verb(page, "miami").press("Enter")
    expect(page.get_by_role("status").filter(has_text="Clear")).to_be_visible()
    for _ in range(20):
        if page.locator("[data-verb=end-0]:focus").count():
            break
        page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    until(page, "spoken.length >= 3")
    assert page.evaluate("[spoken, locks]") == [
        ["en Contingency Planner to Miami. Clear", "en Lima: 1 yellow.", "en Tokyo: 1 red."],
        1,
    ]


def test_a_double_tap_is_one_step_and_an_undo_outlives_a_reload(new_page):
    page = new_page(PHONE, hasty=True)
    sit_down(page)
    verb(page, "chicago").dblclick(delay=60)
    expect(page.locator(".answer")).to_contain_text("to Chicago")
    tap(page, "undo")
    page.reload()
    expect(page.locator(".answer")).to_contain_text("Taken back")
    expect(verb(page, "undo")).to_have_attribute("aria-disabled", "true")


def test_a_loss_is_judged_at_the_line_at_which_it_came(new_page):
    page = new_page(PHONE, "de")
    begin(page, ["medic", "scientist"], "3")
    checklist(page)
    for _ in range(8):
        tap(page, "end-0")
        if any("Lila" in line for line in checklist(page)):
            break
    for moment, winner in ((0, "Alle verlieren"), (-1, "Der Terrorist gewinnt")):
        for name in ("menu", "lost", "cubes"):
            verb(page, name).tap()
        page.locator("[data-verb=moment]").nth(moment).tap()
        expect(page.locator(".the-end h2")).to_contain_text(winner)
        expect(page.locator(".the-end")).to_contain_text("Eine Seuche hat sich")
        tap(page, "undo")
        if moment == 0:
            tap(page, "end-0")


def test_corrections_count_together_and_leave_the_checklist_alone(new_page):
    page = new_page(PHONE)
    team = [{"role": "containment-specialist"}, {}]
    deck = ["lima", "tokyo"]
    sit_down(page, team=team, cubes=purple(cairo=2), cured=["purple", "red"], infection_deck=deck)
    tap(page, "end", "continue")
    page.get_by_role("checkbox").tap()
    moved = ["less-cairo", "less-cairo", "add", "algiers", "more-algiers"]
    for name in ("menu", "differs", *moved, "place-p1", "algiers", "cured-red"):
        verb(page, name).tap()
    page.go_back()
    expect(page.locator(".news")).to_contain_text("this device now has your board")
    expect(page.get_by_role("checkbox", name="Lima")).to_be_checked()
    verb(page, "overview").tap()
    for words in ("Specialist in Algiers", "Algiers 2", "Hidden"):
        expect(page.locator(".overview")).to_contain_text(words)
    expect(page.locator(".overview").get_by_role("img", name="red")).to_have_count(0)


def test_a_stray_tap_and_its_undo_leave_the_list_and_its_ticks(new_page):
    page = new_page(PHONE)
    sit_down(page, infection_deck=["lima", "tokyo"], terrorist={"status": "out"}, cured=["purple"])
    tap(page, "end-0")
    lima, tokyo = (page.get_by_role("checkbox", name=name) for name in ("Lima", "Tokyo"))
    lima.tap()
    tap(page, "miami")
    tap(page, "undo")
    page.reload()
    expect(lima).to_be_checked()
    expect(tokyo).not_to_be_checked()
    tap(page, "undo")
    expect(page.locator(".was-undone")).to_contain_text("Lima: 1 yellow.")
    tap(page, "end-0")
    expect(lima).not_to_be_checked()


def test_the_page_says_why_a_tap_does_not_do_what_was_expected(new_page):
    page = new_page(PHONE)
    sit_down(page, cured=["blue", "yellow", "black"], team=[{"city": "lima"}, {}])
    verb(page, "undo").tap(force=True)
    expect(page.locator(".toast")).to_contain_text("no tap to take back")
    place = verb(page, "build").bounding_box()
    tap(page, "build")
    assert verb(page, "cures").bounding_box() == place
    verb(page, "cures").tap()
    verb(page, "cured-purple").tap(force=True)
    expect(page.locator(".toast")).to_contain_text("Purple cannot be cured")
    page.keyboard.press("Escape")
    tap(page, "menu", "differs", "add", "cairo", "correct")
    tap(page, "cures", "cured-red")
    expect(page.locator(".notice")).to_contain_text("once no purple is on the board")
