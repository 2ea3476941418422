"""How near the team is to a cure: in cards, and in the meetings that would pass them."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from fifthstrain.bots.network.summary import FAR, Summary
from fifthstrain.bots.search.fingerprint import mix
from fifthstrain.bots.search.node import Pawns, city_of
from fifthstrain.rules.bits import Bits, lowest, size
from fifthstrain.rules.board import CITIES_OF, PURPLE, Colour
from fifthstrain.rules.cures import cards_for, fewest_cards_needed
from fifthstrain.rules.hands import hand_limit, hand_size
from fifthstrain.rules.roles import DISPATCHER, EPIDEMIOLOGIST, RESEARCHER, Seat


@final
@mypyc_attr(acyclic=True)
class Cure:
    """The holder is the seat that lacks the fewest cards; among equals, the next to play."""

    def __init__(self, summary: Summary, colour: Colour) -> None:
        state, suitable = summary.state, cards_for(colour)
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
            lack = fewest_cards_needed(state, player, colour) - size(player.hand & suitable)
            lack = max(lack, 0) + (2 if colour == PURPLE and not player.hand & wanted else 0)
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

    def mixed_into(self, key: i64) -> i64:
        key = mix(key, self.wait + (self.lack << 8) + (self.next_lack << 16) + (self.samples << 24))
        return mix(key, self.held + (self.own << 8) + (self.unseen << 16) + (self.crowding << 24))


@final
@mypyc_attr(acyclic=True)
class Meetings:
    """How near the holder is to a station, and the others to passing him a card that he wants."""

    def __init__(self, summary: Summary, cure: Cure, pawns: Pawns) -> None:
        team = summary.state.team
        his_role, his_city = team[cure.holder].role, city_of(pawns, cure.holder)
        self.to_station: Final[i64] = summary.to_station[his_city]
        self.best: i64 = FAR  # the actions of both
        self.second: i64 = FAR
        self.holder_steps: i64 = FAR
        self.giver_steps: i64 = FAR
        self.loose: i64 = 0  # the cards that can be passed in any city
        self.loose_steps: i64 = FAR
        seat: Seat
        for seat in range(summary.seats):
            giver, her_city = team[seat], city_of(pawns, seat)
            cards = giver.hand & cure.wanted if cure.lack and seat != cure.holder else 0
            anywhere = giver.role == RESEARCHER or his_role == EPIDEMIOLOGIST
            if anywhere and cards:
                self.loose += size(cards)
                self.loose_steps = min(self.loose_steps, summary.travel(his_city, her_city))
            while cards:
                city = her_city if anywhere else lowest(cards)
                cards &= cards - 1
                his, hers = summary.travel(his_city, city), summary.travel(her_city, city)
                if his_role == DISPATCHER or giver.role == DISPATCHER:
                    his, hers = min(his, hers + 1), min(hers, his + 1)
                self.second = min(self.second, max(his + hers, self.best))
                if his + hers < self.best:
                    self.best, self.holder_steps, self.giver_steps = his + hers, his, hers

    def mixed_into(self, key: i64) -> i64:
        steps = self.best + (self.second << 8) + (self.holder_steps << 16) + (self.to_station << 24)
        return mix(mix(key, steps), self.loose + (self.loose_steps << 8))
