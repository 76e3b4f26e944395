"""Games to generate into a folder: what can be refused before the search, and the order of writing."""

import os
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from fotogen import games
from fotogen.api import applying
from fotogen.api.designs import load, read, spare_original
from fotogen.api.exporting import write_design
from fotogen.api.generating import GenerateArguments, Task
from fotogen.api.kits import as_it_was_printed
from fotogen.api.loading import Loaded
from fotogen.api.summaries import Summary
from fotogen.core import files, limits, progress
from fotogen.core.documents import ClassFile
from fotogen.core.errors import FotogenError, InputError
from fotogen.core.seeds import slug
from fotogen.core.words import listed
from fotogen.exporters.request import Request
from fotogen.games.base import Solving

if TYPE_CHECKING:
    from fotogen.drawing.cost import Cost

ALL = "all"
_MOST_USEFUL_JOBS = 32


@dataclass(frozen=True)
class Delivery:
    summary: Summary
    # By kind: design, pdf, class and new. None for what was not written.
    paths: Mapping[str, Path | None]
    # None if no PDF was asked for.
    cost: "Cost | None" = None


@dataclass(frozen=True)
class Order:
    task: Task
    design_path: Path
    pdf_path: Path | None
    force: bool
    # The options that were not inherited.
    given: Mapping[str, object]

    def check(self) -> None:
        """Fail now on whatever is sure to fail later."""
        if self.pdf_path:
            from fotogen.exporters.kits import imposed

            applying.refuse_idle(self.given, self.task.options, imposed(self.task.stand_in())[0])
        for path in filter(None, (self.design_path, self.pdf_path)):
            files.check_writable(path)
        if self.force:
            return
        class_file, beside = self.task.class_file, ClassFile.beside(self.design_path)
        if files.existing(beside, limits.FILE_BYTES) not in (None, class_file and class_file.data):
            raise files.refusal(beside)
        earlier = None if files.existing(self.design_path, 0) is None else self._earlier_design()
        if self.pdf_path and files.existing(self.pdf_path, 0) is not None:
            from fotogen.exporters import pdf

            # If this run makes the earlier design again, its PDF is known now. If not, it is refused anyway.
            expected = pdf.write(self.task.request(earlier)) if earlier else b"%PDF"
            if files.existing(self.pdf_path, len(expected)) != expected:
                raise files.refusal(self.pdf_path)

    def carry_out(self) -> Delivery:
        """The design is written first, so that it is safe whatever becomes of its PDF."""
        loaded, path = self.task.solve(), self.design_path
        write_design(loaded.design, path, self.force)
        beside = ClassFile.beside(path) if loaded.design.class_file else None
        paths = {"design": path, "pdf": self.pdf_path, "class": beside, "new": None}
        progress.step("checked; drawing the pages" if self.pdf_path else "checked")
        request = self.task.request(loaded)
        request.notes[:0] = self.task.notes
        if not self.pdf_path:
            return Delivery(Summary(request), paths)
        try:
            return self._printed(request, self.pdf_path, paths)
        except FotogenError as error:
            raise type(error)(f"{error} (The design is saved as {path}.)") from error

    def _printed(self, request: Request, path: Path, paths: dict[str, Path | None]) -> Delivery:
        from fotogen.drawing.cost import Cost
        from fotogen.exporters import pdf, reprints

        press, changed = pdf.press_for(request), None
        files.write(path, pdf.printed(press), force=self.force)
        if (earlier := self.task.earlier) and earlier.check().playable:
            new = reprints.reprint(as_it_was_printed(earlier, request.print), request, press)
            changed, new_path = new.owners, path.with_stem(path.stem + "-new")
            # One that an earlier run left would now be wrong.
            with files.locked():
                is_stale = self.force and not new.data
                files.write_all(
                    {new_path: new.data} if new.data else {}, force=self.force, remove=[new_path] * is_stale
                )
            paths["new"] = new_path if new.data else None
            request.notes.append(f"To print anew: {listed(new.components) or 'nothing'}.")
        return Delivery(
            Summary(request, press.own_pages(), changed), paths, Cost.of(press.sheets, request.print)
        )

    def _earlier_design(self) -> Loaded:
        """The design that is there already, unless it is plainly not the one that this order makes."""
        game, layout = self.task.game, self.task.layout
        try:
            stored = load(files.target_of(self.design_path), game=game.name)
        except InputError:
            raise files.refusal(self.design_path) from None
        rules = (game.design_type.model_fields.keys() & game.layout_type.model_fields.keys()) - {"print"}
        if (
            stored.to_json() != (stamped := self.task.stamped(stored)).design.to_json()
            or not self.task.has_its_count(stored)
            or any(getattr(layout, key) not in (None, getattr(stored, key)) for key in rules)
        ):
            raise files.refusal(self.design_path)
        return stamped


def orders_for(
    game: str, arguments: GenerateArguments, folder: Path, *, pdf: bool, force: bool
) -> list[Order]:
    """For one game or `ALL`, of which each gets the options that it takes."""
    orders, use = [], applying.A_KIT if pdf else applying.A_DESIGN
    for name, own in _for_all(arguments).items() if game == ALL else [(game, arguments)]:
        task = Task.of(name, own, use)
        path = folder / f"{task.game.name}-{slug(arguments.seed)}.json"
        if arguments.sketch is not None:
            spare_original(read(arguments.sketch), path)
        orders.append(Order(task, path, path.with_suffix(".pdf") if pdf else None, force, own.options))
        orders[-1].check()
    return orders


def _for_all(arguments: GenerateArguments) -> dict[str, GenerateArguments]:
    if arguments.layout or arguments.sketch:
        raise InputError(
            f"{'--layout' if arguments.layout else '--from'} does not apply to 'all': it is for one game"
        )
    if arguments.options.keys() & {"only", "extra", "wording"}:
        raise InputError("--only, --extra and --wording do not apply to 'all': they name parts of one game")
    solving = [game for game in map(games.get, games.NAMES) if isinstance(game, Solving)]
    shares = applying.shared_out(arguments.options, (games.options_of(game.name).PRINT for game in solving))
    unasked: dict[str, Any] = {"count": None, "fairest": False, "twins": None}
    return {
        game.name: replace(
            arguments, options=own, **{key: unasked[key] for key in applying.foreign_arguments(game)}
        )
        for game, own in zip(solving, shares, strict=True)
    }


def usual_jobs() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min(cores, _MOST_USEFUL_JOBS)
