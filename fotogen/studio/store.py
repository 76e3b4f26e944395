"""The user's work, on disk. A browser's own storage would be lost whenever the port changed."""

import hashlib
import json
import os
import re
import shutil
import time
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any, Self

import click
from pydantic import BaseModel, Field

from fotogen.core import files
from fotogen.core.errors import InputError, WriteError

_NAME = re.compile(r"[a-z0-9-]{1,64}")
_UPLOAD = re.compile(r"[0-9a-f]{64}")
# An upload that no document names yet may be about to be named by one.
_GRACE_SECONDS = 3600

Document = dict[str, Any]


class ConflictError(Exception):
    """The document has changed since the revision that an edit was made to."""

    def __init__(self, current: Document) -> None:
        self.current = current


class _Stored(BaseModel, strict=True):
    revision: int = Field(ge=1)
    saved: float = 0
    value: dict[str, Any] | None


class Store:
    """Documents are `{"revision", "saved", "value"}`. What a value means is up to the page."""

    def __init__(self, folder: Path) -> None:
        self.folder, self.uploads, self._documents = folder, folder / "uploads", folder / "documents"
        self.scratch, self.damaged = folder / "scratch", folder / "damaged"
        with files.blaming(folder):
            # Class lists and photographs of children are for this user alone.
            for each in (folder, self.uploads, self._documents, self.scratch):
                each.mkdir(0o700, parents=True, exist_ok=True)

    @classmethod
    def of_user(cls) -> Self:
        folder = os.environ.get("FOTOGEN_STUDIO_HOME") or click.get_app_dir("fotogen-studio")
        return cls(Path(folder).absolute())

    def documents(self) -> dict[str, Document]:
        with files.locked():
            found = {path.stem: self._read(path) for path in self._documents.glob("*.json")}
        return {name: document for name, document in found.items() if document["revision"]}

    def save(self, name: str, revision: int, value: object) -> Document:
        """A value of None forgets the document, but leaves its revision, so that stale edits are noticed."""
        if not _NAME.fullmatch(name):
            raise InputError("expected a document's name of letters, digits and hyphens")
        path = self._documents / f"{name}.json"
        # Two studios may share the folder.
        with files.blaming(path), files.locked():
            current = self._read(path)
            if current["revision"] and current["value"] == value:
                return current
            if not current["revision"] and os.path.lexists(path):
                raise WriteError.saying(
                    "{path}: it can be neither read nor set aside, and is left as it is", path=path
                )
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
        # Nobody can tell which uploads a damaged document named, so all are kept for as long as it is.
        uploads = [] if self.unreadable() else list(self.uploads.iterdir())
        for path in (*uploads, *self.scratch.iterdir()):
            with suppress(OSError):
                if path.name not in named and time.time() - path.stat().st_mtime > _GRACE_SECONDS:
                    shutil.rmtree(path) if path.is_dir() else path.unlink()

    def unreadable(self) -> list[Path]:
        """The documents that were set aside, and any that could not even be moved."""
        readable = self.documents()
        stuck = (path for path in self._documents.glob("*.json") if path.stem not in readable)
        return sorted([*self.damaged.glob("*.json"), *stuck])

    def last_port(self) -> int:
        with suppress(OSError, ValueError):
            return int((self.folder / "port").read_text()) % 65536
        return 0

    def remember_port(self, port: int) -> None:
        with suppress(WriteError):
            files.write(self.folder / "port", str(port).encode(), force=True)

    def _read(self, path: Path) -> Document:
        """What cannot be read is set aside, so that no save can overwrite it. The caller holds the lock."""
        with suppress(OSError, ValueError, RecursionError):
            if path.is_file():
                return dict(_Stored.model_validate(json.loads(path.read_bytes())))
        if os.path.lexists(path):
            with suppress(OSError):
                self.damaged.mkdir(0o700, exist_ok=True)
                names = (self.damaged / f"{path.stem}-{number}.json" for number in count(1))
                path.rename(next(name for name in names if not os.path.lexists(name)))
        return {"revision": 0, "value": None}
