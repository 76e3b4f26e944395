"""Tasks side by side. Threads will do, since the compiled searches let go of Python's global lock."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from functools import partial
from typing import TypeVar

from fotogen.core.progress import interruptibly

TaskT = TypeVar("TaskT")
ResultT = TypeVar("ResultT")


def parallel_map(function: Callable[[TaskT], ResultT], tasks: Sequence[TaskT], jobs: int) -> list[ResultT]:
    """All results, in order. Each task hears the job's `cancel`."""
    if jobs == 1 or len(tasks) < 2:
        return list(map(function, tasks))
    with ThreadPoolExecutor(jobs) as pool:
        futures = [pool.submit(copy_context().run, function, task) for task in tasks]
        drop_the_rest = partial(pool.shutdown, cancel_futures=True)
        return interruptibly(lambda: [future.result() for future in futures], drop_the_rest)
