"""Many games between bots, and their statistics."""
