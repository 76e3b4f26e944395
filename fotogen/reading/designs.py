"""What a game makes of tables: the data of a design, and where each part of it stood."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from types import NoneType, UnionType
from typing import Annotated, Any, Union, get_args, get_origin

from fotogen.core import limits
from fotogen.core.documents import Design
from fotogen.core.errors import InputError
from fotogen.core.schema import KeyPath, dotted
from fotogen.core.words import listed
from fotogen.reading.grids import Grid, GridFinder
from fotogen.reading.settings import Setting
from fotogen.reading.tables import Cell, Table
from fotogen.reading.vocabulary import WATER, Vocabulary


@dataclass
class Reading:
    file: str
    data: dict[str, Any] = field(default_factory=dict)
    places: dict[KeyPath, str] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    grids: list[Grid] = field(default_factory=list)

    def locate(self, path: KeyPath) -> str:
        known = next((path[:n] for n in range(len(path), 0, -1) if path[:n] in self.places), None)
        return (self.places[known] if known else self.file) + (f": {dotted(path)}" if path else "")

    def take(self, settings: Iterable[Setting], design: type[Design]) -> None:
        """Take over those settings that are keys of the design."""
        for setting in settings:
            if setting.key in design.model_fields:
                value = setting.as_value(_kind(design.model_fields[setting.key].annotation))
                value = str(value).lower() if setting.key == "game" else value
                if self.data.setdefault(setting.key, value) != value:
                    raise InputError(
                        f"{setting.place}: expected '{setting.key}' once, "
                        "but it stands earlier with another value"
                    )
                self.places[setting.key,] = setting.place


def _kind(annotation: object) -> type:
    """list or str where a plainer spelling than JSON will do."""
    origin, arguments = (
        get_origin(annotation),
        [each for each in get_args(annotation) if each is not NoneType],
    )
    if origin in (Union, UnionType, Annotated):
        return _kind(arguments[0])
    if origin is list:
        return list
    return str if annotation is str or (arguments and isinstance(arguments[0], str)) else object


class GridReader:
    """Reads a design that keeps its grids under `key`, each perhaps with `own_keys` such as a name."""

    def __init__(
        self,
        tables: Sequence[Table],
        vocabulary: Vocabulary,
        design: type[Design],
        key: str,
        own_keys: Sequence[str],
        expected: tuple[int, int],
    ) -> None:
        self._file, self._vocabulary = tables[0].file, vocabulary
        self._design, self._key, self._own_keys = design, key, own_keys
        keys = {*design.model_fields, *own_keys} - {key}
        self._finders = [GridFinder(table, vocabulary, keys, expected) for table in tables]
        self.evidence = sum(finder.evidence() for finder in self._finders)

    def read(self) -> Reading:
        reading, noun = Reading(self._file), self._vocabulary.noun
        found = [grid for finder in self._finders for grid in finder.grids()]
        if not found:
            raise InputError(f"{self._file}: found no {noun}; expected rows of {self._vocabulary.legend}")
        for finder in self._finders:
            reading.take(finder.settings, self._design)
            reading.notes += finder.notes
        keeps_all = "format_version" in reading.data or all(map(_is_a_note, found))
        for grid in found:
            if keeps_all or not _is_a_note(grid):
                reading.grids.append(grid)
            else:
                reading.notes.append(
                    f"What starts at {grid.place} is too thin for a {noun}, and was skipped."
                )
        reading.notes += _fills(reading.grids)
        reading.data[self._key] = self._entries(reading)
        titles = (_tidy(text) for text in reading.grids[0].headings if not text.startswith("#"))
        if len(reading.grids) == 1 and (title := next(filter(None, titles), None)):
            reading.data.setdefault("print", {"title": title})
        return reading

    def _entries(self, reading: Reading) -> list[dict[str, Any]]:
        entries = []
        on_sheet = Counter(grid.table.sheet for grid in reading.grids)
        for index, grid in enumerate(reading.grids):
            entry: dict[str, Any] = {"grid": grid.letters}
            reading.places[self._key, index] = grid.place
            sheet = grid.table.sheet if on_sheet[grid.table.sheet] == 1 else None
            names = [
                *grid.headings[-1:],
                *([sheet] if sheet and not re.fullmatch(r"Sheet ?\d*", sheet) else []),
            ]
            if len(reading.grids) > 1 and (name := next(filter(None, map(_tidy, names)), None)):
                entry["name"] = name
            for setting in grid.settings:
                if setting.key in self._own_keys:
                    entry[setting.key] = setting.as_text()
                    reading.places[self._key, index, setting.key] = setting.place
            entries.append(entry)
        return entries


def _is_a_note(grid: Grid) -> bool:
    """Such as a key to the colours: one row, or one or two full columns."""
    used = [column for column in zip(*grid.letters, strict=True) if set(column) != {WATER}]
    return len(grid.letters) == 1 or (0 < len(used) <= 2 and all(WATER not in column for column in used))


def _fills(grids: Sequence[Grid]) -> list[str]:
    meanings = {
        f"{cell.fill} as {grid.vocabulary.name_of(letter)}": None
        for grid in grids
        for cells, letters in zip(grid.cells, grid.letters, strict=True)
        for cell, letter in zip(cells, letters, strict=True)
        if cell.fill and not cell.text
    }
    return [f"Fill colours were read: {listed(meanings)}."] if meanings else []


def _tidy(heading: str) -> str:
    text = "".join(letter for letter in heading.strip("#-= ") if letter.isprintable())
    return text[: limits.NAME_LENGTH].strip() if re.search(r"\w", text) else ""


def respelt(grid: Grid, old: Cell, letter: str) -> Cell:
    """The cell with another meaning, written the way that its grid writes such cells."""
    meaning, cells = grid.vocabulary.meaning, [cell for row in grid.cells for cell in row]
    if twin := next((cell for cell in cells if meaning(cell) == letter), None):
        return old._replace(text=twin.text, fill=twin.fill)
    like = next((cell.text for cell in cells if meaning(cell) != WATER), "")
    text = grid.vocabulary.name_of(letter) if len(like) > 1 else letter
    case = str.lower if like.islower() else str.upper if like.isupper() else str.title
    return old._replace(text=case(text), fill=None)
