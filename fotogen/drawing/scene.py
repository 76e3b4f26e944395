"""What a drawing is made of. Units are millimetres, and the origin is top left."""

import math
from dataclasses import dataclass
from enum import Enum, auto
from typing import TypeAlias

from fotogen.core.progress import stop_if_cancelled
from fotogen.drawing.bitmaps import Bitmap
from fotogen.drawing.fonts import Face
from fotogen.drawing.outlines import Outline

INK = "#23303f"
WHITE = "#ffffff"
GREY = "#66717e"

Matrix = tuple[float, float, float, float, float, float]
IDENTITY: Matrix = (1, 0, 0, 1, 0, 0)


class Tone(Enum):
    """What becomes of a fill when ink is saved."""

    BODY = auto()  # paler in low ink; white in black and white, unless it is INK
    MARKING = auto()  # tells figures apart: kept in low ink, black in black and white
    BACKDROP = auto()  # white in both, also as a line that has no fill


@dataclass(frozen=True, slots=True)
class Shape:
    outline: Outline
    fill: str | None = None
    stroke: str | None = None
    width: float = 0.3
    dash: tuple[float, ...] = ()
    tone: Tone = Tone.BODY


@dataclass(frozen=True, slots=True)
class JoinedText:
    """Text whose letters join, reorder or stack, at size 1."""

    outline: Outline
    width: float


@dataclass(frozen=True, slots=True)
class Run:
    """Text in one font, from the left end of its baseline."""

    text: str
    x: float
    y: float
    size: float
    face: Face
    colour: str = INK
    joined: JoinedText | None = None


@dataclass(frozen=True, slots=True)
class Raster:
    """Pixels, stretched over a rectangle. A file stores each bitmap once. Saving ink drops a backdrop."""

    bitmap: Bitmap
    x: float
    y: float
    width: float
    height: float
    tone: Tone = Tone.BODY


@dataclass(frozen=True, slots=True)
class Group:
    children: "tuple[Node, ...]"
    matrix: Matrix = IDENTITY
    clip: Outline | None = None


@dataclass(frozen=True, slots=True, eq=False)
class Symbol:
    """Art that a file stores once, however often this very object is placed."""

    name: str
    art: "Node"


Node: TypeAlias = Shape | Run | Raster | Group | Symbol


@dataclass(frozen=True, slots=True)
class Drawing:
    """A page or an image."""

    width: float
    height: float
    art: Node
    bookmarks: tuple[str, ...] = ()


def group(*children: Node, clip: Outline | None = None) -> Group:
    # All art passes through here, so no drawing can hold up a cancelled job.
    stop_if_cancelled()
    return Group(children, clip=clip)


def place(
    node: Node, x: float = 0, y: float = 0, scale: float = 1, *, turn: float = 0, mirror: bool = False
) -> Group:
    """Put a node's origin at (x, y): mirrored left to right, scaled, then turned clockwise by degrees."""
    cos, sin = scale * math.cos(math.radians(turn)), scale * math.sin(math.radians(turn))
    side = -1 if mirror else 1
    return Group((node,), (side * cos, side * sin, -sin, cos, x, y))
