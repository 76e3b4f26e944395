"""What a theme is. A built-in one and a folder of pictures differ only in where their art comes from."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from fotogen.drawing.bitmaps import Bitmap
from fotogen.drawing.effects import Box, extent
from fotogen.drawing.scene import Node, Symbol, place

# A likeness is at most this large, in its own units.
WIDEST, TALLEST = 100, 150
# How far scenery reaches past each edge of its stage, in mm: the widest bleed.
OVERSHOOT = 10

# A text by language code.
Translated = Mapping[str, str]


def in_language(text: Translated, language: str) -> str | None:
    return text.get(language) or text.get("en") or next(iter(text.values()), None)


@dataclass(frozen=True, eq=False)
class Likeness:
    """A creature's art."""

    art: Symbol
    # Of one that was read from a file.
    bitmap: Bitmap | None = None
    # For a drawing that still has its paper, and for a picture that was to be lifted but has none.
    on_paper: bool = False
    unliftable: bool = False

    @property
    def is_cut_out(self) -> bool:
        """Otherwise it is a square that may be cropped further, and that needs a frame."""
        return not self.bitmap or self.bitmap.opacity is not None

    @cached_property
    def box(self) -> Box:
        return extent(self.art)

    def standing(self) -> Node:
        """On the origin."""
        return place(self.art, -self.box.middle[0], -self.box.bottom)

    def centred(self, width: float, height: float) -> Node:
        """On the origin, as large as fits."""
        scale, (x, y) = min(width / self.box.width, height / self.box.height), self.box.middle
        return place(self.art, -x * scale, -y * scale, scale)


@dataclass(frozen=True, eq=False)
class Creature:
    name: str
    label: Translated
    # Called only for those that are printed, since a class has more faces than a game has creatures.
    likeness: Callable[[], Likeness]
    # Other names by which a design may call it.
    also: tuple[str, ...] = ()


@dataclass(frozen=True)
class Stage:
    """A rectangle that scenery is to fill, from the origin. Lengths are in mm."""

    width: float
    height: float
    # Where the ground begins.
    horizon: float
    # For a board's frame: the room at each side. The frame has a colour of its own, so it gets no sky and no
    # water, but only ground, and things that stand in these wings.
    wings: float = 0
    # Scenery may come in several arrangements.
    variant: int = 0

    @property
    def is_banner(self) -> bool:
        """A title will stand on it, so it must be calm."""
        return self.width >= 3 * self.height


Scenery = Callable[[Stage], Node]


@dataclass(frozen=True, eq=False)
class Theme:
    # For messages.
    name: str
    creatures: tuple[Creature, ...]
    title: Translated = field(default_factory=dict)
    backdrop: Scenery | None = None
    card_back: Scenery | None = None
    # False if the creatures differ enough in colour and outline by themselves.
    badges: bool = True
    # What its user should know.
    notes: tuple[str, ...] = ()
    # As --words takes them. If there are any, they play, and the creatures are only their clues.
    words: str = ""
    # False if a picture must never face the other way.
    mirror: bool = True

    def find(self, name: str) -> Creature | None:
        names = {other.casefold(): each for each in self.creatures for other in each.also}
        return (names | {each.name.casefold(): each for each in self.creatures}).get(name.casefold())
