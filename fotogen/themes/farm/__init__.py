"""Eight animals of the farm."""

from fotogen.themes.farm import birds, livestock, pets
from fotogen.themes.farm.meadow import backdrop

__all__ = ["CREATURES", "backdrop"]

CREATURES = {
    "cow": livestock.cow,
    "pig": livestock.pig,
    "sheep": livestock.sheep,
    "horse": livestock.horse,
    "hen": birds.hen,
    "duck": birds.duck,
    "cat": pets.cat,
    "dog": pets.dog,
}
