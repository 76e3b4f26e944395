"""fotogen simulate"""

import json
from pathlib import Path
from typing import Any

import click

from fotogen.api import catalogue
from fotogen.cli import options
from fotogen.cli.terminal import progress, say_all, write


@click.command(cls=options.Command, offered=catalogue.play_options, examples=["simulate old.json new.json"])
@click.argument("files", metavar="FILE...", nargs=-1, required=True, type=options.DESIGN)
@click.option("--games", type=int, default=1000, metavar="N", help="Games to play (1000).")
@click.option("--seed", default="simulation", help="Any text. The same seed gives the same games.")
@click.option("--json", "as_json", is_flag=True, help="One JSON object a file, a line each.")
@click.option("--picture", type=options.PATH, help="Plot the shares and lengths as .png, .svg or .pdf.")
@options.reading
@options.force
def simulate(files: tuple[str, ...], as_json: bool, picture: Path | None, force: bool, **flags: Any) -> None:
    """Let bots play designs: how long a game is, and each seat's chances."""
    from fotogen.api import pictures, simulating

    designs = list(map(options.reader(flags), files))
    if picture:
        pictures.check_output(picture, *designs)
    results = [(each.source.name, simulating.simulate(each, **options.given(flags))) for each in designs]
    if as_json:
        write("".join(json.dumps(result.as_dict()) + "\n" for _, result in results))
    elif len(results) == 1:
        say_all(results[0][1].lines())
    else:
        from fotogen.api.comparing import side_by_side

        say_all(
            side_by_side(
                [(each, played) for each, (_, played) in zip(designs, results, strict=True)], flags["seed"]
            )
        )
    if picture:
        simulating.draw(results, picture, force)
        progress(f"Picture: {picture}")
