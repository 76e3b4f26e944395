"""fotogen repair"""

from pathlib import Path
from typing import Any

import click

from fotogen.cli import options
from fotogen.cli.terminal import progress, say, write


@click.command(cls=options.Command)
@click.argument("file", type=options.DESIGN)
@click.option("--fair", is_flag=True, help="Make it fair, not only playable.")
@click.option("--out", type=options.PATH, help="The file to write (NAME-repaired.EXT); - is standard output.")
@click.option(
    "--lock", multiple=True, metavar="CELLS", help="Keep these: C4, A1:B3, 2/C4 on grid 2, or items 1-5."
)
@click.option(
    "--seconds", "--budget", type=float, default=20, help="How long to look for a smaller repair (20)."
)
@click.option("--picture", type=options.PATH, help="Draw before and after as .png, .svg or .pdf.")
@options.reading
@options.theme_shown
@options.force
def repair(file: str, out: Path | None, **flags: Any) -> int:
    """Make a design playable, or fair, by changing as little as possible."""
    from fotogen.api import repairing

    loaded = options.reader(flags)(file)
    ending = ".json" if loaded.scan else Path(file).suffix
    out = out or (Path("-") if file == "-" else options.beside(file, f"-repaired{ending}"))
    piped = str(out) == "-"
    repaired = repairing.repair(loaded, path=None if piped else out, progress=progress, **flags)
    if piped:
        progress("\n".join(repaired.lines))
        write(repaired.data)
    else:
        say(*repaired.lines, *([f"Repaired: {out}"] if repaired.changes else []))
    if flags["picture"] and repaired.changes:
        progress(f"Picture: {flags['picture']}")
    return int(bool(repaired.unmended))
