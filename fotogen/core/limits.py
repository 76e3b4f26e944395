"""Limits far above real use. Input beyond them is refused before any model is built."""

MEGABYTE = 1_000_000

FILE_BYTES = 2 * MEGABYTE
FONT_BYTES = 60 * MEGABYTE
NESTING = 20
NAME_LENGTH = 80
SEED_LENGTH = 200
IMAGE_PIXELS = 80_000_000
PIECES = 20_000
JOBS = 256
GENERATED = 300
SIMULATED_GAMES = 1_000_000
# The factor by which a search may be made longer.
BUDGET = 1000
VARIANTS, SEEDS = 60, 20
