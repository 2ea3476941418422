"""How near the team is to a cure: in cards, and in the meetings that would pass them."""

from functools import cache
from math import comb
from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from fifthstrain.bots.core.fingerprint import mix
from fifthstrain.bots.core.node import Pawns, city_of
from fifthstrain.bots.network.rows import FAR, ONE
from fifthstrain.bots.network.summary import Summary
from fifthstrain.rules.bits import Bits, has, lowest, size
from fifthstrain.rules.board import CITIES_OF, PURPLE, City, Colour
from fifthstrain.rules.cures import cards_for, fewest_cards_needed
from fifthstrain.rules.hands import hand_limit, hand_size
from fifthstrain.rules.roles import DISPATCHER, EPIDEMIOLOGIST, OPERATIONS_EXPERT, RESEARCHER, Seat
from fifthstrain.rules.state import Player
from fifthstrain.rules.turn import actions_of


def cards_lacking(summary: Summary, player: Player, colour: Colour) -> i64:
    """For purple, the want of a purple city's card counts as two more."""
    lack = fewest_cards_needed(summary.state, player, colour) - size(
        player.hand & cards_for(colour)
    )
    if colour == PURPLE and not player.hand & summary.purple:
        return max(lack, 0) + 2
    return max(lack, 0)


@final
@mypyc_attr(acyclic=True)
class Cure:
    """The holder is the seat that lacks the fewest cards; among equals, the next to play."""

    def __init__(self, summary: Summary, colour: Colour) -> None:
        state = summary.state
        wanted: Bits = summary.purple
        if colour != PURPLE:
            wanted = CITIES_OF[colour]
        self.wanted: Final = wanted  # the cards that are worth a meeting
        self.holder: Seat = 0
        self.wait: i64 = 0
        self.lack: i64 = FAR
        self.next_lack: i64 = FAR
        self.samples: i64 = 0
        held: Bits = 0
        wait: i64
        for wait in range(summary.seats):
            player = state.team[summary.seat_after(wait)]
            lack = cards_lacking(summary, player, colour)
            self.next_lack = min(self.next_lack, max(lack, self.lack))
            if lack < self.lack:
                self.holder, self.wait, self.lack = summary.seat_after(wait), wait, lack
            held |= player.hand & wanted
            self.samples += player.samples[colour]
        holder = state.team[self.holder]
        self.held: Final = size(held)
        self.own: Final = size(holder.hand & wanted)
        self.unseen: Final = size(wanted & ~held & ~state.player_discard)
        self.crowding: Final = max(0, hand_size(holder) + 3 - hand_limit(holder))
        self.role: Final = holder.role
        self.other_set: i64 = 0
        other: Colour
        for other in range(PURPLE):
            if other != colour and not has(state.cured, other):
                self.other_set = max(self.other_set, size(holder.hand & CITIES_OF[other]))

    def mixed_into(self, key: i64) -> i64:
        key = mix(key, self.wait + (self.lack << 8) + (self.next_lack << 16) + (self.samples << 24))
        key = mix(key, self.role + (self.other_set << 8))
        return mix(key, self.held + (self.own << 8) + (self.unseen << 16) + (self.crowding << 24))


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Meetings:
    """How near the holder is to a station, and the others to passing him a card that he wants."""

    def __init__(self, summary: Summary, cure: Cure, pawns: Pawns) -> None:
        holder, his_city = summary.state.team[cure.holder], city_of(pawns, cure.holder)
        self.to_station: Final[i64] = summary.to_station[his_city]
        self.best: i64 = FAR  # the actions of both, on foot
        self.second: i64 = FAR
        self.holder_steps: i64 = FAR
        self.giver_steps: i64 = FAR
        self.loose: i64 = 0  # the cards that can be passed in any city
        self.loose_steps: i64 = FAR
        # Counted from the next turn, with flights, and as if nobody had anything else to do.
        self.turns_to_pass: i64 = FAR
        self.turns_to_cure: i64 = FAR
        self.passes: i64 = 0  # within a round
        if cure.lack == 0:
            actions = 1 + steps_to_station(summary, holder, cure, his_city)
            self.turns_to_cure = min(FAR, turn_of(summary, holder, cure.wait, actions))
            return
        wait: i64
        for wait in range(summary.seats):
            if wait != cure.wait:
                self.meet(summary, cure, pawns, wait)

    def meet(self, summary: Summary, cure: Cure, pawns: Pawns, wait: i64) -> None:
        seat = summary.seat_after(wait)
        holder, giver = summary.state.team[cure.holder], summary.state.team[seat]
        cards = giver.hand & cure.wanted
        if not cards:
            return
        his_city, her_city = city_of(pawns, cure.holder), city_of(pawns, seat)
        his_fares = summary.fares(holder) & ~cure.wanted
        her_fares = summary.fares(giver) & ~cure.wanted
        anywhere = giver.role == RESEARCHER or holder.role == EPIDEMIOLOGIST
        is_dispatched = holder.role == DISPATCHER or giver.role == DISPATCHER
        if anywhere:
            self.loose += size(cards)
            self.loose_steps = min(self.loose_steps, summary.travel(his_city, her_city))
        while cards:
            city = her_city if anywhere else lowest(cards)
            cards &= cards - 1
            his, hers = summary.travel(his_city, city), summary.travel(her_city, city)
            if is_dispatched:
                his, hers = min(his, hers + 1), min(hers, his + 1)
            self.second = min(self.second, max(his + hers, self.best))
            if his + hers < self.best:
                self.best, self.holder_steps, self.giver_steps = his + hers, his, hers
            his = min(his, summary.fly(holder, his_fares, his_city, city))
            hers = min(hers, summary.fly(giver, her_fares, her_city, city))
            turn = turn_of_pass(summary, cure.wait, his, wait, hers)
            if anywhere:
                hers = 1 if is_dispatched else summary.fly(giver, her_fares, her_city, his_city)
                turn = min(turn, turn_of_pass(summary, cure.wait, 0, wait, hers))
            self.turns_to_pass = min(self.turns_to_pass, turn)
            self.passes += int(turn < summary.seats)

    def mixed_into(self, key: i64) -> i64:
        steps = self.best + (self.second << 8) + (self.holder_steps << 16) + (self.to_station << 24)
        turns = self.turns_to_pass + (self.turns_to_cure << 8) + (self.passes << 16)
        return mix(mix(key, steps), self.loose + (self.loose_steps << 8) + (turns << 16))


def chances_to_draw(summary: Summary, cure: Cure) -> bytes:
    """That the holder draws at least 0, 1, 2, ... of the wanted cards, with a turn to use them."""
    is_about_to_draw = cure.wait == summary.seats - 1 and not summary.odds.has_drawn
    draws = max(0, summary.turns_of(cure.wait) - int(not is_about_to_draw))
    deck = len(summary.state.player_deck)
    return at_least(min(deck, int(cure.unseen)), min(deck, int(2 * draws)), deck)


@cache
def at_least(wanted: int, drawn: int, deck: int) -> bytes:
    """The tails of the hypergeometric distribution, with 2 for a certainty."""
    ways = [comb(wanted, hits) * comb(deck - wanted, drawn - hits) for hits in range(drawn + 1)]
    return bytes([2 * ONE * sum(ways[hits:]) // comb(deck, drawn) for hits in range(FAR + 1)])


def steps_to_station(summary: Summary, holder: Player, cure: Cure, here: City) -> i64:
    """Or to build one."""
    steps: i64 = summary.to_station[here]
    fares = summary.fares(holder) & ~cure.wanted
    if holder.role == OPERATIONS_EXPERT:
        return min(steps, 1)
    while fares:
        card = lowest(fares)
        fares &= fares - 1
        from_there: i64 = summary.to_station[card]
        steps = min(steps, 1 + min(summary.travel(here, card), from_there))
    return steps


def turn_of(summary: Summary, player: Player, wait: i64, actions: i64) -> i64:
    """In which a seat will have taken so many actions. For none, that is a past turn."""
    return wait + summary.seats * ((actions - 1) // actions_of(player.role))


def turn_of_pass(summary: Summary, his_wait: i64, his: i64, her_wait: i64, hers: i64) -> i64:
    """Both have so many steps to go, and then either needs an action."""
    he = summary.state.team[summary.seat_after(his_wait)]
    she = summary.state.team[summary.seat_after(her_wait)]
    met = max(turn_of(summary, he, his_wait, his), turn_of(summary, she, her_wait, hers))
    takes = turn_of(summary, he, his_wait, his + 1)
    gives = turn_of(summary, she, her_wait, hers + 1)
    while takes < met:
        takes += summary.seats
    while gives < met:
        gives += summary.seats
    return min(takes, gives)
