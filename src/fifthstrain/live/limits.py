"""The limits that live tables set. `docs/hosting.md` states them, with the server's."""

from collections.abc import Mapping
from typing import Literal

Limited = Literal["commands", "chat", "hints", "thinking", "tables", "replays", "analyses", "codes"]
Rates = Mapping[Limited, tuple[float, float]]
"""A burst, and then so many a second."""

RATES: Rates = {
    # For each connection.
    "commands": (200, 50.0),
    "chat": (20, 1.0),
    # For each side of a table, and seconds of a worker for each table.
    "hints": (10, 0.2),
    "thinking": (120, 0.5),
    # For each address.
    "tables": (200, 0.2),
    "replays": (200, 0.2),
    "analyses": (200, 0.2),
    "codes": (200, 0.2),
}
UNSHARED: Rates = dict.fromkeys(RATES, (1e9, 1e9))
"""For a home that serves one person."""

MESSAGE_BYTES = 4_096
REQUEST_BYTES = 65_536
RECORDS_AT_ONCE = 16
TABLES = 20_000
SPECTATORS = 30
TABS = 8

REVIEW_SECONDS = 1.0
"""A piece of a review ends with the first turn that is judged after so long."""
QUICK_HINT = 0.1
"""What it takes of the allowance for hints."""
CHANCE_BEAT_SECONDS = 0.5
UNSEEN_BEAT_SECONDS = 0.01
"""Unseen drives that come with a move take so long, however many there are."""
IDLE_SECONDS = 120.0
HOST_GONE_SECONDS = 60.0
ABSENT_SECONDS = 30.0
"""How long a Hold or a question waits for somebody who is not connected, while others are."""
