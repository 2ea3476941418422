"""A state as the network sees it: a row for each disease, one for each seat, one for the game.

Features are bytes, and ONE stands for 1.0. Each row starts with those that the rule of thumb in
`training/teacher.py` weighs. Any change here needs new weights.
"""

from typing import Final, final

from mypy_extensions import i64

from fifthstrain.bots.search.outlook import CERTAIN, Outlook
from fifthstrain.rules.bits import Bits, bit, has, lowest, members, size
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
from fifthstrain.rules.cures import cards_for, fewest_cards_needed
from fifthstrain.rules.events import events_of
from fifthstrain.rules.hands import hand_limit, hand_size
from fifthstrain.rules.roles import (
    DISPATCHER,
    EPIDEMIOLOGIST,
    MEDIC,
    QUARANTINE_SPECIALIST,
    RESEARCHER,
    ROLES,
    Seat,
)
from fifthstrain.rules.state import CAPTURED, FREE, Player, State

ONE: Final = 32
DISEASE_WIDTH: Final = 48
SEAT_WIDTH: Final = 40
GAME_WIDTH: Final = 72
SEATS_AT: Final = 5 * DISEASE_WIDTH
GAME_AT: Final = SEATS_AT + 5 * SEAT_WIDTH
WIDTH: Final = GAME_AT + GAME_WIDTH

FAR: Final = 20
_NEARNESS: Final = bytes([round(1.5 * ONE * 0.72**steps) for steps in range(FAR)] + [0] * 60)


def near(steps: i64) -> i64:
    return _NEARNESS[steps]


@final
class Describer:
    """Writes the features of one state after another, and keeps its sums between the rows."""

    def __init__(self, outlook: Outlook, states: int) -> None:
        self.outlook: Final = outlook
        self.features: Final = bytearray(states * WIDTH)
        self.start: i64 = 0
        self.at: i64 = 0
        self.to_station = b""
        self.triples: Bits = 0
        self.pairs: Bits = 0
        self.purple: Bits = 0
        self.outbreak_risk: i64 = 0
        self.lacking: i64 = 0
        self.cures: i64 = 0

    def put(self, value: i64) -> None:
        if value > 0:
            self.features[self.at] = min(value, 255)
        self.at += 1

    def flag(self, is_set: bool) -> None:
        self.put(ONE if is_set else 0)

    def flags(self, bits: Bits, count: i64) -> None:
        while bits:
            self.features[self.at + lowest(bits)] = ONE
            bits &= bits - 1
        self.at += count

    def at_least(self, value: i64, count: i64) -> None:
        """Flags for 1, 2, ... `count`."""
        self.flags(bit(max(0, min(value, count))) - 1, count)

    def travel(self, origin: City, destination: City) -> i64:
        """Actions by road and shuttle."""
        to_station: i64 = self.to_station[origin]
        from_station: i64 = self.to_station[destination]
        return min(distance(origin, destination), to_station + 1 + from_station)

    def describe(self, state: State) -> None:
        self.to_station = self.outlook.to_station(state.stations)
        self.triples = self.pairs = self.purple = 0
        self.outbreak_risk = self.lacking = 0
        self.cures = size(state.cured)
        now = self.outlook.now(state)
        colour: Colour
        for colour in range(state.variant.colours):
            self.at = self.start + colour * DISEASE_WIDTH
            self.describe_cubes(state, colour, now)
            if not has(state.cured, colour):
                self.describe_cure(state, colour)
        seats: i64 = len(state.team)
        wait: i64
        for wait in range(seats):
            self.at = self.start + SEATS_AT + wait * SEAT_WIDTH
            self.describe_seat(state, seat_after(state, wait), wait)
        self.at = self.start + GAME_AT
        self.describe_game(state)
        self.start += WIDTH

    def describe_cubes(self, state: State, colour: Colour, now: bytes) -> None:
        soon = self.outlook.soon
        infected = state.infected(colour)
        drawable = infected & cards_for(colour)
        unshielded = ~shielded(state, colour)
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
            chance_now: i64 = now[city] if has(drawable & unshielded, city) else 0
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
        self.triples |= triples
        self.pairs |= pairs
        self.outbreak_risk += now_3
        if colour == PURPLE:
            self.purple = infected
        supply = state.supply(colour)

        self.flag(has(state.cured, colour))
        self.put(state.on_board(colour) * ONE // 6)
        self.put(size(triples) * ONE * 3 // 4)
        self.put(soon_3 // 2)
        self.put((9 - supply) * ONE // 3)
        self.flag(colour == PURPLE)
        self.flag(colour != PURPLE)
        self.flag(state.is_eradicated(colour))
        self.flag(colour == state.strain)
        self.put((4 - supply) * ONE // 2)
        self.put(size(pairs) * ONE // 2)
        self.put(size(infected) * ONE // 4)
        self.put(size(infected & ~unshielded) * ONE // 2)
        self.put(now_3)
        self.put(now_2)
        self.put(soon_2 // 2)
        self.put(soon_1 // 3)
        self.put(chains * ONE // 3)
        self.put(size(drawable & self.outlook.bottom) * ONE // 2)
        self.put(len(state.player_deck) * ONE // 32)
        self.put(self.cures * ONE // 2)
        self.put(state.outbreaks * ONE // 4)

    def lack(self, state: State, player: Player, colour: Colour) -> i64:
        """The cards that this seat is short of a cure."""
        lack = fewest_cards_needed(state, player, colour) - size(player.hand & cards_for(colour))
        if colour == PURPLE and not player.hand & self.purple:
            return max(lack, 0) + 2
        return max(lack, 0)

    def describe_cure(self, state: State, colour: Colour) -> None:
        holder = state.team[0]
        lack: i64 = FAR
        next_lack: i64 = FAR
        holder_wait: i64 = 0
        held: Bits = 0
        samples: i64 = 0
        wait: i64
        for wait in range(len(state.team)):
            player = state.team[seat_after(state, wait)]
            short = self.lack(state, player, colour)
            held |= player.hand
            samples += player.samples[colour]
            if short < lack:
                holder, holder_wait, next_lack, lack = player, wait, lack, short
            else:
                next_lack = min(next_lack, short)
        self.lacking += lack
        wanted = self.purple if colour == PURPLE else CITIES_OF[colour]
        unseen = size(wanted & ~held & ~state.player_discard)
        to_station: i64 = self.to_station[holder.city]

        self.put((6 - lack) * ONE // 3)
        self.put(near(to_station) if lack == 0 else 0)
        self.describe_meetings(state, holder, wanted, lack)
        self.at_least(5 - lack, 5)
        self.flag(lack == 0 and to_station <= 3)
        self.put((6 - next_lack) * ONE // 3)
        self.put(near(to_station))
        self.put(near(2 * holder_wait))
        self.put(size(held & wanted) * ONE // 3)
        self.put(unseen * ONE // 6)
        self.put((lack + 4 - unseen - size(held & wanted & ~holder.hand)) * ONE // 2)
        self.put((hand_size(holder) + 3 - hand_limit(holder)) * ONE // 2)
        self.put(min(samples, 3) * ONE // 2)
        self.put(size(holder.hand & wanted) * ONE // 3)

    def describe_meetings(self, state: State, holder: Player, wanted: Bits, lack: i64) -> None:
        """How near the others are to passing the holder a card that he wants."""
        best: i64 = FAR
        second: i64 = FAR
        holder_steps: i64 = FAR
        giver_steps: i64 = FAR
        loose: i64 = 0
        loose_steps: i64 = FAR
        for giver in state.team:
            cards = giver.hand & wanted if lack and giver is not holder else 0
            anywhere = giver.role == RESEARCHER or holder.role == EPIDEMIOLOGIST
            if anywhere and cards:
                loose += size(cards)
                loose_steps = min(loose_steps, self.travel(holder.city, giver.city))
            while cards:
                city = giver.city if anywhere else lowest(cards)
                cards &= cards - 1
                his, hers = self.travel(holder.city, city), self.travel(giver.city, city)
                if holder.role == DISPATCHER or giver.role == DISPATCHER:
                    his, hers = min(his, hers + 1), min(hers, his + 1)
                if his + hers < best:
                    second, best, holder_steps, giver_steps = best, his + hers, his, hers
                else:
                    second = min(second, his + hers)
        self.put(near(best))
        self.put(near(best) if lack == 1 else 0)
        self.put(near(second) if lack > 1 else 0)
        self.flag(best == 0)
        self.flag(holder_steps == 0 and giver_steps <= 3)
        self.flag(giver_steps == 0 and holder_steps <= 3)
        self.flag(holder_steps <= 4 and giver_steps <= 3)
        self.put(min(loose, lack) * ONE // 2)
        self.put(near(loose_steps) if loose >= lack else 0)

    def describe_seat(self, state: State, seat: Seat, wait: i64) -> None:
        player = state.team[seat]
        here = player.city
        danger: i64 = 0
        purple: i64 = 0
        to_triple: i64 = FAR
        to_purple: i64 = FAR
        cities = self.triples | self.pairs | self.purple
        while cities:
            city = lowest(cities)
            cities &= cities - 1
            steps = self.travel(here, city)
            threat: i64 = self.outlook.soon[city]
            if has(self.triples, city):
                to_triple = min(to_triple, steps)
                danger += near(steps) * (threat + CERTAIN // 4) * 3
            elif has(self.pairs, city):
                danger += near(steps) * (threat + CERTAIN // 4)
            if has(self.purple, city):
                to_purple = min(to_purple, steps)
                purple += near(steps) * state.cubes(city, PURPLE)
        to_mate: i64 = FAR
        for mate in state.team:
            if mate is not player:
                to_mate = min(to_mate, self.travel(here, mate.city))
        useful: Bits = 0
        most: i64 = 0
        cubes_here: i64 = 0
        colour: Colour
        for colour in range(4):
            cubes_here += state.cubes(here, colour)
            if not has(state.cured, colour):
                useful |= player.hand & CITIES_OF[colour]
                most = max(most, size(player.hand & CITIES_OF[colour]))
        to_station: i64 = self.to_station[here]

        self.put(danger // (3 * CERTAIN))
        self.put(purple // 2)
        self.put(size(useful) * ONE // 4)
        self.flag(True)
        self.flag(wait == 0)
        self.flag(seat == state.active)
        self.put(near(2 * wait))
        self.flags(bit(player.role), ROLES)
        self.put(size(player.city_cards() & ~useful) * ONE // 2)
        self.put(most * ONE // 3)
        self.put((hand_size(player) + 2 - hand_limit(player)) * ONE // 2)
        self.put(size(events_of(player)) * ONE // 2)
        self.put(near(to_station))
        self.flag(to_station == 0)
        self.flag(has(player.hand, here))
        self.flag(has(state.player_discard, here) and not has(state.cured, COLOUR_OF[here]))
        self.put(cubes_here * ONE // 2)
        self.put(near(to_triple))
        self.put(near(to_purple))
        self.put(near(to_mate))
        self.flag(to_mate == 0)
        self.put(size(player.hand & self.triples) * ONE)
        self.put(size(player.hand & self.purple) * ONE)
        self.put(size(LINKED[here]) * ONE // 4)
        self.put(self.outlook.suspicion[here] if state.status == FREE else 0)
        self.put(self.cures * ONE // 2)
        self.put(len(state.player_deck) * ONE // 32)
        self.flag(state.status == FREE or state.status == CAPTURED)

    def describe_game(self, state: State) -> None:
        outlook, variant = self.outlook, state.variant
        turns: i64 = len(state.player_deck) // 2 + int(outlook.has_drawn)
        seats: i64 = len(state.team)
        events: Bits = 0
        for player in state.team:
            events |= events_of(player)
        ban: i64 = 0
        if state.ban_until != NONE:
            ban = (state.ban_until - state.active - 1) % seats + 1

        self.put(outlook.to_station(state.stations)[CITIES])
        self.put(size(events) * ONE // 2)
        self.put(self.outbreak_risk)
        self.flag(state.status == CAPTURED)
        self.flag(True)
        self.flag(outlook.has_drawn)
        self.flags(bit(seats - 2), 4)
        self.put(state.outbreaks * ONE // 4)
        self.at_least(state.outbreaks - 2, 5)
        self.put(self.outbreak_risk if state.outbreaks >= 6 else 0)
        self.put(turns * ONE // 12)
        self.put((10 - turns) * ONE // 5)
        self.at_least(5 - turns, 5)
        self.put(state.epidemics_left * ONE // 3)
        self.put(state.epidemics * ONE // 3)
        self.put((state.rate() - 1) * ONE // 2)
        self.put(int(outlook.epidemic_within[1] * 2 * ONE))
        self.put(int(outlook.epidemic_within[2] * ONE))
        self.put(int(outlook.epidemic_within[4] * ONE))
        self.put(size(state.infection_discard) * ONE // 10)
        self.at_least(self.cures, 4)
        self.put(self.lacking * ONE // 8)
        self.put(min(96, self.lacking * ONE // (turns + 1)))
        self.put(size(state.stations) * ONE // 3)
        self.flag(state.quiet_night)
        self.put(ban * ONE // 2)
        self.flags(events >> CITIES, 13)
        self.flag(state.status == FREE)
        self.flag(state.spotted_in != NONE)
        self.put(hand_size(state.terrorist) * ONE // 2 if state.status == FREE else 0)
        self.flag(variant.mutation)
        self.flag(variant.virulent_strain)
        self.flags(state.effects, 5)
        self.flag(variant.give_only)
        self.flag(variant.infect_after_epidemic)
        self.put(size(self.triples) * ONE // 3)
        if state.status == FREE or state.status == CAPTURED:
            self.describe_hunt(state, turns)

    def describe_hunt(self, state: State, turns: i64) -> None:
        """How hard he is playing, and how far the team is from wiping purple out."""
        above: i64 = int((self.outlook.zeal - 1) * 2 * ONE)
        tour: i64 = 0
        reached = state.pawn_cities()
        for city in members(self.purple):
            steps: i64 = FAR
            others = reached
            while others:
                steps = min(steps, self.travel(city, lowest(others)))
                others &= others - 1
            tour += steps + 1
            reached |= bit(city)
        self.put(above)
        self.put(-above)
        self.put(-above * turns // 16)
        self.put(tour * ONE // 12)
        self.put(near(min(FAR, tour // 2)) if has(state.cured, PURPLE) else 0)
        self.put(near(min(FAR, tour // 2)) if size(state.cured & STANDARD_COLOURS) >= 3 else 0)


def seat_after(state: State, wait: i64) -> Seat:
    seat = state.active + 1 + wait
    return seat if seat < len(state.team) else seat - len(state.team)


def shielded(state: State, colour: Colour) -> Bits:
    cities: Bits = 0
    for player in state.team:
        if player.role == QUARANTINE_SPECIALIST:
            cities |= bit(player.city) | LINKED[player.city]
        elif player.role == MEDIC and has(state.cured, colour):
            cities |= bit(player.city)
    return cities
