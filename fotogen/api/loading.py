"""From a file of any supported kind to a design, and back to that kind of file after a repair."""

import difflib
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from fotogen import games
from fotogen.api.changing import changed_json, changed_tables
from fotogen.api.layouts import LayoutLike, layout_or_default
from fotogen.core.documents import ClassFile, Design, Layout
from fotogen.core.errors import InputError
from fotogen.core.findings import Report
from fotogen.core.messages import for_terminal, joined, say
from fotogen.core.print_options import WHO, PrintOptions
from fotogen.core.schema import KeyPath, parse
from fotogen.core.version import FORMAT_VERSION, VERSION
from fotogen.core.words import cell_name, listed, suggestion
from fotogen.games.base import AnyGame, Tabular
from fotogen.games.mending import CellChange, RowChange
from fotogen.games.scanning import Scan
from fotogen.reading.delimited import DelimitedText
from fotogen.reading.designs import Reading
from fotogen.reading.lists.classes import ClassList, class_of, read_class_list
from fotogen.reading.settings import settings_in
from fotogen.reading.source import Source
from fotogen.reading.structured import looks_like_json, read_json, read_toml
from fotogen.reading.tables import Table

Locate = Callable[[KeyPath], str]


class IsLayoutError(InputError):
    """A layout was given where a design belongs."""


@dataclass(frozen=True)
class Loaded:
    source: Source
    game: AnyGame
    design: Design
    layout: Layout
    # For a table: how it was understood.
    reading: Reading | None = None
    # For a picture: what was seen. `source` then has the picture's name, and the design as JSON.
    scan: Scan | None = None

    @property
    def notes(self) -> list[str]:
        """What had to be assumed about the file."""
        notes = self.scan.notes if self.scan else self.reading.notes() if self.reading else ()
        return [*self.source.notes(), *notes]

    @cached_property
    def seated(self) -> ClassList:
        """The class that the design was made for, as it now stands in the file beside it or inside it."""
        if file := self.design.class_file:
            return read_class_list(Source(file.name, file.data), language=self.design.print.language)
        return class_of(self.design.print)

    @property
    def has_class(self) -> bool:
        return bool(self.design.class_file or self.design.print.class_list)

    @property
    def remembered(self) -> PrintOptions:
        """The design's options, but for what its class says better."""
        return self.design.print.without((*WHO, "ages", "speeds") if self.has_class else ())

    def with_class_file(self, class_file: ClassFile | None) -> "Loaded":
        return replace(self, design=self.design.with_class_file(class_file)) if class_file else self

    def check(self) -> Report:
        return self._report

    @cached_property
    def _report(self) -> Report:
        report = self.game.check(self.design)
        return replace(report, assumed=[*report.assumed, *self.notes])

    def cell_name(self, grid: int, row: int, column: int) -> str:
        return self.reading.grids[grid].cell_name(row, column) if self.reading else cell_name(row, column)

    def with_changes(self, changes: Sequence[CellChange] | Sequence[RowChange]) -> bytes:
        """The file as it was, but for these cells or rows."""
        if self.reading:
            return changed_tables(self.source, self.reading, changes)
        return changed_json(self.source, self.game.content_key, changes)


def load(source: Source, game: str | None = None, layout: LayoutLike | None = None) -> Loaded:
    """What the layout sets (dice, lures, tolerances) replaces what the design says."""
    try:
        return _load(source, game, layout)
    except InputError:
        if not _is_layout(source):
            raise
    raise IsLayoutError(
        say("{source}: this is a layout, which is a recipe and no design.", source=source.name)
        + for_terminal(" `fotogen generate GAME --layout FILE` makes a design from it.")
    )


def _is_layout(source: Source) -> bool:
    try:
        return source.name.lower().endswith(".toml") or bool(read_toml(source).data)
    except InputError:
        return False


def _load(source: Source, game: str | None, layout: LayoutLike | None) -> Loaded:
    if looks_like_json(source):
        document = read_json(source)
        data, locate, reading = document.data, document.locate, None
        _check_version(data.get("format_version"), lambda: locate(("format_version",)))
        chosen = _game_of_json(data, game, locate)
        recipe = layout_or_default(layout, chosen.name)
    else:
        tables = _tables(source)
        chosen = _game_of_tables(tables, game)
        recipe = layout_or_default(layout, chosen.name)
        if not isinstance(chosen, Tabular):
            raise InputError(f"{source.name}: expected JSON, since {chosen.name} has no tables")
        try:
            reading = chosen.table_reader(tables, recipe).read()
        except InputError as error:
            # What is hidden or merged may well be the cause.
            unseen = [note for table in tables for note in table.notes if note not in str(error)]
            raise InputError(joined("\n", [str(error), *unseen[:5]])) from None
        data, locate = reading.data, reading.locate
    design = parse(chosen.design_type, _merged(data, chosen.rules_in(recipe)), locate)
    return Loaded(source, chosen, design, recipe, reading)


def _merged(data: dict[str, Any], rules: dict[str, Any]) -> dict[str, Any]:
    merged = data | rules
    if isinstance(data.get("fairness"), dict) and "fairness" in rules:
        merged["fairness"] = data["fairness"] | rules["fairness"]
    return merged


def _check_version(version: object, location: Callable[[], str]) -> None:
    if isinstance(version, int) and version > FORMAT_VERSION:
        raise InputError.saying(
            "{location}: this design has format version {version}, so a newer fotogen made it; fotogen "
            "{release} reads up to version {newest}. Please upgrade.",
            location=location(),
            version=version,
            release=VERSION,
            newest=FORMAT_VERSION,
        )


def _named(stated: object, asked: str | None, location: Callable[[], str]) -> AnyGame:
    if not isinstance(stated, str) or stated not in games.NAMES:
        raise InputError.saying(
            "{location}: unknown game; {advice}",
            location=location(),
            advice=suggestion(str(stated), games.NAMES),
        )
    if asked and asked != stated:
        raise InputError.saying(
            "{location}: the file says {stated}, but --game says {asked}",
            location=location(),
            stated=stated,
            asked=asked,
        )
    return games.get(str(stated))


def _game_of_json(data: dict[str, Any], asked: str | None, locate: Locate) -> AnyGame:
    if "game" in data:
        return _named(data["game"], asked, lambda: locate(("game",)))
    likely = [asked] if asked else [name for name in games.NAMES if games.get(name).content_key in data]
    if len(likely) != 1:
        raise InputError.saying(
            '{place}: cannot tell which game this is; expected "game": {names}',
            place=locate(()),
            names=listed(games.NAMES, "or"),
        )
    return games.get(likely[0])


def _tables(source: Source) -> list[Table]:
    if source.is_workbook:
        from fotogen.reading.workbooks import read_workbook

        tables = read_workbook(source)
    else:
        tables = [DelimitedText(source).table()]
    if not any(cell.text or cell.fill for table in tables for row in table.rows for cell in row):
        unseen = (note for table in tables for note in table.notes)
        raise InputError(
            joined("\n", [say("{source}: the file is empty; expected a design", source=source.name), *unseen])
        )
    return tables


def _is_like_a_game(text: str) -> bool:
    return bool(difflib.get_close_matches(text[:40].lower(), games.NAMES, cutoff=0.8))


def _game_of_tables(tables: Sequence[Table], asked: str | None) -> AnyGame:
    stated = [each for each in settings_in(tables, {"format_version": int, "game": str}) if not each.misspelt]
    version = next((each for each in stated if each.key == "format_version"), None)
    if version:
        _check_version(version.value(), lambda: version.location)
    # Any other row that starts with "Game:" is a heading.
    names = (each for each in stated if each.key == "game" and (version or _is_like_a_game(each.text)))
    if name := next(names, None):
        return _named(name.text.lower(), asked, lambda: name.location)
    if asked:
        return games.get(asked)
    # The top of a file tells its game as well as all of it does.
    tops = [replace(table, rows=table.rows[:100]) for table in tables[:10]]
    evidence = {
        game.name: game.table_reader(tops, game.layout_type()).evidence
        for game in map(games.get, games.NAMES)
        if isinstance(game, Tabular)
    }
    best, second = sorted(evidence, key=evidence.__getitem__, reverse=True)[:2]
    if evidence[best] <= 2 * evidence[second] or not evidence[best]:
        why = (
            say("it has cells of both {best} and {second}", best=best, second=second)
            if evidence[best]
            else say("no row holds cells of {names}", names=listed(games.NAMES, "or"))
        )
        raise InputError.saying(
            "{file}: cannot tell which game this is: {why}. Say which with --game.",
            file=tables[0].file,
            why=why,
        )
    return games.get(best)
