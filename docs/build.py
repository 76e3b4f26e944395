"""Rebuilds the README's picture and the published JSON Schemas. Usage: make docs."""

import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

import fotogen
from fotogen import games
from fotogen.api.kits import request_for
from fotogen.core.documents import Design
from fotogen.drawing.kit import Piece
from fotogen.drawing.outlines import rect
from fotogen.drawing.png import to_pixels
from fotogen.drawing.scene import WHITE, Drawing, Node, Shape, group, place
from fotogen.exporters.kits import kit_of
from fotogen.games.aquarium.draw.board import WATER_AT
from fotogen.games.aquarium.draw.camera import PLAYER_COLOURS, camera_frame
from fotogen.games.aquarium.draw.cast import Cast
from fotogen.games.aquarium.measure import views

DOCS = Path(__file__).parent
TABLE, SHADOW = "#f1e7d6", "#d3c5ad"
WIDTH, HEIGHT, DPI = 560, 330, 84
CELL = 24


def pieces(design: Design, **options: object) -> dict[str, list[Piece]]:
    request = request_for(fotogen.read(design), options)
    return {component.name: list(component.pieces) for component in kit_of(request)[0]}


def laid(piece: Piece, x: float, y: float, turn: float = 0, *, back: bool = False, corner: float = 0) -> Node:
    """On the table, with its shadow."""
    outline = piece.edge or rect(0, 0, piece.width, piece.height, corner)
    art = (piece.back if back and piece.back else piece.front).draw()
    face = group(Shape(outline, WHITE), art, clip=outline)
    return place(group(place(Shape(outline, SHADOW), 0.8, 1.2), face), x, y, turn=turn)


def aquarium() -> Iterator[Node]:
    """A roll, the camera on its answer, and the fish that has grown so far."""
    design = fotogen.generate("aquarium", "demo")
    kit, rules, left, top = pieces(design), design.rules(), 12, 56
    x = left
    for index in (0, 8, 9, 10, 29, 31, 1):
        yield laid(kit["parts"][index], x, 12)
        x += kit["parts"][index].width
    yield laid(kit["boards"][0], left, top, back=True, corner=2)
    board = next(each for each in design.boards if each.side == "blue")
    answers = views(board.cells, board.columns, rules)[0].answers
    mixed = (roll for roll in rules.full_rolls if len(set(roll)) == 2)
    roll = min(mixed, key=lambda roll: abs(answers[roll][0].column - 4) + abs(answers[roll][0].row - 3))
    at = answers[roll][0]
    camera = camera_frame(at.window, CELL, PLAYER_COLOURS[0])
    yield place(camera, left + WATER_AT[0] + at.column * CELL, top + WATER_AT[1] + at.row * CELL)
    for face, x, y, turn in zip(roll, (26, 56), (276, 298), (-12, 14), strict=True):
        die = group(Shape(rect(-12, -11.6, 26, 26, 4), SHADOW), Cast(rules).die_face(face, 0, 0, 26))
        yield place(die, x, y, turn=turn)
    farm = pieces(design, theme="farm")["boards"][1]
    yield place(laid(farm, 0, 0, corner=4), 82, 254, 0.35, turn=-1)
    bowl = pieces(fotogen.load(DOCS.parent / "tests" / "cases" / "aquarium-bowl.json"))["boards"][0]
    yield place(laid(bowl, 0, 0, corner=4), 178, 253, 0.35 * farm.height / bowl.height, turn=1.5)


def safari() -> Iterator[Node]:
    design = fotogen.generate("safari", "demo")
    decks = [pieces(design, theme=theme) for theme in ("safari", "farm", "sea")]
    for n, (theme, index) in enumerate(((0, 0), (0, 8), (1, 0), (1, 16), (2, 20))):
        card = decks[theme]["animals"][index]
        yield laid(card, 274 + 54 * n, 168 - (0, 5, 7.5, 8, 6)[n], 3 * n - 6, corner=3)
    for n, (theme, index) in enumerate(((0, 0), (1, 20), (2, 40))):
        yield laid(decks[theme]["photos"][index], 279 + 91 * n, (261, 257, 260)[n], (-2, 2, -1)[n], corner=3)
    yield laid(decks[0]["photos"][0], 468, 12, 3, back=True, corner=3)
    yield laid(decks[0]["photos"][20], 466, 86, -3, back=True, corner=3)


def picture() -> None:
    sheet = pieces(fotogen.generate("fishing", "demo"))["sheets"][0]
    lake = place(laid(sheet, 0, 0), 276, 14, 182 / sheet.width, turn=-0.8)
    table = group(Shape(rect(0, 0, WIDTH, HEIGHT), TABLE), *aquarium(), lake, *safari())
    # Drawn large and scaled down, which gives smoother lines.
    large = to_pixels(Drawing(WIDTH, HEIGHT, table), 2 * DPI)
    large.convert("RGB").reduce(2).save(DOCS / "games.png", optimize=True)


def schemas() -> None:
    for game in games.NAMES:
        for kind in ("design", "layout"):
            text = subprocess.check_output([sys.executable, "-m", "fotogen", "schema", game, kind])
            (DOCS / "schema" / f"{game}-{kind}.json").write_bytes(text)


if __name__ == "__main__":
    picture()
    schemas()
