"""The facts that one side has seen, kept so that a new view need not copy them all."""

from typing import Final, final

from fifthstrain.rules.facts import Fact


@final
class History:
    """It stands for the same facts for ever: those of an earlier one, and some more."""

    def __init__(self, latest: tuple[Fact, ...], earlier: "History | None" = None) -> None:
        self._latest = latest
        self._earlier = earlier
        self.length: Final[int] = len(latest) + (0 if earlier is None else earlier.length)

    def whole(self) -> tuple[Fact, ...]:
        if self._earlier is not None:
            parts, part = [self._latest], self
            while part._earlier is not None:
                part = part._earlier
                parts.append(part._latest)
            first = parts.pop()
            rest = [fact for facts in reversed(parts) for fact in facts]
            self._latest, self._earlier = first + tuple(rest), None
        return self._latest

    def since(self, start: "History") -> tuple[Fact, ...] | None:
        """None if it takes more than a glance to tell whether it has grown from that one."""
        news: tuple[Fact, ...] = ()
        part = self
        while part is not start:
            if part._earlier is None or part.length <= start.length:
                return None
            news, part = part._latest + news, part._earlier
        return news

    def __reduce__(self) -> tuple[type, tuple[tuple[Fact, ...]]]:
        return History, (self.whole(),)


NO_HISTORY: Final = History(())
