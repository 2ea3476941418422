"""Every limit that the server sets. `docs/hosting.md` states them."""

MESSAGE_BYTES = 4_096
REQUEST_BYTES = 65_536
NAME_LENGTH = 24
CHAT_LENGTH = 500
LISTED_TABLES = 200
