"""Themes: the creatures of the picture games, with their labels and art. Nothing here knows a game."""

BUILT_IN = ("sea", "safari", "farm")
