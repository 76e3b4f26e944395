"""fotogen compare"""

import json
import sys
from pathlib import Path

import click

from fotogen.cli import options
from fotogen.cli.terminal import progress, say
from fotogen.core.errors import InputError


@click.command(cls=options.Command)
@click.argument("game", type=options.GameName())
@click.argument("sources", metavar="[LAYOUT|DESIGN]...", nargs=-1, type=click.Path(readable=False))
@click.option(
    "--vary", multiple=True, metavar="KEY=A,B", help="A layout key's values. Several give every combination."
)
@click.option("--seeds", type=int, default=3, metavar="N", help="Make each variant so many times (3).")
@click.option("--jobs", type=int, metavar="N", help="Cores to use (all). The result is the same.")
@click.option("--budget", type=float, metavar="FACTOR", help="Search as long as `generate` with this (0.15).")
@click.option("--json", "as_json", is_flag=True, help="One JSON object a variant, a line each.")
@click.option("--picture", type=options.PATH, help="Plot each measure as .png, .svg or .pdf.")
@click.option("--out", type=options.PATH, help="Write the table as .csv; with --pick, a layout.")
@click.option("--pick", type=int, metavar="N", help="Only write row N's layout to --out.")
@options.force
def compare(
    game: str,
    sources: tuple[str, ...],
    vary: tuple[str, ...],
    seeds: int,
    jobs: int | None,
    budget: float | None,
    as_json: bool,
    picture: Path | None,
    out: Path | None,
    pick: int | None,
    force: bool,
) -> None:
    """Which rules make the better game? Make and play-test variants, a row each."""
    from fotogen.api import comparing, orders, variants
    from fotogen.core.progress import watched

    chosen = variants.variants_of(game, sources, variants.parsed(vary))
    if pick is not None:
        if not (out and out.suffix.lower() == ".toml") or as_json or picture:
            raise InputError(
                "--pick writes just a layout: give it --out FILE.toml, and no --json or --picture"
            )
        comparing.write_layout(chosen, pick, out, force)
        say(f"Layout: {out}")
        return
    comparing.check_outputs(out, picture, sources, force)
    columns = comparing.columns_for([each.name for each in chosen], [game])
    rows: list[comparing.Row] = []
    jobs = orders.usual_jobs() if jobs is None else jobs
    budget = comparing.USUAL_BUDGET if budget is None else budget
    found = comparing.rows(chosen, seeds, jobs, budget)
    if not as_json:
        say(columns.heading())
    # On a terminal, the rows of the table are the progress.
    with watched(progress if as_json or not sys.stdout.isatty() else None):
        for index, row in enumerate(found):
            # A row is written as it comes, so that Ctrl-C keeps it.
            rows.append(row)
            if out:
                comparing.write_table(rows, out)
            say(*[json.dumps(row.as_dict())] if as_json else columns.lines(index, row))
    if not as_json:
        say(*columns.legend())
    if picture:
        comparing.write_picture(rows, picture)
