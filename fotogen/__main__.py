"""The program's entry. It sets up Ctrl-C before it imports anything slow."""

import gc
import os
import signal
import sys


def main() -> None:
    signal.signal(signal.SIGINT, _stop)
    signal.signal(signal.SIGTERM, _stop)
    # Under nohup a hang-up is ignored, and must stay so.
    if hasattr(signal, "SIGHUP") and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:
        signal.signal(signal.SIGHUP, _stop)
    # Our arrays are small: numpy's idle threads would only burn time.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

    # Start-up makes many objects and little garbage, so collecting as often as usual only costs time.
    gc.set_threshold(50_000)

    from fotogen.cli import run

    status = run()
    # All is written. The interpreter's clean-up takes the handlers away, and need not sweep the heap.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    gc.freeze()
    sys.exit(status)


def _stop(number: int, frame: object) -> None:
    """End here and now. An exception could be swallowed by whichever library happens to be running."""
    try:
        if discard := getattr(sys.modules.get("fotogen.core.files"), "discard_unfinished", None):
            discard()
        os.write(2, b"\nInterrupted.\n")
    finally:
        os._exit(128 + number)


if __name__ == "__main__":
    main()
