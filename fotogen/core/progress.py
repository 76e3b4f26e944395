"""How long work tells how far it is, and learns that it should stop.

Both belong to the running job, not to any one function, so they travel in a context variable: a solver's
innermost loop can be cancelled without an argument for it in every call on the way down.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Protocol, Self, TypeVar, runtime_checkable

from fotogen.core.errors import CancelledError
from fotogen.core.messages import Message, say

ResultT = TypeVar("ResultT")
_POLL_SECONDS = 0.05


class Progress(Message):
    """A line of text that also has its parts as data. `total` is None if the stage has no known end."""

    stage: str
    done: int
    total: int | None

    def __new__(cls, stage: str, done: int = 0, total: int | None = None) -> Self:
        text = stage
        if total is not None:
            text = say("{done:,} of {total:,} {stage}", done=done, total=total, stage=stage)
        return super().__new__(cls, text, [text], stage=stage, done=done, total=total)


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
        stop_if_cancelled()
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


def interruptibly(run: Callable[[], ResultT], stop: Callable[[], object]) -> ResultT:
    """For a call that heeds neither Ctrl-C nor cancelling: it runs in a thread, until `stop` ends it."""
    from concurrent.futures import ThreadPoolExecutor, wait

    with ThreadPoolExecutor(1) as thread:
        future = thread.submit(run)
        try:
            while not wait([future], _POLL_SECONDS).done:
                stop_if_cancelled()
        finally:
            # A stop that arrives before the call has begun is lost, so repeat it.
            while not future.done():
                stop()
                wait([future], _POLL_SECONDS)
    return future.result()
