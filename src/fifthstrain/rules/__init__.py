"""State, legal actions and their effects: one file per chapter of the rules, and no sentences."""
