"""Six fish, named after their colours, and four other creatures of the sea."""

from fotogen.themes.sea import fish, neighbours
from fotogen.themes.sea.reef import backdrop

__all__ = ["CREATURES", "backdrop"]

CREATURES = {
    "red": fish.goldfish,
    "yellow": fish.angelfish,
    "green": fish.mackerel,
    "blue": fish.boxfish,
    "purple": fish.pufferfish,
    "orange": fish.clownfish,
    "starfish": neighbours.starfish,
    "crab": neighbours.crab,
    "seahorse": neighbours.seahorse,
    "whale": neighbours.whale,
}
