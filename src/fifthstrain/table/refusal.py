"""How a table says no."""

from fifthstrain.game.texts import Phrase
from fifthstrain.table.shapes import PhraseJson


def phrase_json(phrase: Phrase) -> PhraseJson:
    return {"key": phrase.key, "details": phrase.details}


class Refusal(Exception):  # noqa: N818 - an answer, not a fault
    """The command changes nothing, and its sender is told why."""

    def __init__(self, key: str, /, **details: str | int) -> None:
        super().__init__(key)
        self.reason: PhraseJson = {"key": key, "details": details}


class StoreError(Refusal):
    """The change could not be stored, so it has not happened."""
