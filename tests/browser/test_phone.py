"""The whole world on a phone, and the marks that show what decides the game."""

import re

import pytest
from browser.audit import measured
from browser.player import (
    HIS_TURN,
    SETTLED,
    action,
    card,
    city,
    him,
    lay_table,
    member,
    phone,
    sit_at,
    verb,
)
from browser.rig import PHONE
from playwright.sync_api import expect

from fifthstrain.rules.board import CITY_IDS

HIM = him("cairo", "lagos")
PURPLE = {name: {"purple": 1} for name in ("khartoum", "lagos", "lima")}
SEVEN = ["khartoum", "san-francisco", "johannesburg", "washington", "essen", "paris", "milan"]
MATE = member("scientist", "sydney", ["tokyo", "one-quiet-night"])

# The board measures its room in the first frame, and is drawn anew before the next.
FITTED = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"

# What is not whole on the screen, and the names that lie on each other.
OUT_OF_VIEW = """() => {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const map = document.querySelector(".board").getBoundingClientRect();
  const screen = new DOMRect(0, 0, innerWidth, innerHeight);
  const leaves = (frame) => (one) => {
    const { left, right, top, bottom, height } = one.getBoundingClientRect();
    return !height || left < frame.left - 3 || right > frame.right + 3
      || top < frame.top - 3 || bottom > frame.bottom + 3;
  };
  const names = all(".plate").map((plate) => [plate, plate.getBoundingClientRect()]);
  const meets = ([plate, one]) => names.some(([another, other]) => plate !== another
    && one.left < other.right - 2 && other.left < one.right - 2
    && one.top < other.bottom - 4 && other.top < one.bottom - 4);
  return [
    ...all(".plate, .stack text, .pawn, .map .house").filter(leaves(map)),
    ...all(".board, .card").filter(leaves(screen)),
    ...names.filter(meets).map(([plate]) => plate),
  ].map((one) => one.outerHTML.slice(0, 90) + one.textContent);
}"""


@pytest.mark.parametrize("language", ["en", "de"])
def test_all_cities_pieces_and_both_hands_are_in_view_together(new_page, language):
    page = new_page(PHONE, language)
    cubes = {
        name: {"red" if number % 2 else "blue": 1} for number, name in enumerate(CITY_IDS[:40])
    }
    rim = ["montreal", "lima", "sydney", "manila", "san-francisco"]
    sit_at(page, member("medic", "lima", SEVEN), MATE, cubes=cubes, stations=rim)
    expect(page.locator(".hand .card")).to_have_count(9)
    for size in ((390, 664), (360, 640), (375, 553), (664, 390), (750, 340), (768, 1024)):
        page.set_viewport_size(phone(*size)["viewport"])
        page.evaluate(FITTED)
        assert (size, measured(page, OUT_OF_VIEW)) == (size, [])


def test_a_move_takes_one_tap_unless_it_costs_a_card(new_page):
    page = new_page(PHONE)
    sit_at(page, member("medic", hand=["paris"]), cubes={"chicago": {"blue": 2}})
    city(page, "chicago").tap()
    page.locator("[data-stack]").tap()
    expect(page.locator(f"{SETTLED} .pips")).to_contain_text("2 actions left")
    city(page, "paris").tap()
    action(page, "direct paris").tap()
    expect(city(page, "paris")).to_have_accessible_name(re.compile("Medic"))


def test_a_finger_goes_through_the_pawns_that_share_a_city(new_page):
    page = new_page(PHONE)
    sit_at(page, member("dispatcher"), member("medic"))
    page.locator(".handle[data-pawn=p1]").tap(force=True)
    city(page, "miami").tap()
    expect(city(page, "miami")).to_have_accessible_name(re.compile("Medic"))


def test_a_discard_is_made_in_the_hand_and_the_last_card_for_purple_is_warned_of(new_page):
    page = new_page(phone(375, 553))
    team = member("medic", hand=SEVEN), MATE
    sit_at(page, *team, terrorist=HIM, cubes=PURPLE, player_discard=["lagos"], actions_left=0)
    expect(page.locator(".card:has(.key-mark)")).to_have_text([re.compile("Khartoum")])
    for name, fate in (("khartoum", "holds"), ("lagos", "is spent"), ("lima", "still to come")):
        expect(city(page, name)).to_have_accessible_name(re.compile(fate))
    verb(page, "end").tap()
    expect(page.locator(".card.asked-for")).to_have_count(9)
    expect(page.locator(".answers button")).to_have_count(0)
    verb(page, "hint").tap()
    expect(verb(page, "follow")).to_be_visible()

    card(page, "essen").tap()
    expect(card(page, "essen")).to_have_count(0)
    card(page, "khartoum").tap()
    expect(page.locator(".bar")).to_contain_text("The last card for the purple cure")
    verb(page, "cancel").tap()
    card(page, "khartoum").tap()
    verb(page, "anyway").tap()
    expect(city(page, "khartoum")).to_have_accessible_name(re.compile("is spent"))


def test_he_sees_what_has_become_of_his_targets_cards(new_page):
    page = new_page(PHONE)
    medic = member("medic", hand=["cairo"])
    sit_at(page, medic, terrorist=HIM, player_discard=["lagos"], **HIS_TURN)
    expect(page.locator(".map [data-of=cairo] .fate.held")).to_be_visible()
    expect(page.locator(".map [data-of=lagos] .fate.spent")).to_be_visible()
    expect(card(page, "lagos").locator(".fate.spent")).to_be_visible()


def test_a_hint_says_that_it_is_on_its_way(new_page):
    page, held = new_page(PHONE), []

    def line(socket):
        server = socket.connect_to_server()
        hold = lambda message: held.append(lambda: server.send(message))  # noqa: E731
        socket.on_message(lambda m: hold(m) if '"hint"' in m else server.send(m))

    page.route_web_socket("**/ws", line)
    sit_at(page, member("medic"))
    verb(page, "hint").tap()
    expect(page.locator(".thinking")).to_be_visible()
    page.evaluate("new Promise(requestAnimationFrame)")
    held[0]()
    expect(verb(page, "follow")).to_be_visible()
    expect(page.locator(".thinking")).to_contain_text("A first idea")
    page.evaluate("new Promise(requestAnimationFrame)")
    held[1]()
    expect(page.locator(".thinking")).to_have_count(0)


def test_without_the_overlay_the_player_marks_suspects_and_moves_nothing(new_page):
    page = new_page(PHONE)
    lay_table(page, {"p1": "me", "p2": "me", "bt": "gentle"}, options={"overlay": False})
    expect(page.locator(f"{SETTLED} .pips")).to_be_visible()
    for name in ("hunt", "suspects"):
        verb(page, name).tap()
    for name in ("miami", "cairo", "lima", "cairo"):
        city(page, name).tap()
    page.reload()
    expect(page.locator(".pips .left").first).to_be_visible()
    expect(page.locator(".pips i:not(.left)")).to_have_count(0)
    marked = page.locator(".suspect").evaluate_all("all => all.map((one) => one.dataset.of)")
    assert marked == ["miami", "lima"]
