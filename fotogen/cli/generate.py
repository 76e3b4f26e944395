"""fotogen generate"""

import os
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from fotogen import games
from fotogen.cli import options
from fotogen.cli.terminal import progress, say
from fotogen.core.errors import InputError
from fotogen.core.progress import watched

if TYPE_CHECKING:
    from fotogen.pipeline.orders import Order

_EXAMPLES = """\b
Examples:
  fotogen generate aquarium --seed demo
  fotogen generate aquarium --layout toddler --players 2 --paper letter
  fotogen generate fishing --count 32
  fotogen generate all --ink low --out games
"""


@click.command(epilog=_EXAMPLES)
@click.argument("game", type=click.Choice([*games.NAMES, "all"]))
@click.option("--seed", help="Any text. The same seed gives the same game.")
@click.option("--count", type=int, metavar="N", help="Two-sided boards, or sheets (4).")
@options.layout
@click.option("--out", type=options.PATH, default="output", metavar="DIR", help="Where to write (output).")
@click.option("--no-pdf", is_flag=True, help="Write only the design.")
@click.option("--jobs", type=int, metavar="N", help="Processes to use (all cores). The result is the same.")
@click.option("--budget", type=float, default=1, metavar="FACTOR", help="Search this many times as long.")
@options.force
@options.print_options()
def generate(
    game: str,
    seed: str | None,
    count: int | None,
    layout: str | None,
    out: Path,
    no_pdf: bool,
    jobs: int | None,
    budget: float,
    force: bool,
    **flags: Any,
) -> None:
    """Make a fair game: its design as JSON, and a PDF to print."""
    from fotogen.core.print_options import flag
    from fotogen.core.seeds import pick_seed
    from fotogen.pipeline.layouts import foreign_options, layout_or_default, refuse_foreign_options
    from fotogen.pipeline.orders import Order

    given = options.given_options(flags)
    if no_pdf and given.model_fields_set:
        raise InputError(f"{flag(min(given.model_fields_set))} does not apply with --no-pdf")
    if game == "all" and layout:
        raise InputError("--layout does not apply to 'all': a layout is for one game")
    if game != "all":
        refuse_foreign_options(game, given.model_fields_set, flag)
    elif given.only or given.extra or given.wording:
        raise InputError("--only, --extra and --wording do not apply to 'all': they name parts of one game")
    picked = seed is None
    seed = pick_seed() if seed is None else seed

    orders = []
    for chosen in map(games.get, games.NAMES if game == "all" else [game]):
        recipe = layout_or_default(layout, chosen.name)
        own = given.without(foreign_options(chosen.name, given.model_fields_set))
        order = Order(
            chosen,
            recipe,
            seed,
            count if chosen.takes_count or game != "all" else None,
            _cores() if jobs is None else jobs,
            budget,
            out,
            None if no_pdf else recipe.print.overridden_by(own),
            force,
        )
        order.check()
        orders.append(order)
    if picked:
        progress(f"Picked the seed {seed}; --seed {seed} makes the same game again.")
    for order in orders:
        _carry_out(order)


def _carry_out(order: "Order") -> None:
    from fotogen.core.findings import Span

    name = order.game.name
    with watched(lambda message: progress(f"{name}: {message}")):
        report = order.carry_out()
    say(
        [Span(f"{name.title()}, seed {order.seed}: ", bold=True), Span(report.verdict, "green", bold=True)],
        *(f"  - {guarantee}" for guarantee in report.guarantees),
        f"  Design: {order.design_path}",
        *([f"  Print:  {order.pdf_path}"] if order.options else []),
    )


def _cores() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min(cores, 32)
