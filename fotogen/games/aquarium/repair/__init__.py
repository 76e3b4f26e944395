"""The fewest changed cells that make a board playable."""
