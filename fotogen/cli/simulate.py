"""fotogen simulate"""

import json

import click

from fotogen.cli import options
from fotogen.cli.terminal import say_all, write
from fotogen.core import limits
from fotogen.core.errors import InputError

_EXAMPLES = """\b
Examples:
  fotogen simulate output/safari-demo.json
  fotogen simulate output/safari-demo.json --players 3 --games 5000 --seconds-per-turn 12
"""


@click.command(epilog=_EXAMPLES)
@click.argument("file", type=options.DESIGN)
@click.option(
    "--players", type=click.IntRange(2, limits.PLAYERS), help="Bots at the table (the deck's number)."
)
@click.option(
    "--games", type=click.IntRange(1, limits.SIMULATED_GAMES), default=1000, help="Games to play (1000)."
)
@click.option("--seed", default="simulation", help="Any text. The same seed gives the same games.")
@click.option("--seconds-per-turn", type=float, help="Also give minutes, assuming this pace.")
@click.option("--json", "as_json", is_flag=True, help="The figures as one JSON object.")
@options.layout
@options.game
def simulate(
    file: str,
    players: int | None,
    games: int,
    seed: str,
    seconds_per_turn: float | None,
    as_json: bool,
    layout: str | None,
    game: str | None,
) -> None:
    """Let bots play a safari deck: game length, seats' chances, easy and hard cards."""
    from fotogen.core.seeds import Seed

    if seconds_per_turn is not None and not 0 < seconds_per_turn <= 3600:
        raise InputError(
            f"--seconds-per-turn: expected more than 0 and at most 3600, found {seconds_per_turn}"
        )
    loaded = options.load_file(file, game, layout)
    result = loaded.game.simulate(loaded.design, players, games, Seed((seed,)), seconds_per_turn)
    if as_json:
        write(json.dumps(result.figures) + "\n")
    else:
        say_all(result.lines)
