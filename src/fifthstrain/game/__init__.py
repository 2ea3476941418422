"""The public `Game`: history, views, positions, records, and the reasons for a refusal."""
