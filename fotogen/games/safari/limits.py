"""Limits far above real use. Input beyond them is refused before any model is built."""

SPECIES = 30
COPIES = 20
RING = 24
PILES = 6
PHOTO_LENGTH = 12
PHOTOS = 2_000
PLAYERS = 8
