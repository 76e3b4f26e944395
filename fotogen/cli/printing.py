"""fotogen print and fotogen calibrate"""

from pathlib import Path
from typing import Any

import click

from fotogen.cli import options
from fotogen.cli.terminal import progress, say
from fotogen.core.errors import InputError
from fotogen.core.progress import watched
from fotogen.core.words import counted

_PRINT_EXAMPLES = """\b
Examples:
  fotogen print output/aquarium-demo.json --paper letter --force
  fotogen print output/aquarium-demo.json --only boards --out boards.pdf
  fotogen print output/fishing-demo.json --copies 10 --ink bw --out pad.pdf
  fotogen print output/safari-demo.json --backs fold --card poker --out cards.pdf
"""
_CALIBRATE_EXAMPLES = """\b
Examples:
  fotogen calibrate --paper letter
  fotogen calibrate --back-offset 1.5,-0.5 --out check.pdf
"""


@click.command("print", epilog=_PRINT_EXAMPLES)
@click.argument("file", type=options.DESIGN)
@click.option("--out", type=options.PATH, help="The PDF to write (FILE's name, with .pdf).")
@options.layout
@options.game
@options.allow_unplayable
@options.force
@options.print_options()
def print_design(
    file: str,
    out: Path | None,
    layout: str | None,
    game: str | None,
    allow_unplayable: bool,
    force: bool,
    **flags: Any,
) -> None:
    """Make the PDF of a design: the whole game, at true size."""
    from fotogen.core import files
    from fotogen.pipeline.printing import kit_pdf, require_playable

    given = options.given_options(flags)
    loaded = options.load_file(file, game, layout)
    chosen = options.options_for(loaded, given)
    out = out or options.beside(file, ".pdf")
    options.refuse_overwriting(file, out)
    report = loaded.check()
    if not allow_unplayable:
        require_playable(report, loaded.source.name)
    with watched(progress):
        files.write(out, kit_pdf(loaded.design, chosen), force=force)
    if report.findings:
        progress(
            f"Note: the design is {report.verdict}; "
            f"`fotogen validate` has {counted(len(report.findings), 'finding')}."
        )
    say(f"Print: {out}")


@click.command(epilog=_CALIBRATE_EXAMPLES)
@click.option(
    "--out",
    type=options.PATH,
    default="output/calibration.pdf",
    help="The PDF to write (output/calibration.pdf).",
)
@options.force
@options.print_options("paper", "margin", "backs", "back-offset")
def calibrate(out: Path, force: bool, **flags: Any) -> None:
    """Print a sheet that shows your printer's --back-offset."""
    from fotogen.core import files
    from fotogen.pipeline.printing import calibration_pdf

    given = options.given_options(flags)
    if given.backs in ("fold", "none"):
        raise InputError(f"--backs {given.backs} does not apply: only two-sided printing can drift")
    files.write(out, calibration_pdf(given), force=force)
    say(f"Print: {out}")
