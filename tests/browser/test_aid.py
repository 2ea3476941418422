"""The play aid: at a table, by itself and on paper."""

import re

from browser.audit import overflowing, serious_violations, small_targets, wait_for_fonts
from browser.player import card, lay_table, member, sit_at, until, verb
from browser.rig import PHONE, import_module
from playing import finished_game
from playwright.sync_api import expect

from fifthstrain import Game, Setup
from fifthstrain.game.texts import catalogue
from fifthstrain.rules.action import VERB_IDS
from fifthstrain.rules.cards import CARD_IDS
from fifthstrain.rules.roles import ROLE_IDS
from fifthstrain.rules.state import HOUSE_RULE_IDS, PHASE_IDS

EVERYTHING = "Also show what this table does not use"


def topics(page):
    expect(page.locator("article").first).to_be_visible()
    return page.locator("article").evaluate_all("(all) => all.map((one) => one.dataset.topic)")


def asked(page):
    return page.locator("article[aria-current=true]")


def facts_of_random_games():
    for seed in range(40):
        challenges = ["virulent-strain", ("bio-terrorist", "mutation")[seed % 2]]
        for move in finished_game(seed, Setup(team=4, challenges=challenges)).record()["moves"]:
            yield from move["facts"]


def test_every_verb_card_role_phase_and_fact_has_a_topic(page):
    page.goto("/aid")
    page.get_by_role("switch", name=EVERYTHING).click()
    import_module(page, "src/aid/topicOf.ts")
    facts = {(f["kind"], f.get("cause"), f.get("card")): f for f in facts_of_random_games()}
    things = {
        "verb": VERB_IDS,
        "card": CARD_IDS,
        "role": ROLE_IDS,
        "phase": PHASE_IDS,
        "fact": list(facts.values()),
    }
    wanted = page.evaluate(
        """(things) => Object.entries(things)
          .flatMap(([kind, all]) => all.map((one) => imported.topicOf[kind](one)))""",
        things,
    )
    assert len(set(wanted)) > 70
    assert set(wanted) - set(topics(page)) == set()


def test_every_rule_in_the_catalogue_can_be_read(new_page):
    page = new_page(locale="de")
    page.goto("/aid")
    page.get_by_role("switch").click()
    expect(page.locator("[data-topic=mutation]")).to_be_visible()
    shown = page.locator("main").text_content()
    for key, text in catalogue("de", "aid").items():
        if key.count(".") == 2 and not key.endswith(".short") and "{" not in text:
            for line in text.splitlines():
                assert re.sub(r"^(-|\d\.) |\*\*", "", line) in shown, key


def test_a_table_shows_only_what_it_uses(page):
    setup = {"challenges": [], "box": "base", "roles": ["medic", "archivist"]}
    lay_table(page, {"p1": "me", "p2": "me"}, setup=setup | {"house_rules": ["give-only"]})
    page.get_by_role("button", name="Play aid").click()
    shown = set(topics(page))
    assert {"medic", "archivist", "airlift", "give-only", "outbreak"} <= shown
    assert not shown & {"scientist", "borrowed-time", "capture", "purple", "mutation"}
    assert shown & set(HOUSE_RULE_IDS) == {"give-only"}
    goal = page.locator("[data-topic=goal]")
    expect(goal).to_contain_text("fourth cure")
    expect(goal).not_to_contain_text("terrorist")

    page.get_by_role("searchbox").fill("pizza")
    expect(page.locator(".aid-found")).to_contain_text("Nothing matches")
    page.get_by_role("searchbox").fill("can he blow up a lab?")
    expect(page.locator("article h3").first).to_have_text("SabotageNot in this game")


def test_it_opens_on_a_log_line_or_a_card_and_gives_the_focus_back(page):
    sit_at(page, member("medic", "lagos", ["forecast"]))
    verb(page, "treat").click()
    line = page.locator(".log button", has_text="Treated")
    line.press("Enter")
    expect(asked(page)).to_contain_text("Treat disease")
    expect(asked(page)).to_be_focused()
    expect(asked(page)).to_be_in_viewport(ratio=1)
    assert serious_violations(page) == []
    page.keyboard.press("Escape")
    expect(line).to_be_focused()

    card(page, "forecast").click()
    page.get_by_role("button", name="Explain").click()
    expect(asked(page)).to_contain_text("next 6 infection cards")


def test_an_action_and_a_card_are_explained_without_being_played(page):
    sit_at(page, member("medic", "lagos", ["forecast"]))
    for thing, words in (
        (verb(page, "treat"), "Treat disease"),
        (card(page, "forecast"), "next 6"),
    ):
        thing.hover()
        thing.locator(".ask").click()
        expect(asked(page)).to_contain_text(words)
        page.keyboard.press("Escape")
        expect(page.locator(".pips")).to_contain_text("4 actions left")


def test_it_stands_alone_on_a_german_phone(new_page):
    page = new_page(PHONE, "de")
    page.goto("/aid#rate")
    expect(asked(page)).to_be_in_viewport()
    page.locator("summary").tap()
    page.get_by_role("button", name="Mutation", exact=True).tap()
    assert "mutation-spreads" in topics(page)
    assert "sabotage" not in topics(page)
    assert serious_violations(page) + small_targets(page) == []

    page.get_by_role("searchbox").fill("ZAHE bevolk")
    expect(page.locator("article").first.locator("mark")).to_have_text(["Zähe", "Bevölkerung"])
    page.get_by_role("searchbox").fill("Personenzahl")
    assert overflowing(page) == []


def test_the_table_of_cards_agrees_with_the_deal(page):
    page.goto("/aid")
    rows = page.locator(".aid-dealing tbody tr")
    expect(rows).to_have_count(6)
    cells = [row.locator("td").all_text_contents() for row in rows.all()]
    for team, (_, hand, *levels) in zip((2, 3, 4), zip(*cells, strict=True), strict=True):
        for epidemics, text in enumerate(levels, 4):
            position = Game.new(Setup(team=team, epidemics=epidemics), 1).position()
            assert len(position["team"][0]["hand"]) == int(hand)
            deck = position["player_deck"]
            for count, size in re.findall(r"(\d+)\D(\d+)", text):
                for _ in range(int(count)):
                    pile, deck = deck[: int(size) + 1], deck[int(size) + 1 :]
                    assert (len(pile), pile.count("epidemic")) == (int(size) + 1, 1)
            assert deck == []


def test_it_prints_on_four_sheets_of_a4_and_one_for_the_pad(new_page):
    page = new_page(locale="de")
    page.goto("/aid")
    expect(page.locator(".aid-pad")).to_be_attached()
    wait_for_fonts(page)
    pdf = page.pdf(prefer_css_page_size=True)
    sizes = re.findall(rb"/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]", pdf)
    assert [(round(float(w)), round(float(h))) for w, h in sizes] == [(595, 842)] * 5


def sheets(page):
    wait_for_fonts(page)
    return len(re.findall(rb"/MediaBox", page.pdf(prefer_css_page_size=True)))


def test_the_whole_aid_prints_at_a_table_and_during_a_search(page):
    page.goto("/aid")
    expect(page.locator(".aid-pad")).to_be_attached()
    whole = sheets(page)
    page.get_by_role("searchbox").fill("sabotage")
    assert sheets(page) == whole
    assert len(topics(page)) < 9

    lay_table(page, {"p1": "me", "p2": "me", "bt": "random"})
    page.get_by_role("button", name="Play aid").click()
    in_force, repeated = topics(page), page.locator(".aid-on-questions article").count()
    page.get_by_role("searchbox").fill("sabotage")
    assert whole - 1 <= sheets(page) <= whole  # It has two of the roles only.
    page.evaluate("window.print = () => { window.printed = true }; 0")
    page.get_by_role("button", name="Print").click()
    until(page, "() => window.printed")
    page.emulate_media(media="print")
    expect(page.locator("article:visible")).to_have_count(len(in_force) - repeated)
    expect(page.locator(".aid-pad")).to_be_visible()
    expect(page.locator(".status")).to_be_hidden()


def test_a_rule_that_is_not_in_force_is_marked(page):
    lay_table(page, {"p1": "me", "p2": "me"}, setup={"challenges": []})
    page.get_by_role("button", name="Play aid").click()
    in_force = topics(page)
    expect(page.locator(".aid-unused")).to_have_count(0)
    page.get_by_role("switch", name=EVERYTHING).click()
    expect(page.locator("[data-topic=sabotage] h3")).to_contain_text("Not in this game")
    unmarked = page.locator("article:not(:has(h3 .aid-unused))")
    assert unmarked.evaluate_all("(all) => all.map((one) => one.dataset.topic)") == in_force
    expect(page.locator("[data-topic=share] .aid-aside")).to_contain_text("By your house rule")
    expect(page.locator("[data-topic=goal] > p").last).to_contain_text("fourth cure")
    assert serious_violations(page) == []
