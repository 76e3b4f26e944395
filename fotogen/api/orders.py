"""Games to generate into a folder: what can be refused before the search, and the order of writing."""

import os
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING

from fotogen import games
from fotogen.api.designs import load, read, spare_original
from fotogen.api.generating import GenerateArguments, Task
from fotogen.api.simulating import trial_of
from fotogen.core import files, progress
from fotogen.core.documents import Design
from fotogen.core.errors import FotogenError, InputError
from fotogen.core.findings import NOTE, Report
from fotogen.core.options import flag
from fotogen.core.seeds import slug
from fotogen.exporters.request import Request
from fotogen.games.base import Competing, Solving

if TYPE_CHECKING:
    from fotogen.drawing.cost import Cost

ALL = "all"
_MOST_USEFUL_JOBS = 32
_SHAPE_A_DESIGN = frozenset(
    {"names", "class_list", "name_columns", "encoding", "keep_names", "table_size", "players"}
    | {"theme", "cast", "words", "kit", "weeks", "week", "ages", "speeds"}
)


@dataclass(frozen=True)
class Delivery:
    report: Report
    # What is proved and what is simulated, of the kit as it was printed.
    claims: list[str]
    warnings: list[str]
    notes: list[str]
    # None if no PDF was asked for.
    cost: "Cost | None" = None


@dataclass(frozen=True)
class Order:
    task: Task
    design_path: Path
    pdf_path: Path | None
    force: bool

    def check(self) -> None:
        """Fail now on whatever is sure to fail later."""
        if self.pdf_path:
            from fotogen.exporters.kits import imposed

            imposed(self._request(self.task.game.stand_in(self.task.layout, self.task.job.count)))
        for path in filter(None, (self.design_path, self.pdf_path)):
            files.check_writable(path)
        if self.force:
            return
        earlier = None if files.existing(self.design_path, 0) is None else self._earlier_design()
        if self.pdf_path and files.existing(self.pdf_path, 0) is not None:
            from fotogen.exporters import pdf

            # If this run makes the earlier design again, its PDF is known now. If not, it is refused anyway.
            expected = pdf.write(self._request(earlier)) if earlier else b"%PDF"
            if files.existing(self.pdf_path, len(expected)) != expected:
                raise files.refusal(self.pdf_path)

    def carry_out(self) -> Delivery:
        """The design is written first, so that it is safe whatever becomes of its PDF."""
        loaded, report = self.task.solve()
        files.write(self.design_path, loaded.source.data, force=self.force)
        request, repeats, cost, played = self._request(loaded.design), False, None, loaded
        if self.pdf_path:
            from fotogen.drawing.cost import Cost
            from fotogen.exporters import kits, pdf

            progress.step("checked; drawing the pages")
            try:
                sheets, context = kits.imposed(request)
                files.write(self.pdf_path, pdf.of_sheets(sheets, context), force=self.force)
            except FotogenError as error:
                raise type(error)(f"{error} (The design is saved as {self.design_path}.)") from error
            if (earlier := self.task.earlier) and earlier != loaded.design:
                from fotogen.exporters.reprints import reprints

                before = Request(self.task.game, earlier, "pdf", earlier.print.settled())
                request.notes.extend(reprints(*kits.imposed(before), sheets, context))
            repeats, cost = context.repeats_items, Cost.of(sheets, request.print)
            played = replace(loaded, design=context.variant or loaded.design)
        claims = [*report.guarantees, *(() if repeats else report.variety)] if report.fair else []
        notes = [each.removeprefix(NOTE) for each in report.remarks if each.startswith(NOTE)]
        claims += [each for each in report.remarks if not (each.startswith(NOTE) or repeats)]
        warnings = [f"{finding.where}: {finding.message}" for finding in report.findings]
        # A class that changes goes on with the game that it has.
        if not self.task.earlier and (trial := trial_of(played)):
            claims.append(trial.summary)
            warnings += [trial.warning] if trial.warning else []
        notes += request.notes if self.pdf_path else self.task.listed_class.report
        return Delivery(report, claims, warnings, [*self.task.notes, *notes], cost)

    def _request(self, design: Design) -> Request:
        return Request(self.task.game, design, "pdf", self.task.options.settled())

    def _earlier_design(self) -> Design:
        """The design that is there already, unless it is plainly not the one that this order makes."""
        game, layout = self.task.game, self.task.layout
        try:
            stored = load(files.target_of(self.design_path), game=game.name)
        except InputError:
            raise files.refusal(self.design_path) from None
        rules = (game.design_type.model_fields.keys() & game.layout_type.model_fields.keys()) - {"print"}
        if (
            stored.to_json() != stored.model_copy(update=self.task.stamp).to_json()
            or not self.task.has_its_count(stored)
            or any(getattr(layout, key) not in (None, getattr(stored, key)) for key in rules)
        ):
            raise files.refusal(self.design_path)
        return stored


def orders_for(
    game: str, arguments: GenerateArguments, folder: Path, *, pdf: bool, force: bool
) -> list[Order]:
    """For one game or `ALL`, of which each gets the options that it takes."""
    if not pdf and (for_printing := arguments.options.keys() - _SHAPE_A_DESIGN):
        raise InputError(f"{flag(min(for_printing))} does not apply with --no-pdf")
    orders = []
    for task in _tasks_for_all(arguments) if game == ALL else [Task.of(game, arguments)]:
        path = folder / f"{task.game.name}-{slug(arguments.seed)}.json"
        if arguments.sketch is not None:
            spare_original(read(arguments.sketch), path)
        orders.append(Order(task, path, path.with_suffix(".pdf") if pdf else None, force))
        orders[-1].check()
    return orders


def _tasks_for_all(arguments: GenerateArguments) -> Iterator[Task]:
    if arguments.layout or arguments.sketch:
        raise InputError(
            f"{'--layout' if arguments.layout else '--from'} does not apply to 'all': it is for one game"
        )
    if arguments.options.keys() & {"only", "extra", "wording"}:
        raise InputError("--only, --extra and --wording do not apply to 'all': they name parts of one game")
    given = arguments.options
    are_worksheets = given.get("kit") == "worksheet" or "weeks" in given or "week" in given
    for game in map(games.get, games.NAMES):
        if isinstance(game, Solving):
            kind = games.options_of(game.name).PRINT
            takes = kind.declared.keys() - (() if are_worksheets else {"level"} & {*kind.FOR_WORKSHEETS})
            yield Task.of(
                game.name,
                replace(
                    arguments,
                    count=arguments.count if isinstance(game, Competing) else None,
                    fairest=arguments.fairest and game.offers_fairest,
                    twins=arguments.twins if game.offers_twins else None,
                    options={key: value for key, value in arguments.options.items() if key in takes},
                ),
            )


def usual_jobs() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min(cores, _MOST_USEFUL_JOBS)
