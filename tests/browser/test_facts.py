"""The client's reducer and log against the engine, on random games from every point of view."""

import json
import random
import re
from collections import Counter
from itertools import pairwise

import pytest
from browser.player import city, member, sit_at
from browser.rig import import_module
from playing import game_at, play
from playwright.sync_api import expect
from reporting import random_reports

from fifthstrain import Game, Setup
from fifthstrain.game.texts import catalogue
from fifthstrain.rules.cards import EVENT_IDS
from fifthstrain.rules.schema import RULE_IDS, SHAPES

CHALLENGES = [
    ["bio-terrorist"],
    ["bio-terrorist", "virulent-strain"],
    ["mutation", "virulent-strain"],
]
# Facts do not tell these; the server's table sets them once the animation has caught up.
COURSE_OF_TURN = {
    *("phase", "to_move", "actions_left", "marks", "infections_drawn", "card_due"),
    *("under_orders", "open_event", "outcome"),
}


def lively_game(seed):
    """Random play is short and poor, so some games start with cures or with cards for them."""
    setup = Setup(
        team=2 + seed % 3,
        epidemics=4 + seed % 4,
        challenges=CHALLENGES[seed // 2 % 3],
        events=EVENT_IDS,
        closed_hands=seed % 5 == 0,
    )
    position = Game.new(setup, seed).position()
    if seed % 2:
        position["cured"] = ["blue", "red"]
        position["cubes"] = {"miami": {"yellow": 2}, "chicago": {"blue": 1}}
        position["stations"] = ["atlanta", "chicago", "miami", "washington", "london", "lima"]
        cards = [card for card in position["player_deck"] if card in EVENT_IDS][:3]
        position["player_deck"] = [card for card in position["player_deck"] if card not in cards]
        position["team"][0]["hand"] += cards
    return Game.from_position(position, seed)


def watch(seed):
    """One side's facts and tables, move by move."""
    game, chance = lively_game(seed), random.Random(seed)
    seat = chance.choice([*game.seats[-2:], None])
    view = game.view(seat).to_json()
    moves, tables = [view["facts"]], [view["table"]]
    while game.outcome is None:
        by_verb = {}
        for action in game.legal_actions():
            by_verb.setdefault(action.parts()["verb"], []).append(action)
        game.play(chance.choice(by_verb[chance.choice(sorted(by_verb))]))
        view = game.view(seat).to_json()
        moves.append(view["facts"][sum(map(len, moves)) :])
        tables.append(view["table"])
    return {"side": view["side"], "opening": view["opening"], "moves": moves}, tables


def comparable(table, engines):
    """Without the course of the turn, and without cards that the engine's view does not recall."""
    table = {key: part for key, part in table.items() if key not in COURSE_OF_TURN}
    table["team"] = [
        player | {"hand": None} if theirs["hand"] is None else player
        for player, theirs in zip(table["team"], engines["team"], strict=True)
    ]
    return table


@pytest.fixture
def retell(page):
    page.goto("/healthz")
    import_module(page, "tests/retell.ts")
    call = "(game) => JSON.stringify(imported.retell(JSON.parse(game)))"
    return lambda game: json.loads(page.evaluate(call, json.dumps(game)))


def sentence(words, language="en"):
    """With ids in place of names. A missing text or detail fails."""
    texts = catalogue(language, "log")
    text = texts.get(words["key"]) or texts[words["key"] + ".other"]
    return text.format_map({name: value for name, value in words["details"].items() if value != ""})


def read(retold):
    return [". ".join(map(sentence, line)) for line in retold["lines"]]


def added_up(log):
    """The cubes and the outbreak marker, as a reader would get them from the log's words alone."""
    cubes, outbreaks = Counter(), 0
    for line in log:
        if placed := re.match(r"(\S+) ([+−]\d) (\w+)\. \w", line):
            cubes[placed[1], placed[3]] += int(placed[2].replace("−", "-"))
        elif outbreak := re.match(r"Outbreak (\w+) in (\S+)\. \w", line):
            outbreaks += 2 if "counts twice" in line else 1
            cubes[outbreak[2], outbreak[1]] -= 2 * ("Two of its purple cubes return" in line)
            for colour, cities in re.findall(r"\+1 (\w+) in ([^.]+)", line):
                cubes.update((city, colour) for city in cities.split(", "))
    return {stack: count for stack, count in cubes.items() if count}, outbreaks


@pytest.mark.parametrize("first_seed", [0, 20])
def test_facts_lead_to_the_engines_boards_and_the_log_adds_up_to_them(retell, first_seed):
    for seed in range(first_seed, first_seed + 20):
        game, boards = watch(seed)
        retold = retell(game)
        for facts, ours, theirs in zip(game["moves"], retold["boards"], boards, strict=True):
            assert comparable(ours, theirs) == comparable(theirs, theirs), (seed, facts)
        cubes = boards[-1]["cubes"]
        stacks = {(city, colour): n for city in cubes for colour, n in cubes[city].items()}
        assert added_up(read(retold)) == (stacks, boards[-1]["outbreaks"]), seed


def test_they_do_so_on_cardboard_through_corrections_and_comebacks(retell):
    kinds = set()
    for seed, seat in enumerate(["p1", "bt", None] * 3):
        views = [game.view(seat).to_json() for game in random_reports(seed)]
        told = [[], *(view["facts"] for view in views)]
        moves = [later[len(earlier) :] for earlier, later in pairwise(told)]
        retold = retell({"side": views[0]["side"], "opening": views[0]["opening"], "moves": moves})
        for facts, ours, view in zip(moves, retold["boards"], views, strict=True):
            assert comparable(ours, view["table"]) == comparable(view["table"], view["table"]), (
                facts
            )
        assert all(read(retold))
        kinds |= {fact["kind"] for fact in told[-1]}
    assert kinds >= {"correction", "uncure", "sample", "out", "back"}


def test_every_kind_and_cause_has_words_in_both_languages(retell):
    fields = {"seat": "p1", "other": "p2", "city": "lima", "origin": "bogota", "colour": "red"}
    fields |= {"card": "airlift", "cards": ["lima"], "role": "medic", "count": 1}
    facts = [
        {"kind": kind, "cause": cause, "rule": rule}
        | {field: fields[field] for field in (*shape.always, *shape.sometimes) if field in fields}
        for kind, shape in SHAPES.items()
        for cause in shape.causes or [None]
        for rule in (RULE_IDS if "rule" in shape.sometimes else [None])
    ]
    opening = game_at().view("p1").to_json()["opening"]
    for line in retell({"side": "team", "opening": opening, "moves": [facts]})["lines"]:
        assert all(sentence(words, language) for words in line for language in ("en", "de"))


def log_of(retell, game):
    view = game.view("p1").to_json()
    return read(retell({"side": "team", "opening": view["opening"], "moves": [view["facts"]]}))


def test_a_seat_is_called_by_the_role_that_it_had_then(retell):
    team = [
        {"role": "medic", "hand": ["new-assignment"]},
        {"role": "contingency-planner", "hand": ["special-orders"], "stored": "airlift"},
    ]
    game = game_at(team=team)
    game.play("event special-orders p2", "p2")
    play(game, "drive miami p2", "event new-assignment p2 scientist", "drive bogota p2")
    assert log_of(retell, game)[1:] == [
        "Event: special-orders. Played by contingency-planner. "
        "medic may also move contingency-planner in this turn",
        "Drove from atlanta to miami. Pawn: contingency-planner",
        "Event: new-assignment. Played by medic",
        "Seat 2, until now contingency-planner, becomes scientist",
        "The stored event airlift is discarded. Lost with the old role",
        "Drove from miami to bogota. Pawn: scientist",
    ]


def test_each_card_beyond_the_rate_has_its_reason(retell):
    game = game_at(
        challenges=["virulent-strain"],
        house_rules=["infect-after-epidemic"],
        strain="red",
        effects=["rate-effect"],
        player_deck=["epidemic"],
        infection_deck=["lima", "tokyo", "essen", "cairo"],
        infection_bottom=["paris"],
    )
    play(game, "end", *["continue"] * 4)
    *_, second, third, fourth, fifth = log_of(retell, game)
    assert second.endswith("House rule: extra cards after an epidemic")
    assert third == "tokyo +1 red. Its infection card was drawn"
    assert fourth == "essen +1 blue. Its infection card was drawn"
    assert fifth.endswith("was drawn. Rate Effect: one card more in this phase")


def test_the_troubleshooter_is_told_that_she_keeps_the_card(page):
    sit_at(page, member("troubleshooter", "lagos", ["paris"]))
    city(page, "paris").click()
    expect(page.locator("[data-action='direct paris']")).to_contain_text("you keep the card Paris")
