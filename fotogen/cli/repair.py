"""fotogen repair"""

from pathlib import Path

import click

from fotogen.cli import options
from fotogen.cli.terminal import progress, say, write
from fotogen.core.errors import InputError
from fotogen.core.progress import watched

_EXAMPLES = """\b
Examples:
  fotogen repair my-board.xlsx
  fotogen repair my-board.txt --lock C4 --lock A1:B3 --seconds 60
"""


@click.command(epilog=_EXAMPLES)
@click.argument("file", type=options.DESIGN)
@click.option("--out", type=options.PATH, help="The file to write (NAME-repaired.EXT); - is standard output.")
@click.option(
    "--lock", "locks", multiple=True, metavar="CELLS", help="Keep these: C4, A1:B3, or 2/C4 on board 2."
)
@click.option(
    "--seconds", "--budget", type=float, default=20, help="How long to look for a smaller repair (20)."
)
@options.layout
@options.game
@options.force
def repair(
    file: str,
    out: Path | None,
    locks: tuple[str, ...],
    seconds: float,
    layout: str | None,
    game: str | None,
    force: bool,
) -> None:
    """Make aquarium boards playable by changing as few cells as possible."""
    from fotogen.core import files
    from fotogen.pipeline.repairing import mend

    if not 0 < seconds <= 86_400:
        raise InputError(f"--seconds: expected more than 0 and at most 86400, found {seconds}")
    loaded = options.load_file(file, game, layout)
    out = out or (Path("-") if file == "-" else options.beside(file, f"-repaired{Path(file).suffix}"))
    piped = str(out) == "-"
    if not piped:
        options.refuse_overwriting(file, out)
        if file != "-" and out.suffix and _special_ending(out) != _special_ending(Path(file)):
            raise InputError(f"--out {out}: a repair keeps the input's format; `fotogen export` converts it")
        files.check_writable(out)
    with watched(progress):
        mended = mend(loaded, locks, seconds, layout)
    if piped:
        progress("\n".join(mended.lines))
        write(mended.data)
    elif mended.data == loaded.source.data:
        say(*mended.lines)
    else:
        say(*mended.lines)
        files.write(out, mended.data, force=force)
        say(f"Repaired: {out}")


def _special_ending(path: Path) -> str | None:
    return path.suffix.lower() if path.suffix.lower() in (".json", ".xlsx") else None
