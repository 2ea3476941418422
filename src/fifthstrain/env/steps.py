"""Every action as a few steps from one small, fixed list.

The common actions are one step. Any other is spelt out word by word, and is played as soon as
only one legal action begins that way.
"""

from typing import Final

from mypy_extensions import i64

from fifthstrain.rules import action as verbs
from fifthstrain.rules.action import VERB_IDS, Action
from fifthstrain.rules.bits import members
from fifthstrain.rules.board import CITIES, CITY_IDS, COLOUR_IDS, COLOURS, NONE
from fifthstrain.rules.cards import CARD_IDS, HAND_CARDS, RESTING_CARDS
from fifthstrain.rules.roles import ROLE_IDS, ROLES, TEAM_SEAT_IDS

# Trained agents depend on these numbers, so a verb that no environment plays gets no step.
_VERBS: Final[list[int]] = sorted({*verbs.TEAM_VERBS, *verbs.TERRORIST_VERBS})
_MOVES: Final[list[int]] = list(verbs.BASIC_MOVES)
_RANK_OF_VERB: Final = bytes([max(0, bytes(_VERBS).find(verb)) for verb in range(len(VERB_IDS))])
_RANK_OF_MOVE: Final = bytes([max(0, bytes(_MOVES).find(verb)) for verb in range(len(VERB_IDS))])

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


def steps_of(action: Action) -> list[int]:
    """All the steps that spell an action. Its last ones are skipped if they leave no choice."""
    steps: list[int] = [first_step(action)]
    if steps[0] >= WORDS:
        return steps
    if action.verb in verbs.BASIC_MOVES:
        return [*steps, move_step(action)]
    add_word(steps, SEAT, action.seat)
    add_word(steps, CARD, action.city)
    add_word(steps, CARD, action.card)
    add_word(steps, CARD, action.origin)
    add_word(steps, COLOUR, action.colour)
    add_word(steps, ROLE, action.role)
    for card in members(action.cards):
        add_word(steps, CARD, card)
    steps.append(FULL_STOP)
    return steps


def add_word(steps: list[int], start: i64, number: i64) -> None:
    if number != NONE:
        steps.append(start + number)


def step_at(action: Action, index: i64) -> i64:
    return first_step(action) if index == 0 else steps_of(action)[index]
