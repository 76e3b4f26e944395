"""Designs from wherever a caller has them, and their verdicts."""

import json
import os
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from fotogen import games
from fotogen.api import loading, scanning
from fotogen.api.arguments import FilePath, checked
from fotogen.api.layouts import LayoutLike, layout_or_default
from fotogen.api.loading import Loaded
from fotogen.api.scanning import Corners, Size
from fotogen.core import files, limits
from fotogen.core.documents import ClassFile, Design
from fotogen.core.errors import InputError, NotPlayableError, WriteError
from fotogen.core.findings import Report
from fotogen.core.messages import for_terminal, say
from fotogen.core.options import flag
from fotogen.core.words import counted
from fotogen.games.base import Competing
from fotogen.reading.source import STANDARD_INPUT, Source

# A str is the design's own text if it has several lines or starts like JSON, and otherwise a path.
DesignLike = Design | FilePath | bytes | Mapping[str, Any] | Loaded
_IN_MEMORY = "the design"


@checked
def read(
    design: DesignLike,
    *,
    game: str | None = None,
    layout: LayoutLike | None = None,
    encoding: str | None = None,
    size: Size | None = None,
    corners: Corners | None = None,
    theme: FilePath | None = None,
) -> Loaded:
    """The design with its origin: the file's bytes, and notes on how they were understood.

    For a picture, `size` and `corners` say where the water is, and `theme` whose creatures it shows.
    """
    if game is not None:
        games.get(game)
    for_a_picture = {"size": size, "corners": corners, "theme": theme}
    aids = [flag(key) for key, value in for_a_picture.items() if value is not None]
    if isinstance(design, Loaded) and not (game or layout or encoding or aids):
        return design
    source, scan = source_of(design, encoding), design.scan if isinstance(design, Loaded) else None
    if source.is_picture:
        recipe = layout_or_default(layout, scanning.scannable(game, source.name).name)
        scan = scanning.scanned(source, recipe, scanning.framing_of(size, corners), recipe.print, theme)
        source = Source(source.name, json.dumps(scan.data).encode(), "utf-8")
    elif aids:
        raise InputError(f"{aids[0]} does not apply to {source.name}, which is no picture")
    return replace(loading.load(source, game, layout), scan=scan).with_class_file(_class_file(design))


@checked
def load(
    path: DesignLike,
    *,
    game: str | None = None,
    layout: LayoutLike | None = None,
    encoding: str | None = None,
    size: Size | None = None,
    corners: Corners | None = None,
    theme: FilePath | None = None,
) -> Design:
    """Read a design in any supported form. What `layout` sets replaces the design's own rules."""
    return read(
        path, game=game, layout=layout, encoding=encoding, size=size, corners=corners, theme=theme
    ).design


@checked
def validate(design: DesignLike) -> Report:
    return read(design).check()


def can_be_compared(game: str) -> bool:
    return isinstance(games.get(game), Competing)


@checked
def combine(designs: Sequence[DesignLike]) -> Loaded:
    """The items of several designs as one set, so that they can be checked against each other."""
    if isinstance(designs, str) or not (parts := [read(design) for design in designs]):
        raise InputError("combine(): expected a list of at least one design")
    game = parts[0].game
    if not can_be_compared(game.name):
        raise InputError(f"--together does not apply to {game.name}: each design is a whole game")
    key = game.content_key
    version = max(part.design.format_version for part in parts)
    data: dict[str, Any] = {"format_version": version, "game": game.name, key: []}
    for part in parts:
        if part.game is not game:
            raise InputError(
                f"{part.source.name} is for {part.game.name}, but the first design for {game.name}"
            )
        whole = part.design.as_dict()
        for rule in sorted((part.design.model_fields_set & whole.keys()) - {*Design.model_fields, key}):
            if data.setdefault(rule, whole[rule]) != whole[rule]:
                raise InputError(
                    f"{part.source.name}: its '{rule}' differs from an earlier design's, so they cannot be "
                    "compared; --layout can set one for all"
                )
        for number, item in enumerate(whole[key], 1):
            own = f": {item.get('name', number)}" if len(whole[key]) > 1 else ""
            name = "".join(filter(str.isprintable, part.source.name + own))
            data[key].append(item | {"name": name[-limits.NAME_LENGTH :]})
    return loading.load(Source("the set", json.dumps(data).encode(), "utf-8"))


def require_finished(loaded: Loaded) -> Report:
    if (report := loaded.check()).open_cells:
        finish = f"; `fotogen generate {loaded.game.name} --from FILE` finishes it."
        correct = "; `fotogen export FILE --format txt` writes it as text, in which to replace each ?."
        raise NotPlayableError(
            say(
                "{name} is a sketch with {cells}",
                name=loaded.source.name,
                cells=counted(report.open_cells, "open cell"),
            )
            + for_terminal(correct if loaded.scan else finish)
        )
    return report


def require_playable(loaded: Loaded, remedy: str = say("--allow-unplayable prints it anyway")) -> Report:
    report = require_finished(loaded)
    if errors := [finding for finding in report.findings if finding.severity == "error"]:
        raise NotPlayableError(
            say(
                '{name} is not playable: {errors}, such as "{where}: {message}"',
                name=loaded.source.name,
                errors=counted(len(errors), "error"),
                where=errors[0].where,
                message=errors[0].message,
            )
            + for_terminal(f" `fotogen validate` lists them all; {remedy}.")
        )
    return report


def spare_original(loaded: Loaded, path: Path) -> None:
    if files.would_replace(path, loaded.source.name):
        raise WriteError(f"{path} is the design itself, which is left alone; choose another name")


def source_of(design: DesignLike, encoding: str | None = None) -> Source:
    if isinstance(design, Loaded):
        return replace(design.source, encoding=encoding) if encoding else design.source
    if isinstance(design, bytes):
        return Source(_IN_MEMORY, design, encoding)
    if isinstance(design, Design | Mapping):
        try:
            design = json.dumps(design.as_dict() if isinstance(design, Design) else dict(design))
        except (TypeError, ValueError, RecursionError) as error:
            raise InputError(f"{_IN_MEMORY}: expected what JSON can hold, but {error}") from None
    elif not _is_text(design):
        return Source.read(design if isinstance(design, str) else Path(design), encoding)
    if encoding:
        raise InputError(f"{_IN_MEMORY} is neither a file nor bytes, so an encoding does not apply")
    return Source(_IN_MEMORY, str(design).encode(errors="surrogatepass"), "utf-8")


def _class_file(design: DesignLike) -> ClassFile | None:
    if isinstance(design, Loaded | Design):
        return (design.design if isinstance(design, Loaded) else design).class_file
    if isinstance(design, bytes | Mapping) or design == STANDARD_INPUT or _is_text(design):
        return None
    path = ClassFile.beside(Path(design))
    return ClassFile(files.read_bytes(path), str(path)) if os.path.isfile(path) else None  # noqa: PTH113 (never raises)


def _is_text(design: FilePath) -> bool:
    if not isinstance(design, str) or os.path.exists(design):  # noqa: PTH110 (never raises)
        return False
    return "\n" in design or "\r" in design or design.lstrip().startswith("{")
