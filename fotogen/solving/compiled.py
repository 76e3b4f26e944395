"""Inner loops compiled by numba. One does not see Ctrl-C, so run it in short slices."""

import threading
from collections.abc import Callable
from contextlib import suppress
from functools import wraps
from typing import Any, TypeVar, cast

import numba

FunctionT = TypeVar("FunctionT", bound=Callable[..., object])
_COMPILING = threading.Lock()
_SETTINGS: dict[str, Any] = {"nogil": True, "fastmath": True, "error_model": "numpy"}


def subroutine(function: FunctionT) -> FunctionT:
    """For a function that only compiled code calls. It is cached as a part of its callers."""
    return cast(FunctionT, numba.njit(**_SETTINGS)(function))


def compiled(function: FunctionT) -> FunctionT:
    """Cached beside the source or in the user's cache. Where the cache fails, it is compiled on each run."""
    dispatcher = numba.njit(**_SETTINGS)(function)
    with suppress(RuntimeError):
        dispatcher.enable_caching()

    @wraps(function)
    def call(*arguments: object) -> object:
        nonlocal dispatcher
        with _COMPILING:
            if not dispatcher.signatures:
                dispatcher = _ready(dispatcher, tuple(map(numba.typeof, arguments)))
        return dispatcher(*arguments)

    return cast(FunctionT, call)


def _ready(dispatcher: Any, types: tuple[object, ...]) -> Any:
    """A damaged cache fails in many ways. A fault in the function itself shows again in the last attempt."""
    with suppress(Exception):
        dispatcher.compile(types)
    if not dispatcher.signatures:
        with suppress(Exception):
            # With nothing compiled yet, this only empties the cache.
            dispatcher.recompile()
            dispatcher.compile(types)
    return dispatcher if dispatcher.signatures else numba.njit(**_SETTINGS)(dispatcher.py_func)
