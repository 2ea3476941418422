"""The infection card that would end the game, and the event that stops it."""

from typing import Final

from mypy_extensions import i64

from fifthstrain.bots.core.node import after
from fifthstrain.bots.parameters.team import RESCUE_AT
from fifthstrain.bots.search.shortage import held_events
from fifthstrain.rules import cards
from fifthstrain.rules.action import Action
from fifthstrain.rules.bits import Bits, bit, has, members, pack, size
from fifthstrain.rules.board import ALL_CITIES, NONE
from fifthstrain.rules.events import events_of, list_uses
from fifthstrain.rules.infection import is_card_due
from fifthstrain.rules.referee import apply
from fifthstrain.rules.removal import list_removals
from fifthstrain.rules.roles import Seat
from fifthstrain.rules.state import FORECASTING, INFECT, NO_SAMPLES, REMOVING, State
from fifthstrain.rules.stock import GO_ON

SAVING: Final = [
    cards.ONE_QUIET_NIGHT,
    cards.COMMERCIAL_TRAVEL_BAN,
    cards.REMOTE_TREATMENT,
    cards.AIRLIFT,
    cards.NEW_ASSIGNMENT,
    cards.FORECAST,
]
"""The events that can stop a card, those first that also help against the cards after it."""
ALL_SAVING: Final[Bits] = pack(SAVING)


def can_step_in(state: State) -> bool:
    """Whether anything that the team holds might change what the coming cards do."""
    events = ALL_SAVING if state.step == INFECT else ALL_SAVING | bit(cards.RESILIENT_POPULATION)
    if state.infections_drawn:
        events &= ~bit(cards.ONE_QUIET_NIGHT)
    has_samples = any(player.samples != NO_SAMPLES for player in state.team)
    return has_samples or held_events(state) & events != 0


def rescue(state: State, next_cards: Bits, seats: Bits) -> tuple[Seat, Action] | None:
    """What these seats can best play against the next card, which is any one of those."""
    options: list[tuple[Seat, Action]] = []
    if state.step == INFECT and state.phase == REMOVING and has(seats, state.to_move):
        options = [(state.to_move, removal) for removal in removals(state)]
    elif state.phase == INFECT:
        for event in SAVING:
            for seat in members(seats):
                if has(events_of(state.team[seat]), event):
                    uses: list[Action] = []
                    list_uses(state, event, uses)
                    options += [(seat, use) for use in uses]
    fatal = fatal_among(state, next_cards & ALL_CITIES) if options else 0
    if not fatal:
        return None
    left = [still_fatal(after(state, seat, action), fatal) for seat, action in options]
    saved = float(size(fatal) - min(left)) / float(size(next_cards))
    return options[left.index(min(left))] if saved >= RESCUE_AT else None


def removals(state: State) -> list[Action]:
    legal: list[Action] = []
    list_removals(state, legal)
    return legal


def fatal_among(state: State, candidates: Bits) -> Bits:
    fatal: Bits = 0
    for card in members(candidates if is_card_due(state) and not state.ending else 0):
        world = state.copy()
        world.infection_deck, world.open_event = (card,), NONE
        apply(world, world.active, GO_ON)
        if world.ending:
            fatal |= bit(card)
    return fatal


def still_fatal(state: State, fatal: Bits) -> i64:
    """How many, once the event is played out. Forecast is trusted to find a better card."""
    if state.phase == FORECASTING:
        return 0
    count = size(fatal_among(state, fatal))
    if count and state.phase == REMOVING:
        for removal in removals(state):
            count = min(count, still_fatal(after(state, state.to_move, removal), fatal))
    return count
