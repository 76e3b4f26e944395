"""Work in processes of our own. They end with their parent, see no Ctrl-C, and run no user's script."""

import os
import pickle
import queue
import subprocess
import sys
import threading
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress
from typing import Any, BinaryIO, TypeVar

from fotogen.core.errors import FotogenError
from fotogen.core.messages import say
from fotogen.core.progress import stop_if_cancelled

TaskT = TypeVar("TaskT")
ResultT = TypeVar("ResultT")
DIED = say("The work ended without an answer (out of memory?). Please try again.")
PYTHON = sys.executable, "-P", "-m"


def apart() -> dict[str, Any]:
    """How to start a worker. In a session or (on Windows) a group of its own, it sees no Ctrl-C."""
    return {
        "stdin": subprocess.PIPE,
        "stdout": subprocess.PIPE,
        "env": os.environ | {"PYTHONPATH": os.pathsep.join(map(os.path.abspath, sys.path))},
        "start_new_session": True,
        "creationflags": getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
    }


def own_pipes() -> tuple[BinaryIO, BinaryIO]:
    """A worker's orders and replies, out of reach of its libraries."""
    # Whatever a library prints must not end up among the replies.
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    # On Windows, numpy's first import hangs for as long as a thread is waiting on standard input.
    orders = os.fdopen(os.dup(0), "rb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    return orders, replies


def in_processes(
    function: Callable[[TaskT], ResultT], tasks: Sequence[TaskT], jobs: int
) -> Generator[ResultT, None, None]:
    """The results in order, each as soon as it is there."""
    if min(jobs, len(tasks)) < 2:
        yield from map(function, tasks)
        return
    workers = [subprocess.Popen([*PYTHON, __name__], **apart()) for _ in tasks[:jobs]]
    idle = list(workers)

    def run(task: TaskT) -> ResultT:
        worker = idle.pop()
        assert worker.stdin and worker.stdout
        try:
            pickle.dump((function, task), worker.stdin)
            worker.stdin.flush()
            result: ResultT = pickle.load(worker.stdout)
        except (OSError, EOFError):
            raise FotogenError(DIED) from None
        finally:
            idle.append(worker)
        return result

    threads = ThreadPoolExecutor(len(workers))
    try:
        for future in [threads.submit(run, task) for task in tasks]:
            while not wait([future], 0.05).done:
                stop_if_cancelled()
            yield future.result()
    finally:
        for worker in workers:
            worker.kill()
        threads.shutdown(cancel_futures=True)
        for worker in workers:
            with suppress(OSError), worker:
                pass


def _serve() -> None:
    (orders, replies), tasks = own_pipes(), queue.Queue[Any]()

    def listen() -> None:
        with suppress(EOFError):
            while True:
                tasks.put(pickle.load(orders))
        os._exit(0)

    threading.Thread(target=listen, daemon=True).start()
    with suppress(BrokenPipeError):
        while True:
            function, task = tasks.get()
            pickle.dump(function(task), replies)
            replies.flush()
    os._exit(0)


if __name__ == "__main__":
    _serve()
