"""The row that only he sees: where he stands, who can reach him, and what he could do next."""

from mypy_extensions import i64

from fifthstrain.bots.core.deck_odds import CERTAIN, DeckOdds, total
from fifthstrain.bots.core.node import Node, city_of
from fifthstrain.bots.core.stations import drives_to
from fifthstrain.bots.network.cures import cards_lacking
from fifthstrain.bots.network.rows import FAR, ONE, Rows, near
from fifthstrain.bots.network.summary import Summary
from fifthstrain.rules.bits import Bits, bit, has, lowest, members, size
from fifthstrain.rules.board import (
    CITIES_OF,
    COLOUR_OF,
    LINKED,
    NONE,
    PURPLE,
    City,
    Colour,
    distance,
)
from fifthstrain.rules.hands import hand_size
from fifthstrain.rules.state import CAPTURED, OUT, TERRORIST
from fifthstrain.rules.turn import ACTIONS_OF_TERRORIST, actions_of


def describe_secrets(row: Rows, summary: Summary, node: Node) -> None:
    state, him = summary.state, node.state.terrorist
    is_his_turn = state.step == TERRORIST
    row.flag("constant", True)
    row.flag("his turn", is_his_turn)
    row.flag("out", state.status == OUT)
    if state.status == OUT:
        return
    row.flag("captured", state.status == CAPTURED)
    row.flag("purple cured", has(state.cured, PURPLE))
    row.put("cures", summary.cures * ONE // 2)
    row.put("cubes", state.on_board(PURPLE) * ONE // 5)
    row.put("supply below 4", (4 - state.supply(PURPLE)) * ONE // 2)
    row.put("turns left", summary.turns * ONE // 12)
    row.thermometer("cards", 4, hand_size(him))
    row.put("cards that he has yet to see", him.concealed * ONE)
    describe_targets(row, summary, node, "cards", him.hand)
    if him.city != NONE:
        describe_hideout(row, summary, node, him.city, is_his_turn)
        describe_targets(row, summary, node, "links", LINKED[him.city])
        describe_targets(row, summary, node, "city", bit(him.city))
        describe_sabotage(row, summary, node, "next seat", 0)
        describe_sabotage(row, summary, node, "seat after", 1)


def describe_hideout(row: Rows, summary: Summary, node: Node, here: City, his_turn: bool) -> None:
    state, hand = summary.state, node.state.terrorist.hand
    hunter, stands = state.team[summary.seat_after(0)], city_of(node.pawns, summary.seat_after(0))
    on_foot = summary.travel(stands, here)
    by_air = summary.fly(hunter, hunter.city_cards(), stands, here)
    exposed = exposure(summary.odds, node.shown_in, here)
    spare_actions = actions_of(hunter.role) - on_foot
    targets: Bits = 0
    stations = state.stations & (LINKED[here] | bit(here))
    while stations:
        if has_card_for(hand, lowest(stations)):
            targets |= stations & -stations
        stations &= stations - 1
    row.flag("spotted", state.spotted_in != NONE)
    row.put("exposed", exposed)
    row.flag("has shown himself", node.shown_in != NONE)
    row.flag("stays where he has shown himself", node.shown_in == here)
    row.thermometer("next seat's actions to spare", 4, spare_actions + 1)
    row.put("exposed to the next seat", exposed * max(0, spare_actions) // 2 if his_turn else 0)
    row.put("exposed to its flights", exposed if by_air < actions_of(hunter.role) else 0)
    row.put("next seat near", near(on_foot))
    row.put("next seat near by air", near(by_air))
    row.put("links", size(LINKED[here]) * ONE // 4)
    row.put("station near", near(summary.to_station[here]))
    row.flag("could sabotage here", has(targets, here))
    row.flag("could sabotage next door", targets & ~bit(here) != 0)
    row.flag("could charter", has(hand, here))


def describe_sabotage(row: Rows, summary: Summary, node: Node, kind: str, wait: i64) -> None:
    """Of the station that is nearest to that seat, which may soon need it for a cure."""
    state, him, seat = summary.state, node.state.terrorist, summary.seat_after(wait)
    stands = city_of(node.pawns, seat)
    drives: i64 = FAR
    detour: i64 = 0
    has_card = False
    for station in members(state.stations):
        if distance(stands, station) == summary.to_station[stands]:
            drives = distance(him.city, station)
            detour = drives_to(state.stations & ~bit(station))[stands] - summary.to_station[stands]
            has_card = has_card_for(him.hand, station)
    lack: i64 = FAR
    colour: Colour
    for colour in range(state.variant.colours):
        if not has(state.cured, colour):
            lack = min(lack, cards_lacking(summary, state.team[seat], colour))
    forced = detour if has_card and drives <= ACTIONS_OF_TERRORIST else 0
    row.prefix = kind
    row.flag("he has a card for its station", has_card)
    row.put("he is near its station", near(drives))
    row.put("with that card", near(drives) if has_card else 0)
    row.put("detour without it", detour * ONE // 3)
    row.put("detour that he could force", forced * ONE // 3)
    row.put("cure near", near(2 * lack))
    row.put("both", forced * near(2 * lack) // 3)
    row.put("both, in the last turns", forced * near(2 * lack) * max(0, 7 - summary.turns) // 12)
    row.prefix = ""


def has_card_for(hand: Bits, station: City) -> bool:
    return hand & CITIES_OF[COLOUR_OF[station]] != 0


def exposure(odds: DeckOdds, shown_in: City, here: City) -> i64:
    """Roughly the team's belief that he is there. The odds are those from before his turn."""
    if shown_in == NONE:
        return odds.belief[here]
    if shown_in == here:
        return CERTAIN // 4
    return CERTAIN // size(LINKED[shown_in]) if has(LINKED[shown_in], here) else 0


def describe_targets(row: Rows, summary: Summary, node: Node, kind: str, cities: Bits) -> None:
    """Cities that he could infect in his next turn."""
    state, odds, purple = summary.state, summary.odds, summary.state.board[PURPLE]
    farthest: i64 = 0
    farthest_safe: i64 = 0  # whose card is in no hand
    farthest_spent: i64 = 0
    left = cities
    while left:
        city = lowest(left)
        left &= left - 1
        away: i64 = FAR
        seat: i64
        for seat in range(summary.seats):
            away = min(away, summary.travel(city_of(node.pawns, seat), city))
        farthest = max(farthest, away)
        if not has(summary.held, city):
            farthest_safe = max(farthest_safe, away)
        if has(state.player_discard, city):
            farthest_spent = max(farthest_spent, away)
    row.prefix = kind
    row.put("far", farthest * ONE // 3)
    row.put("far and not held", farthest_safe * ONE // 3)
    row.put("far and spent", farthest_spent * ONE // 3)
    row.put("spent", size(cities & state.player_discard) * ONE // 2)
    row.put("held", size(cities & summary.held) * ONE // 2)
    row.put("with purple", size(cities & purple.infected) * ONE // 2)
    row.flag("with a pair", cities & purple.crowded != 0)
    row.flag("with a triple", cities & purple.full != 0)
    row.put("drawn soon", total(odds.soon, cities) // 3)
    row.prefix = ""
