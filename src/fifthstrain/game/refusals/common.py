"""Objections that several kinds of action share."""

from collections.abc import Iterator
from typing import TypeAlias

from fifthstrain.game.errors import refused
from fifthstrain.game.texts import Phrase
from fifthstrain.rules import action as verbs
from fifthstrain.rules.action import Action
from fifthstrain.rules.bits import has, members, size
from fifthstrain.rules.board import CITY_IDS, LINKED, NONE
from fifthstrain.rules.cards import CARD_IDS, is_city
from fifthstrain.rules.roles import BT, ROLE_IDS, SEAT_IDS
from fifthstrain.rules.state import STATIONS, Player, State
from fifthstrain.rules.virulent import holds_pawns

Objections: TypeAlias = Iterator[Phrase]


def needs_card(player: Player, card: int) -> Objections:
    if card != NONE and card not in members(player.hand):
        yield refused("card-not-held", card=CARD_IDS[card])


def needs_city_card(card: int) -> Objections:
    if card != NONE and not is_city(card):
        yield refused("not-a-city-card", card=CARD_IDS[card])


def needs_role(player: Player, role: int) -> Objections:
    if player.role != role:
        yield refused("role-only", role=ROLE_IDS[role])


def needs_team_seat(scene: State, seat: int) -> Objections:
    if seat == BT:
        yield refused("binds-terrorist")
    if seat >= len(scene.team):
        yield refused("unknown-seat", word=SEAT_IDS[seat])


def needs_station(scene: State, city: int) -> Objections:
    if city != NONE and not has(scene.stations, city):
        yield refused("no-station", city=CITY_IDS[city])


def once_per_turn(scene: State, mark: int) -> Objections:
    if scene.is_marked(mark):
        yield refused("once-per-turn")


def against_leaving(scene: State, here: int, city: int) -> Objections:
    if city == here:
        yield refused("already-there", city=CITY_IDS[city])
    if holds_pawns(scene, here):
        yield refused("interference", city=CITY_IDS[here])


def against_route(payer: Player, here: int, action: Action) -> Objections:
    """For the three ways of moving that both sides have."""
    if action.verb == verbs.DRIVE and action.city != NONE and not has(LINKED[here], action.city):
        yield refused("not-linked", origin=CITY_IDS[here], city=CITY_IDS[action.city])
    if action.verb == verbs.DIRECT:
        yield from needs_card(payer, action.city)
    if action.verb == verbs.CHARTER:
        yield from needs_card(payer, here)


def against_station(scene: State, city: int, origin: int, may_move: bool) -> Objections:
    all_built = size(scene.stations) == STATIONS
    if city != NONE and has(scene.stations, city):
        yield refused("has-station", city=CITY_IDS[city])
    if origin == NONE and all_built:
        yield refused("all-built")
    if origin != NONE and not all_built and not may_move:
        yield refused("stations-left")
    yield from needs_station(scene, origin)
