"""fotogen print and fotogen calibrate"""

from pathlib import Path
from typing import Any

import click

from fotogen.api import catalogue
from fotogen.cli import options
from fotogen.cli.terminal import note, say

_CALIBRATION = "output/calibration.pdf"


@click.command(
    "print",
    cls=options.Command,
    offered=catalogue.print_options,
    first=options.EVERYDAY,
    examples=["print design.json --paper letter --force"],
)
@click.argument("file", type=options.DESIGN)
@click.option("--out", type=options.PATH, help="The PDF to write (FILE's name, with .pdf).")
@options.reading
@options.allow_unplayable
@options.force
def print_design(file: str, out: Path | None, **flags: Any) -> None:
    """Make the PDF of a design: the whole game, at true size."""
    from fotogen.api.exporting import export, format_for

    loaded = options.reader(flags)(file)
    out = out or options.beside(file, ".pdf")
    exported = export(loaded, out, format=format_for(out, "pdf"), **options.given(flags))
    note(*exported.notes)
    say(*([str(exported.cost)] if exported.cost else []), f"Print: {out}")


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
