"""A repair in the input's own format, checked as it reads back from that file."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from fotogen.api.arguments import FilePath, checked
from fotogen.api.designs import DesignLike, read, spare_original
from fotogen.api.generating import RejectedError
from fotogen.api.loading import Loaded, load
from fotogen.core import files
from fotogen.core.documents import Design
from fotogen.core.errors import InputError
from fotogen.core.findings import Report
from fotogen.core.progress import Cancel, Listener, watched
from fotogen.games.base import CellChange, Mending, RepairRequest

_LONGEST_SEARCH = 86_400
_OWN_ENDINGS = (".json", ".xlsx", ".ods")


@dataclass(frozen=True)
class Repaired:
    design: Design
    changes: Sequence[CellChange]
    # Whether no repair has fewer changes.
    proven: bool
    # Why some items are left as they were, a sentence each.
    unmended: Sequence[str]
    report: Report = field(repr=False)
    # The changes, for a terminal.
    lines: Sequence[str] = field(repr=False)
    # The input's file, but for the changes.
    data: bytes = field(repr=False)


@checked
def repair(
    design: DesignLike,
    fair: bool = False,
    *,
    lock: Sequence[str] = (),
    seconds: float = 20,
    path: FilePath | None = None,
    force: bool = False,
    progress: Listener | None = None,
    cancel: Cancel | None = None,
) -> Repaired:
    """Change as little as possible to make a design playable. Any change is written to `path`."""
    if not 0 < seconds <= _LONGEST_SEARCH:
        raise InputError(f"--seconds: expected more than 0 and at most {_LONGEST_SEARCH}, found {seconds}")
    loaded = read(design)
    if fair or not isinstance(loaded.game, Mending):
        raise InputError(f"repair{' --fair' * fair} does not apply to {loaded.game.name} designs")
    if path is not None:
        _check_output(loaded, Path(path))
    locks = [lock] if isinstance(lock, str) else lock
    with watched(progress, cancel):
        found = loaded.game.repair(loaded.design, RepairRequest(locks, seconds, loaded.cell_name))
    if not found.changes:
        lines = [f"{loaded.source.name} is playable already; there is nothing to change."]
        return Repaired(loaded.design, [], True, [], loaded.check(), lines, loaded.source.data)
    data = loaded.with_changes(found.changes)
    mended = load(replace(loaded.source, data=data), loaded.game.name, loaded.layout)
    report = mended.check()
    if not (report.playable or found.unmended):
        raise RejectedError(
            "the repaired file does not read back as playable, so it was not written. "
            "Label the rows and columns, or write empty cells as '.', and try again."
        )
    if path is not None:
        files.write(Path(path), data, force=force)
    lines = [*found.lines, *found.unmended, f"The result is {report.verdict}."]
    return Repaired(mended.design, found.changes, found.proven, found.unmended, report, lines, data)


def _check_output(loaded: Loaded, path: Path) -> None:
    spare_original(loaded, path)
    own = ".json" if loaded.reading is None else Path(loaded.source.name).suffix.lower()
    endings = {own, path.suffix.lower()}
    if "" not in endings and len(endings) > 1 and not endings.isdisjoint(_OWN_ENDINGS):
        raise InputError(f"--out {path}: a repair keeps the input's format; `fotogen export` converts it")
    files.check_writable(path)
