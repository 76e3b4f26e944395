"""What a game makes of tables: the data of a design, and where each part of it stood."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, islice
from typing import Any

from fotogen.core import limits
from fotogen.core.documents import Design
from fotogen.core.errors import InputError
from fotogen.core.messages import joined, say
from fotogen.core.schema import KeyPath, dotted
from fotogen.core.words import cell_name, listed, quoted
from fotogen.reading.editing import WordRow
from fotogen.reading.grids import Grid, GridFinder
from fotogen.reading.ledger import Ledger
from fotogen.reading.settings import LayoutT, Setting, design_settings, with_settings
from fotogen.reading.tables import SETTING, Cell, Table, text_of
from fotogen.reading.vocabulary import BLANK, Vocabulary


class Reading:
    """A reader claims in the ledger each cell that it uses. The notes quote all others."""

    def __init__(self, tables: Sequence[Table]) -> None:
        self.file = tables[0].file
        self.data: dict[str, Any] = {}
        self.locations: dict[KeyPath, str] = {}
        self.assumed: list[str] = []
        # The keys of the design that were inferred, because the file does not state them.
        self.inferred: set[str] = set()
        # Where the design's items stood, whichever kind they are.
        self.grids: list[Grid] = []
        self.word_rows: list[WordRow] = []
        self.ledger = Ledger(tables)

    def notes(self) -> list[str]:
        return [*dict.fromkeys(self.assumed), *self.ledger.notes()]

    def none_found(self, noun: str, expected: str) -> InputError:
        fault = say(
            "{file}: found no {noun}; expected {expected}", file=self.file, noun=noun, expected=expected
        )
        return InputError(joined("\n", [fault, *islice(self.ledger.notes(), 3)]))

    def locate(self, path: KeyPath) -> str:
        known = next((path[:n] for n in range(len(path), 0, -1) if path[:n] in self.locations), None)
        place = self.locations[known] if known else self.file
        return place + (say(": {key}", key=dotted(path)) if path else "")

    def take(self, settings: Iterable[Setting], into: dict[str, Any] | None = None, at: KeyPath = ()) -> None:
        """Take over settings of the design, or of the part `into` that it has at a path."""
        for setting in sorted(settings, key=lambda setting: setting.key == "title"):
            holder, path, value = self.data if into is None else into, (*at, setting.key), setting.value()
            if setting.key == "title":
                holder, path = self.print_options(), ("print", "title")
            value = str(value).lower() if setting.key == "game" else value
            if holder.setdefault(setting.key, value) != value:
                earlier = self.locations.get(path) or self.locate(path[:-1])
                raise InputError.saying(
                    "{location}: '{key}' has another value at {earlier}",
                    location=setting.location,
                    key=setting.key,
                    earlier=earlier,
                )
            self.locations[path] = setting.location
            self.ledger.claim(setting.table, setting.cells)

    def print_options(self) -> dict[str, Any]:
        options = self.data.setdefault("print", {})
        return options if isinstance(options, dict) else {}


class GridReader:
    """Reads a design that keeps its grids under `key`, each perhaps with `own_keys` such as a name.

    `vocabulary_for` gets the layout, completed by the file's own settings.
    """

    def __init__(
        self,
        tables: Sequence[Table],
        layout: LayoutT,
        vocabulary_for: Callable[[LayoutT], Vocabulary],
        design: type[Design],
        key: str,
        own_keys: Sequence[str],
    ) -> None:
        self._tables, self._key, self._own_keys = tables, key, own_keys
        self._settings = design_settings(tables, design, key, own_keys)
        self.vocabulary = vocabulary_for(with_settings(layout, self._settings))
        self._finders = [
            GridFinder(table, self.vocabulary, {s.cells[0].row for s in self._settings if s.table is table})
            for table in tables
        ]
        self.evidence = sum(finder.evidence() for finder in self._finders)

    def read(self) -> Reading:
        reading = Reading(self._tables)
        reading.take(s for s in self._settings if s.misspelt or s.key not in self._own_keys)
        reading.grids = self._grids(thin_too="format_version" in reading.data) or self._grids(thin_too=True)
        if not reading.grids:
            expected = say("rows of {legend}", legend=self.vocabulary.legend)
            raise reading.none_found(self.vocabulary.noun, expected)
        reading.assumed += [note for finder in self._finders for note in finder.notes]
        reading.assumed += _notes_on_fills(reading.grids)
        reading.data[self._key] = list(self._entries(reading))
        return reading

    def _grids(self, thin_too: bool) -> list[Grid]:
        most = self.vocabulary.most_grids
        grids = list(islice(chain(*(finder.grids(thin_too) for finder in self._finders)), most + 1))
        if len(grids) > most:
            raise InputError.saying(
                "{file}: more {noun}s than the limit of {most:,}",
                file=self._tables[0].file,
                noun=self.vocabulary.noun,
                most=most,
            )
        return grids

    def _entries(self, reading: Reading) -> Iterator[dict[str, Any]]:
        on_sheet = Counter(grid.table for grid in reading.grids)
        own = {(s.table, s.cells[0].row): s for s in self._settings if s.key in self._own_keys}
        for index, grid in enumerate(reading.grids):
            entry: dict[str, Any] = {"grid": grid.letters}
            reading.locations[self._key, index] = grid.location
            for row, cells in enumerate(grid.cells):
                reading.locations[self._key, index, "grid", row] = grid.table.location_of_row(cells[0].row)
            labels = filter(grid.vocabulary.may_label_a_row, grid.row_labels)
            reading.ledger.claim(grid.table, chain(*grid.cells, labels, grid.column_labels))
            stated = [own[grid.table, row] for row in grid.setting_rows if (grid.table, row) in own]
            reading.take(stated, entry, (self._key, index))
            if len(reading.grids) == 1:
                titles = [cells for cells in grid.headings if not text_of(cells).startswith("#")]
                is_stated = "print" in reading.data and "title" in reading.print_options()
                if not is_stated and (title := _name(reading, grid.table, titles)):
                    reading.print_options()["title"] = title
            elif "name" not in entry:
                sheet = grid.table.sheet or ""
                is_named = on_sheet[grid.table] == 1 and not re.fullmatch(r"Sheet ?\d*", sheet)
                if name := _name(reading, grid.table, grid.headings[::-1]) or (is_named and _tidy(sheet)):
                    entry["name"] = name
            yield entry


def _name(reading: Reading, table: Table, headings: Iterable[Sequence[Cell]]) -> str | None:
    """The first heading that will do as a name. One that had to be cut short is not claimed."""
    for cells in headings:
        text = text_of(cells)
        if (name := _tidy(text)) and not any(cell.lacks_result for cell in cells):
            if name == text.strip("#-= "):
                reading.ledger.claim(table, cells)
            if SETTING.fullmatch(name):
                at, shown = table.location_of_row(cells[0].row), quoted(name)
                note = say(
                    "{location}: {name} was taken as a heading, not a setting.", location=at, name=shown
                )
                reading.assumed.append(note)
            return name
    return None


def _tidy(heading: str) -> str:
    letters = (letter for letter in heading.strip("#-= ") if letter.isprintable() or letter in "\u200c\u200d")
    text = "".join(letters)
    return text[: limits.NAME_LENGTH].strip() if re.search(r"\w", text) else ""


def _notes_on_fills(grids: Sequence[Grid]) -> Iterator[str]:
    meanings: dict[str, None] = {}
    overruled = []
    for grid in grids:
        for cell in chain(*grid.cells):
            letter = grid.vocabulary.meaning(cell) or BLANK
            if cell.fill and not cell.text:
                meanings[say("{fill} as {name}", fill=cell.fill, name=grid.vocabulary.name_of(letter))] = None
            elif cell.fill and grid.vocabulary.fills[cell.fill] not in (letter, BLANK, None):
                name, text = cell_name(cell.row, cell.column), quoted(cell.text)
                overruled.append(say("{cell} ({text} on {fill})", cell=name, text=text, fill=cell.fill))
    if meanings:
        yield say("Fill colours were read: {meanings}.", meanings=listed(meanings, most=len(meanings)))
    if cells := listed(overruled):
        yield say("Where text and fill disagree, the text was read: {overruled}.", overruled=cells)
