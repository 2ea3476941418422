"""What one seat may know. It is built up field by field, never cut down from the truth."""

from itertools import takewhile
from typing import Any, Final, final

from fifthstrain.game.describe import board_json, fact_json, name_or_none, names
from fifthstrain.game.history import History
from fifthstrain.game.renderings.picture import svg_board
from fifthstrain.game.renderings.text_board import text_board
from fifthstrain.game.schema import ViewJson
from fifthstrain.rules.action import Action
from fifthstrain.rules.bits import size
from fifthstrain.rules.board import NONE
from fifthstrain.rules.cards import CARD_IDS, FORECAST
from fifthstrain.rules.facts import FOR_PUBLIC, FOR_TEAM, FOR_TERRORIST, Audience, Fact
from fifthstrain.rules.rng import Rng
from fifthstrain.rules.roles import BT, SEAT_IDS, Seat
from fifthstrain.rules.state import TERRORIST, Player, State

NO_RNG: Final = Rng()
FACE_DOWN: Final = [(NONE,) * cards for cards in range(101)]  # A position's deck may be so high.


def audience_of(seat: Seat) -> Audience:
    return FOR_PUBLIC if seat == NONE else FOR_TERRORIST if seat == BT else FOR_TEAM


def scene_for(truth: State, audience: Audience) -> State:
    """A state with what this audience sees. An unseen card in a deck is NONE."""
    sees_hands = audience & truth.variant.sees_hands != 0
    team = [seen_player(player, player.city, sees_hands) for player in truth.team]
    is_he = audience == FOR_TERRORIST
    him = seen_player(truth.terrorist, truth.terrorist.city if is_he else truth.spotted_in, is_he)
    scene = State(truth.variant, team, him, [spread.copy() for spread in truth.board], NO_RNG)
    scene.copy_common_knowledge(truth)
    scene.player_deck = FACE_DOWN[len(truth.player_deck)]
    if is_he:
        scene.comeback_city = truth.comeback_city
    scene.infection_deck = FACE_DOWN[len(truth.infection_deck)]
    if truth.open_event == FORECAST and audience == FOR_TEAM:
        in_sight = truth.event_done + truth.event_left
        scene.infection_deck = truth.infection_deck[:in_sight] + scene.infection_deck[in_sight:]
    if is_he or truth.step != TERRORIST:
        scene.actions_left = truth.actions_left
        scene.marks = truth.marks
    else:
        scene.actions_left = NONE
    return scene


def seen_player(player: Player, city: int, hand_is_open: bool) -> Player:
    seen = Player(player.role, city)
    seen.stored = player.stored
    seen.samples = player.samples
    if hand_is_open:
        seen.hand = player.hand
    else:
        seen.concealed = size(player.hand)
    return seen


@final
class View:
    """One seat's knowledge at one moment: the table, its legal actions and all that it has seen.

    `seat`, `side`, `to_move`, `legal_actions` and `to_json()` are public. The other attributes
    hold the same knowledge as numbers, for the built-in bots.
    """

    def __init__(
        self,
        seat: str | None,
        scene: State,
        legal_actions: tuple[Action, ...],
        opening: State,
        dealt: bool,
        history: History,
    ) -> None:
        self.seat: Final = seat
        self.scene: Final = scene
        self.legal_actions: Final = legal_actions
        self.opening: Final = opening
        self.dealt: Final = dealt  # by the rules of set-up, which tells something about the decks
        self.history: Final = history

    @property
    def facts(self) -> tuple[Fact, ...]:
        return self.history.whole()

    @property
    def side(self) -> str:
        """`team`, `terrorist` or `public`."""
        return "public" if self.seat is None else "terrorist" if self.seat == "bt" else "team"

    @property
    def to_move(self) -> str | None:
        """The seat that the game waits for, or None at its end."""
        return name_or_none(self.scene.to_move, SEAT_IDS)

    def this_turn(self) -> list[Fact]:
        """The facts since it began, the latest first."""
        return list(takewhile(lambda fact: fact.kind != "turn", reversed(self.facts)))

    def to_json(self) -> ViewJson:
        """All of it, ready for JSON."""
        return {
            "seat": self.seat,
            "side": self.side,
            "table": board_json(self.scene),
            "legal_actions": [str(action) for action in self.legal_actions],
            "opening": board_json(self.opening),
            "dealt": self.dealt,
            "events": names(self.scene.variant.events, CARD_IDS),
            "facts": [fact_json(fact) for fact in self.facts],
        }

    def __str__(self) -> str:
        return text_board(board_json(self.scene))

    def _repr_svg_(self) -> str:
        return svg_board(board_json(self.scene))

    def __repr__(self) -> str:
        return f"<View of {self.seat or 'the public'} in turn {self.scene.turn}>"

    def __reduce__(self) -> tuple[Any, ...]:
        fields = self.seat, self.scene, self.legal_actions, self.opening, self.dealt, self.history
        return View, fields
