"""The replay viewer, on a short game whose every move is known."""

import json
import re

import pytest
from browser.audit import cut, serious_violations, unfit
from browser.player import SETTLED, card, city, lay_table, unfold, until, verb
from browser.rig import PHONE
from browser.test_guide import guided_game
from playing import finished_game
from playwright.sync_api import expect

from fifthstrain import Setup
from fifthstrain.game.texts import name_of
from fifthstrain.table.guide import guides

# The team's guided game, but the Medic first misses him by one link, and then lets him go.
MOVES = [
    *guides()["team"].line[:9],
    *("p2 drive moscow", "p2 treat purple", "p2 end", "bt end"),
    *("p1 drive st-petersburg", "p1 end", "p1 discard sydney", "bt drive essen", "bt end"),
    *("p2 drive st-petersburg", "p2 drive essen", "p2 capture"),
]


@pytest.fixture
def record():
    return guided_game("team", MOVES).record()


def drop(page, content, over="/"):
    """Let go of a file over a page."""
    page.goto(over)
    expect(page.get_by_role("heading").first).to_be_visible()
    files = page.evaluate_handle(
        """(text) => {
          const files = new DataTransfer();
          files.items.add(new File([text], "game.json"));
          return files;
        }""",
        content if isinstance(content, str) else json.dumps(content),
    )
    until(
        page,
        """(dataTransfer) => {
          document.body.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true}));
          return location.pathname === "/replay";
        }""",
        files,
    )


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def moments(page):
    return page.locator(".replay-moments .grow")


def test_a_dropped_record_shows_its_moments_in_each_view(page, record):
    drop(page, record)
    expect(moments(page)).to_have_text(
        [
            "Near miss: Scientist in Istanbul, the terrorist next door in Moscow",
            "Epidemic",
            "Outbreak in London",
            "Near miss: Medic in Moscow, the terrorist next door in St. Petersburg",
            "Near miss: spotted in St. Petersburg, but he got away",
            "Captured in Essen",
        ]
    )
    expect(page.locator(".replay-marks > *")).to_have_count(6)
    expect(page.get_by_role("img", name="Outbreaks over the game: from 3 to 4.")).to_be_visible()
    expect(page.get_by_role("img", name=re.compile("lowest: .*purple 9"))).to_be_visible()

    moments(page).nth(3).click()
    caption, route = page.locator(".replay-caption"), page.locator(".trail.route > g")
    expect(caption).to_contain_text("He is in St. Petersburg. For the team, 2 cities were possible")
    expect(city(page, "tehran")).to_have_accessible_name(re.compile("could be here"))
    expect(route).to_have_count(1)
    press(page, "Cards")
    expect(page.locator(".seat.bt")).to_contain_text("Jakarta")
    assert serious_violations(page) == []

    press(page, "Team")
    expect(page.locator(".seat.bt")).to_contain_text("3 cards")
    expect(caption).not_to_contain_text("Petersburg")
    expect(route).to_have_count(0)
    press(page, "Log")
    expect(page.locator(".log")).not_to_contain_text("Petersburg")
    press(page, "Terrorist")
    expect(page.locator(".log")).to_contain_text("Petersburg")


def test_the_last_step_shows_the_engines_last_position_even_with_closed_hands(page):
    setup = Setup(team=3, challenges=["bio-terrorist", "virulent-strain"], closed_hands=True)
    game = finished_game(2, setup)
    truth = game.position()
    drop(page, game.record())
    page.get_by_role("slider").press("End")
    expect(page.locator(".supply b")).to_have_text([str(n) for n in truth["supply"].values()])
    expect(page.locator(".in-force .disease")).to_have_accessible_name(truth["strain"])
    press(page, "Cards")
    for seat, holder in zip(game.seats, [*truth["team"], truth["terrorist"]], strict=True):
        shown = page.locator(f".seat.{seat} .chip .name").all_text_contents()
        assert {words.split(",")[0] for words in shown} == {
            name_of("card", id) for id in holder["hand"]
        }
    for pile, name in enumerate(["infection_discard", "player_discard"]):
        expect(page.locator(".pile").nth(pile).locator("li")).to_have_count(len(truth[name]))
    press(page, "Terrorist")
    expect(page.locator(".seat:not(.bt) .chip")).to_have_count(0)

    press(page, "Play aid")
    expect(page.locator("[data-topic=slippery-slope]")).to_be_attached()
    expect(page.locator("[data-topic=mutation]")).to_have_count(0)


def test_it_steps_scrubs_and_plays(page, record):
    drop(page, record)
    caption, slider = page.locator(".replay-caption"), page.get_by_role("slider")
    press(page, "One step on")
    expect(caption).to_contain_text("Cairo")
    page.keyboard.press("ArrowRight")
    expect(slider).to_have_value("2")
    press(page, "Next turn")
    expect(caption).to_contain_text("Turn 1 · Bio-Terrorist")
    press(page, "Previous turn")
    expect(slider).to_have_value("0")

    last = int(slider.get_attribute("max"))
    slider.fill(str(last - 2))
    press(page, "Play")
    expect(caption).to_contain_text("The record ends here")
    expect(page.get_by_role("button", name="Play", exact=True)).to_be_visible()


@pytest.mark.parametrize("cards", ["The same", "A new shuffle"])
def test_one_can_play_on_from_a_step(page, record, cards):
    drop(page, record)
    moments(page).nth(3).click()
    press(page, "Play on from here")
    page.get_by_role("button", name=cards).click()
    with page.expect_request(re.compile("play-on")) as request:
        press(page, "Start playing")
    assert f"reshuffle={str(cards != 'The same').lower()}" in request.value.url
    expect(page.locator(SETTLED)).to_contain_text("3 actions left")
    expect(page.locator(".hand .where")).to_have_text("Moscow")
    if cards == "The same":
        verb(page, "end").click()
        page.locator(".answers [data-verb=end]").click()
        expect(card(page, "remote-treatment")).to_be_visible()


def test_a_game_stays_watchable_when_a_move_has_become_illegal(page, record):
    record["moves"][0]["action"] = "drive sydney"
    drop(page, record)
    moments(page).last.click()
    expect(page.locator(".replay-caption")).to_contain_text("captured in Essen")
    press(page, "Play on from here")
    press(page, "Start playing")
    expect(page.locator("dialog [role=alert]")).to_contain_text("move 1 of the record")


def test_a_damaged_record_says_why_and_another_can_be_picked(page, record):
    drop(page, json.dumps(record)[:500])
    expect(page.get_by_role("status")).to_contain_text("not valid JSON")
    file = {"name": "a.json", "mimeType": "", "buffer": json.dumps(record).encode("utf-16")}
    page.get_by_label("Choose a record").set_input_files(file)
    expect(moments(page)).to_have_count(6)


def test_a_finished_game_is_shared_by_link_at_a_step(page, new_page):
    lay_table(page, {"p1": "me", "p2": "me", "bt": "random"})
    page.locator(".city.lit[data-city=miami]").click()  # Not before he has hidden.
    expect(page.locator(".hand .where")).to_have_text("Miami")
    page.goto("/")
    unfold(page)
    page.get_by_role("button", name="Concede").click()
    page.locator("dialog").get_by_role("button", name="Concede").click()
    page.get_by_role("link", name="replay").click()
    press(page, "Next turn")
    press(page, "One step on")
    press(page, "Share")
    link = page.locator("dialog input").input_value()

    friend = new_page(PHONE, "de")
    friend.goto(link)
    expect(friend.locator(".replay-caption")).to_contain_text("aufgegeben")
    expect(friend.locator(".replay-caption")).to_contain_text("von Atlanta nach Miami")
    assert unfit(friend) == []

    slider = friend.get_by_role("slider")
    friend.goto(link.partition("#")[0] + "#1")
    expect(slider).to_have_value("1")
    friend.get_by_label("Einen Schritt weiter").tap()
    expect(friend).to_have_url(re.compile("#2$"))
    friend.reload()
    expect(slider).to_have_value("2")


def test_the_chooser_takes_a_dropped_file_which_keeps_its_step_on_a_reload(page, record):
    drop(page, record, over="/replay")
    page.get_by_role("slider").fill("7")
    expect(page).to_have_url(re.compile("#7$"))
    page.reload()
    expect(page.get_by_role("slider")).to_have_value("7")
    expect(moments(page)).to_have_count(6)


def test_no_caption_is_cut(new_page, record):
    page = new_page(PHONE, "de")
    drop(page, record)
    slider = page.get_by_role("slider")
    for step in range(int(slider.get_attribute("max")) + 1):
        slider.fill(str(step))
        assert cut(page) == []
