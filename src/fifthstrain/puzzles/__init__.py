"""The puzzle of the day: one turn with a proved answer."""
