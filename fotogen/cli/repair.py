"""fotogen repair"""

from pathlib import Path
from typing import Any

import click

from fotogen.cli import options
from fotogen.cli.terminal import progress, say, write


@click.command(cls=options.Command)
@click.argument("file", type=options.DESIGN)
@click.option("--out", type=options.PATH, help="The file to write (NAME-repaired.EXT); - is standard output.")
@click.option(
    "--lock", multiple=True, metavar="CELLS", help="Keep these: C4, A1:B3, or 2/C4 on the second grid."
)
@click.option(
    "--seconds", "--budget", type=float, default=20, help="How long to look for a smaller repair (20)."
)
@options.reading
@options.force
def repair(file: str, out: Path | None, **flags: Any) -> int:
    """Make a design playable by changing as little as possible."""
    from fotogen.api import repairing

    loaded = options.reader(flags)(file)
    out = out or (Path("-") if file == "-" else options.beside(file, f"-repaired{Path(file).suffix}"))
    piped = str(out) == "-"
    repaired = repairing.repair(loaded, path=None if piped else out, progress=progress, **flags)
    if piped:
        progress("\n".join(repaired.lines))
        write(repaired.data)
    else:
        say(*repaired.lines, *([f"Repaired: {out}"] if repaired.changes else []))
    return int(bool(repaired.unmended))
