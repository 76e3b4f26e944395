"""A process that does one job after another, and stays warm in between. It ends when its pipe closes."""

import gc
import os
import pickle
import queue
import shutil
import sys
import threading
import traceback
from contextlib import chdir, suppress
from pathlib import Path
from typing import Any, BinaryIO

from fotogen.core.errors import FotogenError, NotPlayableError
from fotogen.core.messages import say
from fotogen.core.processes import own_pipes
from fotogen.core.progress import Progress, watched

CANCEL = "cancel"
HEADER = 8
# Held while the folder is made, and for good once it is being cleared away.
_SCRATCH = threading.RLock()


def framed(message: object) -> bytes:
    data = pickle.dumps(message)
    return len(data).to_bytes(HEADER) + data


def main(uploads: Path, scratch: Path, niceness: int) -> None:
    orders, replies = own_pipes()
    if hasattr(os, "nice"):
        os.nice(niceness)
    # As on the command line: drawing makes many objects and little garbage.
    gc.set_threshold(50_000)
    jobs: queue.Queue[tuple[Any, threading.Event]] = queue.Queue()
    threading.Thread(target=_listen, args=(orders, jobs, scratch), daemon=True).start()

    from fotogen.studio.tasks import TASKS, Workplace
    from fotogen.studio.wording import with_wording

    def reply(state: str, said: dict[str, Any], *files: object) -> None:
        try:
            replies.write(framed((state, with_wording(said), *files)))
            replies.flush()
        except OSError:
            _leave(scratch)

    def tell(progress: Progress) -> None:
        reply("progress", {"text": str(progress), "done": progress.done, "total": progress.total})

    while True:
        (kind, request), cancel = jobs.get()
        place = Workplace(uploads, tell)
        try:
            with _SCRATCH:
                scratch.mkdir(0o700, exist_ok=True)
            with chdir(scratch), watched(tell, cancel):
                outcome = "done", TASKS[kind](request, place)
        except FotogenError as error:
            refusal = {"error": str(error), "unplayable": isinstance(error, NotPlayableError)}
            outcome = "failed", refusal | place.offers
        except Exception as error:
            traceback.print_exc()
            fault = say("This is a fault in fotogen; please report it: {error}", error=repr(error))
            outcome = "failed", {"error": fault}
        shutil.rmtree(scratch, ignore_errors=True)
        reply(*outcome, place.files)


def _listen(pipe: BinaryIO, jobs: "queue.Queue[tuple[Any, threading.Event]]", scratch: Path) -> None:
    cancel = threading.Event()
    try:
        while header := pipe.read(HEADER):
            if (message := pickle.loads(pipe.read(int.from_bytes(header)))) == CANCEL:
                cancel.set()
            else:
                cancel = threading.Event()
                jobs.put((message, cancel))
    finally:
        _leave(scratch)


def _leave(scratch: Path) -> None:
    _SCRATCH.acquire()
    # Windows does not remove a folder that is some process's current one.
    with suppress(OSError):
        os.chdir(scratch.parent)
    shutil.rmtree(scratch, ignore_errors=True)
    os._exit(0)


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]), int(sys.argv[3]))
