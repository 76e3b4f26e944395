"""Worker processes that give results in task order and never outlive their parent.

The standard pools can hang or print tracebacks when a worker is killed or Ctrl-C arrives at a bad moment.
"""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from contextvars import Context
from multiprocessing import resource_tracker
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from typing import Any, Self, TypeVar, cast

from fotogen.core.errors import WorkerError
from fotogen.core.progress import stop_if_cancelled

TaskT = TypeVar("TaskT")
ResultT = TypeVar("ResultT")
_POLL_SECONDS = 0.05
# Windows cannot wait for more pipes at once.
_MOST_ON_WINDOWS = 61
_KILLED = "a worker process was killed (out of memory?); try again, or with --jobs 1"
_NO_MAIN_GUARD = (
    "a worker process could not start. Where Python spawns processes, a script that uses jobs above 1 "
    'needs its work under `if __name__ == "__main__":`; or pass jobs=1'
)


class Workers:
    """Starts up to `jobs` processes when there is work for them. With one job, all runs in this process."""

    def __init__(self, jobs: int) -> None:
        self._jobs = min(jobs, _MOST_ON_WINDOWS) if sys.platform == "win32" else jobs
        self._processes: dict[Connection, BaseProcess] = {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._stop()

    def map(self, function: Callable[[TaskT], ResultT], tasks: Sequence[TaskT]) -> list[ResultT]:
        """All results, in order. If tasks fail, the first one's error is raised, as in a plain loop."""
        if self._jobs == 1 or len(tasks) < 2:
            return [function(task) for task in tasks]
        started = [self._start() for _ in range(min(self._jobs, len(tasks)) - len(self._processes))]
        self._await_greetings(started)
        outcomes = self._share_out(function, tasks)
        for failed, value in outcomes:
            if failed:
                raise value
        return [value for _, value in outcomes]

    def _share_out(
        self, function: Callable[[TaskT], object], tasks: Sequence[TaskT]
    ) -> list[tuple[bool, Any]]:
        waiting = list(enumerate(tasks))[::-1]
        idle = list(self._processes)
        busy: dict[Connection, int] = {}
        outcomes: dict[int, tuple[bool, Any]] = {}
        try:
            while waiting or busy:
                while idle and waiting:
                    pipe, (index, task) = idle.pop(), waiting.pop()
                    pipe.send((function, task))
                    busy[pipe] = index
                for pipe in cast(list[Connection], wait(list(busy), _POLL_SECONDS)):
                    outcomes[busy.pop(pipe)] = pipe.recv()
                    idle.append(pipe)
                stop_if_cancelled()
        except (EOFError, OSError) as error:
            self._stop()
            raise WorkerError(_KILLED) from error
        return [outcomes[index] for index in range(len(tasks))]

    def _await_greetings(self, pipes: Sequence[Connection]) -> None:
        """A spawned worker first runs the caller's script again, and fails there if that has no guard."""
        for pipe in pipes:
            try:
                pipe.recv()
            except (EOFError, OSError) as error:
                (process := self._processes[pipe]).join()
                raise WorkerError(_NO_MAIN_GUARD if (process.exitcode or 0) >= 0 else _KILLED) from error

    def _start(self) -> Connection:
        if multiprocessing.current_process().daemon:
            raise WorkerError("this process is itself a pool's worker, and cannot start others; pass jobs=1")
        try:
            ours, theirs = multiprocessing.Pipe()
            process = multiprocessing.Process(target=_serve, args=(theirs,), daemon=True)
            with _interrupts_held_back():
                process.start()
                self._processes[ours] = process
        except OSError as error:
            raise WorkerError(f"cannot start a worker process ({error}); try --jobs 1") from error
        except RuntimeError:
            if multiprocessing.current_process().name == "MainProcess":
                raise
            # This is a worker that is running the unguarded script. Its parent explains.
            raise SystemExit(1) from None
        theirs.close()
        return ours

    def _stop(self) -> None:
        for process in self._processes.values():
            process.kill()
        for pipe, process in self._processes.items():
            process.join()
            pipe.close()
        self._processes.clear()


@contextmanager
def _interrupts_held_back() -> Iterator[None]:
    """A child inherits the mask, so Ctrl-C cannot hit it while it is still starting up."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    if multiprocessing.get_start_method() != "fork":
        # Starting the tracker lifts the mask, so that must happen first.
        resource_tracker.ensure_running()
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _serve(pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    if hasattr(signal, "SIGHUP"):
        signal.signal(signal.SIGHUP, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    with suppress(EOFError, OSError):
        pipe.send("ready")
        while True:
            function, task = pipe.recv()
            try:
                # A forked worker would otherwise inherit its parent's progress listener.
                outcome = False, Context().run(function, task)
            except Exception as error:
                outcome = True, error
            pipe.send(outcome)


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
