"""The game's vocabulary: colours, rolls, cameras and the positions that a camera can take."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import product

from fotogen.core.words import cell_name

WATER = "."
OPEN = "?"
COLOURS = {"R": "red", "Y": "yellow", "G": "green", "B": "blue", "P": "purple", "O": "orange"}
LETTERS = {name: letter for letter, name in COLOURS.items()} | {"water": WATER}
DEFAULT_COLOURS = "RYGBP"
SIDES = ("green", "blue")
TABLE_SIZE = 4

# At least 17 CIEDE2000 apart under normal, protan, deutan and tritan vision.
PALETTE = {"R": "#b10613", "Y": "#feec20", "G": "#51c288", "B": "#3c73c7", "P": "#580980", "O": "#f37709"}
WATER_COLOURS = {"green": "#e6f6e4", "blue": "#e3f3fc", None: "#e3f3fc"}

# The letters of the fish to find, in alphabetical order: "GR", "RR", "G", or "" for water.
Roll = str


def roll_name(roll: Roll) -> str:
    return "+".join(COLOURS[letter] for letter in roll) or "water"


@dataclass(frozen=True)
class Position:
    """A camera's window on a board. Its cells are numbered row by row."""

    row: int
    column: int
    width: int
    height: int
    cells: tuple[int, ...]

    @cached_property
    def cell_names(self) -> tuple[str, ...]:
        rows, columns = range(self.row, self.row + self.height), range(self.column, self.column + self.width)
        return tuple(cell_name(row, column) for row in rows for column in columns)

    @property
    def name(self) -> str:
        last = cell_name(self.row + self.height - 1, self.column + self.width - 1)
        return f"{cell_name(self.row, self.column)}-{last}"


@dataclass(frozen=True)
class Camera:
    name: str
    # (width, height) of each way round that it may be used.
    shapes: tuple[tuple[int, int], ...]

    def positions(self, columns: int, rows: int) -> tuple[Position, ...]:
        return _positions(self.shapes, columns, rows)


@lru_cache(maxsize=64)
def _positions(shapes: tuple[tuple[int, int], ...], columns: int, rows: int) -> tuple[Position, ...]:
    return tuple(
        Position(
            row,
            column,
            width,
            height,
            tuple(
                (row + down) * columns + column + across for down in range(height) for across in range(width)
            ),
        )
        for width, height in shapes
        for row in range(rows - height + 1)
        for column in range(columns - width + 1)
    )


@lru_cache(maxsize=100_000)
def _shown_by(cells: str, exact: bool) -> Roll:
    return "".join(sorted(cells if exact else set(cells))).lstrip(WATER)


@dataclass(frozen=True)
class Rules:
    colours: str
    # Each die as six letters.
    dice: tuple[str, str]
    cameras: tuple[Camera, ...]
    # One fish for each rolled face; otherwise any number of fish of each rolled colour.
    exact: bool

    def shown_by(self, cells: Iterable[str]) -> Roll:
        """What these cells show. It is a roll only if the dice can throw it."""
        return _shown_by("".join(cells), self.exact)

    @cached_property
    def throws(self) -> Mapping[Roll, int]:
        """Every roll, fewest fish first, with the number of throws that give it."""
        throws = Counter(self.shown_by(faces) for faces in product(*self.dice))
        return {roll: throws[roll] for roll in sorted(throws, key=lambda roll: (len(roll), roll))}

    @cached_property
    def pairs(self) -> Sequence[Roll]:
        """The rolls that the one-answer rule covers."""
        return [roll for roll in self.throws if len(roll) == 2]
