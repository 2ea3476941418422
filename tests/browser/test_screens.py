"""Every screen is accessible, fits, and can be hit with a finger, also when crowded and German."""

import pytest
from browser.audit import overflowing, serious_violations, small_targets
from browser.player import SETTLED, card, city, lay_table, member, sit_at, value, verb
from browser.rig import DESKTOP, PHONE, PHONE_SIDEWAYS, TABLET
from playwright.sync_api import expect

SCREENS = {
    "phone": PHONE,
    "sideways": PHONE_SIDEWAYS,
    "tablet": TABLET,
    "laptop": {"viewport": {"width": 1280, "height": 720}},
}
LONG_NAMES = ["ho-chi-minh-city", "st-petersburg", "san-francisco", "johannesburg", "mexico-city"]
CROWD = [
    member(
        "archivist", "istanbul", [*LONG_NAMES, "istanbul", "new-assignment", "government-grant"]
    ),
    member(
        "containment-specialist",
        "istanbul",
        ["lima", "essen", "milan", "paris", "cairo", "delhi", "tokyo"],
    ),
    member("quarantine-specialist", "istanbul", ["buenos-aires", "rapid-vaccine-deployment"]),
    member("field-operative", "istanbul", ["washington"], samples={"blue": 2, "red": 1}),
    member("contingency-planner", "istanbul", ["sao-paulo"], stored="re-examined-research"),
]
LATE_GAME = {
    "cubes": {"istanbul": {"black": 3, "blue": 2, "purple": 1}, "lagos": {"yellow": 1}},
    "stations": ["istanbul"],
    "cured": ["red", "yellow"],
    "strain": "black",
    "effects": ["complex-molecular-structure", "slippery-slope"],
    "epidemics": 2,
    "outbreaks": 6,
    "player_discard": ["london"],
    "infection_discard": ["lagos"],
}
HIM = {"status": "free", "city": "cairo", "hand": [*LONG_NAMES, "cairo", "lima"]}


COVERED_CITIES = """() => [...document.querySelectorAll(".city")].filter((city) => {
  const { x, y, width, height } = city.getBoundingClientRect();
  return !city.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}).map((city) => city.dataset.city)"""


def audit(page, axe=True):
    page.evaluate("document.fonts.ready")
    assert overflowing(page) == []
    if page.evaluate("matchMedia('(pointer: coarse)').matches"):
        assert small_targets(page) == []
    if axe:
        assert serious_violations(page) == []


def sit_in_crowd(page, side):
    if side == "five":
        sit_at(page, *CROWD, challenges=["mutation", "virulent-strain"], **LATE_GAME)
        return
    turn = {"phase": "terrorist", "actions_left": 2} if side == "terrorist" else {}
    challenges = ["bio-terrorist", "virulent-strain"]
    sit_at(page, *CROWD[:4], side=side, terrorist=HIM, challenges=challenges, **LATE_GAME, **turn)


@pytest.mark.parametrize("screen", SCREENS)
def test_crowded_tables_in_german(new_page, screen):
    page = new_page(SCREENS[screen], "de")
    for side in ("five", "team", "terrorist"):
        sit_in_crowd(page, side)
        audit(page, axe=screen in ("phone", "laptop"))
        if screen == "laptop":
            assert page.evaluate(COVERED_CITIES) == []
        card(page, "st-petersburg").click()
        audit(page, axe=False)
        verb(page, "cancel").click()
        for panel in page.locator(".tabs button").all()[-3:]:
            panel.click()
            audit(page, axe=False)


def test_the_questions_and_dialogs_of_a_table(new_page):
    page = new_page(PHONE, "de")
    sit_in_crowd(page, "team")
    card(page, "new-assignment").click()
    value(page, "p2").click()
    audit(page)
    verb(page, "cancel").click()
    city(page, "moscow").tap()
    audit(page)
    verb(page, "cancel").click()
    for path in [
        "more",
        "counter",
        "menu",
        "menu piles",
        "menu cities",
        "menu people personal-link",
    ]:
        for name in path.split():
            verb(page, name).click()
        audit(page)
        page.keyboard.press("Escape")
    for name in ("menu", "concede", "concede"):
        verb(page, name).click()
    expect(page.locator("dialog.ending")).to_be_visible()
    audit(page)


@pytest.mark.parametrize("screen", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_the_pages_around_a_table(new_page, screen):
    page = new_page(screen, "de")
    lay_table(page, {"p1": "me", "p2": "open", "bt": "me"}, name="Maximiliane Sonnenschein")
    expect(page.locator("input[readonly]")).to_be_visible()
    audit(page)
    verb(page, "deal").click()
    expect(verb(page, "lift")).to_be_visible()
    audit(page)
    assert page.locator(".status").bounding_box()["height"] < 100
    page.goto("/")
    expect(page.locator(".own-games")).to_be_visible()
    audit(page)
    page.goto("/new")
    page.locator("summary").click()
    audit(page)
    page.goto("/t/nowhere")
    expect(page.get_by_role("heading")).to_contain_text("gibt es hier nicht")
    audit(page)


def test_the_audit_notices_faults(page):
    page.goto("/")
    expect(page.get_by_role("heading").first).to_be_visible()
    page.locator("main").evaluate("""(main) => {
      const button = main.appendChild(document.createElement("button"));
      Object.assign(button.style, { width: "3000px", height: "20px" });
    }""")
    assert serious_violations(page)
    assert small_targets(page)
    assert overflowing(page)


@pytest.mark.parametrize(("motion", "moves"), [("reduce", False), ("no-preference", True)])
def test_reduced_motion_is_respected(new_page, motion, moves):
    page = new_page(motion=motion)
    sit_at(page, member("medic"))
    for selector, feature in [(".pawn", "transition-duration"), (".stack", "animation-duration")]:
        still = expect(page.locator(selector).first)
        (still.not_to_have_css if moves else still.to_have_css)(feature, "0s")


def test_a_first_visit_loads_under_300_kb_and_only_from_the_server(page, server):
    finished = []
    page.on("requestfinished", lambda request: finished.append(request))
    page.goto("/")
    verb(page, "play-team").click()
    expect(page.locator(SETTLED)).to_be_visible()
    page.wait_for_load_state("networkidle")
    assert all(request.url.startswith(server.url) for request in finished)
    assert 100_000 < sum(request.sizes()["responseBodySize"] for request in finished) < 300_000


def test_the_map_is_dragged_and_pinched_without_choosing_a_city(new_page):
    page = new_page(PHONE)
    sit_at(page, member("medic"))
    devtools = page.context.new_cdp_session(page)

    def gesture(*moments):
        for number, fingers in enumerate(moments):
            touches = [{"x": x, "y": y} for x, y in fingers]
            kind = "touchMove" if number else "touchStart"
            devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})
        devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        page.evaluate("new Promise(requestAnimationFrame)")
        return city(page, "atlanta").bounding_box()

    before = city(page, "atlanta").bounding_box()
    x, y = before["x"] + 30, before["y"] + 30
    dragged = gesture([(x, y)], [(x - 40, y)], [(x - 80, y)])
    assert dragged["x"] == pytest.approx(before["x"] - 80, abs=1)
    pinched = gesture(*([(x - gap, y), (x + gap, y)] for gap in (30, 45, 60)))
    assert pinched["width"] == pytest.approx(2 * before["width"], abs=1)
    expect(page.locator(".actions")).to_be_visible()
