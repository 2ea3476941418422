"""The numbers that were tuned, one page for each side's bots, and what an effort is."""
