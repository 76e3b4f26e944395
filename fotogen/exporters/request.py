"""What an exporter is given, and what it gives back."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from fotogen.core.documents import Design
from fotogen.core.findings import Report
from fotogen.core.print_options import PrintOptions
from fotogen.core.roster import Plan
from fotogen.exporters import ExportOptions
from fotogen.games.base import AnyGame

# The role of a file that speaks of all the others in its export.
INDEX = "index"


@dataclass(frozen=True)
class Request:
    game: AnyGame
    design: Design
    format: str
    print: PrintOptions
    plan: Plan[Any]
    # The checker's verdict on the design at the plan's tables. It takes time, so it is asked for when needed.
    report: Callable[[], Report]
    options: ExportOptions = field(default_factory=ExportOptions)
    # An exporter adds what its user should know.
    notes: list[str] = field(default_factory=list)
    # Where the export will lie, if it is written at all.
    out: Path | None = None


@dataclass(frozen=True)
class Entry:
    """One file of a folder."""

    name: str
    data: bytes = field(repr=False)
    component: str
    # A piece's role, or INDEX.
    role: str
    size: tuple[float, float] | None = None
    quantity: int = 1
    # The file that holds its back.
    back: str | None = None
    # What the folder's manifest says about it besides.
    facts: dict[str, object] = field(default_factory=dict)
