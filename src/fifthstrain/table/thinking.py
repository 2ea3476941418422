"""Bots' thinking, as jobs for a worker process. A job carries a view, never the game."""

from dataclasses import dataclass, field
from functools import lru_cache

from fifthstrain.bots import Bot, advise, make_bot
from fifthstrain.game.notation import read_action
from fifthstrain.game.view import View
from fifthstrain.rules.action import EVENT, RELEASE
from fifthstrain.table.choices import action_json
from fifthstrain.table.refusal import phrase_json
from fifthstrain.table.shapes import AdviceJson, PhraseJson

REMEMBERED_BOTS = 200


class BotError(Exception):
    """A job has raised, answered illegally, taken too long or taken its process down."""


@dataclass(frozen=True)
class Thought:
    action: str | None
    plan: PhraseJson | None = None


@dataclass
class Mind:
    bot: Bot
    declined: set[str] = field(default_factory=set)


@lru_cache(maxsize=REMEMBERED_BOTS)
def mind_of(table: str, name: str, seed: str) -> Mind:
    """A bot keeps its plan between actions, but a forgotten one is simply made again."""
    return Mind(make_bot(name, seed))


def think(table: str, name: str, seed: str, view: View, declined: list[str]) -> Thought:
    mind = mind_of(table, name, seed)
    if decline := getattr(mind.bot, "decline", None):
        for text in declined:
            if text not in mind.declined:
                decline(read_action(text))
    mind.declined = set(declined)
    legal = {str(action): action for action in view.legal_actions}
    open_to_it = tuple(action for text, action in legal.items() if text not in declined)
    choice = mind.bot.choose(
        View(view.seat, view.scene, open_to_it, view.opening, view.dealt, view.facts)
    )
    if choice is None and view.seat != view.to_move:
        return Thought(None)
    if str(choice) not in legal:
        raise BotError(f"it chose {str(choice)[:100]!r}, which is not legal")
    if str(choice) in declined:
        # Nobody is asked the same thing twice, so it gets the plainest way on, if it needs one.
        plain = [str(action) for action in open_to_it if action.verb not in (EVENT, RELEASE)]
        return Thought(plain[-1] if plain else None)
    plan = getattr(mind.bot, "intent", None) if view.side == "team" and ":" not in name else None
    return Thought(str(choice), phrase_json(plan) if plan else None)


def advice(view: View) -> AdviceJson:
    advised = advise(view)
    return {
        "steps": [{"seat": seat, "action": action_json(action)} for seat, action in advised.steps],
        "reason": phrase_json(advised.reason),
    }
