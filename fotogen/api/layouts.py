"""Layouts: from a file, a dict, or the name of a built-in one; and the other files to copy out and edit."""

import os
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from fotogen import games
from fotogen.api.arguments import FilePath
from fotogen.core import files
from fotogen.core.documents import Layout, json_text
from fotogen.core.errors import InputError
from fotogen.core.messages import for_terminal, say
from fotogen.core.options import as_path
from fotogen.core.schema import KeyPath, dotted, parse
from fotogen.core.words import quoted, suggestion
from fotogen.reading.source import Source
from fotogen.reading.structured import Document, looks_like_json, read_toml

LayoutLike = FilePath | Mapping[str, Any] | Layout

_PACKAGE = Path(__file__).parents[1]
_DESIGN_ENDINGS = (".json", ".csv", ".tsv", ".txt", ".xlsx", ".ods")


def built_in() -> dict[str, Path]:
    """By name. A wheel carries them in the package; a checkout has them beside it."""
    folder = _PACKAGE / "layouts" if (_PACKAGE / "layouts").is_dir() else _PACKAGE.parent / "layouts"
    return {path.stem: path for path in sorted(folder.glob("*.toml"), key=lambda path: path.stem)}


def summary(path: Path) -> str:
    """A built-in layout's first comment."""
    return path.read_text("utf-8").partition("\n")[0].lstrip("# ")


def find(name: FilePath, game: str | None = None) -> Path:
    """A file wins over a built-in layout. A built-in one's name may leave out the game."""
    path = Path(name)
    if path.suffix or len(path.parts) > 1 or os.path.isfile(path):  # noqa: PTH113 (never raises)
        return path
    known = built_in()
    if matches := [each for each in known if name in (each, each.partition("-")[2])]:
        return known[next((each for each in matches if each.startswith(game or "")), matches[0])]
    advice = suggestion(str(name), known)
    raise InputError(f"{quoted(name)} is neither a file nor a built-in layout; {advice}")


def copy_wording(game: str, language: str, path: Path, force: bool) -> None:
    from fotogen.drawing.wording import Wording

    files.write(path, Wording(games.get(game).wording, language).as_toml().encode(), force=force)


def copy(source: Path, path: Path, force: bool) -> None:
    files.write(path, files.read_bytes(source), force=force)


def json_schema(game: str, kind: str) -> str:
    model = games.get(game).design_type if kind == "design" else games.get(game).layout_type
    return json_text({"$schema": "https://json-schema.org/draft/2020-12/schema", **model.model_json_schema()})


def layout_or_default(given: LayoutLike | None, game: str) -> Layout:
    """A layout that names no game is taken to be for `game`."""
    layout_type: type[Layout] = games.get(game).layout_type
    if isinstance(given, layout_type):
        return given
    given = given or {}
    if isinstance(given, Mapping | Layout):
        data, folder = dict(given), Path()
        locate: Callable[[KeyPath], str] = _in_a_dict
    else:
        path = find(given, game)
        document = _read(path)
        data, locate, folder = document.data, document.locate, path.parent
    if (stated := data.get("game", game)) != game:
        cause = suggestion(str(stated), games.NAMES)
        if isinstance(stated, str) and stated in games.NAMES:
            cause = say("this layout is for {stated}, not {game}", stated=stated, game=game)
        raise InputError.saying("{place}: {cause}", place=locate(("game",)), cause=cause)
    if isinstance(own := data.get("print"), dict) and "words" in own:
        from fotogen.themes.word_lists import kept_text

        data = {**data, "print": own | {"words": kept_text(own["words"], locate(("print", "words")))}}
    layout = parse(layout_type, data, locate)
    named = layout.print.files().items()
    paths = {key: as_path(folder / value) for key, value in named if value and isinstance(value, str)}
    return layout.model_copy(update={"print": layout.print.but(**paths)})


def game_of(path: Path) -> str:
    """The game that a layout file names; or else the one that knows most of its keys."""
    data = _read(path).data
    if data.get("game") in games.NAMES:
        return str(data["game"])
    return max(games.NAMES, key=lambda name: len(data.keys() & games.get(name).layout_type.model_fields))


def _in_a_dict(path: KeyPath) -> str:
    return say("the layout: {key}", key=dotted(path)) if path else say("the layout")


def _read(path: Path) -> Document:
    source = Source.read(path)
    try:
        return read_toml(source)
    except InputError:
        if path.suffix.lower() in _DESIGN_ENDINGS or source.is_workbook or looks_like_json(source):
            fault = say("{path}: --layout takes a recipe in TOML, but this looks like a design.", path=path)
            advice = for_terminal(
                " Give a design to `validate` or `print`; "
                "`fotogen layouts copy` writes a layout to start from."
            )
            raise InputError(fault + advice) from None
        raise
