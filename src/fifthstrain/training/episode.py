"""A played game, as the learner reads it and a training folder keeps it."""

from dataclasses import dataclass
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from fifthstrain.bots.network.encoder import DISEASE_WIDTH, GAME_WIDTH, SEAT_WIDTH, FeatureEncoder
from fifthstrain.bots.network.model import Floats
from fifthstrain.bots.search.deck_odds import DeckOdds
from fifthstrain.bots.search.node import node_at
from fifthstrain.knowledge import Knowledge
from fifthstrain.rules.board import COLOURS
from fifthstrain.rules.roles import TEAM_SEAT_IDS

Features: TypeAlias = NDArray[np.uint8]
"""A line for each state, with room for every disease and seat. Those that are absent are zero."""

SEATS_AT = COLOURS * DISEASE_WIDTH
GAME_AT = SEATS_AT + len(TEAM_SEAT_IDS) * SEAT_WIDTH
WIDTH = GAME_AT + GAME_WIDTH


@dataclass(frozen=True)
class Episode:
    """A game's states just before each draw and each infection step, and how it ended."""

    states: Features
    result: Floats
    """Its value, and three things that only help to learn: cures, out of cards, overrun."""


def features_of(knowledge: Knowledge) -> Features:
    encoder = FeatureEncoder(DeckOdds(knowledge))
    (diseases, seats, game), _ = encoder.encode([node_at(knowledge.scene)])
    line = (diseases.ljust(SEATS_AT, b"\0") + seats).ljust(GAME_AT, b"\0") + game
    return np.frombuffer(line, np.uint8)


def split(states: Features) -> tuple[Floats, Floats, Floats]:
    """As (disease, state, feature), (seat, state, feature) and (state, feature)."""

    def part(start: int, end: int, width: int) -> Floats:
        block = states[:, start:end].reshape(len(states), -1, width)
        return block.transpose(1, 0, 2).astype(np.float32, order="C")

    game = states[:, GAME_AT:].astype(np.float32)
    return part(0, SEATS_AT, DISEASE_WIDTH), part(SEATS_AT, GAME_AT, SEAT_WIDTH), game
