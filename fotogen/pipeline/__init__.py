"""The steps that are the same for every game: load, generate, check, print and export."""
