"""The user's work, on disk. A browser's own storage would be lost whenever the port changed."""

import hashlib
import json
import os
import re
import shutil
import time
from contextlib import suppress
from pathlib import Path
from typing import Any, Self

import click

from fotogen.core import files
from fotogen.core.errors import InputError

_NAME = re.compile(r"[a-z0-9-]{1,64}")
_UPLOAD = re.compile(r"[0-9a-f]{64}")
# An upload that no document names yet may be about to be named by one.
_GRACE_SECONDS = 3600

Document = dict[str, Any]


class ConflictError(Exception):
    """The document has changed since the revision that an edit was made to."""

    def __init__(self, current: Document) -> None:
        self.current = current


class Store:
    """Documents are `{"revision", "saved", "value"}`. What a value means is up to the page."""

    def __init__(self, folder: Path) -> None:
        self.folder, self.uploads, self._documents = folder, folder / "uploads", folder / "documents"
        self.scratch = folder / "scratch"
        with files.blaming(folder):
            # Class lists and photographs of children are for this user alone.
            for each in (folder, self.uploads, self._documents, self.scratch):
                each.mkdir(0o700, parents=True, exist_ok=True)

    @classmethod
    def of_user(cls) -> Self:
        return cls(
            Path(os.environ.get("FOTOGEN_STUDIO_HOME") or click.get_app_dir("fotogen-studio")).absolute()
        )

    def documents(self) -> dict[str, Document]:
        found = {path.stem: _read(path) for path in self._documents.glob("*.json")}
        return {name: document for name, document in found.items() if document["revision"]}

    def save(self, name: str, revision: int, value: object) -> Document:
        """A value of None forgets the document, but leaves its revision, so that stale edits are noticed."""
        if not _NAME.fullmatch(name):
            raise InputError("expected a document's name of letters, digits and hyphens")
        path = self._documents / f"{name}.json"
        # Two studios may share the folder.
        with files.blaming(path), files.locked(self._documents):
            current = _read(path)
            if current["revision"] and current["value"] == value:
                return current
            if current["revision"] not in (0, revision):
                raise ConflictError(current)
            document = {"revision": revision + 1, "saved": time.time(), "value": value}
            files.write_all({path: json.dumps(document).encode()}, force=True)
        return document

    def keep(self, data: bytes) -> str:
        name = hashlib.sha256(data).hexdigest()
        files.write(self.uploads / name, data, force=True)
        (self.uploads / name).touch()
        return name

    def sweep(self) -> None:
        """Delete the uploads that no document names any more, and what a crash left of a job."""
        named = set(_UPLOAD.findall(json.dumps(self.documents())))
        for path in (*self.uploads.iterdir(), *self.scratch.iterdir()):
            with suppress(OSError):
                if path.name not in named and time.time() - path.stat().st_mtime > _GRACE_SECONDS:
                    shutil.rmtree(path) if path.is_dir() else path.unlink()

    def last_port(self) -> int:
        with suppress(OSError, ValueError):
            return int((self.folder / "port").read_text()) % 65536
        return 0

    def remember_port(self, port: int) -> None:
        files.write(self.folder / "port", str(port).encode(), force=True)


def _read(path: Path) -> Document:
    with suppress(FileNotFoundError, ValueError):
        document = json.loads(path.read_bytes())
        if isinstance(document, dict) and document.keys() >= {"revision", "value"}:
            return document
    return {"revision": 0, "value": None}
