"""The numbers of a training. `settings.toml` explains each."""

import tomllib
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import (
    BaseModel,
    Field,
    NonNegativeInt,
    PositiveFloat,
    PositiveInt,
    ValidationError,
)

from fifthstrain.bots.network.weights import NetworkName
from fifthstrain.game.errors import InvalidInput
from fifthstrain.training.learner import Lesson

FIRST_DECAY = 0.9  # While the teacher plays, the network's own values are worth little.
SHIPPED = Path(__file__).with_name("settings.toml")
Pairing = Literal[
    "cooperative", "self_play", "past_team", "rival_team", "past_terrorist", "tricks", "styles"
]


class TrainingSettings(BaseModel, frozen=True, extra="forbid"):
    start: Path | None
    rival: Path
    games: PositiveInt
    round: PositiveInt
    replay: PositiveInt
    sampled: PositiveInt
    rates: Annotated[dict[NetworkName, tuple[PositiveFloat, PositiveFloat]], Field(min_length=1)]
    weight_decay: Annotated[float, Field(ge=0, le=10)]
    revivals: list[PositiveInt]
    version_every: PositiveInt
    decay: Annotated[float, Field(ge=0, le=1)]
    teacher_games: NonNegativeInt
    handover: PositiveInt
    mix: Annotated[dict[Pairing, PositiveFloat], Field(min_length=1)]

    def lesson_after(self, games: int, network: NetworkName) -> Lesson:
        progress = min(1, games / self.games)
        first, last = self.rates[network]
        decay = self.decay if self.trust_after(games) == 1 else FIRST_DECAY
        return Lesson(first + progress * (last - first), self.weight_decay, decay)

    def trust_after(self, games: int) -> float:
        """In the network, against the rule of thumb."""
        if self.start:
            return 1.0
        return min(1.0, max(0.0, (games - self.teacher_games) / self.handover))


def settings_for(folder: Path) -> TrainingSettings:
    own = folder / SHIPPED.name
    try:
        return TrainingSettings(**read(SHIPPED) | (read(own) if own.exists() else {}))
    except ValidationError as error:
        first = error.errors()[0]
        cause = f"{'.'.join(map(str, first['loc']))}: {first['msg']}"
        raise InvalidInput(f"{own} has a bad setting, {cause}") from None
    except (OSError, ValueError) as error:
        raise InvalidInput(f"{own} cannot be read: {error}") from None


def read(file: Path) -> dict[str, Any]:
    given = tomllib.loads(file.read_text("utf-8"))
    for key in ("start", "rival"):
        if isinstance(name := given.get(key), str):
            given[key] = file.parent / name if name else None
    return given
