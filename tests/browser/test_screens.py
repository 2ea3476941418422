"""Every screen is accessible, fits, and can be hit with a finger, also when crowded and German."""

from contextlib import contextmanager

import pytest
from browser.audit import covered, cut, misplaced, overflowing, serious_violations, small_targets
from browser.player import (
    HIS_TURN,
    SETTLED,
    calm_seed,
    card,
    city,
    click,
    concede,
    friend_at,
    him,
    lay_table,
    member,
    phone,
    sit_at,
    unfold,
    value,
    verb,
)
from browser.rig import DESKTOP, PATIENCE, PHONE, PHONE_SIDEWAYS, TABLET
from playwright.sync_api import expect

SCREENS = {
    "phone": PHONE,
    "small": phone(375, 553),
    "sideways": PHONE_SIDEWAYS,
    "tablet": TABLET,
    "laptop": {"viewport": {"width": 1280, "height": 720}},
}
TIGHT_SCREENS = {
    "1280x800": {"viewport": {"width": 1280, "height": 800}},
    "1366x650": {"viewport": {"width": 1366, "height": 650}},
    "390x664": phone(390, 664),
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
SOUTH = ["santiago", "johannesburg", "sydney"]
BLACK_CARDS = ["algiers", "baghdad", "karachi"]
EVENTS = [
    *("airlift", "government-grant", "resilient-population", "new-assignment", "special-orders"),
    *("re-examined-research", "one-quiet-night", "borrowed-time", "commercial-travel-ban"),
    *("mobile-hospital", "rapid-vaccine-deployment", "forecast", "remote-treatment"),
]
# The further questions of an event. Those that are played stand last in `EVENTS`.
DEEPER = {
    "airlift": "; value p3",
    "government-grant": "; city lima",
    "new-assignment": "; value p2",
    "re-examined-research": "; value p5",
    "forecast": "; action event; value osaka; value taipei; value manila; value seoul; "
    "value jakarta",
    "remote-treatment": "; action event; city lagos; city istanbul; action remove",
}
HIM = him("cairo", *LONG_NAMES, "cairo", "lima")


# Presses a control as soon as it is there, and waits for the page to come to rest. It is one call,
# since there are hundreds, and `covered` has already asked whether a finger could have done it.
PRESS = """async ([step, script, patience]) => {
  const frame = () => new Promise(requestAnimationFrame);
  const found = async (selector) => {
    for (const end = Date.now() + patience; Date.now() < end; await frame()) {
      const one = [...document.querySelectorAll(selector)].at(-1);
      if (one) return one;
    }
    throw new Error(`${step} in ${script}: there is no ${selector}`);
  };
  document.documentElement.style.opacity = 0; // which spares the painting
  const [kind, name] = step.split(" ");
  if (kind === "seat") document.querySelector(`[data-panel=${name}]`)?.click(); // unless on show
  else if (kind === "any") document.querySelector(`[data-verb=${name}]`)?.click();
  else if (kind === "act") { // A phone has some of them under More.
    const isOffered = document.querySelector(`.bar [data-verb=${name}]`);
    if (!isOffered) (await found("[data-verb=more]")).click();
    (await found(`[data-verb=${name}]`)).click();
    await new Promise((resolve) => setTimeout(resolve));
  } else if (kind === "see") await found(`[data-verb=${name}]`);
  else (await found(`[data-${kind}^="${name}"]`)).click();
  await frame();
  await found(".bar[aria-busy=false]");
}"""
MAP_FRAME = "JSON.stringify(document.querySelector('.world').getBoundingClientRect())"


def audit(page, axe=True):
    assert overflowing(page) == []
    if page.evaluate("matchMedia('(pointer: coarse)').matches"):
        assert small_targets(page) == []
    if axe:
        assert serious_violations(page) == []


def sit_in_crowd(page, side):
    if side == "five":
        sit_at(page, *CROWD, challenges=["mutation", "virulent-strain"], **LATE_GAME)
        return
    turn = HIS_TURN if side == "terrorist" else {}
    challenges = ["bio-terrorist", "virulent-strain"]
    sit_at(page, *CROWD[:4], terrorist=HIM, challenges=challenges, **LATE_GAME, **turn)


@pytest.mark.parametrize("screen", SCREENS)
def test_crowded_tables_in_german(new_page, screen):
    page = new_page(SCREENS[screen], "de")
    for side in ("five", "team", "terrorist"):
        sit_in_crowd(page, side)
        audit(page, axe=screen in ("phone", "laptop"))
        assert covered(page) + cut(page) == []
        card(page, "st-petersburg").click()
        audit(page, axe=False)
        verb(page, "cancel").click()
        for opener in page.locator("[data-verb=journal], .gist, .hand .head").all():
            opener.click()
            audit(page, axe=False)
            verb(page, "close").click()


def team_prompts(page):
    hands = [
        member("dispatcher", "istanbul", ["istanbul", "cairo", "delhi", *BLACK_CARDS, "lima"]),
        member("containment-specialist", "istanbul", EVENTS[:7]),
        member("quarantine-specialist", "santiago", EVENTS[7:]),
        member("researcher", "istanbul", ["lagos", *LONG_NAMES]),
        member("contingency-planner", "sydney"),
    ]
    piles = {
        "infection_discard": [*SOUTH, "buenos-aires", *LONG_NAMES[:3]],
        "player_discard": ["london", "essen", "milan", "paris", "madrid", "new-york", "khartoum"],
        "stations": [*SOUTH, "istanbul", "tokyo", "atlanta"],
    }
    sit_at(page, *hands, challenges=["mutation", "virulent-strain"], **LATE_GAME | piles)
    yield "act move; value p3; value p1; city bogota"
    yield "card istanbul; value charter; card lima; verb cancel"
    for name in ("treat", "share", "cure", "undo", "end"):
        yield f"act {name}; verb cancel"
    for number, event in enumerate(EVENTS):
        if event in ("airlift", "borrowed-time", "remote-treatment"):
            yield f"seat p{2 if number < 7 else 3}"
        yield f"card {event}{DEEPER.get(event, '')}"
    yield "verb end; verb end; card lima; card cairo; verb step"


def terrorist_prompts(page):
    sit_in_crowd(page, "terrorist")
    yield "verb hint; see follow; card cairo; verb cancel"
    yield "act infect-remote; verb cancel; verb end; verb cancel; act draw"
    yield "card lima; action discard; verb menu; verb concede; verb concede; verb close"
    captive = him(None, "montreal", "st-petersburg", status="captured")
    sit_at(page, CROWD[1], terrorist=captive, **HIS_TURN)
    yield "see end; act move; city montreal"


@contextmanager
def deal_with_friend(page, own, friends, **request):
    """Ben sits down in the seats of `friends`."""
    roles = ["containment-specialist", "quarantine-specialist", "operations-expert", "scientist"]
    seats = dict.fromkeys(own, "me") | dict.fromkeys(friends, "open")
    request = {"setup": {"team": 4, "roles": roles}, "seed": "5"} | request
    lay_table(page, seats, name="Eve", **request)
    with friend_at(page) as send:
        send("join", name="Ben")
        for seat in friends:
            send("sit", seat=seat)
        expect(page.locator(f'[data-seat="{friends[-1]}"]')).to_contain_text("Ben")
        yield send


def prompts_for_an_absent_friend(page):
    team = ["p1", "p2", "p3", "p4"]
    with deal_with_friend(page, ["bt"], team):
        pass
    yield "verb deal; city karachi; seat p1; city lima"
    with deal_with_friend(page, team, ["bt"]):
        pass
    yield "verb deal; seat p2"


def questions_in_company(page):
    """Ben's Dispatcher begins, and Eve holds an event."""
    ban = "commercial-travel-ban"
    setup = {"challenges": [], "roles": ["dispatcher", "containment-specialist"], "events": [ban]}
    deal = {"setup": setup, "seed": calm_seed(setup, ban), "options": {"countdown": 30}}
    with deal_with_friend(page, ["p2"], ["p1"], **deal) as ben:
        yield "verb deal; see hold; verb hold"
        ben("play", seat="p1", action="drive washington p2")
        yield "see always; verb yes; see hold"
        expect(page.locator(".hand .where, .seat.p2 .where").last).to_have_text("Washington")
        ben("play", seat="p1", action="end")
        yield "see continue"
        ben("propose", motion="take-back")
        yield "see no; verb no; see continue; card commercial-travel-ban; action event"
        expect(verb(page, "end")).to_be_visible()
        yield "verb undo; verb take-back; see withdraw; verb withdraw"


def coached_prompts(page):
    for side, script in {
        "team": "see end; city cairo; any fold; verb treat; any fold; verb end; city lima",
        "terrorist": "see cities; city baghdad",
    }.items():
        page.goto("/")
        verb(page, f"guide-{side}").dispatch_event("click")
        page.locator(".coach").wait_for()
        yield script


PROMPTS = [
    *(team_prompts, terrorist_prompts),
    *(prompts_for_an_absent_friend, questions_in_company, coached_prompts),
]


@pytest.mark.parametrize("language", ["en", "de"])
@pytest.mark.parametrize("screen", TIGHT_SCREENS)
def test_no_prompt_covers_or_cuts_anything_or_moves_the_map(new_page, screen, language):
    page = new_page(TIGHT_SCREENS[screen], language)
    faults = {}
    for prompts in PROMPTS:
        for script in prompts(page):
            frames = set()
            for step in script.split("; "):
                page.evaluate(PRESS, [step, script, PATIENCE])
                if step == "verb cancel":
                    continue
                if found := misplaced(page):
                    faults[f"{step} in {script}"] = found
                frames.add(page.evaluate(MAP_FRAME))
            if len(frames) > 1:
                faults[script] = frames
    assert faults == {}


def test_the_questions_and_dialogs_of_a_table(new_page):
    page = new_page(PHONE, "de")
    sit_in_crowd(page, "team")
    card(page, "new-assignment").click()
    value(page, "p2").click()
    audit(page)
    verb(page, "cancel").click()
    city(page, "santiago").tap()
    audit(page)
    verb(page, "cancel").click()
    for path in [
        "more",
        "counter counter-list",
        "menu",
        "menu piles",
        "menu cities",
        "menu people personal-link",
    ]:
        click(page, *path.split())
        audit(page)
        while page.locator("dialog[open]").count():
            verb(page, "close").click()
    concede(page)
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
    unfold(page)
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

    sit_at(page, member("medic"))
    page.locator(".dock").evaluate("(dock) => (dock.style.marginTop = '-120px')")
    assert "santiago" in covered(page)
    page.locator(".hand .who b").evaluate("(role) => (role.style.width = '20px')")
    assert cut(page) == ["Medic"]


@pytest.mark.parametrize(("motion", "moves"), [("reduce", False), ("no-preference", True)])
def test_reduced_motion_is_respected(new_page, motion, moves):
    page = new_page(motion=motion)
    sit_at(page, member("medic"))
    for selector, feature in [(".pawn", "transition-duration"), (".stack", "animation-duration")]:
        still = expect(page.locator(selector).first)
        (still.not_to_have_css if moves else still.to_have_css)(feature, "0s")


def test_a_first_visit_loads_under_300_kb_from_the_server_and_keeps_its_scripts(page, server):
    finished = []
    page.on("requestfinished", lambda request: finished.append(request))
    page.goto("/")
    verb(page, "play-team").click()
    expect(page.locator(SETTLED)).to_be_visible()
    page.wait_for_load_state("networkidle")
    assert all(request.url.startswith(server.url) for request in finished)
    assert 100_000 < sum(request.sizes()["responseBodySize"] for request in finished) < 300_000
    kept = {request.url: request.response().headers["cache-control"] for request in finished}
    for url, rule in kept.items():
        assert ("immutable" in rule) == url.endswith((".js", ".css", ".woff2")), url


def test_the_atlas_is_pinched_and_dragged_without_choosing_a_city(new_page):
    page = new_page(phone(1024, 768))
    sit_at(page, member("medic"))
    devtools = page.context.new_cdp_session(page)

    def gesture(*moments):
        for number, fingers in enumerate(moments):
            touches = [{"x": x, "y": y} for x, y in fingers]
            kind = "touchMove" if number else "touchStart"
            devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})
        devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        page.evaluate("new Promise(requestAnimationFrame)")
        return city(page, "cairo").bounding_box()

    before = city(page, "cairo").bounding_box()
    x, y = before["x"] + 30, before["y"] + 30
    pinched = gesture(*([(x - gap, y), (x + gap, y)] for gap in (30, 45, 60)))
    assert pinched["width"] == pytest.approx(2 * before["width"], abs=1)
    dragged = gesture([(x, y)], [(x - 40, y)], [(x - 80, y)])
    assert dragged["x"] == pytest.approx(pinched["x"] - 80, abs=1)
    expect(page.locator(".actions")).to_be_visible()
