"""A view, and what follows from it, as one vector of numbers from 0 to 1."""

from itertools import accumulate
from typing import Final, final

from mypy_extensions import i64

from fifthstrain.env.steps import WORDS
from fifthstrain.knowledge.knowledge import Knowledge
from fifthstrain.rules.bits import Bits, bit, lowest
from fifthstrain.rules.board import ALL_CITIES, CITIES, COLOURS, NONE, Colour
from fifthstrain.rules.cards import (
    COMMERCIAL_TRAVEL_BAN,
    EVENT_IDS,
    HAND_CARDS,
    LASTING_EFFECTS,
    ONE_QUIET_NIGHT,
    RESTING_CARDS,
)
from fifthstrain.rules.events import events_of
from fifthstrain.rules.hands import hand_size
from fifthstrain.rules.roles import ROLES, SEAT_IDS, TEAM_SEAT_IDS
from fifthstrain.rules.state import (
    CHALLENGE_IDS,
    CUBES,
    HOUSE_RULE_IDS,
    LAST_OUTBREAK,
    MARK_IDS,
    PHASE_IDS,
    STATUS_IDS,
    Player,
    State,
)

ONE: Final = 240  # as a byte; it has the divisors that counts need

_HAND_CARDS: Final[i64] = len(HAND_CARDS)
_CARDS: Final[i64] = len(RESTING_CARDS)
_SEATS: Final[i64] = len(SEAT_IDS)
_TEAM_SEATS: Final[i64] = len(TEAM_SEAT_IDS)

_WIDTHS: Final = {
    "cubes": COLOURS * CITIES,
    "stations": CITIES,
    "player_discard": _HAND_CARDS,
    "infection_discard": _CARDS,
    **dict.fromkeys(SEAT_IDS, CITIES + _HAND_CARDS + ROLES + 2 + COLOURS),
    "could_be": CITIES,
    "may_hold": CITIES,
    "next_infections": _CARDS,
    "peeked": _CARDS,
    "epidemic_chance": 1,
    "diseases": 4 * COLOURS,
    "counters": 8,
    "me": _SEATS,
    "active": _TEAM_SEATS,
    "to_move": _SEATS,
    "phase": len(PHASE_IDS),
    "status": len(STATUS_IDS) + 1,
    "marks": len(MARK_IDS) + _TEAM_SEATS,
    "events_in_force": len(EVENT_IDS),
    "effects": len(LASTING_EFFECTS),
    "variant": len(CHALLENGE_IDS) + len(HOUSE_RULE_IDS) + 1,
    "spelt": WORDS,
}
SECTIONS: Final = {
    name: slice(end - width, end)
    for (name, width), end in zip(_WIDTHS.items(), accumulate(_WIDTHS.values()), strict=True)
}
SIZE: Final = sum(_WIDTHS.values())
_SEAT_WIDTH: Final = _WIDTHS["p1"]
_BLANK: Final = bytearray(SIZE)


@final
class Sheet:
    """Is filled from left to right, in the order of `SECTIONS`."""

    def __init__(self) -> None:
        self.cells: Final = _BLANK.copy()
        self.at: i64 = 0

    def share(self, count: i64, most: i64) -> None:
        if count > 0:
            self.cells[self.at] = min(count, most) * ONE // most
        self.at += 1

    def paint(self, bits: Bits, value: i64) -> None:
        cells, at = self.cells, self.at
        while bits:
            cells[at + lowest(bits)] = value
            bits &= bits - 1

    def flags(self, bits: Bits, width: i64) -> None:
        self.paint(bits, ONE)
        self.at += width

    def one_of(self, number: i64, width: i64) -> None:
        if number != NONE:
            self.cells[self.at + number] = ONE
        self.at += width

    def chance(self, place: i64, chance: float) -> None:
        if chance > 0:
            self.cells[self.at + place] = level_of(chance)


def level_of(chance: float) -> i64:
    """What is possible never rounds to zero."""
    return max(1, int(chance * ONE + 0.5)) if chance > 0 else 0


def observe(knowledge: Knowledge, spelt: list[int]) -> bytearray:
    """`spelt` holds the steps of an action that this seat has begun."""
    scene, sheet = knowledge.scene, Sheet()
    for spread in scene.board:
        sheet.paint(spread.infected, ONE // 3)
        sheet.paint(spread.crowded, 2 * ONE // 3)
        sheet.flags(spread.full, CITIES)
    sheet.flags(scene.stations, CITIES)
    sheet.flags(scene.player_discard, _HAND_CARDS)
    sheet.flags(scene.infection_discard, _CARDS)
    for player in scene.team:
        write_player(sheet, player)
    sheet.at += (_TEAM_SEATS - len(scene.team)) * _SEAT_WIDTH
    write_player(sheet, scene.terrorist)
    write_deductions(sheet, knowledge)
    write_counters(sheet, scene)
    seat = knowledge.view.seat
    sheet.one_of(NONE if seat is None else SEAT_IDS.index(seat), _SEATS)
    write_turn(sheet, scene)
    for step in spelt:
        sheet.cells[sheet.at + step] = ONE
    return sheet.cells


def write_player(sheet: Sheet, player: Player) -> None:
    sheet.one_of(player.city, CITIES)
    sheet.flags(player.hand | events_of(player), _HAND_CARDS)
    sheet.one_of(player.role, ROLES)
    sheet.share(hand_size(player), 10)
    sheet.share(int(player.stored != NONE), 1)
    colour: Colour
    for colour in range(COLOURS):
        sheet.share(player.samples[colour], 6)


def write_deductions(sheet: Sheet, knowledge: Knowledge) -> None:
    deck = knowledge.infection_deck
    for spot in knowledge.spots():
        sheet.chance(spot.city, spot.likelihood)
    sheet.at += CITIES
    sheet.flags((deck.may_hold() | knowledge.scene.terrorist.hand) & ALL_CITIES, CITIES)
    for group in knowledge.infection_chances().groups:
        sheet.paint(group.cards, level_of(group.chance))
    sheet.at += _CARDS
    depth: i64 = 0
    for layer in deck.layers:
        if layer.peeked and layer.in_deck:
            sheet.paint(layer.cards, max(1, ONE // (1 + depth)))
        depth += layer.in_deck
    sheet.at += _CARDS
    sheet.chance(0, knowledge.epidemic_chance())
    sheet.at += 1


def write_counters(sheet: Sheet, scene: State) -> None:
    sheet.flags(scene.cured, COLOURS)
    for colour in range(COLOURS):
        sheet.share(scene.supply(colour) if colour < scene.variant.colours else 0, CUBES)
    sheet.one_of(scene.strain, COLOURS)
    sheet.one_of(scene.just_cured if scene.event_colour == NONE else scene.event_colour, COLOURS)
    sheet.share(scene.outbreaks, LAST_OUTBREAK)
    sheet.share(scene.epidemics, 8)
    sheet.share(scene.epidemics_left, 8)
    sheet.share(len(scene.player_deck), 60)
    sheet.share(len(scene.infection_deck), 60)
    sheet.share(scene.actions_left, 8)
    sheet.share(scene.infections_drawn, 5)
    sheet.share(scene.event_left, 6)


def write_turn(sheet: Sheet, scene: State) -> None:
    sheet.one_of(scene.active, _TEAM_SEATS)
    sheet.one_of(scene.to_move, _SEATS)
    sheet.one_of(scene.phase, len(PHASE_IDS))
    sheet.one_of(scene.status, len(STATUS_IDS))
    sheet.share(int(scene.spotted_in != NONE), 1)
    sheet.flags(scene.marks, len(MARK_IDS))
    sheet.flags(scene.under_orders, _TEAM_SEATS)
    in_force: Bits = 0 if scene.open_event == NONE else bit(scene.open_event)
    in_force |= bit(ONE_QUIET_NIGHT) if scene.quiet_night else 0
    in_force |= bit(COMMERCIAL_TRAVEL_BAN) if scene.ban_until != NONE else 0
    sheet.flags(in_force >> CITIES, len(EVENT_IDS))
    sheet.flags(scene.effects, len(LASTING_EFFECTS))
    for name in CHALLENGE_IDS:
        sheet.share(int(name in scene.variant.challenges), 1)
    for name in HOUSE_RULE_IDS:
        sheet.share(int(name in scene.variant.house_rules), 1)
    sheet.share(int(scene.variant.closed_hands), 1)
