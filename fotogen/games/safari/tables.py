"""Decks as people type them: a photo a row, and perhaps rows such as "lion, 4" for the animal cards."""

import difflib
import json
import re
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import takewhile

from fotogen.core.errors import InputError
from fotogen.core.words import listed, quoted
from fotogen.games.safari import limits
from fotogen.games.safari.schema import DEFAULT_COPIES, DEFAULT_SPECIES, SPECIES, SafariDesign, SafariLayout
from fotogen.reading.designs import Reading
from fotogen.reading.settings import design_settings, unquoted, with_settings
from fotogen.reading.tables import Cell, Table, pieces, text_of
from fotogen.reading.writing import Rows, setting_rows

_LABEL = re.compile(r"(?:photo|card|animal|pile)s?|(?:photo|card|animal|pile)? ?#?[0-9]{1,4}[.:)]?", re.I)
_LIST_MARK = re.compile(r"([0-9]+[.:)]|[-*•]) ")
_PUNCTUATION = re.compile(r"[-–—*•>→+&/|]+")
_NUMBER = r"(?P<copies>[-+]?[0-9]{1,9}(?:[.,][0-9]+)?)"
_COUNTS = (
    re.compile(rf"(?P<name>.+?) (?:[x×] ?)?{_NUMBER}(?: ?[x×])?", re.I),
    re.compile(rf"{_NUMBER}(?: ?[x×])? (?P<name>.+)", re.I),
)
_NAME = re.compile(r"[^\W\d_][^\d?!:=()]+")
# Words of titles and column headings, which no animal is called.
_HEADING_WORD = re.compile(
    r"\b(photo|card|animal|pile|deck|safari|species|count|copies|number|name|total|sum|first|left|and)s?\b",
    re.I,
)
_FORMULA_STARTS = ("=", "+", "-", "@", "'")


@dataclass
class _Row:
    table: Table
    # A row that is typed as one text is cut into words.
    cells: list[Cell]
    punctuation: list[Cell]

    @property
    def place(self) -> str:
        return self.table.place_of_row(self.cells[0].row)

    @property
    def is_cut(self) -> bool:
        return self.cells[-1].start is not None

    @cached_property
    def body(self) -> list[Cell]:
        """Without the labels that lead it."""
        return self.cells[len(list(takewhile(lambda cell: _LABEL.fullmatch(cell.text), self.cells))) :]

    @cached_property
    def is_list_of_names(self) -> bool:
        """Whether it could be a photo of animals that nobody has heard of."""
        names = [cell.text for cell in self.body if not re.fullmatch("[A-Za-z]", cell.text)]
        return len(names) > 1 and all(_NAME.fullmatch(n) and not _HEADING_WORD.search(n) for n in names)

    def is_written_like(self, other: "_Row") -> bool:
        cases = ({cell.text.islower() for cell in row.body} for row in (self, other))
        is_numbered = (len(row.body) < len(row.cells) for row in (self, other))
        return self.is_cut == other.is_cut and next(cases) == next(cases) and len({*is_numbered}) == 1


class DeckReader:
    def __init__(self, tables: Sequence[Table], layout: SafariLayout) -> None:
        self._tables = tables
        self._settings = design_settings(tables, SafariDesign, "photos")
        self._layout = with_settings(layout, self._settings)
        taken = {(setting.table, setting.cells[0].row) for setting in self._settings}
        rows = (
            _row(t, cells) for t in tables for cells in t.rows if cells and (t, cells[0].row) not in taken
        )
        self._rows = [row for row in rows if row.cells]
        lists = [row for row in self._rows if row.is_list_of_names]
        words = Counter(word for row in lists for word in {cell.text.lower() for cell in row.body})
        # A word that stands on several photos is a species, whatever it is.
        self._recurring = [word for word, count in words.items() if count > 1 and _NAME.fullmatch(word)]
        ours = sum(cell.text.lower() in SPECIES for row in self._rows for cell in row.cells)
        self.evidence = 100 * ours or int(len(self._recurring) > 1 and not any(map(_has_gaps, lists)))

    def read(self) -> Reading:
        reading = Reading(self._tables)
        if len(self._rows) > 2 * limits.PHOTOS:
            raise InputError(f"{reading.file}: more rows than a deck of {limits.PHOTOS:,} photos can have")
        reading.take(self._settings)
        rows = self._rows if "animals" in reading.data else self._take_counts(reading)
        stated = reading.data.get("animals")
        declared = list(stated) if isinstance(stated, dict) else []
        names = _spellings([*SPECIES, *(() if declared else self._recurring), *declared])
        rows = self._photo_rows(rows, names, is_export="format_version" in reading.data)
        if not rows:
            raise InputError(
                f"{reading.file}: found no photo; expected rows of animals, such as 'lion, zebra, hippo'"
            )
        shown = {names[text] for row in rows for cell in row.body if (text := cell.text.lower()) in names}
        usual = [*declared, *shown, *(SPECIES if shown & {*SPECIES} else ())]
        photos = reading.data["photos"] = []
        for row in rows:
            reading.places["photos", len(photos)] = row.place
            is_mixed = any(_known(cell, names) in (*SPECIES, *declared) for cell in row.body)
            photos.append([_known(c, names) or _stranger(row, c, usual, is_mixed) for c in row.body])
            reading.ledger.claim(row.table, [*row.cells, *row.punctuation])
        if stated is None:
            self._assume_animals(reading, shown)
        return reading

    def _take_counts(self, reading: Reading) -> list[_Row]:
        """Take the rows that give a species and a number, and return the others."""
        lists = [row for row in self._rows if row.is_list_of_names or len(row.body) > 2]
        shown = {_plain(cell.text).lower() for row in lists for cell in row.body} - {"x", "×"}
        known = {*SPECIES, *(name for name in shown if not (_LABEL.fullmatch(name) or name[1:].isdigit()))}
        known -= {name for name in known if _HEADING_WORD.fullmatch(name)}
        counts = [_count_in(row, known) for row in self._rows]
        others = []
        for index, (row, count) in enumerate(zip(self._rows, counts, strict=True)):
            near = [(self._rows[n], counts[n]) for n in (index - 1, index + 1) if 0 <= n < len(counts)]
            # "tiger, 4" is a count among counts, but "Level 2" is a heading.
            among_counts = any(c and c[0].lower() in known and r.is_written_like(row) for r, c in near)
            if count and count[0].lower() not in known:
                _refuse_near_miss(row.place, count[0], known)
            if count and (count[0].lower() in known or among_counts):
                _take_count(reading, row, *count)
            else:
                others.append(row)
        return others

    def _photo_rows(self, rows: Sequence[_Row], names: dict[str, str], is_export: bool) -> list[_Row]:
        """A row of mostly known animals is a photo, and so is a list of names that is written like one."""
        is_lettered = all(re.fullmatch(r"[A-Za-z][.:)]?", row.cells[0].text) for row in rows if row.body[2:])
        known = []
        for row in rows:
            if is_export and row.cells[0].text.isdigit():
                row.body = row.cells[1:]
            elif row.cells[0].text in names:
                row.body = row.cells
            elif is_lettered and re.fullmatch(r"[A-Za-z][.:)]?", row.cells[0].text):
                row.body = row.cells[1:]
            known.append(sum(_known(cell, names) is not None for cell in row.body))
        plain = [row for row, count in zip(rows, known, strict=True) if 2 * count > len(row.body)]
        model = next(iter(plain or [row for row in rows if row.is_list_of_names][-1:]), None)
        lengths = {*self._layout.lengths, *(len(row.body) for row in plain)}
        return [
            row
            for row, count in zip(rows, known, strict=True)
            if 2 * count > len(row.body)
            or (
                count and len(row.body) > 1 and not row.is_cut and not _HEADING_WORD.search(text_of(row.body))
            )
            or (
                model
                and row.is_written_like(model)
                and len(row.body) in lengths
                and _may_be_photo(row, count)
            )
        ]

    def _assume_animals(self, reading: Reading, known: Collection[str]) -> None:
        """Beside our own species, a word that stands only once gets no cards: the checker will say so."""
        shown = list(dict.fromkeys(species for photo in reading.data["photos"] for species in photo))
        if any(species in SPECIES for species in shown):
            shown = [species for species in shown if species in known]
        if set(shown) != set(DEFAULT_SPECIES) and "species" not in self._layout.model_fields_set:
            reading.data["animals"] = dict.fromkeys(shown, DEFAULT_COPIES)
            reading.assumed.append(
                f"The file lists no animal cards, so they were taken to be {DEFAULT_COPIES} each of "
                f"{listed(shown, most=limits.SPECIES)}."
            )


def _row(table: Table, stored: Sequence[Cell]) -> _Row:
    """Without a comment, and with the dashes, arrows and bullets of a typed list set apart."""
    cells = [cell for cell in stored if cell.text]
    if len(cells) == 1 or (cells and _LIST_MARK.match(cells[0].text)):
        cells[:1] = pieces(cells[0], r"[^\s,;:=]+")
    cells = list(takewhile(lambda cell: cell.text != "#" and not cell.text.startswith("# "), cells))
    marks = [cell for cell in cells if cell.start is not None and _PUNCTUATION.fullmatch(cell.text)]
    return _Row(table, [cell for cell in cells if cell not in marks], marks)


def _has_gaps(row: _Row) -> bool:
    return row.body[-1].column - row.body[0].column >= len(row.body)


def _may_be_photo(row: _Row, known: int) -> bool:
    return row.is_list_of_names or (known > 0 and not _HEADING_WORD.search(text_of(row.body)))


def _count_in(row: _Row, known: Collection[str]) -> tuple[str, str] | None:
    """The name and number of "lion, 4", "4 lions" or "4x lion"."""
    for pattern in _COUNTS:
        if match := pattern.fullmatch(text_of(row.cells)):
            name = _plain(match["name"])
            forms = (name, name.removesuffix("s"), name.removesuffix("es"))
            if species := next((form for form in forms if form.lower() in known), None):
                return species.lower() if species.lower() in SPECIES else species, match["copies"]
            if len(row.cells) == 2 and _NAME.fullmatch(name) and not _HEADING_WORD.search(name):
                return name, match["copies"]
    return None


def _take_count(reading: Reading, row: _Row, name: str, copies: str) -> None:
    animals = reading.data.setdefault("animals", {})
    for earlier in (other for other in animals if other.lower() == name.lower()):
        raise InputError(
            f"{row.place}: {quoted(name)} is counted twice, here and at {reading.places['animals', earlier]}"
        )
    number = float(copies.replace(",", "."))
    animals[name] = int(number) if number.is_integer() else number
    reading.places["animals", name] = row.place
    reading.ledger.claim(row.table, [*row.cells, *row.punctuation])


def _spellings(names: Sequence[str]) -> dict[str, str]:
    return {name.strip().lower(): name for name in names} | {name: name for name in names}


def _known(cell: Cell, names: dict[str, str]) -> str | None:
    """A name in double quotes is meant exactly as it stands."""
    if cell.text.startswith('"') and (name := unquoted(cell.text, quoted(cell.text))) != cell.text:
        return name
    return names.get(_plain(cell.text)) or names.get(_plain(cell.text).lower())


def _stranger(row: _Row, cell: Cell, usual: Iterable[str], among_known: bool) -> str:
    """A word that stands only once. Beside known animals, it is more likely a slip or a remark."""
    place = row.table.place(cell)
    _refuse_near_miss(place, cell.text, usual)
    if among_known or not _NAME.fullmatch(cell.text):
        raise InputError(
            f"{place}: expected an animal, found {cell.described()}; "
            "list other species in a row such as 'tiger, 4'"
        )
    return cell.text.lower()


def _refuse_near_miss(place: str, word: str, names: Iterable[str]) -> None:
    for near in difflib.get_close_matches(word[:40].lower(), sorted(names)[:200], n=1, cutoff=0.75):
        raise InputError(f"{place}: expected an animal, found {quoted(word)}; did you mean '{near}'?")


def _plain(text: str) -> str:
    return text[1:] if text.startswith("'") and text[1:].startswith(_FORMULA_STARTS) else text


def _spelt(name: str, design: SafariDesign) -> str:
    """So that it reads back as it is, and no spreadsheet takes it for a formula."""
    if name not in design.animals or name != name.strip() or name.startswith(('"', "#")):
        return json.dumps(name, ensure_ascii=False)
    return f"'{name}" if name.startswith(_FORMULA_STARTS) else name


def rows(design: SafariDesign) -> Rows:
    photos = ([str(n), *(_spelt(name, design) for name in photo)] for n, photo in enumerate(design.photos, 1))
    return [*setting_rows(design.as_dict(), without="photos"), [], *photos]
