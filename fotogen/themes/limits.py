"""Limits far above real use. A picture beyond them is refused before it is decoded."""

from fotogen.core.limits import MEGABYTE

PICTURES = 200
PICTURE_BYTES = 50 * MEGABYTE
PICTURE_PIXELS = 64_000_000
SVG_BYTES = 10 * MEGABYTE
SVG_SECONDS = 30
