"""Variants side by side: a row for each, with every measure's mean and its spread over the seeds."""

import math
import re
import textwrap
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from statistics import fmean
from typing import Any, NamedTuple

_LINE = 100


class Measure(NamedTuple):
    meaning: str
    digits: int
    # Of its column.
    width: int
    is_a_share: bool = False

    def summary(self, values: Sequence[float]) -> str:
        """The spread is rounded up, so that it never hides a difference."""
        scale, steps = 100 if self.is_a_share else 1, 10**self.digits
        spread = math.ceil(round(scale * steps * (max(values) - min(values)) / 2, 6)) / steps
        text = f"{scale * fmean(values):.{self.digits}f}" + f"±{spread:.{self.digits}f}" * bool(spread)
        return text + "%" * self.is_a_share


MEASURES = {
    "length": Measure("rounds or turns of a game", 1, 10),
    "tied": Measure("games that are tied", 0, 6, True),
    "gap": Measure("points from the worst seat to an equal share", 1, 8),
    "skill": Measure("duels that the better player wins", 0, 6, True),
    "slides": Measure("camera positions that a blind search tries", 1, 9),
    "effort": Measure("tries among look-alikes", 2, 10),
    "sheets": Measure("sheets of paper and card", 0, 6),
}
HOW = (
    "Length, ties, gap and skill are modelled with bots, not children; the rest is counted. Each is a mean, "
    "± half its range over the seeds. Where ranges overlap, a difference may be noise."
)


@dataclass(frozen=True)
class Row:
    variant: str
    # The measures of each seed that gave a playable design.
    trials: Sequence[Mapping[str, float]] = ()
    # How many seeds gave a fair one, and how many were tried.
    found: int = 0
    seeds: int = 0
    # Why none did.
    reason: str | None = None
    # What `generate` takes to make it; None for a design.
    layout: Mapping[str, Any] | None = field(default=None, repr=False)

    def values(self, key: str) -> list[float]:
        return [trial[key] for trial in self.trials if key in trial]

    def as_dict(self) -> dict[str, Any]:
        values = {key: self.values(key) for key in MEASURES}
        return {
            "variant": self.variant,
            "fair": self.found > 0,
            **{key: fmean(own) if own else None for key, own in values.items()},
            "spread": {key: [min(own), max(own)] for key, own in values.items() if own},
            **{key: getattr(self, key) for key in ("found", "seeds", "reason", "layout")},
        }

    def cell(self, key: str) -> str:
        return MEASURES[key].summary(own) if (own := self.values(key)) else "-"


class Columns:
    """They are settled before any row is known, so that each row can be shown as it comes."""

    def __init__(self, variants: Sequence[str], has_a_search: bool) -> None:
        self._keys = [key for key in MEASURES if has_a_search or key not in ("slides", "effort")]
        room = _LINE - len(self._line("", "", "", dict.fromkeys(self._keys, ""), 0))
        self._title, self._labels = "variant", list(variants)
        # If the labels are long, their keys go into the heading.
        if max(map(len, variants)) > room and "=" in variants[0]:
            parts = [[part.partition("=") for part in re.split(r" (?=[\w.]+=)", each)] for each in variants]
            self._title = ", ".join(key if value else "variant" for key, _, value in parts[0])
            self._labels = [", ".join(value or key for key, _, value in own) for own in parts]
        self._width = min(room, max(map(len, [self._title, *self._labels])))

    def heading(self) -> str:
        return self._line("", self._title, "fair", {key: key for key in self._keys}, self._width)

    def lines(self, index: int, row: Row) -> list[str]:
        fair = f"{row.found}/{row.seeds}" if row.found else "no"
        cells = {key: row.cell(key) for key in self._keys if row.trials}
        line = self._line(str(index + 1), self._labels[index], fair, cells, self._width)
        if not row.reason:
            return [line]
        indent = " " * 3
        wrap = partial(textwrap.wrap, row.reason, _LINE, subsequent_indent=indent)
        # Without figures, the reason takes their place.
        return [line, *wrap(initial_indent=indent)] if row.trials else wrap(initial_indent=line + "  ")

    def legend(self, notes: Iterable[str] = ()) -> Iterator[str]:
        meanings = "; ".join(f"{key}: {MEASURES[key].meaning}" for key in self._keys) + "."
        for text in (*notes, meanings, HOW):
            yield from ("", *textwrap.wrap(text, _LINE))

    @staticmethod
    def _line(number: str, label: str, fair: str, cells: Mapping[str, str], width: int) -> str:
        label = label if len(label) <= width else "…" + label[len(label) - width + 1 :]
        figures = (cell.rjust(MEASURES[key].width) for key, cell in cells.items())
        return " ".join([number.rjust(2), label.ljust(width), fair.rjust(5), *figures])


def as_table(rows: Sequence[Row]) -> list[list[str]]:
    """For a spreadsheet: each measure with its lowest and highest value."""
    keys = [key for key in MEASURES if any(row.values(key) for row in rows)]
    headings = [key + end for key in keys for end in ("", " low", " high")]
    table = [["variant", "fair", "found", "seeds", *headings, "reason"]]
    for row in rows:
        spans = ((fmean(own), min(own), max(own)) if (own := row.values(key)) else [None] * 3 for key in keys)
        figures = ("" if value is None else f"{value:.4g}" for span in spans for value in span)
        counts = str(row.found > 0).lower(), str(row.found), str(row.seeds)
        table.append([row.variant, *counts, *figures, row.reason or ""])
    return table
