"""How long the parts of a message may be."""

NAME_LENGTH = 24
CHAT_LENGTH = 500
LISTED_TABLES = 200
