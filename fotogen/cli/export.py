"""fotogen export"""

from collections import Counter
from pathlib import Path
from typing import Any

import click

from fotogen.api import catalogue
from fotogen.cli import options
from fotogen.cli.terminal import note, say
from fotogen.core.words import counted, listed


@click.command(cls=options.Command, offered=catalogue.export_options, grouped=True)
@click.argument("file", type=options.DESIGN)
@click.option(
    "--format", "kind", type=click.Choice(catalogue.FORMATS), help="Left out: by --out's ending, or png."
)
@click.option(
    "--out", type=options.PATH, help="A folder for png, svg, press and tts, else a file (beside FILE)."
)
@options.reading
@options.allow_unplayable
@options.force
def export(file: str, kind: str | None, out: Path | None, **flags: Any) -> None:
    """Write images, a print shop's PDFs, a game to play on a screen, or a table to edit."""
    from fotogen.api import exporting

    loaded = options.reader(flags)(file)
    kind = kind or exporting.format_for(out, "png")
    ending = f"-{flags['shop'] or kind}" if catalogue.FORMATS[kind].is_folder else f".{kind}"
    out = out or options.beside(file, ending)
    exported = exporting.export(loaded, out, format=kind, **options.given(flags))
    note(*exported.notes)
    kinds = Counter(Path(name).suffix[1:].upper() for name in exported.files if name != exporting.MANIFEST)
    made = listed(counted(count, f"{each} file") for each, count in kinds.items())
    say(f"Exported {made}: {out}" if len(exported.files) > 1 else f"Exported: {out}")
