"""The aquarium kit: its art, its pieces and its pages."""

from fotogen.drawing.kit import KitContext
from fotogen.games.aquarium.options import AquariumOptions

Context = KitContext[AquariumOptions]
