"""A state as the network sees it: a row for each disease, one for each seat, one for the game.

Features are bytes, and ONE stands for 1.0. Weights are tied to their names and order, so a feature
whose meaning changes needs a new name. `encoder.py` must know what each row depends on.
"""

from typing import Final, final

from mypy_extensions import i64

from fifthstrain.bots.network.cures import Cure, Meetings
from fifthstrain.bots.network.summary import FAR, Summary
from fifthstrain.bots.search.deck_odds import CERTAIN
from fifthstrain.rules.bits import Bits, bit, has, lowest, size
from fifthstrain.rules.board import (
    CITIES,
    CITIES_OF,
    COLOUR_OF,
    LINKED,
    NONE,
    PURPLE,
    STANDARD_COLOURS,
    City,
    Colour,
)
from fifthstrain.rules.cards import CARD_IDS, EVENT_IDS, LASTING_EFFECTS
from fifthstrain.rules.cures import cards_for
from fifthstrain.rules.events import events_of
from fifthstrain.rules.hands import hand_limit, hand_size
from fifthstrain.rules.roles import ROLE_IDS
from fifthstrain.rules.state import CAPTURED, FREE

ONE: Final = 32
TEAM_SIZES: Final = ["2", "3", "4", "5"]
EFFECT_IDS: Final = [CARD_IDS[effect] for effect in LASTING_EFFECTS]
_NEARNESS: Final = bytes([round(1.5 * ONE * 0.72**steps) for steps in range(FAR)] + [0] * 60)


@final
class Rows:
    """Takes one feature after another. Given a list of names, it adds theirs to it."""

    def __init__(self, width: int, names: list[str] | None = None) -> None:
        self.blank: Final = bytes(width)
        self.names: Final = names
        self.values = bytearray()
        self.at: i64 = 0

    def begin(self) -> "Rows":
        """A further row. What is not put stays zero."""
        self.at = len(self.values)
        self.values += self.blank
        return self

    def put(self, name: str, value: i64) -> None:
        if self.names is not None:
            self.names.append(name)
        if value > 0:
            self.values[self.at] = min(value, 255)
        self.at += 1

    def flag(self, name: str, is_set: bool) -> None:
        self.put(name, ONE if is_set else 0)

    def flags(self, name: str, kinds: list[str], bits: Bits) -> None:
        if self.names is not None:
            self.names.extend([f"{name} {kind}" for kind in kinds])
        self._set(bits, len(kinds))

    def levels(self, name: str, count: i64, value: i64) -> None:
        """Flags for a value of at least 1, 2, ... `count`."""
        if self.names is not None:
            self.names.extend([f"{name}, level {level + 1}" for level in range(count)])
        self._set(bit(max(0, min(value, count))) - 1, count)

    def _set(self, bits: Bits, count: i64) -> None:
        while bits:
            self.values[self.at + lowest(bits)] = ONE
            bits &= bits - 1
        self.at += count


def near(steps: i64) -> i64:
    return _NEARNESS[steps]


def describe_cubes(row: Rows, summary: Summary, colour: Colour, shielded: Bits) -> i64:
    """The first part of a disease's row. Returns the risk of an outbreak in this turn."""
    state, soon = summary.state, summary.odds.soon
    now = summary.odds.now(state)
    infected = state.infected(colour)
    drawable = infected & cards_for(colour)
    triples = state.board[colour].full
    pairs = state.board[colour].crowded & ~triples
    now_3: i64 = 0
    now_2: i64 = 0
    soon_3: i64 = 0
    soon_2: i64 = 0
    soon_1: i64 = 0
    chains: i64 = 0
    cities = infected
    while cities:
        city = lowest(cities)
        cities &= cities - 1
        chance_soon: i64 = soon[city] if has(drawable, city) else 0
        chance_now: i64 = now[city] if has(drawable & ~shielded, city) else 0
        if has(triples, city):
            linked = size(LINKED[city] & triples)
            chains += linked
            now_3 += chance_now * (1 + linked)
            soon_3 += chance_soon * (1 + linked)
        elif has(pairs, city):
            now_2 += chance_now
            soon_2 += chance_soon
        else:
            soon_1 += chance_soon
    supply = state.supply(colour)

    row.flag("cured", has(state.cured, colour))
    row.put("cubes", state.on_board(colour) * ONE // 6)
    row.put("triples", size(triples) * ONE * 3 // 4)
    row.put("triples drawn soon", soon_3 // 2)
    row.put("supply below 9", (9 - supply) * ONE // 3)
    row.flag("purple", colour == PURPLE)
    row.flag("not purple", colour != PURPLE)
    row.flag("eradicated", state.is_eradicated(colour))
    row.flag("virulent", colour == state.strain)
    row.put("supply below 4", (4 - supply) * ONE // 2)
    row.put("pairs", size(pairs) * ONE // 2)
    row.put("infected cities", size(infected) * ONE // 4)
    row.put("shielded cities", size(shielded) * ONE // 2)
    row.put("triples drawn now", now_3)
    row.put("pairs drawn now", now_2)
    row.put("pairs drawn soon", soon_2 // 2)
    row.put("singles drawn soon", soon_1 // 3)
    row.put("links between triples", chains * ONE // 3)
    row.put("open to an epidemic", size(drawable & summary.odds.bottom) * ONE // 2)
    row.put("player deck", len(state.player_deck) * ONE // 32)
    row.put("cures", summary.cures * ONE // 2)
    row.put("outbreaks", state.outbreaks * ONE // 4)
    return now_3


def describe_cure(row: Rows, cure: Cure, meetings: Meetings) -> None:
    """The rest of the row, for a disease that has no cure yet."""
    lack, to_station = cure.lack, meetings.to_station
    holder_steps, giver_steps = meetings.holder_steps, meetings.giver_steps
    row.put("progress", (6 - lack) * ONE // 3)
    row.put("whole set near a station", near(to_station) if lack == 0 else 0)
    row.put("meeting near", near(meetings.best))
    row.put("meeting near for the last card", near(meetings.best) if lack == 1 else 0)
    row.put("second meeting near", near(meetings.second) if lack > 1 else 0)
    row.flag("met", meetings.best == 0)
    row.flag("holder waits", holder_steps == 0 and giver_steps <= 3)
    row.flag("giver waits", giver_steps == 0 and holder_steps <= 3)
    row.flag("meeting within a round", holder_steps <= 4 and giver_steps <= 3)
    row.put("cards that pass anywhere", min(meetings.loose, lack) * ONE // 2)
    row.put("enough of those near", near(meetings.loose_steps) if meetings.loose >= lack else 0)
    row.levels("progress", 5, 5 - lack)
    row.flag("cure in the next turn", lack == 0 and to_station <= 3)
    row.put("runner-up's progress", (6 - cure.next_lack) * ONE // 3)
    row.put("holder near a station", near(to_station))
    row.put("holder plays soon", near(2 * cure.wait))
    row.put("cards in all hands", cure.held * ONE // 3)
    row.put("cards unseen", cure.unseen * ONE // 6)
    row.put("cards running out", (lack + 4 - cure.unseen - cure.held + cure.own) * ONE // 2)
    row.put("holder's hand full", cure.crowding * ONE // 2)
    row.put("samples", min(cure.samples, 3) * ONE // 2)
    row.put("holder's cards", cure.own * ONE // 3)


def describe_seat(row: Rows, summary: Summary, wait: i64, here: City, to_mate: i64) -> None:
    state, odds = summary.state, summary.odds
    player = state.team[summary.seat_after(wait)]
    danger: i64 = 0
    purple: i64 = 0
    to_triple: i64 = FAR
    to_purple: i64 = FAR
    cities = summary.triples | summary.pairs | summary.purple
    while cities:
        city = lowest(cities)
        cities &= cities - 1
        steps = summary.travel(here, city)
        threat: i64 = odds.soon[city]
        if has(summary.triples, city):
            to_triple = min(to_triple, steps)
            danger += near(steps) * (threat + CERTAIN // 4) * 3
        elif has(summary.pairs, city):
            danger += near(steps) * (threat + CERTAIN // 4)
        if has(summary.purple, city):
            to_purple = min(to_purple, steps)
            purple += near(steps) * state.cubes(city, PURPLE)
    useful: Bits = 0
    most: i64 = 0
    uncured = STANDARD_COLOURS & ~state.cured
    while uncured:
        cards = player.hand & CITIES_OF[lowest(uncured)]
        uncured &= uncured - 1
        useful |= cards
        most = max(most, size(cards))
    to_station: i64 = summary.to_station[here]
    is_lost = has(state.player_discard, here) and not has(state.cured, COLOUR_OF[here])

    row.put("danger near", danger // (3 * CERTAIN))
    row.put("purple near", purple // 2)
    row.put("useful cards", size(useful) * ONE // 4)
    row.flag("constant", True)
    row.flag("plays next", wait == 0)
    row.flag("active", wait == summary.seats - 1)
    row.put("plays soon", near(2 * wait))
    row.flags("role", ROLE_IDS, bit(player.role))
    row.put("spare cards", size(player.city_cards() & ~useful) * ONE // 2)
    row.put("largest set", most * ONE // 3)
    row.put("hand full", (hand_size(player) + 2 - hand_limit(player)) * ONE // 2)
    row.put("events", size(events_of(player)) * ONE // 2)
    row.put("station near", near(to_station))
    row.flag("at a station", to_station == 0)
    row.flag("holds this city", has(player.hand, here))
    row.flag("this city discarded", is_lost)
    row.put("cubes here", summary.standard_cubes(here) * ONE // 2)
    row.put("nearest triple", near(to_triple))
    row.put("nearest purple", near(to_purple))
    row.put("nearest mate", near(to_mate))
    row.flag("with a mate", to_mate == 0)
    row.put("holds triples", size(player.hand & summary.triples) * ONE)
    row.put("holds purple cities", size(player.hand & summary.purple) * ONE)
    row.put("links", size(LINKED[here]) * ONE // 4)
    row.put("terrorist near", odds.terrorist_near[here] if state.status == FREE else 0)
    row.put("cures", summary.cures * ONE // 2)
    row.put("player deck", len(state.player_deck) * ONE // 32)
    row.flag("terrorist in play", summary.is_hunting)


def describe_game(row: Rows, summary: Summary, lacking: i64, outbreak_risk: i64, tour: i64) -> None:
    state, odds, variant = summary.state, summary.odds, summary.state.variant
    turns: i64 = len(state.player_deck) // 2 + int(odds.has_drawn)
    ban: i64 = 0
    if state.ban_until != NONE:
        ban = (state.ban_until - state.active - 1) % summary.seats + 1
    his_cards = hand_size(state.terrorist) if state.status == FREE else 0

    row.put("stations far", sum(summary.to_station) * 8 // CITIES)
    row.put("events", size(summary.events) * ONE // 2)
    row.put("outbreak risk", outbreak_risk)
    row.flag("terrorist captured", state.status == CAPTURED)
    row.flag("constant", True)
    row.flag("has drawn", odds.has_drawn)
    row.flags("team of", TEAM_SIZES, bit(summary.seats - 2))
    row.put("outbreaks", state.outbreaks * ONE // 4)
    row.levels("outbreaks above 2", 5, state.outbreaks - 2)
    row.put("risk of a last outbreak", outbreak_risk if state.outbreaks >= 6 else 0)
    row.put("turns left", turns * ONE // 12)
    row.put("turns below 10", (10 - turns) * ONE // 5)
    row.levels("turns below 5", 5, 5 - turns)
    row.put("epidemics left", state.epidemics_left * ONE // 3)
    row.put("epidemics drawn", state.epidemics * ONE // 3)
    row.put("infection rate", (state.rate() - 1) * ONE // 2)
    row.put("epidemic within 1 turn", int(odds.epidemic_within[1] * 2 * ONE))
    row.put("epidemic within 2 turns", int(odds.epidemic_within[2] * ONE))
    row.put("epidemic within 4 turns", int(odds.epidemic_within[4] * ONE))
    row.put("infection discards", size(state.infection_discard) * ONE // 10)
    row.levels("cures", 4, summary.cures)
    row.put("cards lacking", lacking * ONE // 8)
    row.put("cards lacking a turn", min(96, lacking * ONE // (turns + 1)))
    row.put("stations", size(state.stations) * ONE // 3)
    row.flag("quiet night", state.quiet_night)
    row.put("turns of travel ban", ban * ONE // 2)
    row.flags("holds", EVENT_IDS, summary.events >> CITIES)
    row.flag("terrorist free", state.status == FREE)
    row.flag("terrorist spotted", state.spotted_in != NONE)
    row.put("terrorist's cards", his_cards * ONE // 2)
    row.flag("mutation", variant.mutation)
    row.flag("virulent strain", variant.virulent_strain)
    row.flags("in force", EFFECT_IDS, state.effects)
    row.flag("give-only", variant.give_only)
    row.flag("infect-after-epidemic", variant.infect_after_epidemic)
    row.put("triples", size(summary.triples) * ONE // 3)
    if summary.is_hunting:
        describe_hunt(row, summary, turns, tour)


def describe_hunt(row: Rows, summary: Summary, turns: i64, tour: i64) -> None:
    """How hard he is playing, and how far the team is from wiping purple out."""
    cured = summary.state.cured
    above: i64 = int((summary.odds.zeal - 1) * 2 * ONE)
    wiped_out = near(min(FAR, tour // 2))
    row.put("he infects often", above)
    row.put("he infects seldom", -above)
    row.put("he infects seldom, for long", -above * turns // 16)
    row.put("tour of purple", tour * ONE // 12)
    row.put("purple cured and nearly gone", wiped_out if has(cured, PURPLE) else 0)
    row.put(
        "three cures, purple nearly gone", wiped_out if size(cured & STANDARD_COLOURS) >= 3 else 0
    )
