"""Drawing a possible world: a whole state that fits what a side has seen."""

from math import comb

from fifthstrain.game.view import View
from fifthstrain.knowledge.layers import InfectionDeck
from fifthstrain.knowledge.whereabouts import Whereabouts
from fifthstrain.rules.bits import Bits, bit, members, pack, size
from fifthstrain.rules.board import ALL_CITIES, CITIES, NONE
from fifthstrain.rules.cards import (
    ALL_EVENTS,
    COMMERCIAL_TRAVEL_BAN,
    EPIDEMIC,
    LASTING_EFFECTS,
    MUTATION_EVENTS,
    VIRULENT_EPIDEMICS,
    Card,
    goes_to_hand,
)
from fifthstrain.rules.events import events_of
from fifthstrain.rules.rng import QuickRng
from fifthstrain.rules.roles import BT
from fifthstrain.rules.state import (
    FREE,
    HIDE,
    TERRORIST,
    USED_FREE_DRIVE,
    USED_INFECT_LOCAL,
    USED_INFECT_REMOTE,
    USED_SABOTAGE,
    State,
)


def deal_infection_cards(world: State, known: InfectionDeck, rng: QuickRng) -> None:
    deck: list[Card] = []
    for layer in known.layers:
        cards = rng.shuffled(members(layer.cards))
        world.terrorist.hand |= pack(cards[: layer.held])
        deck += cards[layer.held : layer.held + layer.in_deck]
    world.terrorist.concealed = 0
    world.infection_deck = tuple(deck)


def unseen_player_cards(world: State, gone: list[Card]) -> Bits:
    seen = world.player_discard | pack([card for card in gone if goes_to_hand(card)])
    for player in world.team:
        seen |= player.hand | events_of(player)
    if world.ban_until != NONE:
        seen |= bit(COMMERCIAL_TRAVEL_BAN)
    return (ALL_CITIES | world.variant.events) & ~seen


def unseen_mutations(world: State, gone: list[Card]) -> list[Card]:
    if not world.variant.mutation:
        return []
    in_deck = len(world.player_deck) - world.epidemics_left
    return [card for card in MUTATION_EVENTS if card not in gone][:in_deck]


def room_for_unseen(world: State, gone: list[Card]) -> int:
    """How many cities and events lie face down, in the deck and in closed hands."""
    in_deck = len(world.player_deck) - world.epidemics_left - len(unseen_mutations(world, gone))
    return int(in_deck + sum([player.concealed for player in world.team]))


def chance_of_unseen(scene: State, gone: list[Card], events: Bits) -> float:
    unseen = unseen_player_cards(scene, gone)
    candidates = int(size(unseen & ALL_EVENTS))
    picked = min(candidates, max(0, room_for_unseen(scene, gone) - int(size(unseen & ALL_CITIES))))
    return 1 - comb(candidates - int(size(unseen & events)), picked) / comb(candidates, picked)


def deal_player_cards(
    world: State, gone: list[Card], piles: list[tuple[int, int]], rng: QuickRng
) -> None:
    """Every unseen city is in play; events, which were picked unseen, fill what room is left."""
    unseen, mutations = unseen_player_cards(world, gone), unseen_mutations(world, gone)
    room = room_for_unseen(world, gone)
    pool = rng.shuffled(members(unseen & ALL_CITIES))
    pool = rng.shuffled((pool + rng.shuffled(members(unseen & ALL_EVENTS)))[:room])
    for player in world.team:
        player.hand |= pack(pool[: player.concealed])
        pool = pool[player.concealed :]
        player.concealed = 0
    if mutations:
        pool = rng.shuffled(pool + mutations)
    epidemics = unseen_epidemics(world, gone, rng)
    deck: list[Card] = []
    for count, struck in piles:
        deck += rng.shuffled(pool[: count - struck] + epidemics[:struck])
        pool, epidemics = pool[count - struck :], epidemics[struck:]
    world.player_deck = tuple(deck)


def unseen_epidemics(world: State, gone: list[Card], rng: QuickRng) -> list[Card]:
    plain: list[Card] = [EPIDEMIC] * world.epidemics_left
    if not world.variant.virulent_strain:
        return plain
    seen = [*gone, world.waiting_epidemic]
    seen += [card for card in LASTING_EFFECTS if world.in_force(card)]
    unseen = [card for card in VIRULENT_EPIDEMICS if card not in seen]
    return rng.shuffled(unseen) + plain


def place_terrorist(
    world: State, view: View, whereabouts: Whereabouts, may_have_driven: bool, rng: QuickRng
) -> None:
    if view.seat == "bt" or world.step == HIDE:
        return
    if (comeback := whereabouts.comeback) and any(comeback):
        world.comeback_city = rng.weighted(comeback)
    drives = 0
    if world.status == FREE:
        pick = rng.weighted(whereabouts.possibilities(may_have_driven))
        drives, world.terrorist.city = divmod(pick, CITIES)
    if world.step == TERRORIST:
        world.actions_left = 2 - whereabouts.actions_seen - max(0, drives - 1)
        if drives:
            world.mark(USED_FREE_DRIVE)
        mark_secret_actions(world, view)


def mark_secret_actions(world: State, view: View) -> None:
    for fact in reversed(view.facts):
        if fact.kind == "turn" and fact.seat == BT:
            return
        if fact.kind == "sabotage":
            world.mark(USED_SABOTAGE)
        elif fact.kind == "infect":
            world.mark(USED_INFECT_LOCAL if fact.cause == "infect-local" else USED_INFECT_REMOTE)
