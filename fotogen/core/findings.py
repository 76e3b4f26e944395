"""What a check says about a design."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import partial
from typing import Any, Literal, Protocol, TypeVar

from fotogen.core.messages import Message, joined, say
from fotogen.core.words import counted, listed

Severity = Literal["error", "warning"]
# The rule of a warning about how a file was understood. It says nothing about fairness.
ASSUMPTION = "assumption"
# How a remark starts that gives advice.
NOTE = "Note: "


class Item(Protocol):
    """One of the things that a design is made of."""

    @property
    def index(self) -> int: ...

    @property
    def name(self) -> str: ...


ItemT = TypeVar("ItemT", bound=Item)
NumberT = TypeVar("NumberT", int, Fraction)


@dataclass(frozen=True)
class Finding:
    """An error breaks playability; a warning breaks fairness."""

    severity: Severity
    rule: str
    where: str
    message: str
    # The names of the items that it is about; none if it is about the design as a whole.
    items: tuple[str, ...] = ()
    # Such as "C4", counted from the top left of each of the items.
    cells: tuple[str, ...] = ()
    # The items' places in the design, from 0. Names need not be unique.
    indices: tuple[int, ...] = ()
    # The end of `where`: which part of the items it is about.
    detail: str = ""

    def as_dict(self) -> dict[str, Any]:
        said = {"severity": self.severity, "rule": self.rule, "where": self.where, "message": self.message}
        return said | {"items": list(self.items), "cells": list(self.cells)}


def _finding(
    severity: Severity,
    rule: str,
    message: str,
    items: Sequence[Item] = (),
    *,
    cells: Iterable[str] = (),
    group: str = "",
    detail: str = "",
) -> Finding:
    """`where` names the items, or the `group` that they form, and then the `detail`."""
    names = tuple(item.name for item in items)
    where = joined(", ", filter(None, [group or listed(names), detail]))
    indices = tuple(item.index for item in items)
    return Finding(severity, rule, where, message, names, tuple(dict.fromkeys(cells)), indices, detail)


error = partial(_finding, "error")
warning = partial(_finding, "warning")


def extremes(values: Sequence[tuple[NumberT, ItemT]]) -> tuple[tuple[NumberT, ItemT], tuple[NumberT, ItemT]]:
    """The lowest and the highest value, each with its item. Names settle ties."""
    ranked = sorted(values, key=lambda pair: (pair[0], pair[1].name))
    return ranked[0], ranked[-1]


@dataclass(frozen=True)
class Span:
    """Text with the look that it has on a terminal with colours."""

    text: str
    colour: str | None = None
    background: str | None = None
    bold: bool = False


Line = str | Sequence[Span]


@dataclass(frozen=True)
class Report:
    game: str
    findings: Sequence[Finding]
    # The rules that the design was judged by, and how its file was understood.
    assumed: Sequence[str] = ()
    # What holds for a design that has no findings.
    guarantees: Sequence[str] = ()
    measurements: Mapping[str, Any] = field(default_factory=dict, repr=False)
    details: Callable[[], Iterable[Line]] = field(default=tuple, repr=False, compare=False)
    # What holds besides, as long as every player has an item of their own.
    variety: Sequence[str] = ()
    # False if fairness is a matter between items, and there is only one.
    compared: bool = True
    # The fairness settings that ask for less than usual, as a layout spells them.
    loosened: Sequence[str] = ()
    # A design that has any is a sketch. Its findings are only what no way of filling them can mend.
    open_cells: int = 0
    # What to know about who wins, whatever the verdict.
    remarks: Sequence[str] = ()
    # How it must be played for its seats to have even chances. This follows "fair".
    proviso: str = ""

    @property
    def has_errors(self) -> bool:
        return any(finding.severity == "error" for finding in self.findings)

    @property
    def playable(self) -> bool:
        return not (self.has_errors or self.open_cells)

    @property
    def fair(self) -> bool:
        return not self.open_cells and all(finding.rule == ASSUMPTION for finding in self.findings)

    @property
    def verdict(self) -> str:
        if self.open_cells:
            if self.has_errors:
                outlook = say("cannot become playable")
            elif any(finding.rule != ASSUMPTION for finding in self.findings):
                outlook = say("cannot become fair")
            else:
                outlook = say("shows no fault yet")
            cells = counted(self.open_cells, "open cell")
            return say("a sketch with {cells}, which {outlook}", cells=cells, outlook=outlook)
        if not self.playable:
            return say("not playable")
        items = joined(", ", self.loosened)
        rules = say(" by loosened rules ({items})", items=items) if items else ""
        if not self.fair and rules:
            return say("playable, but not fair, even{rules}", rules=rules)
        if not self.fair:
            return say("playable, but not fair")
        if not self.compared:
            return say("playable{rules}, with nothing to compare", rules=rules)
        return say("playable and fair{rules}", rules=rules)

    def as_dict(self) -> dict[str, Any]:
        return {
            "game": self.game,
            "playable": self.playable,
            "fair": self.fair,
            "findings": [finding.as_dict() for finding in self.findings],
            "open_cells": self.open_cells,
            "compared": self.compared,
            "loosened": list(self.loosened),
            "assumed": list(self.assumed),
            "remarks": list(self.remarks),
            **self.measurements,
        }


def heading(title: str, remark: str = "") -> list[Line]:
    """With a blank line before it."""
    return ["", [Span(title, bold=True), Span(" (" + remark + ")" if remark else "")]]


def table(rows: Sequence[Sequence[str]]) -> list[str]:
    """Rows in columns: the first aligned left, the others right."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines: list[str] = []
    for row in rows:
        padded = "  ".join([row[0].ljust(widths[0]), *map(str.rjust, row[1:], widths[1:])])
        lines.append(Message("  " + padded.rstrip(), [joined("\t", row)]))
    return lines
