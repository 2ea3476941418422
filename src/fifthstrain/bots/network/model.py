"""Both sides' evaluation: a small network from features to the log-odds of winning.

One encoder reads every disease, one every seat, one the hunt and one his secrets. Their sums, with
the rows of the game and of the pawns, pass through two more layers. So one network serves every
team size and challenge. The team's evaluation has no row of secrets.

Weights are whole numbers of 1/1024, and activations of 1/256. A float32 then holds every sum up to
64 exactly, which is twice the largest in any matrix product. So it does not matter in which order a
processor adds, and a seed gives the same game everywhere.
"""

from array import array
from collections.abc import Sequence
from functools import cache, cached_property
from importlib.resources import as_file, files
from pathlib import Path

from fifthstrain.bots.core.deck_odds import DeckOdds
from fifthstrain.bots.core.node import Evaluate, Node
from fifthstrain.bots.network.encoder import FEATURES, FeatureEncoder
from fifthstrain.bots.network.matrices import activated, from_features, product, row_sums
from fifthstrain.bots.network.rows import ONE
from fifthstrain.bots.network.weights import (
    ACTIVATION_UNITS,
    ENCODED,
    HE_WINS,
    SHAPES,
    TEAM_WINS,
    WEIGHT_UNITS,
    WholeWeights,
    read_weights,
    short_hash,
)

SHARED_WIDTH = SHAPES["hidden"][0]
NARROWEST = 32  # of a matrix product


class Dense:
    def __init__(self, weights: Sequence[int], scale: float, bias: Sequence[float]) -> None:
        """A power of two scales without loss."""
        self.weights = array("f", [weight * scale / WEIGHT_UNITS for weight in weights]).tobytes()
        self.bias = array("f", bias).tobytes()

    def __call__(self, inputs: bytes) -> bytes:
        return product(inputs, self.weights, self.bias)


class Network:
    def __init__(self, weights: WholeWeights) -> None:
        self.weights = weights

        def plain(name: str, scale: float = 1) -> Dense:
            return Dense(weights[name], scale, [0] * SHAPES[name][1])

        # Scaled so that activations come out as whole numbers.
        self.first = {kind: plain(kind, ACTIVATION_UNITS / ONE) for kind in FEATURES}
        self.second = {kind: plain(layer) for kind, layer in ENCODED.items()}
        bias = [each * ACTIVATION_UNITS / WEIGHT_UNITS for each in weights["bias"]]
        self.hidden = Dense(weights["hidden"], 1, bias)
        units, outputs = SHAPES["out"]
        rows = [weights["out"][unit * outputs :][:outputs] for unit in range(units)]
        widened = [weight for row in rows for weight in [*row, *[0] * (NARROWEST - outputs)]]
        self.out = Dense(widened, 1 / ACTIVATION_UNITS, [0] * NARROWEST)

    def evaluator(self, odds: DeckOdds, secrets: bool = False) -> Evaluate:
        return Evaluator(self, odds, secrets)

    def shares(self, kind: str, rows: bytes) -> bytes:
        """What each row of features adds to the first layer that sees them all."""
        sums = self.first[kind](from_features(rows))
        return self.second[kind](activated(sums)) if kind in ENCODED else sums

    def values(self, summed_shares: bytes, output: int) -> list[float]:
        outputs = self.out(activated(self.hidden(activated(summed_shares))))
        return array("f", outputs)[output::NARROWEST].tolist()

    @cached_property
    def hash(self) -> str:
        """Tells these weights from all others."""
        return short_hash(b"".join(self.weights[name] for name in SHAPES))


class Evaluator:
    """It keeps the share of each distinct row, so a node costs little but a sum."""

    def __init__(self, network: Network, odds: DeckOdds, secrets: bool) -> None:
        self.network = network
        self.encoder = FeatureEncoder(odds, secrets)
        self.output = HE_WINS if secrets else TEAM_WINS
        self.shares = bytearray()

    def __call__(self, nodes: list[Node]) -> list[float]:
        fresh, numbers, per_node = self.encoder.encode(nodes)
        for kind, rows in zip(FEATURES, fresh, strict=True):
            if rows:
                self.shares += self.network.shares(kind, rows)
        summed = row_sums(self.shares, SHARED_WIDTH, numbers, per_node)
        return self.network.values(summed, self.output)


@cache
def network_in(file: Path | None) -> Network:
    """The shipped one for None. A file is read once in a process."""
    if file is not None:
        return Network(read_weights(file))
    with as_file(files("fifthstrain.bots").joinpath("weights.npz")) as shipped:
        return Network(read_weights(shipped))
