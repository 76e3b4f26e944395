"""Options that several commands share."""

import os
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click

from fotogen import games
from fotogen.cli.terminal import progress
from fotogen.core.errors import InputError
from fotogen.core.words import quoted

if TYPE_CHECKING:
    from fotogen.core.print_options import PrintOptions
    from fotogen.pipeline.loading import Loaded

CommandT = TypeVar("CommandT", bound=Callable[..., Any])

# Our own checks give better messages than click's.
PATH = click.Path(path_type=Path, readable=False)
DESIGN = click.Path(allow_dash=True, readable=False)


def _layout_names(context: click.Context, option: click.Parameter, start: str) -> list[Any]:
    from click.shell_completion import CompletionItem

    from fotogen.pipeline.layouts import built_in

    return [name for name in built_in() if name.startswith(start)] or [CompletionItem(start, type="file")]


layout = click.option(
    "--layout", metavar="FILE", shell_complete=_layout_names, help="A TOML layout, or a built-in one's name."
)
game = click.option("--game", type=click.Choice(games.NAMES), help="The game, if the file leaves doubt.")
force = click.option("--force", is_flag=True, help="Replace files that have other content.")
allow_unplayable = click.option(
    "--allow-unplayable", is_flag=True, help="Go on even if the design is not playable."
)

_PRINT_OPTIONS: dict[str, tuple[str, dict[str, Any]]] = {
    "paper": ("a4 (default), letter, legal, a3, a5, or WIDTHxHEIGHT in mm.", {"metavar": "SIZE"}),
    "margin": ("Keep this far from the paper's edge (6.35).", {"type": float, "metavar": "MM"}),
    "backs": (
        "Two-sided with that flip (long-edge), folded over, or no backs.",
        {"type": click.Choice(["long-edge", "short-edge", "fold", "none"])},
    ),
    "back-offset": ("Move backs right and down; see `fotogen calibrate`.", {"metavar": "X,Y"}),
    "gap": ("Space between cards (0).", {"type": float, "metavar": "MM"}),
    "bleed": ("Colour beyond the cut line (0).", {"type": float, "metavar": "MM"}),
    "marks/--no-marks": ("Print cut marks (yes).", {}),
    "ink": (
        "Full colour (default), low ink, or black and white.",
        {"type": click.Choice(["colour", "low", "bw"])},
    ),
    "only": ("Only these components, such as boards,cameras.", {"multiple": True, "metavar": "NAMES"}),
    "extra": ("Further copies of a component, such as cameras=1.", {"multiple": True, "metavar": "NAME=N"}),
    "copies": ("Print each playing piece N times: for fishing, a pad.", {"type": int, "metavar": "N"}),
    "title": ("Your own title for the game.", {}),
    "font": ("A TrueType font for other scripts.", {"type": click.Path(readable=False), "metavar": "FILE"}),
    "wording": (
        "A translation; see `fotogen layouts wording`.",
        {"type": click.Path(readable=False), "metavar": "FILE"},
    ),
    "players": ("Aquarium, fishing: print for this many players.", {"type": int, "metavar": "N"}),
    "cell": ("Aquarium: the size of a cell (24).", {"type": float, "metavar": "MM"}),
    "same-lake/--no-same-lake": ("Fishing: everyone gets the first lake.", {}),
    "guide/--no-guide": ("Fishing: add score charts and a best-play guide.", {}),
    "card": ("Safari: standard (60x84), poker, trading, bridge, mini, or WIDTHxHEIGHT.", {"metavar": "SIZE"}),
}


def print_options(*names: str) -> Callable[[CommandT], CommandT]:
    """Adds these print flags, or all. They have no defaults here, so that a layout's values count."""

    def add(command: CommandT) -> CommandT:
        for name, (text, settings) in reversed(_PRINT_OPTIONS.items()):
            if not names or name.partition("/")[0] in names:
                command = click.option(f"--{name}", default=None, help=text, **settings)(command)
        return command

    return add


def given_options(flags: Mapping[str, Any]) -> "PrintOptions":
    from fotogen.core.print_options import PrintOptions, flag
    from fotogen.core.schema import parse

    given = {key: value for key, value in flags.items() if value not in (None, ())}
    items = {
        key: [item.strip() for text in given.get(key, ()) for item in text.split(",")]
        for key in ("only", "extra")
    }
    if "only" in given:
        given["only"] = items["only"]
    if "extra" in given:
        given["extra"] = dict(map(_extra, items["extra"]))
    if "back_offset" in given:
        given["back_offset"] = _offset(given["back_offset"])
    if "back_offset" in given and given.get("backs") in ("fold", "none"):
        raise InputError(f"--back-offset does not apply with --backs {given['backs']}")
    return parse(PrintOptions, given, lambda path: flag(str(path[0])))


def options_for(loaded: "Loaded", given: "PrintOptions") -> "PrintOptions":
    """Flags win over the layout, and the layout over what the design remembers."""
    from fotogen.core.print_options import flag
    from fotogen.pipeline.layouts import refuse_foreign_options

    refuse_foreign_options(loaded.game.name, given.model_fields_set, flag)
    return loaded.design.print.overridden_by(loaded.layout.print).overridden_by(given)


def load_file(
    file: str, game_name: str | None, layout_name: str | None, *, quietly: bool = False
) -> "Loaded":
    from fotogen.pipeline.loading import load
    from fotogen.reading.source import Source

    loaded = load(Source.read(file), game_name, layout_name)
    for note in () if quietly else loaded.notes:
        progress(f"Note: {note}")
    return loaded


def beside(file: str, ending: str) -> Path:
    """The default name for what is made from a file."""
    if file == "-":
        raise InputError("the design comes from standard input, so name the result with --out")
    return Path(file).with_name(Path(file).stem + ending)


def refuse_overwriting(file: str, out: Path) -> None:
    if os.path.exists(out) and os.path.exists(file) and out.samefile(file):  # noqa: PTH110 (never raises)
        raise InputError(f"{out} is the design itself, which is left alone; choose another name")


def _extra(text: str) -> tuple[str, int]:
    name, equals, number = text.partition("=")
    try:
        return name.strip(), int(number) if equals else 1
    except ValueError:
        raise InputError(f"--extra: expected NAME=NUMBER, such as cameras=1, found {quoted(text)}") from None


def _offset(text: str) -> list[float]:
    try:
        right, down = map(float, text.split(","))
    except ValueError:
        raise InputError(
            f"--back-offset: expected two numbers in mm, such as 1.5,-0.5, found {quoted(text)}"
        ) from None
    return [right, down]
