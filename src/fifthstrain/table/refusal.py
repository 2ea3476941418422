"""How a table says no."""

from collections.abc import Iterator
from contextlib import contextmanager

from fifthstrain.game.errors import IllegalAction
from fifthstrain.game.texts import Phrase
from fifthstrain.table.schema import PhraseJson


def phrase_json(phrase: Phrase) -> PhraseJson:
    return {"key": phrase.key, "details": phrase.details}


class Refusal(Exception):  # noqa: N818 - an answer, not a fault
    """The command changes nothing, and its sender is told why."""

    def __init__(self, key: str, /, **details: str | int) -> None:
        super().__init__(key)
        self.reason: PhraseJson = {"key": key, "details": details}


@contextmanager
def refusing() -> Iterator[None]:
    """Passes on the game's objection to an action as the table's own."""
    try:
        yield
    except IllegalAction as error:
        raise Refusal(error.reason.key, **error.reason.details) from None
