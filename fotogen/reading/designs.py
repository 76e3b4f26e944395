"""What a game makes of tables: the data of a design, and where each part of it stood."""

import re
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
from fotogen.reading.lines import WATER, Line, Vocabulary
from fotogen.reading.settings import Setting
from fotogen.reading.tables import Cell, Table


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
        self.evidence = sum(finder.fish for finder in self._finders)

    def read(self) -> Reading:
        reading = Reading(self._file, grids=[grid for finder in self._finders for grid in finder.grids()])
        if not reading.grids:
            raise InputError(
                f"{self._file}: found no {self._vocabulary.noun}; expected rows of {self._vocabulary.legend}"
            )
        for finder in self._finders:
            reading.take(finder.settings, self._design)
            reading.notes += finder.notes
        reading.notes += self._fills(reading.grids)
        reading.data[self._key] = entries = []
        for index, grid in enumerate(reading.grids):
            entry: dict[str, Any] = {"grid": grid.letters}
            reading.places[self._key, index] = grid.place
            if len(reading.grids) > 1 and (name := _name_of(grid, reading.grids)):
                entry["name"] = name
            for setting in grid.settings:
                if setting.key in self._own_keys:
                    entry[setting.key] = setting.as_text()
                    reading.places[self._key, index, setting.key] = setting.place
            entries.append(entry)
        titles = [_tidy(line) for line in reading.grids[0].headings if not line.text.startswith("#")]
        if len(entries) == 1 and (title := next(filter(None, titles), None)):
            reading.data.setdefault("print", {"title": title})
        return reading

    def _fills(self, grids: Sequence[Grid]) -> list[str]:
        cells = {
            cell.fill: cell
            for grid in grids
            for row in grid.cells
            for cell in row
            if cell.fill and not cell.text
        }
        names = {letter: word for word, letter in reversed(list(self._vocabulary.words.items()))} | {
            WATER: "water"
        }
        meanings = [
            f"{fill} as {names[self._vocabulary.meaning(cell) or WATER]}" for fill, cell in cells.items()
        ]
        return [f"Fill colours were read: {listed(meanings)}."] if meanings else []


def _name_of(grid: Grid, grids: Sequence[Grid]) -> str | None:
    if grid.headings:
        return _tidy(grid.headings[-1])
    has_own_sheet = (
        grid.table.sheet is not None and sum(other.table is grid.table for other in grids[:200]) == 1
    )
    return grid.table.sheet if has_own_sheet else None


def _tidy(heading: Line) -> str:
    text = "".join(letter for letter in heading.text.lstrip("# ") if letter.isprintable())
    return text[: limits.NAME_LENGTH].strip() if re.search(r"\w", text) else ""


def respelt(grid: Grid, old: Cell, letter: str, vocabulary: Vocabulary) -> Cell:
    """The cell with another meaning, written the way that its grid writes such cells."""
    cells = [cell for row in grid.cells for cell in row]
    if twin := next((cell for cell in cells if vocabulary.meaning(cell) == letter), None):
        return old._replace(text=twin.text, fill=twin.fill)
    like = next((cell.text for cell in cells if vocabulary.meaning(cell) != WATER), "")
    word = next((word for word, meaning in vocabulary.words.items() if meaning == letter), letter)
    text = word if len(like) > 1 else letter
    return old._replace(
        text=text.upper() if like.isupper() or not like else text.title() if like.istitle() else text.lower(),
        fill=None,
    )
