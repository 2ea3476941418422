"""The Bio-Terrorist. What he alone knows is told as a fact of the kind `sneak`."""

from fifthstrain.rules import action as verbs
from fifthstrain.rules.action import VERB_IDS, Action
from fifthstrain.rules.bits import bit, has, lowest, members
from fifthstrain.rules.board import ALL_CITIES, CITIES_OF, COLOUR_OF, NONE, PURPLE, City
from fifthstrain.rules.costs import actions_spent, cards_spent, pay_cards
from fifthstrain.rules.cubes import infect, shield
from fifthstrain.rules.facts import FOR_ALL, FOR_TERRORIST
from fifthstrain.rules.hands import discard, discard_all
from fifthstrain.rules.infection import take_top_card
from fifthstrain.rules.roles import BT
from fifthstrain.rules.state import (
    CAPTURED,
    FREE,
    OUT,
    STATUS_IDS,
    USED_FREE_DRIVE,
    USED_INFECT_LOCAL,
    USED_INFECT_REMOTE,
    USED_SABOTAGE,
    State,
)
from fifthstrain.rules.stock import list_charters, list_drives, list_moves_to


def list_hideouts(legal: list[Action]) -> None:
    for city in members(ALL_CITIES):
        legal.append(Action(verbs.START, city))


def list_terrorist_actions(state: State, legal: list[Action]) -> None:
    him = state.terrorist
    if state.status == FREE and (state.actions_left or not state.is_marked(USED_FREE_DRIVE)):
        list_drives(him.city, NONE, legal)
    if state.actions_left == 0:
        return
    if state.infection_deck or state.infection_discard:
        legal.append(Action(verbs.DRAW))
    if state.status == CAPTURED:
        for city in members(him.hand):
            legal.append(Action(verbs.ESCAPE, city))
        return
    list_moves_to(him.hand & ~bit(him.city), verbs.DIRECT, NONE, legal)
    if has(him.hand, him.city):
        list_charters(him.city, ALL_CITIES, NONE, legal)
    if state.spotted_in == NONE:
        list_secret_actions(state, legal)


def list_secret_actions(state: State, legal: list[Action]) -> None:
    him = state.terrorist
    if not state.is_marked(USED_INFECT_LOCAL) and not shield(state, him.city, PURPLE):
        legal.append(Action(verbs.INFECT_LOCAL))
    if not state.is_marked(USED_INFECT_REMOTE):
        for city in members(him.hand):
            if not shield(state, city, PURPLE):
                legal.append(Action(verbs.INFECT_REMOTE, city))
    if not state.is_marked(USED_SABOTAGE) and has(state.stations, him.city):
        for card in members(him.hand & CITIES_OF[COLOUR_OF[him.city]]):
            legal.append(Action(verbs.SABOTAGE, card=card))


def act_as_terrorist(state: State, action: Action) -> None:
    verb, here = action.verb, state.terrorist.city
    cost = actions_spent(state, BT, action)
    state.actions_left -= cost
    if verb == verbs.DRIVE:
        state.mark(USED_FREE_DRIVE)
        sneak(state, action.city, "drive" if cost else "free-drive")
    elif verb == verbs.DRAW:
        draw(state)
    elif verb == verbs.DIRECT or verb == verbs.CHARTER:
        fly(state, action, "flight")
    elif verb == verbs.ESCAPE:
        state.status = FREE
        fly(state, action, "escape")
    elif verb == verbs.INFECT_LOCAL:
        state.mark(USED_INFECT_LOCAL)
        spread_purple(state, here, "infect-local")
    elif verb == verbs.INFECT_REMOTE:
        state.mark(USED_INFECT_REMOTE)
        pay_cards(state, BT, action)
        spread_purple(state, action.city, "infect-remote")
    elif verb == verbs.SABOTAGE:
        state.mark(USED_SABOTAGE)
        pay_cards(state, BT, action)
        state.stations &= ~bit(here)
        state.tell("sabotage", city=here, card=action.card)
    else:
        raise verbs.unknown_verb(action)


def sneak(state: State, city: City, cause: str) -> None:
    state.tell("sneak", cause, FOR_TERRORIST, origin=state.terrorist.city, city=city)
    state.terrorist.city = city


def draw(state: State) -> None:
    card = take_top_card(state)
    state.terrorist.hand |= bit(card)
    state.tell("draw", "", FOR_TERRORIST, BT, count=1, cards=(card,))
    state.tell("draw", "", FOR_ALL & ~FOR_TERRORIST, BT, count=1)


def fly(state: State, action: Action, cause: str) -> None:
    """The card that he pays names the city of the sighting."""
    card = lowest(cards_spent(state, BT, action))
    sneak(state, action.city, VERB_IDS[action.verb])
    discard(state, BT, card, cause)
    state.tell("sighted", cause, city=card)


def spread_purple(state: State, city: City, cause: str) -> None:
    state.tell("infect", cause, city=city)
    infect(state, city, PURPLE, cause)


def capture(state: State) -> None:
    state.tell("capture", seat=state.active, city=state.terrorist.city)
    leave_board(state, "capture")
    state.status = CAPTURED


def leave_board(state: State, cause: str) -> None:
    discard_all(state, BT, state.terrorist.hand, cause)
    state.terrorist.concealed = 0
    state.terrorist.city = NONE
    state.spotted_in = NONE


def put_out(state: State) -> None:
    if state.variant.cardboard:
        state.comeback_city, state.comeback_cards = state.terrorist.city, state.terrorist.hand
    state.tell("out")
    leave_board(state, "out")
    state.status = OUT


def bring_back(state: State) -> None:
    """As he was, with those of his cards that have stayed in the discard pile ever since."""
    city, cards = state.comeback_city, state.comeback_cards & state.infection_discard
    state.comeback_city, state.comeback_cards = NONE, 0
    state.infection_discard &= ~cards
    state.terrorist.hand |= cards
    state.status = CAPTURED if city == NONE else FREE
    state.tell("back", STATUS_IDS[state.status], cards=tuple(members(cards)))
    if city != NONE:
        sneak(state, city, "back")


def watch_terrorist(state: State) -> None:
    """Put him out if purple is gone; otherwise announce any change in whether he is spotted."""
    if state.is_eradicated(PURPLE):
        put_out(state)
        return
    city = state.terrorist.city
    seen: City = city if city != NONE and has(state.pawn_cities(), city) else NONE
    if seen == state.spotted_in:
        return
    if seen == NONE:
        state.tell("vanished", city=state.spotted_in)
    else:
        state.tell("spotted", city=seen)
    state.spotted_in = seen
