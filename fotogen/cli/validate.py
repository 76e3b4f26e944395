"""fotogen validate"""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from fotogen.cli import options
from fotogen.cli.terminal import complain, progress, say, say_all, write
from fotogen.core.errors import InputError
from fotogen.core.words import counted

if TYPE_CHECKING:
    from fotogen.core.findings import Line, Report


@click.command(
    cls=options.Command,
    examples=[
        "validate --together ann.txt tom.txt",
        "validate art.pdf --against box.json",
        "validate --json --strict output/*.json",
    ],
)
@click.argument("files", metavar="FILE...", nargs=-1, required=True, type=options.DESIGN)
@click.option("--together", is_flag=True, help="Check the files as one set, against each other.")
@click.option("--json", "as_json", is_flag=True, help="One JSON object a file, a line each.")
@click.option("--strict", is_flag=True, help="Also exit with 1 if a design is not fair.")
@click.option("--brief", is_flag=True, help="Only the findings and the verdict.")
@click.option(
    "--against", type=options.DESIGN, metavar="DESIGN", help="Proof pictures of this design's boards."
)
@options.reading
@options.theme_shown
@click.option("--picture", type=options.PATH, help="Draw the findings as .png, .svg or .pdf.")
@options.force
def validate(
    files: tuple[str, ...],
    together: bool,
    as_json: bool,
    strict: bool,
    brief: bool,
    against: str | None,
    picture: Path | None,
    force: bool,
    **flags: Any,
) -> int:
    """Check that designs are playable and fair.

    FILE is JSON, text, CSV, TSV, .xlsx or .ods, or a board as PNG, JPEG or PDF; - is standard input.
    """
    from fotogen.api import designs, pictures

    if picture and pictures.kind_of(picture) and len(files) > 1 and not together:
        raise InputError("--picture draws one file; give only one, or add --together")
    if against:
        if together or strict:
            raise InputError(f"--{'together' if together else 'strict'} does not apply with --against")
        return _proof(files, against, as_json, brief, flags | {"picture": picture, "force": force})
    read, status, games = options.reader(flags, quietly=not together), 0, []
    for group in [files] if together else [(file,) for file in files]:
        try:
            loaded = designs.combine([read(file) for file in group]) if together else read(group[0])
        except InputError as error:
            complain(error)
            if as_json:
                write(_unreadable(", ".join(group), error, "playable", "fair"))
            status = 2
            continue
        report = loaded.check()
        if as_json:
            write(json.dumps({"file": ", ".join(group), **report.as_dict()}) + "\n")
        else:
            say_all(_lines(loaded.source.name, report, brief))
        if picture:
            pictures.draw_findings(loaded, picture, force)
            progress(f"Picture: {picture}")
        status = max(status, int(not report.fair if strict else report.has_errors))
        games.append(report.game)
    if len(games) > 1:
        comparable = any(games.count(game) > 1 and designs.can_be_compared(game) for game in games)
        offer = " --together checks the files of one game as one set." if comparable else ""
        (progress if as_json else say)(f"These files were not compared with each other.{offer}")
    return status


def _proof(files: tuple[str, ...], against: str, as_json: bool, brief: bool, flags: dict[str, Any]) -> int:
    from fotogen.api import designs, proofing

    design = designs.read(
        options.source(against), **{key: flags.pop(key) for key in ("layout", "game", "encoding")}
    )
    status, flags["theme"] = 0, flags.pop("shown")
    for file in files:
        try:
            proof = proofing.proof(options.source(file), design, **flags)
        except InputError as error:
            complain(error)
            write(_unreadable(file, error, "matches") * as_json)
            status = 2
            continue
        if as_json:
            write(json.dumps({"file": file, **proof.as_dict()}) + "\n")
        else:
            for board, original in zip(proof.boards, proof.originals, strict=True):
                say(
                    f"{board.name} is {original or 'unknown'}",
                    *(f"  {' '.join(row)}" for row in board.grid if not brief),
                )
            say(*proof.notes, *(f"error: {each.where}: {each.message}" for each in proof.findings))
            say(f"{file} {'matches' if proof.matches else 'does not match'} {against}.")
        status = max(status, int(not proof.matches))
    if flags["picture"] and status < 2:
        progress(f"Picture: {flags['picture']}")
    return status


def _unreadable(file: str, error: InputError, *verdicts: str) -> str:
    from fotogen.core.findings import Finding

    finding = Finding("error", "unreadable", file, str(error)).as_dict()
    return json.dumps({"file": file, **dict.fromkeys(verdicts, False), "findings": [finding]}) + "\n"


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
    yield from report.remarks
    errors = sum(finding.severity == "error" for finding in report.findings)
    tally = f" ({counted(errors, 'error')}, {counted(len(report.findings) - errors, 'warning')})"
    proviso = f" {report.proviso}" if report.fair and report.proviso else ""
    colour = "green" if report.fair else "red" if report.has_errors else "yellow"
    yield [
        Span(f"{name} is {report.verdict}{proviso}", colour, bold=True),
        Span(f"{tally if report.findings else ''}."),
    ]
