"""A stretch of a played game, as the learner reads it and a training folder keeps it."""

from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from fifthstrain.bots.core.deck_odds import DeckOdds
from fifthstrain.bots.core.node import node_at
from fifthstrain.bots.network.encoder import (
    DISEASE_WIDTH,
    GAME_WIDTH,
    PAWNS_WIDTH,
    SEAT_WIDTH,
    FeatureEncoder,
)
from fifthstrain.bots.network.rows import ONE
from fifthstrain.knowledge import Knowledge
from fifthstrain.rules.board import COLOURS
from fifthstrain.rules.roles import TEAM_SEAT_IDS

Floats: TypeAlias = NDArray[np.float32]
Features: TypeAlias = NDArray[np.uint8]
"""A line for each state, with room for every disease and seat. Those that are absent are zero."""

SEATS_AT = COLOURS * DISEASE_WIDTH
GAME_AT = SEATS_AT + len(TEAM_SEAT_IDS) * SEAT_WIDTH
PAWNS_AT = GAME_AT + GAME_WIDTH
WIDTH = PAWNS_AT + PAWNS_WIDTH


@dataclass(frozen=True)
class Episode:
    """The states just before each draw and each infection step, for a few turns."""

    states: Features
    result: Floats | None
    """The game's value, and three things that only help to learn: cures, out of cards, overrun.

    None if the game went on.
    """


Twins: TypeAlias = tuple[Episode, Episode]
"""Two plans for one position, each played on with the same cards to come."""


def features_of(knowledge: Knowledge) -> Features:
    encoder = FeatureEncoder(DeckOdds(knowledge))
    (diseases, seats, game, pawns), _, _ = encoder.encode([node_at(knowledge.scene)])
    line = (diseases.ljust(SEATS_AT, b"\0") + seats).ljust(GAME_AT, b"\0") + game + pawns
    return np.frombuffer(line, np.uint8)


def split(states: Features) -> dict[str, Floats]:
    """By kind, as (row, state, feature)."""

    def part(start: int, end: int, width: int) -> Floats:
        block = states[:, start:end].reshape(len(states), -1, width)
        return np.multiply(block.transpose(1, 0, 2), np.float32(1 / ONE), order="C")

    return {
        "disease": part(0, SEATS_AT, DISEASE_WIDTH),
        "seat": part(SEATS_AT, GAME_AT, SEAT_WIDTH),
        "game": part(GAME_AT, PAWNS_AT, GAME_WIDTH),
        "pawns": part(PAWNS_AT, WIDTH, PAWNS_WIDTH),
    }


def save_twins(file: Path, twins: list[Twins]) -> None:
    episodes = list(chain(*twins))
    ended = [number for number, episode in enumerate(episodes) if episode.result is not None]
    np.savez(
        file,
        states=np.concatenate([episode.states for episode in episodes]),
        ends=np.cumsum([len(episode.states) for episode in episodes]),
        ended=ended,
        results=[episode.result for episode in episodes if episode.result is not None],
    )


def load_twins(file: Path) -> list[Twins]:
    with np.load(file) as stored:
        results = dict(zip(stored["ended"], stored["results"], strict=True))
        parts = np.split(stored["states"], stored["ends"][:-1])
    episodes = [Episode(states, results.get(number)) for number, states in enumerate(parts)]
    return list(zip(episodes[::2], episodes[1::2], strict=True))
