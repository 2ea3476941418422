"""What will break out, where he is, where one can go, and dragging a pawn there."""

import pytest
from browser.audit import measured
from browser.player import (
    SETTLED,
    card,
    city,
    click,
    end_turn,
    friend_at,
    him,
    member,
    middle,
    sit_at,
    until,
    verb,
)
from browser.rig import DESKTOP, PHONE
from playwright.sync_api import expect

from fifthstrain.rules.board import CITY_IDS

FULL = {"osaka": {"red": 3}, "taipei": {"red": 3}, "lagos": {"yellow": 3}, "lima": {"yellow": 3}}
DECK = ["osaka", "lima", "paris", "milan"]
NEXT = {"cubes": FULL, "infection_deck": DECK, "infection_discard": sorted({*CITY_IDS} - {*DECK})}


def of(page, kind):
    return page.locator(f".map {kind}").evaluate_all("all => all.map((one) => one.dataset.of)")


def drag(page, seat, to):
    page.mouse.move(**middle(page.locator(f".handle[data-pawn={seat}]")))
    page.mouse.down()
    page.mouse.move(**middle(city(page, to)), steps=3)
    expect(page.locator(".carried")).to_be_visible()
    page.mouse.up()


def test_only_what_can_be_drawn_glows_and_a_chain_glows_wider(page):
    sit_at(page, member("medic"), **NEXT)
    assert sorted(of(page, ".glow")) == ["lima", "osaka"]
    assert of(page, ".burst.calm") == ["lagos"]
    osaka, lima = (page.locator(f".glow[data-of={name}]") for name in ("osaka", "lima"))
    assert float(osaka.get_attribute("r")) > float(lima.get_attribute("r"))
    expect(page.get_by_role("button", name="its card would cause 2 outbreaks")).to_have_count(1)

    verb(page, "counter").click()
    expect(page.locator(".odds")).to_have_text(["50%"] * 4)
    expect(page.get_by_role("dialog")).to_have_count(0)
    verb(page, "menu").click()
    page.get_by_role("switch", name="Card counter").click()
    expect(page.locator(".map :is(.odds, .glow, .calm)")).to_have_count(0)
    assert len(of(page, ".burst")) == 4


def test_the_stacks_at_the_rim_are_whole(page):
    sit_at(page, member("medic"), cubes={"santiago": {"yellow": 3}, "st-petersburg": {"blue": 3}})
    page.set_viewport_size({"width": 1440, "height": 740})
    is_whole = """() => {
      const map = document.querySelector(".viewport").getBoundingClientRect();
      return map.height < 600 && [...document.querySelectorAll(".burst")]
        .map((burst) => burst.getBoundingClientRect())
        .every(({ top, bottom }) => top >= map.top && bottom <= map.bottom);
    }"""
    assert len(of(page, ".burst")) == 2
    until(page, is_whole)


def test_the_three_likeliest_cities_carry_their_figure(page):
    sit_at(page, member("medic"), terrorist=him("atlanta"))
    city(page, "miami").click()
    expect(page.locator(".likelihood")).to_have_text(["100%"])
    assert of(page, ".grade-3") == ["atlanta"]
    end_turn(page)
    expect(page.locator(".likelihood")).not_to_have_text(["100%"])
    expect(page.locator(f"{SETTLED} .pips")).to_contain_text("Scientist")
    figures = page.locator(".plate:has(.likelihood)").all_text_contents()
    assert 1 <= len(figures) <= 3
    listed = page.locator(".hunt small").text_content().replace("\xa0", " ").split(" · ")
    assert sorted(listed) == sorted(figures)


def test_a_flight_to_anywhere_is_lit_on_demand(page):
    sit_at(page, member("medic", hand=["atlanta"]))
    lit = page.locator(".city.lit")
    expect(lit).to_have_count(3)
    verb(page, "move").click()
    expect(lit).to_have_count(47)
    verb(page, "cancel").click()
    city(page, "lima").click()
    expect(page.locator('[data-action="charter lima"]')).to_be_visible()


def test_shields_are_drawn_where_the_rules_place_nothing(page):
    deck = ["sydney", "manila", "jakarta", "los-angeles", "lima"]
    team = member("medic"), member("quarantine-specialist", "sydney")
    sit_at(page, *team, infection_deck=deck, epidemics=6, actions_left=0)
    shields = of(page, ".shield")
    verb(page, "end").click()
    expect(page.locator(f"{SETTLED} .pips")).to_contain_text("Quarantine")
    assert sorted(shields) == sorted(deck[:4])
    assert page.locator(".map .stack").count() == 1


def test_the_dispatcher_drags_a_mate_along_a_whole_route(page):
    sit_at(page, member("dispatcher"), member("scientist", "lima"))
    drag(page, "p2", "miami")
    expect(page.locator(".seat.p2 .where")).to_have_text("Miami")
    expect(page.locator(".pips")).to_contain_text("2 actions left")


def test_a_drag_never_spends_a_card_unasked_and_can_be_called_off(page):
    sit_at(page, member("medic", hand=["tokyo"]))
    expect(page.locator(".handle")).to_have_count(1)
    drag(page, "p1", "tokyo")
    expect(page.locator('[data-action="direct tokyo"]')).to_be_visible()
    verb(page, "cancel").click()
    page.locator(".handle").hover()
    page.mouse.down()
    page.mouse.move(**middle(city(page, "miami")), steps=3)
    page.keyboard.press("Escape")
    page.mouse.up()
    city(page, "chicago").click()
    expect(page.locator(".seat.p1 .where")).to_have_text("Chicago")
    expect(page.locator(".pips")).to_contain_text("3 actions left")


def test_an_airlift_is_a_drag(page):
    sit_at(page, member("medic", hand=["airlift"]))
    card(page, "airlift").click()
    drag(page, "p2", "cairo")
    expect(page.locator(".seat.p2 .where")).to_have_text("Cairo")


def test_a_finger_drags_the_pawn_and_not_the_map(new_page):
    page = new_page(PHONE)
    sit_at(page, member("medic"))
    devtools, before = page.context.new_cdp_session(page), middle(city(page, "atlanta"))
    start, end = middle(page.locator(".handle")), middle(city(page, "washington"))
    for kind, points in ("touchStart", [start]), ("touchMove", [end]), ("touchEnd", []):
        assert middle(city(page, "atlanta")) == before
        devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    expect(page.locator(".pips")).to_contain_text("3 actions left")


@pytest.mark.parametrize(("cubes", "holds"), [(1, False), (1, True), (3, False)])
def test_alone_a_pause_stops_only_if_the_event_could_matter_or_is_held(new_page, cubes, holds):
    page = new_page(stops=None)
    table = NEXT | {"cubes": {"osaka": {"red": cubes}}, "actions_left": 0}
    sit_at(page, member("medic", hand=["remote-treatment"]), **table)
    expect(verb(page, "hold")).to_be_visible()
    if holds:
        verb(page, "hold").click()
        expect(verb(page, "hold")).to_have_attribute("aria-pressed", "true")
    verb(page, "end").click()
    if holds or cubes == 3:
        verb(page, "continue").click()
    expect(page.locator(".pips")).to_contain_text("Scientist")


# Figures that other words on the map reach into, by more than a rim.
HIDDEN_FIGURES = """() => {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const layer = (one) => Number(getComputedStyle(one.closest(".plate") ?? one).zIndex);
  const hides = (figure) => (words) => {
    const [one, other] = [figure, words].map((each) => each.getBoundingClientRect());
    return !words.contains(figure) && layer(words) >= layer(figure)
      && Math.min(one.right - other.left, other.right - one.left) > 3
      && Math.min(one.bottom - other.top, other.bottom - one.top) > 3;
  };
  const figures = all(".likelihood, .odds, .trail-badge");
  return figures
    .filter((figure) => [...figures, ...all(".plate, .tag span")].some(hides(figure)))
    .map((figure) => figure.dataset.of ?? figure.textContent);
}"""


@pytest.mark.parametrize("screen", [DESKTOP, PHONE], ids=["atlas", "diagram"])
def test_in_a_crowded_corner_no_figure_is_hidden(new_page, screen):
    page = new_page(screen)
    deck = ["london", "essen", "paris", "milan", "madrid", "algiers", "istanbul", "cairo"]
    piles = {"infection_deck": deck, "infection_discard": sorted({*CITY_IDS} - {*deck})}
    sit_at(page, member("generalist", "paris"), terrorist=him("paris"), **piles)
    click(page, "counter")
    city(page, "london").click()
    expect(page.locator(".likelihood")).to_have_text(["100%"])
    page.locator(SETTLED).wait_for()
    city(page, "cairo").click()
    expect(page.locator(".trail-badge")).to_have_text(["1.", "2.", "3."])
    with friend_at(page) as ben:
        for place in deck:
            ben("join", name=f"In {place}")
            ben("point", city=place)
            expect(page.locator(".tag.note")).to_have_text(f"In {place}")
            assert (place, measured(page, HIDDEN_FIGURES)) == (place, [])
