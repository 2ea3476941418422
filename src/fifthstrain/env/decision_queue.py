"""Who decides next: one decision at a time, out-of-turn events included, and each step by step."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from fifthstrain.env.steps import PASS, STEP_NAMES, STEPS, step_at
from fifthstrain.game.errors import IllegalAction, refused
from fifthstrain.game.game import Game
from fifthstrain.rules.action import Action
from fifthstrain.rules.board import NONE

_NO_STEPS: Final = bytearray(STEPS)


@final
@mypyc_attr(serializable=True)
class PendingDecision:
    """A seat's choice, as far as it is spelt. It never changes: a step gives a new one."""

    def __init__(self, seat: str, actions: list[Action], may_pass: bool, spelt: list[int]) -> None:
        self.seat = seat
        self.actions = actions  # those that begin with what is spelt
        self.may_pass = may_pass
        self.spelt = spelt

    def mask(self) -> bytearray:
        mask, index = _NO_STEPS.copy(), len(self.spelt)
        mask[PASS] = int(self.may_pass)
        for action in self.actions:
            mask[step_at(action, index)] = 1
        return mask

    def steps(self) -> list[int]:
        """The legal ones, in rising order."""
        steps: set[int] = {step_at(action, len(self.spelt)) for action in self.actions}
        return [PASS] * self.may_pass + sorted(steps)

    def forced_step(self) -> i64:
        """NONE if there is a choice."""
        step = PASS if self.may_pass else step_at(self.actions[0], len(self.spelt))
        for action in self.actions:
            if step_at(action, len(self.spelt)) != step:
                return NONE
        return step

    def after(self, step: int) -> "PendingDecision":
        index: i64 = len(self.spelt)
        wanted: i64 = step if 0 <= step < len(STEP_NAMES) else NONE
        left = [action for action in self.actions if step_at(action, index) == wanted]
        if not left and not (step == PASS and self.may_pass):
            name = "no step" if wanted == NONE else STEP_NAMES[step]
            raise IllegalAction(refused("masked-out", step=step, word=name))
        return PendingDecision(self.seat, left, False, [*self.spelt, step])

    def is_made(self) -> bool:
        return len(self.spelt) > 0 and len(self.actions) <= 1

    def action(self) -> Action | None:
        """Once it is made. None is a pass."""
        return self.actions[0] if self.actions else None


@final
@mypyc_attr(serializable=True)
class DecisionQueue:
    """For one state of a game. Mates who could step in are asked first, then the seat to move."""

    def __init__(self, waiting: list[PendingDecision]) -> None:
        self.waiting = waiting

    @property
    def seat(self) -> str | None:
        return self.waiting[0].seat if self.waiting else None

    def spelt_by(self, seat: str | None) -> list[int]:
        return self.waiting[0].spelt if self.waiting and seat == self.waiting[0].seat else []

    def mask(self, seat: str) -> bytearray:
        return (
            self.waiting[0].mask()
            if self.waiting and seat == self.waiting[0].seat
            else _NO_STEPS.copy()
        )

    def take(self, step: int) -> Action | None:
        """The action that this step completes, if any. A masked-out step changes nothing."""
        decision = self.waiting[0].after(step)
        if not decision.is_made():
            self.waiting[0] = decision
            return None
        self.waiting.pop(0)
        return decision.action()

    def copy(self) -> "DecisionQueue":
        return DecisionQueue(self.waiting.copy())

    def as_known_to(self, seat: str, sample: Game) -> "DecisionQueue":
        """For a game sampled from the seat's view. It knows only how far it has got itself."""
        if seat == self.seat:
            return self.copy()
        twin = queue_for(sample)
        seats = [decision.seat for decision in twin.waiting]
        if seat in seats and all(decision.seat != seat for decision in self.waiting):
            return DecisionQueue(twin.waiting[seats.index(seat) + 1 :])  # It has passed.
        return twin


def queue_for(game: Game) -> DecisionQueue:
    waiting: list[PendingDecision] = []
    if (to_move := game.to_move) is not None:
        for seat in game.seats:
            if seat != to_move and (legal := game.legal_actions(seat)):
                waiting.append(PendingDecision(seat, legal, True, []))
        waiting.append(PendingDecision(to_move, game.legal_actions(), False, []))
    return DecisionQueue(waiting)
