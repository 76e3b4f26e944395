"""fotogen validate"""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

import click

from fotogen.cli import options
from fotogen.cli.terminal import complain, progress, say_all, write
from fotogen.core.errors import InputError
from fotogen.core.words import counted

if TYPE_CHECKING:
    from fotogen.core.findings import Line, Report
    from fotogen.pipeline.loading import Loaded

_PICTURES = (".png", ".svg", ".pdf")
_EXAMPLES = """\b
Examples:
  fotogen validate my-board.txt --picture findings.png
  fotogen validate --json --strict output/*.json
  fotogen validate lakes.xlsx --layout fishing-short
"""


@click.command(epilog=_EXAMPLES)
@click.argument("files", metavar="FILE...", nargs=-1, required=True, type=options.DESIGN)
@click.option("--json", "as_json", is_flag=True, help="One JSON object a file, a line each.")
@click.option("--strict", is_flag=True, help="Also exit with 1 if a design is not fair.")
@click.option("--brief", is_flag=True, help="Only the findings and the verdict.")
@options.layout
@options.game
@click.option("--picture", type=options.PATH, help="Draw the findings as .png, .svg or .pdf.")
@options.force
def validate(
    files: tuple[str, ...],
    as_json: bool,
    strict: bool,
    brief: bool,
    layout: str | None,
    game: str | None,
    picture: Path | None,
    force: bool,
) -> int:
    """Check that designs are playable and fair.

    FILE is JSON, text, CSV, TSV or .xlsx; - is standard input.
    """
    if picture and picture.suffix.lower() not in _PICTURES:
        raise InputError(f"--picture: expected a name that ends in .png, .svg or .pdf, found {picture}")
    if picture and len(files) > 1:
        raise InputError("--picture draws one file; give only one")
    status = 0
    for file in files:
        try:
            loaded = options.load_file(file, game, layout, quietly=True)
        except InputError as error:
            complain(error)
            if as_json:
                write(_unreadable(file, error))
            status = 2
            continue
        report = loaded.check()
        if as_json:
            write(json.dumps({"file": file, **report.as_dict()}) + "\n")
        else:
            say_all(_lines(loaded.source.name, report, brief))
        if picture:
            options.refuse_overwriting(file, picture)
            _draw(loaded, picture, force)
        status = max(status, int(not (report.fair if strict else report.playable)))
    return status


def _unreadable(file: str, error: InputError) -> str:
    from fotogen.core.findings import Finding

    finding = Finding("error", "unreadable", file, str(error)).as_dict()
    return json.dumps({"file": file, "playable": False, "fair": False, "findings": [finding]}) + "\n"


def _lines(name: str, report: "Report", brief: bool) -> "Iterator[Line]":
    from fotogen.core.findings import Span

    yield [Span(f"{name} ({report.game})", bold=True)]
    yield from report.assumed
    if not brief:
        yield from report.details()
    yield ""
    for finding in report.findings:
        colour = "red" if finding.severity == "error" else "yellow"
        yield [
            Span(f"{finding.severity}: ", colour, bold=True),
            Span(finding.where, bold=True),
            Span(f": {finding.message}"),
        ]
    errors = sum(finding.severity == "error" for finding in report.findings)
    tally = f" ({counted(errors, 'error')}, {counted(len(report.findings) - errors, 'warning')})"
    colour = "green" if report.fair else "yellow" if report.playable else "red"
    yield [
        Span(f"{name} is {report.verdict}", colour, bold=True),
        Span(f"{tally if report.findings else ''}."),
    ]


def _draw(loaded: "Loaded", path: Path, force: bool) -> None:
    from fotogen.core import files
    from fotogen.pipeline.exporting import findings_picture

    files.write(
        path, findings_picture(loaded.design, loaded.layout.print, path.suffix.lower()[1:]), force=force
    )
    progress(f"Picture: {path}")
