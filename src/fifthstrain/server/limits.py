"""The limits that the server sets. `docs/hosting.md` states them, with those of a table."""

MESSAGE_BYTES = 4_096
REQUEST_BYTES = 65_536
NAME_LENGTH = 24
CHAT_LENGTH = 500
LISTED_TABLES = 200

# A burst, and then so many a second.
COMMANDS = 200, 50.0
CHAT = 20, 1.0
HEAVY_REQUESTS = 200, 0.2
"""For each address: new tables and replays."""

TABLES = 20_000
CONNECTIONS = 5_000
SPECTATORS = 30
TABS = 8
RECORDS_AT_ONCE = 16
UNREAD_MESSAGES = 200

HELLO_SECONDS = 10.0
UPLOAD_SECONDS = 60.0
JOB_SECONDS = 30.0
IDLE_SECONDS = 120.0
LOCKED_SECONDS = 1.0
