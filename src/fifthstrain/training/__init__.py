"""Teaching the team's network from nothing, by self-play."""
