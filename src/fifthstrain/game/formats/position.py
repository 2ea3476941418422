"""Positions: the whole truth as JSON, and back. `docs/formats.md` describes the keys."""

from collections.abc import Mapping, Sequence
from typing import Any

from fifthstrain.game import checks, describe
from fifthstrain.game.describe import name_or_none, names
from fifthstrain.game.errors import InvalidInput
from fifthstrain.game.formats.position_names import with_ids
from fifthstrain.game.formats.progress import read_progress, write_progress
from fifthstrain.game.setup import read_variant
from fifthstrain.rules import cards
from fifthstrain.rules.bits import members, pack
from fifthstrain.rules.board import CITY_COLOURS, CITY_IDS, COLOUR_IDS, NONE
from fifthstrain.rules.cards import CARD_IDS
from fifthstrain.rules.rng import SeededRng
from fifthstrain.rules.roles import ROLE_IDS, SEAT_IDS
from fifthstrain.rules.state import (
    CAPTURED,
    CUBES,
    FREE,
    FULL,
    HIDE,
    LAST_OUTBREAK,
    OUT,
    PHASE_IDS,
    STATIONS,
    STATUS_IDS,
    TERRORIST,
    Player,
    State,
    Variant,
    empty_board,
)

VERSION = 1
KEYS = (
    *("challenges", "house_rules", "closed_hands", "team", "terrorist", "cubes", "stations"),
    *("cured", "outbreaks", "epidemics", "player_deck", "player_discard", "infection_deck"),
    *("infection_discard", "strain", "effects", "active", "phase", "actions_left"),
)
OPTIONAL_KEYS = ("version", "progress", "chance", "supply", "eradicated", "spotted", "cardboard")
HAND_IDS = [CARD_IDS[card] for card in cards.HAND_CARDS]


def write_position(state: State, seed: str, shuffles: int) -> dict[str, Any]:
    terrorist = {
        "status": STATUS_IDS[state.status],
        "city": name_or_none(state.terrorist.city, CITY_IDS),
        "hand": names(state.terrorist.hand, CARD_IDS),
    }
    return {
        "version": VERSION,
        "challenges": state.variant.challenges.copy(),
        "house_rules": state.variant.house_rules.copy(),
        "closed_hands": state.variant.closed_hands,
        **({"cardboard": True} if state.variant.cardboard else {}),
        "team": [write_player(player) for player in state.team],
        "terrorist": terrorist if state.variant.bio_terrorist else None,
        "cubes": describe.cubes_of(state),
        "stations": names(state.stations, CITY_IDS),
        "cured": names(state.cured, COLOUR_IDS),
        "outbreaks": state.outbreaks,
        "epidemics": state.epidemics,
        "player_deck": [CARD_IDS[card] for card in state.player_deck],
        "player_discard": names(state.player_discard, CARD_IDS),
        "infection_deck": [CARD_IDS[card] for card in state.infection_deck],
        "infection_discard": names(state.infection_discard, CARD_IDS),
        "strain": name_or_none(state.strain, COLOUR_IDS),
        "effects": describe.effects_in(state),
        "active": SEAT_IDS[state.active],
        "phase": PHASE_IDS[state.phase],
        "actions_left": state.actions_left,
        "progress": write_progress(state),
        "chance": {"seed": seed, "shuffles": shuffles},
        "supply": describe.supply_of(state),
        "eradicated": describe.eradicated_in(state),
        "spotted": state.spotted_in != NONE,
    }


def write_player(player: Player) -> dict[str, Any]:
    return {
        "role": ROLE_IDS[player.role],
        "city": CITY_IDS[player.city],
        "hand": names(player.hand, CARD_IDS),
        "stored": name_or_none(player.stored, CARD_IDS),
        "samples": describe.samples_of(player),
    }


def read_position(position: object, seed: object) -> tuple[State, SeededRng]:
    """The state as it is written down; what is due in it has not happened yet."""
    version = checks.mapping(position, "a position").get("version", VERSION)
    checks.known_version(version, "the position", VERSION)
    data = with_ids(checks.fields(position, "the position", KEYS, OPTIONAL_KEYS))
    seats = checks.sequence(data["team"], "team")
    variant = read_variant(
        data["challenges"],
        data["house_rules"],
        data["closed_hands"],
        data.get("cardboard", False),
        len(seats),
    )
    team = [read_player(seat, name, variant) for seat, name in zip(seats, SEAT_IDS, strict=False)]
    checks.no_repeats([ROLE_IDS[player.role] for player in team], "the team's roles")
    rng = read_rng(data.get("chance"), seed)
    state = State(variant, team, Player(NONE, NONE), empty_board(), rng)
    read_board(state, data)
    read_piles(state, data)
    state.active = checks.one_of(data["active"], "active", SEAT_IDS[: len(team)])
    state.phase = checks.one_of(data["phase"], "phase", PHASE_IDS)
    read_progress(state, data.get("progress"))
    most_actions = 2 if state.step == TERRORIST else 20
    state.actions_left = checks.whole_number(data["actions_left"], "actions_left", 0, most_actions)
    read_terrorist(state, data["terrorist"])
    count_pieces(state)
    if variant.cardboard:
        check_cardboard(state)
    return state, rng


def read_rng(data: object, seed: object) -> SeededRng:
    if data is None:
        return SeededRng(checks.seed_text(seed))
    rng = checks.fields(data, "chance", ("seed", "shuffles"))
    shuffles = checks.whole_number(rng["shuffles"], "chance.shuffles", 0, checks.HIGHEST_COUNT)
    return SeededRng(checks.seed_text(rng["seed"]), shuffles)


def read_player(data: object, seat: str, variant: Variant) -> Player:
    entry = checks.fields(data, seat, ("role", "city", "hand", "stored", "samples"))
    hand = checks.some_of(entry["hand"], f"{seat}'s hand", HAND_IDS)
    player = Player(
        checks.one_of(entry["role"], f"{seat}'s role", ROLE_IDS),
        checks.one_of(entry["city"], f"{seat}'s city", CITY_IDS),
        pack([cards.HAND_CARDS[place] for place in hand]),
    )
    if entry["stored"] is not None:
        events = members(cards.ALL_EVENTS)
        player.stored = checks.member_of(
            entry["stored"], f"{seat}'s stored event", events, CARD_IDS
        )
    for colour, count in read_counts(entry["samples"], f"{seat}'s samples", variant, CUBES):
        player.add_samples(colour, count)
    return player


def read_counts(data: object, what: str, variant: Variant, most: int) -> list[tuple[int, int]]:
    return [
        (
            checks.one_of(colour, f"a colour of {what}", COLOUR_IDS[: variant.colours]),
            checks.whole_number(count, f"the count of {what}", 0, most),
        )
        for colour, count in checks.mapping(data, what).items()
    ]


def read_board(state: State, data: Mapping[str, Any]) -> None:
    variant = state.variant
    for name, counts in checks.mapping(data["cubes"], "cubes").items():
        city = checks.one_of(name, "a city with cubes", CITY_IDS)
        for colour, count in read_counts(counts, f"the cubes in {name}", variant, FULL):
            state.change_cubes(city, colour, count)
    stations = checks.some_of(data["stations"], "stations", CITY_IDS)
    checks.whole_number(len(stations), "the number of stations", 0, STATIONS)
    state.stations = pack(stations)
    state.cured = pack(checks.some_of(data["cured"], "cured", COLOUR_IDS[: variant.colours]))
    most = LAST_OUTBREAK + int(state.variant.virulent_strain)  # Slippery Slope counts in twos
    state.outbreaks = checks.whole_number(data["outbreaks"], "outbreaks", 0, most)
    state.epidemics = checks.whole_number(data["epidemics"], "epidemics", 0, checks.HIGHEST_COUNT)
    if data["strain"] is not None:
        state.strain = checks.member_of(data["strain"], "strain", CITY_COLOURS, COLOUR_IDS)
    lasting = [CARD_IDS[card] for card in cards.LASTING_EFFECTS]
    state.effects = pack(checks.some_of(data["effects"], "effects", lasting))
    if (state.effects or state.strain != NONE) and not variant.virulent_strain:
        raise InvalidInput("a strain and its effects need the challenge virulent-strain")


def read_piles(state: State, data: Mapping[str, Any]) -> None:
    player_ids, infection_ids = [*HAND_IDS, "epidemic"], CITY_IDS.copy()
    if state.variant.virulent_strain:
        player_ids += [CARD_IDS[card] for card in cards.VIRULENT_EPIDEMICS]
    if state.variant.mutation:
        player_ids += [CARD_IDS[card] for card in cards.MUTATION_EVENTS]
        infection_ids += names(cards.MUTATION_CARDS, CARD_IDS)

    def pile(key: str, allowed: Sequence[str]) -> list[int]:
        listed = checks.sequence(data[key], key)
        checks.whole_number(len(listed), f"the number of cards in {key}", 0, 100)
        checks.each_of(listed, f"a card in {key}", allowed)
        checks.no_repeats([card for card in listed if card != "epidemic"], key)
        return checks.each_of(listed, f"a card in {key}", CARD_IDS)

    state.player_deck = tuple(pile("player_deck", player_ids))
    state.player_discard = pack(pile("player_discard", HAND_IDS))
    state.infection_deck = tuple(pile("infection_deck", infection_ids))
    state.infection_discard = pack(pile("infection_discard", infection_ids))
    state.epidemics_left = sum(map(cards.is_epidemic, state.player_deck))


def read_terrorist(state: State, data: object) -> None:
    if not state.variant.bio_terrorist:
        if data is not None or state.step in (HIDE, TERRORIST):
            raise InvalidInput("the terrorist and his phases need the challenge bio-terrorist")
        return
    entry = checks.fields(data, "terrorist", ("status", "city", "hand"))
    state.status = checks.member_of(
        entry["status"], "his status", (FREE, CAPTURED, OUT), STATUS_IDS
    )
    state.terrorist.hand = pack(checks.some_of(entry["hand"], "his hand", CITY_IDS))
    if state.step == HIDE and entry["status"] == "captured":
        raise InvalidInput("the terrorist cannot be captured in phase hide")
    if state.status == FREE and state.step != HIDE:
        city = state.terrorist.city = checks.one_of(entry["city"], "his city", CITY_IDS)
        state.spotted_in = city if city in members(state.pawn_cities()) else NONE
    elif entry["city"] is not None:
        raise InvalidInput("the terrorist's city must be null in phase hide and unless he is free")


def check_cardboard(state: State) -> None:
    holds_cards = any(player.hand or player.stored != NONE for player in state.team)
    if holds_cards or state.player_deck or state.player_discard or state.waiting_epidemic != NONE:
        raise InvalidInput("on cardboard the table keeps the player cards, so none may be listed")
    if any(state.supply(colour) != CUBES for colour in CITY_COLOURS):
        raise InvalidInput("on cardboard the table keeps all cubes and samples but the purple ones")
    if state.open_event not in (NONE, cards.FORECAST):
        raise InvalidInput("on cardboard the only event that stays open is forecast")


def count_pieces(state: State) -> None:
    player_cards = [*state.player_deck, *members(state.player_discard), state.waiting_epidemic]
    player_cards += [card for card in cards.LASTING_EFFECTS if state.in_force(card)]
    for player in state.team:
        player_cards += [*members(player.hand), player.stored]
    if state.ban_until != NONE:
        player_cards.append(cards.COMMERCIAL_TRAVEL_BAN)
    unique = [CARD_IDS[card] for card in player_cards if card not in (NONE, cards.EPIDEMIC)]
    checks.no_repeats(unique, "the player cards")
    off_deck = members(state.infection_discard) + members(state.terrorist.hand)
    infection_cards = [CARD_IDS[card] for card in (*state.infection_deck, *off_deck)]
    checks.no_repeats(infection_cards, "the infection cards")
    for colour, left in describe.supply_of(state).items():
        if left < 0:
            raise InvalidInput(f"the position uses {-left} more {colour} cubes than there are")
