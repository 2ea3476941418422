"""The team: one plan for all seats, and a bot for each that plays its part."""
