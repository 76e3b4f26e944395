"""Finding the theme that an option names."""

from collections.abc import Callable
from contextlib import suppress
from functools import cache, partial
from importlib import import_module
from pathlib import Path

from fotogen.core.errors import InputError
from fotogen.core.words import listed, quoted, suggestion
from fotogen.drawing.scene import Node, Symbol
from fotogen.reading.source import Source
from fotogen.themes import BUILT_IN
from fotogen.themes.options import Files
from fotogen.themes.settings import FILE, ThemeFile
from fotogen.themes.theme import Likeness, Theme
from fotogen.themes.words import SETS


def load(theme: str | Files, lift: bool = False, has_words: bool = False) -> Theme:
    """A built-in name wins over a folder of that name, which `./farm` still reaches.

    Beside words, a folder needs no creatures.
    """
    if isinstance(theme, str) and theme in BUILT_IN:
        return built_in(theme)
    # Only a user's pictures need numpy and the decoders.
    from fotogen.themes.folder import Folder

    folder = Folder.at(_folder_named(theme)) if isinstance(theme, str) else Folder.of(theme)
    return folder.theme(lift, has_words)


def _folder_named(name: str) -> Path:
    with suppress(OSError, ValueError):
        if (path := Path(name)).is_dir():
            return path
        if path.exists():
            raise InputError(f"--theme: {name} is a file; name the folder that holds the pictures")
    if name in SETS:
        raise InputError(f"--theme: {name} is a set of words; give --words {name}")
    hint = suggestion(name, BUILT_IN)
    hint = hint if hint.endswith("?") else f"the built-in ones are {listed(BUILT_IN)}"
    raise InputError(f"--theme: {quoted(name, 200)} is neither a folder nor a built-in theme; {hint}")


@cache
def built_in(name: str) -> Theme:
    """Its package has a theme.toml like any other, and functions in the place of picture files."""
    package = import_module(f"fotogen.themes.{name}")
    likenesses = {each: partial(_drawn, each, draw) for each, draw in package.CREATURES.items()}
    file = ThemeFile(Source.read(Path(__file__).parent / name / FILE, "utf-8"))
    return file.theme(name, likenesses, package.backdrop)


@cache
def _drawn(name: str, draw: Callable[[], Node]) -> Likeness:
    return Likeness(Symbol(name, draw()))
