"""Listening on the loopback address, and stopping."""

import asyncio
import os
import socket
import threading
import webbrowser
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import uvicorn

from fotogen.core.errors import InputError
from fotogen.studio.app import application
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
        app = application(self.store, self.port)
        config = uvicorn.Config(app, log_level="warning", access_log=False, ws="none", proxy_headers=False)
        asyncio.run(_Uninterrupted(config).serve([self._socket]))

    def _on_a_free_port(self) -> socket.socket:
        """The last one if possible, so that a page that is still open finds the studio again."""
        with suppress(InputError):
            return _listening(self.store.last_port())
        return _listening(0)


class _Uninterrupted(uvicorn.Server):
    """Leaves Ctrl-C to the program's own handler. Every write is atomic, and workers end with their pipe."""

    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        yield


def _listening(port: int) -> socket.socket:
    try:
        listener = socket.create_server((_LOOPBACK, port))
    except OSError as error:
        cause = os.strerror(error.errno).lower() if error.errno else error
        raise InputError(f"--port {port}: {cause}; leave --port out to take a free one") from None
    # Connections inherit this. Without it, each small reply waits 40 ms for an acknowledgement.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
