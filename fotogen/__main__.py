"""The program's entry. It sets up Ctrl-C before it imports anything slow."""

import os
import signal
import sys


def main() -> None:
    signal.signal(signal.SIGINT, _stop)
    signal.signal(signal.SIGTERM, _stop)
    # Our arrays are small: numpy's idle threads would only burn time, and get in the way of forking.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

    from fotogen.cli import run

    status = run(sys.argv[1:])
    # All is written, and the interpreter's clean-up takes the handlers away.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    sys.exit(status)


def _stop(number: int, frame: object) -> None:
    """End here and now. An exception could be swallowed by whichever library happens to be running."""
    try:
        if discard := getattr(sys.modules.get("fotogen.core.files"), "discard_unfinished", None):
            discard()
        for child in getattr(sys.modules.get("multiprocessing"), "active_children", list)():
            child.kill()
            child.join()
        os.write(2, b"\nInterrupted.\n")
    finally:
        os._exit(128 + number)


if __name__ == "__main__":
    main()
