"""Finds puzzles in bots' games: turns that have a sure answer, and no short one."""

from collections.abc import Iterator
from itertools import count, islice
from random import Random
from typing import Any, get_args

from fifthstrain.analysis.proofs import Prover
from fifthstrain.analysis.usual_play import best_found
from fifthstrain.bots.core.fingerprint import setting_key
from fifthstrain.bots.core.node import Node, after
from fifthstrain.bots.levels import make_bot
from fifthstrain.bots.play import bot_seed, decisions
from fifthstrain.bots.search.options import whole_team
from fifthstrain.bots.search.wins import may_win, winning_turn
from fifthstrain.bots.workers import worker_pool
from fifthstrain.game.game import Game
from fifthstrain.game.setup import Setup
from fifthstrain.knowledge import Knowledge
from fifthstrain.puzzles.catching import sure_moves, suspects_of
from fifthstrain.puzzles.goals import fatal_draws
from fifthstrain.puzzles.puzzle import Goal, Puzzle
from fifthstrain.rules.action import DRIVE, Action
from fifthstrain.rules.bits import size
from fifthstrain.rules.board import CITY_IDS
from fifthstrain.rules.roles import SEAT_IDS
from fifthstrain.rules.state import ACTIONS, FREE, LAST_OUTBREAK, TERRORIST, State
from fifthstrain.rules.team import list_team_actions
from fifthstrain.rules.turn import CARDS_DRAWN

Position = dict[str, Any]

GOALS: tuple[Goal, ...] = get_args(Goal)
GAMES_AT_ONCE = 40
STEPS = range(4, 8)  # of an answer
MOST_STATES = 20_000
UNDER_PRESSURE = 3  # outbreaks
EPIDEMICS = 2  # the most at which only two cards are drawn
SHORT = 2  # actions
DERIVED = ("version", "progress", "chance", "supply", "eradicated", "spotted")


def mine(days: int, seed: str, jobs: int) -> Iterator[Puzzle]:
    """The goals take turns, and no game gives two puzzles of one goal."""
    found: dict[Goal, list[Puzzle]] = {goal: [] for goal in GOALS}
    seeds = (f"{seed} {number}" for number in count())
    with worker_pool(jobs) as pool:
        for day in range(days):
            while not found[goal := GOALS[day % len(GOALS)]]:
                for puzzles in pool(puzzles_in, list(islice(seeds, GAMES_AT_ONCE))):
                    for puzzle in puzzles:
                        found[puzzle.goal].append(puzzle)
            yield found[goal].pop(0)


def puzzles_in(seed: str) -> list[Puzzle]:
    game = Game.new(Setup(team=Random(seed).choice([2, 2, 3])), seed)
    bots = {seat: make_bot("easy", bot_seed(seed, seat)) for seat in game.seats}
    found: dict[Goal, Puzzle] = {}
    turns = set()
    for view, action in decisions(game, bots):
        scene = view.scene
        if scene.phase in (ACTIONS, TERRORIST) and (scene.turn, scene.phase) not in turns:
            turns.add((scene.turn, scene.phase))
            for goal, pose in zip(GOALS, (to_win, to_survive, to_catch), strict=True):
                if goal not in found and may_pose(goal, scene) and (puzzle := pose(plain(game))):
                    found[goal] = puzzle
        game.play(action, view.seat)
    return list(found.values())


def may_pose(goal: Goal, scene: State) -> bool:
    if scene.phase == TERRORIST:
        return goal == "catch" and scene.status == FREE
    if goal == "win":
        return may_win(scene)
    return goal == "survive" and scene.outbreaks >= UNDER_PRESSURE


def plain(game: Game) -> Position:
    """Without what lasts from earlier turns, which a solver could not see."""
    return {key: value for key, value in game.position().items() if key not in DERIVED}


def with_city_cards_only(position: Position) -> Position:
    """No epidemic comes, and no event or sample can step in."""

    def cities(cards: list[str]) -> list[str]:
        return [card for card in cards if card in CITY_IDS]

    team = [
        seat | {"hand": cities(seat["hand"]), "stored": None, "samples": {}}
        for seat in position["team"]
    ]
    piles = {pile: cities(position[pile]) for pile in ("player_deck", "player_discard")}
    return position | piles | {"team": team}


def known(position: Position) -> Knowledge:
    return Knowledge(Game.from_position(position, 0).view("p1"))


def answer_of(plan: Node) -> list[str]:
    return [f"{SEAT_IDS[node.seat]} {node.action}" for node in plan.path()]


def is_tricky(answer: list[str], tricks: int) -> bool:
    """Whether so many of its steps are no drive, besides the last."""
    return len(answer) in STEPS and sum(" drive " not in step for step in answer[:-1]) >= tricks


def to_win(position: Position) -> Puzzle | None:
    """Even the shortest win takes every action, and more than a drive to a station."""
    scene = known(position).scene
    win = winning_turn(scene, whole_team(scene), MOST_STATES)
    if not win or win.state.actions_left or not is_tricky(answer_of(win), 2):
        return None
    return Puzzle("win", position, [], answer_of(win))


def to_survive(position: Position) -> Puzzle | None:
    """The game is moved to the brink, where one more outbreak ends it."""
    brink = {"epidemics": EPIDEMICS, "outbreaks": LAST_OUTBREAK - 1}
    position = with_city_cards_only(position) | brink
    knowledge = known(position)
    prover, scene = Prover(knowledge), knowledge.scene

    def is_unsafe(state: State) -> bool:
        return any(fatal_draws(prover, state))

    if len(scene.player_deck) < CARDS_DRAWN or not is_unsafe(scene):
        return None
    plan = best_found(knowledge, "expert")
    if len(plan.path()) not in STEPS or plan.state.ending or is_unsafe(plan.state):
        return None
    if not all(map(is_unsafe, within_reach(scene, SHORT))):
        return None
    return Puzzle("survive", position, [], [*answer_of(plan), f"{SEAT_IDS[scene.active]} end"])


def within_reach(start: State, actions: int) -> list[State]:
    """One for each thing that so many actions can do, wherever they leave the pawns."""
    layer = [start]
    states: dict[int, State] = {}
    for _ in range(actions):
        layer = [after(state, state.active, one) for state in layer for one in actions_in(state)]
        states |= {setting_key(state): state for state in layer if state.phase == ACTIONS}
    return list(states.values())


def actions_in(state: State) -> list[Action]:
    legal: list[Action] = []
    if state.phase == ACTIONS:
        list_team_actions(state, legal)
    return legal


def to_catch(position: Position) -> Puzzle | None:
    """He shows himself and slips away, and it takes more than driving to be sure of him."""
    position = with_city_cards_only(position)
    game = Game.from_position(position, 0)
    prelude = ["draw", "infect-local"]
    for action in prelude:
        if action not in map(str, game.legal_actions()):
            return None
        game.play(action)
    drives = [[str(action)] for action in game.legal_actions() if action.verb == DRIVE]
    for drive in [*drives, []]:
        moves = [*prelude, *drive, "end"]
        answer = hunt(Puzzle("catch", position, moves, []).game()) if drives else []
        if is_tricky(answer, 1):
            return Puzzle("catch", position, moves, answer)
    return None


def hunt(game: Game) -> list[str]:
    """A sure way to him, as it goes in this game. Empty if there is none, or nothing to deduce."""
    knowledge, answer = Knowledge(game.view("p1")), []
    if size(suspects_of(knowledge)) < 2:
        return []
    while "capture" not in map(str, game.legal_actions()):
        scene = knowledge.follow(game.view("p1")).scene
        action = next(sure_moves(scene, suspects_of(knowledge)), None)
        if action is None:
            return []
        answer.append(f"{game.to_move} {action}")
        game.play(action)
    return [*answer, f"{game.to_move} capture"]
