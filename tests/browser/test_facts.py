"""The client's reducer and log against the engine, on random games from every point of view."""

import json
import random
import re
import shutil
import subprocess
from functools import cache

import pytest
from browser.rig import WEB, need

from fifthstrain import Game, Setup
from fifthstrain.game.texts import catalogue

EVENTS = [
    *("airlift", "forecast", "government-grant", "one-quiet-night", "resilient-population"),
    *("borrowed-time", "commercial-travel-ban", "mobile-hospital", "new-assignment"),
    *("rapid-vaccine-deployment", "re-examined-research", "remote-treatment", "special-orders"),
]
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
BUNDLE = """require("esbuild").buildSync({
  entryPoints: ["tests/retell.ts"], bundle: true, globalName: "client",
  define: {LANGUAGES: '["en"]'}, logLevel: "error",
})"""


def lively_game(seed):
    """Random play is short and poor, so some games start with cures or with cards for them."""
    setup = Setup(
        team=2 + seed % 3,
        epidemics=4 + seed % 4,
        challenges=CHALLENGES[seed // 2 % 3],
        events=EVENTS,
        closed_hands=seed % 5 == 0,
    )
    position = Game.new(setup, seed).position()
    if seed % 2:
        position["cured"] = ["blue", "red"]
        position["cubes"] = {"miami": {"yellow": 2}, "chicago": {"blue": 1}}
        position["stations"] = ["atlanta", "chicago", "miami", "washington", "london", "lima"]
        cards = [card for card in position["player_deck"] if card in EVENTS][:3]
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


@cache
def bundle():
    node = need(shutil.which("node"), "Node")
    need((WEB / "node_modules").exists(), "esbuild: run `npm ci` in web/")
    return subprocess.run([node, "-e", BUNDLE], cwd=WEB, check=True, capture_output=True).stdout


def comparable(table, engines):
    """Without the course of the turn, and without cards that the engine's view does not recall."""
    table = {key: part for key, part in table.items() if key not in COURSE_OF_TURN}
    table["team"] = [
        player | {"hand": None} if theirs["hand"] is None else player
        for player, theirs in zip(table["team"], engines["team"], strict=True)
    ]
    return table


@pytest.mark.parametrize("first_seed", [0, 20])
def test_facts_lead_to_the_engines_tables_and_all_have_words(page, first_seed):
    page.goto("/healthz")
    page.evaluate(bundle().decode() + "; window.client = client; 0")
    texts = catalogue("en", "log")
    for seed in range(first_seed, first_seed + 20):
        game, tables = watch(seed)
        call = "(game) => JSON.stringify(client.retell(JSON.parse(game)))"
        retold = json.loads(page.evaluate(call, json.dumps(game)))
        for facts, ours, theirs in zip(game["moves"], retold["tables"], tables, strict=True):
            assert comparable(ours, theirs) == comparable(theirs, theirs), (seed, facts)
        for words in retold["words"]:
            text = texts.get(words["key"]) or texts[words["key"] + ".other"]
            assert all(words["details"][name] != "" for name in re.findall(r"{(\w+)}", text)), words
