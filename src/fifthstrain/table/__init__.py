"""People and bots round one game. Nothing in here knows of HTTP."""
