"""The limits that live tables set. `docs/hosting.md` states them, with the server's."""

# A burst, and then so many a second.
COMMANDS = 200, 50.0
CHAT = 20, 1.0
HINTS = 10, 0.2
HEAVY_REQUESTS = 200, 0.2
"""For each client: new tables and replays."""
THINKING = 120.0, 0.5
"""For each table: seconds of a worker."""

TABLES = 20_000
SPECTATORS = 30
TABS = 8

REVIEW_SECONDS = 1.0
"""A piece of a review ends with the first turn that is judged after so long."""
CHANCE_BEAT_SECONDS = 0.5
IDLE_SECONDS = 120.0
HOST_GONE_SECONDS = 60.0
ABSENT_SECONDS = 30.0
"""How long a Hold or a question waits for somebody who is not connected, while others are."""
