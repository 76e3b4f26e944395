"""Solve, serialise, reload, check. A design leaves here only as the checker has seen it in its JSON."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import Any

from fotogen import games
from fotogen.api.arguments import checked
from fotogen.api.exporting import given_options
from fotogen.api.layouts import LayoutLike, layout_or_default
from fotogen.api.loading import Loaded, load
from fotogen.core import limits
from fotogen.core.documents import Design, Layout
from fotogen.core.errors import FotogenError, InputError
from fotogen.core.findings import Report
from fotogen.core.job import Job
from fotogen.core.print_options import PrintOptions
from fotogen.core.progress import Cancel, Listener, watched
from fotogen.core.schema import parse
from fotogen.core.seating import USUAL_TABLE, first_seats, table_sizes
from fotogen.core.seeds import Seed, pick_seed
from fotogen.core.version import GENERATOR
from fotogen.games.base import Competing, Solving
from fotogen.reading.class_lists import ClassList, class_of
from fotogen.reading.source import Source


class RejectedError(FotogenError):
    """The checker disagrees with the solver. That is a fault in fotogen."""

    exit_status = 1


@checked
def generate(
    game: str,
    seed: str | None = None,
    *,
    count: int | None = None,
    layout: LayoutLike | None = None,
    jobs: int = 1,
    budget: float = 1,
    fairest: bool = False,
    progress: Listener | None = None,
    cancel: Cancel | None = None,
    **options: object,
) -> Design:
    """A playable, fair design that the checker has passed. It remembers the print `options`."""
    task = Task.of(game, pick_seed() if seed is None else seed, count, layout, jobs, budget, fairest, options)
    with watched(progress, cancel):
        return task.solve()[0].design


@dataclass(frozen=True)
class Task:
    """One design to make, with everything about it checked that can be before the search."""

    game: Solving[Any, Any]
    layout: Layout
    seed: str
    job: Job
    options: PrintOptions
    listed_class: ClassList

    @classmethod
    def of(
        cls,
        name: str,
        seed: str,
        count: int | None,
        layout: LayoutLike | None,
        jobs: int,
        budget: float,
        fairest: bool,
        options: Mapping[str, object],
    ) -> "Task":
        if not isinstance(game := games.get(name), Solving):
            raise InputError(f"generate does not apply to {name}, which has no solver")
        recipe = layout_or_default(layout, name)
        parse(Design, {"game": name, "seed": seed}, lambda _: "--seed")
        if count is not None and not isinstance(game, Competing):
            raise InputError(f"--count does not apply to {name}; its layout sets its size")
        if count is not None and not 1 <= count <= limits.GENERATED:
            raise InputError(f"--count: expected 1 to {limits.GENERATED}, found {count}")
        if not 1 <= jobs <= limits.JOBS:
            raise InputError(f"--jobs: expected 1 to {limits.JOBS}, found {jobs}")
        if not (math.isfinite(budget) and 0 < budget <= 1000):
            raise InputError(f"--budget: expected a factor above 0 and up to 1000, found {budget}")
        if fairest and not game.offers_fairest:
            raise InputError(f"--fairest does not apply to {name}")
        chosen = recipe.print.overridden_by(given_options(type(recipe.print), options))
        listed_class = class_of(chosen)
        children = len(listed_class.children)
        players = children or chosen.players or count or Job.count
        tables = table_sizes(players, chosen.table_size)
        if count is None:
            # The largest of classes have some tables twice.
            count = max(n for n in accumulate(tables) if n <= limits.GENERATED) if children else Job.count
        if children or chosen.table_size or count % USUAL_TABLE == 1 < count:
            if isinstance(game, Competing):
                tables = (
                    first_seats(tables, count) if count <= players else table_sizes(count, chosen.table_size)
                )
            recipe = _seated(recipe, chosen, tables)
        job = Job(Seed((name, seed)), int(count), int(jobs), float(budget), bool(fairest))
        return cls(game, recipe, seed, job, chosen, listed_class)

    @property
    def stamp(self) -> dict[str, object]:
        """The print options belong to the design, so that printing it gives the same kit again."""
        remembered = self.options.without(lambda flag: flag.names_a_file)
        if children := self.listed_class.children:
            who = (
                {"class_list": self.listed_class.text}
                if self.options.keep_names
                else {"players": len(children)}
            )
            anonymous = {k: v for k, v in remembered.given().items() if k not in ("class_list", "keep_names")}
            remembered = type(remembered)(**anonymous | who)
        return {"seed": self.seed, "generator": GENERATOR, "print": remembered}

    def has_its_count(self, design: Design) -> bool:
        return not isinstance(self.game, Competing) or self.game.count_of(design) == self.job.count

    def solve(self) -> tuple[Loaded, Report]:
        solved: Design = self.game.generate(self.layout, self.job).model_copy(update=self.stamp)
        reloaded = load(Source("the generated design", solved.to_json().encode()))
        report = reloaded.check()
        faults = [
            f"{finding.where}: {finding.message}"
            for finding in report.findings
            if finding.severity == "error" or not self.job.fairest
        ]
        faults += self.game.departures(reloaded.design, self.layout)
        if not self.has_its_count(reloaded.design):
            faults.append("it has the wrong count")
        if faults:
            raise RejectedError(
                f"the checker rejected the generated design ({faults[0]}), so nothing was written. "
                "This is a fault in fotogen; please report it with the seed and the layout."
            )
        return reloaded, report


def _seated(layout: Layout, options: PrintOptions, tables: Sequence[int]) -> Layout:
    """What the layout says of tables stands, unless a table size is asked for."""
    changes = {
        key: value
        for key, value in options.layout_changes(layout, tables).items()
        if key in type(layout).model_fields and (options.table_size or key not in layout.model_fields_set)
    }
    return layout.model_copy(update=changes)
