"""Live tables: commands in, updates out. Storage, workers and the clock are reached by ports."""
