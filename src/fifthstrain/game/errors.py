"""The two errors that the library raises."""

from typing import Any

from fifthstrain.game.texts import Phrase


class IllegalAction(ValueError):  # noqa: N818 - the name is part of the interface
    """The seat may not play that now. `reason` is the message in a form that can be translated."""

    def __init__(self, reason: Phrase) -> None:
        super().__init__(str(reason))
        self.reason = reason

    def __reduce__(self) -> tuple[Any, ...]:
        return IllegalAction, (self.reason,)


class InvalidInput(ValueError):  # noqa: N818 - the name is part of the interface
    """A set-up, position or record cannot be used; the message says why."""


def refused(key: str, **details: str | int) -> Phrase:
    return Phrase(f"refusal.{key}", details)
