"""Adapters for learning libraries. `docs/research.md` describes actions and observations."""

from collections.abc import Mapping
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from fifthstrain.env.dealer import AnyBot, Dealer, Shaping
from fifthstrain.env.observation import SECTIONS
from fifthstrain.env.policy_bot import PolicyBot
from fifthstrain.env.rewards import progress
from fifthstrain.env.steps import STEP_NAMES, steps_of
from fifthstrain.game import checks
from fifthstrain.game.errors import InvalidInput, not_on_cardboard, require
from fifthstrain.game.setup import Setup

if TYPE_CHECKING:
    from fifthstrain.env.batch import BatchEnv
    from fifthstrain.env.multi_agent import TableEnv
    from fifthstrain.env.single_agent import SeatEnv

__all__ = ["SECTIONS", "STEP_NAMES", "PolicyBot", "env", "progress", "single_agent_env", "steps_of"]

MOST_ENVS = 100_000

with suppress(ImportError):  # OpenSpiel's users need no Gymnasium.
    import gymnasium

    gymnasium.register(
        "FifthStrain-v0",
        entry_point="fifthstrain.env:single_agent_env",
        vector_entry_point="fifthstrain.env:batch_env",
    )


def env(
    setup: Setup | None = None,
    bots: Mapping[str, AnyBot] | None = None,
    render_mode: str | None = None,
    *,
    skip_forced: bool = False,
    shaping: Shaping = False,
) -> "TableEnv":
    """A PettingZoo AEC environment. `bots` has one for each seat that is to be no agent."""
    require("pettingzoo", "rl")
    from fifthstrain.env.multi_agent import TableEnv

    dealer = Dealer(checked(setup), {} if bots is None else bots, skip_forced, shaping)
    return TableEnv(dealer, render_mode)


def single_agent_env(
    setup: Setup | None = None,
    seat: str = "p1",
    others: AnyBot = "standard",
    render_mode: str | None = None,
    *,
    mates: AnyBot | None = None,
    terrorist: AnyBot | None = None,
    skip_forced: bool = False,
    shaping: Shaping = False,
) -> "SeatEnv":
    """A Gymnasium environment for one seat, or for the whole `team`.

    The team's other seats go to `mates` and his to `terrorist`. Both are `others` by default.
    """
    require("gymnasium", "rl")
    from fifthstrain.env.single_agent import SeatEnv

    setup = checked(setup)
    checks.one_of(seat, "the seat", [*setup.seats, "team"])
    team = [] if seat == "team" else [each for each in setup.seats if each not in (seat, "bt")]
    bots = dict.fromkeys(team, others if mates is None else mates)
    if "bt" in setup.seats and seat != "bt":
        bots["bt"] = others if terrorist is None else terrorist
    elif terrorist is not None:
        raise InvalidInput("no seat is left for the bot given as terrorist")
    if mates is not None and not team:
        raise InvalidInput("no seat is left for the bot given as mates")
    return SeatEnv(Dealer(setup, bots, skip_forced, shaping), seat, render_mode)


def batch_env(num_envs: int, **arguments: Any) -> "BatchEnv":
    """What `gymnasium.make_vec` makes."""
    from fifthstrain.env.batch import BatchEnv

    count = checks.whole_number(num_envs, "num_envs", 1, MOST_ENVS)
    return BatchEnv([single_agent_env(**arguments) for _ in range(count)])


def checked(setup: object) -> Setup:
    if setup is None:
        return Setup()
    if not isinstance(setup, Setup):
        hint = "; write Setup(**fields)" if isinstance(setup, Mapping) else ""
        raise InvalidInput(f"an environment needs a Setup, not {checks.show(setup)}{hint}")
    if setup.cardboard:
        raise not_on_cardboard("an environment")
    return setup
