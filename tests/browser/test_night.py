"""Several people at one table, each with a browser of their own."""

import re

from browser.player import (
    SETTLED,
    SITUATION,
    Player,
    calm_seed,
    card,
    city,
    click,
    end_turn,
    lay_table,
    value,
    verb,
)
from browser.rig import DESKTOP, PHONE, Server
from playwright.sync_api import expect

# As on plain HTTP in a home network, where browsers withhold these.
INSECURE = """
  delete window.Notification; delete Navigator.prototype.clipboard;
  delete Crypto.prototype.randomUUID; delete Crypto.prototype.subtle;
"""


def join(page, host, name, seat=None):
    page.add_init_script(INSECURE)
    page.goto(host.locator("input[readonly]").input_value())
    page.locator("input[autocomplete=nickname]").fill(name)
    page.keyboard.press("Enter")
    if seat:
        page.locator(f'[data-seat="{seat}"] [data-verb=sit]').click()
        expect(host.locator(f'[data-seat="{seat}"]')).to_contain_text(name)


def test_three_browsers_play_a_whole_game_with_a_reload_and_a_restart(new_page, tmp_path):
    with Server(tmp_path) as server:
        anna, ben, cem = new_page(at=server), new_page(PHONE, "de", at=server), new_page(at=server)
        seats = {"p1": "me", "p2": "open", "bt": "open"}
        lay_table(anna, seats, name="Anna", setup={"epidemics": 7}, seed="4")
        join(ben, anna, "Ben", "p2")
        join(cem, anna, "Cem", "bt")
        verb(anna, "deal").click()

        pages = [anna, ben, cem]
        playing = [Player(page, seed) for seed, page in enumerate(pages)]
        decisions = 0
        while playing:
            anna.wait_for_timeout(20)  # Asking without a break would take the server's core.
            for player in playing.copy():
                situation = player.page.evaluate(SITUATION)
                if situation == "over":
                    playing.remove(player)
                # With no time for events, a pause is gone before anybody could answer it.
                if not situation or situation in ("over", "pause"):
                    continue
                if player.page is not cem:
                    his = ".hand.bt, .trail.route *, .trail-badge.route"
                    expect(player.page.locator(his)).to_have_count(0)
                player.respond(situation)
                decisions += 1
                if decisions == 8:
                    ben.reload()
                if decisions == 16:
                    server.stop()
                    for page in pages:
                        expect(page.locator(".offline")).to_be_visible()
                    server.start()

        assert decisions > 16
        links = {page.locator("dialog input[readonly]").input_value() for page in pages}
        assert len(links) == 1


def gather(new_page, closed_hands=False, screen=DESKTOP, **options):
    """Anna, a Dispatcher, is to move. Ben holds an Airlift."""
    setup = {"challenges": [], "roles": ["dispatcher", "medic"], "events": ["airlift"]}
    setup["closed_hands"] = closed_hands
    seed = calm_seed(setup, "airlift")
    anna, ben = new_page(), new_page(screen)
    lay_table(
        anna, {"p1": "me", "p2": "open"}, name="Anna", setup=setup, seed=seed, options=options
    )
    join(ben, anna, "<b>Ben</b>", "p2")
    verb(anna, "deal").click()
    expect(ben.locator(".bar")).to_contain_text("Waiting for Dispatcher (Anna)")
    return anna, ben


def test_consent_take_back_chat_and_pointing(new_page):
    anna, ben = gather(new_page)
    expect(anna).to_have_title(re.compile("Your turn"))
    expect(ben).to_have_title("Fifth Strain")

    verb(anna, "move").click()
    value(anna, "p2").click()
    city(anna, "miami").click()
    expect(ben.locator(".bar")).to_contain_text("Medic: Drive to Miami")
    verb(ben, "no").click()
    expect(anna.locator(".pips")).to_contain_text("4 actions left")
    city(anna, "chicago").click()
    verb(ben, "always").click()
    expect(anna.locator(".pips")).to_contain_text("3 actions left")
    city(anna, "montreal").click()
    expect(ben.locator(".log")).to_contain_text("Drove from Chicago to Montréal")

    city(ben, "lima").click()
    expect(anna.locator(".tag.note")).to_have_text("<b>Ben</b>")
    verb(ben, "chat").click()
    ben.get_by_role("textbox", name="Chat").fill("<img src=x> {city}")
    ben.keyboard.press("Enter")
    verb(anna, "chat").click()
    expect(anna.locator(".chat")).to_contain_text("<b>Ben</b>: <img src=x> {city}")

    end_turn(anna)
    expect(anna.locator(".bar")).to_contain_text("Waiting for Medic")
    verb(anna, "undo").click(force=True)
    verb(anna, "take-back").click()
    verb(ben, "yes").click()
    expect(anna.locator(".pips")).to_contain_text("2 actions left")


def test_a_hold_stops_the_countdown_for_an_event_out_of_turn(new_page):
    anna, ben = gather(new_page, countdown=30)
    end_turn(anna)
    expect(anna.locator(".countdown")).to_have_count(1)
    verb(ben, "hold").click()
    expect(anna.locator(".bar")).to_contain_text("Held by <b>Ben</b>")
    expect(anna.locator(".countdown")).to_have_count(0)
    card(ben, "airlift").click()
    value(ben, "p2").click()
    city(ben, "sydney").click()
    expect(anna.locator(".log")).to_contain_text("Airlifted to Sydney")
    expect(ben.locator(".pips")).to_contain_text("4 actions left")


def test_a_seat_moves_to_another_device_and_the_host_hands_on_an_abandoned_one(new_page):
    anna, ben = gather(new_page)
    click(ben, "menu", "people", "personal-link")
    link = ben.get_by_role("textbox", name="another device").input_value()
    ben.close()
    expect(anna.get_by_role("img", name="not connected")).to_be_visible()
    phone = new_page(PHONE)
    phone.goto(link)
    expect(card(phone, "airlift")).to_be_visible()
    assert "#" not in phone.url
    expect(anna.get_by_role("img", name="not connected")).to_have_count(0)

    click(anna, "menu", "people")
    anna.get_by_label("Remove <b>Ben</b>").click()
    verb(anna, "send-away").click()
    expect(phone.get_by_role("heading")).to_have_text("You are no longer at this table.")
    verb(phone, "retry").click()
    expect(phone.locator(SETTLED)).to_contain_text("Join")
    anna.get_by_label("Hand to…: Medic").click()
    anna.get_by_role("button", name="Bot: random").click()
    expect(anna.locator('[data-seat="p2"] small')).to_have_text("Bot: random")


def test_the_terrorist_looks_at_a_city_unnoticed_and_points_only_on_purpose(new_page):
    anna, cem = new_page(), new_page()
    lay_table(anna, {"p1": "me", "p2": "me", "bt": "open"}, name="Anna")
    join(cem, anna, "Cem", "bt")
    verb(anna, "deal").click()
    expect(cem.locator(SETTLED)).to_contain_text("Your hideout")
    city(cem, "karachi").click()
    expect(cem.locator(SETTLED)).to_contain_text("Waiting for")
    city(cem, "delhi").click()
    city(cem, "lima").click()
    verb(cem, "point").click()
    expect(anna.get_by_role("log")).to_contain_text("Cem points at Lima")
    expect(anna.get_by_role("log")).not_to_contain_text("Delhi")
