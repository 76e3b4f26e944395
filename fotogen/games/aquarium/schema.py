"""Aquarium layouts and designs."""

from collections.abc import Iterable
from typing import Annotated, Any, Literal, Self

from pydantic import Field, field_validator, model_validator

from fotogen.core.documents import Design, Layout, check_distinct, checked_grid
from fotogen.core.limits import GENERATED
from fotogen.core.schema import FaultAtError, Model, Name
from fotogen.games.aquarium import limits
from fotogen.games.aquarium.options import AquariumOptions
from fotogen.games.aquarium.rules import COLOURS, DEFAULT_COLOURS, LETTERS, OPEN, WATER, Camera, Rules

FACES = 6
# Every subset of a window's fish is a candidate under the `colours` rule, so those windows stay small.
_LOOSE_WINDOW_CELLS = 9
_LEGEND = "R, Y, G, B, P or O for a fish, or . for water"

Colour = Literal["red", "yellow", "green", "blue", "purple", "orange"]
Face = Literal["red", "yellow", "green", "blue", "purple", "orange", "water"]
Side = Literal["green", "blue"]
Die = Annotated[list[Face], Field(min_length=FACES, max_length=FACES)]
GridRows = Annotated[
    list[Annotated[str, Field(max_length=10 * limits.GRID_SIDE)]],
    Field(min_length=1, max_length=limits.GRID_SIDE),
]


class CameraSetting(Model):
    name: Name
    columns: int = Field(ge=1, le=limits.CAMERA_SIDE)
    rows: int = Field(ge=1, le=limits.CAMERA_SIDE)
    turns: bool = True
    """Whether it may be used either way round."""

    def camera(self) -> Camera:
        shape = (self.columns, self.rows)
        return Camera(
            self.name, (shape, shape[::-1]) if self.turns and self.columns != self.rows else (shape,)
        )


class Fairness(Model):
    one_answer: bool = True
    """Each two-fish roll has exactly one answer with each camera."""
    equal_chances: int = Field(default=1, ge=0, le=1000)
    """How far the answer counts of any other roll may differ between boards."""
    equal_effort: float = Field(default=1.05, ge=1, le=1000)
    """Highest search effort over lowest."""
    ladder: float = Field(default=1.15, ge=0, le=1000)
    """Blue's mean effort over green's, at least."""
    equal_colours: int = Field(default=1, ge=1, le=1000)
    """How far the numbers of fish of two colours may differ on a board."""
    spread: bool = True
    """No row or column is all water."""
    different: float = Field(default=0.2, ge=0, le=1)
    """The share of cells in which any two boards differ, fish against water."""
    no_peeking: bool = True
    """At one table, no two-fish roll has its answer in the same place twice."""


class Settings(Model):
    """The rules that boards are made for and judged by."""

    colours: list[Colour] | None = Field(default=None, min_length=1, max_length=len(COLOURS))
    """Left out: those on the dice."""
    dice: list[Die] | None = Field(default=None, min_length=2, max_length=2)
    """Left out: each colour once, and water on the other faces."""
    cameras: list[CameraSetting] = Field(
        default_factory=lambda: [
            CameraSetting(name="small", columns=2, rows=2),
            CameraSetting(name="large", columns=3, rows=2),
        ],
        min_length=1,
        max_length=limits.CAMERAS,
    )
    match: Literal["exact", "colours"] = "exact"
    fairness: Fairness = Field(default_factory=Fairness)

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        check_distinct(self.colours or [], "colours")
        check_distinct((camera.name for camera in self.cameras), "cameras")
        for number, die in enumerate(self.dice or []):
            for index, face in enumerate(die):
                if self.colours and face != "water" and face not in self.colours:
                    raise FaultAtError(("dice", number, index), f"{face} is not one of the colours")
        if self.dice and all(face == "water" for die in self.dice for face in die):
            raise FaultAtError(("dice",), "at least one face must show a colour")
        for index, camera in enumerate(self.cameras):
            if self.match == "colours" and camera.columns * camera.rows > _LOOSE_WINDOW_CELLS:
                message = f"with match = 'colours' a camera has at most {_LOOSE_WINDOW_CELLS} cells"
                raise FaultAtError(("cameras", index), message)
        return self

    def _rules(self, unstated_colours: str) -> Rules:
        dice = [_letters(die) for die in self.dice or []]
        colours = _letters(self.colours or []) or _in_order("".join(dice)) or unstated_colours
        first, second = dice or [colours.ljust(FACES, WATER)] * 2
        cameras = tuple(camera.camera() for camera in self.cameras)
        return Rules(colours, (first, second), cameras, exact=self.match == "exact")


def _letters(faces: Iterable[str]) -> str:
    return "".join(LETTERS[face] for face in faces)


def _in_order(letters: str) -> str:
    return "".join(letter for letter in COLOURS if letter in letters)


class Board(Model):
    name: Name | None = None
    side: Side | None = None
    grid: GridRows

    @field_validator("grid")
    @classmethod
    def _rectangle(cls, rows: list[str]) -> list[str]:
        grid = checked_grid(rows, "".join(LETTERS.values()), _LEGEND)
        if len(grid[0]) > limits.GRID_SIDE:
            raise FaultAtError((0,), f"a board has at most {limits.GRID_SIDE} columns, not {len(grid[0])}")
        return grid

    @property
    def columns(self) -> int:
        return len(self.grid[0])

    @property
    def rows(self) -> int:
        return len(self.grid)

    @property
    def cells(self) -> str:
        return "".join(self.grid)


def grid_of(cells: str, columns: int) -> list[str]:
    return [cells[start : start + columns] for start in range(0, len(cells), columns)]


class AquariumDesign(Settings, Design):
    """Aquarium boards. The nth green one backs the nth blue one."""

    game: Literal["aquarium"] = "aquarium"
    print: AquariumOptions = Field(default_factory=AquariumOptions)
    boards: list[Board] = Field(min_length=1, max_length=limits.BOARDS)

    def rules(self) -> Rules:
        """With no dice or colours stated, the dice show the colours that the boards are drawn in."""
        return self._rules(_in_order("".join(board.cells for board in self.boards)) or DEFAULT_COLOURS)

    def names(self) -> list[str]:
        return [board.name or f"board {number}" for number, board in enumerate(self.boards, 1)]


class FishPerSide(Model):
    """Left out: 25 and 30 in every 63 cells."""

    green: int | None = Field(default=None, ge=1, le=limits.GRID_SIDE**2)
    blue: int | None = Field(default=None, ge=1, le=limits.GRID_SIDE**2)


class DrawnBoard(Model):
    """A board to finish: `?` marks the open cells."""

    side: Side = "green"
    name: Name | None = None
    grid: GridRows

    @field_validator("grid")
    @classmethod
    def _rectangle(cls, rows: list[str]) -> list[str]:
        return checked_grid(rows, "".join(LETTERS.values()) + OPEN, f"{_LEGEND}, or ? for an open cell")


class AquariumLayout(Settings, Layout):
    """A recipe for aquarium boards."""

    game: Literal["aquarium"] = "aquarium"
    print: AquariumOptions = Field(default_factory=AquariumOptions)
    columns: int = Field(default=9, ge=2, le=limits.GRID_SIDE)
    rows: int = Field(default=7, ge=2, le=limits.GRID_SIDE)
    fish: FishPerSide = Field(default_factory=FishPerSide)
    drawn: list[DrawnBoard] = Field(default=[], max_length=GENERATED)
    """Partly drawn boards. They become the first boards of their side."""

    @model_validator(mode="after")
    def _can_be_made(self) -> Self:
        colours = self.rules().colours
        if len(colours) < 3:
            raise FaultAtError(
                ("colours" if self.colours else "dice",), f"expected 3 to 6 colours, found {len(colours)}"
            )
        for index, board in enumerate(self.drawn):
            columns, rows = len(board.grid[0]), len(board.grid)
            if (columns, rows) != (self.columns, self.rows):
                message = f"this board is {columns}x{rows}; the layout's are {self.columns}x{self.rows}"
                raise FaultAtError(("drawn", index, "grid"), message)
            for letter in _in_order("".join(board.grid)):
                if letter not in colours:
                    raise FaultAtError(
                        ("drawn", index, "grid"), f"{COLOURS[letter]} is not one of the colours"
                    )
        return self

    def rules(self) -> Rules:
        return self._rules(DEFAULT_COLOURS)

    def stated_rules(self) -> dict[str, Any]:
        """The colours and dice in full, so that a design does not lean on defaults."""
        rules = self.rules()
        return {
            "colours": [COLOURS[letter] for letter in rules.colours],
            "dice": [[COLOURS.get(letter, "water") for letter in die] for die in rules.dice],
        }

    def fish_on(self, side: str) -> int:
        given, usual = (self.fish.green, 25) if side == "green" else (self.fish.blue, 30)
        return given or round(usual * self.columns * self.rows / 63)
