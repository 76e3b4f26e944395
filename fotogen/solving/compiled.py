"""Inner loops compiled by numba. One does not see Ctrl-C, so run it in short slices."""

from collections.abc import Callable
from typing import TypeVar, cast

import numba

FunctionT = TypeVar("FunctionT", bound=Callable[..., object])


def compiled(function: FunctionT) -> FunctionT:
    """Cached beside the source or in the user's cache; where neither can be written, compiled on each run."""
    try:
        return cast(FunctionT, numba.njit(cache=True, nogil=True)(function))
    except RuntimeError:
        return cast(FunctionT, numba.njit(nogil=True)(function))
