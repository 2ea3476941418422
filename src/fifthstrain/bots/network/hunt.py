"""The row of the hunt: purple, its cure, and his habits. All of it is open to the team.

In an imagined world the state also holds his city and cards, which this must never read.
"""

from mypy_extensions import i64

from fifthstrain.bots.core.deck_odds import total
from fifthstrain.bots.network.rows import FAR, ONE, Rows, near
from fifthstrain.bots.network.summary import Summary
from fifthstrain.knowledge.habits import Habits
from fifthstrain.rules.bits import Bits, has, lowest, size
from fifthstrain.rules.board import CITIES_OF, LINKED, NONE, PURPLE, STANDARD_COLOURS
from fifthstrain.rules.cures import fewest_cards_needed
from fifthstrain.rules.hands import hand_size
from fifthstrain.rules.state import CAPTURED, FREE


def describe_hunt(row: Rows, summary: Summary, tour: i64, lacking: i64) -> None:
    state, odds, turns = summary.state, summary.odds, summary.turns
    cubes, cards = state.on_board(PURPLE), hand_size(state.terrorist)
    is_free = state.status == FREE
    row.flag("constant", True)
    row.flag("free", is_free)
    row.flag("captured", state.status == CAPTURED)
    row.flag("spotted", state.spotted_in != NONE)
    row.thermometer("cards while free", 3, cards if is_free else 0)
    row.thermometer("cards while captured", 2, 0 if is_free else cards)
    row.put("located", odds.certainty if is_free else 0)
    row.flag("has drawn", odds.has_drawn)
    row.put("turns left", turns * ONE // 12)
    row.put("turns below 8", (8 - turns) * ONE // 4)
    row.put("seats", (summary.seats - 2) * ONE)
    row.put("outbreaks", state.outbreaks * ONE // 4)
    row.put("epidemics left", state.epidemics_left * ONE // 3)
    row.put("epidemic within 2 turns", int(odds.epidemic_within[2] * ONE))
    row.put("stations", size(state.stations) * ONE // 3)
    row.flag("no station", state.stations == 0)
    row.thermometer("standard cures", 4, size(state.cured & STANDARD_COLOURS))
    row.put("cards lacking", lacking * ONE // 8)
    row.put("cubes", cubes * ONE // 5)
    row.put("cubes below 4", (4 - cubes) * ONE // 2)
    row.flag("no cube", cubes == 0)
    row.thermometer("supply below 6", 6, 6 - state.supply(PURPLE))
    row.put("tour", tour * ONE // 12)
    row.put("tour short", near(min(FAR, tour // 2)))
    describe_purple(row, summary)
    describe_keys(row, summary)
    describe_habits(row, odds.habits)
    drawn_now = total(odds.now(state), summary.purple)
    row.put("drawn now", drawn_now)
    row.put("drawn now, with little supply", drawn_now * max(0, 5 - state.supply(PURPLE)) // 2)


def describe_purple(row: Rows, summary: Summary) -> None:
    odds, purple, cubes = summary.odds, summary.purple, summary.state.board[PURPLE]
    spill: i64 = 0
    far_out: i64 = 0
    alone: i64 = 0
    cities = purple
    while cities:
        city = lowest(cities)
        cities &= cities - 1
        far_out += summary.to_station[city]
        alone += int(LINKED[city] & purple == 0)
        if has(cubes.full, city):
            spill = max(spill, size(LINKED[city]))
    row.put("cities", size(purple) * ONE // 4)
    row.put("cities alone", alone * ONE // 2)
    row.put("drives from stations", far_out * ONE // 10)
    row.put("pairs or triples", size(cubes.crowded) * ONE // 2)
    row.put("largest spill", spill * ONE // 3)
    row.put("drawn in two turns", total(odds.in_two_turns, purple) // 2)
    row.put("drawn soon", total(odds.soon, purple) // 4)
    row.put("discarded", size(purple & summary.state.infection_discard) * ONE // 3)


def describe_keys(row: Rows, summary: Summary) -> None:
    """A key is the card of a city with purple, without which there is no purple cure."""
    state = summary.state
    is_open = not has(state.cured, PURPLE)
    keys: Bits = summary.purple if is_open else 0
    held, unseen = size(keys & summary.held), size(keys & summary.unseen)
    lack: i64 = FAR
    lack_of_spare: i64 = FAR
    for player in state.team:
        if player.hand & keys:
            needed = fewest_cards_needed(state, player, PURPLE)
            lack = min(lack, max(0, needed - size(player.city_cards())))
            spare = summary.fares(player) | player.hand & keys
            lack_of_spare = min(lack_of_spare, max(0, needed - size(spare)))
    idle: Bits = 0
    cured = state.cured & STANDARD_COLOURS
    while cured:
        idle |= CITIES_OF[lowest(cured)]
        cured &= cured - 1
    row.flag("cured", not is_open)
    row.flag("no key can come", is_open and held + unseen == 0)
    row.thermometer("keys held", 2, held)
    row.thermometer("keys unseen", 3, unseen)
    row.put("key drawn soon", unseen * 8 * ONE // (len(state.player_deck) + 4))
    row.put("spent cities with purple", size(summary.purple & state.player_discard) * ONE // 3)
    row.put("key holder near the cure", near(lack))
    row.put("the same with spare cards", near(lack_of_spare))
    row.put("cards of cured colours held", size(idle & summary.held) * ONE // 4)
    row.put("cards held", size(summary.held) * ONE // (4 * summary.seats))
    row.put("cards to spare", summary.cards_to_spare() * ONE // 12)
    row.put("cards to spare below 10", (10 - summary.cards_to_spare()) * ONE // 5)


def describe_habits(row: Rows, habits: Habits) -> None:
    """Each share starts from a guess, which counts as one more turn or infection."""
    turns, infections = habits.turns + 1, habits.infections + 1
    row.put("turns seen", min(habits.turns, 12) * ONE // 8)
    row.put("infections a turn", infections * ONE // turns)
    row.put("draws a turn", (2 * habits.draws + 1) * ONE // turns)
    row.put("sabotages a turn", habits.sabotages * 8 * ONE // turns)
    row.put("infects locally", (2 * habits.local + 1) * ONE // infections)
    row.put("infects spent cities", (4 * habits.in_spent + 1) * ONE // (2 * infections))
    row.put("infects held cities", (4 * habits.in_held + 1) * ONE // infections)
    row.put("infects purple cities", (4 * habits.in_purple + 1) * ONE // (2 * infections))
    row.put("infects far away", (habits.drives_away + 3) * ONE // (3 * infections))
    row.put("stays where he shows", int(min(habits.lure_of_staying, 16.0) * ONE / 8))
