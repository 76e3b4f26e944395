"""What a game tells an editor, so that the editor need know none of its rules.

An item (a board, a lake, a card) is rows of *tokens*: the letters of its `grid`, or else one row of words.
"""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from importlib import import_module
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Literal

from fotogen.core.findings import Report
from fotogen.core.seeds import Seed
from fotogen.games.base import DesignT, Game, LayoutT

if TYPE_CHECKING:
    from fotogen.drawing.kit import AnyContext
    from fotogen.drawing.scene import Drawing

# "open": the cells that are still open will decide.
State = Literal["good", "open", "warning", "error"]
# The names of each item's locked cells.
Locks = Sequence[Collection[str]]
# The remedy for a sketch that cannot be finished: some of what was drawn gives way.
GIVE_WAY = "giveWay"


@dataclass(frozen=True)
class Brush:
    token: str
    name: str


@dataclass(frozen=True)
class ItemView:
    """How an item is shown."""

    name: str
    # A key of Art.backdrops.
    backdrop: str
    # Items of one group are shown together.
    group: str = ""


@dataclass(frozen=True)
class Template:
    """An item that can be added."""

    group: str
    item: object


@dataclass(frozen=True)
class Place:
    item: int
    cells: Sequence[str]


@dataclass(frozen=True)
class Tally:
    """Something that the rules count, and where it is."""

    # The `detail` of the findings that are about it. No two tallies of an item share one.
    detail: str
    # The tokens that picture it, or else a word.
    shown: Sequence[str] | str
    value: str
    state: State
    places: Sequence[Place]


@dataclass(frozen=True)
class Hint:
    """A place that would count for a tally if one of its cells held another token."""

    cells: Sequence[str]
    cell: str
    holds: str
    needs: str
    # How many errors the item would have after that change.
    leaves: int


@dataclass(frozen=True)
class Comparison:
    title: str
    # One for each item, or None where it is undefined.
    values: Sequence[float | None]
    digits: int = 0
    note: str = ""


@dataclass(frozen=True)
class Advice:
    """What is worth knowing while drawing, though it is no finding. The page words it, from its `key`."""

    key: str
    values: Mapping[str, str | float]
    kind: Literal["note", "warning"] = "warning"
    # The items to change. Without any, it is about how the design plays.
    indices: Sequence[int] = ()
    # The name of a way out. It is either these `replacements` of items, or a matter for `Editor.sketches`.
    remedy: str = ""
    replacements: Mapping[int, object] = field(default_factory=dict)


@dataclass(frozen=True)
class Echo:
    """An item that must change with another, as a twin does: where each cell lies in it, and as what."""

    item: int
    cells: Mapping[str, str]
    tokens: Mapping[str, str]


@dataclass(frozen=True)
class Backdrop:
    drawing: "Drawing"
    # Where the cells lie in it: left, top, width and height.
    area: tuple[float, float, float, float]


@dataclass(frozen=True)
class Art:
    # By token. Open cells are the editor's own to draw.
    figures: "Mapping[str, Drawing]"
    backdrops: Mapping[str, Backdrop]
    # The tokens that leave a cell empty. Their figures are for the palette.
    empty: Sequence[str] = ()


class Editor(ABC, Generic[LayoutT, DesignT]):
    # What an item is called.
    noun: ClassVar[str]
    # The component whose first piece stands for a layout.
    cover: ClassVar[str]

    @abstractmethod
    def blank(self, layout: LayoutT) -> dict[str, Any]:
        """A design with the layout's rules and one item, all open."""

    @abstractmethod
    def sample(self, layout: LayoutT) -> DesignT:
        """Made without a search, to look as the layout's designs do. It need not be playable."""

    @abstractmethod
    def brushes(self, design: DesignT) -> list[Brush]: ...

    @abstractmethod
    def faces(self, design: DesignT) -> list[ItemView]: ...

    @abstractmethod
    def templates(self, design: DesignT) -> list[Template]: ...

    @abstractmethod
    def tallies(self, design: DesignT, report: Report, item: int) -> dict[str, list[Tally]]:
        """Those that concern this item, under their headings."""

    def hints(self, design: DesignT, item: int, detail: str) -> list[Hint]:
        return []

    def comparisons(self, design: DesignT, report: Report) -> list[Comparison]:
        return []

    def advice(self, design: DesignT, report: Report, item: int, locks: Locks) -> list[Advice]:
        return []

    def echoes(self, design: DesignT, item: int) -> list[Echo]:
        return []

    def sketches(self, design: DesignT, remedy: str, locks: Locks, seed: Seed) -> Iterator[DesignT]:
        """Ways to carry out a remedy, the best first. The first that can be finished fairly is taken.

        Each has the locked cells as they are.
        """
        return iter(())

    def implied(self, design: DesignT) -> dict[str, Any]:
        """Rules that follow from a finished drawing, and must be stated before any of it is opened."""
        return {}

    @abstractmethod
    def art(self, design: DesignT, context: "AnyContext") -> Art: ...


class Editable(Game[LayoutT, DesignT]):
    """It can be drawn in the studio. Its package has an `editor.py` with `EDITOR`."""

    @property
    def editor(self) -> Editor[LayoutT, DesignT]:
        editor: Editor[LayoutT, DesignT] = _beside(self, "editor").EDITOR
        return editor


class OnScreen(Game[LayoutT, DesignT]):
    """It can be played in a browser. Its `screen/` has `page.py`, `main.js` and `style.css`."""

    def page_data(self, design: DesignT, context: "AnyContext") -> dict[str, Any]:
        """All that the scripts need. It may hold Drawings, which reach them as SVG."""
        data: dict[str, Any] = _beside(self, "screen.page").page_data(design, context)
        return data


def _beside(game: Game[Any, Any], module: str) -> Any:
    return import_module(f"..{module}", type(game).__module__)
