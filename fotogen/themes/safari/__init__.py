"""Nine animals of the savannah."""

from fotogen.themes.safari.heavyweights import elephant, hippo, rhino
from fotogen.themes.safari.plains import giraffe, lion, monkey, zebra
from fotogen.themes.safari.savannah import backdrop
from fotogen.themes.safari.waterside import crocodile, flamingo

__all__ = ["CREATURES", "backdrop"]

_DRAWINGS = lion, zebra, giraffe, elephant, hippo, monkey, rhino, crocodile, flamingo
CREATURES = {draw.__name__: draw for draw in _DRAWINGS}
