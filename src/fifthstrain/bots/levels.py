"""The bots by name."""

from collections.abc import Callable
from functools import cache
from importlib import import_module
from inspect import signature
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, cast

from fifthstrain.bots.base import Bot, RandomBot
from fifthstrain.bots.parameters.team import EFFORTS
from fifthstrain.bots.parameters.terrorist import STRENGTHS
from fifthstrain.bots.team.bot import TeamBot
from fifthstrain.bots.team.planner import Planner
from fifthstrain.bots.terrorist.scripted import Spreader, own_seed
from fifthstrain.bots.terrorist.searching import SearchTerrorist
from fifthstrain.bots.terrorist.styles import STYLES
from fifthstrain.game import checks
from fifthstrain.game.errors import InvalidInput, not_on_cardboard
from fifthstrain.game.texts import Phrase
from fifthstrain.game.view import View
from fifthstrain.rules.action import Action
from fifthstrain.rules.rng import QuickRng

if TYPE_CHECKING:
    from fifthstrain.bots.network.model import Networks


class Abilities(NamedTuple):
    terrorist: Literal["random", "styles", "spreader", "search", "own"]
    """How it plays him."""
    team: str | None = None
    """The level at which it plans for the team. One that plans has a network and takes wishes."""


BOTS = {
    "random": Abilities("random"),
    "gentle": Abilities("styles", team="easy"),
    "easy": Abilities("styles", team="easy"),
    "standard": Abilities("styles", team="standard"),
    "expert": Abilities("search", team="expert"),
    "spreader": Abilities("spreader", team="standard"),
}
BOT_NAMES = tuple(BOTS)
STYLED_LEVELS = [name for name, bot in BOTS.items() if bot.terrorist == "styles"]
STYLED_NAMES = tuple(f"{level}-{style}" for level in STYLED_LEVELS for style in STYLES)
BUILT_IN = (*BOT_NAMES, *STYLED_NAMES)


def level_of(name: str) -> str:
    """The name without a chosen style."""
    return name.partition("-")[0] if name in STYLED_NAMES else name


def abilities_of(name: str) -> Abilities:
    return BOTS.get(level_of(name), Abilities("own"))


def is_own(name: str) -> bool:
    return ":" in name


def is_scripted(name: str) -> bool:
    """As the terrorist, who then needs no network."""
    return abilities_of(name).terrorist in ("styles", "spreader")


@cache
def planner_for(level: str, weights: Path | None) -> Planner:
    return Planner(networks_of(weights), EFFORTS[level])


def networks_of(weights: Path | None) -> "Networks":
    # Only now, since a program whose bots do not search has no use for it.
    from fifthstrain.bots.network.model import networks_in

    return networks_in(weights)


def weights_hash(weights: str | Path | None = None) -> str:
    """A short text that tells the weights in a file, or else the shipped ones, from all others."""
    return networks_of(None if weights is None else Path(weights)).hash


def style_of(name: str, seed: str) -> str | None:
    """The one in the name, or else the one that the seed deals. None for a bot without styles."""
    if name in STYLED_NAMES:
        return name.partition("-")[2]
    dealt = list(STYLES)[QuickRng(f"{seed} style").below(len(STYLES))]
    return dealt if name in STYLED_LEVELS else None


def plays_on_cardboard(name: str, seat: str | None) -> bool:
    """The team's search needs hands and all cubes, and so does a terrorist who runs it."""
    return seat == "bt" and abilities_of(name).terrorist != "search"


class EitherSide:
    """Becomes a team bot or a terrorist when it first sees which seat it has."""

    def __init__(self, name: str, seed: str | None, weights: Path | None) -> None:
        self.name = name
        self.weights = weights
        self.seed = seed
        self._bot: Bot | None = None

    def choose(self, view: View) -> Action | None:
        if view.scene.variant.cardboard and not plays_on_cardboard(self.name, view.seat):
            side = "terrorist" if view.seat == "bt" else "team bot"
            raise not_on_cardboard(f"the {side} {self.name}")
        if self._bot is None and view.seat == "bt":
            self._bot = self.as_terrorist()
        return (self._bot or self.mate()).choose(view)

    def as_terrorist(self) -> Bot:
        seed = own_seed(self.seed)
        if style := style_of(self.name, seed):
            return STYLES[style](STRENGTHS[level_of(self.name)][style], seed)
        if abilities_of(self.name).terrorist == "spreader":
            return Spreader(seed)
        return SearchTerrorist(planner_for("standard", self.weights), self.seed)

    @property
    def intent(self) -> Phrase | None:
        """What the last choice has begun, for the whole table to hear."""
        return self._bot.intent if isinstance(self._bot, TeamBot) else None

    def mate(self) -> TeamBot:
        """For a seat of the team."""
        level = str(abilities_of(self.name).team)
        self._bot = self._bot or TeamBot(planner_for(level, self.weights))
        assert isinstance(self._bot, TeamBot)
        return self._bot

    def decline(self, action: Action) -> None:
        if self._bot is None or isinstance(self._bot, TeamBot):
            self.mate().decline(action)


def make_bot(name: str, seed: int | str | None = None, weights: str | Path | None = None) -> Bot:
    """A bot for one seat of either side: one of `BOT_NAMES`, or `module:Class` for your own.

    A scripted terrorist is dealt a style, unless the name has one, as `easy-ghost` does.
    A built-in bot that searches takes its network from the file `weights`, if one is named.
    """
    text = None if seed is None else checks.seed_text(seed)
    if isinstance(name, str) and is_own(name):
        return own_bot(name, cast(int | str | None, checks.plain(seed)))
    check_name(name)
    file = None if weights is None else Path(weights)
    if file:
        networks_of(file)  # A bad file is refused now, not in the middle of a game.
    return RandomBot(text) if name == "random" else EitherSide(name, text, file)


def check_name(name: object) -> None:
    level, dash, style = name.partition("-") if isinstance(name, str) else ("", "", "")
    if dash and level in STYLED_LEVELS:
        checks.one_of(style, f"the style of the bot {level}", list(STYLES))
    else:
        checks.one_of(name, "the bot", BOT_NAMES)


def own_bot(name: str, seed: int | str | None) -> Bot:
    module, _, attribute = name.partition(":")
    return bot_from(lambda: getattr(import_module(module), attribute), name, seed)


def is_bot(thing: object) -> bool:
    return callable(getattr(thing, "choose", None)) and not isinstance(thing, type)


def bot_from(find: Callable[[], Any], name: str, seed: int | str | None) -> Bot:
    """What is found is a bot, or a class or function that makes one."""
    try:
        found = find()
        if callable(found) and not is_bot(found):
            found = found(seed=seed) if "seed" in signature(found).parameters else found()
    except Exception as error:
        raise InvalidInput(
            f"the bot {name} cannot be made: {type(error).__name__}: {error}"
        ) from error
    if not is_bot(found):
        raise InvalidInput(f"the bot {name} has no method choose(view)")
    return cast(Bot, found)
