"""fotogen simulate"""

import json
from typing import Any

import click

from fotogen.api import catalogue
from fotogen.cli import options
from fotogen.cli.terminal import say_all, write


@click.command(cls=options.Command, offered=catalogue.play_options)
@click.argument("file", type=options.DESIGN)
@click.option("--games", type=int, default=1000, metavar="N", help="Games to play (1000).")
@click.option("--seed", default="simulation", help="Any text. The same seed gives the same games.")
@click.option("--json", "as_json", is_flag=True, help="The figures as one JSON object.")
@options.reading
def simulate(file: str, as_json: bool, **flags: Any) -> None:
    """Let bots play a design: how long a game is, and each seat's chances."""
    from fotogen.api import simulating

    loaded = options.reader(flags)(file)
    result = simulating.simulate(loaded, **options.given(flags))
    if as_json:
        write(json.dumps(result.as_dict()) + "\n")
    else:
        say_all(result.lines())
