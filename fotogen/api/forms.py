"""The games, layouts and formats as a graphical front end offers them. All is derived from their models."""

import tomllib
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter

from fotogen import games
from fotogen.api import applying, layouts
from fotogen.core import limits
from fotogen.core.option_models import OptionsTable
from fotogen.core.options import Option, Options
from fotogen.core.print_options import CARDS, LANGUAGES, OF_ONE_LIST, PAPERS, PrintOptions
from fotogen.exporters import FORMATS, ExportOptions
from fotogen.games import base
from fotogen.games.editing import Editable, OnScreen
from fotogen.themes.limits import PICTURE_BYTES
from fotogen.themes.words import names_a_file as names_a_file

_CAPABILITIES = {
    "scan": base.Scannable,
    "count": base.Competing,
    "finish": base.Finishing,
    "mend": base.Mending,
    "simulate": base.Playing,
    "edit": Editable,
    "play": OnScreen,
}
# Options that take other text as well.
_NAMED_SIZES = {"paper": PAPERS, "card": CARDS}
# Any other file has a design's limit.
MOST_BYTES = {"font": limits.FONT_BYTES, "theme": PICTURE_BYTES, "picture": PICTURE_BYTES}


def described() -> dict[str, Any]:
    return {
        "games": {name: _game(name) for name in games.NAMES},
        "formats": {name: {"options": kind.own_options} for name, kind in FORMATS.items()},
        "export": _schema(ExportOptions),
    }


def print_options_of(game: str) -> type[PrintOptions]:
    kind: type[PrintOptions] = games.options_of(game).PRINT
    return kind


def unused(game: str, options: Mapping[str, object]) -> list[str]:
    """Those that have no meaning beside the others. A list and pictures may be uploads, so theirs stay."""
    kind = print_options_of(game)
    misfits = applying.misfits(kind().overridden_by(applying.parsed(kind, options)))
    return sorted(misfits.keys() & options.keys() - {"keep_names", "lift", *OF_ONE_LIST})


def upload_kind(option: Option) -> str | None:
    """Whether it names a "file" or a "folder"."""
    if not option.flag.names_a_file:
        return None
    return "folder" if "FOLDER" in (option.flag.metavar or "") else "file"


def setting_names(game: str) -> set[str]:
    """The options of exports and of play-tests."""
    return {*ExportOptions.declared, *getattr(games.options_of(game), "PLAY", Options).declared}


def layout_data(layout: Path | Mapping[str, Any], game: str) -> dict[str, Any]:
    """What a layout states, once it is known to be sound."""
    stated = layouts.layout_or_default(layout, game).model_dump(exclude_unset=True, exclude_none=True)
    return {"game": game, **stated}


def built_in_name(game: str, layout: Mapping[str, Any]) -> str | None:
    return next((name for name, each in _built_in(game).items() if each["data"] == layout), None)


def _built_in(game: str) -> dict[str, dict[str, Any]]:
    """The default first."""
    paths = sorted(layouts.built_in().items(), key=lambda pair: pair[0] != f"{game}-default")
    return {
        name: {"summary": layouts.summary(path), "data": tomllib.loads(path.read_text("utf-8"))}
        for name, path in paths
        if name.startswith(f"{game}-")
    }


def _game(name: str) -> dict[str, Any]:
    game, printing = games.get(name), _schema(print_options_of(name))
    printing["properties"]["kit"]["enum"] = list(print_options_of(name).KITS)
    printing["properties"]["language"]["labels"] = LANGUAGES
    _offer_choices(game, printing["properties"])
    can = {what: isinstance(game, kind) for what, kind in _CAPABILITIES.items()}
    return {
        "can": can | {what: getattr(game, f"offers_{what}", False) for what in ("fairest", "twins")},
        "items": game.content_key,
        "noun": game.editor.noun if isinstance(game, Editable) else None,
        "formats": [each for each in FORMATS if each != "html" or can["play"]],
        "layouts": _built_in(name),
        "layout": game.layout_type.model_json_schema(),
        # What a factory makes is in no schema.
        "defaults": game.layout_type().model_dump(exclude_none=True),
        "design": game.design_type.model_json_schema(),
        "print": printing,
        "play": _schema(games.options_of(name).PLAY) if can["simulate"] else None,
    }


def _offer_choices(game: base.AnyGame, fields: dict[str, Any]) -> None:
    """Components are chosen by the names that the kit prints, in the page's language."""
    from fotogen.drawing.wording import Wording

    wordings = {language: Wording(game.wording, language) for language in LANGUAGES}
    names = wordings["en"].keys_under("components")
    parts = {name: {code: words(f"components.{name}") for code, words in wordings.items()} for name in names}
    fields["only"]["parts"] = fields["extra"]["parts"] = parts
    fields["level"]["examples"] = ["easy", "medium", "hard"]
    if "camera" in fields:
        fields["camera"]["examples"] = ["small", "large"]


def _schema(kind: type[Options]) -> dict[str, Any]:
    schema = TypeAdapter(OptionsTable[kind]).json_schema()  # type: ignore[misc, valid-type]
    for key, option in kind.declared.items():
        field = schema["properties"][key]
        if upload := upload_kind(option):
            field["upload"] = upload
        if option.flag.metavar == "MM":
            field["unit"] = "mm"
        if names := _NAMED_SIZES.get(key, option.flag.built_in):
            field["examples"] = list(names)
    return schema
