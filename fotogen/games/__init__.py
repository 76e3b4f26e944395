"""The registry of games. A new game is one folder with a `game.py`, and one name here."""

from importlib import import_module
from typing import TYPE_CHECKING

from fotogen.core.errors import InputError
from fotogen.core.words import quoted, suggestion

if TYPE_CHECKING:
    from fotogen.games.base import AnyGame

NAMES = ("aquarium", "fishing", "safari")


def get(name: str) -> "AnyGame":
    if name not in NAMES:
        raise InputError(f"{quoted(name)} is not a game; {suggestion(name, NAMES)}")
    game: AnyGame = import_module(f"{__name__}.{name}.game").GAME
    return game
