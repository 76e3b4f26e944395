"""What an exporter is given, and what it gives back."""

from dataclasses import dataclass, field

from fotogen.core.documents import Design
from fotogen.core.print_options import PrintOptions
from fotogen.exporters import ExportOptions
from fotogen.games.base import AnyGame


@dataclass(frozen=True)
class Request:
    game: AnyGame
    design: Design
    format: str
    print: PrintOptions
    options: ExportOptions = field(default_factory=ExportOptions)
    # An exporter adds what its user should know.
    notes: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Entry:
    """One file of a folder."""

    name: str
    data: bytes = field(repr=False)
    component: str
    # What the folder's manifest says about it besides.
    facts: dict[str, object]
