"""The fewest changed cells that make boards playable, or a box fair."""
