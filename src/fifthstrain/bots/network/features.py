"""A state as the network sees it: a row for each disease and seat, the game's, and the pawns'.

Weights are tied to the features' names and order, so a feature whose meaning changes needs a new
name. `encoder.py` must know what each row depends on.
"""

from typing import Final

from mypy_extensions import i64

from fifthstrain.bots.core.deck_odds import total
from fifthstrain.bots.network.cures import Cure, Meetings, chances_to_draw
from fifthstrain.bots.network.hotspots import Coverage, Hotspots
from fifthstrain.bots.network.rows import FAR, ONE, Rows, near
from fifthstrain.bots.network.summary import Summary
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
    distance,
)
from fifthstrain.rules.cards import CARD_IDS, EVENT_IDS, LASTING_EFFECTS
from fifthstrain.rules.cures import cards_for
from fifthstrain.rules.events import events_of
from fifthstrain.rules.hands import hand_limit, hand_size
from fifthstrain.rules.roles import RESEARCHER, ROLE_IDS, SCIENTIST
from fifthstrain.rules.state import CAPTURED, FREE, Player

# Those that the weights were trained with. The network passes over any further one.
KNOWN_ROLES: Final = ROLE_IDS[:13]
KNOWN_EVENTS: Final = EVENT_IDS[:13]
TEAM_SIZES: Final = ["2", "3", "4", "5"]
EFFECT_IDS: Final = [CARD_IDS[effect] for effect in LASTING_EFFECTS]
_REMOTENESS: Final = bytes(
    [sum([distance(city, other) for other in range(CITIES)]) // 4 for city in range(CITIES)]
)


def describe_cubes(row: Rows, summary: Summary, colour: Colour, shielded: Bits) -> i64:
    """The first part of a disease's row. Returns the risk of an outbreak in this turn."""
    state, odds = summary.state, summary.odds
    now, soon = odds.now(state), odds.soon
    infected = state.infected(colour)
    drawable = infected & cards_for(colour)
    triples = state.board[colour].full
    pairs = state.board[colour].crowded & ~triples
    singles = infected & ~pairs & ~triples
    discarded = drawable & odds.discard
    now_3: i64 = 0
    soon_3: i64 = 0
    chains: i64 = 0
    kindling: i64 = 0
    spill: i64 = 0
    cities = triples
    while cities:
        city = lowest(cities)
        cities &= cities - 1
        linked = size(LINKED[city] & triples)
        chains += linked
        if has(drawable, city):
            now_3 += 0 if has(shielded, city) else now[city] * (1 + linked)
            soon_3 += soon[city] * (1 + linked)
            kindling += soon[city] * size(LINKED[city] & pairs)
            spill += soon[city] * size(LINKED[city])
    supply, cubes = state.supply(colour), state.on_board(colour)

    row.flag("cured", has(state.cured, colour))
    row.put("cubes", cubes * ONE // 6)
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
    row.put("pairs drawn now", total(now, pairs & drawable & ~shielded))
    row.put("pairs drawn soon", total(soon, pairs & drawable) // 2)
    row.put("singles drawn soon", total(soon, singles & drawable) // 3)
    row.put("links between triples", chains * ONE // 3)
    row.put("pairs beside triples drawn soon", kindling // 2)
    row.put("cubes that outbreaks would spill", spill // 8)
    row.put("supply that outbreaks would lack", spill // 4 - (supply - 4) * ONE // 2)
    row.put("triples drawn in two turns", total(odds.in_two_turns, triples & drawable))
    row.put("pairs drawn in two turns", total(odds.in_two_turns, pairs & drawable) // 2)
    row.put("triples discarded", size(triples & discarded) * ONE)
    row.put("pairs discarded", size(pairs & discarded) * ONE // 2)
    row.put("singles discarded", size(singles & discarded) * ONE // 3)
    row.put("discards", size(odds.discard & cards_for(colour)) * ONE // 6)
    row.put("open to an epidemic", size(drawable & odds.bottom) * ONE // 2)
    row.put("cured and nearly gone", near(size(infected)) if has(state.cured, colour) else 0)
    row.put("epidemic within 2 turns", int(odds.epidemic_within[2] * ONE))
    row.put("epidemics left", state.epidemics_left * ONE // 3)
    row.put("seats", (summary.seats - 1) * ONE // 2)
    row.flag("terrorist in play", summary.is_hunting)
    row.put("player deck", len(state.player_deck) * ONE // 32)
    row.put("cures", summary.cures * ONE // 2)
    row.put("outbreaks", state.outbreaks * ONE // 4)
    return now_3


def describe_cure(row: Rows, summary: Summary, cure: Cure, meetings: Meetings) -> None:
    """The rest of the row, for a disease that has no cure yet."""
    lack, to_station = cure.lack, meetings.to_station
    holder_steps, giver_steps = meetings.holder_steps, meetings.giver_steps
    to_pass, to_cure, seats = meetings.turns_to_pass, meetings.turns_to_cure, summary.seats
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
    row.thermometer("progress", 5, 5 - lack)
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
    row.put("holder's other set", cure.other_set * ONE // 3)
    row.flag("holder is the Scientist", cure.role == SCIENTIST)
    row.flag("holder is the Researcher", cure.role == RESEARCHER)
    row.put("holder's share of the unseen", cure.unseen * ONE // (2 * seats))
    row.put("draws to spare", cure.unseen * ONE // seats - (lack - 1) * ONE)
    row.put("share of the deck", cure.unseen * 3 * ONE // (len(summary.state.player_deck) + 3))
    row.flag("enough in all hands", cure.held - cure.own >= lack)
    row.put("pass soon", near(to_pass))
    row.put("last pass soon", near(to_pass) if lack == 1 else 0)
    row.flag("pass in the next turn", to_pass == 0)
    row.flag("pass within a round", to_pass < seats)
    row.put("passes within a round", min(meetings.passes, lack) * ONE // 2)
    row.flag("enough passes within a round", 0 < lack <= meetings.passes)
    row.put("cure soon", near(to_cure))
    row.flag("cure within a round", to_cure < seats)
    row.flag("cure in time", to_cure < min(FAR, summary.turns))
    describe_deadline(row, summary, cure, meetings)


def describe_deadline(row: Rows, summary: Summary, cure: Cure, meetings: Meetings) -> None:
    """Whether the holder will have his set while he still has a turn."""
    lack, with_mates, seats = cure.lack, cure.held - cure.own, summary.seats
    turns, chances = summary.turns_of(cure.wait), chances_to_draw(summary, cure)
    last_turn = cure.wait + (turns - 1) * seats
    spare = last_turn - meetings.turns_to_pass if meetings.turns_to_pass < FAR else -1
    passes = 0 if spare < 0 else min(with_mates, max(meetings.loose, 1 + spare // seats))
    row.thermometer("holder's turns below 3", 3, 3 - turns)
    row.put("chance to draw the set", chances[lack])
    row.put("chance to draw all but one", chances[max(0, lack - 1)])
    row.put("chance to draw what cannot be passed", chances[max(0, lack - passes)])
    row.flag("no pass in time", lack > 0 and passes == 0)
    row.put("last pass only just in time", near(min(FAR, spare)) if passes and lack == 1 else 0)
    row.put("passes only just in time", near(min(FAR, spare)) if passes >= lack > 1 else 0)
    row.flag("whole set too late", lack == 0 and meetings.turns_to_cure >= summary.turns)


def describe_seat(row: Rows, summary: Summary, wait: i64, here: City, hotspots: Hotspots) -> None:
    state, odds = summary.state, summary.odds
    player = state.team[summary.seat_after(wait)]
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

    row.put("danger near", hotspots.danger)
    row.put("purple near", hotspots.purple // 2)
    row.put("useful cards", size(useful) * ONE // 4)
    row.flag("constant", True)
    row.flag("plays next", wait == 0)
    row.flag("active", wait == summary.seats - 1)
    row.put("plays soon", near(2 * wait))
    row.flags("role", KNOWN_ROLES, bit(player.role))
    row.put("spare cards", size(player.city_cards() & ~useful) * ONE // 2)
    row.put("largest set", most * ONE // 3)
    row.put("hand full", (hand_size(player) + 2 - hand_limit(player)) * ONE // 2)
    row.put("events", size(events_of(player)) * ONE // 2)
    row.put("station near", near(to_station))
    row.flag("at a station", to_station == 0)
    row.flag("holds this city", has(player.hand, here))
    row.flag("this city discarded", is_lost)
    row.put("cubes here", summary.standard_cubes(here) * ONE // 2)
    row.put("nearest triple", near(hotspots.to_triple))
    row.put("nearest purple", near(hotspots.to_purple))
    row.put("best job", hotspots.best)
    row.put("second job", hotspots.second)
    row.put("best job on foot", hotspots.best_on_foot)
    row.put("triples in reach", size(hotspots.reach & summary.triples) * ONE // 2)
    row.put("pairs in reach", size(hotspots.reach & summary.pairs) * ONE // 3)
    row.put("purple in reach", size(hotspots.reach & summary.purple) * ONE // 3)
    row.put("fares", size(summary.fares(player)) * ONE // 2)
    row.put("could build far out", to_station * ONE // 3 if has(player.hand, here) else 0)
    row.flag("holds a neighbour", bool(player.hand & LINKED[here]))
    row.put("drawn soon here", odds.soon[here] // 2)
    row.put("drawn soon next door", total(odds.soon, LINKED[here]) // 4)
    row.put("remoteness", _REMOTENESS[here] - ONE)
    row.put("holds triples", size(player.hand & summary.triples) * ONE)
    row.put("holds purple cities", size(player.hand & summary.purple) * ONE)
    row.put("links", size(LINKED[here]) * ONE // 4)
    row.put("terrorist near", odds.terrorist_near[here] if state.status == FREE else 0)
    row.put("his likeliest city near", hotspots.to_him)
    row.put("cures", summary.cures * ONE // 2)
    row.put("player deck", len(state.player_deck) * ONE // 32)
    row.put("outbreaks", state.outbreaks * ONE // 4)
    row.put("seats", (summary.seats - 1) * ONE // 2)
    row.flag("terrorist in play", summary.is_hunting)
    row.flag("purple cured", has(state.cured, PURPLE))
    row.put("turns below 6", (6 - summary.turns) * ONE // 3)
    row.put("epidemic within 2 turns", int(odds.epidemic_within[2] * ONE))
    row.thermometer("own turns below 3", 3, 3 - summary.turns_of(wait))
    if summary.is_hunting:
        describe_hunter(row, summary, player, here, hotspots)


def describe_hunter(
    row: Rows, summary: Summary, player: Player, here: City, hotspots: Hotspots
) -> None:
    """The rest of a seat's row, while he is in play."""
    state, odds = summary.state, summary.odds
    swept, cubes = hotspots.most_swept_on_foot, state.on_board(PURPLE)
    has_key = player.hand & summary.purple != 0 and not has(state.cured, PURPLE)
    closeness: i64 = 0
    in_reach: i64 = 0
    suspects: Bits = odds.suspects if state.status == FREE else 0
    while suspects:
        city = lowest(suspects)
        suspects &= suspects - 1
        steps = summary.travel(here, city)
        belief: i64 = odds.belief[city]
        closeness += belief * near(steps)
        in_reach += belief if steps <= 2 else 0
    row.put("purple swept", swept * ONE // 2)
    row.put("purple nearly all swept", near(min(FAR, 2 * (cubes - swept))))
    row.put("purple cubes", cubes * ONE // 5)
    row.put("close to him", closeness // 32)
    row.put("he is within two steps", in_reach)
    row.flag("he is captured", state.status == CAPTURED)
    row.flag("four cures", state.cured & STANDARD_COLOURS == STANDARD_COLOURS)
    row.flag("holds a key", has_key)
    row.put("cards with a key", size(player.city_cards()) * ONE // 4 if has_key else 0)
    row.put("purple swept after a flight", hotspots.most_swept * ONE // 2)
    row.put(
        "supply below 6 after that", (6 - state.supply(PURPLE) - hotspots.most_swept) * ONE // 2
    )


def describe_game(row: Rows, summary: Summary, lacking: i64) -> None:
    state, odds, variant = summary.state, summary.odds, summary.state.variant
    turns = summary.turns
    ban: i64 = 0
    if state.ban_until != NONE:
        ban = (state.ban_until - state.active - 1) % summary.seats + 1
    his_cards = hand_size(state.terrorist) if state.status == FREE else 0

    row.put("stations far", sum(summary.to_station) * 8 // CITIES)
    row.put("events", size(summary.events) * ONE // 2)
    row.flag("terrorist captured", state.status == CAPTURED)
    row.flag("constant", True)
    row.flag("has drawn", odds.has_drawn)
    row.flags("team of", TEAM_SIZES, bit(summary.seats - 2))
    row.put("outbreaks", state.outbreaks * ONE // 4)
    row.thermometer("outbreaks above 2", 5, state.outbreaks - 2)
    row.put("turns left", turns * ONE // 12)
    row.put("turns below 10", (10 - turns) * ONE // 5)
    row.thermometer("turns below 5", 5, 5 - turns)
    row.put("epidemics left", state.epidemics_left * ONE // 3)
    row.put("epidemics drawn", state.epidemics * ONE // 3)
    row.put("infection rate", (state.rate() - 1) * ONE // 2)
    row.put("epidemic within 1 turn", int(odds.epidemic_within[1] * 2 * ONE))
    row.put("epidemic within 2 turns", int(odds.epidemic_within[2] * ONE))
    row.put("epidemic within 4 turns", int(odds.epidemic_within[4] * ONE))
    row.put("infection discards", size(state.infection_discard) * ONE // 10)
    row.thermometer("cures", 4, summary.cures)
    row.put("cards lacking", lacking * ONE // 8)
    row.put("cards lacking a turn", min(96, lacking * ONE // (turns + 1)))
    row.put("stations", size(state.stations) * ONE // 3)
    row.flag("quiet night", state.quiet_night)
    row.put("turns of travel ban", ban * ONE // 2)
    row.flags("holds", KNOWN_EVENTS, summary.events >> CITIES)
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
        describe_terrorist(row, summary)


def describe_terrorist(row: Rows, summary: Summary) -> None:
    state, odds = summary.state, summary.odds
    above: i64 = int((odds.infections_per_turn - 1) * 2 * ONE)
    is_free = state.status == FREE
    row.put("he infects often", above)
    row.put("he infects seldom", -above)
    row.put("he infects seldom, for long", -above * summary.turns // 16)
    row.put("he is located", odds.certainty if is_free else 0)
    row.put("he is near a station", total(odds.terrorist_near, state.stations) if is_free else 0)


def describe_pawns(row: Rows, summary: Summary, cover: Coverage) -> None:
    state, odds, cured = summary.state, summary.odds, summary.state.cured
    triples, purple = summary.triples, summary.purple
    row.put("outbreak risk", cover.outbreak_risk)
    row.put("risk of a last outbreak", cover.outbreak_risk if state.outbreaks >= 6 else 0)
    row.put("risk beyond the next seat", total(odds.in_two_turns, triples & ~cover.by_next))
    row.put("risk beyond two seats", total(odds.soon, triples & ~cover.by_two) // 2)
    row.put("risk beyond all seats", total(odds.soon, triples & ~cover.by_all) // 2)
    row.put("triples beyond the next seat", size(triples & ~cover.by_next) * ONE // 2)
    row.put("triples beyond all seats", size(triples & ~cover.by_all) * ONE // 2)
    row.put("pairs beyond all seats", total(odds.soon, summary.pairs & ~cover.by_all) // 3)
    row.put("pawns close", cover.closeness * 4)
    row.put("courier near a mate", near(cover.courier))
    if summary.is_hunting:
        wiped_out = near(min(FAR, cover.tour // 2))
        three_cures = size(cured & STANDARD_COLOURS) >= 3
        row.put("purple beyond all seats", size(purple & ~cover.by_all) * ONE // 3)
        row.put("tour of purple", cover.tour * ONE // 12)
        row.put("purple cured and nearly gone", wiped_out if has(cured, PURPLE) else 0)
        row.put("three cures, purple nearly gone", wiped_out if three_cures else 0)
        swept = size(cover.swept)
        row.put("purple cities that two seats sweep", swept * ONE // 2)
        row.put("supply below 8 after that", (8 - state.supply(PURPLE) - swept) * ONE // 3)
