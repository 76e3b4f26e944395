"""Methods of a game that load its solver, its bots or its art, which validating should not wait for."""

from pkgutil import resolve_name
from typing import Any


def deferred(name: str) -> Any:
    """A method that is the function at "module:name", which is imported only once it is called."""
    return staticmethod(lambda *positional, **named: resolve_name(name)(*positional, **named))
