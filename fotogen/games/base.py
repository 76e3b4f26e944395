"""What every game provides, and the capabilities that it may declare by inheriting them.

A game imports its solver and its art only when it needs them, so that validating loads neither.
"""

import inspect
from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Protocol, TypeAlias, TypeVar

from fotogen.core.documents import Design, Layout
from fotogen.core.errors import InputError
from fotogen.core.findings import Finding, Report
from fotogen.core.job import Job
from fotogen.core.roster import Plan, Roster
from fotogen.core.roster import Table as PlayersTable
from fotogen.core.seating import Stock
from fotogen.games.mending import Repair, RepairRequest
from fotogen.games.scanning import Framing, Page, Proof, Scan
from fotogen.reading.designs import Reading
from fotogen.reading.tables import Table
from fotogen.reading.writing import Rows

if TYPE_CHECKING:
    from fotogen.drawing.kit import Component, KitContext
    from fotogen.drawing.scene import Drawing
    from fotogen.drawing.text import Typesetter
    from fotogen.simulation.bots import Bots

LayoutT = TypeVar("LayoutT", bound=Layout)
DesignT = TypeVar("DesignT", bound=Design)


class Game(ABC, Generic[LayoutT, DesignT]):
    name: ClassVar[str]
    layout_type: type[LayoutT]
    design_type: type[DesignT]
    # The design's key for its items. A JSON file that names no game is known by it.
    content_key: ClassVar[str]

    @abstractmethod
    def check(self, design: DesignT) -> Report:
        """Every finding, worked out from the design alone."""

    def stock(self, design: DesignT) -> Stock:
        return Stock()

    def plan(self, design: DesignT, roster: Roster, options: Any) -> Plan[DesignT]:
        """The game that these tables play, with each seat's help and share."""
        return Plan(design, roster)

    @abstractmethod
    def components(self, design: DesignT, context: "KitContext[Any]") -> "list[Component]":
        """Everything to print, in order. The design is that of the plan."""

    @property
    def wording(self) -> Path:
        return Path(inspect.getfile(type(self))).with_name("wording.toml")

    def rules_in(self, layout: LayoutT) -> dict[str, Any]:
        """What a layout says about designs: only the keys that it sets."""
        given = layout.model_dump(exclude_unset=True, exclude=set(Layout.model_fields))
        return {key: value for key, value in given.items() if key in self.design_type.model_fields}


AnyGame: TypeAlias = Game[Any, Any]


class Solving(Game[LayoutT, DesignT]):
    """`generate` makes its designs."""

    # Whether it heeds `Job.fairest`.
    offers_fairest: ClassVar[bool] = False
    # Whether its layout has the key `twins`.
    offers_twins: ClassVar[bool] = False
    # The age that its default layout is for, and the built-in layout for anyone younger.
    for_the_young: ClassVar[tuple[int, str]] = 0, ""

    @abstractmethod
    def generate(self, layout: LayoutT, job: Job) -> DesignT:
        """A fair design, or a NoDesignError that says why there is none."""

    @abstractmethod
    def layout_mismatches(self, design: DesignT, layout: LayoutT) -> Iterator[str]:
        """Where a generated design is not what its layout asks for, fair though it may be."""

    def made_for(self, layout: LayoutT, items: int) -> Sequence[int]:
        """As in the `Stock` of a design with so many items."""
        return ()

    def for_tables(self, layout: LayoutT, sizes: Sequence[int], may_grow: bool) -> LayoutT:
        """The layout for tables of these sizes. A class `may_grow`."""
        return layout

    def excuses(self, design: DesignT, layout: LayoutT, report: Report) -> tuple[Sequence[Finding], str]:
        """The warnings that are due to what the user drew, and a note that says so."""
        return (), ""

    @abstractmethod
    def stand_in(self, layout: LayoutT, count: int) -> DesignT:
        """Made without a search, with as many pieces as a generated design will have, and of their sizes."""


class Competing(Game[LayoutT, DesignT]):
    """Each player has a named item of their own, so `--count` applies and designs can be compared."""

    def count_of(self, design: DesignT) -> int:
        """The --count that gives a design of this size."""
        return len(getattr(design, self.content_key))

    def stock(self, design: DesignT) -> Stock:
        return Stock(self.count_of(design))

    def with_open_seats(self, design: DesignT, seats: Sequence[int]) -> DesignT:
        """A sketch with a blank item at each of these rising indices. The other items keep their names."""
        raise InputError(f"--from: {self.name} cannot add {self.content_key} for newcomers")


class Finishing(Solving[LayoutT, DesignT]):
    """`generate` can start from a sketch: a design with open cells, or with too few items."""

    @abstractmethod
    def layout_for(self, sketch: DesignT, layout: LayoutT) -> LayoutT:
        """The layout with the sketch drawn in it, and with what it leaves unsaid chosen to suit."""

    def as_published(self, design: DesignT) -> DesignT:
        """A finished design, without what was put into it only for `generate` to make use of."""
        return design

    def fewest_for(self, layout: LayoutT) -> int:
        """The least --count that has room for all that is drawn."""
        return 1


class Themed(Game[LayoutT, DesignT]):
    """Its creatures can come from a theme. Its print options are `ThemeOptions`."""

    @abstractmethod
    def creatures_in(self, layout: LayoutT) -> Sequence[str]: ...

    @abstractmethod
    def creatures_of(self, design: DesignT) -> Mapping[str, str]:
        """Their names, by what stands for each in the design's items."""

    @abstractmethod
    def cast_sizes(self, layout: LayoutT) -> range:
        """How many names `recast` takes."""

    @abstractmethod
    def renamed(self, design: DesignT, name_for: Callable[[str], str]) -> dict[str, Any]:
        """The keys of the design that change if its creatures get other names."""

    @abstractmethod
    def recast(self, layout: LayoutT, names: Sequence[str]) -> LayoutT:
        """The same recipe with these creatures in the places of its own."""


class Mending(Game[LayoutT, DesignT]):
    """`repair` mends its designs."""

    @abstractmethod
    def repair(self, design: DesignT, request: RepairRequest) -> Repair:
        """Fails with a NoDesignError if it can mend nothing."""

    @abstractmethod
    def item_name(self, design: DesignT, index: int) -> str: ...

    @abstractmethod
    def item_picture(
        self, design: DesignT, index: int, marked: Collection[tuple[int, int]], typesetter: "Typesetter"
    ) -> "Drawing":
        """With the cells at these rows and columns ringed."""


class Playing(Game[LayoutT, DesignT]):
    """Bots can play it, with the options that its `options.PLAY` declares."""

    @abstractmethod
    def bots(self, design: DesignT, table: PlayersTable, options: Any) -> "Bots":
        """At a table of a plan, with its design. Options may set the seats' skills, levels and so on."""

    def difficulty(self, design: DesignT) -> dict[str, float]:
        """Of a playable design's search, by the names of `simulation.comparison`."""
        return {}


class TableReader(Protocol):
    # 100 for each typed cell that speaks for this game; the game with clearly the most gets the file.
    evidence: int

    def read(self) -> Reading: ...


class Tabular(Game[LayoutT, DesignT]):
    """Its designs are read from and written to text files and spreadsheets."""

    # For a game of grids: its cells' colours in an exported workbook.
    cell_fills: ClassVar[Mapping[str, str]] = {}

    @abstractmethod
    def table_reader(self, found: Sequence[Table], layout: LayoutT) -> TableReader: ...

    @abstractmethod
    def table_rows(self, design: DesignT) -> Rows:
        """The whole design, as rows that `table_reader` takes back."""


class Illustrated(Game[LayoutT, DesignT]):
    """Its findings can be drawn."""

    @abstractmethod
    def pictures(self, design: DesignT, typesetter: "Typesetter") -> "list[Drawing]": ...


class Scannable(Illustrated[LayoutT, DesignT]):
    """Its items are grids that can be read from a picture, and drawn by hand on a blank page."""

    @abstractmethod
    def scan(
        self, name: str, pages: Iterable[Page], framing: Framing, known: LayoutT | DesignT, look: Any
    ) -> Scan:
        """`known` may state the creatures, and the print options `look` their pictures."""

    @abstractmethod
    def pictures_over(self, design: DesignT, scan: Scan, typesetter: "Typesetter") -> "list[Drawing]":
        """The findings, on the picture that the design was read from."""

    @abstractmethod
    def proof(self, design: DesignT, scan: Scan) -> Proof: ...

    @abstractmethod
    def blank_page(self, layout: LayoutT, context: "KitContext[Any]") -> "Component": ...
