"""The bots by name."""

from collections.abc import Callable
from functools import cache
from importlib import import_module
from inspect import signature

from fifthstrain.bots.base import Bot, RandomBot
from fifthstrain.bots.mastermind import Mastermind
from fifthstrain.bots.network import shipped_network
from fifthstrain.bots.planner import Effort, Planner
from fifthstrain.bots.search.turn import Beam
from fifthstrain.bots.team import TeamBot
from fifthstrain.bots.terrorist import Prowler, Spreader, Temper
from fifthstrain.game import checks
from fifthstrain.game.errors import InvalidInput
from fifthstrain.game.texts import Phrase
from fifthstrain.game.view import View
from fifthstrain.rules.action import Action

BOT_NAMES = ("random", "easy", "standard", "expert", "spreader")

EFFORTS = {
    "easy": Effort(Beam(3, 1, 1)),
    "standard": Effort(Beam(80, 30, 10)),
    "expert": Effort(Beam(200, 70, 20), plans=8, worlds=(4, 6, 10)),
}


@cache
def planner_for(name: str) -> Planner:
    """The spreader has no team play of his own, and borrows the standard bot's."""
    return Planner(shipped_network(), EFFORTS.get(name, EFFORTS["standard"]))


TERRORISTS: dict[str, Callable[[str | None], Bot]] = {
    "easy": lambda seed: Prowler(
        Temper(zeal=0.97, greed=0.14, plague=9, caution=0.7, distance=2), seed
    ),
    "standard": lambda seed: Prowler(
        Temper(zeal=1.0, greed=0.7, plague=10, caution=0.85, distance=3), seed
    ),
    "expert": lambda seed: Mastermind(planner_for("standard"), seed),
    "spreader": Spreader,
}


class EitherSide:
    """Becomes a team bot or a terrorist when it first sees which seat it has."""

    def __init__(self, name: str, seed: str | None) -> None:
        self.name = name
        self.seed = seed
        self._bot: Bot | None = None

    def choose(self, view: View) -> Action | None:
        if self._bot is None:
            is_he = view.seat == "bt"
            self._bot = (
                TERRORISTS[self.name](self.seed) if is_he else TeamBot(planner_for(self.name))
            )
        return self._bot.choose(view)

    @property
    def intent(self) -> Phrase | None:
        """What the last choice has begun, for the whole table to hear."""
        return self._bot.intent if isinstance(self._bot, TeamBot) else None

    def decline(self, action: Action) -> None:
        self._bot = self._bot or TeamBot(planner_for(self.name))
        if isinstance(self._bot, TeamBot):
            self._bot.decline(action)


def make_bot(name: str, seed: int | str | None = None) -> Bot:
    """A bot for one seat of either side: one of `BOT_NAMES`, or `module:Class` for your own."""
    text = None if seed is None else checks.seed_text(seed)
    if isinstance(name, str) and ":" in name:
        return own_bot(name, seed)
    checks.one_of(name, "the bot", BOT_NAMES)
    return RandomBot(text) if name == "random" else EitherSide(name, text)


def own_bot(name: str, seed: int | str | None) -> Bot:
    module, _, attribute = name.partition(":")
    try:
        maker = getattr(import_module(module), attribute)
        bot: Bot = maker(seed=seed) if "seed" in signature(maker).parameters else maker()
    except Exception as error:
        raise InvalidInput(
            f"the bot {name} cannot be made: {type(error).__name__}: {error}"
        ) from error
    if not callable(getattr(bot, "choose", None)):
        raise InvalidInput(f"the bot {name} has no method choose(view)")
    return bot
