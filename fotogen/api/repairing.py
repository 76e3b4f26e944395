"""A repair in the input's own format, checked as it reads back from that file."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby
from pathlib import Path
from typing import Any

from fotogen.api import pictures
from fotogen.api.arguments import FilePath, checked
from fotogen.api.designs import DesignLike, read, require_finished, spare_original
from fotogen.api.loading import Loaded, load
from fotogen.core import files
from fotogen.core.documents import Design
from fotogen.core.errors import InputError, RejectedError
from fotogen.core.findings import Report
from fotogen.core.progress import Cancel, Listener, watched
from fotogen.core.system import require_runtime
from fotogen.core.words import counted
from fotogen.games.base import Mending
from fotogen.games.mending import CellChange, RepairRequest, RowChange

_LONGEST_SEARCH = 86_400
_OWN_ENDINGS = {".json", ".xlsx", ".ods"}


@dataclass(frozen=True)
class Change:
    """A cell that has another letter, or a whole item that was replaced, added or taken out."""

    # The item's name, and its place in the design as it was given.
    item: str
    index: int
    # As the file's owner sees it, such as "C4"; None for a whole item.
    cell: str | None
    before: str | Sequence[str] | None
    after: str | Sequence[str] | None
    # From 0, at the grid's top left.
    row: int | None = None
    column: int | None = None


@dataclass(frozen=True)
class Repaired:
    design: Design
    changes: Sequence[Change]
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
    picture: FilePath | None = None,
    force: bool = False,
    progress: Listener | None = None,
    cancel: Cancel | None = None,
) -> Repaired:
    """Change as little as possible to make a design playable, or `fair`.

    If anything changes, the result is written to `path`, and drawn before and after as `picture`.
    """
    if not 0 < seconds <= _LONGEST_SEARCH:
        raise InputError(f"--seconds: expected more than 0 and at most {_LONGEST_SEARCH}, found {seconds}")
    loaded = read(design)
    if not isinstance(game := loaded.game, Mending):
        raise InputError(f"repair does not apply to {game.name} designs")
    require_runtime()
    before = require_finished(loaded)
    if path is not None:
        _check_output(loaded, Path(path))
    if picture is not None:
        pictures.check_output(Path(picture), loaded)
        if path is not None and files.target_of(Path(path)) == files.target_of(Path(picture)):
            raise InputError(f"--picture {picture}: the repair itself goes there; choose another name")
    request = RepairRequest([lock] if isinstance(lock, str) else lock, seconds, loaded.cell_name, bool(fair))
    with watched(progress, cancel):
        found = game.repair(loaded.design, request)
    if not found.changes:
        lines = [f"{loaded.source.name} is {before.verdict}; there is nothing to change.", *_hint(before)]
        return Repaired(loaded.design, [], True, [], before, lines, loaded.source.data)
    mended = load(replace(loaded.source, data=loaded.with_changes(found.changes)), game.name, loaded.layout)
    report = mended.check()
    if not ((report.fair if fair else report.playable) or found.unmended):
        raise RejectedError(
            f"the repaired file reads back as {report.verdict}, so it was not written. "
            "Label the rows and columns, or write empty cells as '.', and try again."
        )
    changes = [_described(game, loaded.design, change, request) for change in found.changes]
    outputs = {Path(path): mended.source.data} if path is not None else {}
    if picture is not None:
        outputs[Path(picture)] = _picture(game, loaded, mended, changes, Path(picture))
    files.write_each(outputs, force=force)
    lines = [*found.lines, *found.unmended, f"The result is {report.verdict}.", *_hint(report)]
    return Repaired(mended.design, changes, found.proven, found.unmended, report, lines, mended.source.data)


def _hint(report: Report) -> list[str]:
    return ["With --fair, repair makes it fair too."] if report.playable and not report.fair else []


def _described(
    game: Mending[Any, Any], design: Design, change: CellChange | RowChange, request: RepairRequest
) -> Change:
    items = getattr(design, game.content_key)
    if isinstance(change, RowChange):
        before = items[change.index] if change.index < len(items) else None
        return Change(game.item_name(design, change.index), change.index, None, before, change.words)
    index, row, column = change.grid, change.row, change.column
    name, cell = game.item_name(design, index), request.cell_name(index, row, column)
    return Change(name, index, cell, items[index].grid[row][column], change.letter, row, column)


def _picture(
    game: Mending[Any, Any], old: Loaded, new: Loaded, changes: Sequence[Change], path: Path
) -> bytes:
    from fotogen.drawing.changes import before_and_after
    from fotogen.exporters.kits import typesetter_for

    typesetter, items, taken_out = typesetter_for(old.layout.print), [], 0
    for index, group in groupby(
        sorted(changes, key=lambda change: change.index), lambda change: change.index
    ):
        first, *_ = own = list(group)
        marked = [(each.row, each.column) for each in own if each.row is not None and each.column is not None]
        before = game.item_picture(old.design, index, marked, typesetter) if first.before else None
        after = game.item_picture(new.design, index - taken_out, marked, typesetter) if first.after else None
        items.append((first.item, before, after))
        taken_out += after is None
    return pictures.encoded(
        before_and_after(items, counted(len(changes), "change"), typesetter), path, "Changes"
    )


def _check_output(loaded: Loaded, path: Path) -> None:
    spare_original(loaded, path)
    own = ".json" if loaded.reading is None else ".txt"
    if loaded.source.is_workbook:
        from fotogen.reading.workbooks import ending_of

        own = ending_of(loaded.source)
    ending = path.suffix.lower()
    if loaded.scan and ending not in ("", own):
        raise InputError(f"--out {path}: the repair of a picture is a design; name a .json file")
    if ending not in ("", own, Path(loaded.source.name).suffix.lower()) and {own, ending} & _OWN_ENDINGS:
        raise InputError(f"--out {path}: a repair keeps the input's format; `fotogen export` converts it")
    files.check_writable(path)
