"""One game to generate into a folder: what can be refused before the search, and the order of writing."""

from dataclasses import dataclass
from pathlib import Path

from fotogen.core import files, progress
from fotogen.core.documents import Design, Layout
from fotogen.core.errors import FotogenError, InputError
from fotogen.core.findings import Report
from fotogen.core.job import Job
from fotogen.core.print_options import PrintOptions
from fotogen.core.seeds import slug
from fotogen.core.version import GENERATOR
from fotogen.games.base import AnyGame
from fotogen.pipeline.generating import check_request, generate
from fotogen.pipeline.loading import load
from fotogen.reading.source import Source


@dataclass(frozen=True)
class Order:
    game: AnyGame
    layout: Layout
    seed: str
    count: int | None
    jobs: int
    budget: float
    folder: Path
    # None for no PDF.
    options: PrintOptions | None
    force: bool

    @property
    def design_path(self) -> Path:
        return self.folder / f"{self.game.name}-{slug(self.seed)}.json"

    @property
    def pdf_path(self) -> Path:
        return self.design_path.with_suffix(".pdf")

    def check(self) -> None:
        """Fail now on whatever is sure to fail later."""
        check_request(self.game, self.seed, self.count, self.jobs, self.budget)
        if self.options:
            from fotogen.pipeline.printing import studio_for

            studio_for(self.game.wording, self.options)
        files.check_writable(self.design_path)
        if self.force:
            return
        earlier = self._earlier_design() if self.design_path.exists() else None
        if self.options and self.pdf_path.is_file():
            from fotogen.pipeline.printing import kit_pdf

            # If this run makes the earlier design again, its PDF is known now. If not, it is refused anyway.
            expected = kit_pdf(earlier, self.options) if earlier else b"%PDF"
            if not files.existing(self.pdf_path, len(expected)) == expected:
                raise files.refusal(self.pdf_path)

    def carry_out(self) -> Report:
        """The design is written first, so that it is safe whatever becomes of its PDF."""
        generated = generate(self.game, self.layout, self.seed, self.count, self.jobs, self.budget)
        files.write(self.design_path, generated.json, force=self.force)
        if self.options:
            from fotogen.pipeline.printing import kit_pdf

            progress.step("checked; drawing the pages")
            try:
                files.write(self.pdf_path, kit_pdf(generated.design, self.options), force=self.force)
            except FotogenError as error:
                raise type(error)(f"{error} (The design is saved as {self.design_path}.)") from error
        return generated.report

    def _earlier_design(self) -> Design:
        """The design that is there already, unless it is plainly not the one that this order makes."""
        try:
            stored = load(Source.read(self.design_path), self.game.name).design
        except InputError:
            raise files.refusal(self.design_path) from None
        rules = (self.game.design_type.model_fields.keys() & self.game.layout_type.model_fields.keys()) - {
            "print"
        }
        if (
            (stored.seed, stored.generator) != (self.seed, GENERATOR)
            or self.game.count_of(stored) not in (None, self.count or Job.count)
            or any(getattr(self.layout, key) not in (None, getattr(stored, key)) for key in rules)
        ):
            raise files.refusal(self.design_path)
        return stored
