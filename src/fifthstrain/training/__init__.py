"""Teaching the network both sides of the game, by letting them play each other."""
