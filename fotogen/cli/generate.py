"""fotogen generate"""

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from fotogen.api import catalogue
from fotogen.cli import options
from fotogen.cli.terminal import progress, say

if TYPE_CHECKING:
    from fotogen.api.orders import Order


@click.command(
    cls=options.Command, offered=catalogue.print_options, examples=["generate all --ink low --out games"]
)
@click.argument("game", type=options.GameName("all"))
@click.option("--seed", help="Any text. The same seed gives the same game.")
@click.option(
    "--count", type=int, metavar="N", help="For so many players, where each has their own piece (4)."
)
@options.layout
@click.option("--out", type=options.PATH, default="output", metavar="DIR", help="Where to write (output).")
@click.option("--no-pdf", is_flag=True, help="Write only the design.")
@click.option("--jobs", type=int, metavar="N", help="Processes to use (all cores). The result is the same.")
@click.option("--budget", type=float, default=1, metavar="FACTOR", help="Search this many times as long.")
@click.option("--fairest", is_flag=True, help="If no fair design is found, write the one that came nearest.")
@options.force
def generate(game: str, out: Path, no_pdf: bool, **flags: Any) -> None:
    """Make a fair game: its design as JSON, and a PDF to print."""
    from fotogen.api.orders import orders_for

    search = {
        key: flags.pop(key) for key in ("seed", "count", "layout", "jobs", "budget", "fairest", "force")
    }
    orders = orders_for(game, out, pdf=not no_pdf, options=options.given(flags), **search)
    if search["seed"] is None:
        seed = orders[0].task.seed
        progress(f"Picked the seed {seed}; --seed {seed} makes the same game again.")
    for order in orders:
        _carry_out(order)


def _carry_out(order: "Order") -> None:
    from fotogen.core.findings import Span
    from fotogen.core.progress import watched

    name = order.task.game.name
    with watched(lambda message: progress(f"{name}: {message}")):
        made = order.carry_out()
    verdict = Span(made.report.verdict, "green" if made.report.fair else "yellow", bold=True)
    say(
        [Span(f"{name.title()}, seed {order.task.seed}: ", bold=True), verdict],
        *(f"  - {claim}" for claim in made.claims),
        *([Span("  warning: ", "yellow", bold=True), Span(warning)] for warning in made.warnings),
        *(f"  Note: {each}" for each in made.notes),
        f"  Design: {order.design_path}",
        *([f"  Print:  {order.pdf_path}"] if order.pdf_path else []),
    )
