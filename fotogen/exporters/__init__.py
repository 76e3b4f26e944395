"""The registry of export formats. A new one is a module with a `write(request)`, and one line here."""

from typing import Annotated, Literal, NamedTuple

from annotated_types import Interval

from fotogen.core.options import Flag, Options, Scope


class Format(NamedTuple):
    module: str
    # The print options that apply. With none, it holds the design itself, which need not be playable.
    scopes: tuple[Scope, ...] = ()
    # Those of the ExportOptions that apply.
    own_options: tuple[str, ...] = ()
    # Whether it is a folder of files.
    is_folder: bool = False
    # Where only some options of its scopes apply: those.
    only_print: tuple[str, ...] = ()


_ON_PAPER = (Scope.PIECES, Scope.PAPER)

# What --format chooses from.
FORMATS = {
    "pdf": Format("pdf", _ON_PAPER),
    "svg": Format("images", (Scope.PIECES,), is_folder=True),
    "png": Format("images", (Scope.PIECES,), ("dpi", "shop"), is_folder=True),
    "html": Format(
        "html", (Scope.PIECES,), only_print=("title", "language", "font", "wording", "theme", "lift")
    ),
    "csv": Format("tables"),
    "tsv": Format("tables"),
    "txt": Format("tables"),
    "xlsx": Format("tables"),
    "json": Format("design"),
}
# What a file name's ending means.
ENDINGS = FORMATS | {"svg": Format("overview", _ON_PAPER), "png": Format("overview", _ON_PAPER, ("dpi",))}


class ExportOptions(Options):
    dpi: Annotated[int | None, Interval(ge=30, le=2400), Flag("For PNG (300).", "N", Scope.OTHER)] = None
    shop: Annotated[
        Literal["game-crafter", "makeplayingcards"] | None,
        Flag("Poker cards with that shop's bleed.", scope=Scope.OTHER),
    ] = None
