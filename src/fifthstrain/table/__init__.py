"""People and bots round one game. Nothing in here waits, stores or sends."""
