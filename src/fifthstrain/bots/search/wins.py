"""A win in this very turn, if there is one. A beam may lose the way to it; this tries every way.

Two things keep that small. A state is dropped once it needs more actions than are left, and
flights and events aim only at cities that have to do with what is missing.
"""

from typing import Final, final

from mypy_extensions import i64

from fifthstrain.bots.core.fingerprint import fingerprint
from fifthstrain.bots.core.node import WON, Node, Setting, after, node_at, pawns_of
from fifthstrain.bots.search.options import PlanConstraints
from fifthstrain.bots.search.shortage import held_events, may_store, research_left, storable_events
from fifthstrain.rules import action as verbs
from fifthstrain.rules import cards
from fifthstrain.rules.action import Action
from fifthstrain.rules.bits import Bits, bit, has, members, pack, size
from fifthstrain.rules.board import CITIES_OF, CITY_COLOURS, NONE, PURPLE, STANDARD_COLOURS, Colour
from fifthstrain.rules.cures import CURE_SAMPLES, cards_for, cards_needed
from fifthstrain.rules.events import are_events_open, events_of, is_early, list_uses
from fifthstrain.rules.referee import list_decisions
from fifthstrain.rules.roles import (
    ARCHIVIST,
    CONTAINMENT_SPECIALIST,
    EPIDEMIOLOGIST,
    FIELD_OPERATIVE,
    MEDIC,
    RESEARCHER,
    SCIENTIST,
    Seat,
)
from fifthstrain.rules.state import ACTIONS, HOSPITAL_OPEN, USED_COLLECT, State
from fifthstrain.rules.team import list_team_actions
from fifthstrain.rules.virulent import holds_pawns

TOO_MANY: Final = 99
FOR_CURES: Final[Bits] = pack(
    [
        cards.AIRLIFT,
        cards.BORROWED_TIME,
        cards.GOVERNMENT_GRANT,
        cards.NEW_ASSIGNMENT,
        cards.RE_EXAMINED_RESEARCH,
        cards.SPECIAL_ORDERS,
    ]
)
FOR_CUBES: Final[Bits] = pack(
    [cards.MOBILE_HOSPITAL, cards.RAPID_VACCINE_DEPLOYMENT, cards.REMOTE_TREATMENT]
)
HELPFUL_MATES: Final[Bits] = pack([RESEARCHER, MEDIC, CONTAINMENT_SPECIALIST])
NO_HELP: Final[Bits] = pack([verbs.GIVE, verbs.CAPTURE, verbs.END, verbs.CONTINUE])


def winning_turn(start: State, constraints: PlanConstraints, budget: i64) -> Node | None:
    """The last node of a win with the fewest steps. It gives up after `budget` states."""
    if budget == 0 or not may_win(start):
        return None
    return WinSearch(start, constraints).find(budget)


@final
class WinSearch:
    def __init__(self, start: State, constraints: PlanConstraints) -> None:
        self.start: Final = start
        self.constraints: Final = constraints
        self.far: Final = cities_to_aim_at(start)
        self.seen: Final[set[int]] = set()

    def find(self, budget: i64) -> Node | None:
        queue = [node_at(self.start)]
        for parent in queue:
            for seat, action in self.options(parent.state):
                state = after(parent.state, seat, action)
                if state.ending or (may_win(state) and self.is_new(state)):
                    node = Node(Setting(state), pawns_of(state), state, parent, seat, action)
                    if state.ending:
                        node.value = WON
                        return node
                    queue.append(node)
            if len(queue) > budget:
                break
        return None

    def is_new(self, state: State) -> bool:
        known = len(self.seen)
        self.seen.add(fingerprint(state))
        return len(self.seen) > known

    def options(self, state: State) -> list[tuple[Seat, Action]]:
        legal: list[Action] = []
        if state.phase == ACTIONS:
            list_team_actions(state, legal, self.far)
        else:
            list_decisions(state, state.to_move, legal)
        options = [(state.to_move, action) for action in legal if self.may_help(state, action)]
        for seat in members(self.constraints.helpers if are_events_open(state) else 0):
            uses: list[Action] = []
            for event in members(events_of(state.team[seat]) & helpful_events(state)):
                if self.is_its_moment(state, event):
                    list_uses(state, event, uses, self.far)
            options += [(seat, use) for use in uses if self.may_help(state, use)]
        return options

    def is_its_moment(self, state: State, event: cards.Card) -> bool:
        """Those that last for the turn lose nothing by coming first, or as soon as stored."""
        is_first = state.actions_left >= self.start.actions_left
        return not is_early(event) or is_first or not has(held_events(self.start), event)

    def may_help(self, state: State, action: Action) -> bool:
        verb, me, is_needed = action.verb, state.team[state.active], needs_purple(state)
        if has(NO_HELP, verb) or not self.constraints.allow(action):
            return False
        if verb == verbs.REMOVE and (state.open_event == cards.MOBILE_HOSPITAL or not is_needed):
            return True  # It has to remove something.
        if verb == verbs.TREAT or verb == verbs.REMOVE:
            return (is_needed and action.colour == PURPLE) or is_hindered(state)
        if verb == verbs.STORE:
            return has(helpful_events(state), action.card)
        if action.event == cards.NEW_ASSIGNMENT:
            return action.seat == state.active or has(HELPFUL_MATES, action.role)
        if action.event == cards.RE_EXAMINED_RESEARCH:
            is_wanted = has(self.far | wanted_cards(state) | bit(me.city), action.card)
            return action.seat == state.active and is_wanted
        return True


def needs_purple(state: State) -> bool:
    return state.on_board(PURPLE) > 0 and not has(state.cured, PURPLE)


def is_hindered(state: State) -> bool:
    return any(holds_pawns(state, player.city) for player in state.team)


def helpful_events(state: State) -> Bits:
    return FOR_CURES | FOR_CUBES if needs_purple(state) or is_hindered(state) else FOR_CURES


def wanted_cards(state: State) -> Bits:
    wanted = state.infected(PURPLE) if needs_purple(state) else 0
    for colour in CITY_COLOURS:
        if not has(state.cured, colour):
            wanted |= CITIES_OF[colour]
    return wanted


def cities_to_aim_at(state: State) -> Bits:
    """Stations, pawns, purple, and where a card can be used, taken or retrieved."""
    me = state.team[state.active]
    cities = state.stations | state.pawn_cities() | me.city_cards()
    for player in state.team:
        cities |= player.city_cards() & (-1 if needs_purple(state) else wanted_cards(state))
    if me.role == ARCHIVIST or has(held_events(state), cards.NEW_ASSIGNMENT):
        cities |= state.player_discard & wanted_cards(state)
    return cities | state.infected(PURPLE) if needs_purple(state) else cities


def may_win(state: State) -> bool:
    """False only if no play can win in this turn."""
    events = held_events(state) | storable_events(state)
    if has(events, cards.NEW_ASSIGNMENT):
        events |= state.player_discard & cards.ALL_EVENTS  # by way of the Contingency Planner
    actions: i64 = 0
    if state.step == ACTIONS:
        actions = state.actions_left + int(has(events, cards.NEW_ASSIGNMENT))
        actions += 3 if has(events, cards.BORROWED_TIME) else 0  # twice, less the storing
    cured_already = state.cured & STANDARD_COLOURS == STANDARD_COLOURS
    colour: Colour
    for colour in CITY_COLOURS:
        if not has(state.cured, colour):
            actions -= actions_to_cure(state, colour, events)
    if actions < 0:
        return False
    if needs_purple(state):
        curing = actions_to_cure(state, PURPLE, events) + int(is_away(state, events))
        if min(curing, actions_to_clear_purple(state, events)) > actions:
            return False
    return cured_already or actions >= int(is_away(state, events))


def is_away(state: State, events: Bits) -> bool:
    """Whether it takes an action to have the active pawn at a station."""
    is_free = has(events, cards.AIRLIFT) or has(events, cards.GOVERNMENT_GRANT)
    return not is_free and not has(state.stations, state.team[state.active].city)


def actions_to_cure(state: State, colour: Colour, events: Bits) -> i64:
    """At least: the cure itself, and one for each card that does not come for free."""
    me, suitable = state.team[state.active], cards_for(colour)
    is_any_role = has(events, cards.NEW_ASSIGNMENT)
    lacking = cards_needed(state, me, colour) - size(me.hand & suitable)
    if me.role == FIELD_OPERATIVE and me.samples[colour] >= CURE_SAMPLES - 1:
        lacking -= 2
    elif is_any_role and me.role != SCIENTIST:
        lacking -= 1
    if has(events, cards.RE_EXAMINED_RESEARCH):
        lacking -= research_left(state, 0, is_any_role)
    within_reach: i64 = 1 if is_any_role or me.role == ARCHIVIST else 0
    for player in state.team:
        if player is not me:
            within_reach += size(player.hand & suitable)
    if lacking > within_reach:
        return TOO_MANY
    if (is_any_role or me.role == EPIDEMIOLOGIST) and not state.is_marked(USED_COLLECT):
        lacking -= 1
    return 1 + max(0, lacking)


def actions_to_clear_purple(state: State, events: Bits) -> i64:
    """At least: one for each city, and one for the way to it, unless a way does both."""
    cities = size(state.infected(PURPLE))
    if has(events, cards.REMOTE_TREATMENT):
        cities -= 4 if may_store(state, has(events, cards.NEW_ASSIGNMENT)) else 2
    if state.open_event != NONE:
        cities -= state.event_left
    if has(events, cards.MOBILE_HOSPITAL) or state.is_marked(HOSPITAL_OPEN):
        return max(0, cities)
    return max(0, cities, 2 * cities - 1 - 2 * int(has(events, cards.AIRLIFT)))
