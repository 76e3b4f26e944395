"""Decks as people type them: a photo a row, and perhaps rows such as "lion, 4" for the animal cards."""

import difflib
import json
import re
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from contextlib import suppress
from itertools import groupby

from fotogen.core.documents import OPEN
from fotogen.core.errors import InputError
from fotogen.core.messages import say
from fotogen.core.words import listed, quoted
from fotogen.games.safari import limits
from fotogen.games.safari.schema import DEFAULT_COPIES, DEFAULT_SPECIES, SPECIES, SafariDesign, SafariLayout
from fotogen.games.safari.typed_rows import FORMULA_STARTS, NAME, TypedRow, plain
from fotogen.reading.designs import Reading
from fotogen.reading.editing import WordRow
from fotogen.reading.settings import design_settings, unquoted, with_settings
from fotogen.reading.tables import Cell, Table, text_of
from fotogen.reading.writing import Rows, setting_rows

_LETTER_LABEL = re.compile(r"[A-Za-z][.:)]?")


class DeckReader:
    def __init__(self, found: Sequence[Table], layout: SafariLayout) -> None:
        self._tables = found
        self._settings = design_settings(found, SafariDesign, "photos")
        self._layout = with_settings(layout, self._settings)
        taken = {(setting.table, setting.cells[0].row) for setting in self._settings}
        rows = (TypedRow.of(t, row) for t in found for row in t.rows if row and (t, row[0].row) not in taken)
        self._rows = [row for row in rows if row.cells]
        lists = [row for row in self._rows if row.is_list_of_names]
        self._words = Counter(cell.text.lower() for row in lists for cell in row.body if cell.text != OPEN)
        ours = sum(cell.text.lower() in SPECIES for row in self._rows for cell in row.cells)
        # A word that recurs is a species. In a deck of mostly our own it must recur often: it may be a slip.
        often = 4 if 2 * ours > self._words.total() else 2
        self._recurring = [word for word, count in self._words.items() if count >= often]
        self.evidence = 100 * ours or int(len(self._recurring) > 1 and not any(row.has_gaps for row in lists))

    def read(self) -> Reading:
        reading = Reading(self._tables)
        if len(self._rows) > 2 * limits.PHOTOS:
            limit = {"file": reading.file, "photos": limits.PHOTOS}
            raise InputError.saying("{file}: more rows than a deck of {photos:,} photos can have", **limit)
        reading.take(self._settings)
        rows = self._rows if "animals" in reading.data else self._take_counts(reading)
        stated = reading.data.get("animals")
        declared = list(stated) if isinstance(stated, dict) else []
        names = _spellings([OPEN, *SPECIES, *(declared or self._recurring)])
        _settle_labels(rows, names, is_export="format_version" in reading.data)
        photo_rows = self._photo_rows(rows, names)
        taken = set(map(id, photo_rows))
        for row in (row for row in rows if id(row) not in taken):
            _refuse_lost_animals(row, names, is_first=row is self._rows[0])
        if not (rows := photo_rows):
            raise reading.none_found("photo", say("rows of animals, such as 'lion, zebra, hippo'"))
        shown = {name for row in rows for cell in row.body if (name := _known(cell, names))} - {OPEN}
        likely = {*declared, *shown, *(SPECIES if shown & {*SPECIES} else ())}
        photos = reading.data["photos"] = []
        for row in rows:
            reading.locations["photos", len(photos)] = row.location
            is_mixed = any(_known(cell, names) in (*SPECIES, *declared) for cell in row.body)
            photos.append([_known(c, names) or _stranger(row, c, likely, is_mixed) for c in row.body])
            reading.ledger.claim(row.table, [*row.cells, *row.punctuation])
            labels = row.cells[: -len(row.body)]
            reading.word_rows.append(WordRow(row.table, row.stored, labels, row.body, photos[-1]))
        if stated is None:
            self._assume_animals(reading, shown)
        return reading

    def _take_counts(self, reading: Reading) -> list[TypedRow]:
        """Take the rows that give a species and a number, and return the others."""
        long_rows = [row for row in self._rows if row.may_be_a_photo and row.body[2:] and not row.is_cut]
        species = {*SPECIES, *self._words, *(plain(c.text).lower() for row in long_rows for c in row.body)}
        species.discard(OPEN)
        others = []
        # "tiger, 4" is a count in a run of counts, but "Level 2" above it is a heading.
        for _, group in groupby(self._rows, lambda row: row.count(species) and row.style):
            run = [(row, row.count(species)) for row in group]
            are_counts = any(count and count[0].lower() in species for _, count in run)
            for row, count in run:
                if count and count[0].lower() not in species:
                    _refuse_near_miss(row.location, count[0], {*SPECIES, *self._recurring})
                if count and are_counts:
                    _take_count(reading, row, *count)
                else:
                    others.append(row)
        return others

    def _photo_rows(self, rows: Sequence[TypedRow], names: dict[str, str]) -> list[TypedRow]:
        """A row of mostly known animals is a photo, and so is a row that is written like one."""
        known = [sum(bool(_known(cell, names)) for cell in row.body) for row in rows]
        sure = [row for row, count in zip(rows, known, strict=True) if 2 * count > len(row.body)]
        models = sure[:1] or [row for row in rows if row.is_list_of_names][-1:]
        lengths = {*self._layout.lengths, *(len(row.body) for row in sure)}

        def is_photo(row: TypedRow, known: int) -> bool:
            if 2 * known > len(row.body) or (known and row.may_be_a_photo and not row.is_cut):
                return True
            is_alike = row.may_be_a_photo and any(row.style == model.style for model in models)
            has_the_shape = len(row.body) in lengths and (known > 0 or row.is_list_of_names)
            return is_alike and (row.is_labelled or has_the_shape)

        return [row for row, count in zip(rows, known, strict=True) if is_photo(row, count)]

    def _assume_animals(self, reading: Reading, known: Collection[str]) -> None:
        """Beside our own species, a rare word gets no cards: the checker will say so."""
        reading.inferred.add("animals")
        shown = list(dict.fromkeys(name for row in reading.data["photos"] for name in row if name != OPEN))
        if any(species in SPECIES for species in shown):
            shown = [species for species in shown if species in known]
        if shown and set(shown) != set(DEFAULT_SPECIES) and "species" not in self._layout.model_fields_set:
            reading.data["animals"] = dict.fromkeys(shown, DEFAULT_COPIES)
            reading.assumed.append(
                say(
                    "The file lists no animal cards, so the deck was taken to be {default_copies} each of "
                    "{shown}.",
                    default_copies=DEFAULT_COPIES,
                    shown=listed(shown, most=limits.SPECIES),
                )
            )


def _refuse_lost_animals(row: TypedRow, names: Collection[str], is_first: bool) -> None:
    """A row that is neither a photo nor a count is a heading, unless it is plainly meant as one."""
    words = re.findall(r"[^\W\d_]+|\?", text_of(row.body).lower())
    named = sum(word in names or word.removesuffix("s") in names for word in words)
    is_count = named == len(words) == 1 and re.search(r"\d", text_of(row.cells))
    if is_count or (named >= 2 + is_first and 2 * named > len(words)):
        raise InputError.saying(
            "{location}: {text} is neither a photo (lion, zebra, hippo) nor a count (lion, 4). If it is "
            "a heading, start it with '# '.",
            location=row.location,
            text=quoted(text_of(row.cells)),
        )


def _take_count(reading: Reading, row: TypedRow, name: str, copies: float) -> None:
    animals = reading.data.setdefault("animals", {})
    name = name.lower() if name.lower() in SPECIES else name
    if earlier := next((other for other in animals if other.lower() == name.lower()), None):
        first = reading.locations["animals", earlier]
        twice = {"location": row.location, "name": quoted(name), "locations": first}
        raise InputError.saying("{location}: {name} is counted twice, here and at {locations}", **twice)
    animals[name] = int(copies) if copies.is_integer() else copies
    reading.locations["animals", name] = row.location
    reading.ledger.claim(row.table, [*row.cells, *row.punctuation])


def _settle_labels(rows: Sequence[TypedRow], names: Collection[str], is_export: bool) -> None:
    """A species may be called "1", but an export numbers every photo. Letters label all photos or none."""
    is_lettered = all(_LETTER_LABEL.fullmatch(row.cells[0].text) for row in rows if row.body[2:])
    for row in rows:
        first = row.cells[0].text
        if is_export and first.isdigit():
            row.body = row.cells[1:]
        elif first in names:
            row.body = row.cells
        elif is_lettered and _LETTER_LABEL.fullmatch(first):
            row.body = row.cells[1:]


def _spellings(names: Sequence[str]) -> dict[str, str]:
    return {name.strip().lower(): name for name in names} | {name: name for name in names}


def _known(cell: Cell, names: dict[str, str]) -> str | None:
    """A name in double quotes is meant exactly as it stands."""
    with suppress(InputError):
        if (name := unquoted(cell.text, "")) != cell.text:
            return name
    return names.get(plain(cell.text)) or names.get(plain(cell.text).lower())


def _stranger(row: TypedRow, cell: Cell, likely: Iterable[str], among_known: bool) -> str:
    """A rare word. Beside known animals, it is more likely a slip or a remark than an animal."""
    location = row.table.location(cell)
    _refuse_near_miss(location, cell.text, likely)
    if among_known or not NAME.fullmatch(cell.text):
        raise InputError.saying(
            "{location}: expected an animal, found {described}; list other species in a row such as "
            "'tiger, 4'",
            location=location,
            described=cell.described(),
        )
    return cell.text.lower()


def _refuse_near_miss(location: str, word: str, names: Iterable[str]) -> None:
    if near := difflib.get_close_matches(word[:40].lower(), sorted(names)[:200], n=1, cutoff=0.75):
        slip = {"location": location, "word": quoted(word), "near": near[0]}
        raise InputError.saying(
            "{location}: expected an animal, found {word}; did you mean '{near}'?", **slip
        )


def _spelt(name: str, design: SafariDesign) -> str:
    """So that it reads back as it is, and no spreadsheet takes it for a formula."""
    if name not in (OPEN, *design.animals) or name != name.strip() or name.startswith(('"', "#")):
        return json.dumps(name, ensure_ascii=False)
    return f"'{name}" if name.startswith(FORMULA_STARTS) else name


def rows(design: SafariDesign) -> Rows:
    photos = ([str(n), *(_spelt(name, design) for name in photo)] for n, photo in enumerate(design.photos, 1))
    return [*setting_rows(design.as_dict(), without="photos"), [], *photos]
