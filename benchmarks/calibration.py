"""Fits the chances to bots' games, or checks them on other games.

python benchmarks/calibration.py FOLDER fit [GAMES]      (rewrites analysis/calibration.json)
python benchmarks/calibration.py FOLDER check [GAMES]
python benchmarks/calibration.py FOLDER setups           (against the measured tables)

The folder keeps the games, so that it resumes. Take a new one when a bot has changed.
"""

import json
import sys
from pathlib import Path
from random import Random
from statistics import fmean

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit, log_expit, logit

from fifthstrain import Game, Setup, make_bot
from fifthstrain.analysis.calibration import Bots, calibrated, calibration
from fifthstrain.analysis.chances import opening_readings, readings
from fifthstrain.analysis.terrorist import TerroristAnalysis
from fifthstrain.arena.balance import measured
from fifthstrain.bots.levels import weights_hash
from fifthstrain.bots.play import bot_seed, decisions
from fifthstrain.bots.workers import all_cores, worker_pool
from fifthstrain.knowledge import Knowledge
from fifthstrain.rules.state import ACTIONS, HOUSE_RULE_IDS, TERRORIST

FITTED = Path(__file__).parents[1] / "src/fifthstrain/analysis/calibration.json"
TEAMS = {"standard": 64, "easy": 22, "expert": 11, "random": 3}
TERRORISTS = {"standard": 28, "easy": 22, "gentle": 16, "expert": 12, "spreader": 14, "random": 8}
GAMES = {"fit": 2500, "check": 1200}
EVERY = 3  # Neighbouring turns say much the same, so only every third is read.
DOUBT = 0.5  # how far from zero a factor is expected to be, in log-odds
RESAMPLES = 1000


def pick(rng, shares):
    return rng.choices(list(shares), list(shares.values()))[0]


def pick_setup(rng):
    challenges = pick(rng, {("bio-terrorist",): 68, (): 26, ("mutation",): 6})
    is_hunted = "bio-terrorist" in challenges
    return Setup(
        team=pick(rng, {2: 55, 3: 25, 4: 20} if is_hunted else {2: 35, 3: 25, 4: 30, 5: 10}),
        epidemics=pick(
            rng, {4: 72, 5: 20, 6: 7, 7: 1} if is_hunted else {4: 25, 5: 40, 6: 28, 7: 7}
        ),
        challenges=[*challenges, *["virulent-strain"] * (rng.random() < 0.1)],
        box="base" if rng.random() < 0.1 else "brink",
        house_rules=[rule for rule in HOUSE_RULE_IDS if rng.random() < 0.05],
        closed_hands=rng.random() < 0.05,
    )


def noted(read):
    return [[x, scale.slopes, scale.offsets, *bounds] for x, scale, bounds in read]


def said(log_odds, slopes, offsets, floor, ceiling):
    return min(max(calibrated(log_odds, slopes, offsets), floor), ceiling)


def play(seed):
    """One game's result, and readings at the start of some of its turns."""
    rng = Random(seed)
    game = Game.new(pick_setup(rng), seed)
    bots, shift = Bots(pick(rng, TEAMS), pick(rng, TERRORISTS)), rng.randrange(EVERY)
    players = {
        seat: make_bot(bots.terrorist if seat == "bt" else bots.team, bot_seed(seed, seat))
        for seat in game.seats
    }
    knowledge, moments = Knowledge(game.view("p1")), {}
    for view, action in decisions(game, players):
        scene = view.scene
        is_his = scene.step == TERRORIST
        # His turn is read together with the next, which shows most clearly what it is worth.
        is_due = (scene.turn + is_his) % EVERY == shift and (is_his or scene.step == ACTIONS)
        if is_due and (scene.turn, is_his) not in moments:
            moments[scene.turn, is_his] = noted(readings(knowledge.follow(game.view("p1")), bots))
            if is_his and scene.turn % 2:
                analysis = TerroristAnalysis(Knowledge(view), bots)
                moments[scene.turn, "his view"] = noted(analysis.readings)
        game.play(action, view.seat)
    return {
        "team": bots.team,
        "terrorist": bots.terrorist if "bt" in game.seats else None,
        "won": game.outcome.winner == "team",
        "moments": list(moments.values()),
    }


def games_for(purpose, folder, count):
    folder.mkdir(parents=True, exist_ok=True)
    file = folder / f"{purpose}-{weights_hash()}.jsonl"
    file.touch()
    whole_lines = file.read_text().rpartition("\n")[0].splitlines()
    file.write_text("".join(f"{line}\n" for line in whole_lines))
    games = [json.loads(line) for line in whole_lines]
    seeds = [f"calibration {purpose} {number}" for number in range(len(games), count)]
    with worker_pool(all_cores()) as pool, file.open("a") as stream:
        for game in pool(play, seeds):
            print(json.dumps(game), file=stream, flush=True)
            games.append(game)
    return games[:count]


def opening_of(cell):
    keys = "team", "epidemics", "challenges", "house_rules"
    setup = Setup(**{key: cell[key] for key in keys})
    return noted(opening_readings(setup, Bots.against(cell["terrorist_bot"])))


def measured_tables():
    """Those of the balance study, each with the readings of some deals."""
    with worker_pool(all_cores()) as pool:
        return list(zip(measured(), pool(opening_of, measured()), strict=True))


def rows_of(games, tables):
    """Each has a weight, a result, the network's log-odds and the terms."""
    read = [(game["won"], *moment[0]) for game in games for moment in game["moments"]]
    free = [row[:4] for row in read if row[4] < 0.1 and row[5] > 0.7]  # Else the bounds decide.
    # The readings of one game share its result.
    rows = [(2 * len(games) / len(free), *row) for row in free]
    # Too few of the games have any one house rule or challenge to tell what it does.
    for cell, deals in tables:
        opening = logit(fmean(expit(deal[0]) for deal in deals)), *deals[0][1:3]
        rows += [(cell["wins"], True, *opening), (cell["games"] - cell["wins"], False, *opening)]
    return rows


def factors_for(rows):
    """A logistic regression whose factors are drawn towards leaving the network as it is."""
    weights, results, raw, slope_terms, offset_terms = zip(*rows, strict=True)
    slopes, offsets = (sorted(set().union(*terms)) for terms in (slope_terms, offset_terms))
    terms = np.array(
        [
            [
                *(x * slope.get(name, 0) for name in slopes),
                *(offset.get(name, 0) for name in offsets),
            ]
            for *_, x, slope, offset in rows
        ]
    )
    weights, signs, raw = np.array(weights), 2 * np.array(results) - 1, np.array(raw)
    # A random team is nothing like the network's.
    doubts = np.array([20 if name == "team random" else DOUBT for name in slopes + offsets])

    def loss(factors):
        margins = signs * (raw + terms @ factors)
        slope = factors / doubts**2 - (weights * signs * expit(-margins)) @ terms
        return ((factors / doubts) ** 2).sum() / 2 - weights @ log_expit(margins), slope

    factors = minimize(loss, np.zeros(len(doubts)), jac=True).x.round(3).tolist()
    return {
        "slopes": dict(zip(slopes, factors, strict=False)),
        "offsets": dict(zip(offsets, factors[len(slopes) :], strict=True)),
    }


def fit(games):
    factors = factors_for(rows_of(games, measured_tables()))
    fitted = {"weights": weights_hash(), "games": len(games), **factors}
    FITTED.write_text(json.dumps(fitted, indent=2) + "\n")
    calibration().update(fitted)  # so that a check in this process need not wait for an install


def fifths(games, chance_of):
    """For each fifth of the range: said, won, and the 95% interval of won, by resampling games."""
    sums = np.zeros((len(games), 5, 3))
    for number, game in enumerate(games):
        for read in game["moments"]:
            chance = fmean(chance_of(*reading) for reading in read)
            if 0 < chance < 1:
                sums[number, int(5 * chance)] += 1, chance, game["won"]
    counts = np.random.default_rng(0).multinomial(
        len(games), [1 / len(games)] * len(games), RESAMPLES
    )
    resampled = np.tensordot(counts, sums, 1)
    for fifth, (moments, told, won) in enumerate(sums.sum(0)):
        if np.count_nonzero(sums[:, fifth, 0]) < 20:
            yield "too few"
            continue
        low, high = np.percentile(resampled[:, fifth, 2] / resampled[:, fifth, 0], [2.5, 97.5])
        yield f"{told / moments:.0%}: {won / moments:.0%} ({100 * low:.0f}–{100 * high:.0f})"


def network_alone(log_odds, slopes, offsets, floor, ceiling):
    return floor if floor == ceiling else expit(log_odds)


def overall(games):
    """Said and won over all moments, and how many were called certain and were not."""
    pairs = [
        (fmean(said(*reading) for reading in read), game["won"])
        for game in games
        for read in game["moments"]
    ]
    wrong = sum(chance == 0 and won for chance, won in pairs)
    return (
        f"{fmean(c for c, _ in pairs):.0%}: {fmean(w for _, w in pairs):.0%} | {wrong} won from 0"
    )


def check(games):
    assert calibration()["weights"] == weights_hash(), "fit it first"
    groups = {"all": games, "no terrorist": [game for game in games if not game["terrorist"]]}
    for side, names in ("terrorist", TERRORISTS), ("team", TEAMS):
        groups |= {
            f"{side} {name}": [game for game in games if game[side] == name] for name in names
        }
    print("said: won (interval), for each fifth of the range")
    print("| the network alone |", " | ".join(fifths(games, network_alone)), "|")
    for name, group in groups.items():
        print(f"| {name}, {len(group)} games |", " | ".join([*fifths(group, said), overall(group)]))


def setups(games):
    """Each table is estimated by a fit that has not seen it."""
    tables, errors, kept = measured_tables(), [], dict(calibration())
    for cell, deals in tables:
        calibration().update(factors_for(rows_of(games, [t for t in tables if t[0] is not cell])))
        told = fmean(said(*deal) for deal in deals)
        errors.append(abs(told - cell["wins"] / cell["games"]))
        print(f"{told:4.0%} for", cell, flush=True)
    calibration().update(kept)
    print(f"{len(errors)} tables: {fmean(errors):.1%} off on average, {max(errors):.1%} at most")


def main(folder, task, games=None):
    purpose = "check" if task == "check" else "fit"
    played = games_for(purpose, Path(folder), int(games or GAMES[purpose]))
    {"fit": fit, "check": check, "setups": setups}[task](played)


if __name__ == "__main__":
    main(*sys.argv[1:])
