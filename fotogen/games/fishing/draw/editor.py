"""The kit's own fish and an empty lake, for an editor to paint with."""

from collections.abc import Mapping

from fotogen.core.colours import mix
from fotogen.drawing.outlines import lines, path, rect
from fotogen.drawing.scene import GREY, WHITE, Drawing, Node, Shape, group, place
from fotogen.games.editing import Art, Backdrop
from fotogen.games.fishing.draw import Context
from fotogen.games.fishing.draw.art import FISH_SIZE, LAKE, boat, fish, reeds, sun, waves
from fotogen.games.fishing.draw.sheet import depth_name
from fotogen.games.fishing.rules import CATCH, FISH, WATER
from fotogen.games.fishing.schema import FishingDesign, Sheet

_WIDTH, _HEIGHT = FISH_SIZE[0] + 2, FISH_SIZE[1] + 4
_LEFT, _TOP, _EDGE = 26, 24, 5


def art(design: FishingDesign, sheets: Mapping[str, Sheet], context: Context) -> Art:
    ripples = Shape(path(" ".join(waves(2, _WIDTH - 2, y) for y in (6, 9.5, 13))), stroke=LAKE, width=0.7)
    figures = {letter: place(fish(letter == CATCH), _WIDTH / 2, _HEIGHT / 2) for letter in (FISH, CATCH)}
    figures[WATER] = group(ripples)
    return Art(
        {letter: Drawing(_WIDTH, _HEIGHT, node) for letter, node in figures.items()},
        {key: _lake(design, len(sheet.grid[0]), len(sheet.grid), context) for key, sheet in sheets.items()},
        [WATER],
    )


def _lake(design: FishingDesign, zones: int, depths: int, context: Context) -> Backdrop:
    width, height = zones * _WIDTH, depths * _HEIGHT
    size = _LEFT + width + _EDGE, _TOP + height + _EDGE
    bands = [
        Shape(rect(0, row * _HEIGHT, width, height), mix(LAKE, WHITE, 0.86 - 0.3 * row / depths))
        for row in range(depths)
    ]
    borders = lines(((zone * _WIDTH, 0), (zone * _WIDTH, height)) for zone in range(1, zones))
    labels: list[Node] = [
        context.type.line(str(zone + 1), (zone + 0.5) * _WIDTH, -1.6, 3.6, weight="bold", anchor="middle")
        for zone in range(zones)
    ]
    for row, depth in enumerate(design.depths[:depths]):
        left, middle, room = 2 - _LEFT, (row + 0.5) * _HEIGHT, _LEFT - 4
        labels += [
            context.type.block(depth_name(depth.name, context), left, middle - 6, room, 6, 4, weight="bold"),
            context.type.block(" · ".join(map(str, depth.totals)), left, middle, room, 6, 3.4, colour=GREY),
        ]
    shore = rect(0, -6, width, height + 6, 4)
    lake = group(
        group(Shape(shore, mix(LAKE, WHITE, 0.92)), *bands, clip=shore),
        Shape(borders, stroke=WHITE, width=0.3, dash=(1.2, 1.2)),
        Shape(shore, stroke=LAKE, width=0.5),
        place(boat(), width / 2, -6.6),
        place(reeds(), 3, -6),
        place(sun(), width - 8, -16),
        *labels,
    )
    paper = Shape(rect(0, 0, *size), "#f4fafe")
    return Backdrop(Drawing(*size, group(paper, place(lake, _LEFT, _TOP))), (_LEFT, _TOP, width, height))
