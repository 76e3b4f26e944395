"""Reading with a size limit, and writes that are atomic and never replace other content unasked."""

import os
import secrets
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

from fotogen.core import limits
from fotogen.core.errors import InputError, WriteError

_unfinished: set[Path] = set()


def read_bytes(path: Path, limit: int = limits.FILE_BYTES) -> bytes:
    try:
        with path.open("rb") as stream:
            return read_stream(stream, str(path), limit)
    except (OSError, ValueError) as error:
        raise InputError(f"{path}: cannot read it: {_cause(error)}") from error


def read_stream(stream: BinaryIO, name: str, limit: int = limits.FILE_BYTES) -> bytes:
    data = stream.read(limit + 1)
    if len(data) > limit:
        raise InputError(f"{name}: the file is larger than the limit of {limit // limits.MEGABYTE} MB")
    return data


def check_writable(path: Path) -> None:
    """Fail now, not after a long search, if the path cannot take a file. Creates its folder."""
    try:
        if path.is_dir():
            raise WriteError(f"{path}: cannot write it: it is a folder")
        if path.exists() and not path.is_file():
            raise WriteError(f"{path}: cannot write it: it is not an ordinary file")
    except (OSError, ValueError) as error:
        raise _failure(path, error) from error
    _discard(_stage(path, b""))


def refusal(path: Path) -> WriteError:
    return WriteError(f"{path} exists with other content; use --force to replace it, or choose another --out")


def write(path: Path, data: bytes, *, force: bool = False) -> None:
    write_all({path: data}, force=force)


def write_all(files: Mapping[Path, bytes], *, force: bool = False) -> None:
    """Write the files, or none of them if one is refused or does not fit. Identical content is success."""
    changed = {path: data for path, data in files.items() if not _holds(path, data)}
    for path in changed:
        check_writable(path)
        if path.exists() and not force:
            raise refusal(path)
    staged: dict[Path, Path] = {}
    try:
        for path, data in changed.items():
            staged[path] = _stage(path, data)
        for path, temporary in staged.items():
            try:
                temporary.replace(path.resolve())
            except OSError as error:
                raise _failure(path, error) from error
    finally:
        for temporary in staged.values():
            _discard(temporary)


def starts_with(path: Path, start: bytes) -> bool:
    with suppress(OSError), path.open("rb") as stream:
        return stream.read(len(start)) == start
    return False


def discard_unfinished() -> None:
    """Remove half-written files, for a signal handler that is about to end the process."""
    for temporary in list(_unfinished):
        _discard(temporary)


def _holds(path: Path, data: bytes) -> bool:
    try:
        return path.is_file() and path.stat().st_size == len(data) and path.read_bytes() == data
    except OSError:
        return False


def _stage(path: Path, data: bytes) -> Path:
    """Write the data beside the path, under a temporary name."""
    temporary = None
    try:
        folder = path.resolve().parent
        if not folder.exists():
            folder.mkdir(parents=True, exist_ok=True)
        temporary = folder / f".fotogen-{secrets.token_hex(6)}.tmp"
        _unfinished.add(temporary)
        with temporary.open("xb") as stream:
            stream.write(data)
            if data:
                stream.flush()
                os.fsync(stream.fileno())
    except BaseException as error:
        if temporary:
            _discard(temporary)
        if isinstance(error, OSError | ValueError | RuntimeError):
            raise _failure(path, error) from error
        raise
    return temporary


def _discard(temporary: Path) -> None:
    with suppress(OSError):
        temporary.unlink()
    _unfinished.discard(temporary)


def _failure(path: Path, error: Exception) -> WriteError:
    return WriteError(f"{path}: cannot write it: {_cause(error)}")


def _cause(error: Exception) -> str:
    return (getattr(error, "strerror", None) or str(error)).lower()
