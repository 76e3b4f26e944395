"""The game's vocabulary: colours, rolls, cameras and the positions that a camera can take.

A *colour* is a kind of creature, whatever its name; in a grid and in a roll it is one capital letter.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from itertools import product

from fotogen.core.documents import OPEN as OPEN
from fotogen.core.words import cell_name

WATER = "."
ROCK = "X"
# A cell of a camera's window.
PANE = "#"
# The standard colours, which always have these letters.
COLOURS = {"R": "red", "Y": "yellow", "G": "green", "B": "blue", "P": "purple", "O": "orange"}
LETTERS = {name: letter for letter, name in COLOURS.items()} | {"water": WATER}
DEFAULT_COLOURS = "RYGBP"
# The standard levels, easiest first.
SIDES = ("green", "blue")
USUAL_RACE, SMALL_IN_A_LARGE = 6, 3
TABLE_SIZE = 4

# At least 17 CIEDE2000 apart under normal, protan, deutan and tritan vision.
PALETTE = {"R": "#b10613", "Y": "#feec20", "G": "#51c288", "B": "#3c73c7", "P": "#580980", "O": "#f37709"}
# Beyond six, colour alone cannot tell creatures apart.
_FURTHER_FILLS = {"pink": "#f7a8cf", "brown": "#7a4a21", "turquoise": "#19c3d6", "black": "#30343a"}
_FILL_BY_NAME = (
    {name: PALETTE[letter] for letter, name in COLOURS.items()}
    | _FURTHER_FILLS
    | {"cyan": "#19c3d6", "teal": "#0b8791", "grey": "#9aa0a6", "gray": "#9aa0a6", "white": "#fbfbf7"}
)
WATER_COLOURS = {"green": "#e6f6e4", "blue": "#e3f3fc", None: "#e3f3fc"}

# The letters of the fish to find, in alphabetical order: "GR", "RR", "G", or "" for water.
Roll = str
# Some cells of a board, which are numbered row by row.
Cells = tuple[int, ...]
# A camera's window as it lies one way round: rows of PANE and ".", with no empty row or column at an edge.
Window = tuple[str, ...]


def quarter_turn(grid: Sequence[str]) -> tuple[str, ...]:
    return tuple("".join(column) for column in zip(*grid[::-1], strict=True))


def rocks_in(cells: str) -> frozenset[int]:
    if ROCK not in cells:
        return frozenset()
    return frozenset(cell for cell, letter in enumerate(cells) if letter == ROCK)


def count_fish(cells: str) -> int:
    return len(cells) - cells.count(WATER) - cells.count(ROCK) - cells.count(OPEN)


def panes(window: Window) -> list[tuple[int, int]]:
    """The row and column of each of its cells."""
    return [(y, x) for y, line in enumerate(window) for x, mark in enumerate(line) if mark == PANE]


def is_rectangle(window: Window) -> bool:
    return set("".join(window)) == {PANE}


@dataclass(frozen=True)
class Position:
    """A camera's window on a board, whose cells are numbered row by row."""

    # The top left corner of the rectangle around the window.
    row: int
    column: int
    window: Window
    cells: tuple[int, ...]

    @property
    def width(self) -> int:
        return len(self.window[0])

    @property
    def height(self) -> int:
        return len(self.window)

    @cached_property
    def cell_names(self) -> tuple[str, ...]:
        return tuple(cell_name(self.row + down, self.column + across) for down, across in panes(self.window))

    @property
    def name(self) -> str:
        names = self.cell_names
        return f"{names[0]}-{names[-1]}" if is_rectangle(self.window) else "+".join(names)


@dataclass(frozen=True)
class Camera:
    name: str
    # Each way round that it may be used; the first is the one that was stated.
    windows: tuple[Window, ...]

    @classmethod
    def of(cls, name: str, window: Sequence[str], turns: bool = True) -> "Camera":
        ways = [tuple(window)]
        for _ in range(3 * turns):
            ways.append(quarter_turn(ways[-1]))
        return cls(name, tuple(dict.fromkeys(ways)))

    @property
    def shapes(self) -> tuple[tuple[int, int], ...]:
        """The width and height of each window."""
        return tuple((len(window[0]), len(window)) for window in self.windows)

    @property
    def area(self) -> int:
        return len(panes(self.windows[0]))

    def positions(self, columns: int, rows: int, rocks: frozenset[int] = frozenset()) -> tuple[Position, ...]:
        return _positions(self.windows, columns, rows, rocks)

    def positions_on(self, cells: str, columns: int) -> tuple[Position, ...]:
        return self.positions(columns, len(cells) // columns, rocks_in(cells))


@lru_cache(maxsize=64)
def _positions(
    windows: tuple[Window, ...], columns: int, rows: int, rocks: frozenset[int]
) -> tuple[Position, ...]:
    found = []
    for window in windows:
        offsets = [down * columns + across for down, across in panes(window)]
        for row, column in product(range(rows - len(window) + 1), range(columns - len(window[0]) + 1)):
            cells = tuple(row * columns + column + offset for offset in offsets)
            if rocks.isdisjoint(cells):
                found.append(Position(row, column, window, cells))
    return tuple(found)


@lru_cache(maxsize=100_000)
def _shown_by(cells: str, exact: bool) -> Roll:
    return "".join(sorted(cells if exact else set(cells))).lstrip(WATER)


@lru_cache(maxsize=4096)
def kind_of(roll: Roll, groups: tuple[str, ...]) -> tuple[tuple[str, int], ...]:
    """The same for all rolls that an exchange of colours within these groups turns into each other."""
    group_of = {colour: group for group in groups for colour in group}
    return tuple(sorted((group_of.get(colour, colour), roll.count(colour)) for colour in set(roll)))


@dataclass(frozen=True)
class Rules:
    colours: str
    # Each die as one letter a face.
    dice: tuple[str, ...]
    cameras: tuple[Camera, ...]
    # One fish for each rolled face; otherwise any number of fish of each rolled colour.
    exact: bool
    # One for each of the colours. Left out: the standard ones.
    colour_names: tuple[str, ...] = ()
    # The large parts that end a game by themselves. No board depends on it.
    race: int = field(default=USUAL_RACE, compare=False)

    @property
    def goal(self) -> int:
        """In small parts, or stripes: a fish of this length is longer than its board, which ends the game."""
        return SMALL_IN_A_LARGE * (self.race - 1) + 1

    @cached_property
    def names(self) -> Mapping[str, str]:
        """For every letter that a board may hold. A standard colour may be drawn though not in play."""
        own = dict(zip(self.colours, self.colour_names, strict=False))
        return COLOURS | own | {WATER: "water", ROCK: "rock", OPEN: "open"}

    @cached_property
    def fills(self) -> Mapping[str, str]:
        """For every creature's letter: the fill that its name tells, or else one that none in play has."""
        named = {fill: c for c in self.colours[::-1] if (fill := _FILL_BY_NAME.get(self.names[c].lower()))}
        spare = [fill for fill in (*PALETTE.values(), *_FURTHER_FILLS.values()) if fill not in named]
        others = [letter for letter in self.colours if letter not in named.values()]
        return PALETTE | {c: fill for fill, c in named.items()} | dict(zip(others, spare, strict=False))

    def roll_name(self, roll: Roll) -> str:
        return "+".join(sorted(self.names[letter] for letter in roll)) or "water"

    def shown_by(self, cells: Iterable[str]) -> Roll:
        """What these cells show. It is a roll only if the dice can throw it."""
        return _shown_by("".join(cells), self.exact)

    @cached_property
    def throws(self) -> Mapping[Roll, int]:
        """Every roll, fewest fish first, with the number of throws that give it."""
        throws = Counter(self.shown_by(faces) for faces in product(*self.dice))
        return {roll: throws[roll] for roll in sorted(throws, key=lambda roll: (len(roll), roll))}

    @cached_property
    def alike_colours(self) -> tuple[str, ...]:
        """The colours, in groups within which the dice do not tell them apart."""
        return self.colour_groups(lambda roll, other: self.throws.get(other) == self.throws[roll])

    def colour_groups(self, alike: Callable[[Roll, Roll], bool]) -> tuple[str, ...]:
        """Two colours share a group if exchanging them turns every roll into one that is `alike`."""
        groups: dict[str, str] = {}
        for colour in self.colours:
            for leader in groups:
                swap = str.maketrans(leader + colour, colour + leader)
                if all(alike(roll, self.shown_by(roll.translate(swap))) for roll in self.throws):
                    groups[leader] += colour
                    break
            else:
                groups[colour] = colour
        return tuple(groups.values())

    def is_full(self, roll: Roll) -> bool:
        """Whether every die has a letter in it. "One answer" and "No peeking" speak of these rolls."""
        return len(roll) == len(self.dice)

    @cached_property
    def full_rolls(self) -> Sequence[Roll]:
        return list(filter(self.is_full, self.throws))
