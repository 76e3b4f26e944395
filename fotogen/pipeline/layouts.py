"""Layouts, from a file or by the name of a built-in one."""

import os
from collections.abc import Callable, Iterable
from pathlib import Path

from fotogen import games
from fotogen.core.documents import Layout
from fotogen.core.errors import InputError
from fotogen.core.print_options import FILE_OPTIONS, GAME_OPTIONS
from fotogen.core.schema import parse
from fotogen.core.words import quoted, suggestion
from fotogen.reading.source import Source
from fotogen.reading.structured import read_toml

_PACKAGE = Path(__file__).parents[1]


def built_in() -> dict[str, Path]:
    """By name. A wheel carries them in the package; a checkout has them beside it."""
    folder = _PACKAGE / "layouts" if (_PACKAGE / "layouts").is_dir() else _PACKAGE.parent / "layouts"
    return {path.stem: path for path in sorted(folder.glob("*.toml"), key=lambda path: path.stem)}


def summary(path: Path) -> str:
    """A built-in layout's first comment."""
    return path.read_text("utf-8").partition("\n")[0].lstrip("# ")


def find(name: str | Path, game: str | None = None) -> Path:
    """A file wins over a built-in layout. A built-in one's name may leave out the game."""
    path = Path(name)
    if path.suffix or len(path.parts) > 1 or os.path.isfile(path):  # noqa: PTH113 (never raises)
        return path
    known = built_in()
    if matches := [each for each in known if name in (each, each.partition("-")[2])]:
        return known[next((each for each in matches if each.startswith(game or "")), matches[0])]
    raise InputError(
        f"{quoted(name)} is neither a file nor a built-in layout; {suggestion(str(name), list(known))}"
    )


def load_layout(name: str | Path, game: str | None = None) -> Layout:
    """A layout that names no game is taken to be for `game`."""
    path = find(name, game)
    document = read_toml(Source.read(path))
    stated = document.data.get("game", game)
    if stated not in games.NAMES:
        raise InputError(f"{document.locate(('game',))}: {suggestion(str(stated), games.NAMES)}")
    if game and stated != game:
        raise InputError(f"{document.locate(('game',))}: this layout is for {stated}, not {game}")
    options = document.data.get("print")
    for key in FILE_OPTIONS:
        if isinstance(options, dict) and isinstance(options.get(key), str):
            options[key] = str(path.parent / options[key])
    layout: Layout = parse(games.get(stated).layout_type, document.data, document.locate)
    refuse_foreign_options(stated, layout.print.model_fields_set, lambda key: document.locate(("print", key)))
    return layout


def layout_or_default(name: str | Path | None, game: str) -> Layout:
    layout: Layout = load_layout(name, game) if name else games.get(game).layout_type()
    return layout


def foreign_options(game: str, keys: Iterable[str]) -> list[str]:
    """Those of the print options that belong to other games."""
    return sorted(GAME_OPTIONS.intersection(keys) - games.get(game).own_print_options)


def refuse_foreign_options(game: str, keys: Iterable[str], place: Callable[[str], str]) -> None:
    for key in foreign_options(game, keys):
        raise InputError(f"{place(key)}: this option does not apply to {game}")
