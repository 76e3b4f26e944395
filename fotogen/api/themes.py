"""Themes: which there are, a starter for one's own, and a layout with a theme's creatures."""

from pathlib import Path
from typing import NamedTuple

from fotogen.core import files
from fotogen.core.documents import Layout
from fotogen.core.errors import InputError
from fotogen.core.messages import say
from fotogen.core.print_options import PrintOptions
from fotogen.core.words import listed
from fotogen.games.base import AnyGame, Themed
from fotogen.themes import BUILT_IN
from fotogen.themes.options import Files, ThemeOptions

_PREVIEW = 40


class Preview(NamedTuple):
    name: str
    label: str
    svg: bytes


def built_in_themes() -> dict[str, list[str]]:
    """Each one's creatures, in the order in which they are taken."""
    return {name: creatures_of(name) for name in BUILT_IN}


def creatures_of(theme: str | Files) -> list[str]:
    from fotogen.themes.catalogue import load

    return [creature.name for creature in load(theme).creatures]


def preview(theme: str | Files, lift: bool = False, language: str = "en") -> list[Preview]:
    """Every creature as it is cropped, on a transparent square."""
    from fotogen.drawing.scene import Drawing, place
    from fotogen.drawing.svg import to_svg
    from fotogen.themes.catalogue import load
    from fotogen.themes.theme import in_language

    previews = []
    for each in load(theme, lift).creatures:
        art = place(each.likeness().centred(_PREVIEW, _PREVIEW), _PREVIEW / 2, _PREVIEW / 2)
        svg = to_svg(Drawing(_PREVIEW, _PREVIEW, art), transparent=True)
        previews.append(Preview(each.name, in_language(each.label, language) or each.name, svg))
    return previews


def write_starter(folder: Path, force: bool = False) -> Path:
    """A theme.toml with an entry for each picture of the folder, which is made if need be."""
    from fotogen.themes.folder import Folder
    from fotogen.themes.settings import FILE

    if folder.is_file():
        raise InputError(f"{folder} is a file; name the folder that holds the pictures")
    pictures = Folder.at(folder) if folder.is_dir() else Folder.of({})
    files.write(folder / FILE, pictures.starter().encode(), force=force)
    return folder / FILE


def cast_layout(game: AnyGame, layout: Layout, options: PrintOptions) -> tuple[Layout, list[str]]:
    """The layout with creatures of the options' theme, if they name one; and a note that says which."""
    if not (isinstance(game, Themed) and isinstance(options, ThemeOptions) and options.theme):
        return layout, []
    from fotogen.themes.casting import creatures_for
    from fotogen.themes.catalogue import load

    theme, own = load(options.theme), list(game.creatures_in(layout))
    names = creatures_for(theme, own)
    has = len(theme.creatures)
    share = (
        say("all {has}", has=has)
        if len(names) == has
        else say("{count} of {total}", count=len(names), total=has)
    )
    note = say(
        "Taken from the theme {theme}: {names} ({share}).",
        theme=theme.name,
        names=listed(names, most=30),
        share=share,
    )
    return layout if names == own else game.recast(layout, names), [note]
