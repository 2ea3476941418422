"""How large a guest's batch of messages is made, so that its size tells nothing secret.

The size rests on public counts alone. Each figure is in compressed bytes, and well above the most
that random games need, which a test holds.
"""

from pydantic_core import to_json

from fifthstrain.live.screen import Screen
from fifthstrain.table.table import Table

ANY_BATCH = {"terrorist": 2048, "team": 6144}
FIRST_BATCH = AHEAD = 4096
EACH_FACT, EACH_PERSON = 32, 64


class BatchCover:
    def __init__(self) -> None:
        self.facts = self.lines = 0
        self.side: str | None = None
        self.has_ahead = False

    def next(self, table: Table, screen: Screen) -> int:
        """For all that the screen was sent since the last call. 0 if none of it is secret."""
        room, side = table.room, screen.side
        is_first, facts = side != self.side, len(table.view("public").facts)
        news = facts if is_first else max(0, facts - self.facts)
        size = EACH_FACT * news + len(to_json(table.lines_since(self.lines)))
        size += EACH_PERSON * len(room.people) + AHEAD * self.has_ahead
        size += (FIRST_BATCH + EACH_FACT * len(room.talk.remarks)) * is_first
        # A patch tells of the side that was shown before, too.
        secret = {side, self.side} & {"terrorist", "team" if table.hands_are_closed else ""}
        self.facts, self.lines, self.side, self.has_ahead = facts, table.lines_said, side, False
        return max((ANY_BATCH[str(each)] + size for each in secret), default=0)
