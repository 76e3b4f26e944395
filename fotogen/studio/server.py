"""Listening on the loopback address, and stopping."""

import asyncio
import errno
import logging
import signal
import socket
import threading
import webbrowser
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from types import FrameType

import uvicorn

from fotogen.core.errors import InputError, cause_of
from fotogen.studio.app import application
from fotogen.studio.jobs import Jobs
from fotogen.studio.store import Store

_LOOPBACK = "127.0.0.1"


class Server:
    def __init__(self, port: int | None = None) -> None:
        self.store = Store.of_user()
        self._socket = self._on_a_free_port() if port is None else _listening(port)
        self.port: int = self._socket.getsockname()[1]
        self.address = f"http://{_LOOPBACK}:{self.port}/"
        self.store.remember_port(self.port)

    def run(self, *, open_browser: bool) -> None:
        if open_browser:
            # A browser in the terminal would not return.
            threading.Thread(target=webbrowser.open, args=(self.address,), daemon=True).start()
        jobs = Jobs(self.store)
        app = application(self.store, jobs, self.port)
        config = uvicorn.Config(app, log_level="warning", access_log=False, ws="none", proxy_headers=False)
        asyncio.run(_Uvicorn(config, jobs).serve([self._socket]))

    def _on_a_free_port(self) -> socket.socket:
        """The last one if possible, so that a page that is still open finds the studio again."""
        with suppress(InputError):
            return _listening(self.store.last_port())
        return _listening(0)


class _Uvicorn(uvicorn.Server):
    """Stops at once, by the program's own handlers: every write is atomic, so there is nothing to finish."""

    def __init__(self, config: uvicorn.Config, jobs: Jobs) -> None:
        super().__init__(config)
        self._jobs = jobs

    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        for number in {signal.SIGINT, signal.SIGTERM, getattr(signal, "SIGHUP", signal.SIGTERM)}:
            if callable(handler := signal.getsignal(number)):
                signal.signal(number, partial(self._stop, handler))
        yield

    def _stop(self, handler: Callable[..., object], number: int, frame: FrameType | None) -> None:
        # Or asyncio would complain of children that were collected behind its back.
        logging.disable()
        for lane in self._jobs.lanes:
            lane.end_worker()
        handler(number, frame)


def _listening(port: int) -> socket.socket:
    try:
        listener = socket.create_server((_LOOPBACK, port))
    except OSError as error:
        # Windows words this as "only one usage of each socket address is normally permitted".
        cause = "address already in use" if error.errno == errno.EADDRINUSE else cause_of(error)
        raise InputError(f"--port {port}: {cause}; leave --port out to take a free one") from None
    # Connections inherit this. Without it, each small reply waits 40 ms for an acknowledgement.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
