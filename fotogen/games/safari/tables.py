"""Decks as people type them: a photo a row, and perhaps rows such as "lion, 4" for the animal cards."""

import difflib
import re
from collections import Counter
from collections.abc import Sequence
from itertools import dropwhile

from fotogen.core import limits
from fotogen.core.errors import InputError
from fotogen.core.words import listed, quoted
from fotogen.games.safari.schema import DEFAULT_COPIES, DEFAULT_SPECIES, SPECIES, SafariDesign, SafariLayout
from fotogen.reading.designs import Reading
from fotogen.reading.settings import Setting, setting_in
from fotogen.reading.tables import Cell, Table, pieces
from fotogen.reading.writing import Rows, as_text_cell, from_text_cell, setting_rows

_KEYS = SafariDesign.model_fields.keys() - {"photos"}
_LABEL = re.compile(
    r"(?:photo|card|animal|pile)s?|(?:photo|card|animal|pile)? ?#?[0-9]{1,4}[.:)]?|[a-z]", re.IGNORECASE
)
_LIST_MARK = re.compile(r"([0-9]+[.:)]|[-*•]) ")
_COPIES = re.compile(r"[x×]?([0-9]{1,4})")


class DeckReader:
    def __init__(self, tables: Sequence[Table], layout: SafariLayout) -> None:
        self._file, self._layout = tables[0].file, layout
        self._settings: list[Setting] = []
        self._rows: list[tuple[Table, list[Cell]]] = []
        for table in tables:
            for row in table.rows:
                cells = [cell for cell in row if cell.text]
                if setting := setting_in(table, row, _KEYS):
                    self._settings.append(setting)
                elif cells and not cells[0].text.startswith("# "):
                    self._rows.append((table, _words(cells)))
        if len(self._rows) > 2 * limits.PHOTOS:
            raise InputError(
                f"{self._file}: more rows than a deck of at most {limits.PHOTOS:,} photos can have"
            )
        self.evidence = 100 * sum(cell.text.lower() in SPECIES for _, cells in self._rows for cell in cells)

    def read(self) -> Reading:
        reading = Reading(self._file)
        reading.take(self._settings, SafariDesign)
        counts, rows = self._animal_counts(reading)
        declared = reading.data.get("animals", counts)
        names = self._spellings(list(declared) if isinstance(declared, dict) else [])
        photos = reading.data["photos"] = []
        for table, numbered in rows:
            cells = list(dropwhile(lambda cell: _is_label(cell) and _known(cell, names) is None, numbered))
            known = [_known(cell, names) for cell in cells]
            # A title may name an animal or two, but a photo names little else.
            among_photos = (
                bool(photos)
                and len(cells) > 1
                and (cells[-1].start is None or sum(map(bool, known)) > 1)
                and (any(known) or len(cells) < len(numbered))
            )
            if (
                among_photos
                or 2 * sum(map(bool, known)) > len(known)
                or (len(cells) > 1 and all(_is_like(cell, names) for cell in cells))
            ):
                reading.places["photos", len(photos)] = table.place_of_row(cells[0].row)
                photos.append(
                    [
                        name or self._stranger(table, cell, names)
                        for name, cell in zip(known, cells, strict=True)
                    ]
                )
            elif photos and cells:
                reading.notes.append(
                    f"{table.place_of_row(cells[0].row)} was taken as a heading, not a photo."
                )
        if not photos:
            raise InputError(
                f"{self._file}: found no photo; expected rows of animals, such as 'lion, zebra, hippo'"
            )
        if "animals" not in reading.data:
            self._assume_animals(reading, counts, photos)
        return reading

    def _animal_counts(self, reading: Reading) -> tuple[dict[str, int], list[tuple[Table, list[Cell]]]]:
        """The rows that give a species and a number, and the other rows."""
        shown = {
            from_text_cell(cell.text).lower() for _, cells in self._rows if len(cells) > 2 for cell in cells
        }
        counts, others = {}, []
        for table, cells in self._rows:
            copies = _COPIES.fullmatch(cells[1].text) if len(cells) == 2 else None
            if (
                copies
                and not _is_label(cells[0])
                and (name := from_text_cell(cells[0].text)).lower() in {*SPECIES, *shown}
            ):
                name = name.lower() if name.lower() in SPECIES else name
                counts[name] = int(copies[1])
                reading.places["animals", name] = table.place(cells[0])
            else:
                others.append((table, cells))
        return counts, others

    def _spellings(self, declared: Sequence[str]) -> dict[str, str]:
        """Our species and the file's own. If it lists none, a word that stands on several rows is one too."""
        words = Counter(
            from_text_cell(cell.text).lower()
            for _, cells in self._rows
            for cell in cells
            if not _is_label(cell)
        )
        often = [word for word, count in words.most_common(limits.SPECIES) if count >= 4 and not declared]
        names = [*SPECIES, *often, *declared]
        return {name.lower(): name for name in names} | {name.strip(): name for name in names}

    def _stranger(self, table: Table, cell: Cell, names: dict[str, str]) -> str:
        near = difflib.get_close_matches(cell.text[:40].lower(), list(names), n=1)
        hint = f"did you mean '{near[0]}'?" if near else "list other species in a row such as 'tiger, 4'"
        raise InputError(f"{table.place(cell)}: expected an animal, found {quoted(cell.text)}; {hint}")

    def _assume_animals(
        self, reading: Reading, counts: dict[str, int], photos: Sequence[Sequence[str]]
    ) -> None:
        shown = list(dict.fromkeys(species for photo in photos for species in photo))
        if counts:
            reading.data["animals"] = counts
        elif set(shown) != set(DEFAULT_SPECIES) and "species" not in self._layout.model_fields_set:
            reading.data["animals"] = dict.fromkeys(shown, DEFAULT_COPIES)
            reading.notes.append(
                f"The file lists no animal cards, so the deck was taken to be those shown: {listed(shown)}."
            )


def _words(cells: Sequence[Cell]) -> list[Cell]:
    """Without the dashes, arrows and bullets of a typed list."""
    first, *others = cells
    if not others or _LIST_MARK.match(first.text):
        return [cell for cell in pieces(first, r"[^\s,;:=]+") if re.search(r"\w", cell.text)] + others
    return list(cells)


def _is_label(cell: Cell) -> bool:
    return _LABEL.fullmatch(cell.text) is not None


def _known(cell: Cell, names: dict[str, str]) -> str | None:
    text = from_text_cell(cell.text)
    return names.get(text.strip()) or names.get(text.lower())


def _is_like(cell: Cell, names: dict[str, str]) -> bool:
    return bool(difflib.get_close_matches(cell.text[:40].lower(), list(names)[:60], cutoff=0.75))


def rows(design: SafariDesign) -> Rows:
    photos = ([str(number), *map(as_text_cell, photo)] for number, photo in enumerate(design.photos, 1))
    return [*setting_rows(design.as_dict(), without="photos"), [], *photos]
