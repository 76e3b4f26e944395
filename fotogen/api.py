"""The public functions. Every expected failure is a FotogenError."""

from pathlib import Path

from fotogen import games
from fotogen.core import files
from fotogen.core.documents import Design
from fotogen.core.findings import Report
from fotogen.core.print_options import PrintOptions
from fotogen.core.progress import Listener, watched
from fotogen.core.schema import dotted, parse
from fotogen.core.seeds import pick_seed
from fotogen.pipeline import generating, loading
from fotogen.pipeline.layouts import layout_or_default, refuse_foreign_options
from fotogen.reading.source import Source


def generate(
    game: str,
    seed: str | None = None,
    *,
    count: int | None = None,
    layout: str | Path | None = None,
    jobs: int = 1,
    budget: float = 1,
    progress: Listener | None = None,
) -> Design:
    """A playable, fair design that the checker has passed. `layout` is a file or a built-in layout's name."""
    chosen = games.get(game)
    recipe = layout_or_default(layout, game)
    seed = pick_seed() if seed is None else seed
    with watched(progress):
        return generating.generate(chosen, recipe, seed, count, jobs, budget).design


def load(path: str | Path, *, game: str | None = None, layout: str | Path | None = None) -> Design:
    """Read JSON, text, CSV, TSV or .xlsx. What `layout` sets replaces the design's own rules."""
    return loading.load(Source.read(path), game, layout).design


def save(design: Design, path: str | Path, *, force: bool = False) -> None:
    """Write the design as JSON. A file with other content is replaced only with `force`."""
    files.write(Path(path), design.to_json().encode(), force=force)


def validate(design: Design | str | Path) -> Report:
    """Check a design, or the file at a path."""
    if isinstance(design, Design):
        return games.get(design.game).check(design)
    return loading.load(Source.read(design)).check()


def render(
    design: Design,
    path: str | Path | None = None,
    *,
    allow_unplayable: bool = False,
    force: bool = False,
    **options: object,
) -> bytes:
    """The kit as a PDF, also written to `path` if given. `options` are the keys of a layout's [print]."""
    from fotogen.pipeline.printing import kit_pdf, require_playable

    plain = {key: _plain(value) for key, value in options.items()}
    given = parse(PrintOptions, plain, dotted)
    refuse_foreign_options(design.game, given.model_fields_set, str)
    if not allow_unplayable:
        require_playable(validate(design), "the design")
    pdf = kit_pdf(design, design.print.overridden_by(given))
    if path is not None:
        files.write(Path(path), pdf, force=force)
    return pdf


def _plain(value: object) -> object:
    return str(value) if isinstance(value, Path) else list(value) if isinstance(value, tuple) else value
