"""Aquarium layouts and designs."""

import difflib
import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import chain, repeat
from string import ascii_uppercase
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from fotogen.core.documents import Design, Layout, check_distinct, checked_grid
from fotogen.core.limits import GENERATED
from fotogen.core.messages import say, setting
from fotogen.core.option_models import OptionsTable
from fotogen.core.schema import FaultAtError, KeyPath, Model, Name
from fotogen.core.version import FORMAT_VERSION
from fotogen.core.words import cell_name, counted, listed, quoted, suggestion
from fotogen.games.aquarium import limits
from fotogen.games.aquarium.options import AquariumOptions
from fotogen.games.aquarium.rules import (
    COLOURS,
    DEFAULT_COLOURS,
    LETTERS,
    OPEN,
    PANE,
    ROCK,
    SIDES,
    TABLE_SIZE,
    USUAL_RACE,
    WATER,
    Camera,
    Rules,
    Window,
    count_fish,
    panes,
    rocks_in,
)

# Of an ordinary die.
FACES = 6
# The standard board has 25 fish in 63 cells on its green side, and 30 on its blue.
_USUAL_DENSITY, _USUAL_STEP = 25 / 63, 30 / 25
_CREATURE_LETTERS = ascii_uppercase.replace(ROCK, "")
_AREA = re.compile(r"([A-Z])(\d{1,3})(?:[:-]([A-Z])(\d{1,3}))?")

Die = Annotated[list[Name], Field(min_length=2, max_length=limits.FACES)]
_STATE_LEVELS, _STATE_LETTERS = (
    say(" If not, state {key}.", key=setting(key, f"`{key}`")) for key in ("levels", "letters")
)


class CameraSetting(Model):
    """A rectangle of `columns` and `rows`, or else a `shape`."""

    name: Name
    columns: int | None = Field(default=None, ge=1, le=limits.CAMERA_SIDE)
    rows: int | None = Field(default=None, ge=1, le=limits.CAMERA_SIDE)
    shape: list[str] | None = Field(default=None, min_length=1, max_length=limits.CAMERA_SIDE)
    """Rows of # for the window's cells and . for the frame."""
    turns: bool = True
    """Whether it may be used in each quarter turn. It is never flipped over."""

    @model_validator(mode="after")
    def _has_a_window(self) -> Self:
        for key in ("columns", "rows"):
            if self.shape is None and getattr(self, key) is None:
                raise FaultAtError((key,), say("this key is required, unless the camera has a shape"))
            if self.shape is not None and getattr(self, key) is not None:
                raise FaultAtError((key,), say("a camera has columns and rows, or a shape, but not both"))
        for index, row in enumerate(shape := self.shape or []):
            if stray := row.replace(PANE, "").replace(".", ""):
                found = quoted(stray[0])
                message = say("expected # for the window or . for the frame, found {stray}", stray=found)
            elif len(row) != len(shape[0]):
                cells = counted(len(row), "cell")
                message = say("this row has {cells}; the first has {count}", cells=cells, count=len(shape[0]))
            elif len(row) > limits.CAMERA_SIDE:
                message = say("a camera is at most {camera_side} cells wide", camera_side=limits.CAMERA_SIDE)
            else:
                continue
            raise FaultAtError(("shape", index), message)
        if shape and PANE not in "".join(shape):
            raise FaultAtError(("shape",), say("the window needs at least one #"))
        if (area := self.camera().area) > limits.CAMERA_CELLS:
            size = {"camera_cells": limits.CAMERA_CELLS, "area": area}
            raise ValueError(say("a camera has at most {camera_cells} cells, not {area}", **size))
        return self

    def camera(self) -> Camera:
        window = self.shape or [PANE * (self.columns or 0)] * (self.rows or 0)
        return Camera.of(self.name, _trimmed(tuple(window)), self.turns)


def _trimmed(window: Window) -> Window:
    rows, columns = zip(*panes(window), strict=True)
    return tuple(line[min(columns) : max(columns) + 1] for line in window[min(rows) : max(rows) + 1])


class Fairness(Model):
    one_answer: bool = True
    """Each full roll (a fish on every die) has exactly one answer with each camera."""
    equal_chances: int = Field(default=1, ge=0, le=1000)
    """How far the answer counts of any other roll may differ between boards."""
    equal_effort: float = Field(default=1.05, ge=1, le=1000)
    """Highest search effort over lowest."""
    ladder: float = Field(default=1.15, ge=0, le=1000)
    """Each level's mean effort over that of the level before, at least."""
    equal_colours: int = Field(default=1, ge=1, le=1000)
    """How far the numbers of fish of two colours may differ on a board."""
    spread: bool = True
    """No row or column is all water."""
    different: float = Field(default=0.2, ge=0, le=1)
    """The share of cells in which any two boards differ, fish against water."""
    no_peeking: bool = True
    """At one table, no full roll has its answer in the same place twice."""


class Settings(Model):
    """The rules that boards are made for and judged by."""

    colours: list[Name] | None = Field(default=None, min_length=1, max_length=limits.COLOURS)
    """The kinds of creature, by any names. Left out: those on the dice."""
    letters: str | None = Field(default=None, max_length=10 * limits.COLOURS)
    """One grid letter for each of the colours; the standard six keep theirs. Left out: from the names."""
    dice: list[Die] | None = Field(default=None, min_length=1, max_length=limits.DICE)
    """Left out: two dice with each colour once, and water on the other faces."""
    cameras: list[CameraSetting] = Field(
        default_factory=lambda: [
            CameraSetting(name="small", columns=2, rows=2),
            CameraSetting(name="large", columns=3, rows=2),
        ],
        min_length=1,
        max_length=limits.CAMERAS,
    )
    match: Literal["exact", "colours"] = "exact"
    race: int = Field(default=USUAL_RACE, ge=2, le=limits.RACE)
    """The large parts that end a game by themselves. Fewer make it shorter."""
    fairness: Fairness = Field(default_factory=Fairness)
    levels: list[Name] | None = Field(default=None, min_length=1, max_length=limits.LEVELS)
    """Easiest first. Left out: green and blue, or any others in the order in which they occur."""
    tables: list[Annotated[int, Field(ge=1, le=limits.TABLE_SEATS)]] | None = Field(
        default=None, max_length=limits.BOARDS
    )
    """The number of seats at each table, in order. Any further seats are at tables of four."""
    twins: bool | None = None
    """The boards of a level at a table are one board in other colours. Left out: where boards are kept."""

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        self._check_colours()
        if self.letters is not None and (fault := _fault_in_letters(self.letters, self.colours)):
            raise FaultAtError(("letters",), fault)
        check_distinct(self.levels or [], "levels")
        check_distinct((camera.name for camera in self.cameras), "cameras")
        for index, camera in enumerate(self.cameras):
            if self.match == "colours" and camera.camera().area > limits.LOOSE_CAMERA_CELLS:
                loose = setting("match.colours", "match = 'colours'")
                limit = {"loose": loose, "loose_camera_cells": limits.LOOSE_CAMERA_CELLS}
                message = say("with {loose} a camera has at most {loose_camera_cells} cells", **limit)
                raise FaultAtError(("cameras", index), message)
        return self

    def _check_colours(self) -> None:
        check_distinct(self.colours or [], "colours")
        for index, name in enumerate(self.colours or []):
            if name.lower() == "water" or "+" in name:
                message = say("a colour is not called water, and has no + in its name")
                raise FaultAtError(("colours", index), message)
            if not self.letters:
                _refuse_misspelling(("colours", index), name, COLOURS.values(), _STATE_LETTERS)
        faces = [*(self.colours or COLOURS.values()), "water"]
        others = say(" (name other creatures in {key})", key=setting("colours", "`colours`"))
        hint = "" if self.colours else others
        for number, die in enumerate(self.dice or []):
            for index, face in enumerate(die):
                if face not in faces:
                    unknown = {"face": quoted(face), "hint": hint, "advice": suggestion(face, faces)}
                    message = say("{face} is not one of the colours{hint}; {advice}", **unknown)
                    raise FaultAtError(("dice", number, index), message)
        if self.dice and all(face == "water" for die in self.dice for face in die):
            raise FaultAtError(("dice",), say("at least one face must show a colour"))

    def tables_for(self, seats: int) -> list[int]:
        """The number of seats at each table."""
        sizes = chain(self.tables or [], repeat(TABLE_SIZE))
        tables: list[int] = []
        while seats > 0:
            tables.append(min(next(sizes), seats))
            seats -= tables[-1]
        return tables

    def _rules(self, unstated_colours: str) -> Rules:
        on_dice = [name for name in COLOURS.values() if any(name in die for die in self.dice or [])]
        names = self.colours or on_dice or [COLOURS[letter] for letter in unstated_colours]
        colours = self.letters or letters_for(names)
        letter_of = dict(zip(names, colours, strict=True)) | {"water": WATER}
        usual_die = colours.ljust(FACES, WATER) if len(colours) <= FACES else colours + WATER
        dice = tuple("".join(letter_of[face] for face in die) for die in self.dice or []) or (usual_die,) * 2
        cameras = tuple(camera.camera() for camera in self.cameras)
        return Rules(colours, dice, cameras, self.match == "exact", tuple(names), self.race)


def _fault_in_letters(letters: str, colours: Sequence[str] | None) -> str | None:
    if not colours:
        return say("these are the letters of {key}, so state that too", key=setting("colours", "`colours`"))
    if len(letters) != len(colours):
        counts = {"colours": len(colours), "count": len(letters)}
        return say("expected one letter for each of the {colours} colours, found {count}", **counts)
    for name, letter in zip(colours, letters, strict=True):
        if letter not in _CREATURE_LETTERS:
            found = {"name": name, "letter": quoted(letter)}
            return say("{name} has {letter}; expected a capital from A to Z, but X is a rock", **found)
        if letters.count(letter) > 1:
            return say("{letter} stands twice", letter=letter)
        if LETTERS.get(name, letter) != letter:
            found = {"name": name, "letters": LETTERS[name], "letter": letter}
            return say("{name} always has the letter {letters}, not {letter}", **found)
    return None


def _refuse_misspelling(path: KeyPath, name: str, standard: Collection[str], remedy: str) -> None:
    """Names are free, but one that is nearly a standard one is far more likely a slip than a choice."""
    meant = difflib.get_close_matches(name.lower(), standard, n=1, cutoff=0.8)
    if meant and meant[0] not in name:
        slip = {"name": quoted(name), "meant": meant[0], "remedy": remedy}
        raise FaultAtError(path, say("{name} is not known; did you mean '{meant}'?{remedy}", **slip))


def letters_for(names: Sequence[str]) -> str:
    """A standard colour's own letter; for any other name, the first of its letters that is still free."""
    letters = {name: LETTERS[name] for name in names if name in LETTERS}
    for name in names:
        usable = (letter for letter in name.upper() + ascii_uppercase if letter in _CREATURE_LETTERS)
        letters.setdefault(name, next(letter for letter in usable if letter not in letters.values()))
    return "".join(letters[name] for name in names)


def _standard_colours_in(cells: str) -> str:
    return "".join(letter for letter in COLOURS if letter in cells)


def _has_room(cells: str, drawn: str) -> bool:
    """Whether a board could have about as many fish of the usual colours that are `drawn` nowhere.

    A drawing in a single colour says nothing about the dice.
    """
    counts = [cells.count(colour) for colour in _standard_colours_in(cells)]
    lacking = sum(colour not in drawn for colour in DEFAULT_COLOURS)
    return len(counts) < 2 or lacking * max(2, min(counts) - 1) <= cells.count(OPEN)


def _checked_cells(rows: list[str]) -> list[str]:
    """Which letters are creatures depends on the colours, so the design or layout checks that."""
    legend = say("a fish's letter such as R, . for water, X for a rock or ? for an open cell")
    grid = checked_grid(rows, ascii_uppercase + WATER + OPEN, legend)
    if len(grid[0]) > limits.GRID_SIDE:
        size = {"grid_side": limits.GRID_SIDE, "count": len(grid[0])}
        raise FaultAtError((0,), say("a board has at most {grid_side} columns, not {count}", **size))
    return grid


GridRows = Annotated[
    list[Annotated[str, Field(max_length=10 * limits.GRID_SIDE)]],
    Field(min_length=1, max_length=limits.GRID_SIDE),
    AfterValidator(_checked_cells),
]


def _refuse_strangers(path: KeyPath, grid: Sequence[str], creatures: Iterable[str]) -> None:
    known = {*creatures, WATER, ROCK, OPEN}
    for index, row in enumerate(grid):
        if not known.issuperset(row):
            column, letter = next((n, letter) for n, letter in enumerate(row, 1) if letter not in known)
            fish = listed(creatures, "or", most=16)
            legend = say("{creatures} for a fish, . for water or X for a rock", creatures=fish)
            cell = {"column": column, "letter": quoted(letter)}
            message = say("cell {column} is {letter}; expected {legend}", **cell, legend=legend)
            raise FaultAtError((*path, "grid", index), message)


class Board(Model):
    name: Name | None = None
    side: Name | None = None
    """Its level."""
    grid: GridRows

    @property
    def columns(self) -> int:
        return len(self.grid[0])

    @property
    def rows(self) -> int:
        return len(self.grid)

    @property
    def cells(self) -> str:
        return "".join(self.grid)

    @property
    def fish(self) -> int:
        return count_fish(self.cells)

    @property
    def shape(self) -> tuple[int, int, frozenset[int]]:
        """Its columns, rows and rocks."""
        return self.columns, self.rows, rocks_in(self.cells)


def grid_of(cells: str, columns: int) -> list[str]:
    return [cells[start : start + columns] for start in range(0, len(cells), columns)]


class AquariumDesign(Settings, Design):
    """Aquarium boards. The nth board of each level belongs to the nth seat."""

    format_version: int = Field(default=2, ge=1, le=FORMAT_VERSION)
    """In version 1, no peeking holds only within a side. Version 3 has twins."""
    game: Literal["aquarium"] = "aquarium"
    print: OptionsTable[AquariumOptions] = Field(default_factory=AquariumOptions)
    twins: bool = False
    """The boards of a level at a table are one board in other colours."""
    boards: list[Board] = Field(min_length=1, max_length=limits.BOARDS)

    @model_validator(mode="after")
    def _boards_fit_the_rules(self) -> Self:
        creatures = [letter for letter in self.rules().names if letter not in (WATER, ROCK, OPEN)]
        levels = self.level_names()[: limits.LEVELS]
        for index, board in enumerate(self.boards):
            _refuse_strangers(("boards", index), board.grid, creatures)
            if board.side and not self.levels:
                _refuse_misspelling(("boards", index, "side"), board.side, SIDES, _STATE_LEVELS)
            if board.side and board.side not in levels:
                beyond = say("is a side beyond the {levels} allowed", levels=limits.LEVELS)
                cause = say("is not one of the levels") if self.levels else beyond
                advice = suggestion(board.side, levels)
                message = say("{side} {cause}; {advice}", side=quoted(board.side), cause=cause, advice=advice)
                raise FaultAtError(("boards", index, "side"), message)
        return self

    def oldest_format(self) -> int:
        return max(super().oldest_format(), 3 * self.twins, 4 * (self.race != USUAL_RACE))

    def as_dict(self) -> dict[str, Any]:
        """Without the keys that older formats lack, unless they are needed."""
        unneeded = [("twins", False), ("race", USUAL_RACE)]
        return dict(item for item in super().as_dict().items() if item not in unneeded)

    def rules(self) -> Rules:
        """Unless stated, the dice show the colours drawn; on a sketch with room, the usual ones too."""
        cells = "".join(board.cells for board in self.boards)
        drawn = _standard_colours_in(cells)
        if OPEN in cells and all(_has_room(board.cells, drawn) for board in self.boards):
            drawn = _standard_colours_in(drawn + DEFAULT_COLOURS)
        return self._rules(drawn or DEFAULT_COLOURS)

    def table_sizes(self) -> list[int]:
        """The number of seats at each table, for the level that has most boards."""
        return self.tables_for(max(Counter(board.side for board in self.boards).values()))

    def names(self) -> list[str]:
        return [board.name or f"board {number}" for number, board in enumerate(self.boards, 1)]

    def level_names(self) -> list[str]:
        """The levels that have boards, easiest first."""
        sides = dict.fromkeys(board.side for board in self.boards if board.side)
        order = self.levels or (SIDES if sides.keys() <= set(SIDES) else sides)
        return [level for level in order if level in sides]


def usual_fish(levels: int, water: int) -> list[int]:
    """For each level, in proportion to the standard board."""
    return [round(water * _USUAL_DENSITY * _USUAL_STEP ** (rung + 1 - levels / 2)) for rung in range(levels)]


class DrawnBoard(Model):
    """A board to finish: `?` marks the open cells."""

    side: Name = "green"
    """Its level. Left out: the easiest."""
    name: Name | None = None
    grid: GridRows

    @property
    def cells(self) -> str:
        return "".join(self.grid)


class AquariumLayout(Settings, Layout):
    """A recipe for aquarium boards."""

    game: Literal["aquarium"] = "aquarium"
    print: OptionsTable[AquariumOptions] = Field(default_factory=AquariumOptions)
    columns: int = Field(default=9, ge=2, le=limits.GRID_SIDE)
    rows: int = Field(default=7, ge=2, le=limits.GRID_SIDE)
    rocks: list[Name] = Field(default=[], max_length=limits.GRID_SIDE**2)
    """Cells that are no part of the water, such as "A1" or "E4:F5"."""
    fish: dict[Name, Annotated[int, Field(ge=1, le=limits.GRID_SIDE**2)]] = Field(
        default_factory=dict, max_length=limits.LEVELS
    )
    """The levels, easiest first, and their fish. Left out: green and blue, with numbers to suit."""
    drawn: list[DrawnBoard] = Field(default=[], max_length=GENERATED)
    """Partly drawn boards. They become the first boards of their level."""

    @model_validator(mode="after")
    def _can_be_made(self) -> Self:
        if len(colours := self.rules().colours) < 2:
            counts = {"colours": limits.COLOURS, "count": len(colours)}
            message = say("expected 2 to {colours} colours, found {count}", **counts)
            raise FaultAtError(("colours" if self.colours else "dice",), message)
        for level in self.fish:
            if not self.levels:
                _refuse_misspelling(("fish", level), level, SIDES, _STATE_LEVELS)
            elif level not in self.levels:
                advice = suggestion(level, self.levels)
                message = say(
                    "{level} is not one of the levels; {advice}", level=quoted(level), advice=advice
                )
                raise FaultAtError(("fish", level), message)
        for index, board in enumerate(self.drawn):
            columns, rows = len(board.grid[0]), len(board.grid)
            if (columns, rows) != (self.columns, self.rows):
                message = say(
                    "this board is {columns}x{rows}; the layout's are {wanted_columns}x{wanted_rows}",
                    columns=columns,
                    rows=rows,
                    wanted_columns=self.columns,
                    wanted_rows=self.rows,
                )
                raise FaultAtError(("drawn", index, "grid"), message)
            _refuse_strangers(("drawn", index), board.grid, colours)
            if self._level_of(board) not in (levels := self.level_names()):
                side, advice = quoted(board.side), suggestion(board.side, levels)
                message = say("{side} is not one of the levels; {advice}", side=side, advice=advice)
                raise FaultAtError(("drawn", index, "side"), message)
        rocks = sorted(self.rock_cells())
        for index, board in enumerate(self.drawn):
            for cell in rocks:
                if board.cells[cell] not in (ROCK, OPEN):
                    name = cell_name(*divmod(cell, self.columns))
                    message = say("{cell} is a rock, so expected X or ? there", cell=name)
                    raise FaultAtError(("drawn", index, "grid", cell // self.columns), message)
        return self

    def rules(self) -> Rules:
        return self._rules(DEFAULT_COLOURS)

    def stated_rules(self) -> dict[str, Any]:
        """The colours and dice in full, so that a design does not lean on defaults."""
        rules = self.rules()
        return {
            "colours": list(rules.colour_names),
            "letters": None if LETTERS.keys() >= set(rules.colour_names) else rules.colours,
            "dice": [[rules.names[letter] for letter in die] for die in rules.dice],
        }

    def level_names(self) -> list[str]:
        """Easiest first. Either standard level alone in `fish` stands for both, with green the easier."""
        if self.levels:
            return self.levels
        blue_is_easier = list(self.fish) == ["blue", "green"] and self.fish["blue"] < self.fish["green"]
        return list(SIDES if self.fish.keys() <= set(SIDES) and not blue_is_easier else self.fish)

    def fish_on(self, side: str) -> int:
        """As stated, or else in proportion to the standard board. The solver may choose others."""
        levels, water = self.level_names(), self.columns * self.rows - len(self.rock_cells())
        return self.fish.get(side) or usual_fish(len(levels), water)[levels.index(side)]

    def drawn_on(self, side: str) -> list[DrawnBoard]:
        return [board for board in self.drawn if self._level_of(board) == side]

    def board_name(self, side: str, seat: int) -> str:
        return next((board.name for board in self.drawn_on(side)[seat:]), None) or f"{side} {seat + 1}"

    def _level_of(self, board: DrawnBoard) -> str:
        return board.side if "side" in board.model_fields_set else self.level_names()[0]

    def rock_cells(self) -> frozenset[int]:
        """All boards have the same rocks: those that are listed, and those that any drawn board has."""
        stated = (cell for index in range(len(self.rocks)) for cell in self._cells_of_rock(index))
        return frozenset(stated).union(*(rocks_in(board.cells) for board in self.drawn))

    def _cells_of_rock(self, index: int) -> Iterator[int]:
        text = self.rocks[index]
        if not (match := _AREA.fullmatch("".join(text.upper().split()))):
            message = say("expected cells such as A1 or E4:F5, found {text}", text=quoted(text))
            raise FaultAtError(("rocks", index), message)
        left, right = sorted(ascii_uppercase.index(letter) for letter in (match[1], match[3] or match[1]))
        top, bottom = sorted(int(number) - 1 for number in (match[2], match[4] or match[2]))
        if top < 0 or bottom >= self.rows or right >= self.columns:
            last = cell_name(self.rows - 1, self.columns - 1)
            message = say("{text} is off the board, which runs from A1 to {last}", text=text, last=last)
            raise FaultAtError(("rocks", index), message)
        for row in range(top, bottom + 1):
            yield from range(row * self.columns + left, row * self.columns + right + 1)
