"""The companion for the cardboard game, on a phone."""

import json
from statistics import mean, median

import pytest
from browser.audit import overflowing, serious_violations, small_targets
from browser.evening import CITIES, Cardboard, taps_in_each_turn, turns_of, whole_game
from browser.player import city, go_to, verb
from browser.rig import PHONE
from playing import position as whole_position
from playwright.sync_api import expect
from reporting import on_cardboard

from fifthstrain import Game

LINES = """() => [...document.querySelectorAll(".news .item .grow")]
  .map((line) => line.firstChild.textContent)"""
SETTLED = ".thumb :is([data-verb=undo], [data-verb=route])"


def begin(page, roles, seed, opponent=None):
    """From the start page. Only the seed is slipped in, which no player can choose here."""
    page.route(
        "**/api/tables",
        lambda route: route.continue_(post_data=route.request.post_data_json | {"seed": seed}),
    )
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
    if verb(page, "continue").count() and not verb(page, "fly").count():
        tap(page, "continue")  # The board was lost in an epidemic, which is first shuffled in.
    if not verb(page, "route").count():
        tap(page, "menu", "lost", position["progress"]["ending"])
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
    taps = list(taps_in_each_turn(4))
    assert median(taps) <= 6
    assert mean(taps) <= 6


def sit_down(page, **given):
    """As the team of a cardboard game that starts from a position."""
    record = Game.from_position(on_cardboard(whole_position(**given))).record()
    reply = page.request.post("/api/play-on?moves=0&side=team", data=json.dumps(record).encode())
    assert reply.ok, reply.text()
    go_to(page, reply.json())
    page.locator(SETTLED).wait_for()


def purple(**counts):
    return {city: {"purple": count} for city, count in counts.items()}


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
    sit_down(page, terrorist={"city": "tokyo"}, cubes=purple(atlanta=1))
    tap(page, "treat")
    tap(page, "cured-purple")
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
    tap(page, "cured-with-samples")
    tap(page, "menu", "differs", "place-p2", "osaka")
    tap(page, "add", "sydney")
    for name in ("1 purple less in Essen", "No station in Paris"):
        page.get_by_role("button", name=name).tap()
        expect(page.get_by_role("button", name=name)).to_have_count(0)
    page.keyboard.press("Escape")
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


DEVICE = """
  window.spoken = [];
  speechSynthesis.speak = ({ text, lang }) => spoken.push(`${lang} ${text.trim()}`);
  window.locks = 0;
  navigator.wakeLock.request = async () => (locks++, { release: () => locks-- });
"""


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
    page.wait_for_function("spoken.length >= 3")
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


def test_a_person_plays_him_on_their_own_phone(new_page):
    page = new_page(PHONE)
    seats = {"p1": "me", "p2": "me", "bt": "open"}
    setup = {"cardboard": True, "roles": ["medic", "scientist"]}
    key = page.request.post("/api/tables", data={"setup": setup, "seats": seats}).json()
    go_to(page, key)
    him = new_page(PHONE)
    him.goto(f"/t/{key['table']}")
    him.locator("form input").first.fill("Eve")
    verb(him, "join").tap()
    verb(him, "sit").tap()
    verb(page, "deal").tap()
    hide_in(him, "Atlanta")
    tap(page, "end-0")
    expect(page.locator(".thumb")).to_contain_text("Eve")
    verb(him, "move").wait_for()
    city(him, "miami").tap()
    him.locator(".bar .primary").tap()
    expect(page.locator(".glance")).to_contain_text("Seen in Atlanta")
    verb(him, "infect-local").tap()
    expect(page.locator(".glance")).to_contain_text("Was in Miami")
    verb(page, "undo").tap()
    verb(him, "yes").tap()
    expect(page.locator(".was-undone")).to_contain_text("Miami: 1 purple.")


def hide_in(page, name):
    verb(page, "cities").tap()
    page.locator("dialog li button", has=page.get_by_text(name, exact=True)).tap()


def test_a_person_plays_him_behind_the_curtain(new_page):
    page = new_page(PHONE)
    begin(page, ["medic", "scientist"], "1", "On this device")
    verb(page, "lift").tap()
    hide_in(page, "Lima")
    assert not any("Lima" in line for line in checklist(page))
    verb(page, "end-0").tap()
    expect(page.locator(".news .task")).to_have_count(2)
    verb(page, "lift").tap()
    verb(page, "infect-local").tap()
    expect(page.locator(".status")).not_to_contain_text("24")
    verb(page, "end").tap()
    verb(page, "end").tap()
    assert checklist(page)[2:] == ["Lima: 1 purple."]
