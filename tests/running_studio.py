"""A real studio in a process of its own, and a real browser."""

import json
import os
import shutil
import signal
import subprocess
import sys
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import quote, urlsplit
from uuid import uuid4

# The headless shell takes half the time of a whole browser.
BROWSERS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
AS_USERS_DO = ("-m", "fotogen")
# Loading every solver in advance takes seconds, and most tests need one at most.
COLD = ("-c", "import fotogen.studio.jobs as jobs, fotogen.__main__ as own; jobs.GAMES = (); own.main()")


def browser_path():
    return next(filter(None, map(shutil.which, BROWSERS)), None)


class Studio:
    def __init__(self, home, *flags, start=COLD):
        self.home = Path(home)
        self.process = subprocess.Popen(
            [sys.executable, *start, "studio", "--no-browser", *flags],
            stdout=subprocess.PIPE,
            text=True,
            env=os.environ | {"FOTOGEN_STUDIO_HOME": str(home)},
        )
        self.address = self.process.stdout.readline().strip()
        self.port = urlsplit(self.address).port

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()

    def stop(self):
        self.process.send_signal(signal.SIGTERM if sys.platform == "win32" else signal.SIGINT)
        self.process.stdout.close()
        return self.process.wait()

    def request(self, method, path, body=None, headers=None):
        connection = HTTPConnection("127.0.0.1", self.port, timeout=120)
        data = body if isinstance(body, bytes | None) else json.dumps(body).encode()
        connection.request(method, path, data, headers or {})
        reply = connection.getresponse()
        reply.body = reply.read()
        connection.close()
        return reply

    def call(self, method, path, body=None):
        return json.loads(self.request(method, f"/api/{path}", body).body)

    def upload(self, name, data, purpose=""):
        return self.call("POST", f"uploads?name={quote(name, safe='')}&for={purpose}", data)

    def job(self, kind, **request):
        """Its result, with the `file` that it made."""
        name = uuid4().hex
        status = self.call("PUT", f"jobs/{name}/{kind}", request)
        while status.get("state") in ("waiting", "running"):
            status = self.call("GET", f"jobs/{name}")
        return status.get("result", status) | {"file": self.request("GET", f"/api/jobs/{name}/file").body}

    def add(self, kind, **value):
        name = f"{kind}-{uuid4().hex}"
        self.call("PUT", f"documents/{name}", {"revision": 0, "value": value})
        return name

    def add_work(self, design, **parts):
        return self.add(
            "work", **{"name": "My game", "design": design, "options": {}, "files": {}, "locks": [], **parts}
        )

    def saved(self, name):
        return self.call("GET", "documents")[name]["value"]
