"""Long work, done in other processes so that the server always answers at once."""

import asyncio
import os
import pickle
import secrets
import shutil
from asyncio.subprocess import Process
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from fotogen.api.catalogue import GAMES
from fotogen.core.processes import DIED, PYTHON, apart
from fotogen.studio.job_request import JobRequest
from fotogen.studio.store import Store
from fotogen.studio.wording import with_wording
from fotogen.studio.worker import CANCEL, HEADER, framed

# How long a cancelled job has to stop by itself, which keeps its process warm.
_PATIENCE_SECONDS = 1.5
# A job that nobody has asked after for so long has lost its page, and would only hold others up.
_ABANDONED_SECONDS = 15.0
_KEPT_JOBS, _KEPT_BYTES = 200, 300_000_000
_SEARCHES = ("generate", "mend", "remedy", "simulate", "compare")


@dataclass
class QueuedJob:
    kind: str
    request: JobRequest
    # Then "running", and at last "done", "failed" or "cancelled".
    state: str = "waiting"
    progress: dict[str, Any] | None = None
    result: dict[str, Any] | None = None
    files: dict[str, bytes] = field(default_factory=dict)
    ended: asyncio.Event = field(default_factory=asyncio.Event)
    _lease: asyncio.TimerHandle | None = None

    def renew(self) -> None:
        if self._lease:
            self._lease.cancel()
        self._lease = asyncio.get_running_loop().call_later(_ABANDONED_SECONDS, self.end, "cancelled")

    def end(self, state: str, result: dict[str, Any] | None = None) -> None:
        if not self.ended.is_set():
            self.state, self.result = state, result
            self.ended.set()

    def as_dict(self) -> dict[str, Any]:
        return {"state": self.state, "progress": self.progress, "result": self.result}


class Lane:
    """One worker, and the jobs that wait for it."""

    def __init__(self, store: Store, warm_up: Sequence[tuple[str, JobRequest]], niceness: int) -> None:
        self._store, self._warm_up, self._niceness = store, warm_up, niceness
        self._scratch = store.scratch / secrets.token_hex(8)
        self._process: Process | None = None
        self.waiting: asyncio.Queue[QueuedJob] = asyncio.Queue()

    async def run(self) -> None:
        """A worker warms up whenever nobody is waiting."""
        job: QueuedJob | None = None
        command = *PYTHON, "fotogen.studio.worker", self._store.uploads, self._scratch, str(self._niceness)
        while True:
            process = await asyncio.create_subprocess_exec(*command, **apart())
            self._process = process
            chores = [QueuedJob(*each) for each in reversed(self._warm_up)]
            while True:
                job = job or (chores.pop() if chores and self.waiting.empty() else await self.waiting.get())
                if process.returncode is not None:
                    break
                done, job = job, None
                if not await self._carry_out(done, process):
                    break
            with suppress(ProcessLookupError):
                process.kill()
            await process.wait()
            shutil.rmtree(self._scratch, ignore_errors=True)
            if not job and done.state == "failed":
                # One that died is replaced only when there is work, or a broken one would be for ever.
                job = await self.waiting.get()

    def end_worker(self) -> None:
        """Here and now, for a signal's handler. If the server is killed outright, the closed pipe does it."""
        if self._process and self._process.returncode is None:
            # The event loop may be first to collect it.
            with suppress(OSError):
                self._process.kill()
                os.waitpid(self._process.pid, 0)
        shutil.rmtree(self._scratch, ignore_errors=True)

    async def _carry_out(self, job: QueuedJob, process: Process) -> bool:
        """Whether the process is fit for another job."""
        assert process.stdin and process.stdout
        if job.ended.is_set():
            return True
        job.state = "running"
        process.stdin.write(framed((job.kind, job.request)))
        replies = asyncio.create_task(_follow(job, process.stdout))
        await job.ended.wait()
        if not replies.done():
            process.stdin.write(framed(CANCEL))
        try:
            return await asyncio.wait_for(replies, _PATIENCE_SECONDS)
        except TimeoutError:
            return False


async def _follow(job: QueuedJob, pipe: asyncio.StreamReader) -> bool:
    try:
        while True:
            size = int.from_bytes(await pipe.readexactly(HEADER))
            state, said, *files = pickle.loads(await pipe.readexactly(size))
            if state != "progress":
                job.files = files[0]
                job.end(state, said)
                return True
            job.progress = said
    except (asyncio.IncompleteReadError, OSError):
        job.end("failed", with_wording({"error": DIED}))
        return False


class Jobs:
    """The page names its jobs, so that after a reload it can ask for the same one again."""

    def __init__(self, store: Store) -> None:
        # Pages and art must not wait for a search, and the live check must not share a core with one.
        solvers = [("warm-up", JobRequest(game=game)) for game in GAMES]
        self.lanes = Lane(store, solvers, niceness=4), Lane(store, [], niceness=0)
        self._jobs: dict[str, QueuedJob] = {}

    def get(self, name: str) -> QueuedJob | None:
        if job := self._jobs.pop(name, None):
            self._jobs[name] = job
            job.renew()
        return job

    def start(self, name: str, kind: str, request: JobRequest) -> QueuedJob:
        job = self.get(name)
        if not job or job.state in ("cancelled", "failed") or (job.kind, job.request) != (kind, request):
            if job:
                job.end("cancelled")
            job = self._jobs[name] = QueuedJob(kind, request)
            job.renew()
            self.lanes[kind not in _SEARCHES].waiting.put_nowait(job)
            self._forget_the_oldest()
        return job

    def _forget_the_oldest(self) -> None:
        held = 0
        for age, (name, job) in enumerate(reversed(list(self._jobs.items()))):
            if job.ended.is_set() and (age >= _KEPT_JOBS or held > _KEPT_BYTES):
                del self._jobs[name]
            held += sum(map(len, job.files.values()))
