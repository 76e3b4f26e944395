"""fotogen print, fotogen calibrate and fotogen blank"""

from pathlib import Path
from typing import Any

import click

from fotogen.api import catalogue
from fotogen.cli import options, summaries
from fotogen.cli.terminal import note, say
from fotogen.core.errors import InputError

_CALIBRATION, _BLANK = "output/calibration.pdf", "output/blank.pdf"


@click.command(
    "print",
    cls=options.Command,
    offered=catalogue.print_options,
    grouped=True,
    examples=["print design.json --paper letter --force"],
)
@click.argument("file", type=options.DESIGN)
@click.option("--out", type=options.PATH, help="The PDF to write (FILE's name, with .pdf).")
@options.reading
@options.allow_unplayable
@options.as_json
@options.force
def print_design(file: str, out: Path | None, as_json: bool, **flags: Any) -> None:
    """Make the PDF of a design: the whole game, at true size."""
    from fotogen.api.exporting import export, format_for

    loaded = options.reader(flags)(file)
    out = out or options.beside(file, ".pdf")
    kind = format_for(out, "pdf")
    if as_json and kind != "pdf":
        raise InputError(f"--json does not apply to --out {out}: it speaks of a PDF's pages")
    exported = export(loaded, out, format=kind, **options.given(flags))
    summary, beside = exported.summary, loaded.design.class_file
    if summary and as_json:
        summaries.write_json(
            summary, {"design": file, "pdf": out, "class": beside.name if beside else None, "new": None}
        )
        return
    files = [f"Print: {out}", str(exported.cost)]
    say(*summaries.lines(loaded.game.name.title(), summary, files, is_new=False) if summary else files[:1])
    note(*(summary.request.notes if summary else exported.notes))


@click.command(
    cls=options.Command,
    offered=catalogue.calibration_options,
    examples=["calibrate --paper letter", "calibrate --back-offset 1.5,-0.5 --out check.pdf"],
)
@click.option("--out", type=options.PATH, default=_CALIBRATION, help=f"The PDF to write ({_CALIBRATION}).")
@options.force
def calibrate(out: Path, **flags: Any) -> None:
    """Print a sheet that shows your printer's --back-offset."""
    from fotogen.api import exporting

    exporting.calibrate(out, **options.given(flags))
    say(f"Print: {out}")


@click.command(cls=options.Command, offered=catalogue.blank_options, examples=["blank --layout toddler"])
@click.option("--out", type=options.PATH, default=_BLANK, help=f"The PDF to write ({_BLANK}).")
@options.layout
@options.force
def blank(out: Path, **flags: Any) -> None:
    """Print a board to colour in, whose photo is then a design."""
    from fotogen.api import exporting

    exporting.blank(out, **options.given(flags))
    say(f"Print: {out}")
