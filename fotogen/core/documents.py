"""What every game's layouts and designs have in common, and the JSON text of a design."""

import json
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Self

from pydantic import Field, field_validator

from fotogen.core.messages import say, setting
from fotogen.core.option_models import OptionsTable
from fotogen.core.print_options import NEW_IN_FORMAT_3, PrintOptions
from fotogen.core.schema import FaultAtError, Model, Name, SeedText
from fotogen.core.version import FORMAT_VERSION
from fotogen.core.words import quoted

# In a sketch: what is left to the solver.
OPEN = "?"
_LINE_LENGTH = 80


class Layout(Model):
    """A recipe: what to make."""

    game: str
    print: OptionsTable[PrintOptions] = Field(default_factory=PrintOptions)


@dataclass(frozen=True)
class ClassFile:
    """What belongs beside a design, so that the design itself holds no child's name."""

    data: bytes = field(repr=False)
    name: str = field(default="the class", compare=False)

    @staticmethod
    def beside(design: Path) -> Path:
        return design.with_name(design.stem + ".class.csv")


class Design(Model):
    """A result, complete in itself: it validates and prints without the solver."""

    format_version: int = Field(default=1, ge=1, le=FORMAT_VERSION)
    """The oldest format that can hold this design."""
    game: str
    seed: SeedText | None = None
    generator: Name | None = None
    """The release that made it. A seed repeats only within one release."""
    print: OptionsTable[PrintOptions] = Field(default_factory=PrintOptions)

    # It travels with the design in memory, and is no part of its JSON.
    _class_file: ClassFile | None = None

    @field_validator("print")
    @classmethod
    def _names_no_file(cls, options: PrintOptions) -> PrintOptions:
        """A design must print anywhere, and must not reach into its reader's disk."""
        for key in options.files():
            raise FaultAtError((key,), say("a design names no files; give this in a layout or as a flag"))
        return options

    @property
    def class_file(self) -> ClassFile | None:
        return self._class_file

    def with_class_file(self, class_file: ClassFile | None) -> Self:
        copy = self.model_copy()
        copy._class_file = class_file
        return copy

    def level_names(self) -> list[str]:
        """Easiest first."""
        return []

    def oldest_format(self) -> int:
        if self.print.needs_format_4:
            return 4
        newer = NEW_IN_FORMAT_3.union(self.print.FOR_WORKSHEETS)
        return 3 if newer & self.print.given().keys() else min(self.format_version, 2)

    def as_dict(self) -> dict[str, Any]:
        data = self.model_dump(exclude_none=True)
        data["format_version"] = self.oldest_format()
        if not data["print"]:
            del data["print"]
        first = [key for key in Design.model_fields if key in data]
        return {key: data[key] for key in first} | data

    def to_json(self) -> str:
        return json_text(self.as_dict())


def loosened(settings: Model, usual: Model, minimums: Collection[str]) -> list[str]:
    """The fairness settings that ask for less than usual. All but switches and `minimums` are tolerances."""
    found = []
    for key, value in settings:
        is_switch, normal = isinstance(value, bool), getattr(usual, key)
        if value is not None and (value < normal if is_switch or key in minimums else value > normal):
            shown = str(value).lower() if is_switch else format(value, "g")
            found.append(setting(f"fairness.{key}", key) + " = " + shown)
    return found


def json_text(data: object) -> str:
    """JSON for people: short lists on one line, and a grid as a block of rows."""
    return _format(data, "", "") + "\n"


def _format(value: object, key: str, indent: str) -> str:
    compact = json.dumps(value, ensure_ascii=False)
    deeper = indent + "  "
    if isinstance(value, dict) and value and (not indent or "grid" in value or len(compact) > _LINE_LENGTH):
        items = [f"{json.dumps(k, ensure_ascii=False)}: {_format(v, k, deeper)}" for k, v in value.items()]
        return "{\n" + ",\n".join(deeper + item for item in items) + f"\n{indent}}}"
    has_a_grid = key == "grid" or '"grid"' in compact
    if isinstance(value, list) and value and (has_a_grid or len(compact) > _LINE_LENGTH):
        return "[\n" + ",\n".join(deeper + _format(item, "", deeper) for item in value) + f"\n{indent}]"
    return compact


def check_distinct(values: Iterable[str], *path: str) -> None:
    """For a validator: refuse a list in which something stands twice."""
    seen: set[str] = set()
    for index, value in enumerate(values):
        if value in seen:
            raise FaultAtError((*path, index), say("{value} stands twice", value=quoted(value)))
        seen.add(value)


def checked_grid(rows: list[str], letters: str, legend: str) -> list[str]:
    """For a validator: the rows in capitals with '.' for water, if they form a rectangle of these letters."""
    tidy = ["".join(row.split()).upper().replace("-", ".").replace("0", ".") for row in rows]
    for index, row in enumerate(tidy):
        for fault in _faults_in(row, len(tidy[0]), letters, legend):
            raise FaultAtError((index,), fault)
    return tidy


def _faults_in(row: str, width: int, letters: str, legend: str) -> Iterator[str]:
    if not row or len(row) != width:
        expected = say("the first has {count}", count=width) if width else say("expected at least 1")
        yield say("this row has {count} cells; {expected}", count=len(row), expected=expected)
    for column, letter in enumerate(row, 1):
        if letter not in letters:
            found = quoted(letter)
            yield say(
                "cell {column} is {letter}; expected {legend}", column=column, letter=found, legend=legend
            )
