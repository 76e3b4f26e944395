"""The registry of games. A new game is one package and one line here.

A package has an `options.py`, which `--help` reads and so must be quick to import, with `PRINT` (its print
options), `EXAMPLES` (command lines) and, if bots play it, `PLAY`; and a `game.py` with `GAME`.
"""

from importlib import import_module
from types import ModuleType
from typing import TYPE_CHECKING

from fotogen.core.errors import InputError
from fotogen.core.words import quoted, suggestion

if TYPE_CHECKING:
    from fotogen.games.base import AnyGame

REGISTRY = {
    "aquarium": "fotogen.games.aquarium",
    "fishing": "fotogen.games.fishing",
    "safari": "fotogen.games.safari",
}
NAMES = REGISTRY.keys()


def get(name: str) -> "AnyGame":
    game: AnyGame = _module(name, "game").GAME
    return game


def options_of(name: str) -> ModuleType:
    return _module(name, "options")


def _module(name: str, module: str) -> ModuleType:
    if name not in REGISTRY:
        raise InputError(f"{quoted(name)} is not a game; {suggestion(name, NAMES)}")
    return import_module(f"{REGISTRY[name]}.{module}")
