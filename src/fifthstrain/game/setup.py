"""The choices made before a game."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import Any

from fifthstrain.game import checks
from fifthstrain.game.errors import InvalidInput
from fifthstrain.rules.board import NONE
from fifthstrain.rules.cards import CARD_IDS, EVENT_IDS
from fifthstrain.rules.chance import Chance
from fifthstrain.rules.deal import deal
from fifthstrain.rules.roles import ROLE_IDS, SEAT_IDS
from fifthstrain.rules.state import CHALLENGE_IDS, HOUSE_RULE_IDS, State, Variant


@dataclass(frozen=True, kw_only=True)
class Setup:
    """How a game is set up. A bad choice raises `InvalidInput`.

    >>> Setup(team=3, epidemics=5, roles=["medic", "scientist", "researcher"]).seats
    ('p1', 'p2', 'p3', 'bt')
    """

    team: int = 2
    epidemics: int = 4
    challenges: Sequence[str] = ("bio-terrorist",)
    box: str = "brink"
    roles: Sequence[str | None] | None = None
    """One for each team seat. None, for one seat or for all, means dealt."""
    events: Sequence[str] | None = None
    house_rules: Sequence[str] = ()
    closed_hands: bool = False

    def __post_init__(self) -> None:
        read_variant(self.challenges, self.house_rules, self.closed_hands, self.team)
        checks.whole_number(self.epidemics, "epidemics", 4, 7)
        checks.one_of(self.box, "box", ["brink", "base"])
        if self.roles is not None:
            roles = checks.sequence(self.roles, "roles")
            checks.some_of([role for role in roles if role is not None], "roles", ROLE_IDS)
            if len(roles) != self.team:
                raise InvalidInput(
                    f"a team of {self.team} needs {self.team} roles, not {len(roles)}"
                )
        if self.events is not None:
            checks.some_of(self.events, "events", EVENT_IDS)
        for name in ("challenges", "roles", "events", "house_rules"):
            if (ids := getattr(self, name)) is not None:
                object.__setattr__(self, name, tuple(ids))

    @property
    def seats(self) -> tuple[str, ...]:
        return (*SEAT_IDS[: self.team], *(["bt"] if "bio-terrorist" in self.challenges else []))

    def to_json(self) -> dict[str, Any]:
        return {
            name: list(value) if isinstance(value, tuple) else value
            for name, value in asdict(self).items()
        }

    @classmethod
    def from_json(cls, data: object) -> "Setup":
        return cls(**checks.fields(data, "the set-up", (), cls.__dataclass_fields__))


def read_variant(challenges: Any, house_rules: Any, closed_hands: Any, team: Any) -> Variant:
    checks.some_of(challenges, "challenges", CHALLENGE_IDS)
    checks.some_of(house_rules, "house_rules", HOUSE_RULE_IDS)
    variant = Variant(
        list(challenges), list(house_rules), checks.flag(closed_hands, "closed_hands")
    )
    if variant.bio_terrorist and variant.mutation:
        raise InvalidInput("the challenges bio-terrorist and mutation exclude each other")
    if variant.bio_terrorist:
        checks.whole_number(team, "the size of a team against the terrorist", 2, 4)
    else:
        checks.whole_number(team, "the size of the team", 2, 5)
    return variant


def lay_out(setup: Setup, chance: Chance) -> State:
    roles = setup.roles or [None] * setup.team
    return deal(
        Variant(list(setup.challenges), list(setup.house_rules), setup.closed_hands),
        [NONE if role is None else ROLE_IDS.index(role) for role in roles],
        None if setup.events is None else [CARD_IDS.index(event) for event in setup.events],
        setup.epidemics,
        setup.box == "base",
        chance,
    )
