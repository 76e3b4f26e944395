"""Reading with a size limit, and writes that are atomic and never replace other content unasked.

A path is resolved once, by `target_of`. Every guard and the write itself then look at that one file.
"""

import os
import secrets
import stat
import sys
import tempfile
import zlib
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from fotogen.core import limits
from fotogen.core.errors import InputError, WriteError, cause_of
from fotogen.core.messages import say

_UNFINISHED = ".fotogen-{}.tmp"
_unfinished: set[Path] = set()


def read_bytes(path: Path, limit: int = limits.FILE_BYTES) -> bytes:
    try:
        with path.open("rb") as stream:
            return read_stream(stream, str(path), limit)
    except (OSError, ValueError) as error:
        raise InputError.saying("{path}: cannot read it: {cause}", path=path, cause=_cause(error)) from error


def read_stream(stream: BinaryIO, name: str, limit: int = limits.FILE_BYTES) -> bytes:
    return within_limit(stream.read(limit + 1), name, limit)


def within_limit(data: bytes, name: str, limit: int = limits.FILE_BYTES) -> bytes:
    if len(data) > limit:
        most = limit // limits.MEGABYTE
        raise InputError.saying(
            "{name}: the file is larger than the limit of {limit} MB", name=name, limit=most
        )
    return data


def target_of(path: Path) -> Path:
    """The file that a write to this path lands on, also by way of links and of folders yet to be made."""
    with blaming(path):
        return Path(os.path.realpath(path))


def existing(path: Path, most: int) -> bytes | None:
    """The first bytes of what a write to this path would replace."""
    with blaming(path), suppress(FileNotFoundError):
        if not stat.S_ISREG(mode := target_of(path).stat().st_mode):
            kind = "a folder" if stat.S_ISDIR(mode) else say("not an ordinary file")
            raise WriteError.saying("{path}: cannot write it: it is {kind}", path=path, kind=kind)
        with target_of(path).open("rb") as stream:
            return stream.read(min(most, os.fstat(stream.fileno()).st_size))
    return None


def would_replace(path: Path, original: str) -> bool:
    with suppress(OSError, ValueError):
        return target_of(path).samefile(original)
    return False


def check_writable(path: Path) -> None:
    """Fail now, not after a long search, if the path cannot take a file. Creates its folder."""
    existing(path, 0)
    with locked(), blaming(path):
        _discard(_stage(target_of(path), b"", _made(target_of(path).parent)))


def refusal(path: Path) -> WriteError:
    return WriteError(f"{path} exists with other content; use --force to replace it, or choose another name")


def write(path: Path, data: bytes, *, force: bool = False) -> None:
    write_each({path: data}, force=force)


def write_each(files: Mapping[Path, bytes], *, force: bool = False) -> None:
    with locked():
        write_all(files, force=force)


def write_all(
    files: Mapping[Path, bytes], *, force: bool = False, remove: Iterable[Path] = (), outside: bool = False
) -> None:
    """Write the files, or none if one is refused or does not fit. Identical content is success.

    The caller holds `locked`. What is to be removed goes only once all else is sure to succeed. With
    `outside`, half-written files wait beside their folder, so that even a killed run leaves none in it.
    """
    before = {path: existing(path, len(data) + 1) for path, data in files.items()}
    changed = [path for path, data in files.items() if before[path] != data]
    for path in changed:
        if before[path] is not None and not force:
            raise refusal(path)
    waiting_room = {}
    for folder, path in {target_of(path).parent: path for path in files}.items():
        with blaming(path):
            waiting_room[folder] = _beside(_made(folder)) if outside else _made(folder)
        _sweep({folder, waiting_room[folder]})
    with ExitStack() as cleanup:
        staged = {}
        for path in changed:
            with blaming(path):
                staged[path] = _stage(target := target_of(path), files[path], waiting_room[target.parent])
            cleanup.callback(_discard, staged[path])
        for path in remove:
            with blaming(path):
                path.unlink(missing_ok=True)
        for path, temporary in staged.items():
            with blaming(path):
                temporary.replace(target_of(path))


@contextmanager
def locked() -> Iterator[None]:
    """Keep this user's other runs from writing between our guards and our writes.

    One lock serves all folders: writes are brief, and a lock file must not stay among the results.
    """
    from filelock import FileLock

    user = zlib.crc32(os.fsencode(os.path.expanduser("~")))  # noqa: PTH111  # pathlib's fails without a home.
    with ExitStack() as release:
        # A full or read-only temporary folder is no reason to refuse the write.
        with suppress(OSError):
            release.enter_context(FileLock(Path(tempfile.gettempdir(), f"fotogen-{user:x}.lock")))
        yield


@contextmanager
def blaming(output: Path | str) -> Iterator[None]:
    """Whatever the system refuses in here is reported against this output."""
    try:
        yield
    except (OSError, ValueError) as error:
        if not isinstance(error, OSError | UnicodeError):
            if "\0" not in str(output):
                raise
            output = repr(str(output))
        cause = _cause(error)
        raise WriteError.saying("{output}: cannot write it: {cause}", output=output, cause=cause) from error


def discard_unfinished() -> None:
    """Remove half-written files, for a signal handler that is about to end the process."""
    for temporary in list(_unfinished):
        _discard(temporary)


def _made(folder: Path) -> Path:
    if not folder.exists():
        folder.mkdir(parents=True, exist_ok=True)
    return folder


def _beside(folder: Path) -> Path:
    """The folder's parent, if a file can be moved in from there. At the top of a drive it cannot."""
    with suppress(OSError), ExitStack() as cleanup:
        cleanup.callback(_discard, probe := _stage(folder / "probe", b"", folder.parent))
        _discard(probe.replace(folder / probe.name))
        return folder.parent
    return folder


def _sweep(folders: Iterable[Path]) -> None:
    """Files are staged only under the lock, so any that its holder finds were left by a killed run."""
    for folder in folders:
        for temporary in folder.glob(_UNFINISHED.format("[0-9a-f]" * 12)):
            _discard(temporary)


def _stage(target: Path, data: bytes, folder: Path) -> Path:
    """Write the data under a temporary name, with the target's owner and mode."""
    temporary = folder / _UNFINISHED.format(secrets.token_hex(6))
    _unfinished.add(temporary)
    try:
        with temporary.open("xb") as stream:
            _inherit(temporary, target)
            stream.write(data)
            if data:
                stream.flush()
                os.fsync(stream.fileno())
    except BaseException:
        _discard(temporary)
        raise
    return temporary


def _inherit(temporary: Path, target: Path) -> None:
    """As far as the user and the drive allow. Windows has no modes, and never replaces a read-only file."""
    if sys.platform != "win32":
        with suppress(OSError):
            earlier = target.stat()
            with suppress(OSError):
                os.chown(temporary, earlier.st_uid, earlier.st_gid)
            temporary.chmod(stat.S_IMODE(earlier.st_mode))


def _discard(temporary: Path) -> None:
    with suppress(OSError):
        temporary.unlink()
    _unfinished.discard(temporary)


def _cause(error: Exception) -> str:
    # Windows says no more than this of a file that a PDF viewer or a spreadsheet holds.
    is_held = sys.platform == "win32" and isinstance(error, PermissionError)
    return cause_of(error) + say("; if another program has it open, close it there") * is_held
