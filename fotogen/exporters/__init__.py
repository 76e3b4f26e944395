"""The registry of export formats. A new one is a module with a `write(request)`, and one line here."""

import re
from typing import Annotated, Literal, NamedTuple

from annotated_types import Interval

from fotogen.core.messages import say
from fotogen.core.options import Flag, Options, Scope
from fotogen.core.words import quoted

NO_DIE_LINE = "none"
# The spot colour of the lines to fold along.
CREASE = "Crease"
# PDF gives these inks a meaning of their own.
_RESERVED_INKS = ("all", "cyan", "magenta", "yellow", "black")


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
    # Where nearly all do: the others.
    not_print: tuple[str, ...] = ()

    @property
    def is_on_paper(self) -> bool:
        return Scope.PAPER in self.scopes

    def takes(self, key: str, scope: Scope) -> bool:
        """Whether this print option applies."""
        if not self.scopes:
            return key == "keep_names"
        return scope in self.scopes and key in (self.only_print or (key,)) and key not in self.not_print


_ON_PAPER = (Scope.PIECES, Scope.PAPER)
_NOT_FOR_TTS = ("bleed", "kit", "weeks", "week", "top_step", "for_", "cover")
_OF_A_LOOK = ("title", "language", "font", "wording", "theme", "lift", "words", "cast")

# What --format chooses from.
FORMATS = {
    "pdf": Format("pdf", _ON_PAPER),
    "svg": Format("images", (Scope.PIECES,), is_folder=True),
    "png": Format("images", (Scope.PIECES,), ("dpi", "shop"), is_folder=True),
    "press": Format("press", (Scope.PIECES,), ("die_line",), is_folder=True),
    "tts": Format("tts", (Scope.PIECES,), ("dpi", "base_url"), is_folder=True, not_print=_NOT_FOR_TTS),
    "html": Format("html", (Scope.PIECES,), only_print=(*_OF_A_LOOK, "ages", "speeds", "level", "camera")),
    "csv": Format("tables"),
    "tsv": Format("tables"),
    "txt": Format("tables"),
    "xlsx": Format("tables"),
    "json": Format("design"),
}
# What a file name's ending means.
ENDINGS = FORMATS | {"svg": Format("overview", _ON_PAPER), "png": Format("overview", _ON_PAPER, ("dpi",))}


def _web_folder(address: str) -> str:
    if not re.fullmatch(r"https?://[^\s/?#]+(/[^\s?#]*)?", address) or not address.isprintable():
        message = say(
            "{address} is not a folder's web address; expected one such as https://example.org/game/, "
            "with no space, ? or #",
            address=quoted(address),
        )
        raise ValueError(message)
    return address.removesuffix("/") + "/"


def _ink_name(name: str) -> str:
    ink = quoted(name)
    if name.lower() in _RESERVED_INKS:
        fault = say("{name} would print, since it names a press's own ink; choose another name", name=ink)
        raise ValueError(fault)
    if not re.fullmatch(r"\w([\w .-]{0,29}\w)?", name, re.ASCII):
        fault = say("{name}: expected up to 31 of A-Z, a-z, 0-9, and inner spaces, dots or dashes", name=ink)
        raise ValueError(fault)
    return NO_DIE_LINE if name.lower() == NO_DIE_LINE else name


class ExportOptions(Options):
    dpi: Annotated[
        int | None, Interval(ge=30, le=2400), Flag("For png (300) and tts (200).", "N", Scope.OTHER)
    ] = None
    shop: Annotated[
        Literal["game-crafter", "makeplayingcards"] | None,
        Flag("Poker cards with that shop's bleed.", scope=Scope.OTHER),
    ] = None
    die_line: Annotated[
        str,
        Flag(
            f"For press: the die line's spot colour, or '{NO_DIE_LINE}'.",
            "NAME",
            Scope.OTHER,
            check=_ink_name,
        ),
    ] = "CutContour"
    base_url: Annotated[
        str | None,
        Flag("For tts: the web folder that will hold the images.", "URL", Scope.OTHER, check=_web_folder),
    ] = None
