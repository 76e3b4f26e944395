"""Fishing layouts and designs."""

import math
from collections.abc import Sequence
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, field_validator, model_validator

from fotogen.core.documents import OPEN, Design, Layout, check_distinct, checked_grid
from fotogen.core.limits import GENERATED
from fotogen.core.messages import say, setting
from fotogen.core.option_models import OptionsTable
from fotogen.core.schema import FaultAtError, Model, Name
from fotogen.core.words import suggestion
from fotogen.games.fishing import limits
from fotogen.games.fishing.options import FishingOptions
from fotogen.games.fishing.rules import CATCH, FISH, TOTALS, WATER, Lure, zones_of
from fotogen.games.fishing.scoring import BestPlay, best_play

_DEPTHS = {"surface": [6, 7, 8], "shallow": [4, 5, 9], "midway": [3, 10, 11], "deep": [2, 12]}
# For up to so many sheets: in how many of a lake's 24 cells any two differ.
_CELLS_APART = ((4, 10), (32, 6), (math.inf, 4))

LureText = Annotated[
    str,
    BeforeValidator(lambda lure: str(lure) if type(lure) is int else lure, json_schema_input_type=str | int),
    AfterValidator(lambda text: str(Lure.parse(text))),
]


class Depth(Model):
    name: Name
    totals: list[Annotated[int, Field(ge=0, le=99)]] = Field(max_length=30)
    """The totals of two dice that reach this depth."""


class Fairness(Model):
    expected_score: float = Field(default=0.05, ge=0, le=1000)
    """How far expected scores under best play may differ."""
    deviation: float = Field(default=0.5, ge=0, le=1000)
    """How far standard deviations may differ."""
    head_to_head: float = Field(default=0.01, ge=0, le=0.5)
    """How far the chance of one sheet beating another may lie from a half."""
    different: int | None = Field(default=None, ge=0, le=limits.ZONES * limits.DEPTHS)
    """Cells in which any two sheets differ. Left out: 10 of 24 for up to 4 sheets, 6 for up to 32, else 4."""

    def cells_apart(self, sheets: int, cells: int) -> int:
        usual = next(apart for most, apart in _CELLS_APART if sheets <= most)
        return max(1, usual * cells // 24) if self.different is None else self.different


class Settings(Model):
    """The rules that sheets are made for and judged by."""

    depths: list[Depth] = Field(
        default_factory=lambda: [Depth(name=name, totals=totals) for name, totals in _DEPTHS.items()],
        min_length=1,
        max_length=limits.DEPTHS,
    )
    """From the surface down."""
    lures: list[LureText] = Field(default=["-2", "-1", "0", "+1", "+2", "x2"], max_length=3 * limits.ZONES)
    catch_value: int = Field(default=15, ge=1, le=50)
    """What a Catch of the Day counts before its lure."""
    fairness: Fairness = Field(default_factory=Fairness)

    def parsed_lures(self) -> tuple[Lure, ...]:
        return tuple(map(Lure.parse, self.lures))

    def depth_throws(self) -> list[int]:
        return [sum(TOTALS.get(total, 0) for total in depth.totals) for depth in self.depths]

    def best_play_on(self, grid: Sequence[str]) -> BestPlay:
        return best_play(zones_of(grid, self.depth_throws()), self.parsed_lures(), self.catch_value)


class Sheet(Model):
    name: Name | None = None
    grid: list[Annotated[str, Field(max_length=10 * limits.ZONES)]] = Field(
        min_length=1, max_length=limits.DEPTHS
    )
    """A row for each depth, a letter for each zone."""

    @field_validator("grid")
    @classmethod
    def _rectangle(cls, rows: list[str]) -> list[str]:
        legend = say("F for a fish, C for the Catch of the Day, . for water or ? if open")
        grid = checked_grid(rows, FISH + CATCH + WATER + OPEN, legend)
        if (count := len(grid[0])) > limits.ZONES:
            message = say("a lake has at most {zones} zones, not {count}", zones=limits.ZONES, count=count)
            raise FaultAtError((0,), message)
        return grid


class FishingDesign(Settings, Design):
    """Fishing score sheets."""

    game: Literal["fishing"] = "fishing"
    print: OptionsTable[FishingOptions] = Field(default_factory=FishingOptions)
    sheets: list[Sheet] = Field(min_length=1, max_length=limits.SHEETS)

    def names(self) -> list[str]:
        return [sheet.name or f"lake {number}" for number, sheet in enumerate(self.sheets, 1)]


class CatchCell(Model):
    zone: int = Field(ge=1, le=limits.ZONES)
    depth: Name


class FishingLayout(Settings, Layout):
    """A recipe for fishing score sheets."""

    game: Literal["fishing"] = "fishing"
    print: OptionsTable[FishingOptions] = Field(default_factory=FishingOptions)
    zones: int = Field(default=6, ge=2, le=limits.ZONES)
    catches: list[CatchCell] = Field(
        default_factory=lambda: [CatchCell(zone=4, depth="midway")], max_length=20
    )
    """The Catch of the Day cells, the same on every sheet."""
    fish: list[Annotated[int, Field(ge=1)]] | None = Field(default=None, min_length=2, max_length=2)
    """Fewest and most fish on a sheet, counting the Catch. Left out: 13 to 17 in every 24 cells."""
    hit_chance: list[Annotated[float, Field(gt=0, le=1)]] = Field(
        default=[0.4, 0.95], min_length=2, max_length=2
    )
    """Lowest and highest chance of finding a fish in a zone."""
    richness: float = Field(default=0.66, gt=0, le=1)
    """The mean hit chance of a zone. All sheets get the same one, within 0.02 of this."""
    drawn: list[Sheet] = Field(default=[], max_length=GENERATED)
    """The first sheets; ? is a cell left to the solver. With any, the three ranges above are only wishes."""

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        names = [depth.name for depth in self.depths]
        check_distinct(names, "depths")
        catches = (say("zone {zone}, {depth}", zone=cell.zone, depth=cell.depth) for cell in self.catches)
        check_distinct(catches, "catches")
        default = say(" (that is the default; set {key})", key=setting("catches", "`catches`"))
        stated = "" if "catches" in self.model_fields_set else default
        for index, cell in enumerate(self.catches):
            if cell.depth not in names:
                unknown = {"depth": cell.depth, "stated": stated, "advice": suggestion(cell.depth, names)}
                message = say("no depth is called '{depth}'{stated}; {advice}", **unknown)
                raise FaultAtError(("catches", index), message)
            if cell.zone > self.zones:
                beyond = {"zone": cell.zone, "stated": stated, "zones": self.zones}
                message = say("zone {zone}{stated} is beyond the {zones} zones", **beyond)
                raise FaultAtError(("catches", index), message)
        for key in ("fish", "hit_chance"):
            if (pair := getattr(self, key)) and pair[0] > pair[1]:
                raise FaultAtError((key,), say("expected the lower number first"))
        for index, sheet in enumerate(self.drawn):
            columns, rows = len(sheet.grid[0]), len(sheet.grid)
            if (columns, rows) != (self.zones, len(self.depths)):
                sizes = {"columns": columns, "rows": rows, "zones": self.zones, "depths": len(self.depths)}
                message = say("this lake is {columns}x{rows}; the layout's are {zones}x{depths}", **sizes)
                raise FaultAtError(("drawn", index, "grid"), message)
        return self

    def catch_cells(self) -> list[int]:
        """Counted row by row."""
        names = [depth.name for depth in self.depths]
        return [names.index(cell.depth) * self.zones + cell.zone - 1 for cell in self.catches]

    def design(self, sheets: list[Sheet]) -> FishingDesign:
        return FishingDesign(sheets=sheets, **{key: getattr(self, key) for key in Settings.model_fields})

    def fish_range(self) -> tuple[int, int]:
        cells = self.zones * len(self.depths)
        return (self.fish[0], self.fish[1]) if self.fish else (13 * cells // 24, math.ceil(17 * cells / 24))
