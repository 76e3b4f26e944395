"""What a game provides. Everything else is shared.

A game imports its solver and its art inside the methods that need them, so that validating loads neither.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Protocol, TypeAlias, TypeVar

from fotogen.core.documents import Design, Layout
from fotogen.core.errors import InputError
from fotogen.core.findings import Line, Report
from fotogen.core.job import Job
from fotogen.core.print_options import PrintOptions
from fotogen.core.seeds import Seed
from fotogen.reading.designs import Reading
from fotogen.reading.tables import Table
from fotogen.reading.writing import Rows

if TYPE_CHECKING:
    from fotogen.drawing.kit import Component, Studio
    from fotogen.drawing.scene import Drawing
    from fotogen.drawing.text import Typesetter

LayoutT = TypeVar("LayoutT", bound=Layout)
DesignT = TypeVar("DesignT", bound=Design)


class TableReader(Protocol):
    # 100 for each typed cell that speaks for this game; the game with clearly the most gets the file.
    evidence: int

    def read(self) -> Reading: ...


@dataclass(frozen=True)
class CellChange:
    grid: int
    row: int
    column: int
    letter: str


@dataclass(frozen=True)
class RepairRequest:
    locks: Sequence[str]
    seconds: float
    # The user's name for a cell, from its grid, row and column.
    cell_name: Callable[[int, int, int], str]


@dataclass(frozen=True)
class Repair:
    changes: Sequence[CellChange]
    lines: Sequence[str]


@dataclass(frozen=True)
class Simulation:
    figures: Mapping[str, Any]
    lines: Sequence[Line]


class Game(ABC, Generic[LayoutT, DesignT]):
    name: ClassVar[str]
    layout_type: type[LayoutT]
    design_type: type[DesignT]
    # The design's key for its boards, sheets or cards. A JSON file that names no game is known by it.
    content_key: ClassVar[str]
    takes_count: ClassVar[bool] = True
    # The print options that only this game knows.
    own_print_options: ClassVar[frozenset[str]] = frozenset()
    # For a game of grids: its cells' colours in an exported workbook.
    cell_fills: ClassVar[Mapping[str, str]] = {}

    @property
    def wording(self) -> Path:
        return Path(__file__).parent / self.name / "wording.toml"

    @abstractmethod
    def generate(self, layout: LayoutT, job: Job) -> DesignT:
        """A fair design, or a NoDesignError that says why there is none."""

    @abstractmethod
    def check(self, design: DesignT) -> Report:
        """Every finding, worked out from the design alone."""

    @abstractmethod
    def departures(self, design: DesignT, layout: LayoutT) -> Iterator[str]:
        """Where a generated design is not what its layout asks for, fair though it may be."""

    @abstractmethod
    def components(self, design: DesignT, studio: "Studio") -> "list[Component]":
        """Everything to print, in order."""

    @abstractmethod
    def pictures(self, design: DesignT, typesetter: "Typesetter") -> "list[Drawing]":
        """The findings, drawn."""

    @abstractmethod
    def table_reader(self, found: Sequence[Table], layout: LayoutT) -> TableReader: ...

    @abstractmethod
    def table_rows(self, design: DesignT) -> Rows:
        """The whole design, as rows that `table_reader` takes back."""

    def rules_in(self, layout: LayoutT) -> dict[str, Any]:
        """What a layout says about designs: only the keys that it sets."""
        given = layout.model_dump(exclude_unset=True, exclude=set(Layout.model_fields))
        return {key: value for key, value in given.items() if key in self.design_type.model_fields}

    def count_of(self, design: DesignT) -> int | None:
        """The --count that gives a design of this size."""
        return len(getattr(design, self.content_key)) if self.takes_count else None

    def smaller_pieces(self, options: PrintOptions) -> Iterator[tuple[str, PrintOptions]]:
        """Ever smaller sizes to suggest when a piece does not fit, each with its flag."""
        return iter(())

    def repair(self, design: DesignT, request: RepairRequest) -> Repair:
        raise InputError(f"repair does not apply to {self.name} designs")

    def simulate(
        self, design: DesignT, players: int | None, games: int, seed: Seed, seconds_per_turn: float | None
    ) -> Simulation:
        raise InputError(f"simulate does not apply to {self.name} designs")


AnyGame: TypeAlias = Game[Any, Any]
