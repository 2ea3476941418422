"""The moves that a search of the team's turn tries: the legal ones, less the hopeless."""

from typing import Final, final

from mypy_extensions import i64

from fifthstrain.bots.core.beam import is_paid_flight
from fifthstrain.bots.core.deck_odds import DeckOdds
from fifthstrain.bots.search.heuristics import best_removal, spare_card
from fifthstrain.rules import action as verbs
from fifthstrain.rules import cards
from fifthstrain.rules.action import Action
from fifthstrain.rules.bits import Bits, bit, has, members, size
from fifthstrain.rules.board import ALL_CITIES, CITIES_OF, CITY_COLOURS, COLOUR_OF, NONE, PURPLE
from fifthstrain.rules.cards import ALL_EVENTS, Card, is_city
from fifthstrain.rules.events import events_of, list_uses
from fifthstrain.rules.removal import list_removals, second_group_starts
from fifthstrain.rules.roles import FIELD_OPERATIVE, Seat
from fifthstrain.rules.state import ACTIONS, STATIONS, State
from fifthstrain.rules.team import list_collecting, list_sharing, list_team_actions, list_work

# Against the infection step these are best kept until the draw has been seen.
LATE_EVENTS: Final[i64] = (
    (1 << cards.ONE_QUIET_NIGHT)
    | (1 << cards.COMMERCIAL_TRAVEL_BAN)
    | (1 << cards.REMOTE_TREATMENT)
)
AFTER_A_CURE: Final[i64] = (1 << cards.RAPID_VACCINE_DEPLOYMENT) | (1 << cards.REMOTE_TREATMENT)
# These change what is known about the deck, which a search cannot weigh.
DECK_EVENTS: Final[i64] = (1 << cards.FORECAST) | (1 << cards.RESILIENT_POPULATION)


@final
class PlanConstraints:
    """What a plan may ask of the other seats."""

    def __init__(self, helpers: Bits, left_alone: Bits, declined: list[Action]) -> None:
        self.helpers: Final = helpers  # the seats whose events it may count on
        self.left_alone: Final = left_alone  # the seats whose pawn, cards and role it must spare
        self.declined: Final = declined

    def allow(self, action: Action) -> bool:
        if action.seat == NONE:
            return True
        return not has(self.left_alone, action.seat) and action not in self.declined


def whole_team(scene: State) -> PlanConstraints:
    return PlanConstraints(bit(len(scene.team)) - 1, 0, [])


def cities_that_matter(state: State) -> Bits:
    """Where a flight to anywhere is worth trying."""
    cities = state.stations | state.pawn_cities() | state.infected(PURPLE)
    for colour in CITY_COLOURS:
        cities |= state.board[colour].crowded
    for player in state.team:
        cities |= player.city_cards()
    return cities


def action_options(state: State, far: Bits, may_fly: bool) -> list[Action]:
    legal: list[Action] = []
    list_team_actions(state, legal, far)
    me = state.team[state.active]
    fare: Card = NONE
    options: list[Action] = []
    for action in legal:
        if not may_fly and is_paid_flight(action):
            continue
        if action.verb == verbs.OPS_FLIGHT:
            if fare == NONE:
                fare = spare_card(state, me, me.city_cards())
            if action.card != fare:
                continue
        elif action.origin != NONE and size(state.stations) < STATIONS:
            continue
        options.append(action)
    return options


def options_on_the_spot(state: State) -> list[Action]:
    """For a seat with an action left."""
    legal: list[Action] = []
    if state.phase == ACTIONS:
        list_sharing(state, state.team[state.active], legal)
        list_work(state, state.team[state.active], legal)
    return [action for action in legal if action.origin == NONE]


def collect_options(state: State) -> list[Action]:
    legal: list[Action] = []
    list_collecting(state, legal)
    return legal


def discard_options(state: State, seat: Seat, constraints: PlanConstraints) -> list[Action]:
    """In the middle of a turn, where time is short, one city card of each colour.

    A search cannot play the deck's events, so their discard stands for their play.
    """
    player = state.team[seat]
    offered = player.hand
    for event in members(player.hand & ALL_EVENTS & ~DECK_EVENTS):
        if free_uses(state, event, constraints):
            offered &= ~bit(event)
    if state.step == ACTIONS:
        offered &= ~ALL_CITIES
        for colour in CITY_COLOURS:
            if player.hand & CITIES_OF[colour]:
                offered |= bit(spare_card(state, player, player.hand & CITIES_OF[colour]))
    return [Action(verbs.DISCARD, card=card) for card in members(offered)]


def free_uses(state: State, event: Card, constraints: PlanConstraints) -> list[Action]:
    """The ways to play an event that beat its discard. New Assignment has none: it costs a role."""
    uses: list[Action] = []
    if event != cards.NEW_ASSIGNMENT:
        list_uses(state, event, uses)
    return [use for use in uses if constraints.allow(use)]


def removal_options(state: State, odds: DeckOdds) -> list[Action]:
    """The best of each colour. A vaccine tries every start, and its best with a second group."""
    legal: list[Action] = []
    list_removals(state, legal)
    if state.event_colour != NONE and state.event_done == 0:
        return legal
    starts = second_group_starts(state)
    kinds: dict[int, list[Action]] = {}
    for action in legal:
        if action.verb == verbs.REMOVE:
            kinds.setdefault(NONE if has(starts, action.city) else action.colour, []).append(action)
    return [best_removal(state, odds, removals) for removals in kinds.values()]


def event_options(state: State, seat: Seat, events: Bits, far: Bits) -> list[Action]:
    legal: list[Action] = []
    for event in members(events_of(state.team[seat]) & events & ~DECK_EVENTS):
        list_uses(state, event, legal, far)
    return [action for action in legal if is_promising(state, action)]


def is_promising(state: State, action: Action) -> bool:
    if action.event == cards.RE_EXAMINED_RESEARCH and is_city(action.card):
        hand = state.team[action.seat].hand
        colour = COLOUR_OF[action.card]
        adds_to_set = not has(state.cured, colour) and size(hand & CITIES_OF[colour]) >= 2
        return adds_to_set or state.cubes(action.card, PURPLE) > 0
    if action.event == cards.AIRLIFT and action.seat != state.active:
        return has(state.pawn_cities() | state.team[state.active].hand, action.city)
    if action.event == cards.GOVERNMENT_GRANT and action.origin != NONE:
        return has(state.pawn_cities(), action.city)
    return True


def release_options(state: State, seat: Seat) -> list[Action]:
    player = state.team[seat]
    if player.role != FIELD_OPERATIVE:
        return []
    return [
        Action(verbs.RELEASE, colour=colour)
        for colour in range(state.variant.colours)
        if player.samples[colour] and state.supply(colour) < 4
    ]
