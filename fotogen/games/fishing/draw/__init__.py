"""The fishing kit. Sheets are used up, so the art is mostly line."""

from fotogen.drawing.kit import KitContext
from fotogen.games.fishing.options import FishingOptions

Context = KitContext[FishingOptions]
