"""Everything on and around the board. A view holds a `State` too, with only what it may know."""

from typing import Final, TypeAlias, final

from mypy_extensions import i64, mypyc_attr

from fifthstrain.rules.bits import Bits, bit, has
from fifthstrain.rules.board import (
    ALL_CITIES,
    CITIES,
    CITY_COLOURS,
    COLOURS,
    NONE,
    PURPLE,
    City,
    Colour,
)
from fifthstrain.rules.cards import ALL_EVENTS, LASTING_EFFECTS, Card
from fifthstrain.rules.facts import FOR_ALL, FOR_TEAM, Audience, Fact
from fifthstrain.rules.rng import Rng
from fifthstrain.rules.roles import BT, Role, Seat
from fifthstrain.rules.schema import Kind

Phase: TypeAlias = i64

HIDE: Final = 0
ACTIONS: Final = 1
EPIDEMIC_WAITS: Final = 2
INTENSIFY: Final = 3
INFECT: Final = 4
TERRORIST: Final = 5
DISCARDING: Final = 6
FORECASTING: Final = 7
REMOVING: Final = 8
OVER: Final = 9
# The steps of a turn. Any other phase interrupts one of them, which then goes on.
TURN_STEPS: Final = (HIDE, ACTIONS, EPIDEMIC_WAITS, INTENSIFY, INFECT, TERRORIST)
PHASE_IDS: Final = [
    "hide",
    "actions",
    "epidemic",
    "intensify",
    "infect",
    "terrorist",
    "discard",
    "forecast",
    "remove",
    "over",
]

ABSENT: Final = 0
FREE: Final = 1
CAPTURED: Final = 2
OUT: Final = 3
STATUS_IDS: Final = ["absent", "free", "captured", "out"]

# Marks that last until the turn ends.
USED_OPS_FLIGHT: Final = 0
USED_RETRIEVE: Final = 1
USED_COLLECT: Final = 2
USED_SAMPLE: Final = 3
WAS_GENERALIST: Final = 4
HOSPITAL_OPEN: Final = 5
RATE_EFFECT_FIRED: Final = 6
USED_FREE_DRIVE: Final = 7
USED_INFECT_LOCAL: Final = 8
USED_INFECT_REMOTE: Final = 9
USED_SABOTAGE: Final = 10
MARK_IDS: Final = [
    "ops-flight",
    "retrieve",
    "collect",
    "sample",
    "generalist",
    "mobile-hospital",
    "rate-effect",
    "free-drive",
    "infect-local",
    "infect-remote",
    "sabotage",
]

CHALLENGE_IDS: Final = ["bio-terrorist", "virulent-strain", "mutation"]
HOUSE_RULE_IDS: Final = [
    "give-only",
    "move-station-anytime",
    "one-cube-per-chain",
    "infect-after-epidemic",
]

FULL: Final = 3
STATIONS: Final = 6
CUBES: Final = 24
PURPLE_CUBES: Final = 12
LAST_OUTBREAK: Final = 8
RATES: Final = b"\2\2\2\3\3\4\4"
BANNED_RATE: Final = 1
NO_SAMPLES: Final = bytes(COLOURS)


@final
@mypyc_attr(serializable=True)
class Variant:
    """The switches that stay as they are for a whole game."""

    def __init__(
        self,
        challenges: list[str],
        house_rules: list[str],
        closed_hands: bool,
        cardboard: bool = False,
    ) -> None:
        self.challenges = [name for name in CHALLENGE_IDS if name in challenges]
        self.house_rules = [name for name in HOUSE_RULE_IDS if name in house_rules]
        self.closed_hands = closed_hands
        self.cardboard = cardboard
        self.bio_terrorist = "bio-terrorist" in challenges
        self.virulent_strain = "virulent-strain" in challenges
        self.mutation = "mutation" in challenges
        self.give_only = "give-only" in house_rules
        self.move_station_anytime = "move-station-anytime" in house_rules
        self.one_cube_per_chain = "one-cube-per-chain" in house_rules
        self.infect_after_epidemic = "infect-after-epidemic" in house_rules
        self.colours: i64 = COLOURS if self.bio_terrorist or self.mutation else len(CITY_COLOURS)
        self.sees_hands: Audience = FOR_TEAM if closed_hands else FOR_ALL
        self.events: Bits = ALL_EVENTS  # those that may be in play, for all that the table knows


@final
@mypyc_attr(serializable=True, acyclic=True)
class Player:
    """A seat's pawn and cards. The terrorist is one, with no role."""

    def __init__(self, role: Role, city: City, hand: Bits = 0) -> None:
        self.role = role
        self.city = city
        self.hand = hand
        self.concealed: i64 = 0  # in a view: how many more cards the hand holds
        self.stored: Card = NONE
        self.samples = NO_SAMPLES

    def city_cards(self) -> Bits:
        return self.hand & ALL_CITIES

    def add_samples(self, colour: Colour, count: i64) -> None:
        samples = bytearray(self.samples)
        samples[colour] += count
        self.samples = bytes(samples)

    def copy(self) -> "Player":
        twin = Player(self.role, self.city, self.hand)
        twin.concealed = self.concealed
        twin.stored = self.stored
        twin.samples = self.samples
        return twin


@final
@mypyc_attr(serializable=True, acyclic=True)
class CubeCounts:
    """The cubes of one colour: the cities with at least 1, 2 and 3. Never changed, so shared."""

    def __init__(self, infected: Bits, crowded: Bits, full: Bits, total: i64) -> None:
        self.infected = infected
        self.crowded = crowded
        self.full = full
        self.total = total

    def count(self, city: City) -> i64:
        return (self.infected >> city & 1) + (self.crowded >> city & 1) + (self.full >> city & 1)

    def copy(self) -> "CubeCounts":
        return CubeCounts(self.infected, self.crowded, self.full, self.total)

    def changed(self, city: City, change: i64) -> "CubeCounts":
        count, here = self.count(city) + change, bit(city)
        return CubeCounts(
            self.infected | here if count >= 1 else self.infected & ~here,
            self.crowded | here if count >= 2 else self.crowded & ~here,
            self.full | here if count >= FULL else self.full & ~here,
            self.total + change,
        )


def cubes_in_box(colour: Colour) -> i64:
    return PURPLE_CUBES if colour == PURPLE else CUBES


def empty_board() -> list[CubeCounts]:
    return [CubeCounts(0, 0, 0, 0)] * COLOURS


@final
@mypyc_attr(serializable=True, acyclic=True)
class State:
    """The board and the decks (top card first) are replaced, never changed: copies share them."""

    def __init__(
        self,
        variant: Variant,
        team: list[Player],
        terrorist: Player,
        board: list[CubeCounts],
        rng: Rng,
    ) -> None:
        self.variant = variant
        self.team = team
        self.terrorist = terrorist
        self.board = board
        self.rng = rng
        self.facts: list[Fact] | None = None  # search leaves it at that, and is told nothing

        self.status: i64 = ABSENT
        self.spotted_in: City = NONE
        # On cardboard, while he is out: how he comes back, should that prove a mistake.
        self.comeback_city: City = NONE
        self.comeback_cards: Bits = 0
        self.stations: Bits = 0
        self.cured: Bits = 0
        self.outbreaks: i64 = 0
        self.epidemics: i64 = 0
        self.epidemics_left: i64 = 0
        self.player_deck: tuple[Card, ...] = ()
        self.player_discard: Bits = 0
        self.infection_deck: tuple[Card, ...] = ()
        self.infection_discard: Bits = 0
        self.strain: Colour = NONE
        self.effects: Bits = 0
        self.lost_cubes: i64 = 0

        self.turn: i64 = 0
        self.active: Seat = 0
        self.step: Phase = ACTIONS
        self.phase: Phase = ACTIONS
        self.to_move: Seat = 0
        self.actions_left: i64 = 0
        self.marks: Bits = 0
        self.treated: tuple[i64, ...] = ()  # places on the board, for Government Interference
        self.just_cured: Colour = NONE
        self.waiting_epidemic: Card = NONE
        self.infections_drawn: i64 = 0
        self.epidemics_reported: i64 = 0  # in this turn, on cardboard
        self.ending = ""

        self.quiet_night = False
        self.ban_until: Seat = NONE
        self.ban_was_stored = False
        self.under_orders: Bits = 0
        # An event that takes several decisions: whose, how many are left, and what they go on from.
        self.open_event: Card = NONE
        self.event_seat: Seat = NONE
        self.event_left: i64 = 0
        self.event_done: i64 = 0
        self.event_colour: Colour = NONE
        self.event_cities: Bits = 0

    def has_him_in_play(self) -> bool:
        return self.status == FREE or self.status == CAPTURED

    def copy(self) -> "State":
        """An independent state that keeps no facts and shares this one's source of shuffles."""
        team = [player.copy() for player in self.team]
        twin = State(self.variant, team, self.terrorist.copy(), self.board, self.rng)
        twin.copy_common_knowledge(self)
        twin.player_deck = self.player_deck
        twin.infection_deck = self.infection_deck
        twin.actions_left = self.actions_left
        twin.marks = self.marks
        twin.comeback_city = self.comeback_city
        return twin

    def copy_common_knowledge(self, source: "State") -> None:
        """Take over the fields that are no secret from anybody. Views start from these."""
        self.status = source.status
        self.spotted_in = source.spotted_in
        self.comeback_cards = source.comeback_cards
        self.stations = source.stations
        self.cured = source.cured
        self.outbreaks = source.outbreaks
        self.epidemics = source.epidemics
        self.epidemics_left = source.epidemics_left
        self.player_discard = source.player_discard
        self.infection_discard = source.infection_discard
        self.strain = source.strain
        self.effects = source.effects
        self.lost_cubes = source.lost_cubes
        self.turn = source.turn
        self.active = source.active
        self.step = source.step
        self.phase = source.phase
        self.to_move = source.to_move
        self.treated = source.treated
        self.just_cured = source.just_cured
        self.waiting_epidemic = source.waiting_epidemic
        self.infections_drawn = source.infections_drawn
        self.epidemics_reported = source.epidemics_reported
        self.ending = source.ending
        self.quiet_night = source.quiet_night
        self.ban_until = source.ban_until
        self.ban_was_stored = source.ban_was_stored
        self.under_orders = source.under_orders
        self.open_event = source.open_event
        self.event_seat = source.event_seat
        self.event_left = source.event_left
        self.event_done = source.event_done
        self.event_colour = source.event_colour
        self.event_cities = source.event_cities

    def tell(
        self,
        kind: Kind,
        cause: str = "",
        audience: Audience = FOR_ALL,
        seat: Seat = NONE,
        other: Seat = NONE,
        city: City = NONE,
        origin: City = NONE,
        colour: Colour = NONE,
        card: Card = NONE,
        role: Role = NONE,
        count: i64 = NONE,
        cards: tuple[Card, ...] = (),
        rule: str = "",
    ) -> None:
        """Takes a fact's fields, so that none is made where nobody listens."""
        if self.facts is not None:
            fact = Fact(kind, cause, audience, seat, other, city, origin, colour, card, role, count,
                        cards, rule)  # fmt: skip
            self.facts.append(fact)

    def player(self, seat: Seat) -> Player:
        return self.terrorist if seat == BT else self.team[seat]

    def city_of(self, role: Role) -> City:
        for player in self.team:
            if player.role == role:
                return player.city
        return NONE

    def pawn_cities(self) -> Bits:
        cities: Bits = 0
        for player in self.team:
            cities |= bit(player.city)
        return cities

    def cubes(self, city: City, colour: Colour) -> i64:
        return self.board[colour].count(city)

    def on_board(self, colour: Colour) -> i64:
        return self.board[colour].total

    def infected(self, colour: Colour) -> Bits:
        return self.board[colour].infected

    def change_cubes(self, city: City, colour: Colour, change: i64) -> None:
        board = self.board.copy()
        board[colour] = board[colour].changed(city, change)
        self.board = board

    def supply(self, colour: Colour) -> i64:
        left: i64 = cubes_in_box(colour) - self.on_board(colour)
        for player in self.team:
            left -= player.samples[colour]
        return left - self.lost_cubes if colour == self.strain else left

    def is_eradicated(self, colour: Colour) -> bool:
        return has(self.cured, colour) and self.on_board(colour) == 0 and self.keeps(colour)

    def keeps(self, colour: Colour) -> bool:
        """Whether the cubes of this colour are here, and not on somebody's cardboard."""
        return colour == PURPLE or not self.variant.cardboard

    def rate(self) -> i64:
        return BANNED_RATE if self.ban_until != NONE else RATES[min(self.epidemics, len(RATES) - 1)]

    def is_marked(self, mark: i64) -> bool:
        return has(self.marks, mark)

    def mark(self, mark: i64) -> None:
        self.marks |= bit(mark)

    def in_force(self, effect: Card) -> bool:
        return self.effects != 0 and has(self.effects, LASTING_EFFECTS.index(effect))

    def put_in_force(self, effect: Card) -> None:
        self.effects |= bit(LASTING_EFFECTS.index(effect))


def place(city: City, colour: Colour) -> i64:
    """One number for the cubes of one colour in one city."""
    return colour * CITIES + city
