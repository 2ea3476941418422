"""A state's numbers, turned into ids."""

from typing import cast

from fifthstrain.game.schema import BoardJson, FactJson, PlayerJson, TerroristJson
from fifthstrain.rules.bits import Bits, members
from fifthstrain.rules.board import CITY_IDS, COLOUR_IDS, COLOURS, NONE
from fifthstrain.rules.cards import CARD_IDS, FORECAST, LASTING_EFFECTS
from fifthstrain.rules.endings import winner
from fifthstrain.rules.events import unstacked
from fifthstrain.rules.facts import Fact
from fifthstrain.rules.hands import hand_limit, hand_size
from fifthstrain.rules.infection import is_card_due
from fifthstrain.rules.roles import ROLE_IDS, SEAT_IDS
from fifthstrain.rules.state import INFECT, MARK_IDS, PHASE_IDS, STATUS_IDS, Player, State


def names(bits: Bits, ids: list[str]) -> list[str]:
    return sorted([ids[member] for member in members(bits)])


def name_or_none(number: int, ids: list[str]) -> str | None:
    return None if number == NONE else ids[number]


def seats_of(state: State) -> tuple[str, ...]:
    team = tuple(SEAT_IDS[: len(state.team)])
    return (*team, "bt") if state.variant.bio_terrorist else team


def cubes_of(state: State) -> dict[str, dict[str, int]]:
    cubes: dict[str, dict[str, int]] = {}
    infected: Bits = 0
    for counts in state.board:
        infected |= counts.infected
    for city in members(infected):
        for colour in range(state.variant.colours):
            if count := state.cubes(city, colour):
                cubes.setdefault(CITY_IDS[city], {})[COLOUR_IDS[colour]] = count
    return cubes


def samples_of(player: Player) -> dict[str, int]:
    return {COLOUR_IDS[colour]: count for colour, count in enumerate(player.samples) if count}


def supply_of(state: State) -> dict[str, int]:
    return {COLOUR_IDS[colour]: state.supply(colour) for colour in range(state.variant.colours)}


def eradicated_in(state: State) -> list[str]:
    return sorted([COLOUR_IDS[colour] for colour in range(COLOURS) if state.is_eradicated(colour)])


def effects_in(state: State) -> list[str]:
    return [CARD_IDS[effect] for effect in LASTING_EFFECTS if state.in_force(effect)]


def visible_hand(player: Player) -> list[str] | None:
    return None if player.concealed else names(player.hand, CARD_IDS)


def player_json(player: Player, seat: int) -> PlayerJson:
    return {
        "seat": SEAT_IDS[seat],
        "role": ROLE_IDS[player.role],
        "city": CITY_IDS[player.city],
        "hand": visible_hand(player),
        "hand_size": hand_size(player),
        "hand_limit": hand_limit(player),
        "stored": name_or_none(player.stored, CARD_IDS),
        "samples": samples_of(player),
    }


def terrorist_json(state: State) -> TerroristJson:
    return {
        "status": STATUS_IDS[state.status],
        "city": name_or_none(state.terrorist.city, CITY_IDS),
        "spotted": state.spotted_in != NONE,
        "hand": visible_hand(state.terrorist),
        "hand_size": hand_size(state.terrorist),
    }


def board_json(state: State) -> BoardJson:
    """Shows all that the state holds but the decks, so give it a scene, not the truth."""
    table: BoardJson = {
        "challenges": state.variant.challenges.copy(),
        "house_rules": state.variant.house_rules.copy(),
        "closed_hands": state.variant.closed_hands,
        "team": [player_json(player, seat) for seat, player in enumerate(state.team)],
        "terrorist": terrorist_json(state) if state.variant.bio_terrorist else None,
        "cubes": cubes_of(state),
        "supply": supply_of(state),
        "stations": names(state.stations, CITY_IDS),
        "cured": names(state.cured, COLOUR_IDS),
        "eradicated": eradicated_in(state),
        "outbreaks": state.outbreaks,
        "epidemics": state.epidemics,
        "epidemics_left": state.epidemics_left,
        "rate": state.rate(),
        "player_deck_size": len(state.player_deck),
        "player_discard": names(state.player_discard, CARD_IDS),
        "infection_deck_size": len(state.infection_deck),
        "infection_discard": names(state.infection_discard, CARD_IDS),
        "strain": name_or_none(state.strain, COLOUR_IDS),
        "effects": effects_in(state),
        "turn": state.turn,
        "active": SEAT_IDS[state.active],
        "to_move": name_or_none(state.to_move, SEAT_IDS),
        "phase": PHASE_IDS[state.phase],
        "actions_left": None if state.actions_left == NONE else state.actions_left,
        "marks": names(state.marks, MARK_IDS),
        "infections_drawn": state.infections_drawn,
        "card_due": state.step == INFECT and is_card_due(state),
        "quiet_night": state.quiet_night,
        "travel_ban": state.ban_until != NONE,
        "under_orders": names(state.under_orders, SEAT_IDS),
        "open_event": None,
        "outcome": {"winner": winner(state), "reason": state.ending} if state.ending else None,
    }
    if state.variant.cardboard:
        table["cardboard"] = True
    if state.open_event != NONE:
        cards = unstacked(state) if state.open_event == FORECAST else ()
        table["open_event"] = {
            "event": CARD_IDS[state.open_event],
            "left": state.event_left,
            "cards": [CARD_IDS[card] for card in cards if card != NONE],
        }
    return table


def fact_json(fact: Fact) -> FactJson:
    return cast(FactJson, fact.to_json())
