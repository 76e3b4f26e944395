"""fotogen generate"""

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from fotogen.api import catalogue
from fotogen.cli import options, summaries
from fotogen.cli.terminal import progress, say
from fotogen.core.errors import InputError

if TYPE_CHECKING:
    from fotogen.api.orders import Order


@click.command(
    cls=options.Command,
    offered=catalogue.print_options,
    grouped=True,
    examples=["generate all --ink low --out games"],
)
@click.argument("game", type=options.GameName("all"))
@click.option("--seed", help="Any text. The same seed gives the same game.")
@click.option(
    "--count", type=int, metavar="N", help="So many different boards or lakes (one a player, or 4)."
)
@options.layout
@click.option(
    "--from", "sketch", type=options.DESIGN, help="A design to start from, with ? for what is open."
)
@options.encoding
@options.size
@options.corners
@click.option("--out", type=options.PATH, default="output", metavar="DIR", help="Where to write (output).")
@click.option("--no-pdf", is_flag=True, help="Write only the design.")
@click.option("--jobs", type=int, metavar="N", help="Cores to use (all). The result is the same.")
@click.option("--budget", type=float, default=1, metavar="FACTOR", help="Search this many times as long.")
@click.option("--fairest", is_flag=True, help="If no fair design is found, write the one that came nearest.")
@click.option(
    "--twins/--no-twins",
    default=None,
    help="One board in other colours at each table (for a class list or the easy kit).",
)
@options.as_json
@options.force
def generate(
    game: str,
    seed: str | None,
    sketch: str | None,
    encoding: str | None,
    jobs: int | None,
    out: Path,
    no_pdf: bool,
    as_json: bool,
    force: bool,
    **flags: Any,
) -> None:
    """Make a fair game: its design as JSON, and a PDF to print."""
    from fotogen.api import designs, orders
    from fotogen.api.generating import GenerateArguments
    from fotogen.core.seeds import pick_seed

    search = {key: flags.pop(key) for key in ("count", "layout", "budget", "fairest", "twins")}
    if encoding and not (sketch or flags["names"] or search["layout"]):
        raise InputError("--encoding does not apply without --from or --names")
    encoding = options.share_encoding(encoding, sketch, flags)
    how = {"game": None if game == orders.ALL else game, "layout": search["layout"], "encoding": encoding}
    framing = {key: flags.pop(key) for key in ("size", "corners")}
    if sketch:
        how |= framing | {"theme": options.theme_in(sketch, flags)}
    elif options.given(framing):
        raise InputError(
            "--size and --corners do not apply without --from; a --layout sets the size of new boards"
        )
    arguments = GenerateArguments(
        seed=pick_seed() if seed is None else seed,
        sketch=designs.read(options.source(sketch), **how) if sketch else None,
        jobs=orders.usual_jobs() if jobs is None else jobs,
        options=options.given(flags),
        **search,
    )
    ordered = orders.orders_for(game, arguments, out, pdf=not no_pdf, force=force)
    if seed is None:
        progress(f"Picked the seed {arguments.seed}; --seed {arguments.seed} makes the same game again.")
    for order in ordered:
        _carry_out(order, as_json)


def _carry_out(order: "Order", as_json: bool) -> None:
    from fotogen.core.progress import watched

    name = order.task.game.name
    with watched(lambda message: progress(f"{name}: {message}")):
        made = order.carry_out()
    if as_json:
        summaries.write_json(made.summary, made.paths)
        return
    labels = {"design": "Design:", "class": "Class: ", "pdf": "Print: ", "new": "New:   "}
    files = [f"{label} {made.paths[kind]}" for kind, label in labels.items() if made.paths[kind]]
    files += [str(made.cost)] if made.cost else []
    say(
        *summaries.lines(f"{name.title()}, seed {order.task.seed}", made.summary, files, is_new=True),
        *(f"  Note: {each}" for each in made.summary.request.notes),
    )
