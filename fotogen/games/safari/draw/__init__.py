"""The safari kit: cards, their backs and the leaflet."""

from fotogen.drawing.kit import KitContext
from fotogen.games.safari.options import SafariOptions

Context = KitContext[SafariOptions]
