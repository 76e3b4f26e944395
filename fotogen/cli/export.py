"""fotogen export"""

from pathlib import Path
from typing import Any

import click

from fotogen.api import catalogue
from fotogen.cli import options
from fotogen.cli.terminal import note, say
from fotogen.core.words import counted


@click.command(cls=options.Command, offered=catalogue.export_options)
@click.argument("file", type=options.DESIGN)
@click.option(
    "--format", "kind", type=click.Choice(catalogue.FORMATS), help="Left out: by --out's ending, or png."
)
@click.option("--out", type=options.PATH, help="A folder for images, else a file (beside FILE).")
@options.reading
@options.allow_unplayable
@options.force
def export(file: str, kind: str | None, out: Path | None, **flags: Any) -> None:
    """Write an image of each piece, or the design as a table to edit."""
    from fotogen.api import exporting

    loaded = options.reader(flags)(file)
    kind = kind or exporting.format_for(out, "png")
    ending = f"-{flags['shop'] or kind}" if catalogue.FORMATS[kind].is_folder else f".{kind}"
    out = out or options.beside(file, ending)
    exported = exporting.export(loaded, out, format=kind, **options.given(flags))
    note(*exported.notes)
    made = sum(name.endswith(f".{kind}") for name in exported.files)
    say(
        f"Exported {counted(made, f'{kind.upper()} file')}: {out}"
        if len(exported.files) > 1
        else f"Exported: {out}"
    )
