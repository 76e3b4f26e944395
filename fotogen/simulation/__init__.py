"""Many games between bots, and their statistics, for any game."""
