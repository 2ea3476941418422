"""Both sides' evaluation: small networks from features to the log-odds of winning.

One encoder reads every disease, one every seat, one the hunt and one his secrets. Their sums, with
the rows of the game and of the pawns, pass through two more layers. So a network serves every team
size. Only his has the secrets, and the cooperative one has no hunt.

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
    OUTPUTS,
    SHAPES,
    SHARED_WIDTH,
    WEIGHT_UNITS,
    WINS,
    NetworkName,
    Shapes,
    WholeLayers,
    WholeWeights,
    read_weights,
    short_hash,
)
from fifthstrain.rules.state import Variant

NARROWEST = 32  # of a matrix product


class Dense:
    def __init__(self, weights: Sequence[int], scale: float, bias: Sequence[float]) -> None:
        """A power of two scales without loss."""
        self.weights = array("f", [weight * scale / WEIGHT_UNITS for weight in weights]).tobytes()
        self.bias = array("f", bias).tobytes()

    def __call__(self, inputs: bytes) -> bytes:
        return product(inputs, self.weights, self.bias)


class Network:
    def __init__(self, layers: WholeLayers, shapes: Shapes) -> None:
        def plain(name: str, scale: float = 1) -> Dense:
            return Dense(layers[name], scale, [0] * shapes[name][1])

        # Scaled so that activations come out as whole numbers.
        kinds = [kind for kind in FEATURES if kind in layers]
        self.first = {kind: plain(kind, ACTIVATION_UNITS / ONE) for kind in kinds}
        self.second = {kind: plain(ENCODED[kind]) for kind in kinds if kind in ENCODED}
        bias = [each * ACTIVATION_UNITS / WEIGHT_UNITS for each in layers["bias"]]
        self.hidden = Dense(layers["hidden"], 1, bias)
        wins = layers["out"][WINS::OUTPUTS]
        widened = [each for weight in wins for each in [weight, *[0] * (NARROWEST - 1)]]
        self.out = Dense(widened, 1 / ACTIVATION_UNITS, [0] * NARROWEST)

    def shares(self, kind: str, rows: bytes) -> bytes:
        """What each row of features adds to the first layer that sees them all."""
        sums = self.first[kind](from_features(rows))
        return self.second[kind](activated(sums)) if kind in ENCODED else sums

    def values(self, summed_shares: bytes) -> list[float]:
        outputs = self.out(activated(self.hidden(activated(summed_shares))))
        return array("f", outputs)[::NARROWEST].tolist()


class Evaluator:
    """It keeps the share of each distinct row, so a node costs little but a sum."""

    def __init__(self, network: Network, encoder: FeatureEncoder) -> None:
        self.network, self.encoder = network, encoder
        self.shares = bytearray()

    def __call__(self, nodes: list[Node]) -> list[float]:
        fresh, numbers, per_node = self.encoder.encode(nodes)
        for kind, rows in zip(FEATURES, fresh, strict=True):
            if rows:
                self.shares += self.network.shares(kind, rows)
        return self.network.values(row_sums(self.shares, SHARED_WIDTH, numbers, per_node))


class Networks:
    """Those of one file of weights."""

    def __init__(self, weights: WholeWeights) -> None:
        self.weights = weights
        # All at once: made ready on demand, one would lengthen a thought whose length is a secret.
        self.by_name = {name: Network(weights[name], shapes) for name, shapes in SHAPES.items()}

    def evaluator(self, odds: DeckOdds, secrets: bool = False) -> Evaluate:
        network = self.by_name[network_for(odds.variant, secrets)]
        return Evaluator(network, FeatureEncoder(odds, secrets))

    @cached_property
    def hash(self) -> str:
        """Tells these weights from all others."""
        layers = (self.weights[network][name] for network in SHAPES for name in SHAPES[network])
        return short_hash(b"".join(layers))


def network_for(variant: Variant, secrets: bool) -> NetworkName:
    """The team keeps its own when he is out, for one search cannot compare the values of two."""
    return "terrorist" if secrets else "team" if variant.bio_terrorist else "cooperative"


@cache
def networks_in(file: Path | None) -> Networks:
    """The shipped ones for None. A file is read once in a process."""
    if file is not None:
        return Networks(read_weights(file))
    with as_file(files("fifthstrain.bots").joinpath("weights.npz")) as shipped:
        return Networks(read_weights(shipped))
