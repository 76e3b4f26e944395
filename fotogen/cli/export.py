"""fotogen export"""

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from fotogen.cli import options
from fotogen.cli.terminal import say
from fotogen.core.errors import InputError
from fotogen.core.words import counted

if TYPE_CHECKING:
    from fotogen.core.print_options import PrintOptions
    from fotogen.pipeline.loading import Loaded

_IMAGES = ("svg", "png")
_DATA = ("csv", "tsv", "txt", "xlsx", "json")
_EXAMPLES = """\b
Examples:
  fotogen export output/aquarium-demo.json --format svg
  fotogen export output/aquarium-demo.json --format png --dpi 150 --only boards
  fotogen export output/safari-demo.json --shop game-crafter
  fotogen export output/fishing-demo.json --format csv
"""


@click.command(epilog=_EXAMPLES)
@click.argument("file", type=options.DESIGN)
@click.option(
    "--format", "kind", type=click.Choice(_IMAGES + _DATA), help="Left out: by --out's ending, or png."
)
@click.option("--out", type=options.PATH, help="A folder for images, else a file (beside FILE).")
@click.option("--dpi", type=click.IntRange(30, 2400), help="For PNG (300).")
@click.option(
    "--shop",
    type=click.Choice(["game-crafter", "makeplayingcards"]),
    help="Poker cards with that shop's bleed.",
)
@options.layout
@options.game
@options.allow_unplayable
@options.force
@options.print_options("bleed", "ink", "only", "title", "font", "wording", "players", "cell", "guide", "card")
def export(
    file: str,
    kind: str | None,
    out: Path | None,
    dpi: int | None,
    shop: str | None,
    layout: str | None,
    game: str | None,
    allow_unplayable: bool,
    force: bool,
    **flags: Any,
) -> None:
    """Write an image of each piece, or the design as a table to edit."""
    from fotogen.core import files

    ending = out.suffix.lower()[1:] if out else ""
    kind = kind or (ending if ending in _DATA else "png")
    if kind in _IMAGES and ending in (*_IMAGES, "pdf"):
        raise InputError(
            f"--out {out}: images go into a folder, one for each piece; `fotogen print` makes the PDF"
        )
    given = options.given_options(flags)
    _refuse_misfits(kind, shop, dpi, given)
    loaded = options.load_file(file, game, layout)
    if kind in _DATA:
        out = out or options.beside(file, f".{kind}")
        options.refuse_overwriting(file, out)
        files.write(out, _data(loaded, kind), force=force)
        say(f"Exported: {out}")
        return

    from fotogen.pipeline import exporting
    from fotogen.pipeline.printing import require_playable

    if not allow_unplayable:
        require_playable(loaded.check(), loaded.source.name)
    out = out or options.beside(file, f"-{shop or kind}")
    chosen = options.options_for(loaded, given)
    if shop:
        drawings = exporting.shop_drawings(loaded.design, chosen, exporting.SHOPS[shop])
    else:
        drawings = exporting.piece_drawings(loaded.design, chosen)
    images = {
        out / f"{name}.{kind}": exporting.image(each, kind, dpi or exporting.SHOP_DPI, chosen)
        for name, each in drawings
    }
    files.write_all(images, force=force)
    say(f"Exported {counted(len(images), f'{kind.upper()} file')}: {out}")


def _refuse_misfits(kind: str, shop: str | None, dpi: int | None, given: "PrintOptions") -> None:
    from fotogen.core.print_options import flag

    named = set(given.model_fields_set) | {key for key, value in (("dpi", dpi), ("shop", shop)) if value}
    misfits = named if kind in _DATA else named & {"dpi", "shop"} if kind == "svg" else set()
    if misfits:
        raise InputError(f"{flag(min(misfits))} does not apply to --format {kind}")
    if shop and (fixed := named & {"dpi", "bleed", "card"}):
        raise InputError(f"{flag(min(fixed))} does not apply with --shop, which sets the size, bleed and dpi")


def _data(loaded: "Loaded", kind: str) -> bytes:
    from fotogen.reading.writing import table_bytes

    if kind == "json":
        return loaded.design.to_json().encode()
    return table_bytes(loaded.game.table_rows(loaded.design), kind, loaded.game.cell_fills)
