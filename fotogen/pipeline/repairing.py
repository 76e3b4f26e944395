"""A repair in the input's own format, checked as it reads back from that file."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from fotogen.games.base import RepairRequest
from fotogen.pipeline.generating import RejectedError
from fotogen.pipeline.loading import Loaded, load
from fotogen.reading.source import Source


@dataclass(frozen=True)
class Mended:
    data: bytes
    lines: Sequence[str]


def mend(loaded: Loaded, locks: Sequence[str], seconds: float, layout: str | Path | None) -> Mended:
    repair = loaded.game.repair(loaded.design, RepairRequest(locks, seconds, loaded.cell_name))
    if not repair.changes:
        return Mended(
            loaded.source.data, [f"{loaded.source.name} is playable already; there is nothing to change."]
        )
    data = loaded.with_changes(repair.changes)
    report = load(Source("the repaired file", data), loaded.game.name, layout).check()
    if not report.playable:
        raise RejectedError(
            "the repaired file does not read back as playable, so it was not written. "
            "Label the rows and columns, or write water as '.', and try again."
        )
    return Mended(data, [*repair.lines, f"The result is {report.verdict}."])
