"""What a game hands to the printer: components made of pieces, which know nothing of paper."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, StrEnum, auto
from typing import Any, Generic, Literal, TypeVar

from fotogen.core import limits
from fotogen.core.errors import InputError
from fotogen.core.findings import Report
from fotogen.core.print_options import EVERYTHING, PrintOptions
from fotogen.core.roster import Roster
from fotogen.core.seeds import slug
from fotogen.core.words import quoted, suggestion
from fotogen.drawing.outlines import Outline, rect
from fotogen.drawing.scene import GREY, INK, WHITE, Node, Shape, Symbol, group
from fotogen.drawing.text import Typesetter
from fotogen.drawing.wording import Wording

# A page of reading matter. It fits A4 and Letter.
PAGE_WIDTH, PAGE_HEIGHT = 190, 258
# Below it: the height of a ruler with a caption.
FOOTER = 7.5
# A print shop's cut may stray, so text keeps this far from it.
SAFE = 3
# The side of the square in which a die's face is drawn.
FACE = 24
_LONGEST_SEED = 48

# Where a kit becomes pieces.
Medium = Literal["home", "shop", "screen"]
OptionsT = TypeVar("OptionsT", bound=PrintOptions)


@dataclass(frozen=True, eq=False)
class Surface:
    """One side of a piece. It is drawn only if it is printed, and once however many copies are."""

    draw: Callable[[], Node]
    # For a back: its name, and whether it is worth having without its front, as a board's is.
    label: str = "back"
    stands_alone: bool = False
    # The art continued this far past the outline, and without cutting lines.
    bled: Callable[[float], Node] | None = None


class Role(StrEnum):
    """What a piece is on the table."""

    CARD = auto()
    BOARD = auto()
    SHEET = auto()  # paper to read or to write on
    DIE = auto()
    FRAME = auto()  # has a window
    TOKEN = auto()


@dataclass(frozen=True)
class Piece:
    name: str
    role: Role
    width: float
    height: float
    front: Surface
    back: Surface | None = None
    # Where to cut, if not along its rectangle; and what to cut out of it.
    edge: Outline | None = None
    windows: Outline = ()
    # Where to fold it. A shop's tool does that, so they are printed only for those who fold by hand.
    creases: Outline = ()
    # In the kit's language, where a component has pieces of several kinds.
    label: str = ""
    # The table whose set it belongs to, from 1; 0 if there is only one.
    table: int = 0
    # The seat at that table whose player has it from the start, from 1; 0 if it lies in the middle.
    seat: int = 0
    # The key of the player whose own page it is.
    owner: str = ""
    # What a die or a spinner can show, all equally likely.
    faces: Sequence[Surface] = ()
    # Where it may be divided to spread it over several sheets, along its width and its height.
    seams: tuple[Sequence[float], Sequence[float]] | None = None

    @property
    def outline(self) -> Outline:
        return self.edge or rect(0, 0, self.width, self.height)


class Cut(Enum):
    MARKS = auto()  # rectangles in a grid, with cut marks, gaps and bleed
    OUTLINE = auto()  # each piece shows its own cutting line
    NONE = auto()  # reading matter: a page each, never copied, and made smaller on small paper
    WHOLE = auto()  # a page that is played on as it is, at true size

    @property
    def needs_scissors(self) -> bool:
        return self in (Cut.MARKS, Cut.OUTLINE)


@dataclass(frozen=True)
class Component:
    # As --only and --extra spell it.
    name: str
    pieces: Sequence[Piece]
    cut: Cut
    needs_card: bool = False
    # Whether its size must match another component's, so that its pages carry a ruler.
    needs_ruler: bool = False
    spacing: float = 0
    # Neighbours with the same name here share pages.
    shares: str | None = None
    # Whether each table's pieces start a new page, so that a table can cut out its own.
    by_table: bool = False
    # Whether it is only another way to make something that the kit has anyway.
    is_substitute: bool = False
    # For a deck: so many of its cards start face up in a ring, with the others face up in its middle.
    ring: int = 0


@dataclass
class KitContext(Generic[OptionsT]):
    """What a game draws with."""

    options: OptionsT
    words: Wording
    type: Typesetter
    roster: Roster = field(default_factory=Roster)
    medium: Medium = "home"
    # How many the players must bring.
    ordinary_dice: int = 0
    # The checker's verdict on the kit. It takes time, so it is asked for only when a page needs it.
    report: Callable[[], Report] | None = None
    # Pages count from 1. These are known once the pieces are placed, which is before any is drawn.
    card_pages: list[int] = field(default_factory=list)
    front_pages: list[int] = field(default_factory=list)
    back_pages: list[int] = field(default_factory=list)
    has_backs: bool = False
    # What the person who prints should know.
    notes: list[str] = field(default_factory=list)
    _stored: dict[tuple[Surface, float], Symbol] = field(default_factory=dict)

    @property
    def title(self) -> str:
        return self.options.title or self.words("title")

    def seed_label(self, seed: str) -> str:
        """Any seed must print, so a long or exotic one appears as it does in the file's name."""
        plain = len(seed) <= _LONGEST_SEED and self.type.can_print(seed)
        return self.words("seed", seed=seed if plain else slug(seed))

    def seed_line(self, seed: str | None, right: float, bottom: float) -> Node:
        """In small print, for a piece's lower edge, on a white label that keeps scenery out of it."""
        if not (seed and self.options.show_seed):
            return group()
        text, size, room = self.seed_label(seed), 2.2, 70
        width = min(room, self.type.width(text, size))
        label = Shape(rect(right - width - 0.8, bottom - 2.6, width + 1.6, 2.9, 1), WHITE)
        letters = self.type.line(text, right, bottom - 0.5, size, colour=GREY, anchor="end", room=room)
        return group(label, letters)

    def page_heading(self, text: str, colour: str = INK) -> Node:
        """At the top of a page of reading matter."""
        return self.type.line(text, 0, 7, 7, weight="black", colour=colour, room=PAGE_WIDTH)

    def stored(self, surface: Surface, bleed: float = 0) -> Symbol:
        """A surface's art, for several others to build on: it is drawn and kept in the file only once."""
        if (surface, bleed) not in self._stored:
            art = surface.bled(bleed) if bleed and surface.bled else surface.draw()
            self._stored[surface, bleed] = Symbol("piece", art)
        return self._stored[surface, bleed]

    def overlaid(self, surface: Surface, overlay: Callable[[], Node]) -> Surface:
        def draw(bleed: float = 0) -> Node:
            return group(self.stored(surface, bleed), overlay())

        return replace(surface, draw=draw, bled=draw if surface.bled else None)


AnyContext = KitContext[Any]


def page(name: str, front: Surface, back: Surface | None = None, scale: float = 1, owner: str = "") -> Piece:
    return Piece(name, Role.SHEET, scale * PAGE_WIDTH, scale * PAGE_HEIGHT, front, back, owner=owner)


def reading_matter(name: str, *pages: Callable[[], Node]) -> Component:
    names = [name] if len(pages) == 1 else [f"{name} {number}" for number in range(1, len(pages) + 1)]
    return Component(name, list(map(page, names, map(Surface, pages))), Cut.NONE)


def whole_page(options: PrintOptions) -> float:
    """The scale at which a page of PAGE_WIDTH x PAGE_HEIGHT fills the paper, above a ruler."""
    width, height = (side - 2 * options.margin - 1 for side in options.paper_size)
    return min(width / PAGE_WIDTH, (height - FOOTER) / PAGE_HEIGHT)


def check_component_names(context: AnyContext) -> None:
    """The wording names every component, so this needs no design."""
    options, names = context.options, context.words.keys_under("components")
    for option, wanted in (("only", options.only), ("extra", list(options.extra))):
        for name in wanted:
            if name not in names and (option, name) != ("only", EVERYTHING):
                raise InputError.saying(
                    "--{option}: this kit has no component {name}; {advice}",
                    option=option,
                    name=quoted(name),
                    advice=suggestion(name, names),
                )
    for name in options.extra:
        if not options.wants(name):
            raise InputError.saying("--extra asks for more {name}, which --only leaves out", name=name)


def chosen(components: Sequence[Component], options: PrintOptions) -> list[Component]:
    """The components that the options ask for, each with its copies."""
    result = []
    for component in components:
        if component.pieces and options.wants(component.name):
            extra = options.extra.get(component.name, 0)
            copies = (1 if component.cut is Cut.NONE else options.copies) + extra
            check_count(copies * len(component.pieces), component)
            pieces = without_backs(component.pieces) if options.backs == "none" else component.pieces
            result.append(replace(component, pieces=list(pieces) * copies))
    if not result:
        raise InputError.saying("--only leaves nothing to print: this design and kit have no such pieces")
    return result


def check_count(pieces: int, component: Component) -> None:
    if pieces > limits.PIECES:
        raise InputError.saying(
            "that is more than the limit of {pieces:,} pieces of {component}",
            pieces=limits.PIECES,
            component=component.name,
        )


def without_backs(pieces: Sequence[Piece]) -> list[Piece]:
    singles = []
    for piece in pieces:
        singles.append(replace(piece, back=None))
        if piece.back and piece.back.stands_alone:
            singles.append(replace(piece, name=piece.back.label, front=piece.back, back=None))
    return singles
