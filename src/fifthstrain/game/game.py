"""A game: the truth, its history, and the only door through which it changes."""

import secrets
from typing import Any, Final, final

from mypy_extensions import i64

from fifthstrain.game import checks
from fifthstrain.game.chronicle import STRIDE, Chronicle, Witness
from fifthstrain.game.describe import fact_json, name_or_none, seats_of
from fifthstrain.game.errors import IllegalAction, InvalidInput, refused
from fifthstrain.game.formats.position import read_position, write_position
from fifthstrain.game.formats.record import (
    FORMAT,
    MOST_MOVES,
    VERSION,
    Record,
    RecordedMove,
    compare_facts,
    read_record,
)
from fifthstrain.game.notation import read_action
from fifthstrain.game.outcome import OUTCOMES, Outcome
from fifthstrain.game.refusals import why_not
from fifthstrain.game.setup import Setup, lay_out
from fifthstrain.game.view import NO_RNG, View, audience_of, scene_for
from fifthstrain.rules.action import Action
from fifthstrain.rules.board import NONE
from fifthstrain.rules.corrections import may_correct
from fifthstrain.rules.endings import winner
from fifthstrain.rules.facts import SIDES, Audience
from fifthstrain.rules.referee import apply, legal_actions, open_game
from fifthstrain.rules.rng import ScriptMismatchError, SeededRng
from fifthstrain.rules.roles import BT, SEAT_IDS, Seat
from fifthstrain.rules.state import State


@final
class Game:
    """One game of Pandemic. Start it with `new`, `from_position` or `from_record`.

    It holds every secret. Give a player, or a bot, only `view(seat)`.
    """

    def __init__(
        self,
        opening: State,
        rng: SeededRng,
        setup: Setup | None,
        past: View | None = None,
        now: State | None = None,
    ) -> None:
        self._past: Final = past  # what one side had seen before this game was sampled for it
        self._opening: Final = opening
        self._setup: Final = setup
        self._rng = rng
        self._seats: Final = seats_of(opening)
        self._shuffles: list[list[int]] = []
        rng.results = self._shuffles
        self._state = (now or opening).copy()
        self._state.rng = rng
        if now is None:
            open_game(self._state, setup is not None)
        self._movers: list[Seat] = []
        self._moves: list[Action] = []
        self._length: i64 = 0
        self._legal: list[Action] | None = None
        self._chronicle: Chronicle | None = None

    @staticmethod
    def new(setup: Setup, seed: Any = None) -> "Game":
        """Deal a game. The same seed, a number or a text, gives the same game everywhere."""
        if not isinstance(setup, Setup):
            raise InvalidInput(f"a new game needs a Setup, not {checks.show(setup)}")
        rng = SeededRng(checks.seed_text(secrets.randbits(128) if seed is None else seed))
        return Game(lay_out(setup, rng), rng, setup)

    @staticmethod
    def from_position(position: object, seed: Any = 0) -> "Game":
        """Start from a `position()`. The seed serves later shuffles, unless it carries its own."""
        state, rng = read_position(position, seed)
        return Game(state, rng, None)

    @staticmethod
    def from_record(record: object) -> "Game":
        """Play a record's moves again, checking each, and all that it says has happened."""
        return restore(read_record(record))

    @property
    def setup(self) -> Setup | None:
        """None for a game that started from a position."""
        return self._setup

    @property
    def seats(self) -> tuple[str, ...]:
        """Such as `("p1", "p2", "bt")`."""
        return self._seats

    @property
    def to_move(self) -> str | None:
        """The seat that the game waits for, or None at its end."""
        return name_or_none(self._state.to_move, SEAT_IDS)

    @property
    def outcome(self) -> Outcome | None:
        """Who has won and why, or None while the game goes on."""
        state = self._state
        return OUTCOMES[winner(state)][state.ending] if state.ending else None

    @property
    def move_count(self) -> int:
        """How many actions have been played."""
        return len(self._moves)

    def legal_actions(self, seat: str | None = None) -> list[Action]:
        """Everything that the seat, by default the one to move, may play now."""
        number = self._state.to_move if seat is None else self._number_of(seat)
        legal = self._legal_for(number)
        return legal.copy() if legal is self._legal else legal

    def play(self, action: object, seat: str | None = None) -> None:
        """Play an action or its text, or raise `IllegalAction` and change nothing."""
        state = self._state
        if seat is not None and seat not in self._seats:
            raise IllegalAction(refused("unknown-seat", word=seat[:20]))
        number = state.to_move if seat is None else self._number_of(seat)
        wanted = action if isinstance(action, Action) else read_action(str(action))
        if not is_among(wanted, self._legal_for(number)) and not may_correct(state, number, wanted):
            raise IllegalAction(why_not(scene_for(state, audience_of(number)), number, wanted))
        if self._length + length_of(wanted) > MOST_MOVES:
            raise IllegalAction(refused("too-long", limit=MOST_MOVES))
        self._carry_out(number, wanted)

    def _carry_out(self, seat: Seat, action: Action) -> None:
        self._length += length_of(action)
        self._legal = None
        apply(self._state, seat, action)
        self._movers.append(seat)
        self._moves.append(action)
        if self._chronicle is not None:
            self._chronicle.close_entry(self._state, len(self._shuffles))

    def play_with_shuffles(
        self, action: object, seat: str | None, shuffles: list[list[int]]
    ) -> list[list[int]]:
        """Play with the first shuffles given, as a record does. Returns all that were needed."""
        before = len(self._shuffles)
        self._rng.script = shuffles.copy()
        try:
            self.play(action, seat)
        finally:
            self._rng.script = []
        return self._shuffles[before:]

    def view(self, seat: str | None) -> View:
        """What that seat may know, or the public for None."""
        number: Seat = NONE if seat is None else self._number_of(seat)
        audience, chronicle = audience_of(number), self._chronicled()
        witness = chronicle.witnesses.get(audience)
        if witness is None:
            witness = chronicle.witnesses[audience] = self._new_witness(audience)
        return View(
            seat,
            scene_for(self._state, audience),
            () if seat is None else tuple(self._legal_for(number)),
            witness.opening,
            witness.dealt,
            witness.catch_up(chronicle.facts),
        )

    def position(self) -> dict[str, Any]:
        """The whole truth, ready for JSON."""
        return write_position(self._state, self._rng.seed, self._rng.shuffles)

    def record(self) -> dict[str, Any]:
        """The whole game, secrets included, ready for JSON."""
        outcome = self.outcome
        return {
            "format": FORMAT,
            "version": VERSION,
            "setup": None if self._setup is None else self._setup.to_json(),
            "opening": write_position(self._opening, self._rng.seed, self._earlier_shuffles()),
            "facts": [fact_json(fact) for fact in self._chronicled().facts_of(0)],
            "moves": [self.recorded_move(index) for index in range(len(self._moves))],
            "outcome": None if outcome is None else outcome.to_json(),
        }

    def recorded_move(self, index: int) -> dict[str, Any]:
        """One entry of the record's `moves`, for storing a game as it goes."""
        seat, action = SEAT_IDS[self._movers[index]], str(self._moves[index])
        chronicle, number = self._chronicled(), index % len(self._moves) + 1
        counts = chronicle.shuffle_counts
        entry: dict[str, Any] = {"seat": seat, "action": action}
        if shuffles := self._shuffles[counts[number] : counts[number + 1]]:
            entry["chance"] = [order.copy() for order in shuffles]
        entry["facts"] = [fact_json(fact) for fact in chronicle.facts_of(number)]
        return entry

    def rewound(self, moves: Any) -> "Game":
        """A new game as this one was after that many moves, with the same cards to come."""
        count = checks.whole_number(moves, "the number of moves", 0, len(self._moves))
        chronicle, kept = self._chronicled().up_to(count), count - count % STRIDE
        made = self._shuffles[: chronicle.shuffle_counts[-1]]
        state = chronicle.states[-1].copy()
        state.rng = SeededRng(self._rng.seed, script=made[chronicle.shuffle_counts[kept + 1] :])
        for index in range(kept, count):
            apply(state, self._movers[index], self._moves[index])
        rng = SeededRng(self._rng.seed, self._earlier_shuffles() + len(made))
        return self._twin(count, state, rng, made, chronicle)

    def copy(self) -> "Game":
        """An independent game with the same secrets and the same cards to come.

        A search that plays on it sees the truth. A fair one uses `Knowledge(view).sample()`.
        """
        count = len(self._moves)
        chronicle = None if self._chronicle is None else self._chronicle.up_to(count)
        return self._twin(count, self._state, self._rng.copy(), self._shuffles, chronicle)

    def _twin(
        self,
        moves: int,
        state: State,
        rng: SeededRng,
        shuffles: list[list[int]],
        chronicle: Chronicle | None,
    ) -> "Game":
        """With so many of this game's moves, which have led to all the rest."""
        twin = Game(self._opening, rng, self._setup, self._past, state)
        twin._shuffles += shuffles
        twin._movers, twin._moves = self._movers[:moves], self._moves[:moves]
        twin._length = self._length - sum([length_of(move) for move in self._moves[moves:]])
        if chronicle is not None:
            twin._chronicle, twin._state.facts = chronicle, chronicle.facts
        return twin

    def _earlier_shuffles(self) -> int:
        """How many had been made before the opening."""
        return self._rng.shuffles - len(self._shuffles)

    def _chronicled(self) -> Chronicle:
        """A play-out needs no facts. When they are first asked for, the game is played again."""
        if self._chronicle is None:
            chronicle, again = Chronicle(), self._opening.copy()
            again.rng = rng = SeededRng(self._rng.seed, script=self._shuffles)
            again.facts = chronicle.facts
            open_game(again, self._setup is not None)
            chronicle.close_entry(again, rng.shuffles)
            for seat, action in zip(self._movers, self._moves, strict=True):
                apply(again, seat, action)
                chronicle.close_entry(again, rng.shuffles)
            self._chronicle, self._state.facts = chronicle, chronicle.facts
        return self._chronicle

    def _new_witness(self, audience: Audience) -> Witness:
        past = self._past
        if past is None or SIDES[past.side] != audience:
            return Witness(scene_for(self._opening, audience), self._setup is not None, audience)
        witness = Witness(past.opening, past.dealt, audience)
        witness.seen, witness.sifted = past.history, len(self._chronicled().facts_of(0))
        return witness

    def _number_of(self, seat: str) -> Seat:
        if seat == "bt" and self._state.variant.bio_terrorist:
            return BT
        number: Seat
        for number in range(len(self._state.team)):
            if SEAT_IDS[number] == seat:
                return number
        raise InvalidInput(f"this game has no seat {checks.show(seat)}")

    def _legal_for(self, seat: Seat) -> list[Action]:
        if seat != self._state.to_move:
            return legal_actions(self._state, seat)
        if self._legal is None:
            self._legal = legal_actions(self._state, seat)
        return self._legal

    def __str__(self) -> str:
        return str(self.view(None))

    def _repr_svg_(self) -> str:
        return self.view(None)._repr_svg_()

    def __repr__(self) -> str:
        return f"<Game in turn {self._state.turn}, waiting for {self.to_move or 'nobody'}>"

    def __copy__(self) -> "Game":
        return self.copy()

    def __deepcopy__(self, memo: object) -> "Game":
        return self.copy()

    def __reduce__(self) -> tuple[Any, ...]:
        opening = self._opening.copy()
        opening.rng = NO_RNG
        chance = self._rng.seed, self._earlier_shuffles(), self._shuffles
        moves = bytes(self._movers), "\n".join([str(move) for move in self._moves])
        return _unpickle, (opening, self._setup, self._past, *chance, *moves)


def _unpickle(
    opening: State,
    setup: Setup | None,
    past: View | None,
    seed: str,
    earlier_shuffles: int,
    shuffles: list[list[int]],
    movers: bytes,
    moves: str,
) -> Game:
    game = Game(opening, SeededRng(seed, earlier_shuffles, shuffles), setup, past)
    for index, move in enumerate(moves.splitlines()):
        game._carry_out(movers[index], read_action(move))
    return game


def is_among(wanted: Action, legal: list[Action]) -> bool:
    for action in legal:  # A program mostly hands back one that it was given.
        if action is wanted:
            return True
    return any(action.matches(wanted) for action in legal)


def length_of(move: Action) -> i64:
    """As the limit of a record counts it."""
    return len(move.reports) or 1


def restore(record: Record) -> Game:
    """Facts are compared, so that no change of the rules can alter a game unseen."""
    game = replay(record, len(record.moves))
    if game.outcome != record.outcome:
        raise InvalidInput("the record is damaged: its moves do not lead to its outcome")
    check_facts(game, record)
    return game


def check_facts(game: Game, record: Record) -> None:
    """As far as the game has replayed the record."""
    chronicle = game._chronicled()
    compare_facts(record.facts, chronicle.facts_of(0), "the opening of the record")
    for number, move in enumerate(record.moves[: game.move_count], 1):
        if move.has_facts and move.facts != chronicle.facts_of(number):
            compare_facts(move.facts, chronicle.facts_of(number), name_of_move(move, number))


def replay(record: Record, moves: int) -> Game:
    """The game after a record's first moves."""
    game = Game(record.opening, record.rng.copy(), record.setup)
    game._chronicled()  # At once, which saves playing it twice.
    for index, move in enumerate(record.moves[:moves]):
        replay_move(game, move, index + 1)
    return game


def name_of_move(move: RecordedMove, number: int) -> str:
    return f"move {number} of the record ({move.seat}: {checks.show(move.action)})"


def replay_move(game: Game, move: RecordedMove, number: int) -> None:
    try:
        if len(game.play_with_shuffles(move.action, move.seat, move.shuffles)) < len(move.shuffles):
            raise ScriptMismatchError
    except IllegalAction as error:
        raise InvalidInput(
            f"{name_of_move(move, number)} is illegal: {error}",
            why="invalid.record.illegal-move",
            number=number,
        ) from None
    except ScriptMismatchError:
        where = name_of_move(move, number)
        raise InvalidInput(f"{where} has a shuffle that does not fit its cards") from None
