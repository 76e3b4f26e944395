"""How long work tells how far it is, and learns that it should stop.

Both belong to the running job, not to any one function, so they travel in a context variable: a solver's
innermost loop can be cancelled without an argument for it in every call on the way down.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Protocol, Self, runtime_checkable

from fotogen.core.errors import CancelledError


class Progress(str):
    """A line of text that also has its parts as data. `total` is None if the stage has no known end."""

    stage: str
    done: int
    total: int | None

    def __new__(cls, stage: str, done: int = 0, total: int | None = None) -> Self:
        line = super().__new__(cls, stage if total is None else f"{done:,} of {total:,} {stage}")
        line.stage, line.done, line.total = stage, done, total
        return line


@runtime_checkable
class Cancel(Protocol):
    """Such as a threading.Event."""

    def is_set(self) -> bool: ...


Listener = Callable[[Progress], object]

_listener: ContextVar[Listener | None] = ContextVar("listener", default=None)
_cancel: ContextVar[Cancel | None] = ContextVar("cancel", default=None)


@contextmanager
def watched(listener: Listener | None, cancel: Cancel | None = None) -> Iterator[None]:
    """Progress inside goes to this listener, or to nobody. Without a `cancel`, an outer one still counts."""
    listening, cancelling = _listener.set(listener), _cancel.set(cancel or _cancel.get())
    try:
        stop_if_cancelled()
        yield
    finally:
        _listener.reset(listening)
        _cancel.reset(cancelling)


def step(stage: str, done: int = 0, total: int | None = None) -> None:
    """With a total, the stage reads on from the numbers: "3 of 8" and "sides solved"."""
    if listener := _listener.get():
        listener(Progress(stage, done, total))
    stop_if_cancelled()


def stop_if_cancelled() -> None:
    if (cancel := _cancel.get()) and cancel.is_set():
        raise CancelledError("the job was cancelled")
