"""Every action, role and event, played by pointing."""

import pytest
from browser.player import (
    HIS_TURN,
    SETTLED,
    action,
    card,
    city,
    him,
    lay_table,
    member,
    play_on,
    quiet_game,
    sit_at,
    sit_still,
    value,
    verb,
)
from playing import play
from playwright.sync_api import expect

BLUE = ["chicago", "essen", "london", "madrid", "milan", "paris"]
SIX = ["atlanta", "cairo", "delhi", "lima", "paris", "tokyo"]
MATE = member("scientist", hand=["tokyo", "lima"])
HERE = {"atlanta": {"blue": 3, "red": 1}, "chicago": {"blue": 2}, "lagos": {"yellow": 1}}
SAMPLES = {"blue": 2, "red": 1}
TARGETS = {"verb": verb, "city": city, "card": card, "value": value, "action": action}
TARGETS["stack"] = lambda page, stack: page.locator(f'[data-stack="{stack}"]')
TARGETS["seat"] = lambda page, seat: page.locator(f'[data-panel="{seat}"]')


@pytest.fixture(scope="module")
def page(new_lasting_page):
    return new_lasting_page()


def point(page, script):
    """`card lima; action direct lima` clicks that card, and then that action's button."""
    for step in script.split("; "):
        kind, _, name = step.partition(" ")
        expect(page.locator(SETTLED)).to_be_visible()
        TARGETS[kind](page, name).click()


def case(name, team, script, *told, **position):
    return pytest.param(team, position, script, told, id=name)


def event(name, script, *told, **position):
    team = [member("generalist", hand=[name]), member("scientist", "sydney")]
    return case(name, team, f"card {name}; {script}", "Event: ", *told, **position)


def terrorist(name, figure, script, *told, **position):
    return case(name, [member("medic")], script, *told, terrorist=figure, **HIS_TURN | position)


# fmt: off
CASES = [
    case("medic", [member("medic")], "stack atlanta blue; verb treat; city miami",
         "Atlanta −3", "Atlanta −1", "Drove from Atlanta to Miami", cubes=HERE),
    case("flights", [member("generalist", hand=["lima", "cairo", "delhi"])],
         "city paris; card cairo; action direct cairo; city lima; action direct lima; "
         "city tokyo; city delhi; action direct delhi",
         "Shuttle flight to Paris", "Direct flight to Cairo", "Shuttle flight to Tokyo",
         "Direct flight to Delhi", stations=["atlanta", "paris", "lima", "tokyo"], actions_left=5),
    case("charter", [member("quarantine-specialist", "lima", ["lima"])],
         "card lima; value charter; city osaka; verb end; verb end",
         "Charter flight to Osaka", "Shielded by the Quarantine Specialist"),
    case("route", [member("containment-specialist")],
         "city san-francisco; action drive chicago, drive san-francisco",
         "Chicago −1", "Drove from Chicago to San Francisco", cubes=HERE),
    case("capture", [member("medic")],
         "city tokyo; action drive chicago, drive san-francisco, drive tokyo; verb capture",
         "Terrorist captured in Chicago", "He discarded Lima", terrorist=him("chicago", "lima")),
    case("seventh-station", [member("medic", "essen", ["essen"])], "verb build; city lima",
         "Research station in Essen", "Moved from Lima", stations=SIX),
    case("scientist", [member("scientist", hand=BLUE), member("medic", "sydney")],
         "verb cure; card chicago; card paris; verb cure",
         "Paid: Essen, London, Madrid, and Paris"),
    case("contingency-planner", [member("contingency-planner")],
         "verb store; action store one-quiet-night; card one-quiet-night; "
         "action event one-quiet-night; verb end; verb end",
         "Stored One Quiet Night", "A quiet night", player_discard=["airlift", "one-quiet-night"]),
    case("dispatcher", [member("dispatcher", hand=["cairo"]), member("medic", "lima")],
         "verb move; value p2; city bogota; city cairo; action direct cairo p2; city atlanta",
         "Drove from Lima to Bogotá", "Direct flight to Cairo", "Joined a team mate in Atlanta"),
    case("dispatcher-on-cubes", [member("dispatcher"), member("medic", "lima")],
         "verb move; value p2; city atlanta", "Joined a team mate in Atlanta", cubes=HERE),
    case("operations-expert", [member("operations-expert", "lima", ["essen", "milan"])],
         "verb build; city cairo; value ops-flight; action ops-flight cairo milan",
         "Research station in Lima", "Flew from a station to Cairo", "Paid: Milan"),
    case("researcher", [member("researcher", hand=BLUE), MATE | {"hand": ["atlanta"]}],
         "card essen; action give essen p2; verb share; action take atlanta p2",
         "Essen from Researcher to Scientist", "Atlanta from Scientist to Researcher"),
    case("archivist", [member("archivist")], "verb retrieve",
         "Archivist took Atlanta from the discards", player_discard=["atlanta"]),
    case("epidemiologist", [member("epidemiologist"), MATE], "verb collect; action collect lima p2",
         "Lima from Scientist to Epidemiologist"),
    case("field-operative", [member("field-operative", hand=BLUE[:3], samples=SAMPLES)],
         "verb sample; action sample blue; verb release; action release red; verb cure; "
         "action cure blue chicago essen london",
         "Taken as a sample", "1 sample", "3 samples", "discovered", cubes=HERE),
    case("troubleshooter", [member("medic"), member("troubleshooter", hand=["lima"])],
         "verb end; verb end; card lima; action direct lima; card lima; action build",
         "Top infection cards: Manila and Seoul", "Research station in Lima"),
    case("hand-limit", [member("medic", hand=[*BLUE, "lima"])],
         "verb end; verb end; card lima; card essen",
         "Medic discarded Lima", "Medic discarded Essen"),
    event("airlift", "value p2; city cairo", "Airlifted to Cairo", "Pawn: Scientist"),
    event("forecast", "action event forecast; value seoul; value manila; value osaka; "
          "value bangkok; value taipei", "Seoul put back as card 1", "Jakarta put back as card 6"),
    event("government-grant", "city essen; city tokyo",
          "Research station in Essen", "Moved from Tokyo", stations=SIX),
    event("resilient-population", "city lima", "The infection card Lima left the game",
          infection_discard=["lima", "essen", "cairo", "delhi"]),
    event("borrowed-time", "action event borrowed-time; city miami", "to Miami", actions_left=0),
    event("commercial-travel-ban", "action event commercial-travel-ban", "Commercial Travel Ban"),
    event("mobile-hospital", "action event mobile-hospital; city chicago; stack chicago blue",
          "Chicago −1", cubes=HERE),
    event("new-assignment", "value p2; value medic", "until now Scientist, becomes Medic"),
    event("re-examined-research", "value p2; action event re-examined-research p2 lima",
          "Scientist took Lima from the discards",
          player_discard=["lima", "essen"]),
    event("remote-treatment", "action event remote-treatment; city lagos; stack atlanta red",
          "Lagos −1", "Atlanta −1", cubes=HERE),
    event("special-orders", "action event special-orders p2; verb move; value p2; city manila",
          "Drove from Sydney to Manila"),
    case("rapid-vaccine-deployment",
         [member("medic", "lima", BLUE[:5]), MATE | {"hand": ["rapid-vaccine-deployment"]}],
         "verb cure; seat p2; "
         "card rapid-vaccine-deployment; action event rapid-vaccine-deployment; city chicago; "
         "city atlanta; verb done; city bogota",
         "Chicago −1", "Atlanta −1", "to Bogotá", cubes=HERE, stations=["lima"]),
    case("event-in-a-pause", [member("medic", hand=["government-grant"])],
         "verb end; verb end; verb step; verb government-grant; city lima",
         "Osaka +1", "Research station in Lima", "Taipei +1"),
    terrorist("infect", him("paris", "lima"),
              "city essen; verb infect-local; verb infect-remote; action infect-remote lima",
              "Free drive to Essen", "Essen +1", "Lima +1"),
    terrorist("sabotage", him("paris", "essen"), "card essen; action sabotage essen; verb draw",
              "Station in Paris sabotaged", "Drew Osaka", stations=SIX),
    terrorist("fly", him("paris", "paris", "lima"),
              "city cairo; action charter cairo; card lima; action direct lima",
              "Charter flight to Cairo", "Sighted in Paris", "Sighted in Lima"),
    terrorist("escape", him(None, "lima", status="captured"), "city lima; action escape lima",
              "Escaped to Lima"),
]
# fmt: on


@pytest.mark.parametrize(("team", "position", "script", "told"), CASES)
def test_by_pointing(page, team, position, script, told):
    sit_at(page, *team, **position)
    point(page, script)
    for words in told:
        expect(page.locator(".log")).to_contain_text(words)


def test_an_unavailable_action_says_why_and_leads_to_its_rule(page):
    sit_at(page, member("medic"), terrorist=him("atlanta"), **HIS_TURN)
    expect(verb(page, "infect-local")).to_contain_text("spotted")
    verb(page, "infect-local").click(force=True)
    expect(page.locator(".bar")).to_contain_text("cannot infect while he is spotted")
    page.get_by_label("Explain this").click()
    expect(page.get_by_role("dialog")).to_contain_text("purple")


def test_his_route_tells_the_city_of_a_trace_from_the_one_he_went_on_to(page):
    lay_table(page, {"p1": "random", "p2": "random", "bt": "me"}, seed="5")
    point(page, "city karachi; verb infect-local; city delhi")
    stops = ["T1Delhinothing", "T1Karachia cube", "StartKarachinothing"]
    expect(page.locator(".stops li")).to_have_text(stops)


def test_undo_stops_at_a_reveal_which_a_take_back_passes(page):
    sit_at(page, member("medic"), cubes=HERE, terrorist=him("cairo"))
    point(page, "stack atlanta blue")
    expect(page.locator(".log")).to_contain_text("Treated")
    point(page, "verb undo")
    expect(page.locator(".log")).not_to_contain_text("Treated")
    point(page, "city miami")
    expect(page.locator(".log")).to_contain_text("Miami")
    expect(verb(page, "undo")).to_be_disabled()
    verb(page, "undo").click(force=True)
    point(page, "verb take-back")
    expect(page.locator(".pips")).to_contain_text("4 actions left")


def test_a_hint_is_drawn_on_the_map_and_can_be_followed(page):
    sit_at(page, member("medic", hand=BLUE[:5]), cubes=HERE)
    point(page, "verb hint")
    expect(page.locator(".tag.note span").first).to_be_visible()
    point(page, "verb follow")
    expect(page.locator(".pips")).to_contain_text("3 actions left")


def test_facts_are_played_out_one_after_another(new_page):
    page = new_page(speed="slow")
    sit_still(page, member("medic"), cubes={"osaka": {"red": 3}}, actions_left=0)
    point(page, "verb end")
    expect(page.locator(".log")).to_contain_text("Drew Osaka and Taipei")
    expect(verb(page, "skip")).to_be_visible()
    expect(page.locator(".log")).not_to_contain_text("Outbreak")
    page.clock.run_for(3200)
    expect(page.locator(".caption")).to_contain_text("Outbreak")
    expect(page.locator(".log")).not_to_contain_text("Tokyo")
    page.clock.resume()
    verb(page, "skip").click()
    expect(page.locator(".log")).to_contain_text("in Taipei, Tokyo")


@pytest.mark.parametrize("cards", [3, 5])
def test_a_cure_says_that_it_spends_samples(page, cards):
    sit_at(page, member("field-operative", hand=BLUE[:cards], samples={"blue": 3}))
    point(page, "verb cure")
    if cards == 5:
        expect(page.locator(".answers")).to_contain_text("cards chosen")
        for name in BLUE[:5]:
            if (card(page, name).get_attribute("aria-pressed") == "true") != (name in BLUE[:3]):
                point(page, f"card {name}")
    expect(page.locator(".answers .primary")).to_contain_text("3 samples")


def test_the_epidemiologist_collects_after_her_draw_and_her_discard(page):
    sit_at(page, member("epidemiologist", hand=BLUE), MATE, actions_left=0)
    point(page, "verb end")
    expect(page.locator(".bar")).to_contain_text("After discarding you can still collect")
    point(page, "card paris; verb collect; action collect tokyo p2")
    expect(page.locator(".log")).to_contain_text("Tokyo from Scientist to Epidemiologist")


def test_a_vaccine_says_why_its_second_group_cannot_end_yet(page):
    cubes = {name: {"blue": 1} for name in ("paris", "essen", "chicago", "montreal")}
    game = quiet_game(member("medic", hand=[*BLUE[:5], "rapid-vaccine-deployment"]), cubes=cubes)
    play(game, f"cure blue {' '.join(BLUE[:5])}", "event rapid-vaccine-deployment")
    play_on(page, play(game, "remove paris blue", "remove essen blue"), "team")
    expect(verb(page, "done")).to_be_visible()
    point(page, "city chicago")
    expect(page.locator(".bar")).to_contain_text("A second group has begun in Chicago")
    expect(verb(page, "done")).to_have_count(0)
    point(page, "city montreal")
    expect(page.locator(".log")).to_contain_text("eradicated")
