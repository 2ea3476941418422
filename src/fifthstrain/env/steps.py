"""Every action as a few steps from one small, fixed list.

The common actions are one step. Any other is spelt out word by word, and is played as soon as
only one legal action begins that way.
"""

from typing import Final

from mypy_extensions import i64

from fifthstrain.rules import action as verbs
from fifthstrain.rules.action import VERB_IDS, Action
from fifthstrain.rules.bits import members
from fifthstrain.rules.board import CITIES, CITY_IDS, COLOUR_IDS, NONE
from fifthstrain.rules.cards import CARD_IDS, EPIDEMIC, MUTATION_1
from fifthstrain.rules.roles import BT, ROLE_IDS, SEAT_IDS

PASS: Final = 0
FULL_STOP: Final = 1
VERB: Final = 2
CARD: Final = VERB + 30
SEAT: Final = CARD + EPIDEMIC
COLOUR: Final = SEAT + BT
ROLE: Final = COLOUR + 5
WORDS: Final = ROLE + 13
MOVE: Final = WORDS
TREAT: Final = MOVE + 4 * CITIES
DISCARD: Final = TREAT + 5
INFECT_REMOTE: Final = DISCARD + MUTATION_1
STEPS: Final = INFECT_REMOTE + CITIES

STEP_NAMES: Final = (
    *["pass", "."],
    *VERB_IDS,
    *CARD_IDS[:EPIDEMIC],
    *SEAT_IDS[:BT],
    *COLOUR_IDS,
    *ROLE_IDS,
    *[f"{verb} {city}" for verb in VERB_IDS[:4] for city in CITY_IDS],
    *[f"treat {colour}" for colour in COLOUR_IDS],
    *[f"discard {card}" for card in CARD_IDS[:MUTATION_1]],
    *[f"infect-remote {city}" for city in CITY_IDS],
)


def first_step(action: Action) -> i64:
    verb = action.verb
    if verb <= verbs.SHUTTLE:
        return MOVE + verb * CITIES + action.city if action.seat == NONE else SEAT + action.seat
    if verb == verbs.TREAT:
        return TREAT + action.colour
    if verb == verbs.DISCARD:
        return DISCARD + action.card
    if verb == verbs.INFECT_REMOTE:
        return INFECT_REMOTE + action.city
    return CARD + action.event if verb == verbs.EVENT else VERB + verb


def steps_of(action: Action) -> list[int]:
    """All the steps that spell an action. Its last ones are skipped if they leave no choice."""
    steps: list[int] = [first_step(action)]
    if steps[0] >= WORDS:
        return steps
    if action.verb <= verbs.SHUTTLE:
        return [*steps, MOVE + action.verb * CITIES + action.city]
    words = [(SEAT, action.seat), (CARD, action.city), (CARD, action.card), (CARD, action.origin)]
    words += [(COLOUR, action.colour), (ROLE, action.role)]
    steps += [start + number for start, number in words if number != NONE]
    return [*steps, *[CARD + card for card in members(action.cards)], FULL_STOP]


def step_at(action: Action, index: int) -> int:
    return first_step(action) if index == 0 else steps_of(action)[index]


def narrowed(actions: list[Action], index: int, step: int) -> list[Action]:
    return [action for action in actions if step_at(action, index) == step]


def mask_of(actions: list[Action], index: int, may_pass: bool) -> bytearray:
    mask = bytearray(STEPS)
    mask[PASS] = int(may_pass)
    for action in actions:
        mask[step_at(action, index)] = 1
    return mask
