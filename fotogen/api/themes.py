"""Themes: which there are, a starter for one's own, and a layout with a theme's creatures."""

from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from fotogen.core import files
from fotogen.core.documents import Layout
from fotogen.core.errors import InputError
from fotogen.core.messages import for_terminal, say
from fotogen.core.print_options import PrintOptions
from fotogen.core.words import listed, quoted, suggestion
from fotogen.games.base import AnyGame, Themed
from fotogen.themes import BUILT_IN
from fotogen.themes.options import Files, ThemeOptions
from fotogen.themes.words import SETS, entries_in, lists_in, weekly_lists

if TYPE_CHECKING:
    from fotogen.themes.theme import Theme

_PREVIEW = 40


class Preview(NamedTuple):
    name: str
    label: str
    svg: bytes


def built_in_themes() -> dict[str, list[str]]:
    """Each one's creatures, in the order in which they are taken."""
    return {name: creatures_of(name) for name in BUILT_IN}


def word_sets() -> dict[str, list[str]]:
    """Each one's entries, in the order in which they are taken."""
    return {name: [entry.text for entry in entries_in(name)] for name in SETS}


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


def with_theme_words(options: PrintOptions) -> PrintOptions:
    """A design forgets a theme's folder, but can remember the words that it gives."""
    if not options.given().get("theme"):
        return options
    from fotogen.themes.casting import words_of

    words = words_of(options)
    return options.but(words=words) if words else options


def cast_layout(game: AnyGame, layout: Layout, options: PrintOptions) -> tuple[Layout, list[str]]:
    """The layout with creatures of the options' theme, if they name one; and a note that says which."""
    if not (
        isinstance(game, Themed) and isinstance(options, ThemeOptions) and (options.theme or options.words)
    ):
        return layout, []
    from fotogen.themes.casting import creatures_for, theme_of

    theme, own = theme_of(options), list(game.creatures_in(layout))
    if words := theme.words or options.words:
        return _with_words(game, layout, words, theme, options.is_term), []
    names = creatures_for(theme, own)
    count, has = len(names), len(theme.creatures)
    share = say("all {has}", has=has) if count == has else say("{count} of {total}", count=count, total=has)
    taken = listed(names, most=30)
    note = say("Taken from the theme {theme}: {names} ({share}).", theme=theme.name, names=taken, share=share)
    return layout if names == own else game.recast(layout, names), [note]


def _with_words(game: Themed[Any, Any], layout: Layout, words: str, theme: "Theme", is_term: bool) -> Layout:
    """The usual game takes the size of a list. Any other layout, and any of our sets, leaves it as it is.

    So does a term that has more words than any game, since those are spread over its weeks.
    """
    from fotogen.themes.casting import pictures_for, too_few_words, words_place
    from fotogen.themes.catalogue import built_in

    entries, sizes = entries_in(words), game.cast_sizes(layout)
    for name, picture in pictures_for(chain(*lists_in(words).values()), theme).items():
        if not picture:
            known = {each.name: None for one in (theme, *map(built_in, BUILT_IN)) for each in one.creatures}
            fault = say("{place}: there is no picture {name}", place=words_place(theme), name=quoted(name))
            hint = for_terminal(" (your own come with --theme FOLDER)")
            raise InputError(fault + hint + "; " + suggestion(name, known))
    is_spread = is_term and len(entries) > sizes[-1] and len(weekly_lists(words)) == 1
    wanted = len(game.creatures_in(layout)) if words in SETS or is_spread else sizes[-1]
    if len(entries) < (needed := wanted if words in SETS else sizes[0]):
        raise too_few_words(len(entries), needed, say("this layout"), theme)
    recast: Layout = game.recast(layout, [entry.name for entry in entries[:wanted]])
    return recast
