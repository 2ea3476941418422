"""The choices made before a game."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import Any

from fifthstrain.game import checks
from fifthstrain.game.errors import InvalidInput, not_on_cardboard
from fifthstrain.game.names import as_id
from fifthstrain.rules.bits import Bits, has, members, pack
from fifthstrain.rules.board import NONE
from fifthstrain.rules.cards import ALL_EVENTS, BASE_EVENTS, CARD_IDS, EVENT_IDS
from fifthstrain.rules.deal import deal
from fifthstrain.rules.rng import Rng
from fifthstrain.rules.roles import ROLE_IDS, SEAT_IDS
from fifthstrain.rules.state import CHALLENGE_IDS, HOUSE_RULE_IDS, State, Variant

TEAM_SIZES = (2, 3, 4, 5)
TEAM_SIZES_AGAINST_HIM = (2, 3, 4)
EPIDEMIC_COUNTS = (4, 5, 6, 7)
RIVALS = ("bio-terrorist", "mutation")
BOXES = ["brink", "base"]
IDS_OF_LIST = {
    "challenges": CHALLENGE_IDS,
    "roles": ROLE_IDS,
    "events": EVENT_IDS,
    "house_rules": HOUSE_RULE_IDS,
}


@dataclass(frozen=True, kw_only=True)
class Setup:
    """How a game is set up. Ids may be given as names. A bad choice raises `InvalidInput`.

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
    cardboard: bool = False
    """People play on their own board, and report to the game, which is their terrorist."""

    def __post_init__(self) -> None:
        for name, given in list(vars(self).items()):
            value = checks.plain(given)
            if name in IDS_OF_LIST and isinstance(value, list | tuple):
                value = tuple(as_id(checks.plain(item), IDS_OF_LIST[name]) for item in value)
            object.__setattr__(self, name, as_id(value, BOXES) if name == "box" else value)
        read_variant(
            self.challenges, self.house_rules, self.closed_hands, self.cardboard, self.team
        )
        checks.whole_number(self.epidemics, "epidemics", min(EPIDEMIC_COUNTS), max(EPIDEMIC_COUNTS))
        checks.one_of(self.box, "box", BOXES)
        if self.roles is not None:
            roles = checks.sequence(self.roles, "roles")
            chosen = [role for role in roles if role is not None]
            if twice := [role for role in ROLE_IDS if chosen.count(role) > 1]:
                message = f"'{twice[0]}' appears twice in roles"
                raise InvalidInput(message, why="invalid.role-twice", role=twice[0])
            checks.some_of(chosen, "roles", ROLE_IDS)
            if len(roles) != self.team:
                raise InvalidInput(
                    f"a team of {self.team} needs {self.team} roles, not {len(roles)}"
                )
        if self.cardboard and (self.roles is None or None in self.roles):
            raise InvalidInput("on cardboard the table deals the roles, so each must be named")
        if self.events is not None:
            checks.some_of(self.events, "events", EVENT_IDS)

    @property
    def seats(self) -> tuple[str, ...]:
        return (*SEAT_IDS[: self.team], *(["bt"] if "bio-terrorist" in self.challenges else []))

    def possible_events(self) -> Bits:
        if self.events is not None:
            return pack([CARD_IDS.index(event) for event in self.events])
        return BASE_EVENTS if self.box == "base" else ALL_EVENTS

    def differs_from(self, opening: State) -> str | None:
        """The first field by which this set-up cannot have dealt that state."""
        variant, team = opening.variant, opening.team
        held = {card for player in team for card in members(player.hand)}
        events = {CARD_IDS[card] for card in held.union(opening.player_deck)} & {*EVENT_IDS}
        roles, possible = zip(self.roles or (), team, strict=False), self.possible_events()
        agrees = {
            "team": self.team == len(team),
            "challenges": {*self.challenges} == {*variant.challenges},
            "house_rules": {*self.house_rules} == {*variant.house_rules},
            "closed_hands": self.closed_hands == variant.closed_hands,
            "cardboard": self.cardboard == variant.cardboard,
            "roles": all(role in (None, ROLE_IDS[player.role]) for role, player in roles),
            "epidemics": self.cardboard or self.epidemics == opening.epidemics_left,
            "events": self.cardboard or self.events is None or {*self.events} == events,
            "box": self.cardboard or all(has(possible, CARD_IDS.index(each)) for each in events),
        }
        return next((field for field, does in agrees.items() if not does), None)

    def to_json(self) -> dict[str, Any]:
        return {
            name: list(value) if isinstance(value, tuple) else value
            for name, value in asdict(self).items()
            if name != "cardboard" or value  # other games' records stay as they have been
        }

    @classmethod
    def from_json(cls, data: object) -> "Setup":
        return cls(**checks.fields(data, "the set-up", (), cls.__dataclass_fields__))


def read_variant(
    challenges: Any, house_rules: Any, closed_hands: Any, cardboard: Any, team: Any
) -> Variant:
    checks.some_of(challenges, "challenges", CHALLENGE_IDS)
    checks.some_of(house_rules, "house_rules", HOUSE_RULE_IDS)
    variant = Variant(
        list(challenges),
        list(house_rules),
        checks.flag(closed_hands, "closed_hands"),
        checks.flag(cardboard, "cardboard"),
    )
    if variant.cardboard and variant.challenges != ["bio-terrorist"]:
        other = next((name for name in variant.challenges if name != "bio-terrorist"), None)
        raise not_on_cardboard(
            f"the challenge {other}" if other else "a game without bio-terrorist"
        )
    if all(rival in challenges for rival in RIVALS):
        raise InvalidInput(f"the challenges {' and '.join(RIVALS)} exclude each other")
    sizes = TEAM_SIZES_AGAINST_HIM if variant.bio_terrorist else TEAM_SIZES
    whose = "a team against the terrorist" if variant.bio_terrorist else "the team"
    checks.whole_number(team, f"the size of {whose}", min(sizes), max(sizes))
    return variant


def lay_out(setup: Setup, rng: Rng) -> State:
    roles = setup.roles or [None] * setup.team
    variant = Variant(
        list(setup.challenges), list(setup.house_rules), setup.closed_hands, setup.cardboard
    )
    variant.events = setup.possible_events()
    return deal(
        variant,
        [NONE if role is None else ROLE_IDS.index(role) for role in roles],
        None if setup.events is None else [CARD_IDS.index(event) for event in setup.events],
        setup.epidemics,
        setup.box == "base",
        rng,
    )
