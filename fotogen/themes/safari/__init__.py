"""Nine animals of the savannah."""

from fotogen.themes.safari import crocodile, elephant, flamingo, giraffe, hippo, lion, monkey, rhino, zebra
from fotogen.themes.safari.savannah import backdrop

__all__ = ["CREATURES", "backdrop"]

CREATURES = {
    "lion": lion.draw,
    "zebra": zebra.draw,
    "giraffe": giraffe.draw,
    "elephant": elephant.draw,
    "hippo": hippo.draw,
    "monkey": monkey.draw,
    "rhino": rhino.draw,
    "crocodile": crocodile.draw,
    "flamingo": flamingo.draw,
}
