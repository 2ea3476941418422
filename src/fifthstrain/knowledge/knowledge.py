"""All that one side can work out, kept up to date fact by fact."""

import secrets
from typing import Any, final

from fifthstrain.game.checks import seed_text
from fifthstrain.game.describe import names
from fifthstrain.game.game import Game
from fifthstrain.game.history import NO_HISTORY
from fifthstrain.game.view import View
from fifthstrain.knowledge.chances import Chances
from fifthstrain.knowledge.closed_hands import deal_known_cards, possible_holders
from fifthstrain.knowledge.counter import his_actions_first, infection_chances, odds_of_his_draws
from fifthstrain.knowledge.habits import Habits
from fifthstrain.knowledge.layers import InfectionDeck
from fifthstrain.knowledge.memory import Memory, blank_memory
from fifthstrain.knowledge.piles import epidemic_chance, piles_left
from fifthstrain.knowledge.schema import KnowledgeJson
from fifthstrain.knowledge.spots import Spot
from fifthstrain.knowledge.worlds import (
    chance_of_unseen,
    deal_infection_cards,
    deal_player_cards,
    place_terrorist,
)
from fifthstrain.rules.bits import Bits
from fifthstrain.rules.board import CITIES, NONE, City
from fifthstrain.rules.cards import CARD_IDS
from fifthstrain.rules.facts import FOR_TEAM, common_length
from fifthstrain.rules.rng import QuickRng, SeededRng
from fifthstrain.rules.state import HIDE, OVER, TERRORIST, State


@final
class Knowledge:
    """Follows the views of one side. It copes by itself with an undo or a new game."""

    def __init__(self, view: View, memory: Memory | None = None) -> None:
        self.view = view
        self.scene = view.scene
        self.memory = memory or blank_memory(view.opening)
        self._catch_up()

    def __reduce__(self) -> tuple[type, tuple[View]]:
        return Knowledge, (self.view,)

    @property
    def infection_deck(self) -> InfectionDeck:
        return self.memory.infection_deck

    @property
    def habits(self) -> Habits:
        return self.memory.whereabouts.habits

    def follow(self, view: View) -> "Knowledge":
        """Catch up with a later view, which is cheaper than starting anew."""
        known, self.view, self.scene = self.view, view, view.scene
        if view.side != known.side or not look_alike(view.opening, known.opening):
            self.memory = blank_memory(view.opening)
        elif (news := view.history.since(known.history)) is not None:
            for fact in news:
                self.memory.learn(fact)
        else:
            self.memory = self.memory.back_to(common_length(view.facts, known.facts))
        self._catch_up()
        return self

    def _catch_up(self) -> None:
        if self.memory.count < self.view.history.length:
            for fact in self.view.facts[self.memory.count :]:
                self.memory.learn(fact)

    def copy(self) -> "Knowledge":
        return Knowledge(self.view, self.memory.copy())

    def imagine(self, world: State) -> "Knowledge":
        """What the team would know after the facts that an imagined world has collected.

        It starts from this side's knowledge of the deck, so the terrorist's idea of the team's
        knowledge is only as good as his own.
        """
        view, memory = self.view, self.memory.copy()
        for fact in world.facts or []:
            if fact.audience & FOR_TEAM:
                memory.learn(fact)
        return Knowledge(View(view.seat, world, (), view.opening, view.dealt, NO_HISTORY), memory)

    def could_be(self) -> list[float]:
        """The likelihood of each city, to the best of public knowledge."""
        return [spot.likelihood for spot in self.spots()] or [0.0] * CITIES

    def spots(self) -> list[Spot]:
        """The cities with those likelihoods. Empty before he hides, and without him."""
        if self.scene.step == HIDE or not self.scene.variant.bio_terrorist:
            return []
        return self.memory.whereabouts.weighed(self.may_have_driven())

    def may_have_driven(self) -> bool:
        """Since he was last heard of. On cardboard, a loss can cut his turn short."""
        scene = self.scene
        is_cut_short = scene.variant.cardboard and scene.phase == OVER and scene.step == TERRORIST
        return scene.phase == TERRORIST or is_cut_short

    def infections_per_turn(self) -> float:
        """How often he infects per turn, starting from a guess of once."""
        turns = int(self.scene.turn - self.view.opening.turn)
        return int(self.habits.infections + 1) / max(1, turns)

    def certain_city(self) -> City:
        """Where he must be, or NONE."""
        possible = [city for city, likelihood in enumerate(self.could_be()) if likelihood > 0]
        return possible[0] if len(possible) == 1 else NONE

    def is_public(self) -> bool:
        """Whether a spectator could know all this about the team's hands and the decks."""
        peeked = [layer for layer in self.infection_deck.layers if layer.peeked]
        return not peeked and not self.scene.variant.closed_hands

    def piles(self) -> list[tuple[int, int]]:
        return piles_left(self.view.opening, self.view.dealt, self.scene)

    def epidemic_chance(self, draws: int = 1) -> float:
        """Within that many draws of two player cards."""
        return epidemic_chance(self.piles(), 2 * draws)

    def chance_of_events(self, events: Bits) -> float:
        """That one of these is among the player cards that this side has not seen."""
        return chance_of_unseen(self.scene, self.memory.gone, events)

    def next_infections(self) -> list[float]:
        """For each infection card, its chance in the coming infection step, barring an epidemic."""
        return self.infection_chances().by_card()

    def infection_chances(self) -> Chances:
        his_draws = odds_of_his_draws(self.habits, self.his_actions_first())
        return infection_chances(self.infection_deck, self.scene, his_draws)

    def his_actions_first(self) -> int:
        return his_actions_first(self.scene, self.memory.whereabouts.actions_seen)

    def sample_world(self, rng: QuickRng) -> State:
        """The rules run on it as on the truth, and shuffle with `rng`."""
        world = self.scene.copy()
        world.rng = rng
        deal_infection_cards(world, self.infection_deck, rng)
        if world.variant.closed_hands and self.view.side != "team":
            deal_known_cards(world.team, list(possible_holders(self.view).items()), rng)
        deal_player_cards(world, self.memory.gone, self.piles(), rng)
        place_terrorist(world, self.view, self.memory.whereabouts, self.may_have_driven(), rng)
        return world

    def sample_decks(self, rng: QuickRng) -> State:
        """Enough of a world for the team's draw and infection step, where the hands are known."""
        world = self.scene.copy()
        deal_infection_cards(world, self.infection_deck, rng)
        deal_player_cards(world, self.memory.gone, self.piles(), rng)
        return world

    def sample(self, seed: Any = None) -> Game:
        """A game that gives this seat the same view, with all that it has not seen dealt anew.

        This side remembers its past in it. For the other side, it begins at this moment.
        """

        text = seed_text(secrets.randbits(128) if seed is None else seed)
        return Game(self.sample_world(QuickRng(text)), SeededRng(text), None, self.view)

    def summary(self) -> KnowledgeJson:
        """Where he could be, what he may hold, and the odds of the next cards, ready for JSON."""
        return {
            "could_be": by_card(self.could_be()),
            "epidemic_chance": round(self.epidemic_chance(), 4),
            "next_infections": by_card(self.next_infections()),
            "he_may_draw": self.his_actions_first() > 0,
            "may_hold": names(self.infection_deck.may_hold() | self.scene.terrorist.hand, CARD_IDS),
        }


def look_alike(one: State, other: State) -> bool:
    """In all that knowledge starts from. Views that were pickled share no objects."""
    return one is other or outline(one) == outline(other)


def outline(state: State) -> list[object]:
    him, pawns = state.terrorist, [player.city for player in state.team]
    deck = [state.infection_discard, len(state.infection_deck), state.variant.mutation]
    return [pawns, deck, state.status, state.spotted_in, him.hand, him.concealed]


def by_card(chances: list[float]) -> dict[str, float]:
    """Rounded, but never down to zero."""
    return {
        CARD_IDS[card]: max(round(chance * 10_000), 1) / 10_000
        for card, chance in enumerate(chances)
        if chance > 0
    }
