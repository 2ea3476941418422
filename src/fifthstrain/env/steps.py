"""Every action as a few steps from one small, fixed list.

The common actions are one step. Any other is spelt out word by word, and is played as soon as
only one legal action begins that way.
"""

from typing import Final

from mypy_extensions import i64

from fifthstrain.rules import action as verbs
from fifthstrain.rules.action import VERB_IDS, Action
from fifthstrain.rules.bits import nth, size
from fifthstrain.rules.board import CITIES, CITY_IDS, COLOUR_IDS, COLOURS, NONE
from fifthstrain.rules.cards import CARD_IDS, HAND_CARDS, RESTING_CARDS
from fifthstrain.rules.roles import ROLE_IDS, ROLES, TEAM_SEAT_IDS

# Trained agents depend on these numbers, so a verb that no environment plays gets no step.
_VERBS: Final[list[int]] = sorted({*verbs.TEAM_VERBS, *verbs.TERRORIST_VERBS})
_MOVES: Final[list[int]] = list(verbs.BASIC_MOVES)
_RANK_OF_VERB: Final = bytes([max(0, bytes(_VERBS).find(verb)) for verb in range(len(VERB_IDS))])
_RANK_OF_MOVE: Final = bytes([max(0, bytes(_MOVES).find(verb)) for verb in range(len(VERB_IDS))])
_PARTS: Final = 6

PASS: Final = 0
FULL_STOP: Final = 1
VERB: Final = 2
CARD: Final[i64] = VERB + len(_VERBS)
SEAT: Final[i64] = CARD + len(RESTING_CARDS)
COLOUR: Final[i64] = SEAT + len(TEAM_SEAT_IDS)
ROLE: Final[i64] = COLOUR + COLOURS
WORDS: Final[i64] = ROLE + ROLES
MOVE: Final[i64] = WORDS
TREAT: Final[i64] = MOVE + len(_MOVES) * CITIES
DISCARD: Final[i64] = TREAT + COLOURS
INFECT_REMOTE: Final[i64] = DISCARD + len(HAND_CARDS)
STEPS: Final[i64] = INFECT_REMOTE + CITIES

STEP_NAMES: Final = (
    *["pass", "."],
    *[VERB_IDS[verb] for verb in _VERBS],
    *[CARD_IDS[card] for card in RESTING_CARDS],
    *TEAM_SEAT_IDS,
    *COLOUR_IDS,
    *ROLE_IDS,
    *[f"{VERB_IDS[verb]} {city}" for verb in _MOVES for city in CITY_IDS],
    *[f"treat {colour}" for colour in COLOUR_IDS],
    *[f"discard {CARD_IDS[card]}" for card in HAND_CARDS],
    *[f"infect-remote {city}" for city in CITY_IDS],
)


def move_step(action: Action) -> i64:
    rank: i64 = _RANK_OF_MOVE[action.verb]
    return MOVE + rank * CITIES + action.city


def first_step(action: Action) -> i64:
    verb = action.verb
    if verb in verbs.BASIC_MOVES:
        return move_step(action) if action.seat == NONE else SEAT + action.seat
    if verb == verbs.TREAT:
        return TREAT + action.colour
    if verb == verbs.DISCARD:
        return DISCARD + action.card
    if verb == verbs.INFECT_REMOTE:
        return INFECT_REMOTE + action.city
    rank: i64 = _RANK_OF_VERB[verb]
    return CARD + action.event if verb == verbs.EVENT else VERB + rank


def step_at(action: Action, index: i64) -> i64:
    """NONE past its last."""
    first = first_step(action)
    if index == 0 or first >= WORDS:
        return NONE if index else first
    if action.verb in verbs.BASIC_MOVES:
        return move_step(action) if index == 1 else NONE
    place: i64
    for place in range(_PARTS):
        step = word_at(action, place)
        index -= int(step != NONE)
        if index == 0:
            return step
    cards = size(action.cards)
    if index <= cards:
        return CARD + nth(action.cards, index - 1)
    return FULL_STOP if index == cards + 1 else NONE


def word_at(action: Action, place: i64) -> i64:
    """Its seat, city, card, origin, colour or role. NONE if it has none."""
    if place == 0:
        return word(SEAT, action.seat)
    if place < 4:
        return word(
            CARD, action.city if place == 1 else action.card if place == 2 else action.origin
        )
    return word(COLOUR, action.colour) if place == 4 else word(ROLE, action.role)


def word(start: i64, number: i64) -> i64:
    return NONE if number == NONE else start + number


def steps_of(action: Action) -> list[int]:
    """All the steps that spell an action. Its last ones are skipped if they leave no choice."""
    steps: list[int] = []
    while (step := step_at(action, len(steps))) != NONE:
        steps.append(step)
    return steps
