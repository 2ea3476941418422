"""Whether a turn has met its goal. It is judged by the rules, so every right answer is accepted."""

from collections.abc import Iterator
from typing import NamedTuple

from fifthstrain.analysis.proofs import Prover
from fifthstrain.bots.core.node import after
from fifthstrain.game.game import Game
from fifthstrain.game.notation import read_action
from fifthstrain.game.texts import Phrase
from fifthstrain.knowledge import Knowledge
from fifthstrain.puzzles.catching import is_sure, suspects_of
from fifthstrain.puzzles.puzzle import Goal
from fifthstrain.rules.bits import members
from fifthstrain.rules.cards import CARD_IDS, Card
from fifthstrain.rules.roles import SEAT_IDS
from fifthstrain.rules.state import CAPTURED, State


class Ruling(NamedTuple):
    is_solved: bool
    words: Phrase


def ruling_after_move(goal: Goal, game: Game, start: int) -> Ruling | None:
    """None while the turn goes on. The puzzle began after `start` moves."""
    if game.outcome and game.outcome.winner == "team":
        return Ruling(True, Phrase("puzzle.solved.win"))
    if goal != "catch" or game.view("p1").scene.status != CAPTURED:
        return None
    if was_sure(game, start):
        return Ruling(True, Phrase("puzzle.solved.catch"))
    return Ruling(False, Phrase("puzzle.missed.lucky"))


def ruling_at_end(goal: Goal, game: Game) -> Ruling:
    """If the turn were ended now."""
    if goal != "survive":
        return Ruling(False, Phrase(f"puzzle.missed.{goal}"))
    knowledge = Knowledge(game.view("p1"))
    fatal = min(fatal_draws(Prover(knowledge), knowledge.scene), key=len, default=None)
    if fatal is None:
        return Ruling(True, Phrase("puzzle.solved.survive"))
    cities = zip(("city", "origin"), (CARD_IDS[card] for card in fatal), strict=False)
    return Ruling(False, Phrase(f"puzzle.missed.{'cards' if fatal[1:] else 'card'}", dict(cities)))


def fatal_draws(prover: Prover, state: State) -> Iterator[list[Card]]:
    """The infection cards that may come if the turn ends in this state, and would end the game."""
    for end, _ in prover.every_end(state, goes_on=True):
        if end.ending:
            yield members(end.infection_discard & ~state.infection_discard)


def was_sure(game: Game, start: int) -> bool:
    """Whether every move, until he was found, would have led to him anywhere else too."""
    knowledge = Knowledge(game.rewound(start).view("p1"))
    state, suspects = knowledge.scene, suspects_of(knowledge)
    for move in map(game.recorded_move, range(start, game.move_count)):
        state = after(state, SEAT_IDS.index(move["seat"]), read_action(move["action"]))
        if not is_sure(state, suspects):
            return False
        if any(fact["kind"] == "spotted" for fact in move["facts"]):
            break
        suspects &= ~state.pawn_cities()
    return True
