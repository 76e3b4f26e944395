"""Inner loops compiled by numba. One does not see Ctrl-C, so run it in short slices."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar, cast

import numba
from numba.core.caching import FunctionCache
from numba.core.runtime.nrt import rtsys

FunctionT = TypeVar("FunctionT", bound=Callable[..., object])


class _QuickCache(FunctionCache):
    """numba readies its whole compiler, in 0.3 s, before it loads cached code that needs only its runtime."""

    def load_overload(self, signature: Any, context: Any) -> Any:
        rtsys.initialize(context)
        with suppress(OSError):
            return self._load_overload(signature, context)  # type: ignore[no-untyped-call]


def compiled(function: FunctionT) -> FunctionT:
    """Cached beside the source or in the user's cache; where neither can be written, compiled on each run."""
    dispatcher: Any = numba.njit(nogil=True, fastmath=True, error_model="numpy")(function)
    with suppress(RuntimeError):
        dispatcher.enable_caching()
        if hasattr(FunctionCache, "_load_overload"):
            dispatcher._cache = _QuickCache(function)  # type: ignore[no-untyped-call]
    return cast(FunctionT, dispatcher)
