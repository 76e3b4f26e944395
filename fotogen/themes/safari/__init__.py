"""Nine animals of the savannah."""

from fotogen.themes.safari import heavyweights, plains, waterside
from fotogen.themes.safari.savannah import backdrop

__all__ = ["CREATURES", "backdrop"]

CREATURES = {
    "lion": plains.lion,
    "zebra": plains.zebra,
    "giraffe": plains.giraffe,
    "elephant": heavyweights.elephant,
    "hippo": heavyweights.hippo,
    "monkey": plains.monkey,
    "rhino": heavyweights.rhino,
    "crocodile": waterside.crocodile,
    "flamingo": waterside.flamingo,
}
