"""What an editor needs to know about a design, as JSON can hold it."""

from contextlib import suppress
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

from fotogen import games
from fotogen.api import applying, kits
from fotogen.api.designs import DesignLike, read, source_of
from fotogen.api.generating import generate
from fotogen.api.layouts import LayoutLike, game_of, layout_or_default
from fotogen.api.loading import IsLayoutError, Loaded
from fotogen.api.scanning import Corners, Size, pages_of, webp_address
from fotogen.api.themes import cast_layout
from fotogen.api.who import Who, anonymous
from fotogen.core.documents import OPEN, Design
from fotogen.core.errors import InputError, NoDesignError, NotFoundError
from fotogen.core.findings import Report
from fotogen.core.messages import say
from fotogen.core.print_options import PrintOptions
from fotogen.core.progress import Listener
from fotogen.core.seeds import Seed
from fotogen.games.editing import Editable, Editor, Locks

# For each of a remedy's sketches. One that can be finished at all nearly always is within this.
_REMEDY_BUDGET = 0.25


def blank(game: str, layout: LayoutLike | None = None) -> dict[str, Any]:
    """A sketch to start from."""
    recipe = layout_or_default(layout, game)
    remembered = recipe.print.without_files().given()
    return read(_editor(game).blank(recipe) | {"print": remembered}).design.as_dict()


def opened(path: Path, game: str | None, layout: LayoutLike | None, encoding: str | None) -> dict[str, Any]:
    """The design in a file, and notes on how it was read. A layout opens as a sketch with its rules."""
    try:
        loaded = read(path, game=game, layout=layout, encoding=encoding)
    except IsLayoutError:
        return {"design": blank(game or game_of(path), path), "notes": []}
    return {"design": loaded.design.as_dict(), "notes": loaded.notes}


def looked_at(
    path: Path, layout: LayoutLike | None, size: Size | None, corners: Corners | None
) -> dict[str, Any]:
    """A picture as it is read, or else the `fault`. Whoever gives corners has the `image` already."""
    shown = {} if corners else {"image": webp_address(next(pages_of(source_of(path))).image)}
    try:
        loaded = read(path, layout=layout, size=size, corners=corners)
    except InputError as error:
        return shown | {"fault": str(error)}
    assert loaded.scan
    first = loaded.scan.sightings[0]
    board = {"grid": first.grid, "corners": first.corners}
    # A PDF's board may be on another page than the one that is shown.
    is_shown = len(loaded.scan.sightings) == 1 and 1 not in loaded.scan.bare
    return shown | {
        "design": loaded.design.as_dict(),
        "notes": loaded.notes,
        "board": board if is_shown else None,
    }


def inspect(design: DesignLike, item: int = 0, detail: str = "", locks: Locks = ()) -> dict[str, Any]:
    """The check, with the tallies of one item, and the hints for the tally that has this `detail`."""
    loaded = read(design)
    editor, report, checked = _editor(loaded.game.name), loaded.check(), loaded.design
    faces = editor.faces(checked)
    item = min(item, len(faces) - 1)
    echoes = editor.echoes(checked, item)

    def is_free(cell: str) -> bool:
        spots = [(item, cell), *((echo.item, echo.cells[cell]) for echo in echoes)]
        return not any(index < len(locks) and name in locks[index] for index, name in spots)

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
        "hints": [asdict(hint) for hint in editor.hints(checked, item, detail) if is_free(hint.cell)],
        "echoes": list(map(asdict, echoes)),
        "comparisons": list(map(asdict, editor.comparisons(checked, report))),
        "advice": list(map(asdict, editor.advice(checked, report, item, locks))),
        "implied": editor.implied(checked),
    }


def remedied(
    design: DesignLike,
    remedy: str,
    seed: str,
    locks: Locks = (),
    progress: Listener | None = None,
) -> Design:
    """A fair design that follows a piece of the editor's advice. `locks` has each item's locked cells."""
    loaded = read(design)
    game, editor = loaded.game.name, _editor(loaded.game.name)
    for sketch in editor.sketches(loaded.design, remedy, locks, Seed((remedy, seed))):
        with suppress(NoDesignError):
            finished = generate(game, seed, sketch=sketch, budget=_REMEDY_BUDGET, progress=progress)
            if read(finished).check().fair:
                return finished
    raise NotFoundError(
        say("no fair set keeps this drawing."),
        fairness_may_help=False,
    )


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
    """Images, as data addresses, in the look that the print `options` give the kit.

    Nobody can draw without them. So if that look cannot be had, they are plain, and `fault` says why.
    """
    loaded = read(design)
    kind = type(loaded.design.print)
    try:
        return _art(loaded, applying.chosen(options, loaded.design.print))
    except InputError as error:
        return _art(loaded, kind()) | {"fault": str(error)}


def _art(loaded: Loaded, options: PrintOptions) -> dict[str, Any]:
    from fotogen.exporters.html import image_address
    from fotogen.exporters.kits import context_for

    context = context_for(loaded.game.wording, options, on_screen=True)
    drawn = _editor(loaded.game.name).art(loaded.design, context)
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
    editor, recipe = _editor(game), layout_or_default(layout, game)
    chosen = applying.chosen(options, recipe.print)
    recipe, notes = cast_layout(games.get(game), recipe, chosen)
    return {"image": _first_piece(read(editor.sample(recipe)), chosen, notes), "notes": notes}


def portrait(design: DesignLike, **options: object) -> dict[str, Any]:
    """The verdict, and the image of its first piece: None if that cannot be printed."""
    loaded, image = read(design), None
    with suppress(InputError):
        chosen = applying.chosen(options, loaded.design.print)
        image = _first_piece(loaded, chosen, [])
    return verdict(loaded.check()) | {"image": image}


def _first_piece(loaded: Loaded, options: PrintOptions, notes: list[str]) -> str:
    from fotogen.drawing.scene import WHITE, Drawing, Shape, group
    from fotogen.exporters.html import image_address
    from fotogen.exporters.kits import kit_of

    alone = options.without(["for_"]).but(only=[_editor(loaded.game.name).cover], extra={}, kit="full")
    alone = alone.without(applying.misfits(alone))
    request = kits.planned(loaded, Who(anonymous(1)), alone, "svg")
    components, _ = kit_of(replace(request, notes=notes))
    piece = components[0].pieces[0]
    return image_address(
        Drawing(piece.width, piece.height, group(Shape(piece.outline, WHITE), piece.front.draw()))
    )


def _editor(name: str) -> Editor[Any, Any]:
    if not isinstance(game := games.get(name), Editable):
        raise InputError(f"{name} has no editor")
    return game.editor
