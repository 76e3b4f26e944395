"""What an editor needs to know about a design, as JSON can hold it."""

from dataclasses import asdict
from typing import Any

from fotogen import games
from fotogen.api.designs import DesignLike, read
from fotogen.api.exporting import given_options
from fotogen.api.layouts import LayoutLike, layout_or_default
from fotogen.api.themes import cast_layout
from fotogen.core.documents import OPEN
from fotogen.core.errors import InputError
from fotogen.core.findings import Report
from fotogen.games.editing import Editable, Editor


def blank(game: str, layout: LayoutLike | None = None) -> dict[str, Any]:
    """A sketch to start from."""
    recipe = layout_or_default(layout, game)
    remembered = recipe.print.without_files().given()
    return read(_editor(game).blank(recipe) | {"print": remembered}).design.as_dict()


def inspect(design: DesignLike, item: int = 0, detail: str = "") -> dict[str, Any]:
    """The check, with the tallies of one item, and the hints for the tally that has this `detail`."""
    loaded = read(design)
    editor, report, checked = _editor(loaded.game.name), loaded.check(), loaded.design
    faces = editor.faces(checked)
    item = min(item, len(faces) - 1)
    return {
        **verdict(report),
        "open": OPEN,
        "brushes": list(map(asdict, editor.brushes(checked))),
        "faces": list(map(asdict, faces)),
        "templates": list(map(asdict, editor.templates(checked))),
        "tallies": [
            {"heading": heading, "tallies": list(map(asdict, tallies))}
            for heading, tallies in editor.tallies(checked, report, item).items()
        ],
        "hints": list(map(asdict, editor.hints(checked, item, detail))),
        "comparisons": list(map(asdict, editor.comparisons(checked, report))),
    }


def verdict(report: Report) -> dict[str, Any]:
    return {
        "verdict": report.verdict,
        "playable": report.playable,
        "fair": report.fair,
        "compared": report.compared,
        "loosened": list(report.loosened),
        "open_cells": report.open_cells,
        "findings": [
            each.as_dict() | {"indices": each.indices, "detail": each.detail} for each in report.findings
        ],
        "assumed": list(report.assumed),
        "remarks": list(report.remarks),
        "guarantees": list(report.guarantees) if report.fair else [],
    }


def art(design: DesignLike, **options: object) -> dict[str, Any]:
    """Images, as data addresses, in the look that the print `options` give the kit."""
    from fotogen.exporters.html import image_address
    from fotogen.exporters.kits import context_for

    loaded = read(design)
    chosen = loaded.design.print.overridden_by(given_options(type(loaded.design.print), options))
    drawn = _editor(loaded.game.name).art(loaded.design, context_for(loaded.game.wording, chosen))
    return {
        "figures": {token: image_address(drawing) for token, drawing in drawn.figures.items()},
        "backdrops": {
            key: {
                "image": image_address(each.drawing),
                "size": [each.drawing.width, each.drawing.height],
                "area": each.area,
            }
            for key, each in drawn.backdrops.items()
        },
        "empty": drawn.empty,
    }


def cover(game: str, layout: LayoutLike | None = None, **options: object) -> dict[str, Any]:
    """The image of a piece such as the layout gives, made without a search, and notes on its look."""
    from fotogen.drawing.scene import WHITE, Drawing, Shape, group
    from fotogen.exporters.html import image_address
    from fotogen.exporters.kits import kit_of
    from fotogen.exporters.request import Request

    editor, recipe = _editor(game), layout_or_default(layout, game)
    given = given_options(type(recipe.print), {**options, "only": [editor.cover], "players": 1})
    chosen = recipe.print.overridden_by(given)
    recipe, notes = cast_layout(games.get(game), recipe, chosen)
    components, _ = kit_of(Request(games.get(game), editor.sample(recipe), "svg", chosen, notes=notes))
    piece = components[0].pieces[0]
    paper = Shape(piece.outline, WHITE)
    return {
        "image": image_address(Drawing(piece.width, piece.height, group(paper, piece.front.draw()))),
        "notes": notes,
    }


def _editor(name: str) -> Editor[Any, Any]:
    if not isinstance(game := games.get(name), Editable):
        raise InputError(f"{name} has no editor")
    return game.editor
