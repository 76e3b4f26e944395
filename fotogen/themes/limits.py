"""Limits far above real use. A picture beyond them is refused before it is decoded."""

from fotogen.core.limits import MEGABYTE

PICTURES = 200
PICTURE_BYTES = 50 * MEGABYTE
PICTURE_MEGAPIXELS = 64
# Makers round: a phone's "64 megapixels" are 64.1 million. Counting in 1024s covers that.
MEGAPIXEL = 1024 * 1024
SVG_BYTES = 10 * MEGABYTE
SVG_SECONDS = 30
