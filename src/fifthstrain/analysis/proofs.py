"""What the rules alone say of a chance, whatever the network thinks.

A turn is played to its end in many worlds. Those that are lost before the team has a say put a
ceiling on its chance, and those in which the next seat wins put a floor under it. Only when that
holds for every order of the cards is the chance 0 or 1.
"""

from collections.abc import Callable, Iterator
from functools import cached_property
from itertools import islice
from typing import NamedTuple

from fifthstrain.bots.core.node import Node
from fifthstrain.bots.search.options import whole_team
from fifthstrain.bots.search.peril import ALL_SAVING, can_step_in
from fifthstrain.bots.search.shortage import MAKING_UP, held_events, lacks_cards
from fifthstrain.bots.search.wins import winning_turn
from fifthstrain.knowledge import Knowledge
from fifthstrain.knowledge.counter import orders_of
from fifthstrain.rules.action import DISCARD, EVENT, Action
from fifthstrain.rules.bits import Bits, bit, has, lowest, members, pack
from fifthstrain.rules.cards import FORECAST, ONE_QUIET_NIGHT
from fifthstrain.rules.events import events_of
from fifthstrain.rules.infection import is_card_due
from fifthstrain.rules.referee import apply, legal_actions, settle
from fifthstrain.rules.rng import QuickRng
from fifthstrain.rules.roles import Seat
from fifthstrain.rules.state import (
    ACTIONS,
    DISCARDING,
    INFECT,
    OVER,
    TERRORIST,
    State,
)
from fifthstrain.rules.stock import END_TURN, GO_ON
from fifthstrain.rules.turn import CARDS_DRAWN, pass_to_next_seat

UNPROVED = 0.006
"""What stays of a doubt, so that no page shows 0% or 100% without a proof."""
WORLDS = 32
MOST_ORDERS = 3_000
MOST_INFECTIONS = 6
NEXT_TURN_STATES = 2_000


class Bounds(NamedTuple):
    floor: float
    ceiling: float

    def clamp(self, chance: float) -> float:
        return min(max(chance, self.floor), self.ceiling)


OPEN, SURE_WIN, SURE_LOSS = Bounds(UNPROVED, 1 - UNPROVED), Bounds(1.0, 1.0), Bounds(0.0, 0.0)


class TurnEnd(NamedTuple):
    state: State
    had_a_say: bool
    """On the way, the team held something that might have changed what the cards did."""

    def is_helpless_loss(self) -> bool:
        return bool(self.state.ending) and not self.had_a_say


class Prover:
    """For the states that a side can reach from one view without seeing a card."""

    def __init__(self, knowledge: Knowledge) -> None:
        self.knowledge = knowledge

    @cached_property
    def worlds(self) -> list[State]:
        scene = self.knowledge.scene
        rng = QuickRng(f"proof {scene.turn} {len(scene.player_deck)}")
        return [self.knowledge.sample_decks(rng) for _ in range(WORLDS)]

    def hope_of_cards(self, state: State) -> float:
        """1 if the cures can still be had, and else the chance of an event that makes up for it."""
        if not lacks_cards(state):
            return 1.0
        unseen = [event for event in MAKING_UP if self.knowledge.chance_of_events(bit(event))]
        if lacks_cards(state, pack(unseen)):
            return 0.0
        enough = [event for event in unseen if not lacks_cards(state, bit(event))]
        return self.knowledge.chance_of_events(pack(enough or unseen))

    def bounds(self, state: State, *, goes_on: bool) -> Bounds:
        """`goes_on`: `end` or `continue` is played next."""
        if state.step == ACTIONS and len(state.player_deck) < CARDS_DRAWN:
            return SURE_LOSS
        later = next_turn_of(state)
        win = later and winning_turn(later, whole_team(later), NEXT_TURN_STATES)

        def is_won(end: TurnEnd) -> bool:
            return win is not None and still_wins(win, end.state)

        ends = [next(ends_of_turn(dealt(state, world), goes_on)) for world in self.worlds]
        lost, won = (sum(map(test, ends)) / WORLDS for test in (TurnEnd.is_helpless_loss, is_won))
        may_draw_help = state.step == ACTIONS and self.knowledge.chance_of_events(ALL_SAVING)
        if (
            lost == 1
            and not may_draw_help
            and self.always(TurnEnd.is_helpless_loss, state, goes_on)
        ):
            return SURE_LOSS
        if won == 1 and self.always(is_won, state, goes_on):
            return SURE_WIN
        return Bounds(OPEN.clamp(won), OPEN.clamp(1 - lost))

    def always(self, holds: Callable[[TurnEnd], bool], state: State, goes_on: bool) -> bool:
        """In every order of the infection cards. False if that is too much to try."""
        is_calm = state.step == INFECT or (
            state.step == ACTIONS and not self.knowledge.epidemic_chance()
        )
        if not is_calm or state.variant.mutation:
            return False
        ends = self.every_end(state, goes_on)
        return all(map(holds, islice(ends, MOST_ORDERS))) and next(ends, None) is None

    def every_end(self, state: State, goes_on: bool) -> Iterator[TurnEnd]:
        """For each order of the infection cards. No epidemic or mutation may be due."""
        deck = self.knowledge.infection_deck
        for places in orders_of(deck, state.infection_discard, MOST_INFECTIONS):
            yield from ends_of_turn(dealt(state, self.worlds[0]), goes_on, places)


def dealt(state: State, world: State) -> State:
    twin = state.copy()
    twin.player_deck, twin.infection_deck = world.player_deck, world.infection_deck
    twin.rng = QuickRng(len(world.player_deck) + sum(world.infection_deck[:2]))
    return twin


def ends_of_turn(
    state: State, goes_on: bool, places: list[Bits] | None = None, had_a_say: bool = False
) -> Iterator[TurnEnd]:
    """The one for the state's own deck or, with the cards that may lie in its `places`, all."""
    turn, kept = state.turn, state.team[state.active].hand
    while state.phase != OVER and state.step != TERRORIST and state.turn == turn:
        if goes_on:
            seat, action = state.active, END_TURN if state.step == ACTIONS else GO_ON
        else:
            had_a_say = had_a_say or can_step_in(state)
            seat, action = safest_move(state, kept)
        goes_on = False
        if places and action == GO_ON and state.step == INFECT and is_card_due(state):
            for card in members(places[0]):
                twin = state.copy()
                twin.infection_deck = card, card  # so that it never runs out
                apply(twin, seat, action)
                rest = [each & ~bit(card) if each == places[0] else each for each in places[1:]]
                yield from ends_of_turn(twin, False, rest, had_a_say)
            return
        apply(state, seat, action)
    yield TurnEnd(state, had_a_say)


def safest_move(state: State, kept: Bits) -> tuple[Seat, Action]:
    """With a win in hand: discard what was drawn, and skip the infections if that is possible."""
    if state.phase == DISCARDING:
        hand = state.team[state.to_move].hand
        return state.to_move, Action(DISCARD, card=lowest(hand & ~kept or hand))
    if state.phase == INFECT and not state.infections_drawn and is_card_due(state):
        for seat, player in enumerate(state.team):
            if has(events_of(player), ONE_QUIET_NIGHT):
                return seat, Action(EVENT, event=ONE_QUIET_NIGHT)
    return state.active, GO_ON


def may_forecast(state: State) -> bool:
    """Then a plan stops before the infections: whether to play it is a choice of its own."""
    return state.phase == INFECT and has(held_events(state), FORECAST)


def next_turn_of(state: State) -> State | None:
    """As if no card came between. None if the terrorist does, who could spoil a win."""
    if state.has_him_in_play():
        return None
    later = state.copy()
    pass_to_next_seat(later)
    settle(later)
    return later


def still_wins(win: Node, state: State) -> bool:
    """It plays the win on `state`, unless the cards have spoiled it."""
    for step in win.path():
        if step.action not in legal_actions(state, step.seat):
            break
        apply(state, step.seat, step.action)
    return state.ending == "cures"
