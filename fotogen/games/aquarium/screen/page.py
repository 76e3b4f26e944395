"""What the page is told: the kit's art, and the checker's answers. The page itself knows no rule."""

import hashlib
import tomllib
from itertools import product
from pathlib import Path
from typing import Any

from fotogen.core.messages import say
from fotogen.drawing.scene import Drawing, place
from fotogen.games.aquarium.check import Measured, measure_boards
from fotogen.games.aquarium.draw import Context, parts
from fotogen.games.aquarium.draw.camera import FRAME, PLAYER_COLOURS, camera_frame
from fotogen.games.aquarium.draw.cast import Cast
from fotogen.games.aquarium.draw.editor import die_face, on_screen, tank
from fotogen.games.aquarium.draw.levels import Side, looks
from fotogen.games.aquarium.rules import WATER, Position, Window, rocks_in
from fotogen.games.aquarium.schema import AquariumDesign

_SEATS = 2
_SIZES = parts.PartSizes(36)
# Each level's. A class's boards would only make the file large.
_MOST_BOARDS = 4


def page_data(design: AquariumDesign, context: Context) -> dict[str, Any]:
    rules, look = design.rules(), looks(design)
    context = on_screen(context)
    cast = Cast(rules, context)
    levels: dict[str | None, list[Measured]] = {}
    for each in measure_boards(design):
        levels.setdefault(each.board.side, []).append(each)
    if any(len(boards) > _MOST_BOARDS for boards in levels.values()):
        context.notes.append(say("The page holds the first {most} boards of each level.", most=_MOST_BOARDS))
    words = tomllib.loads(Path(__file__).with_name("words.toml").read_text("utf-8"))[context.options.language]
    return {
        # A game that is under way is kept under this, so that it is never taken up on other boards.
        "id": hashlib.sha256(design.to_json().encode()).hexdigest()[:16],
        "words": words,
        "dice": rules.dice,
        # Which roll each throw is, by its faces in the order of the dice.
        "rolls": {"".join(faces): rules.shown_by(faces) for faces in product(*rules.dice)},
        "faces": _faces(cast, words["water"]),
        # Words may have other clues on the second and third die.
        "otherFaces": [
            _faces(cast.on_die(n), words["water"])
            for n in range(1, len(rules.dice))
            if cast.casting.has_words
        ],
        "cameras": [
            {"name": camera.name, "turns": [_turn(window, context) for window in camera.windows]}
            for camera in rules.cameras
        ],
        "levels": [
            {
                "name": level or "",
                "colour": look[level].frame,
                "boards": [
                    _board(each, Side("", each.board, look[level]), cast, context)
                    for each in levels[level][:_MOST_BOARDS]
                ],
            }
            for level in (*design.level_names(), None)
            if level in levels
        ],
        "seats": [{"colour": PLAYER_COLOURS[seat], **_ends(seat)} for seat in range(_SEATS)],
        "parts": _parts(),
    }


def _faces(cast: Cast, water: str) -> dict[str, Any]:
    names = {letter: cast.figure_label(letter) for letter in cast.rules.colours} | {WATER: water}
    return {letter: {"name": name, "art": die_face(letter, cast)} for letter, name in names.items()}


def _board(each: Measured, side: Side, cast: Cast, context: Context) -> dict[str, Any]:
    board, picture = each.board, tank(side, cast, context)
    cameras = []
    for camera, view in zip(cast.rules.cameras, each.views, strict=True):
        positions = camera.positions(board.columns, board.rows, rocks_in(board.cells))
        number: dict[Position, int] = {position: n for n, position in enumerate(positions)}
        cameras.append(
            {
                "places": [[p.column, p.row, camera.windows.index(p.window)] for p in positions],
                "answers": {roll: [number[p] for p in found] for roll, found in view.answers.items()},
            }
        )
    return {
        "art": picture.drawing,
        "size": [picture.drawing.width, picture.drawing.height],
        "area": picture.area,
        "grid": board.grid,
        "cameras": cameras,
    }


def _turn(window: Window, context: Context) -> dict[str, Any]:
    cell = context.options.cell
    size = len(window[0]) * cell + 2 * FRAME + 1, len(window) * cell + 2 * FRAME + 1
    frames = (camera_frame(window, cell, colour) for colour in PLAYER_COLOURS[:_SEATS])
    return {
        "window": window,
        # In cells.
        "frame": (FRAME + 0.5) / cell,
        "art": [Drawing(*size, place(frame, FRAME + 0.5, FRAME + 0.5)) for frame in frames],
    }


def _ends(seat: int) -> dict[str, Drawing]:
    return {
        "head": Drawing(_SIZES.large, _SIZES.large, parts.head_art(seat)),
        "tail": Drawing(_SIZES.tail, _SIZES.large, parts.tail_art(seat)),
    }


def _parts() -> dict[str, Any]:
    """Lengths are in large parts."""
    return {
        "large": [
            Drawing(_SIZES.large, _SIZES.large, parts.part_art(True, fins)) for fins in parts.LARGE_FINS
        ],
        "small": [
            Drawing(_SIZES.small, _SIZES.large, parts.part_art(False, fins)) for fins in parts.SMALL_FINS
        ],
        "lengths": {
            "head": 1,
            "large": 1,
            "small": _SIZES.small / _SIZES.large,
            "tail": _SIZES.tail / _SIZES.large,
        },
        # A fish that is longer than this is longer than its aquarium.
        "goal": 7,
    }
