"""A stretch of a played game, as the learner reads it and a training folder keeps it."""

from collections.abc import Collection
from dataclasses import dataclass
from itertools import accumulate, islice
from pathlib import Path
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from fifthstrain.bots.core.deck_odds import DeckOdds
from fifthstrain.bots.core.node import Node
from fifthstrain.bots.network.encoder import KINDS, WIDTHS, FeatureEncoder
from fifthstrain.bots.network.rows import ONE
from fifthstrain.bots.network.weights import NetworkName
from fifthstrain.rules.board import COLOURS
from fifthstrain.rules.roles import TEAM_SEAT_IDS

Floats: TypeAlias = NDArray[np.float32]
Features: TypeAlias = NDArray[np.uint8]
"""A line for each state, with room for every disease and seat. Those that are absent are zero."""

ROOM = {
    kind: WIDTHS[kind] * {"disease": COLOURS, "seat": len(TEAM_SEAT_IDS)}.get(kind, 1)
    for kind in KINDS
}
STARTS = dict(zip(KINDS, accumulate(ROOM.values(), initial=0), strict=False))
WIDTH = sum(ROOM.values())


@dataclass(frozen=True)
class Episode:
    """What one side saw, for a few turns.

    Both have the states just before each draw. In between, the team has those before each
    infection step, and he those at the end of his turns.
    """

    states: Features
    result: Floats | None
    """What the end is worth to that side; and cures, out of cards and overrun, which help to learn.

    None if the game went on.
    """


Siblings: TypeAlias = list[Episode]
"""Several plans for one position, each played on with the same cards to come."""


class Family(NamedTuple):
    network: NetworkName
    """The one that learns from it."""
    siblings: Siblings


def features_of(odds: DeckOdds, node: Node, secrets: bool = False) -> Features:
    rows, _, _ = FeatureEncoder(odds, secrets).encode([node])
    padded = [each.ljust(room, b"\0") for each, room in zip(rows, ROOM.values(), strict=True)]
    return np.frombuffer(b"".join(padded), np.uint8)


def split(states: Features, layers: Collection[str]) -> dict[str, Floats]:
    """The kinds of row that a network of these layers reads, as (row, state, feature)."""

    def part(kind: str) -> Floats:
        block = states[:, STARTS[kind] :][:, : ROOM[kind]].reshape(len(states), -1, WIDTHS[kind])
        return np.multiply(block.transpose(1, 0, 2), np.float32(1 / ONE), order="C")

    return {kind: part(kind) for kind in KINDS if kind in layers}


def save_families(file: Path, families: list[Family]) -> None:
    episodes = [episode for family in families for episode in family.siblings]
    ended = [number for number, episode in enumerate(episodes) if episode.result is not None]
    np.savez(
        file,
        states=np.concatenate([episode.states for episode in episodes]),
        ends=np.cumsum([len(episode.states) for episode in episodes]),
        ended=ended,
        results=[episode.result for episode in episodes if episode.result is not None],
        networks=[family.network for family in families],
        siblings=[len(family.siblings) for family in families],
    )


def load_families(file: Path) -> list[Family]:
    with np.load(file) as stored:
        results = dict(zip(stored["ended"], stored["results"], strict=True))
        parts = np.split(stored["states"], stored["ends"][:-1])
        episodes = (Episode(states, results.get(number)) for number, states in enumerate(parts))
        counts = zip(stored["networks"].tolist(), stored["siblings"], strict=True)
        return [Family(network, list(islice(episodes, count))) for network, count in counts]
