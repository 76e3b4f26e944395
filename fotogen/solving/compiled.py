"""Inner loops compiled by numba. One does not see Ctrl-C, so run it in short slices."""

import threading
from collections.abc import Callable
from contextlib import suppress
from functools import wraps
from typing import Any, TypeVar, cast

import numba

FunctionT = TypeVar("FunctionT", bound=Callable[..., object])
_COMPILING = threading.Lock()
_SETTINGS: dict[str, Any] = {
    "nogil": True,
    "fastmath": True,
    "error_model": "numpy",
    "no_cfunc_wrapper": True,
}
# Without numba's memory manager, no references are counted. That halves the time to compile.
_LEAN: dict[str, Any] = _SETTINGS | {"_nrt": False}


def subroutine(function: FunctionT) -> FunctionT:
    """For a function that only compiled code calls. It is cached as a part of its callers."""
    settings: dict[str, Any] = _LEAN | {"no_cpython_wrapper": True}
    return cast(FunctionT, numba.njit(**settings)(function))


def allocating(function: FunctionT) -> FunctionT:
    """As `compiled`, for a function that makes arrays of its own."""
    return compiled(function, _SETTINGS)


def compiled(function: FunctionT, settings: dict[str, Any] = _LEAN) -> FunctionT:
    """Cached beside the source or in the user's cache. Where the cache fails, it is compiled on each run."""
    dispatcher = numba.njit(**settings)(function)
    with suppress(RuntimeError):
        dispatcher.enable_caching()

    @wraps(function)
    def call(*arguments: object) -> object:
        nonlocal dispatcher
        with _COMPILING:
            if not (dispatcher.overloads or _is_loaded(dispatcher, tuple(map(numba.typeof, arguments)))):
                dispatcher = numba.njit(**settings)(function)
        return dispatcher(*arguments)

    return cast(FunctionT, call)


def _is_loaded(dispatcher: Any, types: tuple[object, ...]) -> bool:
    """A damaged cache fails in many ways. A fault in the function itself shows again in the last attempt."""
    with suppress(Exception):
        dispatcher.compile(types)
    if not dispatcher.signatures:
        with suppress(Exception):
            # With nothing compiled yet, this only empties the cache.
            dispatcher.recompile()
            dispatcher.compile(types)
    return bool(dispatcher.signatures)
